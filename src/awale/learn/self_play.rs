//! Teaches the network by self-play.
//!
//! The shared self-play teaches who wins. Awalé has a finer measure, the seeds that each side goes
//! on to gain, and it does not depend on the stores. So games are played out to the last seed.

use std::sync::atomic::AtomicBool;

use rand::RngExt;

use crate::awale::engine::network::{SEEDS_PER_OUTPUT, expected_gain};
use crate::awale::rules;
use crate::awale::rules::board::{House, Places};
use crate::awale::rules::position::Position;
use crate::game::{self, Game};
use crate::learn::trainer::{Errors, Round, Training, td_target};
use crate::learn::{Model, Plan, Sample, Weights};
use crate::random::Rng;

/// The games played between two updates of the player's weights.
const GAMES_A_ROUND: u64 = 200;

/// How many times a sample is trained on, on average.
const SAMPLE_REUSE: usize = 2;

/// The most samples that are remembered.
const MOST_SAMPLES: usize = 4_000_000;

/// A game opens with so many random moves, so that no two are alike.
const OPENING: usize = 4;

/// Later, one move in so many is random, so that blunders and their punishment are seen too.
const EXPLORATION_ODDS: u32 = 16;

/// What a seed is worth when it comes one ply later. Below 1, so that waiting is never a plan.
const DISCOUNT: f32 = 0.998;

/// A plain search as the player of both sides, and the model that learns from its games.
pub(super) struct SelfPlay {
    start: Position,
    depth: u32,
    model: Box<dyn Model<Position>>,
    round: Round,
    /// Those that the round is played with.
    weights: Weights,
}

impl SelfPlay {
    pub(super) fn new(start: &Position, plan: &Plan, rng: &mut Rng) -> SelfPlay {
        let model: Box<dyn Model<Position>> = plan.architecture.model(rng);
        SelfPlay {
            start: *start,
            depth: plan.depth,
            round: Round::default(),
            weights: model.weights(),
            model,
        }
    }
}

impl Training for SelfPlay {
    type Sample = Sample<Position>;

    const BATCH: usize = 4096;

    fn start_round(&mut self, round: Round) -> u64 {
        (self.round, self.weights) = (round, self.model.weights());
        GAMES_A_ROUND
    }

    fn play_game(&mut self, rng: &mut Rng, _: &AtomicBool) -> Vec<Sample<Position>> {
        play(
            &self.start,
            &self.weights,
            self.round.depth(self.depth),
            rng,
        )
    }

    fn samples_kept(_: usize, fresh: usize, total: usize) -> usize {
        (total / 4).max(fresh).min(MOST_SAMPLES)
    }

    fn batches_after(fresh: usize) -> usize {
        (fresh * SAMPLE_REUSE).div_ceil(Self::BATCH)
    }

    /// The error is in seeds.
    fn fit<'a>(
        &mut self,
        _: impl Iterator<Item = &'a Sample<Position>>,
        batches: impl ExactSizeIterator<Item = Vec<&'a Sample<Position>>>,
    ) -> Errors {
        let batches = batches.map(|batch| batch.into_iter().cloned().collect());
        let error: f32 = crate::learn::model::fit(&mut *self.model, batches, 1.0 - self.round.done);
        Errors {
            value: error * SEEDS_PER_OUTPUT,
            policy: None,
        }
    }

    fn weights_file(&self) -> Vec<u8> {
        self.model.weights().to_bytes::<Position>()
    }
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
        let mut playable: Places = rules::variant::playable(position.board());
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
        gain = td_target(turn.expected, followed.unwrap_or(turn.expected));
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
    let playable: Places = rules::variant::playable(position.board());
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
