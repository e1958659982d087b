//! Moves as text: `ROW COL` opens and `f ROW COL` marks. A list of them says under `#` which
//! board they were played on.

use std::fmt;
use std::str::FromStr;

use super::error::{Fault, FormatError};
use super::{deal, rows};
use crate::demineur::messages;
use crate::demineur::rules::game::{Game, Move, MoveError};
use crate::demineur::rules::{Board, FirstClick, Setup, Spot};
use crate::error::Failure;
use crate::i18n::{Localize, Phrase};
use crate::record::MAX_PLIES;
use crate::storage::header::{self, Field};
use crate::storage::text::{Commas, Text, tidy, words_of};

const MOVE: Phrase = Phrase::new(
    "\"ROW COL\" or \"f ROW COL\"",
    "« LIGNE COL » ou « f LIGNE COL »",
);

/// The game that the header of a list of moves deals.
pub(crate) struct DealtByFile<'a> {
    pub(crate) game: Game,
    text: &'a Text,
    /// The layout, or else the seed.
    source: Field<'a>,
}

impl<'a> DealtByFile<'a> {
    /// `None` unless the header has a layout, or a size, the bombs and a seed.
    pub(crate) fn read(text: &'a Text) -> Result<Option<DealtByFile<'a>>, Failure> {
        let field = |key: &str| header::field(text, key);
        let Some(source) = field("layout").or_else(|| field("seed")) else {
            return Ok(None);
        };
        let read_layout = |rows: &str| rows::read_plain(rows.split('/').enumerate()).ok();
        let layout: Option<Board> = field("layout").and_then(|own| own.read(read_layout));
        let seed: Option<u64> = field("seed").and_then(|own| own.read(|seed| seed.parse().ok()));
        let number = |key: &str, of_layout: fn(&Board) -> usize| {
            let stated: Option<usize> = field(key).and_then(|own| own.read(|n| n.parse().ok()));
            stated.or(layout.as_ref().map(of_layout))
        };
        let (Some(rows), Some(cols), Some(bombs), true) = (
            number("rows", |board| board.size().rows()),
            number("cols", |board| board.size().cols()),
            number("bombs", Board::bombs),
            layout.is_some() || seed.is_some(),
        ) else {
            return Ok(None);
        };
        let refuse = |fault: Fault| fault.at(source.line).in_file(text);
        let first_click: FirstClick = field("first-click")
            .and_then(|own| own.read(deal::read_first_click))
            .unwrap_or_default();
        let setup: Setup = Setup::of(rows, cols, bombs)
            .map_err(|error| refuse(Fault::Setup(error)))?
            .with_first_click(first_click);
        let start: Option<Spot> = field("start")
            .and_then(|own| own.read(read_spot))
            .filter(|_| layout.is_some());
        let game: Game = deal::game(setup, seed, start, layout.as_ref())
            .ok_or_else(|| refuse(Fault::HeaderAtOdds))?;
        Ok(Some(DealtByFile { game, text, source }))
    }

    /// The error for an option that asks for another `key` than the file's.
    pub(crate) fn contradicted(&self, key: &str, flag: String) -> Failure {
        let field: Field = header::field(self.text, key).unwrap_or(self.source);
        field.contradicted_by(flag)
    }
}

/// The list that `s` writes. The layout is there because it outlives any generator.
pub(crate) fn write(game: &Game) -> String {
    let mut fields: Vec<(&str, String)> = deal::fields(game);
    fields.extend(
        game.is_laid()
            .then(|| ("layout", game.board().rows().join("/"))),
    );
    let moves = game.moves().iter().map(|click| format!("{click}\n"));
    std::iter::once(header::write(&fields))
        .chain(moves)
        .collect()
}

/// The games of a file, each under its header.
pub(crate) fn games(text: &Text) -> impl Iterator<Item = Text> {
    text.split_before(|line| line.starts_with("# rows:") || line.starts_with("# layout:"))
}

/// Whether a line may be a move, even a mistyped one such as `flag 1 2`, rather than a title.
fn could_be_a_move(line: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    let numbers: Vec<bool> = words_of(line, Commas::Separate)
        .take(3)
        .map(is_number)
        .collect();
    matches!(numbers[..], [true, ..] | [_, true, true])
        || line.matches(char::is_alphabetic).nth(2).is_none()
}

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
    let text: Text = text.without_title(could_be_a_move);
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
