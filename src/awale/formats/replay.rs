//! What every format of game file does: state a start, and play words of moves from it.

use crate::awale::rules::notation;
use crate::awale::rules::position::Position;
use crate::error::Failure;
use crate::i18n::{Localize, Phrase, messages};
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::Text;

const A_MOVE: Phrase = Phrase::new(
    "a move: a letter from A to F, or a number from 1 to 6",
    "un coup : une lettre de A à F, ou un nombre de 1 à 6",
);

messages! {
    other_start(stated: &Position) =>
        "this game starts from {stated}, not from the position given",
        "cette partie commence en {stated}, et non dans la position donnée";
}

/// The start that a game file states. It may replace the usual one, but not one that was given.
pub(crate) fn stated_start(
    text: &Text,
    line: usize,
    stated: &str,
    given: Position,
) -> Result<Position, Failure> {
    let stated: Position = notation::read_position(stated, None)
        .map_err(|error| text.refuse_line(line, move |lang| error.localize(lang)))?
        .with_rule(given.rule());
    if given.is_start() || given == stated {
        Ok(stated)
    } else {
        Err(text.refuse_line(line, move |lang| other_start(lang, &stated)))
    }
}

/// Plays words of one move or more. Those past the end of the game must still look like moves.
pub(crate) fn replay<'a>(
    text: &Text,
    start: Position,
    words: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Loaded<Position>, Failure> {
    let mut stray: Option<Failure> = None;
    let moves = words.map_while(|(line, word)| {
        stray = letters_of(word)
            .is_none()
            .then(|| text.unexpected(line, word, A_MOVE));
        Some(letters_of(word)?.map(move |letter| (line, letter)))
    });
    let loaded: Loaded<Position> =
        Loaded::from_moves(start, text, moves.flatten(), PastTheEnd::Ignore)?;
    stray.map_or(Ok(loaded), Err)
}

/// The moves of a word such as `FfBe` or `6`. `12` might be one house or two, and is no word.
pub(crate) fn letters_of(word: &str) -> Option<impl Iterator<Item = &str>> {
    let is_letter = |byte: u8| matches!(byte, b'A'..=b'F' | b'a'..=b'f');
    let is_moves: bool = matches!(word.as_bytes(), [b'1'..=b'6'])
        || (!word.is_empty() && word.bytes().all(is_letter));
    is_moves.then(|| (0..word.len()).map(|index| &word[index..=index]))
}
