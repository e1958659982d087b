//! Moves as text: `ROW COL`, `ROW,COL` or `h8`.

use super::cell::Cell;
use super::position::Position;
use super::renju::Foul;
use super::variant::Variant;
use crate::game::{Game, Side};

/// Why a text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// This text names no cell.
    Malformed(String),
    /// The cell named is not on the board.
    #[non_exhaustive]
    OffBoard {
        /// The move as written.
        text: String,
        /// The rows of the board.
        size: usize,
    },
    /// That side's stone already stands on the cell.
    Taken(Cell, Side),
    /// The game has ended.
    GameOver,
    /// Renju forbids the cell to X.
    Forbidden(Cell, Foul),
}

impl Position {
    /// The move on a cell of the board, if it is legal. Any empty cell names a forced pass.
    pub(crate) fn check_move(&self, cell: Cell) -> Result<Cell, MoveError> {
        match (self.outcome(), self.stone(cell)) {
            (Some(_), _) => Err(MoveError::GameOver),
            (None, Some(owner)) => Err(MoveError::Taken(cell, owner)),
            (None, None) => match self.foul(cell).filter(|_| self.is_restricted()) {
                Some(foul) => self.forced_pass().ok_or(MoveError::Forbidden(cell, foul)),
                None => Ok(cell),
            },
        }
    }
}

/// The cell that a text names, taken or not.
pub(crate) fn read_cell(text: &str, variant: Variant) -> Result<Cell, MoveError> {
    let text: &str = text.trim();
    let size: usize = variant.size();
    let (row, col): (i64, i64) = read_pair(text)
        .or_else(|| read_lettered(text, size))
        .ok_or_else(|| MoveError::Malformed(text.to_owned()))?;
    cell_at(variant, row, col).ok_or_else(|| MoveError::OffBoard {
        text: text.to_owned(),
        size,
    })
}

/// The cell at a row and column that someone else wrote, if the board has it.
pub(crate) fn cell_at(variant: Variant, row: i64, col: i64) -> Option<Cell> {
    variant.cell(row.try_into().ok()?, col.try_into().ok()?)
}

/// Two numbers, with a comma or spaces between them.
pub(crate) fn read_pair(text: &str) -> Option<(i64, i64)> {
    let (first, second): (&str, &str) = text
        .split_once(',')
        .or_else(|| text.split_once(char::is_whitespace))?;
    Some((read_number(first)?, read_number(second)?))
}

/// A whole number. One too large to hold is still a number, and off every board.
pub(crate) fn read_number(text: &str) -> Option<i64> {
    let text: &str = text.trim();
    let (sign, digits): (i64, &str) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let is_number: bool = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}

/// `h8`: letters run from the left, `i` included, and numbers from 1 at the bottom.
fn read_lettered(text: &str, size: usize) -> Option<(i64, i64)> {
    let letter: u8 = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rank: i64 = read_number(&text[1..]).filter(|&rank| rank >= 0)?;
    let col: u8 = letter.to_ascii_lowercase() - b'a';
    Some((size as i64 - rank, i64::from(col)))
}

/// The inverse of [`read_lettered`].
pub(crate) fn write_lettered(cell: Cell, variant: Variant) -> String {
    format!("{}{}", file_letter(cell.col()), variant.size() - cell.row())
}

pub(crate) fn file_letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}
