//! What this game adds to the shared players and matches.

use crate::gounki::rules::position::Position;
use crate::play::learnt_player;
use crate::play::opponents::{Opponents, OwnPlayer};

impl Opponents for Position {
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[learnt_player::player()];

    const HOUSE_DRAW_PLIES: Option<usize> = Some(500);

    const HAS_DRAWS: bool = false;
}
