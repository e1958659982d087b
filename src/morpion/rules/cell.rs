//! Cells, the lines through them, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Range, Sub};

/// The most rows and columns that a board has: one for each letter.
pub(crate) const MAX_SIZE: usize = 26;

/// The distance between two rows in the numbering of cells. It leaves a margin on the right, so
/// that a step off one side of the board never lands on the other.
const STRIDE: usize = 32;

/// A place on the board, and so a move. Rows count down and columns rightwards, both from 0.
///
/// It displays as in move files.
///
/// ```
/// use ludotheque::morpion::Cell;
///
/// assert_eq!(Cell::new(1, 2).unwrap().to_string(), "1,2");
/// assert_eq!(Cell::new(26, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// One more than the largest [`Cell::index`].
    pub(crate) const INDICES: usize = MAX_SIZE * STRIDE;

    /// The cell at that row and column, if the largest board has one.
    pub const fn new(row: usize, col: usize) -> Option<Cell> {
        if row < MAX_SIZE && col < MAX_SIZE {
            Some(Cell::at(row, col))
        } else {
            None
        }
    }

    /// The cell at a row and column known to be on a board.
    pub(crate) const fn at(row: usize, col: usize) -> Cell {
        Cell((row * STRIDE + col) as u16)
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The column, from 0 on the left.
    pub const fn col(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`Cell::index`].
    pub(crate) const fn from_index(index: usize) -> Option<Cell> {
        Cell::new(index / STRIDE, index % STRIDE)
    }

    /// The cell so many steps along a line, backwards if negative, if a board of `size` has it.
    pub(crate) fn step(self, direction: Direction, steps: isize, size: usize) -> Option<Cell> {
        let (down, right): (isize, isize) = direction.step();
        let row: usize = self.row().checked_add_signed(down * steps)?;
        let col: usize = self.col().checked_add_signed(right * steps)?;
        (row < size && col < size).then(|| Cell::at(row, col))
    }

    /// Where each of the eight symmetries of a board of `size` takes this cell.
    pub(crate) fn images(self, size: usize) -> [Cell; 8] {
        std::array::from_fn(|symmetry| {
            let flip = |place: usize, bit: usize| {
                if symmetry & bit == 0 {
                    place
                } else {
                    size - 1 - place
                }
            };
            let (row, col): (usize, usize) = (flip(self.row(), 1), flip(self.col(), 2));
            if symmetry & 4 == 0 {
                Cell::at(row, col)
            } else {
                Cell::at(col, row)
            }
        })
    }

    /// The cell at a [`Direction::offset`] that is known to stay on the board.
    pub(crate) const fn shifted(self, offset: i16) -> Cell {
        Cell(self.0.wrapping_add_signed(offset))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row(), self.col())
    }
}

/// One of the four lines through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Row,
    Column,
    Diagonal,
    Antidiagonal,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] = [
        Direction::Row,
        Direction::Column,
        Direction::Diagonal,
        Direction::Antidiagonal,
    ];

    /// One step forwards, as rows down and columns to the right.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Direction::Row => (0, 1),
            Direction::Column => (1, 0),
            Direction::Diagonal => (1, 1),
            Direction::Antidiagonal => (1, -1),
        }
    }

    /// What one step forwards adds to a cell's index.
    pub(crate) const fn offset(self) -> i16 {
        let (down, right): (isize, isize) = self.step();
        (down * STRIDE as isize + right) as i16
    }
}

/// A set of cells: a word for each row, a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    pub(crate) rows: [u32; MAX_SIZE],
}

impl CellSet {
    /// Every cell of a board.
    pub(crate) fn square(size: usize) -> CellSet {
        let mut set: CellSet = CellSet::default();
        set.rows[..size].fill((1 << size) - 1);
        set
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.col() & 1 != 0
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.col();
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.rows[cell.row()] ^= 1 << cell.col();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The rows and the columns of the smallest rectangle that holds the cells.
    #[inline(always)]
    pub(crate) fn bounds(&self) -> [Range<usize>; 2] {
        let cols: u32 = self.rows.iter().fold(0, |any, row| any | row);
        [self.rows_in_use(), cols].map(|bits| {
            let end: u32 = u32::BITS - bits.leading_zeros();
            bits.trailing_zeros().min(end) as usize..end as usize
        })
    }

    #[inline(always)]
    fn rows_in_use(&self) -> u32 {
        (0..MAX_SIZE).fold(0, |rows, row| rows | u32::from(self.rows[row] != 0) << row)
    }

    /// The cells in reading order.
    #[inline(always)]
    pub(crate) fn iter(&self) -> Cells<'_> {
        Cells {
            set: self,
            rows_left: self.rows_in_use(),
            row: 0,
            cols_left: 0,
        }
    }

    /// Adds a shape centred on `centre`. Each word of `stamp` is a row, centred on bit
    /// `ROWS / 2`. What falls past the right or the bottom of a board is the caller's to mask.
    #[inline(always)]
    pub(crate) fn stamp<const ROWS: usize>(&mut self, centre: Cell, stamp: &[u32; ROWS]) {
        for (index, &bits) in stamp.iter().enumerate() {
            let row: usize = (centre.row() + index).wrapping_sub(ROWS / 2);
            if let Some(row) = self.rows.get_mut(row) {
                *row |= (u64::from(bits) << centre.col() >> (ROWS / 2)) as u32;
            }
        }
    }

    #[inline(always)]
    fn combine(mut self, other: CellSet, rule: impl Fn(u32, u32) -> u32) -> CellSet {
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            *row = rule(*row, other);
        }
        self
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn bitor(self, other: CellSet) -> CellSet {
        self.combine(other, |left, right| left | right)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn bitand(self, other: CellSet) -> CellSet {
        self.combine(other, |left, right| left & right)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn sub(self, other: CellSet) -> CellSet {
        self.combine(other, |left, right| left & !right)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set: CellSet = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The cells of a [`CellSet`].
pub(crate) struct Cells<'a> {
    set: &'a CellSet,
    rows_left: u32,
    row: usize,
    cols_left: u32,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.cols_left == 0 {
            self.row = self.rows_left.trailing_zeros() as usize;
            self.cols_left = *self.set.rows.get(self.row)?;
            self.rows_left &= self.rows_left - 1;
        }
        let col: usize = self.cols_left.trailing_zeros() as usize;
        self.cols_left &= self.cols_left - 1;
        Some(Cell::at(self.row, col))
    }
}

/// The places of the set bits of a word, lowest first.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place: usize = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}
