//! Which game is played: the board, the length of a winning line, and whether longer ones count.

use std::ops::RangeInclusive;

use super::cell::{Cell, MAX_SIZE};

/// Whether a line can be too long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A line of the winning length or more wins.
    #[default]
    Freestyle,
    /// Only a line of exactly the winning length wins. A longer one is legal, and does nothing.
    Exact,
}

impl Rule {
    pub(crate) const ALL: [Rule; 2] = [Rule::Freestyle, Rule::Exact];
    /// As options and saves spell them.
    pub(crate) const NAMES: [&'static str; 2] = ["freestyle", "exact"];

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
}

impl Variant {
    pub(crate) const SIZES: RangeInclusive<usize> = 3..=MAX_SIZE;
    pub(crate) const SHORTEST_LINE: usize = 2;

    /// The coursework's small game.
    pub(crate) const SMALL: Variant = Variant::freestyle(3, 3);
    /// The coursework's large game.
    pub(crate) const LARGE: Variant = Variant::freestyle(19, 5);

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
    /// If the length is not from 2 to the size of the board.
    pub fn with_connect(self, connect: usize) -> Result<Variant, VariantError> {
        let size: usize = self.size();
        if !(Variant::SHORTEST_LINE..=size).contains(&connect) {
            return Err(VariantError::Connect { connect, size });
        }
        Ok(Variant {
            connect: connect as u8,
            ..self
        })
    }

    /// The same game under another rule.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Variant {
        Variant { rule, ..self }
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The length of a winning line.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Whether longer lines win too.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// Whether an unbroken run of so many stones wins.
    pub(crate) const fn wins(self, run: usize) -> bool {
        match self.rule {
            Rule::Freestyle => run >= self.connect(),
            Rule::Exact => run == self.connect(),
        }
    }

    /// How many cells away a stone can bear on a line through a cell.
    pub(crate) const fn reach(self) -> usize {
        match self.rule {
            Rule::Freestyle => self.connect() - 1,
            Rule::Exact => self.connect(),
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
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::SMALL
    }
}
