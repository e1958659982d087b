//! Learning the network from nothing, by self-play.
//!
//! Each generation plays games with the latest network, then teaches it what its own search
//! found: how the games went, and which moves were best. The first one judges by the heuristic.

mod adam;
pub(super) mod command;
mod model;
pub(crate) mod self_play;

use std::collections::VecDeque;
use std::sync::Arc;

use rand::RngExt;

use self::model::{Errors, Model};
use self::self_play::{Sample, SelfPlay};
use super::engine::network::Network;
use crate::random::{self, Rng};

/// Samples in one step of the weights.
const BATCH: usize = 256;

/// How many samples are trained on for each new one.
const SAMPLE_REUSE: usize = 8;

const LEARNING_RATE: f32 = 0.004;

/// The oldest samples are forgotten past this many, which take about 1.5 GB.
const MOST_SAMPLES: usize = 800_000;

/// A training under way. The same seed and calls give the same weights.
struct Trainer {
    rng: Rng,
    model: Model,
    selfplay: SelfPlay,
    /// `None` during the first generation.
    network: Option<Arc<Network>>,
    samples: VecDeque<Sample>,
    /// The samples of this generation, not yet trained on, and the games that gave them.
    fresh: Vec<Sample>,
    fresh_games: usize,
    generation: usize,
    games: usize,
    positions: usize,
}

impl Trainer {
    fn new(seed: u64) -> Trainer {
        let mut rng: Rng = random::seeded(seed);
        Trainer {
            model: Model::new(&mut rng),
            rng,
            selfplay: SelfPlay::new(),
            network: None,
            samples: VecDeque::new(),
            fresh: Vec::new(),
            fresh_games: 0,
            generation: 1,
            games: 0,
            positions: 0,
        }
    }

    /// Searches grow, like generations, as play gets worth copying.
    fn play_game(&mut self) {
        let nodes: u64 = (200 + 50 * self.generation as u64).min(900);
        let samples: Vec<Sample> = self
            .selfplay
            .game(self.network.as_ref(), nodes, &mut self.rng);
        self.positions += samples.len();
        self.games += 1;
        self.fresh_games += 1;
        self.fresh.extend(samples);
    }

    fn is_generation_over(&self) -> bool {
        self.fresh_games >= (200 + 50 * self.generation).min(800)
    }

    /// Ends a generation, and gives the errors made on its samples before they were trained on.
    fn train_batch(&mut self) -> Errors {
        let errors: Errors = self.model.validate(&self.fresh);
        let (old, new): (usize, usize) = (self.samples.len(), self.fresh.len());
        // Early samples come from weak play, so a quarter as many are forgotten as are learnt.
        let forgotten: usize = (new / 4).max((old + new).saturating_sub(MOST_SAMPLES));
        self.samples.drain(..forgotten.min(old));
        self.samples.extend(self.fresh.drain(..));

        let steps: usize = new * SAMPLE_REUSE / BATCH;
        take_steps(&mut self.model, &self.samples, steps, &mut self.rng);
        self.network = Some(Arc::new(self.network()));
        (self.generation, self.fresh_games) = (self.generation + 1, 0);
        errors
    }

    fn network(&self) -> Network {
        self.model.network()
    }
}

/// Takes so many steps, at a rate that falls to nothing.
fn take_steps(model: &mut Model, samples: &VecDeque<Sample>, steps: usize, rng: &mut Rng) {
    for step in 0..steps {
        let batch = (0..BATCH).map(|_| &samples[rng.random_range(0..samples.len())]);
        model.train_batch(batch, LEARNING_RATE * (1.0 - step as f32 / steps as f32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_one_network_and_it_predicts_games_that_it_has_not_seen() {
        let learn = || {
            let mut trainer = Trainer::new(1);
            let errors = [(); 2].map(|()| {
                (0..20).for_each(|_| trainer.play_game());
                trainer.train_batch().choice()
            });
            assert!(errors[1] < 0.95 * errors[0], "{errors:?}");
            trainer.network()
        };
        assert!(learn() == learn());
    }
}
