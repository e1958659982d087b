//! Who plays which side.

use crate::game::Side;

/// One of the two players, as `-b` and `-n` name them, whichever side that player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub(crate) const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    /// 0 or 1, to index a pair.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as options and JSON count the players.
    pub(crate) const fn number(self) -> usize {
        self.index() + 1
    }
}

/// Which seat has which side. They change over in every second game of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seating {
    pub(crate) first_side: Seat,
}

impl Seating {
    pub(crate) fn seat_of(self, side: Side) -> Seat {
        Seat::BOTH[self.first_side.index() ^ side.index()]
    }
}
