//! What Awalé adds to the shared training.

pub(crate) mod qlearning;
pub(crate) mod self_play;

use std::sync::Arc;

use self::self_play::SelfPlay;
use super::engine::node::SearchNode;
use super::rules::position::Position;
use crate::learn::trainer::Training;
use crate::learn::{Learnable, Plan, Weights, WeightsError};
use crate::random::Rng;
use crate::search::engine::Engine;

impl Learnable for Position {
    type Weights = Weights;

    fn training(start: &Position, plan: &Plan, _: Engine, rng: &mut Rng) -> impl Training + use<> {
        SelfPlay::new(start, plan, rng)
    }

    fn read_weights(file: &[u8]) -> Result<Weights, WeightsError> {
        Weights::from_bytes::<Position>(file)
    }

    fn node_with(line: &[Position], weights: Arc<Weights>) -> SearchNode {
        SearchNode::with(line, Some(weights))
    }
}
