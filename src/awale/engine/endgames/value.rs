//! What a table knows of one board.

/// The seeds that the mover will gain on the opponent from a board, with best play.
///
/// A cycle gives each player their row as it stands when a position first comes back, which
/// depends on the way there. So a board has a range, and one value only if nobody needs a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    /// What the mover can force without a cycle.
    pub(crate) least: i32,
    /// What the mover gains if a cycle shares its seeds evenly.
    pub(crate) likely: i32,
    /// What the opponent can hold the mover to without a cycle.
    pub(crate) most: i32,
}

impl Value {
    pub(super) const fn exactly(gain: i32) -> Value {
        Value {
            least: gain,
            likely: gain,
            most: gain,
        }
    }

    /// All that can be said of a board before any of its lines has been followed to an end.
    pub(super) const fn unknown(seeds: u8) -> Value {
        Value {
            least: -(seeds as i32),
            likely: 0,
            most: seeds as i32,
        }
    }

    pub(crate) const fn is_exact(self) -> bool {
        self.least == self.most
    }

    /// The value of the move that led to this board, to the player who made it.
    pub(super) const fn of_move(self, captured: u8) -> Value {
        Value {
            least: captured as i32 - self.most,
            likely: captured as i32 - self.likely,
            most: captured as i32 - self.least,
        }
    }

    /// The value of a choice between two moves.
    pub(super) fn or(self, other: Value) -> Value {
        Value {
            least: self.least.max(other.least),
            likely: self.likely.max(other.likely),
            most: self.most.max(other.most),
        }
    }

    /// Five bits for the mover's share of the seeds at each end of the range, and six between.
    pub(super) const fn pack(self, seeds: u8) -> u16 {
        let seeds: i32 = seeds as i32;
        ((self.least + seeds) >> 1 | (self.likely + seeds) << 5 | (self.most + seeds) << 10) as u16
    }

    pub(super) const fn unpack(bits: u16, seeds: u8) -> Value {
        let (bits, seeds): (i32, i32) = (bits as i32, seeds as i32);
        Value {
            least: 2 * (bits & 31) - seeds,
            likely: (bits >> 5 & 63) - seeds,
            most: 2 * (bits >> 11) - seeds,
        }
    }
}
