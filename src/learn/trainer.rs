//! Rounds of self-play, each followed by study of the latest games.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;

use super::Learnable;
use super::model::{Model, Sample};
use super::policy::Policy;
use super::self_play::SelfPlay;
use super::weights::{Architecture, Weights};
use crate::random::{self, Rng};
use crate::search::engine::Engine;
use crate::search::limits::Limits;

/// The games played between two updates of the player's weights.
const GAMES_A_ROUND: u64 = 200;

/// The share of the games searched to one ply only: a beginner learns as much from cheap games.
const WARM_UP: f32 = 0.15;

/// The samples of one step of learning.
const BATCH: usize = 512;

/// How many times a sample is trained on, on average.
const SAMPLE_REUSE: usize = 8;

/// The most samples that are remembered. Fewer are at first, when old games soon go stale.
const MEMORY: usize = 3_000_000;

/// What to learn, and for how long. The same plan always gives the same weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) architecture: Architecture,
    pub(crate) games: u64,
    /// The depth of each move's search, in plies, once the warm-up is over.
    pub(crate) depth: u32,
    pub(crate) seed: u64,
}

/// How far training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) games: u64,
    pub(crate) positions: usize,
    /// The root mean square of the errors on the chance of winning, over the last round.
    pub(crate) error: f32,
}

/// Learns to evaluate the game that begins at `start`, knowing nothing but its rules.
///
/// `report` hears of each round, and `stop` ends the training early.
pub(crate) fn train<G: Learnable>(
    start: &G,
    plan: &Plan,
    mut engine: Engine,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Progress),
) -> Weights {
    let mut rng: Rng = random::seeded(plan.seed);
    let mut model: Box<dyn Model<G>> = plan.architecture.model(&mut rng);
    let mut policy: Policy = Policy::new::<G>();
    let mut memory: VecDeque<Sample<G>> = VecDeque::new();
    let mut progress: Progress = Progress::default();

    while progress.games < plan.games && !stop.load(Ordering::Relaxed) {
        let done: f32 = progress.games as f32 / plan.games as f32;
        let games: u64 = GAMES_A_ROUND.min(plan.games - progress.games);
        // The table holds the scores of the previous weights.
        engine.forget();
        let mut self_play: SelfPlay = SelfPlay {
            engine: &mut engine,
            weights: &Arc::new(Weights {
                priors: policy.priors(),
                ..model.weights()
            }),
            policy: &mut policy,
            limits: Limits::depth(if done < WARM_UP { 1 } else { plan.depth }),
            stop,
        };
        let remembered: usize = memory.len();
        for _ in 0..games {
            memory.extend(self_play.play(start, &mut rng));
        }
        let fresh: usize = memory.len() - remembered;
        progress.games += games;
        progress.positions += fresh;
        let kept: usize = (progress.positions / 3).max(fresh).min(MEMORY);
        memory.drain(..memory.len().saturating_sub(kept));

        let batches: usize = (fresh * SAMPLE_REUSE).div_ceil(BATCH);
        let loss: f32 = (0..batches)
            .map(|_| model.train_batch(&draw_batch(&memory, &mut rng), 1.0 - done))
            .sum();
        progress.error = (loss / (batches.max(1) * BATCH) as f32).sqrt();
        report(progress);
    }
    Weights {
        priors: policy.priors(),
        ..model.weights()
    }
}

fn draw_batch<G: Learnable>(memory: &VecDeque<Sample<G>>, rng: &mut Rng) -> Vec<Sample<G>> {
    let draw = |_| memory[rng.random_range(0..memory.len())].clone();
    let mut batch: Vec<Sample<G>> = (0..BATCH).map(draw).collect();
    for sample in &mut batch[..BATCH / 2] {
        sample.position = sample.position.reflection();
    }
    batch
}
