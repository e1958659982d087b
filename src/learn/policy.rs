//! Learning which moves are worth searching.
//!
//! A move's *prior* is the sum of one weight for each of its move features, and its likelihood of being
//! the best grows as the exponential of that sum.

use std::ops::Range;

use super::Features;

/// What stands for a factor of `e` in a prior, as the engine counts.
const PRIOR_ONE: f32 = 1024.0;

const RATE: f32 = 0.15;

/// The weights of the move features, following Duchi, Hazan and Singer's AdaGrad: the rarer a feature, the
/// longer its steps.
pub(super) struct Policy {
    weights: Vec<f32>,
    gradients: Vec<f32>,
    squared_gradients: Vec<f32>,
    /// The move features of one position's moves, end to end.
    move_features: Vec<usize>,
    choices: Vec<Choice>,
}

struct Choice {
    move_features: Range<usize>,
    odds: f32,
    is_best: bool,
}

impl Policy {
    pub(super) fn new<G: Features>() -> Policy {
        Policy {
            weights: vec![0.0; G::MOVE_FEATURES],
            gradients: vec![0.0; G::MOVE_FEATURES],
            squared_gradients: vec![1.0; G::MOVE_FEATURES],
            move_features: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Makes `best` likelier, and the other moves of the position less so.
    pub(super) fn imitate<G: Features>(&mut self, position: &G, best: G::Move) {
        self.move_features.clear();
        self.choices.clear();
        position.move_features(|mv, move_features| {
            let prior: f32 = move_features
                .iter()
                .map(|&feature| self.weights[feature])
                .sum();
            self.choices.push(Choice {
                move_features: self.move_features.len()
                    ..self.move_features.len() + move_features.len(),
                odds: prior.clamp(-40.0, 40.0).exp(),
                is_best: mv == best,
            });
            self.move_features.extend_from_slice(move_features);
        });
        let total: f32 = self.choices.iter().map(|choice| choice.odds).sum();
        // Moves share many move features, so their gradients must be summed before any step.
        for choice in &self.choices {
            for &feature in &self.move_features[choice.move_features.clone()] {
                self.gradients[feature] += choice.odds / total - f32::from(choice.is_best);
            }
        }
        for &feature in &self.move_features {
            let gradient: f32 = std::mem::take(&mut self.gradients[feature]);
            self.squared_gradients[feature] += gradient * gradient;
            self.weights[feature] -= RATE * gradient / self.squared_gradients[feature].sqrt();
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
