//! What this game adds to the shared players and matches.

use crate::game::{Game, Side};
use crate::morpion::rules::position::Position;
use crate::play::learnt_player;
use crate::play::opponents::{Opponents, OwnPlayer};

impl Opponents for Position {
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[learnt_player::player()];

    const MOVES_TO_GO: u32 = 12;

    const HAS_SWAP2: bool = true;

    /// The five stones must leave a game to play.
    fn allows_swap2(&self) -> bool {
        self.stone_count() == 0
            && self.turn() == Side::First
            && !self.variant().is_small()
            && self.variant().connect() >= 5
    }

    fn opening_plies(&self) -> usize {
        if self.variant().is_small() { 1 } else { 4 }
    }
}
