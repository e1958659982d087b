//! Gounki learns who wins, so the shared self-play is its whole training.

use std::sync::Arc;

use super::engine::node::SearchNode;
use super::rules::position::Position;
use crate::learn::self_play::SelfPlay;
use crate::learn::trainer::Training;
use crate::learn::{Learnable, Plan, Weights, WeightsError};
use crate::random::Rng;
use crate::search::engine::Engine;
use crate::search::heuristic::Heuristic;

impl Learnable for Position {
    type Weights = Weights;

    fn training(
        start: &Position,
        plan: &Plan,
        engine: Engine,
        rng: &mut Rng,
    ) -> impl Training + use<> {
        SelfPlay::new(start, plan, engine, rng)
    }

    fn read_weights(file: &[u8]) -> Result<Weights, WeightsError> {
        Weights::from_bytes::<Position>(file)
    }

    fn node_with(line: &[Position], weights: Arc<Weights>) -> SearchNode {
        SearchNode::with(line, weights, Heuristic::Best)
    }
}
