//! Reading back the board that `--show` draws, in either language, alphabet and direction.

use crate::error::Failure;
use crate::game::Side;
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::stack::Stack;
use crate::i18n::{Localize, Phrase, messages};
use crate::storage::text::Text;
use crate::terminal::grid::WALLS;

/// For each side, the symbols of its squares and of its rounds.
const SYMBOLS: [[&str; 2]; 2] = [["□SC", "○R"], ["■sc", "●r"]];

/// The marks that a cell may have beside its stack.
const MARKS: &str = " ·.[]()<>+x#";

/// How the panel beside the board says that each side moves.
const TURNS: [[&str; 2]; 2] = [
    ["White to play", "Blanc de jouer"],
    ["Black to play", "Noir de jouer"],
];

const A_STACK: Phrase = Phrase::new(
    "up to three pieces of one side",
    "au plus trois pièces d'un même camp",
);

/// One rank of the drawing.
struct Row<'a> {
    line: usize,
    rank: usize,
    cells: Vec<&'a str>,
}

pub(super) fn is_drawing(text: &Text) -> bool {
    rows(text).next().is_some()
}

pub(super) fn read(text: &Text, asked: Option<Side>) -> Result<Position, Failure> {
    let rows: Vec<Row> = rows(text).take(9).collect();
    let is_flipped: bool = rows.iter().map(|row| row.rank).eq(0..8);
    if !is_flipped && !rows.iter().map(|row| row.rank).eq((0..8).rev()) {
        return Err(text.refuse(not_eight_ranks));
    }
    let mut codes: [String; 64] = std::array::from_fn(|_| String::new());
    for row in rows {
        for (col, &content) in row.cells.iter().enumerate() {
            let cell: Cell = Cell::at(if is_flipped { 7 - col } else { col }, row.rank);
            codes[cell.index()] = code_of(content)
                .ok_or_else(|| text.unexpected(row.line, content.trim(), A_STACK))?;
        }
    }
    let is_named = |side: &Side| {
        TURNS[side.index()]
            .iter()
            .any(|words| text.body().contains(words))
    };
    let drawn: Option<Side> = Side::BOTH.into_iter().find(is_named);
    if drawn
        .zip(asked)
        .is_some_and(|(drawn, asked)| drawn != asked)
    {
        text.note(turn_is_drawn);
    }
    Position::from_codes(&codes.concat(), drawn.or(asked).unwrap_or(Side::First))
        .map_err(|error| text.refuse(move |lang| error.localize(lang)))
}

fn rows(text: &Text) -> impl Iterator<Item = Row<'_>> {
    text.lines().filter_map(|(line, content)| {
        let mut parts = content.split(WALLS);
        let rank: usize = parts.next()?.trim().parse::<usize>().ok()?.checked_sub(1)?;
        let cells: Vec<&str> = parts.by_ref().take(8).collect();
        parts.next().map(|_| Row { line, rank, cells })
    })
}

/// The code that a board file has for what is drawn in a cell.
fn code_of(content: &str) -> Option<String> {
    let pieces: Vec<char> = content
        .chars()
        .filter(|&sign| !MARKS.contains(sign))
        .take(Stack::TALLEST + 1)
        .collect();
    if pieces.is_empty() {
        return Some("V0".to_owned());
    }
    ["B", "N"]
        .into_iter()
        .zip(SYMBOLS)
        .find_map(|(letter, symbols)| {
            let [squares, rounds]: [usize; 2] =
                symbols.map(|kind| pieces.iter().filter(|&&sign| kind.contains(sign)).count());
            (squares + rounds == pieces.len() && pieces.len() <= Stack::TALLEST).then(|| {
                format!(
                    "{letter}{}",
                    Stack::new(squares as u8, rounds as u8).digit()
                )
            })
        })
}

messages! {
    not_eight_ranks() =>
        "this drawing does not have the eight ranks of one board", "ce dessin n'a pas les huit rangées d'un seul plateau";
    turn_is_drawn() =>
        "the drawing says whose turn it is, so --turn is not used", "le dessin dit qui a le trait, donc --turn ne sert pas";
}
