//! The network in floating point, and the steps that lessen its errors.

use rand::RngExt;

use super::gradient::{CrossEntropy, Weights, gradient};
use super::self_play::Sample;
use crate::game::Side;
use crate::learn::adam::{Adam, WarmUp};
use crate::learn::trainer::Errors;
use crate::morpion::engine::kernels::{CHANNELS, Kernels, Row};
use crate::morpion::engine::network::{Head, Network, PATTERNS, SideWeights};
use crate::morpion::engine::shape::{Arm, Shape};
use crate::morpion::rules::variant::{Rule, Variant};
use crate::random::Rng;

/// See [`Adam`].
const DECAY: f32 = 0.02;

/// A pattern's vector is the sum of two learnt parts: its own, which it shares with its mirror
/// image, and that of its shape, from which a rare pattern learns.
const PARTS: usize = PATTERNS + Shape::Five as usize + 1;

fn parts_of(pattern: usize) -> [usize; 2] {
    let (back, forth): (usize, usize) = ((pattern % 32).max(1), (pattern / 32).max(1));
    let shape: Shape = Shape::between(back as Arm, forth as Arm, Variant::LARGE.goal(Side::First));
    [
        back.min(forth) * 32 + back.max(forth),
        PATTERNS + shape as usize,
    ]
}

pub(super) struct Model {
    /// Those that both sides share; then, if the sides differ, those that each one adds.
    parts: Vec<Row>,
    /// For each of `weights`, the parts of each pattern.
    parts_of: Vec<Vec<Vec<usize>>>,
    /// One for both sides, or one for each.
    weights: Vec<Weights>,
    parts_optimiser: Adam,
    head_optimisers: Vec<Adam>,
    kernels: Kernels,
}

impl Model {
    /// A model that knows nothing, and treats the sides alike.
    pub(super) fn new(rng: &mut Rng) -> Model {
        let mut model: Model = Model::zero(Rule::Freestyle);
        let (own, shared): (&mut [Row], &mut [Row]) = model.parts.split_at_mut(PATTERNS);
        let head: &mut [f32] = model.weights[0].head.0.as_flattened_mut();
        for (weights, spread) in [
            (own.as_flattened_mut(), 0.02),
            (shared.as_flattened_mut(), 0.15),
            (head, 0.15),
        ] {
            weights.fill_with(|| rng.random_range(-spread..spread));
        }
        model.add_up_parts();
        model
    }

    /// A model that plays as `start` does. For renju, it can learn how the sides differ.
    pub(super) fn starting_from(start: &SideWeights, rule: Rule) -> Model {
        let mut model: Model = Model::zero(rule);
        for (part, vector) in model.parts.iter_mut().zip(start.vectors()) {
            *part = vector;
        }
        for weights in &mut model.weights {
            weights.head = start.head.clone();
        }
        model.add_up_parts();
        model
    }

    fn zero(rule: Rule) -> Model {
        // `sides` tells, for each set of weights, where the sets of parts that it adds up begin.
        let (parts, sides): (usize, &[&[usize]]) = match rule {
            Rule::Freestyle | Rule::Exact => (PARTS, &[&[0]]),
            Rule::Renju => (3 * PARTS, &[&[0, PARTS], &[0, 2 * PARTS]]),
        };
        let optimiser = |rows: usize| Adam::new(rows * CHANNELS, WarmUp::BiasCorrection, DECAY);
        let parts_among = |starts: &[usize], pattern: usize| -> Vec<usize> {
            let from = |&start: &usize| parts_of(pattern).map(|part| start + part);
            starts.iter().flat_map(from).collect()
        };
        let parts_of_side = |starts: &&[usize]| {
            (0..PATTERNS)
                .map(|pattern| parts_among(starts, pattern))
                .collect()
        };
        Model {
            parts: vec![[0.0; CHANNELS]; parts],
            parts_of: sides.iter().map(parts_of_side).collect(),
            weights: Weights::zeros(sides.len()),
            parts_optimiser: optimiser(parts),
            head_optimisers: sides.iter().map(|_| optimiser(Head::ROWS)).collect(),
            kernels: Kernels::detect(),
        }
    }

    pub(super) fn network(&self) -> Network {
        let fixed = |weights: &Weights| SideWeights::new(&weights.patterns, weights.head.clone());
        Network::new(fixed(&self.weights[0]), self.weights.get(1).map(fixed))
    }

    /// The errors on some samples, from which nothing is learnt.
    pub(super) fn validate<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> Errors {
        let sums: CrossEntropy = gradient(&self.weights, samples, self.kernels).1;
        Errors {
            value: sums.value / sums.values.max(1) as f32,
            policy: Some(sums.policy / sums.policies.max(1) as f32),
        }
    }

    /// One step towards the answers of a batch.
    pub(super) fn train_batch<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (gradients, _): (Vec<Weights>, CrossEntropy) =
            gradient(&self.weights, batch, self.kernels);
        let mut of_parts: Vec<Row> = vec![[0.0; CHANNELS]; self.parts.len()];
        for (side, gradient) in gradients.iter().enumerate() {
            for (of_pattern, parts) in gradient.patterns.iter().zip(&self.parts_of[side]) {
                for &part in parts {
                    self.kernels
                        .add_scaled(&mut of_parts[part], 1.0, of_pattern);
                }
            }
            self.head_optimisers[side].step(
                self.weights[side].head.0.as_flattened_mut(),
                gradient.head.0.as_flattened(),
                rate,
            );
        }
        self.parts_optimiser
            .step(self.parts.as_flattened_mut(), of_parts.as_flattened(), rate);
        self.add_up_parts();
    }

    fn add_up_parts(&mut self) {
        for (weights, parts_of) in self.weights.iter_mut().zip(&self.parts_of) {
            for (vector, parts) in weights.patterns.iter_mut().zip(parts_of) {
                *vector = self.parts[parts[0]];
                for &part in &parts[1..] {
                    self.kernels.add_scaled(vector, 1.0, &self.parts[part]);
                }
            }
        }
    }
}
