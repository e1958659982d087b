//! What this game adds to the shared players and matches.

use crate::morpion::rules::position::Position;
use crate::play::learning;
use crate::play::opponents::{Opponents, OwnPlayer};

impl Opponents for Position {
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[learning::player()];

    fn opening_plies(&self) -> usize {
        if self.variant().is_small() { 1 } else { 4 }
    }
}
