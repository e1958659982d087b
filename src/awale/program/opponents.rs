//! What this game adds to the shared players and matches.

use crate::awale::learn::qlearning::player;
use crate::awale::rules::position::Position;
use crate::play::learnt_player;
use crate::play::opponents::{Opponents, OwnPlayer};

impl Opponents for Position {
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[player::Q, learnt_player::player()];
}
