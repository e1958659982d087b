//! What a computer player is.

use std::sync::atomic::AtomicBool;

use super::protocol::link::Fault;
use crate::game::Game;
use crate::random::{self, Rng};
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::limits::Limits;

type Listener<'a, M> = &'a (dyn Fn(&Analysis<M>) + Sync);

/// The circumstances of one move.
pub(crate) struct MoveRequest<'a, M> {
    /// A referee's limits, which replace the player's own.
    pub(crate) limits: Option<Limits>,
    /// Raised to ask for the move now.
    pub(crate) stop: &'a AtomicBool,
    /// Hears of each depth that the engine finishes.
    pub(crate) report: Option<Listener<'a, M>>,
    /// A person must not be able to repeat a game that they won.
    pub(crate) against_person: bool,
}

impl<'a, M> MoveRequest<'a, M> {
    pub(crate) fn new(stop: &'a AtomicBool) -> MoveRequest<'a, M> {
        MoveRequest {
            limits: None,
            stop,
            report: None,
            against_person: false,
        }
    }
}

/// One way of choosing moves.
pub(crate) trait Player<G: Game>: Send {
    /// Chooses a legal move in an unfinished game. Only an outside program can fail to.
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault>;

    /// Forgets the game just played.
    fn forget(&mut self) {}
}

/// A player with its own random numbers.
pub(crate) struct SeededPlayer<G: Game> {
    player: Box<dyn Player<G>>,
    rng: Rng,
}

impl<G: Game> SeededPlayer<G> {
    pub(crate) fn new(player: Box<dyn Player<G>>, seed: u64) -> SeededPlayer<G> {
        SeededPlayer {
            player,
            rng: random::seeded(seed),
        }
    }

    pub(crate) fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
    ) -> Result<Analysis<G::Move>, Fault> {
        self.player.think(game, request, &mut self.rng)
    }

    pub(crate) fn new_game(&mut self, seed: u64) {
        self.player.forget();
        self.rng = random::seeded(seed);
    }
}
