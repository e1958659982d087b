//! What the coach can say of a move.

use super::features::Capture;
use crate::awale::rules::board::House;
use crate::awale::rules::variant::Ending;
use crate::play::coach::explain::{Fact, Weight};

/// One true thing about a move. A number beside a house counts its seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// With the final scores, the mover's first.
    Ends(Ending, [u8; 2]),
    /// `reply` is what the expected answer captures, unless the game is won all the same.
    Captures { capture: Capture, reply: u8 },
    /// The expected answer captures, and the line makes that good, mostly by `regained`.
    Sacrifices { given: Capture, regained: Capture },
    /// The opponent threatened a capture, and its best is now another or a smaller one, or none.
    Defends {
        threat: Capture,
        left: Option<Capture>,
    },
    /// The opponent can make this capture at once.
    Opens(Capture),
    /// The same, where every other move allows one at least as large.
    OpensLeast(Capture),
    /// The mover would capture, if it could move again: more than before, or more than it leaves open.
    Threatens(Capture),
    /// The mover makes this capture in the line, so many moves later.
    Prepares { capture: Capture, moves: usize },
    /// The opponent makes this one.
    Loses { capture: Capture, moves: usize },
    /// The houses of this capture, which a worse line loses, are not captured in this one.
    Spares(Capture),
    /// The opponent has no capture now, and would have one after any other move.
    AloneIsSafe,
    /// The opponent has no capture now.
    IsSafe,
    /// After this reply, the mover would have a capture that it has not now.
    SetsTrap(House, Capture),
    /// The opponent's row was empty, and gets so many seeds.
    Feeds(usize),
    /// A house of either side now holds enough to go round the board.
    Builds(House, u8),
    /// A large house of either side ended its sowing in the other row, and now goes past it.
    Overloads(House, u8),
    /// It lifts a large house, and captures nothing.
    Spends(House, u8),
    /// It lifts this house, and so many of its seeds cross.
    Gives(House, u8),
    /// It leaves alone the house that a worse move lifts.
    Keeps(House, u8),
    /// This house held one or two seeds, so that it could be captured, and now holds more.
    Fills(House),
    /// This house is left with one or two seeds, and the opponent's sowing can get that far.
    Exposes(House, u8),
    /// No seed crosses. So many moves of that kind are left.
    Waits(usize),
    /// The mover has `own` waiting moves left, and the opponent, who moves next, `theirs`.
    Race { own: usize, theirs: usize },
}

impl Fact for Reason {
    fn weight(self) -> Weight {
        use Reason::*;
        match self {
            Captures { .. }
            | Sacrifices { .. }
            | Defends { .. }
            | Threatens(_)
            | Prepares { .. } => Weight::Tactical,
            Builds(..) | Overloads(..) | Fills(_) | AloneIsSafe => Weight::Useful,
            _ => Weight::Slight,
        }
    }

    fn is_forcing(self) -> bool {
        matches!(self, Reason::Captures { .. } | Reason::Threatens(_))
    }
}
