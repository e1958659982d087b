//! What a model in training is, and the simplest of them: pattern tables.

use super::weights::{Evaluation, TABLE_ONE, Weights};
use super::{Features, chance_of};

/// A position, and what it is worth to the side to move: a chance of winning, or an amount.
#[derive(Clone)]
pub(crate) struct Sample<G> {
    pub(crate) position: G,
    pub(crate) target: f32,
}

impl<G: Features> Sample<G> {
    /// How far an output overshoots, which is also the slope of the loss.
    #[inline(always)]
    pub(super) fn error(&self, output: f32) -> f32 {
        match G::PREDICTS_WINNER {
            true => chance_of(output) - self.target,
            false => output - self.target,
        }
    }
}

/// A model in training.
pub(crate) trait Model<G> {
    /// Learns from a few hundred samples, at a `rate_factor` that falls from 1 to 0 as training goes on.
    /// Gives the sum of its squared errors.
    fn train_batch(&mut self, batch: &[Sample<G>], rate_factor: f32) -> f32;

    /// What it knows, rounded for play.
    fn weights(&self) -> Weights;
}

pub(super) struct TableModel {
    entries: Vec<f32>,
}

impl TableModel {
    pub(super) fn new<G: Features>() -> TableModel {
        TableModel {
            entries: vec![0.0; G::PATTERNS],
        }
    }
}

impl<G: Features> Model<G> for TableModel {
    fn train_batch(&mut self, batch: &[Sample<G>], rate_factor: f32) -> f32 {
        const RATE: f32 = 2.0;
        let mut patterns: Vec<usize> = Vec::new();
        let mut loss: f32 = 0.0;
        for sample in batch {
            patterns.clear();
            sample.position.patterns(|pattern| patterns.push(pattern));
            let sum: f32 = patterns.iter().map(|&pattern| self.entries[pattern]).sum();
            let error: f32 = sample.error(sum);
            let step: f32 = RATE * rate_factor * error / patterns.len() as f32;
            for &pattern in &patterns {
                self.entries[pattern] -= step;
            }
            loss += error * error;
        }
        loss
    }

    fn weights(&self) -> Weights {
        let rounded = self
            .entries
            .iter()
            .map(|entry| (entry * TABLE_ONE).round() as i16);
        Weights::of::<G>(Evaluation::Tables(rounded.collect()))
    }
}

/// Trains on each batch in turn, and gives the root mean square of the errors.
pub(crate) fn fit<G>(
    model: &mut dyn Model<G>,
    batches: impl Iterator<Item = Vec<Sample<G>>>,
    rate_factor: f32,
) -> f32 {
    let (mut loss, mut samples): (f32, usize) = (0.0, 0);
    for batch in batches {
        loss += model.train_batch(&batch, rate_factor);
        samples += batch.len();
    }
    (loss / samples.max(1) as f32).sqrt()
}
