//! The worth of a position, in hundredths of a seed.

use super::network;
use crate::awale::rules::board::SEEDS;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::MAJORITY;
use crate::game::Game;
use crate::learn::Weights;
use crate::search::score::Score;

/// The score of one captured seed.
pub(crate) const SEED_SCORE: Score = 100;

/// The lead that the mover can expect to end with.
#[inline]
pub(super) fn final_lead(weights: &Weights, position: &Position) -> Score {
    let gain: f32 = network::expected_gain(weights, position);
    let lead: Score = SEED_SCORE * position.lead() + (gain * SEED_SCORE as f32) as Score;
    // Whoever has half of the seeds cannot lose.
    match [position.turn(), !position.turn()].map(|side| position.store(side) + 1 == MAJORITY) {
        [true, _] => lead.max(1),
        [_, true] => lead.min(-1),
        _ => lead,
    }
}

/// A lead counts for more as the seeds that could undo it leave the board: up to 2.5 times.
#[inline]
pub(super) fn weighted(lead: Score, position: &Position) -> Score {
    let captured: Score = (SEEDS - position.board().total()).into();
    lead + lead * captured / 32
}
