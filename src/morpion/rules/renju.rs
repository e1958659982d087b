//! Renju's forbidden points, as the Renju International Federation defines them. X is Black.
//!
//! Only shapes that contain the new stone count, and a five wins whatever else the stone makes.

use super::cell::{Cell, CellSet, Direction, bits};
use super::position::Position;
use super::variant::Rule;
use crate::game::Side;

/// The side that has forbidden points.
pub(crate) const BLACK: Side = Side::First;

/// Why renju forbids a point to X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// The stone would make six or more in a row.
    Overline,
    /// It would make two fours, on two lines or on one.
    DoubleFour,
    /// It would make two threes, each of which an allowed move turns into a straight four.
    DoubleThree,
}

impl Position {
    /// Why X may not play on a cell, if the rule is renju and the cell is an empty, forbidden point.
    ///
    /// ```
    /// use ludotheque::Game;
    /// use ludotheque::morpion::{Cell, Foul, Position, Rule, Variant};
    ///
    /// let mut position = Position::new(Variant::new(15)?.with_rule(Rule::Renju));
    /// for text in ["7,5", "0,0", "7,6", "0,2", "5,7", "0,4", "6,7", "0,6"] {
    ///     position.play(position.read_move(text)?);
    /// }
    /// assert_eq!(position.foul(Cell::new(7, 7).unwrap()), Some(Foul::DoubleThree));
    /// assert!(position.read_move("7,7").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let is_on_board: bool = self.variant.cell(cell.row(), cell.col()).is_some();
        if self.variant.rule() != Rule::Renju || !is_on_board || self.stone(cell).is_some() {
            return None;
        }
        let mut stones: Stones = Stones {
            black: *self.stones(BLACK),
            white: self.stones(!BLACK),
            size: self.variant.size(),
        };
        match stones.judge(cell) {
            Ruling::Forbidden(foul) => Some(foul),
            Ruling::Five | Ruling::Allowed => None,
        }
    }

    /// The points forbidden to the side to move. A finished game has none.
    pub(crate) fn forbidden_points(&self) -> CellSet {
        match self.outcome {
            Some(_) => CellSet::default(),
            None => self.empty_cells() - self.allowed(self.empty_cells()),
        }
    }

    /// Whether the side to move has forbidden points to mind.
    #[inline]
    pub(crate) fn is_restricted(&self) -> bool {
        self.variant.rule() == Rule::Renju && self.turn == BLACK
    }

    /// These cells, less those that are forbidden to the side to move.
    #[inline]
    pub(crate) fn allowed(&self, cells: CellSet) -> CellSet {
        if !self.is_restricted() {
            return cells;
        }
        let is_allowed = |&cell: &Cell| self.foul(cell).is_none();
        cells.iter().filter(is_allowed).collect()
    }

    /// The only move of a side that has nothing but forbidden points left, and so passes.
    ///
    /// A move is a cell, so the first of those points stands for the pass. It gets no stone.
    #[inline]
    pub(crate) fn forced_pass(&self) -> Option<Cell> {
        if !self.is_restricted() || self.outcome.is_some() {
            return None;
        }
        let empty: CellSet = self.empty_cells();
        let is_stuck: bool = empty.iter().all(|cell| self.foul(cell).is_some());
        empty.iter().next().filter(|_| is_stuck)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ruling {
    Five,
    Forbidden(Foul),
    Allowed,
}

/// The board, with the black stones that are being supposed.
struct Stones<'a> {
    black: CellSet,
    white: &'a CellSet,
    size: usize,
}

impl Stones<'_> {
    /// A black stone on an empty cell.
    fn judge(&mut self, cell: Cell) -> Ruling {
        let lines: [Line; 4] = self.lines(cell);
        if lines.iter().any(|line| line.run() == 5) {
            Ruling::Five
        } else if lines.iter().any(|line| line.run() > 5) {
            Ruling::Forbidden(Foul::Overline)
        } else if lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
            Ruling::Forbidden(Foul::DoubleFour)
        } else if self.is_double_three(cell, lines) {
            Ruling::Forbidden(Foul::DoubleThree)
        } else {
            Ruling::Allowed
        }
    }

    /// A three is real only if its straight four may be played, which is judged in the same way.
    fn is_double_three(&mut self, cell: Cell, lines: [Line; 4]) -> bool {
        let points: [u32; 4] = lines.map(Line::straight_four_points);
        if points.iter().filter(|&&points| points != 0).count() < 2 {
            return false;
        }
        self.black.toggle(cell);
        let is_real = |&(direction, points): &(Direction, u32)| {
            bits(points.into()).any(|place| {
                let steps: i16 = place as i16 - Line::CENTRE as i16;
                self.judge(cell.shifted(steps * direction.offset())) == Ruling::Allowed
            })
        };
        let apparent = Direction::ALL.into_iter().zip(points);
        let is_double: bool = apparent.filter(is_real).nth(1).is_some();
        self.black.toggle(cell);
        is_double
    }

    fn lines(&self, cell: Cell) -> [Line; 4] {
        let whole_row: u32 = (1 << self.size) - 1;
        let black: [u32; 4] = self.read_lines(cell, |row| self.black.rows[row]);
        let free: [u32; 4] = self.read_lines(cell, |row| whole_row & !self.white.rows[row]);
        std::array::from_fn(|direction| {
            let black: u32 = black[direction] | 1 << Line::CENTRE;
            Line {
                black,
                empty: free[direction] & !black,
            }
        })
    }

    /// The bits of a [`Line`] for each of [`Direction::ALL`], from the words of the board's rows.
    fn read_lines(&self, cell: Cell, word_of: impl Fn(usize) -> u32) -> [u32; 4] {
        const CENTRE: usize = Line::CENTRE as usize;
        let centred = |row: usize| word_of(row) << CENTRE >> cell.col();
        let [mut column, mut diagonal, mut antidiagonal]: [u32; 3] = [0; 3];
        for row in cell.row().saturating_sub(CENTRE)..self.size.min(cell.row() + CENTRE + 1) {
            let (place, word): (usize, u32) = (row + CENTRE - cell.row(), centred(row));
            column |= (word >> CENTRE & 1) << place;
            diagonal |= word & 1 << place;
            antidiagonal |= (word >> (2 * CENTRE - place) & 1) << place;
        }
        let row: u32 = centred(cell.row()) & ((2 << (2 * CENTRE)) - 1);
        [row, column, diagonal, antidiagonal]
    }
}

/// The new stone and five cells either side of it, a bit each.
#[derive(Clone, Copy)]
struct Line {
    black: u32,
    empty: u32,
}

impl Line {
    const CENTRE: u32 = 5;

    /// The length of the unbroken run through the new stone.
    fn run(self) -> u32 {
        let ahead: u32 = (self.black >> Line::CENTRE).trailing_ones();
        ahead + (self.black << (u32::BITS - Line::CENTRE)).leading_ones()
    }

    /// The stretches through the new stone that Black could fill to make exactly five.
    fn possible_fives(self) -> impl Iterator<Item = u32> {
        (0..Line::CENTRE)
            .filter(move |&before| self.black & 0b100_0001 << before == 0)
            .map(|before| 0b011_1110 << before)
            .filter(move |&five| five & !(self.black | self.empty) == 0)
    }

    /// A straight four can be completed at either end, but has one set of stones and counts once.
    fn fours(self) -> usize {
        let mut fours = (self.possible_fives().map(|five| five & self.black))
            .filter(|stones| stones.count_ones() == 4);
        fours.next().map_or(0, |first| {
            1 + usize::from(fours.any(|other| other != first))
        })
    }

    /// The empty cells that would make a straight four with the new stone.
    fn straight_four_points(self) -> u32 {
        let point = |before: u32| {
            let [four, ends, beyond]: [u32; 3] =
                [0b0011_1100, 0b0100_0010, 0b1000_0001].map(|cells| cells << before);
            let gap: u32 = four & !self.black;
            let is_open: bool = (gap | ends) & !self.empty == 0 && beyond & self.black == 0;
            if is_open && gap.is_power_of_two() {
                gap
            } else {
                0
            }
        };
        (0..4).fold(0, |points, before| points | point(before))
    }
}
