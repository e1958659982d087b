//! Positions as text: rows of `.`, `X` and `O`.

use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, CellSet};
use super::position::Position;
use super::variant::{Variant, VariantError};
use crate::game::{Game, Outcome, Side};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// No game has this many rows, or its lines do not fit them.
    Variant(VariantError),
    /// The text has another number of rows than the board.
    #[non_exhaustive]
    RowCount {
        /// The rows of the text.
        found: usize,
        /// The rows of the board.
        size: usize,
    },
    /// A row is not one `.`, `X` or `O` for each column.
    #[non_exhaustive]
    Row {
        /// Which row, from 0.
        row: usize,
        /// The row as written.
        text: String,
        /// The columns of the board.
        size: usize,
    },
    /// Turns taken one after the other cannot leave these stones with that side to move.
    #[non_exhaustive]
    Stones {
        /// The stones of X.
        crosses: usize,
        /// The stones of O.
        noughts: usize,
        /// The side said to move, if one was.
        turn: Option<Side>,
    },
    /// Stones were added after this side had won.
    PlayedOn(Side),
}

/// The letter of a side's stones.
pub(crate) const fn letter(side: Side) -> char {
    match side {
        Side::First => 'X',
        Side::Second => 'O',
    }
}

impl Position {
    /// Reads one text for each row, in either letter case. Spaces do not count.
    ///
    /// X is taken to have opened, unless `turn` says otherwise.
    ///
    /// # Errors
    /// If the rows do not fit the board, or no game could lead to them.
    pub fn from_rows(
        variant: Variant,
        rows: &[&str],
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        let (found, size): (usize, usize) = (rows.len(), variant.size());
        let mut stones: [CellSet; 2] = [CellSet::default(); 2];
        for (row, &text) in rows.iter().enumerate().take(size) {
            read_row(row, text, size, &mut stones).ok_or_else(|| PositionError::Row {
                row,
                text: text.to_owned(),
                size,
            })?;
        }
        if found != size {
            return Err(PositionError::RowCount { found, size });
        }
        let position: Position = Position::with_stones(variant, stones, whose_turn(&stones, turn)?);
        position.check_ending()?;
        Ok(position)
    }

    /// The rows from the top, as [`Position::from_rows`] reads them.
    pub(crate) fn rows(&self) -> Vec<String> {
        let size: usize = self.variant().size();
        let mark = |row: usize, col: usize| self.stone(Cell::at(row, col)).map_or('.', letter);
        (0..size)
            .map(|row| (0..size).map(|col| mark(row, col)).collect())
            .collect()
    }

    /// Whether the stones tell whose turn it is, as they do when X opened.
    pub(crate) fn shows_turn(&self) -> bool {
        whose_turn(&Side::BOTH.map(|side| *self.stones(side)), None) == Ok(self.turn())
    }

    /// A won game must have been unfinished one stone earlier.
    fn check_ending(&self) -> Result<(), PositionError> {
        let (waiting, last): (Side, Side) = (self.turn(), !self.turn());
        if !self.winning_stones(waiting).is_empty() {
            return Err(PositionError::PlayedOn(waiting));
        }
        let ended_the_game = |cell: Cell| {
            let mut before: Position = self.clone();
            before.lift(cell, last);
            before.winning_stones(last).is_empty()
        };
        match self.outcome() {
            Some(Outcome::Win(_)) if !self.winning_stones(last).iter().any(ended_the_game) => {
                Err(PositionError::PlayedOn(last))
            }
            _ => Ok(()),
        }
    }
}

/// The cells that a row of text stands for.
pub(crate) fn marks(text: &str) -> impl Iterator<Item = char> {
    // A word processor makes one character of three dots.
    text.chars()
        .filter(|mark| !mark.is_whitespace() && !matches!(mark, ',' | ';'))
        .flat_map(|mark| match mark {
            '…' => std::iter::repeat_n('.', 3),
            _ => std::iter::repeat_n(mark.to_ascii_uppercase(), 1),
        })
}

fn read_row(row: usize, text: &str, size: usize, stones: &mut [CellSet; 2]) -> Option<()> {
    if marks(text).count() != size {
        return None;
    }
    for (col, mark) in marks(text).enumerate().filter(|&(_, mark)| mark != '.') {
        let side: Side = Side::BOTH.into_iter().find(|&side| letter(side) == mark)?;
        stones[side.index()].insert(Cell::at(row, col));
    }
    Some(())
}

fn whose_turn(stones: &[CellSet; 2], turn: Option<Side>) -> Result<Side, PositionError> {
    let [crosses, noughts]: [usize; 2] = stones.map(|set| set.len());
    match (crosses as isize - noughts as isize, turn) {
        (0, None) | (0 | -1, Some(Side::First)) => Ok(Side::First),
        (1, None) | (0 | 1, Some(Side::Second)) => Ok(Side::Second),
        _ => Err(PositionError::Stones {
            crosses,
            noughts,
            turn,
        }),
    }
}

/// The rows, joined by `/`.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.rows().join("/"))
    }
}

/// Rows joined by `/`, for the freestyle game of that size.
///
/// ```
/// use ludotheque::morpion::Position;
/// use ludotheque::{Game, Side};
///
/// let position: Position = "X../.O./..X".parse()?;
/// assert_eq!(position.turn(), Side::Second);
/// assert!("XX./.../...".parse::<Position>().is_err());
/// # Ok::<(), ludotheque::morpion::PositionError>(())
/// ```
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let rows: Vec<&str> = text.split('/').collect();
        let variant: Variant = Variant::new(rows.len()).map_err(PositionError::Variant)?;
        Position::from_rows(variant, &rows, None)
    }
}
