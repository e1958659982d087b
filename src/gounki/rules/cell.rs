//! The 64 cells, and sets of them as bitboards.

use std::fmt;

use crate::game::Side;

/// A set of cells: bit 0 is a1, bit 7 is h1, bit 63 is h8.
pub(crate) type Cells = u64;

pub(crate) const FILE_A: Cells = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: Cells = FILE_A << 7;

/// One place on the board. It displays as its name, such as `d4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a file and a rank, both counted from 0.
    pub(crate) const fn at(file: usize, rank: usize) -> Cell {
        Cell((rank * 8 + file) as u8)
    }

    /// Every cell: a1 to h1, then each rank up to h8.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..64).map(Cell)
    }

    /// The lowest cell of a set that is not empty.
    pub(crate) const fn first_of(cells: Cells) -> Cell {
        Cell(cells.trailing_zeros() as u8)
    }

    /// Reads a name such as `d4`, in either case.
    pub fn read(text: &str) -> Option<Cell> {
        Spot::read(text.as_bytes())?.cell()
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub(crate) const fn bit(self) -> Cells {
        1 << self.index()
    }

    /// From 0 for file a.
    pub const fn file(self) -> usize {
        self.index() % 8
    }

    /// From 0 for White's home rank.
    pub const fn rank(self) -> usize {
        self.index() / 8
    }

    /// How many ranks it lies from a side's home rank.
    pub(crate) const fn advance(self, side: Side) -> usize {
        self.seen_by(side).rank()
    }

    /// The cell that is to White what this one is to `side`.
    pub(crate) const fn seen_by(self, side: Side) -> Cell {
        Cell(self.0 ^ (63 * side.index() as u8))
    }

    /// The cells ahead of it or level with it, for `side`, that are within two files.
    #[inline]
    pub(crate) const fn corridor(self, side: Side) -> Cells {
        let files: Cells = ((0b11111 << self.file() >> 2) & 0xff) * FILE_A;
        match side {
            Side::First => files << (8 * self.rank()),
            Side::Second => files >> (56 - 8 * self.rank()),
        }
    }

    pub(crate) const fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spot::from(*self).fmt(formatter)
    }
}

/// A cell, or a place just across one of the two far edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) file: i8,
    /// From -1 to 8.
    pub(crate) rank: i8,
}

impl Spot {
    /// Reads a name such as `d4`, where ranks 0 and 9 lie off the board.
    pub(crate) fn read(name: &[u8]) -> Option<Spot> {
        let &[letter, digit @ b'0'..=b'9'] = name else {
            return None;
        };
        let file: u8 = letter.to_ascii_lowercase().checked_sub(b'a')?;
        (file < 8).then_some(Spot {
            file: file as i8,
            rank: (digit - b'0') as i8 - 1,
        })
    }

    pub(crate) fn cell(self) -> Option<Cell> {
        (0..8)
            .contains(&self.rank)
            .then(|| Cell::at(self.file as usize, self.rank as usize))
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Spot {
        Spot {
            file: cell.file() as i8,
            rank: cell.rank() as i8,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter: char = char::from(b'a' + self.file as u8);
        write!(formatter, "{letter}{}", self.rank + 1)
    }
}

/// The cells of a set, lowest first.
#[inline]
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell: Option<Cell> = (cells != 0).then(|| Cell::first_of(cells));
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// The cells that lie `advance` ranks from a side's home rank.
pub(crate) const fn rank(side: Side, advance: usize) -> Cells {
    match side {
        Side::First => 0xff << (8 * advance),
        Side::Second => 0xff << (56 - 8 * advance),
    }
}

/// The set moved one rank forward, as `side` sees it.
pub(crate) const fn forward(cells: Cells, side: Side) -> Cells {
    match side {
        Side::First => cells << 8,
        Side::Second => cells >> 8,
    }
}

/// The set moved one file towards a.
pub(crate) const fn west(cells: Cells) -> Cells {
    (cells & !FILE_A) >> 1
}

/// The set moved one file towards h.
pub(crate) const fn east(cells: Cells) -> Cells {
    (cells & !FILE_H) << 1
}

/// The advance, as `side` counts it, of the furthest of some cells.
#[inline]
pub(crate) fn foremost(cells: Cells, side: Side) -> usize {
    let gap: u32 = match side {
        Side::First => cells.leading_zeros(),
        Side::Second => cells.trailing_zeros(),
    };
    7 - gap as usize / 8
}

/// The four ranks furthest from a side's home.
pub(crate) const fn far_half(side: Side) -> Cells {
    match side {
        Side::First => Cells::MAX << 32,
        Side::Second => Cells::MAX >> 32,
    }
}
