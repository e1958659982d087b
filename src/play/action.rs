//! What a player can do when the game waits for it.

use std::time::Duration;

use super::fault::Fault;
use crate::game::Side;

/// What a player does with its turn. All but a move belong to Swap2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action<M> {
    Move(M),
    /// The stones that it proposes or adds.
    Place(Vec<M>),
    Take(Side),
}

/// An action, or the failure to find one, and the time that counts for it.
pub(crate) struct TimedAction<M> {
    pub(crate) action: Result<Action<M>, Fault>,
    pub(crate) time: Duration,
}
