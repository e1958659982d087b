//! The `# key: value` lines that start a list of moves, and say what the moves alone cannot.

use super::text::Text;
use crate::error::Failure;
use crate::i18n::{excerpt, messages};

/// One line of a header.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<'a> {
    text: &'a Text,
    pub(crate) line: usize,
    pub(crate) value: &'a str,
}

pub(crate) fn write(fields: &[(&str, String)]) -> String {
    fields
        .iter()
        .map(|(key, value)| format!("# {key}: {value}\n"))
        .collect()
}

/// The field of this name, among the comments above the first move.
pub(crate) fn field<'a>(text: &'a Text, key: &str) -> Option<Field<'a>> {
    let mut comments = text
        .all_lines()
        .take_while(|(_, line)| line.is_empty() || line.starts_with('#'));
    comments.find_map(|(line, comment)| {
        let (name, value): (&str, &str) = comment.strip_prefix('#')?.split_once(':')?;
        name.trim().eq_ignore_ascii_case(key).then(|| Field {
            text,
            line,
            value: value.trim(),
        })
    })
}

/// The same with its value, if `read` understands it.
pub(crate) fn stated<'a, T>(
    text: &'a Text,
    key: &str,
    read: impl FnOnce(&'a str) -> Option<T>,
) -> Option<(Field<'a>, T)> {
    let field: Field = field(text, key)?;
    Some((field, field.read(read)?))
}

impl<'a> Field<'a> {
    /// Its value. One that `read` rejects may be a person's own comment, so it only gets a note.
    pub(crate) fn read<T>(self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let value: Option<T> = read(self.value);
        if value.is_none() {
            let found: String = excerpt(self.value);
            self.text
                .note_line(self.line, move |lang| not_understood(lang, &found));
        }
        value
    }

    /// The error for an option, such as `--size`, that says otherwise.
    pub(crate) fn contradicted_by(self, flag: String) -> Failure {
        let found: String = excerpt(self.value);
        self.text
            .refuse_line(self.line, move |lang| contradiction(lang, &found, &flag))
    }
}

messages! {
    not_understood(found: &str) =>
        "\"{found}\" is not understood, and is taken for a comment", "« {found} » n'est pas compris, et reste un commentaire";
    contradiction(found: &str, flag: &str) =>
        "the file says \"{found}\", which {flag} contradicts", "le fichier indique « {found} », ce que {flag} contredit";
}
