//! Where a game's bombs come from.

use super::{Board, Setup, Spot};

/// Makes the board of a first click and a seed, if it can.
pub(crate) type Dealer = fn(Setup, Spot, u64) -> Option<Board>;

/// Where the bombs come from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deal {
    /// They were given, and never move. Some layouts name a cell that is open from the outset.
    Given { start: Option<Spot> },
    /// They are drawn from `seed`, for the first click `start`; `None` until they are laid.
    Drawn {
        seed: u64,
        dealer: Dealer,
        start: Option<Spot>,
    },
}

impl Deal {
    pub(crate) fn seed(self) -> Option<u64> {
        match self {
            Deal::Given { .. } => None,
            Deal::Drawn { seed, .. } => Some(seed),
        }
    }

    pub(crate) fn start(self) -> Option<Spot> {
        let (Deal::Given { start } | Deal::Drawn { start, .. }): Deal = self;
        start
    }

    /// The same bombs as a given layout, which no first click moves.
    pub(crate) fn fixed(self) -> Deal {
        match self {
            Deal::Given { .. } => self,
            Deal::Drawn { .. } => Deal::Given { start: None },
        }
    }
}

/// Compares the seed and the start only, so two given layouts may be equal.
impl PartialEq for Deal {
    fn eq(&self, other: &Deal) -> bool {
        (self.seed(), self.start()) == (other.seed(), other.start())
    }
}
