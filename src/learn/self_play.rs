//! The training of a game that lists its features and learns who wins.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::model::{self, Model, Sample};
use super::policy::Policy;
use super::trainer::{Errors, Round, Training, td_target};
use super::weights::Weights;
use super::{Features, Learnable, Plan, chance_of, points_per_log_odds};
use crate::game::{self, Outcome};
use crate::random::Rng;
use crate::search::analysis::Analysis;
use crate::search::engine::Engine;
use crate::search::limits::Limits;

/// A game opens with up to so many random moves, so that no two are alike.
const LONGEST_OPENING: usize = 8;

/// Later, one move in so many is random, so that blunders and their punishment are seen too.
const EXPLORATION_ODDS: u32 = 25;

/// A game that lasts longer is cut short, and judged by its last search.
const LONGEST_GAME: usize = 300;

/// The games played between two updates of the player's weights.
const GAMES_A_ROUND: u64 = 200;

/// How many times a sample is trained on, on average.
const SAMPLE_REUSE: usize = 5;

/// The most samples that are remembered. Fewer are at first, when old games soon go stale.
const MOST_SAMPLES: usize = 6_000_000;

/// What is kept of one search.
struct SearchResult {
    ply: usize,
    chance: f32,
    calm: bool,
    /// Whether the game went on with the move found, so that the sequel tells of this position.
    followed: bool,
}

/// The engine as the player of both sides, and the model that learns from its games.
pub(crate) struct SelfPlay<G> {
    start: G,
    depth: u32,
    engine: Engine,
    model: Box<dyn Model<G>>,
    /// Is shown the move of every search.
    policy: Policy,
    round: Round,
    /// Those that the round is played with.
    weights: Arc<Weights>,
}

impl<G: Features + Learnable<Weights = Weights>> SelfPlay<G> {
    pub(crate) fn new(start: &G, plan: &Plan, engine: Engine, rng: &mut Rng) -> SelfPlay<G> {
        let model: Box<dyn Model<G>> = plan.architecture.model(rng);
        SelfPlay {
            start: start.clone(),
            depth: plan.depth,
            engine,
            policy: Policy::new::<G>(),
            round: Round::default(),
            weights: Arc::new(model.weights()),
            model,
        }
    }

    fn latest_weights(&self) -> Weights {
        Weights {
            priors: self.policy.priors(),
            ..self.model.weights()
        }
    }

    fn search(&mut self, line: &[G], stop: &AtomicBool) -> Analysis<G::Move> {
        self.engine.search_node(
            game::current(line),
            G::node_with(line, Arc::clone(&self.weights)),
            Limits::depth(self.round.depth(self.depth)).into(),
            stop,
            &mut |_| {},
        )
    }
}

impl<G: Features + Learnable<Weights = Weights>> Training for SelfPlay<G> {
    type Sample = Sample<G>;

    const BATCH: usize = 1024;

    fn start_round(&mut self, round: Round) -> u64 {
        // The table holds the scores of the previous weights.
        self.engine.forget();
        (self.round, self.weights) = (round, Arc::new(self.latest_weights()));
        GAMES_A_ROUND
    }

    /// Gives the game's calm positions.
    fn play_game(&mut self, rng: &mut Rng, stop: &AtomicBool) -> Vec<Sample<G>> {
        let opening: usize = rng.random_range(1..=LONGEST_OPENING);
        let mut line: Vec<G> = vec![self.start.clone()];
        let mut results: Vec<SearchResult> = Vec::new();
        while !is_over(&line) {
            let position: &G = game::current(&line);
            let mut mv: Option<G::Move> = None;
            if line.len() > opening {
                let analysis: Analysis<G::Move> = self.search(&line, stop);
                let followed: bool =
                    analysis.mate().is_none() && !rng.random_ratio(1, EXPLORATION_ODDS);
                results.push(SearchResult {
                    ply: line.len() - 1,
                    chance: chance_of(analysis.score() as f32 / points_per_log_odds::<G>()),
                    calm: position.is_calm(analysis.best_move()),
                    followed,
                });
                // Past a proved loss, nothing is left to learn.
                if analysis.mate().is_some_and(|plies| plies < 0) {
                    break;
                }
                self.policy.imitate(position, analysis.best_move());
                mv = (followed || analysis.mate().is_some()).then(|| analysis.best_move());
            }
            let Some(mv) = mv.or_else(|| position.candidates().choose(rng).copied()) else {
                break;
            };
            line.push(game::successor(&line, mv));
        }
        samples(&line, &results)
    }

    fn samples_kept(_: usize, fresh: usize, total: usize) -> usize {
        (total / 3).max(fresh).min(MOST_SAMPLES)
    }

    fn batches_after(fresh: usize) -> usize {
        (fresh * SAMPLE_REUSE).div_ceil(Self::BATCH)
    }

    fn fit<'a>(
        &mut self,
        _: impl Iterator<Item = &'a Sample<G>>,
        batches: impl ExactSizeIterator<Item = Vec<&'a Sample<G>>>,
    ) -> Errors {
        let value: f32 = model::fit(
            &mut *self.model,
            batches.map(half_reflected),
            1.0 - self.round.done,
        );
        Errors {
            value,
            policy: None,
        }
    }

    fn weights_file(&self) -> Vec<u8> {
        self.latest_weights().to_bytes::<G>()
    }
}

fn half_reflected<G: Features>(batch: Vec<&Sample<G>>) -> Vec<Sample<G>> {
    let half: usize = batch.len() / 2;
    let mut batch: Vec<Sample<G>> = batch.into_iter().cloned().collect();
    for sample in &mut batch[..half] {
        sample.position = sample.position.reflection();
    }
    batch
}

fn is_over<G: Features>(line: &[G]) -> bool {
    let (last, earlier): (&G, &[G]) = (game::current(line), &line[..line.len() - 1]);
    last.outcome().is_some() || line.len() > LONGEST_GAME || game::occurrences(earlier, last) > 1
}

/// Walks the game backward, blending each search with the verdict on the next position.
fn samples<G: Features>(line: &[G], results: &[SearchResult]) -> Vec<Sample<G>> {
    let last: &G = game::current(line);
    let mut sequel: Option<f32> = last.outcome().map(|outcome| match outcome {
        Outcome::Win(side) => f32::from(side == last.turn()),
        Outcome::Draw => 0.5,
    });
    let mut samples: Vec<Sample<G>> = Vec::new();
    for result in results.iter().rev() {
        let chance: f32 = match sequel.filter(|_| result.followed) {
            Some(theirs) => td_target(result.chance, 1.0 - theirs),
            None => result.chance,
        };
        sequel = Some(chance);
        if result.calm {
            let position: G = line[result.ply].clone();
            samples.push(Sample {
                position,
                target: chance,
            });
        }
    }
    samples
}
