//! The shape of a board, and the places on it.

use std::fmt;

use super::SetupError;

/// The steps, in rows and columns, to the eight cells around one. Entry `7 - i` undoes entry `i`.
#[rustfmt::skip]
pub(crate) const NEIGHBOURS: [(isize, isize); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];

/// The place of a cell, counted from 0 at the top left. It is written `ROW COL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Spot {
    /// The place at a row and a column.
    pub const fn new(row: usize, col: usize) -> Spot {
        Spot { row, col }
    }

    /// The steps to another place, a diagonal counting as one.
    pub(crate) fn distance(self, other: Spot) -> usize {
        self.row
            .abs_diff(other.row)
            .max(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.row, self.col)
    }
}

/// The rows and columns of a board, each from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    pub(crate) const LONGEST_SIDE: usize = 1000;

    /// Checks a size.
    ///
    /// # Errors
    /// If a side is 0 or over 1000.
    pub fn new(rows: usize, cols: usize) -> Result<Size, SetupError> {
        if rows.min(cols) == 0 || rows.max(cols) > Size::LONGEST_SIDE {
            return Err(SetupError::Sides { rows, cols });
        }
        Ok(Size { rows, cols })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// Every place, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Spot { row, col }))
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        spot.row < self.rows && spot.col < self.cols
    }

    pub(crate) fn centre(self) -> Spot {
        Spot::new(self.rows / 2, self.cols / 2)
    }

    /// The rank of a place in reading order.
    pub(crate) fn index(self, spot: Spot) -> usize {
        spot.row * self.cols + spot.col
    }

    /// The places that touch one, by a side or a corner.
    pub(crate) fn around(self, spot: Spot) -> impl Iterator<Item = Spot> {
        NEIGHBOURS
            .iter()
            .map(move |&(down, right)| Spot {
                row: spot.row.wrapping_add_signed(down),
                col: spot.col.wrapping_add_signed(right),
            })
            .filter(move |&near| self.contains(near))
    }
}
