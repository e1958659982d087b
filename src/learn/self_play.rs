//! One game of the engine against itself, turned into samples.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::model::Sample;
use super::policy::Policy;
use super::weights::Weights;
use super::{Learnable, chance_of, points_per_log_odds};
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

/// The λ of temporal-difference learning: how much a position is judged by what followed it,
/// rather than by its own search.
const TD_LAMBDA: f32 = 0.7;

/// What is kept of one search.
struct SearchResult {
    ply: usize,
    chance: f32,
    calm: bool,
    /// Whether the game went on with the move found, so that the sequel tells of this position.
    followed: bool,
}

/// A player of both sides.
pub(super) struct SelfPlay<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) weights: &'a Arc<Weights>,
    pub(super) limits: Limits,
    /// Is shown the move of every search.
    pub(super) policy: &'a mut Policy,
    /// Hurries the games that are left of a round.
    pub(super) stop: &'a AtomicBool,
}

impl SelfPlay<'_> {
    /// Plays a game from `start`, and gives its calm positions.
    pub(super) fn play<G: Learnable>(&mut self, start: &G, rng: &mut Rng) -> Vec<Sample<G>> {
        let opening: usize = rng.random_range(1..=LONGEST_OPENING);
        let mut line: Vec<G> = vec![start.clone()];
        let mut results: Vec<SearchResult> = Vec::new();
        while !is_over(&line) {
            let position: &G = game::current(&line);
            let mut mv: Option<G::Move> = None;
            if line.len() > opening {
                let analysis: Analysis<G::Move> = self.search(&line);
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
            let Some(mv) = mv.or_else(|| position.opening_moves().choose(rng).copied()) else {
                break;
            };
            line.push(game::successor(&line, mv));
        }
        samples(&line, &results)
    }

    fn search<G: Learnable>(&mut self, line: &[G]) -> Analysis<G::Move> {
        let node: G::Node = G::node_with(line, Arc::clone(self.weights));

        self.engine.search_node(
            game::current(line),
            node,
            self.limits.into(),
            self.stop,
            &mut |_| {},
        )
    }
}

fn is_over<G: Learnable>(line: &[G]) -> bool {
    let (last, earlier): (&G, &[G]) = (game::current(line), &line[..line.len() - 1]);
    last.outcome().is_some() || line.len() > LONGEST_GAME || game::occurrences(earlier, last) > 1
}

/// Walks the game backward, blending each search with the verdict on the next position.
fn samples<G: Learnable>(line: &[G], results: &[SearchResult]) -> Vec<Sample<G>> {
    let last: &G = game::current(line);
    let mut sequel: Option<f32> = last.outcome().map(|outcome| match outcome {
        Outcome::Win(side) => f32::from(side == last.turn()),
        Outcome::Draw => 0.5,
    });
    let mut samples: Vec<Sample<G>> = Vec::new();
    for result in results.iter().rev() {
        let chance: f32 = match sequel.filter(|_| result.followed) {
            Some(theirs) => result.chance + TD_LAMBDA * (1.0 - theirs - result.chance),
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
