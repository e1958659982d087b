//! The training loop: rounds of self-play, each followed by gradient steps on the latest games.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;

use crate::random::Rng;

/// The λ of temporal-difference learning: how much a position is judged by what followed it,
/// rather than by its own search.
const TD_LAMBDA: f32 = 0.7;

/// What a position is taught to be worth, given its own search and the verdict on its sequel.
pub(crate) fn td_target(searched: f32, sequel: f32) -> f32 {
    searched + TD_LAMBDA * (sequel - searched)
}

/// Where a round stands in the training.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    /// From 1.
    pub(crate) number: u64,
    /// The share of the games that came before it.
    pub(crate) done: f32,
}

impl Round {
    /// The search deepens evenly over the training, from one ply to `deepest`: a beginner learns as
    /// much from cheap games.
    pub(crate) fn depth(self, deepest: u32) -> u32 {
        1 + (self.done * deepest as f32) as u32
    }
}

/// How wrong a model was in a round, each in the measure of its own training.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Errors {
    /// On the worth of a position.
    pub(crate) value: f32,
    /// On the choice of a move, where that is measured.
    pub(crate) policy: Option<f32>,
}

/// How far training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) games: u64,
    pub(crate) positions: usize,
    /// Those of the last whole round.
    pub(crate) errors: Errors,
}

/// A model in training, and how it plays against itself: what [`train`] asks of a game.
pub(crate) trait Training {
    /// A position, with what is to be learnt of it.
    type Sample;

    /// The samples of one step of learning.
    const BATCH: usize;

    /// Takes up the latest weights for a round of self-play, and says how many games it has.
    fn start_round(&mut self, round: Round) -> u64;

    /// `stop` may hurry it.
    fn play_game(&mut self, rng: &mut Rng, stop: &AtomicBool) -> Vec<Self::Sample>;

    /// How many samples the replay buffer keeps, of the `old` ones and the round's `fresh` ones.
    /// `total` have been seen so far.
    fn samples_kept(old: usize, fresh: usize, total: usize) -> usize;

    /// How many batches follow a round that gave so many samples.
    fn batches_after(fresh: usize) -> usize;

    /// Learns from the batches. `fresh` are the round's own samples, which it has not met yet.
    fn fit<'a>(
        &mut self,
        fresh: impl Iterator<Item = &'a Self::Sample>,
        batches: impl ExactSizeIterator<Item = Vec<&'a Self::Sample>>,
    ) -> Errors
    where
        Self::Sample: 'a;

    /// The file of what it has learnt.
    fn weights_file(&self) -> Vec<u8>;
}

/// Trains on so many `games`, or fewer if `stop` is raised. `report` hears of each game.
pub(crate) fn train<T: Training>(
    training: &mut T,
    games: u64,
    rng: &mut Rng,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Progress),
) -> Progress {
    let mut buffer: VecDeque<T::Sample> = VecDeque::new();
    let (mut round, mut progress): (Round, Progress) = Default::default();
    let goes_on =
        |progress: &Progress, last: u64| progress.games < last && !stop.load(Ordering::Relaxed);
    while goes_on(&progress, games) {
        round = Round {
            number: round.number + 1,
            done: progress.games as f32 / games as f32,
        };
        let last: u64 = games.min(progress.games + training.start_round(round));
        let old: usize = buffer.len();
        while goes_on(&progress, last) {
            let samples: Vec<T::Sample> = training.play_game(rng, stop);
            progress.games += 1;
            progress.positions += samples.len();
            buffer.extend(samples);
            report(progress);
        }
        let fresh: usize = buffer.len() - old;
        let kept: usize = T::samples_kept(old, fresh, progress.positions);
        buffer.drain(..buffer.len().saturating_sub(kept));

        let draw = |_| {
            (0..T::BATCH)
                .map(|_| &buffer[rng.random_range(0..buffer.len())])
                .collect()
        };
        progress.errors = training.fit(
            buffer.range(buffer.len().saturating_sub(fresh)..),
            (0..T::batches_after(fresh)).map(draw),
        );
    }
    progress
}
