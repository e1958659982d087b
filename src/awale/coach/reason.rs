//! What the coach can say of a move.

use super::features::Capture;
use crate::awale::rules::Ending;
use crate::awale::rules::board::House;
use crate::play::coach::explain::{Fact, Weight};

/// One true thing about a move. Numbers count seeds, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// With the final scores, the mover's first.
    Ends(Ending, [u8; 2]),
    /// `reply` is what the expected answer captures, unless the game is won all the same.
    Captures { capture: Capture, reply: u8 },
    /// The expected answer captures, but the line's captures come to as much, or more.
    Sacrifices { given: u8, taken: u8 },
    /// The opponent threatened a capture, and now has only a smaller one, or none.
    Defends { threat: Capture, left: u8 },
    /// The expected answer captures.
    Concedes(Capture),
    /// The mover would capture more than before, if it could move again.
    Threatens(Capture),
    /// The line wins seeds, most of them by this capture, so many moves later.
    Prepares { capture: Capture, moves: usize },
    /// The opponent's row was empty.
    Feeds(usize),
    /// A house now holds enough to go round the board.
    Builds(House, u8),
    /// This house held one or two seeds, so that it could be captured, and now holds more.
    Fills(House),
    /// No seed crosses. So many moves of that kind are left.
    Waits(usize),
    /// This empty house of the opponent's now holds a seed or two.
    Targets(House),
    /// The mover's row had no move that keeps its seeds at home, and now has so many.
    Frees(usize),
    /// So many seeds cross to the opponent, and so many are left in the row.
    Gives { given: usize, kept: u8 },
    /// It lifts a house that could go round the board, and captures nothing.
    Spends(House, u8),
    /// This house is left with one or two seeds.
    Exposes(House),
    /// So many moves are left that give the opponent no seed.
    Reserves(usize),
    /// So many seeds stay in the mover's row.
    Keeps(u8),
    /// The opponent takes only so much in the next so many moves of the line, and more in a worse one.
    Holds {
        lost: usize,
        against: usize,
        moves: usize,
    },
    /// So many moves are left that give the opponent no seed, which is more than after a worse move.
    WaitsLonger(usize),
    /// The opponent is left so few waiting moves, and after a worse move so many.
    Hurries(usize, usize),
    /// After so many moves, the stores favour the mover by so much more than in a worse line.
    Nets { more: usize, moves: usize },
    /// After so many moves the mover's row holds `seeds`, and in a worse line only `against`.
    Retains {
        seeds: u8,
        against: u8,
        moves: usize,
    },
}

impl Fact for Reason {
    fn weight(self) -> Weight {
        use Reason::*;
        match self {
            Captures { .. }
            | Sacrifices { .. }
            | Defends { .. }
            | Threatens(_)
            | Prepares { .. }
            | Builds(..)
            | Fills(_) => Weight::Tactical,
            _ => Weight::Slight,
        }
    }

    fn is_forcing(self) -> bool {
        matches!(self, Reason::Captures { .. } | Reason::Threatens(_))
    }
}
