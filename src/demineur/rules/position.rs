//! What a player sees.

use super::{Setup, Size, Spot};

/// The open numbers of a board and its count of bombs: all that the solver is ever given.
///
/// It holds neither the bombs nor the player's marks. It is read from the `.mine` format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    numbers: Vec<Option<u8>>,
}

impl Position {
    /// `numbers` has one entry a cell, in reading order.
    pub(crate) fn new(setup: Setup, numbers: Vec<Option<u8>>) -> Position {
        debug_assert_eq!(numbers.len(), setup.size().cells());
        Position { setup, numbers }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.setup.size()
    }

    /// The bombs of the whole board.
    pub fn bombs(&self) -> usize {
        self.setup.bombs()
    }

    /// The number shown at a place, or `None` if no open cell is there.
    pub fn number(&self, spot: Spot) -> Option<u8> {
        self.size()
            .contains(spot)
            .then(|| self.numbers[self.size().index(spot)])?
    }
}

/// A position with the player's marks, which a hint may check but the solver never trusts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedPosition {
    pub(crate) position: Position,
    /// In reading order.
    pub(crate) marks: Vec<Spot>,
}

impl MarkedPosition {
    /// `are_marked` has one entry a cell, in reading order.
    pub(crate) fn new(
        position: Position,
        are_marked: impl Iterator<Item = bool>,
    ) -> MarkedPosition {
        let cells = position.size().spots().zip(are_marked);
        MarkedPosition {
            marks: cells
                .filter_map(|(spot, is_marked)| is_marked.then_some(spot))
                .collect(),
            position,
        }
    }
}
