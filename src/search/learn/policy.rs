//! Learning which moves are worth searching.
//!
//! A move's *prior* is the sum of one weight for each of its cues, and its likelihood of being
//! the best grows as the exponential of that sum.

use std::ops::Range;

use super::Learnable;

/// What stands for a factor of `e` in a prior, as the engine counts.
const PRIOR_ONE: f32 = 1024.0;

const RATE: f32 = 0.15;

/// The weights of the cues, following Duchi, Hazan and Singer's AdaGrad: the rarer a cue, the
/// longer its steps.
pub(super) struct Policy {
    weights: Vec<f32>,
    gradients: Vec<f32>,
    squared_gradients: Vec<f32>,
    /// The cues of one position's moves, end to end.
    cues: Vec<usize>,
    choices: Vec<Choice>,
}

struct Choice {
    cues: Range<usize>,
    odds: f32,
    is_best: bool,
}

impl Policy {
    pub(super) fn new<G: Learnable>() -> Policy {
        Policy {
            weights: vec![0.0; G::CUES],
            gradients: vec![0.0; G::CUES],
            squared_gradients: vec![1.0; G::CUES],
            cues: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Makes `best` likelier, and the other moves of the position less so.
    pub(super) fn imitate<G: Learnable>(&mut self, position: &G, best: G::Move) {
        self.cues.clear();
        self.choices.clear();
        position.cues(|mv, cues| {
            let prior: f32 = cues.iter().map(|&cue| self.weights[cue]).sum();
            self.choices.push(Choice {
                cues: self.cues.len()..self.cues.len() + cues.len(),
                odds: prior.clamp(-40.0, 40.0).exp(),
                is_best: mv == best,
            });
            self.cues.extend_from_slice(cues);
        });
        let total: f32 = self.choices.iter().map(|choice| choice.odds).sum();
        // Moves share many cues, so their gradients must be summed before any step.
        for choice in &self.choices {
            for &cue in &self.cues[choice.cues.clone()] {
                self.gradients[cue] += choice.odds / total - f32::from(choice.is_best);
            }
        }
        for &cue in &self.cues {
            let gradient: f32 = std::mem::take(&mut self.gradients[cue]);
            self.squared_gradients[cue] += gradient * gradient;
            self.weights[cue] -= RATE * gradient / self.squared_gradients[cue].sqrt();
        }
    }

    /// What it knows, rounded for play.
    pub(super) fn priors(&self) -> Vec<i16> {
        let rounded = self
            .weights
            .iter()
            .map(|weight| (weight * PRIOR_ONE).round() as i16);
        rounded.collect()
    }
}
