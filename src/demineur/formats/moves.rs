//! Moves as text: `ROW COL` opens and `f ROW COL` marks.

use std::fmt;
use std::str::FromStr;

use super::error::{Fault, FormatError};
use crate::demineur::messages;
use crate::demineur::rules::Spot;
use crate::demineur::rules::game::{Game, Move, MoveError};
use crate::error::Failure;
use crate::i18n::{Localize, Phrase};
use crate::record::MAX_PLIES;
use crate::storage::text::{Commas, Text, tidy, words_of};

const MOVE: Phrase = Phrase::new(
    "\"ROW COL\" or \"f ROW COL\"",
    "« LIGNE COL » ou « f LIGNE COL »",
);

/// The moves of one tidy line.
pub(crate) fn read_moves(line: &str) -> impl Iterator<Item = Result<Move, FormatError>> {
    let mut words = words_of(line, Commas::Separate);
    std::iter::from_fn(move || {
        let first: &str = words.next()?;
        let marks: bool = first.eq_ignore_ascii_case("f");
        let row: Option<&str> = if marks { words.next() } else { Some(first) };
        let col: Option<&str> = words.next();
        let number = |word: Option<&str>| word?.parse::<usize>().ok();
        let spot: Option<Spot> = number(row)
            .zip(number(col))
            .map(|(row, col)| Spot::new(row, col));
        Some(
            spot.map(if marks { Move::Mark } else { Move::Open })
                .ok_or_else(|| {
                    let found: Vec<&str> = [marks.then_some(first), row, col]
                        .into_iter()
                        .flatten()
                        .collect();
                    Fault::unexpected(&found.join(" "), MOVE).into()
                }),
        )
    })
}

/// A place written `ROW COL`.
pub(crate) fn read_spot(text: &str) -> Option<Spot> {
    match text.parse() {
        Ok(Move::Open(spot)) => Some(spot),
        _ => None,
    }
}

/// Plays a file of moves. A click that does nothing on the screen does nothing here.
pub(crate) fn play_file(game: &mut Game, text: &Text) -> Result<(), Failure> {
    let clicks = text
        .lines()
        .flat_map(|(line, moves)| read_moves(moves).map(move |click| (line, click)));
    for (count, (line, click)) in clicks.enumerate() {
        if count == MAX_PLIES {
            return Err(text.refuse_line(line, |lang| messages::too_many_moves(lang, MAX_PLIES)));
        }
        let click: Move =
            click.map_err(|error| text.refuse_line(line, move |lang| error.localize(lang)))?;
        match game.play(click) {
            Ok(())
            | Err(
                MoveError::Marked(_) | MoveError::AlreadyOpen(_) | MoveError::Unsatisfied { .. },
            ) => {}
            Err(MoveError::Over) if game.board()[click.spot()].is_exposed() => {}
            Err(error) => {
                return Err(text.refuse_line(line, move |lang| {
                    messages::cannot_play(lang, click, &error.localize(lang))
                }));
            }
        }
    }
    Ok(())
}

impl FromStr for Move {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Move, FormatError> {
        let line: String = tidy(text);
        let mut moves = read_moves(line.trim());
        match (moves.next(), moves.next()) {
            (Some(only), None) => only,
            _ => Err(Fault::unexpected(text, MOVE).into()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Open(spot) => write!(formatter, "{spot}"),
            Move::Mark(spot) => write!(formatter, "f {spot}"),
        }
    }
}
