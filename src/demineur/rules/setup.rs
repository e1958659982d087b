//! What is settled before the bombs are laid.

use super::{Size, Spot};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstClick {
    /// Nothing: the bombs are laid beforehand.
    Any,
    /// It is never a bomb.
    #[default]
    Safe,
    /// It opens a region, or is merely safe where the bombs leave no room for one.
    Open,
    /// As [`FirstClick::Open`], and logic alone clears the board from there.
    NoGuess,
}

/// A board that cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is 0 or over 1000.
    Sides {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The bombs leave no cell to open.
    Bombs {
        /// The bombs asked for.
        bombs: usize,
        /// The cells of the board.
        cells: usize,
    },
}

/// A size, a number of bombs that fits it, and the rule of the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    size: Size,
    bombs: usize,
    first_click: FirstClick,
}

impl Setup {
    /// A board with a safe first click.
    ///
    /// # Errors
    /// If the bombs would leave no cell to open.
    pub fn new(size: Size, bombs: usize) -> Result<Setup, SetupError> {
        let cells: usize = size.cells();
        if bombs >= cells {
            return Err(SetupError::Bombs { bombs, cells });
        }
        let first_click: FirstClick = FirstClick::default();
        Ok(Setup {
            size,
            bombs,
            first_click,
        })
    }

    pub(crate) fn of(rows: usize, cols: usize, bombs: usize) -> Result<Setup, SetupError> {
        Setup::new(Size::new(rows, cols)?, bombs)
    }

    /// The same board under another rule for the first click.
    #[must_use]
    pub fn with_first_click(self, first_click: FirstClick) -> Setup {
        Setup {
            first_click,
            ..self
        }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of bombs.
    pub fn bombs(self) -> usize {
        self.bombs
    }

    pub(crate) fn first_click(self) -> FirstClick {
        self.first_click
    }

    /// The cells that get no bomb when the game starts at `start`.
    pub(crate) fn spared(self, start: Spot) -> Vec<Spot> {
        let region: Vec<Spot> = self.size.around(start).chain([start]).collect();
        let fits: bool = self.bombs + region.len() <= self.size.cells();
        match self.first_click {
            FirstClick::Any => Vec::new(),
            FirstClick::Open | FirstClick::NoGuess if fits => region,
            _ => vec![start],
        }
    }
}
