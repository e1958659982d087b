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
use crate::search::tuning::{Margin, Priors, Selection, Tuning};

/// The search of self-play, kept apart from the engine's so that retuning changes no weight.
const TUNING: Tuning = Tuning {
    reverse_futility_margin: Some(Margin {
        per_ply: 80,
        max_depth: 5,
    }),
    null_move_reduction: Some(3),
    extend_threats: true,
    selection: Selection::ByPrior(Priors {
        per_ply: 1250,
        surprisal: 2200,
        surprisal_per_ply: 600,
        history_share: 15,
        killer: 800,
        pv_relief: 0,
    }),
    ..Tuning::EXACT
};

impl Learnable for Position {
    type Weights = Weights;

    fn training(
        start: &Position,
        plan: &Plan,
        mut engine: Engine,
        rng: &mut Rng,
    ) -> impl Training + use<> {
        engine.retune(TUNING);
        SelfPlay::new(start, plan, engine, rng)
    }

    fn read_weights(file: &[u8]) -> Result<Weights, WeightsError> {
        Weights::from_bytes::<Position>(file)
    }

    fn node_with(line: &[Position], weights: Arc<Weights>) -> SearchNode {
        SearchNode::with(line, weights, Heuristic::Best)
    }
}
