//! Teaches the network by self-play.
//!
//! The shared trainer teaches who wins. Awalé has a finer measure, the seeds that each side goes
//! on to gain, and it does not depend on the stores. So games are played out to the last seed.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;

use crate::awale::engine::network::{SEEDS_PER_OUTPUT, expected_gain};
use crate::awale::rules;
use crate::awale::rules::board::{House, Places};
use crate::awale::rules::position::Position;
use crate::game::{self, Game};
use crate::learn::{Model, Plan, Progress, Sample, Weights};
use crate::random::{self, Rng};

/// The games played between two updates of the player's weights.
const GAMES_A_ROUND: u64 = 100;

/// The samples of one step of learning.
const BATCH: usize = 1024;

/// How many times a sample is trained on, on average.
const SAMPLE_REUSE: usize = 2;

/// The most samples that are remembered.
const MEMORY: usize = 500_000;

/// A game opens with so many random moves, so that no two are alike.
const OPENING: usize = 4;

/// Later, one move in so many is random, so that blunders and their punishment are seen too.
const EXPLORATION_ODDS: u32 = 16;

/// How much a position is judged by what followed it, rather than by its own search.
const TD_LAMBDA: f32 = 0.7;

/// What a seed is worth when it comes one ply later. Below 1, so that waiting is never a plan.
const DISCOUNT: f32 = 0.998;

/// Learns from nothing but the rules. The search deepens evenly, from one ply to the plan's depth.
pub(crate) fn teach(
    start: &Position,
    plan: &Plan,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Progress),
) -> Weights {
    let mut rng: Rng = random::seeded(plan.seed);
    let mut model: Box<dyn Model<Position>> = plan.architecture.model(&mut rng);
    let mut memory: VecDeque<Sample<Position>> = VecDeque::new();
    let mut progress: Progress = Progress::default();
    while progress.games < plan.games && !stop.load(Ordering::Relaxed) {
        let done: f32 = progress.games as f32 / plan.games as f32;
        let games: u64 = GAMES_A_ROUND.min(plan.games - progress.games);
        let (weights, remembered): (Weights, usize) = (model.weights(), memory.len());
        for _ in 0..games {
            memory.extend(play(
                start,
                &weights,
                1 + (done * plan.depth as f32) as u32,
                &mut rng,
            ));
        }
        let fresh: usize = memory.len() - remembered;
        progress.games += games;
        progress.positions += fresh;
        memory.drain(
            ..memory
                .len()
                .saturating_sub(MEMORY.min(fresh.max(progress.positions / 4))),
        );

        let batches: usize = (fresh * SAMPLE_REUSE).div_ceil(BATCH);
        let mut loss: f32 = 0.0;
        for _ in 0..batches {
            let draw = |_| memory[rng.random_range(0..memory.len())].clone();
            loss += model.train_batch(&(0..BATCH).map(draw).collect::<Vec<_>>(), 1.0 - done);
        }
        progress.error = (loss / (batches.max(1) * BATCH) as f32).sqrt() * SEEDS_PER_OUTPUT;
        report(progress);
    }
    model.weights()
}

/// What is kept of one turn.
struct Turn {
    /// The gain that the search expected.
    expected: f32,
    /// What the move captured, unless it strayed: then the sequel tells nothing of this turn.
    captured: Option<u8>,
}

/// Plays one game, and judges each of its positions.
fn play(start: &Position, weights: &Weights, depth: u32, rng: &mut Rng) -> Vec<Sample<Position>> {
    let mut line: Vec<Position> = vec![*start];
    let mut turns: Vec<Turn> = Vec::new();
    loop {
        let position: Position = *game::current(&line);
        let mut playable: Places = rules::playable(position.board());
        if playable.is_empty() || game::occurrences(&line[..line.len() - 1], &position) > 0 {
            break;
        }
        let (best, expected): (usize, f32) = search(weights, &position, depth, f32::MIN, f32::MAX);
        let place: usize = if line.len() <= OPENING || rng.random_ratio(1, EXPLORATION_ODDS) {
            playable
                .nth(rng.random_range(0..playable.size()))
                .unwrap_or(best)
        } else {
            best
        };
        let house: House = House::at(position.turn(), place);
        let captured: Option<u8> = (place == best).then(|| position.captures(house));
        turns.push(Turn { expected, captured });
        line.push(position.after(house));
    }
    samples(&line, &turns)
}

/// Walks the game backward, blending each search with the verdict on the next position.
fn samples(line: &[Position], turns: &[Turn]) -> Vec<Sample<Position>> {
    let mut gain: f32 = game::current(line).board().row_lead() as f32;
    let sample = |(&position, turn): (&Position, &Turn)| {
        let followed: Option<f32> = turn
            .captured
            .map(|seeds| f32::from(seeds) - DISCOUNT * gain);
        gain = turn.expected + TD_LAMBDA * (followed.unwrap_or(turn.expected) - turn.expected);
        Sample {
            position,
            target: gain / SEEDS_PER_OUTPUT,
        }
    };
    line.iter().zip(turns).rev().map(sample).collect()
}

/// The best place to sow from and its gain, by alpha-beta. The shared searches would stop at 25.
fn search(
    weights: &Weights,
    position: &Position,
    depth: u32,
    mut alpha: f32,
    beta: f32,
) -> (usize, f32) {
    let playable: Places = rules::playable(position.board());
    if playable.is_empty() {
        return (0, position.board().row_lead() as f32);
    }
    if depth == 0 {
        return (0, expected_gain(weights, position));
    }
    let mut best: usize = 0;
    for place in playable {
        let next: Position = position.after(House::at(position.turn(), place));
        let captured: f32 = (position.board().total() - next.board().total()).into();
        let gain: f32 =
            captured - search(weights, &next, depth - 1, captured - beta, captured - alpha).1;
        if gain > alpha {
            (best, alpha) = (place, gain);
        }
        if alpha >= beta {
            break;
        }
    }
    (best, alpha)
}
