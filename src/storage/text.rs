//! The one reader of text files, however an editor or a word processor saved them.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use super::decoding::{decode, tidy};
use super::decoding::{unicode_of, without_colours};
use super::notes::Notes;
use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, excerpt, messages, printable};
use crate::terminal::console::Console;

/// The largest file that is read, in bytes.
pub(crate) const MAX_FILE: u64 = 16 << 20;

/// The most lines that are taken for a title.
const LONGEST_TITLE: usize = 3;

/// Whether a comma parts two words, or belongs to one, as in `9,9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Commas {
    Separate,
    Belong,
}

/// A decoded file, with plain line ends, spaces and dashes.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    path: PathBuf,
    body: String,
    first_line: usize,
    /// Whether the file was in an encoding older than Unicode.
    is_legacy: bool,
    /// What its readers skipped or assumed. Its parts share the list.
    notes: Rc<RefCell<Notes>>,
}

impl Text {
    pub(crate) fn open(path: &Path) -> Result<Text, Failure> {
        Ok(Text::decode(path, &read_bytes(path)?))
    }

    /// `path` is only for errors to name.
    pub(crate) fn decode(path: impl AsRef<Path>, bytes: &[u8]) -> Text {
        Text {
            path: path.as_ref().to_owned(),
            body: without_colours(tidy(&decode(bytes))),
            first_line: 1,
            is_legacy: unicode_of(bytes).is_none(),
            notes: Rc::default(),
        }
    }

    /// Some of its lines, from the one of this `number`, as a text whose errors name the right place.
    pub(crate) fn part(&self, number: usize, line: &str) -> Text {
        Text {
            path: self.path.clone(),
            body: line.to_owned(),
            first_line: number,
            is_legacy: self.is_legacy,
            notes: Rc::clone(&self.notes),
        }
    }

    /// Whether the file's name ends in `.extension`, in either case.
    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        has_extension(&self.path, extension)
    }

    /// The number of its first line in the file.
    pub(crate) fn first_line(&self) -> usize {
        self.first_line
    }

    /// Whether the file was in an encoding older than Unicode, so that its letters may be misread.
    pub(crate) fn is_legacy(&self) -> bool {
        self.is_legacy
    }

    /// All of it, comments and blank lines included.
    pub(crate) fn body(&self) -> &str {
        &self.body
    }

    /// Every line, comments and blank ones included, trimmed, each with its number from 1.
    pub(crate) fn all_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.body.lines().map(str::trim))
    }

    /// The text in pieces. Each line that `starts_piece` accepts opens one, unless nothing but
    /// comments stand in the piece so far.
    pub(crate) fn split_before(
        &self,
        mut starts_piece: impl FnMut(&str) -> bool,
    ) -> impl Iterator<Item = Text> {
        let mut lines = (self.first_line..)
            .zip(self.body.split_inclusive('\n'))
            .peekable();
        std::iter::from_fn(move || {
            let (first, line): (usize, &str) = lines.next()?;
            let mut piece: String = line.to_owned();
            let mut has_data: bool = says_something(line.trim());
            while let Some((_, line)) =
                lines.next_if(|(_, line)| !(starts_piece(line.trim()) && has_data))
            {
                has_data |= says_something(line.trim());
                piece.push_str(line);
            }
            Some(self.part(first, &piece))
        })
    }

    /// The text without a title or a spreadsheet's header row above its data, which is noted.
    /// `could_be_data` must accept a mistyped line too, so that a slip is refused and not skipped.
    pub(crate) fn without_title(&self, could_be_data: impl Fn(&str) -> bool) -> Text {
        let titles: Vec<(usize, &str)> = self
            .lines()
            .take_while(|(_, line)| !could_be_data(line))
            .take(LONGEST_TITLE + 1)
            .collect();
        if titles.is_empty()
            || titles.len() > LONGEST_TITLE
            || self.lines().nth(titles.len()).is_none()
        {
            return self.clone();
        }
        for &(number, title) in &titles {
            let title: String = excerpt(title);
            self.note_line(number, move |lang| title_skipped(lang, &title));
        }
        let is_title = |number: usize| titles.iter().any(|&(own, _)| own == number);
        let lines = (self.first_line..).zip(self.body.split_inclusive('\n'));
        let body: String = lines
            .map(|(number, line)| if is_title(number) { "\n" } else { line })
            .collect();
        self.part(self.first_line, &body)
    }

    /// The lines that say something, trimmed, each with its number from 1.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.all_lines().filter(|(_, line)| says_something(line))
    }

    /// The moves or codes, each with its line's number. Move numbers such as `1.` are dropped.
    pub(crate) fn words(&self, commas: Commas) -> impl Iterator<Item = (usize, &str)> {
        self.lines()
            .flat_map(move |(number, line)| words_of(line, commas).map(move |word| (number, word)))
    }

    /// Notes something about the file as a whole.
    pub(crate) fn note(&self, what: impl Fn(Lang) -> String + Send + Sync + 'static) {
        let path: String = name_of(&self.path);
        self.notes
            .borrow_mut()
            .push(Message::new(move |lang| in_file(lang, &path, &what(lang))));
    }

    /// Notes what was skipped or assumed on one line.
    pub(crate) fn note_line(
        &self,
        line: usize,
        what: impl Fn(Lang) -> String + Send + Sync + 'static,
    ) {
        let path: String = name_of(&self.path);
        self.notes.borrow_mut().push(Message::new(move |lang| {
            at_line(lang, &path, line, &what(lang))
        }));
    }

    /// Shows the notes made so far, once.
    pub(crate) fn report_notes(&self, console: &Console) {
        self.take_notes(console.lang())
            .iter()
            .for_each(|note| console.warn(note));
    }

    /// The same notes, for a session to show.
    pub(crate) fn take_notes(&self, lang: Lang) -> Vec<String> {
        self.notes.take().into_lines(lang)
    }

    /// The error for something wrong with the file as a whole.
    pub(crate) fn refuse(&self, why: impl Fn(Lang) -> String + Send + Sync + 'static) -> Failure {
        refuse_file(&self.path, why)
    }

    /// The error for something wrong on one line.
    pub(crate) fn refuse_line(
        &self,
        line: usize,
        why: impl Fn(Lang) -> String + Send + Sync + 'static,
    ) -> Failure {
        let path: String = name_of(&self.path);
        Failure::trouble(move |lang| at_line(lang, &path, line, &why(lang)))
    }

    /// The error for finding one thing where another was expected.
    pub(crate) fn unexpected(
        &self,
        line: usize,
        found: &str,
        expected: impl Localize + Send + Sync + 'static,
    ) -> Failure {
        let found: String = excerpt(found);
        self.refuse_line(line, move |lang| {
            found_instead(lang, &found, &expected.localize(lang))
        })
    }
}

fn says_something(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// The moves or codes of one line, without their numbers, quotes and marks, or a comment after them.
pub(crate) fn words_of(line: &str, commas: Commas) -> impl Iterator<Item = &str> {
    let parts = move |letter: char| {
        matches!(letter, ' ' | ';' | '"') || (letter == ',' && commas == Commas::Separate)
    };
    line.split(parts)
        .take_while(|word| !word.starts_with('#'))
        .map(|word| without_move_number(word).trim_end_matches(['?', '!']))
        .filter(|word| !word.is_empty())
}

/// A whole file, unless it is over the limit or has no end.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes: Vec<u8> = Vec::new();
    let read: io::Result<usize> =
        File::open(path).and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 > MAX_FILE => Err(refuse_file(path, file_too_large)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(refuse_file(path, move |lang| {
            cannot_read(lang, &error.localize(lang))
        })),
    }
}

/// An error that names a file.
pub(crate) fn refuse_file(
    path: &Path,
    why: impl Fn(Lang) -> String + Send + Sync + 'static,
) -> Failure {
    let path: String = name_of(path);
    Failure::trouble(move |lang| in_file(lang, &path, &why(lang)))
}

/// A path as a message may show it.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `12.b2-b3`, `12...` and `12)` lose their number. `1.5` could be many things, and stays to be refused.
fn without_move_number(word: &str) -> &str {
    let after_digits: &str = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if let Some(rest) = after_digits
        .strip_prefix(')')
        .filter(|_| after_digits != word)
    {
        return rest;
    }
    let rest: &str = after_digits.trim_start_matches('.');
    let numbered: bool = after_digits.len() < word.len() && rest.len() < after_digits.len();
    if numbered && !matches!(rest.as_bytes(), [b'0'..=b'9']) {
        rest
    } else {
        word
    }
}

messages! {
    in_file(path: &str, why: &str) => "{path}: {why}", "{path} : {why}";
    at_line(path: &str, line: usize, why: &str) => "{path}, line {line}: {why}", "{path}, ligne {line} : {why}";
    found_instead(found: &str, expected: &str) =>
        "found \"{found}\", expected {expected}", "trouvé « {found} », attendu {expected}";
        title_skipped(title: &str) => "\"{title}\" is taken for a title, and skipped", "« {title} » est pris pour un titre, et ignoré";
    cannot_read(cause: &str) => "cannot read it: {cause}", "lecture impossible : {cause}";
    file_too_large() => "the file is too large: the limit is 16 MiB", "le fichier est trop grand : la limite est de 16 Mio";
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(bytes: &[u8]) -> Vec<String> {
        Text::decode("f", bytes)
            .words(Commas::Separate)
            .map(|(_, word)| word.to_owned())
            .collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_words() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let files: Vec<Vec<u8>> = vec![
            b"b2-b3\ng8#\n".to_vec(),
            b"b2-b3\r\ng8#".to_vec(),
            b"b2-b3\rg8#\r".to_vec(),
            b"\xef\xbb\xbf# note\n\n \tb2-b3 \n  # more\ng8#\n".to_vec(),
            b"# \xe9t\xe9\nb2\x96b3\xa0g8#\n".to_vec(),
            "1. b2\u{2013}b3;\u{202f}1... g8#".into(),
            b"1.b2-b3, 2.g8#".to_vec(),
            b"\x1b[1;32mb2-b3\x1b[0m g8#".to_vec(),
            utf16("\u{feff}b2-b3\r\ng8#", u16::to_le_bytes),
            utf16("\u{feff}b2-b3\r\ng8#", u16::to_be_bytes),
            utf16("b2-b3\ng8#", u16::to_le_bytes),
            utf16("b2-b3\ng8#", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(words(&file), ["b2-b3", "g8#"], "{file:?}");
        }
    }

    #[test]
    fn an_error_names_the_file_and_line_and_hides_control_characters() {
        let text = Text::decode("game.txt", b"# c\r\n\r\n\x1b[2J\n");
        let (line, word) = text.words(Commas::Belong).next().unwrap();
        let error = text.unexpected(line, word, crate::i18n::Phrase::new("a move", "un coup"));
        assert_eq!(
            error.localize(Lang::En),
            "game.txt, line 3: found \"\\u{1b}[2J\", expected a move"
        );
    }

    #[test]
    fn a_file_without_end_is_refused() {
        let error = read_bytes(Path::new("/dev/zero")).unwrap_err();
        assert!(error.localize(Lang::En).contains("16 MiB"));
    }
}
