//! The network in floating point, with the gradient of its errors and the steps that lessen them.

use rand::RngExt;

use super::self_play::Sample;
use crate::learn::adam::{Adam, WarmUp};
use crate::learn::chance_of;
use crate::learn::trainer::Errors;
use crate::morpion::engine::kernels::{CHANNELS, Kernels, Row, swap_halves};
use crate::morpion::engine::network::{Head, Network, PATTERNS, POOLING};
use crate::morpion::engine::shape::{Arm, Shape};
use crate::morpion::rules::variant::Variant;
use crate::random::Rng;

/// How much an error in the worth counts, beside one in the choice of a move.
const WORTH_WEIGHT: f32 = 4.0;

/// See [`Adam`].
const DECAY: f32 = 0.02;

/// A pattern's vector is the sum of two learnt parts: its own, which it shares with its mirror
/// image, and that of its shape, from which a rare pattern learns.
const PARTS: usize = PATTERNS + Shape::Five as usize + 1;

fn parts_of(pattern: usize) -> [usize; 2] {
    let (back, forth): (usize, usize) = ((pattern % 32).max(1), (pattern / 32).max(1));
    let shape: Shape = Shape::between(back as Arm, forth as Arm, Variant::LARGE);
    [
        back.min(forth) * 32 + back.max(forth),
        PATTERNS + shape as usize,
    ]
}

/// Sums of cross-entropies, and what they are sums of.
#[derive(Default)]
struct CrossEntropy {
    worth: f32,
    worths: u32,
    choice: f32,
    choices: u32,
}

/// Weights, or the gradient of the error with respect to them.
#[repr(C, align(64))]
struct Weights {
    patterns: [Row; PATTERNS],
    head: Head,
}

impl Weights {
    fn zero() -> Box<Weights> {
        Box::new(Weights {
            patterns: [[0.0; CHANNELS]; PATTERNS],
            head: Head([[0.0; CHANNELS]; Head::ROWS]),
        })
    }
}

pub(super) struct Model {
    parts: Vec<Row>,
    parts_of: Vec<[usize; 2]>,
    weights: Box<Weights>,
    optimisers: [Adam; 2],
    kernels: Kernels,
}

impl Model {
    pub(super) fn new(rng: &mut Rng) -> Model {
        let mut model: Model = Model {
            parts: vec![[0.0; CHANNELS]; PARTS],
            parts_of: (0..PATTERNS).map(parts_of).collect(),
            weights: Weights::zero(),
            optimisers: [PARTS * CHANNELS, Head::ROWS * CHANNELS]
                .map(|length| Adam::new(length, WarmUp::BiasCorrection, DECAY)),
            kernels: Kernels::detect(),
        };
        let (own, shared): (&mut [Row], &mut [Row]) = model.parts.split_at_mut(PATTERNS);
        let head: &mut [f32] = model.weights.head.0.as_flattened_mut();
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

    pub(super) fn network(&self) -> Network {
        Network::new(&self.weights.patterns, self.weights.head.clone())
    }

    /// The errors on some samples, from which nothing is learnt.
    pub(super) fn validate<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> Errors {
        let sums: CrossEntropy = self.gradient(samples).1;
        Errors {
            value: sums.worth / sums.worths.max(1) as f32,
            policy: Some(sums.choice / sums.choices.max(1) as f32),
        }
    }

    /// One step towards the answers of a batch.
    pub(super) fn train_batch<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (gradient, _): (Box<Weights>, CrossEntropy) = self.gradient(batch);
        let mut of_parts: Vec<Row> = vec![[0.0; CHANNELS]; PARTS];
        for (of_pattern, parts) in gradient.patterns.iter().zip(&self.parts_of) {
            for &part in parts {
                self.kernels
                    .add_scaled(&mut of_parts[part], 1.0, of_pattern);
            }
        }
        self.optimisers[0].step(self.parts.as_flattened_mut(), of_parts.as_flattened(), rate);
        self.optimisers[1].step(
            self.weights.head.0.as_flattened_mut(),
            gradient.head.0.as_flattened(),
            rate,
        );
        self.add_up_parts();
    }

    fn add_up_parts(&mut self) {
        for (vector, &[own, shared]) in self.weights.patterns.iter_mut().zip(&self.parts_of) {
            *vector = self.parts[own];
            self.kernels.add_scaled(vector, 1.0, &self.parts[shared]);
        }
    }

    fn gradient<'a>(
        &self,
        samples: impl Iterator<Item = &'a Sample>,
    ) -> (Box<Weights>, CrossEntropy) {
        let mut pass: Pass = Pass {
            weights: &self.weights,
            gradient: Weights::zero(),
            errors: CrossEntropy::default(),
            embedding: Vec::new(),
            deltas: Vec::new(),
            kernels: self.kernels,
        };
        self.kernels.run(
            #[inline(always)]
            || {
                for sample in samples {
                    pass.add(sample);
                }
            },
        );
        (pass.gradient, pass.errors)
    }
}

/// The way through the network and back, for one sample after another.
struct Pass<'a> {
    weights: &'a Weights,
    gradient: Box<Weights>,
    errors: CrossEntropy,
    /// The embedding of each cell of the sample.
    embedding: Vec<Row>,
    /// For each move to choose among, its likelihood less what that should be.
    deltas: Vec<f32>,
    kernels: Kernels,
}

impl Pass<'_> {
    #[inline(always)]
    fn add(&mut self, sample: &Sample) {
        let head: &Head = &self.weights.head;
        let pooled: Row = self.read_cells(sample);
        let units: Row = head.units(&pooled, self.kernels);
        let query: Row = head.query(&units, self.kernels);

        let of_query: Row = self.policy_gradient(sample.choices, &query);
        let of_query_rows: &mut [Row] = &mut self.gradient.head.0[Head::QUERY];
        let mut of_units: Row = backward(
            &head.0[Head::QUERY],
            of_query_rows,
            &units,
            &of_query,
            self.kernels,
        );
        if let Some(worth) = sample.worth {
            let delta: f32 = self.value_gradient(worth, &units);
            self.kernels
                .add_scaled(&mut of_units, delta, &head.0[Head::WORTH]);
        }
        let of_layer: &mut [Row] = &mut self.gradient.head.0[Head::LAYER];
        let of_units: Row = self.kernels.relu_mask(&of_units, &units);
        let of_pooled: Row = backward(
            &head.0[Head::LAYER],
            of_layer,
            &pooled,
            &of_units,
            self.kernels,
        );
        self.cell_gradients(sample, &of_pooled.map(|delta| delta * POOLING), &query);
    }

    /// Finds the embedding of each cell, and pools them.
    #[inline(always)]
    fn read_cells(&mut self, sample: &Sample) -> Row {
        let mut pooled: Row = [0.0; CHANNELS];
        self.embedding.clear();
        for [ours, theirs] in &sample.cells {
            let mut sum: Row = [0.0; CHANNELS];
            for &pattern in theirs {
                self.kernels.add_scaled(
                    &mut sum,
                    1.0,
                    &self.weights.patterns[usize::from(pattern)],
                );
            }
            sum = swap_halves(&sum);
            for &pattern in ours {
                self.kernels.add_scaled(
                    &mut sum,
                    1.0,
                    &self.weights.patterns[usize::from(pattern)],
                );
            }
            let embedding: Row = self.kernels.relu_mask(&sum, &sum);
            self.kernels.add_scaled(&mut pooled, POOLING, &embedding);
            self.embedding.push(embedding);
        }
        pooled
    }

    /// The gradient with respect to the query. The best move is the first.
    #[inline(always)]
    fn policy_gradient(&mut self, choices: usize, query: &Row) -> Row {
        let mut of_query: Row = [0.0; CHANNELS];
        self.deltas.clear();
        for embedding in &self.embedding[..choices] {
            self.deltas.push(self.kernels.dot(embedding, query));
        }
        let Some(highest) = self.deltas.iter().copied().reduce(f32::max) else {
            return of_query;
        };
        for delta in &mut self.deltas {
            *delta = (*delta - highest).max(-30.0).exp();
        }
        let total: f32 = self.deltas.iter().sum();
        self.deltas.iter_mut().for_each(|delta| *delta /= total);
        self.errors.choice -= self.deltas[0].ln();
        self.errors.choices += 1;
        self.deltas[0] -= 1.0;
        for (embedding, &delta) in self.embedding.iter().zip(&self.deltas) {
            self.kernels.add_scaled(&mut of_query, delta, embedding);
        }
        of_query
    }

    /// The gradient with respect to the log-odds of winning.
    #[inline(always)]
    fn value_gradient(&mut self, worth: f32, units: &Row) -> f32 {
        let guess: f32 =
            chance_of(self.weights.head.worth(units, self.kernels)).clamp(1e-6, 1.0 - 1e-6);
        self.errors.worth -= worth * guess.ln() + (1.0 - worth) * (1.0 - guess).ln();
        self.errors.worths += 1;
        let delta: f32 = WORTH_WEIGHT * (guess - worth);
        self.kernels
            .add_scaled(&mut self.gradient.head.0[Head::WORTH], delta, units);
        delta
    }

    #[inline(always)]
    fn cell_gradients(&mut self, sample: &Sample, of_any_cell: &Row, query: &Row) {
        for (index, [ours, theirs]) in sample.cells.iter().enumerate() {
            let mut delta: Row = *of_any_cell;
            self.kernels.add_scaled(
                &mut delta,
                self.deltas.get(index).copied().unwrap_or(0.0),
                query,
            );
            let delta: Row = self.kernels.relu_mask(&delta, &self.embedding[index]);
            self.pattern_gradients(ours, &delta);
            self.pattern_gradients(theirs, &swap_halves(&delta));
        }
    }

    #[inline(always)]
    fn pattern_gradients(&mut self, patterns: &[u16; 4], delta: &Row) {
        for &pattern in patterns {
            self.kernels.add_scaled(
                &mut self.gradient.patterns[usize::from(pattern)],
                1.0,
                delta,
            );
        }
    }
}

/// Adds to the gradient of a layer's rows, bias last, and returns that of its input.
#[inline(always)]
fn backward(
    rows: &[Row],
    of_rows: &mut [Row],
    input: &Row,
    of_output: &Row,
    kernels: Kernels,
) -> Row {
    let mut of_input: Row = [0.0; CHANNELS];
    for index in 0..CHANNELS {
        kernels.add_scaled(&mut of_rows[index], input[index], of_output);
        of_input[index] = kernels.dot(&rows[index], of_output);
    }
    kernels.add_scaled(&mut of_rows[CHANNELS], 1.0, of_output);
    of_input
}
