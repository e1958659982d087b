//! The textbook learner: one number for each move of each board that it has met.

use std::collections::BTreeMap;

use crate::awale::rules::board::{Board, ROW};

/// The memory that one board takes at worst, when the nodes of the map are half empty.
const BYTES_PER_BOARD: usize = 2 * size_of::<(Board, [f32; ROW])>() + 16;

/// The worth of each move of each board met, in seeds. An unknown move is worth 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct QTable {
    /// A tree rather than a hash table: it grows smoothly up to the cap, and is saved in order.
    pub(crate) boards: BTreeMap<Board, [f32; ROW]>,
}

impl QTable {
    /// The largest cap under which a table's file stays within the limit on files.
    pub(crate) const MOST_MEGABYTES: usize = 40;

    /// How many boards fit in so many megabytes.
    pub(super) fn capacity(megabytes: usize) -> usize {
        (megabytes << 20) / BYTES_PER_BOARD
    }

    pub(super) fn worths(&self, board: Board) -> [f32; ROW] {
        self.boards.get(&board).copied().unwrap_or_default()
    }

    /// Raises the worth of a move. A full table goes on learning the boards that it holds.
    pub(super) fn adjust(&mut self, board: Board, place: usize, change: f32, capacity: usize) {
        if let Some(worths) = self.boards.get_mut(&board) {
            worths[place] += change;
        } else if change != 0.0 && self.boards.len() < capacity {
            self.boards.entry(board).or_default()[place] = change;
        }
    }
}
