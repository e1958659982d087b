//! Which game is played: the board, the length of a winning line, and whether longer ones count.

use std::ops::RangeInclusive;

use super::cell::{Cell, MAX_SIZE};
use crate::game::Side;

/// Whether a line can be too long, and whether X has forbidden points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A line of the winning length or more wins.
    #[default]
    Freestyle,
    /// Only a line of exactly the winning length wins. A longer one is legal, and does nothing.
    Exact,
    /// Five in a row where X may not make a double three, a double four or an overline: see
    /// [`Foul`](crate::morpion::Foul). O has no forbidden point, and wins by an overline too.
    ///
    /// If only forbidden points remain, X passes: the first of them in reading order is then
    /// the one legal move, and it puts no stone.
    Renju,
}

impl Rule {
    pub(crate) const ALL: [Rule; 3] = [Rule::Freestyle, Rule::Exact, Rule::Renju];
    /// As options and saves spell them.
    pub(crate) const NAMES: [&'static str; 3] = ["freestyle", "exact", "renju"];

    pub(crate) const fn name(self) -> &'static str {
        Rule::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.name() == name)
    }
}

/// A board size, a winning length and a [`Rule`]. The default is 3x3 with three in a row.
///
/// ```
/// use ludotheque::morpion::{Rule, Variant};
///
/// let gomoku = Variant::new(15)?.with_rule(Rule::Exact);
/// assert_eq!(gomoku.connect(), 5);
/// assert!(gomoku.with_connect(16).is_err());
/// # Ok::<(), ludotheque::morpion::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    size: u8,
    connect: u8,
    rule: Rule,
}

/// Why there is no such [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariantError {
    /// The board would have this many rows, which is not from 3 to 26.
    Size(usize),
    /// The winning length is below 2, or does not fit the board.
    #[non_exhaustive]
    Connect {
        /// The length asked for.
        connect: usize,
        /// The rows of the board.
        size: usize,
    },
    /// Renju is five in a row, and the winning length would be this one.
    Renju(usize),
}

impl Variant {
    pub(crate) const SIZES: RangeInclusive<usize> = 3..=MAX_SIZE;
    pub(crate) const SHORTEST_LINE: usize = 2;

    /// The coursework's small game.
    pub(crate) const SMALL: Variant = Variant::freestyle(3, 3);
    /// The coursework's large game.
    pub(crate) const LARGE: Variant = Variant::freestyle(19, 5);

    /// Renju on its usual board.
    pub(crate) const RENJU: Variant = Variant {
        rule: Rule::Renju,
        ..Variant::freestyle(15, 5)
    };

    const fn freestyle(size: u8, connect: u8) -> Variant {
        Variant {
            size,
            connect,
            rule: Rule::Freestyle,
        }
    }

    /// The freestyle game on a square board: a whole row wins, or five from size 5 up.
    ///
    /// # Errors
    /// If the size is not from 3 to 26.
    pub fn new(size: usize) -> Result<Variant, VariantError> {
        if !Variant::SIZES.contains(&size) {
            return Err(VariantError::Size(size));
        }
        Ok(Variant::freestyle(size as u8, size.min(5) as u8))
    }

    /// The same game with another winning length.
    ///
    /// # Errors
    /// If the length is not from 2 to the size of the board, or not five under renju.
    pub fn with_connect(self, connect: usize) -> Result<Variant, VariantError> {
        let size: usize = self.size();
        if !(Variant::SHORTEST_LINE..=size).contains(&connect) {
            return Err(VariantError::Connect { connect, size });
        }
        Variant {
            connect: connect as u8,
            ..self
        }
        .try_rule(self.rule)
    }

    /// The same game under another rule. [`Rule::Renju`] also sets the winning length to five, and
    /// takes 15x15 in place of a board that is too small for that.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Variant {
        match rule {
            Rule::Renju if self.size < Variant::RENJU.connect => Variant::RENJU,
            Rule::Renju => Variant {
                size: self.size,
                ..Variant::RENJU
            },
            _ => Variant { rule, ..self },
        }
    }

    /// The same game under another rule, unless that rule would change the winning length.
    pub(crate) fn try_rule(self, rule: Rule) -> Result<Variant, VariantError> {
        Some(self.with_rule(rule))
            .filter(|variant| variant.connect == self.connect)
            .ok_or(VariantError::Renju(self.connect()))
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The length of a winning line.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Whether the winning length is the one that the board has unless another is asked for.
    pub(crate) fn has_usual_connect(self) -> bool {
        Variant::new(self.size()).is_ok_and(|usual| usual.connect == self.connect)
    }

    /// Whether longer lines win too.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// What makes a winning line for a side.
    pub(crate) const fn goal(self, side: Side) -> Goal {
        Goal {
            connect: self.connect(),
            is_exact: matches!(
                (self.rule, side),
                (Rule::Exact, _) | (Rule::Renju, Side::First)
            ),
        }
    }

    /// Whether the board is so small that computer players look at every cell.
    pub(crate) const fn is_small(self) -> bool {
        self.size <= 5
    }

    /// The cell at that row and column, if this board has it.
    pub(crate) fn cell(self, row: usize, col: usize) -> Option<Cell> {
        (row < self.size() && col < self.size()).then(|| Cell::at(row, col))
    }

    pub(crate) const fn centre(self) -> Cell {
        Cell::at(self.size() / 2, self.size() / 2)
    }

    /// An even board has four central cells.
    pub(crate) fn is_central(self, cell: Cell) -> bool {
        self.centre().images(self.size()).contains(&cell)
    }
}

/// The line that one side must make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub(crate) connect: usize,
    /// Whether a longer line fails to win.
    pub(crate) is_exact: bool,
}

impl Goal {
    /// Whether an unbroken run of so many stones wins.
    pub(crate) const fn is_met_by(self, run: usize) -> bool {
        run == self.connect || (run > self.connect && !self.is_exact)
    }

    /// How many cells away a stone can bear on a line through a cell.
    pub(crate) const fn reach(self) -> usize {
        self.connect - 1 + self.is_exact as usize
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::SMALL
    }
}
