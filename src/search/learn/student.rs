//! What a model in training is, and the simplest of them: pattern tables.

use super::backprop::NetworkStudent;
use super::weights::{Evaluation, Model, TABLE_ONE, Weights};
use super::{Learnable, chance_of};
use crate::chance::Chance;

/// A position, and what it is worth to the side to move: a chance of winning, or an amount.
#[derive(Clone)]
pub(crate) struct Lesson<G> {
    pub(crate) position: G,
    pub(crate) target: f32,
}

impl<G: Learnable> Lesson<G> {
    /// How far an output overshoots, which is also the slope of the loss.
    #[inline(always)]
    pub(super) fn error(&self, output: f32) -> f32 {
        match G::PREDICTS_WINNER {
            true => chance_of(output) - self.target,
            false => output - self.target,
        }
    }
}

impl Model {
    /// A student that knows nothing yet.
    pub(crate) fn student<G: Learnable>(self, chance: &mut Chance) -> Box<dyn Student<G>> {
        match self {
            Model::Network(width) => Box::new(NetworkStudent::new::<G>(width, chance)),
            Model::Tables => Box::new(TableStudent {
                entries: vec![0.0; G::PATTERNS],
            }),
        }
    }
}

/// A model in training.
pub(crate) trait Student<G> {
    /// Learns from a few hundred lessons, at a `pace` that falls from 1 to 0 as training goes on.
    /// Gives the sum of its squared errors.
    fn study(&mut self, batch: &[Lesson<G>], pace: f32) -> f32;

    /// What it knows, rounded for play.
    fn weights(&self) -> Weights;
}

struct TableStudent {
    entries: Vec<f32>,
}

impl<G: Learnable> Student<G> for TableStudent {
    fn study(&mut self, batch: &[Lesson<G>], pace: f32) -> f32 {
        const RATE: f32 = 2.0;
        let mut patterns: Vec<usize> = Vec::new();
        let mut loss: f32 = 0.0;
        for lesson in batch {
            patterns.clear();
            lesson.position.patterns(|pattern| patterns.push(pattern));
            let sum: f32 = patterns.iter().map(|&pattern| self.entries[pattern]).sum();
            let error: f32 = lesson.error(sum);
            let step: f32 = RATE * pace * error / patterns.len() as f32;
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
