//! What this game adds to the shared players and matches.

use crate::awale::learn::qlearning::player;
use crate::awale::rules::position::Position;
use crate::play::learning;
use crate::play::opponents::{Opponents, OwnPlayer};

impl Opponents for Position {
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[player::Q, learning::player()];
}
