//! Who plays which side.

use std::ops::Not;

use super::Record;
use crate::game::{Game, Side};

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

    pub(crate) fn numbered(number: usize) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| seat.number() == number)
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        Seat::BOTH[1 - self.index()]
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

impl<G: Game> Record<G> {
    /// Who is to act.
    pub(crate) fn mover(&self) -> Seat {
        self.mover_after(self.moves.len())
    }

    /// Who was to act after so many of the moves that stand.
    pub(crate) fn mover_after(&self, plies: usize) -> Seat {
        let in_the_opening: Option<Seat> = self.swap2.and_then(|swap2| swap2.mover(plies));
        in_the_opening.unwrap_or_else(|| self.seating.seat_of(self.line[plies].turn()))
    }

    /// Who has a side just now. Until the sides are chosen, whoever acts has the side to move.
    pub(crate) fn seat_of(&self, side: Side) -> Seat {
        if side == self.position().turn() {
            self.mover()
        } else {
            !self.mover()
        }
    }
}
