//! Learning the network of five in a row from nothing, by self-play.
//!
//! Each round plays games with the latest network, then teaches it what its own search found: how
//! the games went, and which moves were best. The first round judges by the heuristic.
//!
//! The networks of exact five and renju start from the built-in one of freestyle instead.

mod gradient;
mod model;
mod self_play;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use self::model::Model;
use self::self_play::{Sample, SelfPlay};
use super::engine::network::Network;
use super::engine::node::{self, SearchNode};
use super::rules::position::Position;
use super::rules::variant::Rule;
use crate::game::{self, Side};
use crate::learn::trainer::{Errors, Round, Training};
use crate::learn::{Learnable, Plan, WeightsError};
use crate::random::Rng;
use crate::search::engine::Engine;

/// How many times a sample is trained on, on average.
const SAMPLE_REUSE: usize = 12;

const LEARNING_RATE: f32 = 0.006;

/// For a network that starts with much to lose.
const FINE_TUNING_RATE: f32 = 0.0025;

/// The games of a full round, and the nodes of each search in it.
const MOST_GAMES: u64 = 800;
const MOST_NODES: u64 = 900;

/// The oldest samples are forgotten past this many, which take about 1.7 GB.
const MOST_SAMPLES: usize = 800_000;

impl Learnable for Position {
    type Weights = Network;

    /// The network has one shape and chooses its own boards, so only the start's rule is used.
    fn training(
        start: &Position,
        _: &Plan,
        engine: Engine,
        rng: &mut Rng,
    ) -> impl Training + use<> {
        let rule: Rule = start.variant().rule();
        let model: Model = match rule {
            Rule::Freestyle => Model::new(rng),
            Rule::Exact | Rule::Renju => {
                Model::starting_from(Network::built_in(Rule::Freestyle).side(Side::First), rule)
            }
        };
        NetworkTraining {
            model,
            self_play: SelfPlay { engine, rule },
            network: None,
            nodes: 0,
            done: 0.0,
        }
    }

    fn read_weights(file: &[u8]) -> Result<Network, WeightsError> {
        Network::read(file)
    }

    /// As with the built-in network, a variant that it has not learnt is judged by the heuristic.
    fn node_with(line: &[Position], network: Arc<Network>) -> SearchNode {
        let position: &Position = game::current(line);
        SearchNode::with_network(
            position,
            node::is_learnt(position.variant()).then_some(network),
        )
    }
}

struct NetworkTraining {
    model: Model,
    self_play: SelfPlay,
    /// `None` while the model knows nothing.
    network: Option<Arc<Network>>,
    /// The size of each search in this round.
    nodes: u64,
    /// The share of the games that came before this round.
    done: f32,
}

impl NetworkTraining {
    /// Whether the model plays well from the start.
    fn is_fine_tuning(&self) -> bool {
        self.self_play.rule != Rule::Freestyle
    }
}

impl Training for NetworkTraining {
    type Sample = Sample;

    const BATCH: usize = 256;

    /// Rounds and searches grow as play gets worth copying.
    fn start_round(&mut self, round: Round) -> u64 {
        let size: u64 = if self.is_fine_tuning() {
            MOST_NODES
        } else {
            200 + 50 * round.number
        };
        self.network =
            (self.is_fine_tuning() || round.number > 1).then(|| Arc::new(self.model.network()));
        (self.nodes, self.done) = (size.min(MOST_NODES), round.done);
        size.min(MOST_GAMES)
    }

    fn play_game(&mut self, rng: &mut Rng, _: &AtomicBool) -> Vec<Sample> {
        self.self_play.game(self.network.as_ref(), self.nodes, rng)
    }

    /// Early samples come from weak play, so a quarter as many are forgotten as are learnt.
    fn samples_kept(old: usize, fresh: usize, _: usize) -> usize {
        (old.saturating_sub(fresh / 4) + fresh).min(MOST_SAMPLES)
    }

    fn batches_after(fresh: usize) -> usize {
        fresh * SAMPLE_REUSE / Self::BATCH
    }

    /// The rate falls to nothing within each round, and starts lower from round to round. The errors are cross-entropies.
    fn fit<'a>(
        &mut self,
        fresh: impl Iterator<Item = &'a Sample>,
        batches: impl ExactSizeIterator<Item = Vec<&'a Sample>>,
    ) -> Errors {
        let errors: Errors = self.model.validate(fresh);
        let steps: f32 = batches.len() as f32;
        let rate: f32 = if self.is_fine_tuning() {
            FINE_TUNING_RATE
        } else {
            LEARNING_RATE
        };
        for (step, batch) in batches.enumerate() {
            self.model.train_batch(
                batch.into_iter(),
                rate * (1.0 - self.done) * (1.0 - step as f32 / steps),
            );
        }
        errors
    }

    fn weights_file(&self) -> Vec<u8> {
        self.model.network().write()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::learn::{Architecture, trainer};
    use crate::morpion::rules::position::Position;
    use crate::morpion::rules::variant::Variant;
    use crate::search::engine::{Engine, EngineConfig};
    use crate::search::limits::Limits;

    #[test]
    fn a_seed_gives_one_network_and_it_predicts_games_that_it_has_not_seen() {
        let learn = || {
            let (mut rng, stop) = (crate::random::seeded(1), AtomicBool::new(false));
            let engine = Engine::new(EngineConfig::fitting(Limits::nodes(1))).unwrap();
            let plan = Plan {
                architecture: Architecture::Tables,
                games: 20,
                depth: 1,
            };
            let start = Position::new(Variant::LARGE);
            let mut training = Position::training(&start, &plan, engine, &mut rng);
            let errors = [(); 2].map(|()| {
                trainer::train(&mut training, 20, &mut rng, &stop, &mut |_| {})
                    .errors
                    .policy
                    .unwrap()
            });
            assert!(errors[1] < 0.95 * errors[0], "{errors:?}");
            training.weights_file()
        };
        assert!(learn() == learn());
    }
}
