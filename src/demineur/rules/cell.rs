//! One cell of the board.

/// What the player has done to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Face {
    #[default]
    Hidden,
    Guess,
    Exposed,
}

/// A cell: what it holds, and whether the player has opened or marked it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub(super) is_bomb: bool,
    pub(super) number: u8,
    face: Face,
}

impl Cell {
    /// Whether it holds a bomb.
    pub fn is_bomb(self) -> bool {
        self.is_bomb
    }

    /// The bombs in the cells around it.
    pub fn number(self) -> u8 {
        self.number
    }

    /// Whether it has been opened.
    pub fn is_exposed(self) -> bool {
        self.face == Face::Exposed
    }

    /// Whether it bears the mark `?`.
    pub fn is_guess(self) -> bool {
        self.face == Face::Guess
    }

    /// Whether it is safe and touches no bomb.
    pub(crate) fn is_blank(self) -> bool {
        !self.is_bomb && self.number == 0
    }

    /// Opens it, unless it is open or marked. Returns whether it did.
    pub(super) fn flip(&mut self) -> bool {
        let hidden: bool = self.face == Face::Hidden;
        if hidden {
            self.face = Face::Exposed;
        }
        hidden
    }

    /// Sets or lifts the mark of a cell that is not open.
    pub(super) fn toggle_guess(&mut self) {
        self.face = match self.face {
            Face::Hidden => Face::Guess,
            Face::Guess => Face::Hidden,
            Face::Exposed => Face::Exposed,
        };
    }

    pub(super) fn cover(&mut self) {
        self.face = Face::Hidden;
    }
}
