//! What the readers of games with variations have in common.

use super::text::Text;
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::{excerpt, messages};
use crate::record::Record;

/// The most parentheses that may be open at once. SGF may open one for each move of a full board.
pub(crate) const MAX_NESTING: usize = 1000;

pub(crate) fn too_deep(text: &Text, line: usize) -> Failure {
    text.refuse_line(line, |lang| nested_too_deep(lang, MAX_NESTING))
}

/// Adds a variation that cannot be played to the comment on the last move, so that it is not lost.
pub(crate) fn keep_as_comment<G: Game>(
    record: &mut Record<G>,
    text: &Text,
    line: usize,
    source: &str,
) {
    let found: String = excerpt(source.trim());
    text.note_line(line, move |lang| unplayable(lang, &found));
    append(record.comment_mut(), source.trim());
}

/// Joins two comments, or two marks.
pub(crate) fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}

messages! {
    nested_too_deep(most: usize) =>
        "the variations are nested too deep: the limit is {most} levels",
        "les variantes sont trop imbriquées : la limite est de {most} niveaux";
    unplayable(found: &str) =>
        "\"{found}\" cannot be played as a variation, and is kept as a comment",
        "« {found} » n'est pas une variante jouable, et devient un commentaire";
}
