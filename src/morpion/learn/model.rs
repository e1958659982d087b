//! The network in floating point, with the gradient of its errors and the steps that lessen them.

use rand::RngExt;

use super::self_play::Sample;
use crate::game::Side;
use crate::learn::adam::{Adam, WarmUp};
use crate::learn::chance_of;
use crate::learn::trainer::Errors;
use crate::morpion::engine::kernels::{CHANNELS, Kernels, Row, swap_halves};
use crate::morpion::engine::network::{Head, Network, PATTERNS, POOLING, SideWeights};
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
    let shape: Shape = Shape::between(back as Arm, forth as Arm, Variant::LARGE.goal(Side::First));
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
    fn zeros(count: usize) -> Vec<Weights> {
        let zero = |_| Weights {
            patterns: [[0.0; CHANNELS]; PATTERNS],
            head: Head([[0.0; CHANNELS]; Head::ROWS]),
        };
        (0..count).map(zero).collect()
    }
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
        let mut model: Model = Model::zero(PARTS, &[&[0]]);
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

    /// A model that plays as `start` does, and can learn how the sides differ.
    pub(super) fn two_sided(start: &SideWeights) -> Model {
        let mut model: Model = Model::zero(3 * PARTS, &[&[0, PARTS], &[0, 2 * PARTS]]);
        for (part, vector) in model.parts.iter_mut().zip(start.vectors()) {
            *part = vector;
        }
        for weights in &mut model.weights {
            weights.head = start.head.clone();
        }
        model.add_up_parts();
        model
    }

    /// `sides` tells, for each set of weights, where the sets of parts that it adds up begin.
    fn zero(parts: usize, sides: &[&[usize]]) -> Model {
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
        let sums: CrossEntropy = self.gradient(samples).1;
        Errors {
            value: sums.worth / sums.worths.max(1) as f32,
            policy: Some(sums.choice / sums.choices.max(1) as f32),
        }
    }

    /// One step towards the answers of a batch.
    pub(super) fn train_batch<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (gradients, _): (Vec<Weights>, CrossEntropy) = self.gradient(batch);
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

    fn gradient<'a>(
        &self,
        samples: impl Iterator<Item = &'a Sample>,
    ) -> (Vec<Weights>, CrossEntropy) {
        let mut pass: Pass = Pass {
            weights: &self.weights,
            gradient: Weights::zeros(self.weights.len()),
            ours: 0,
            theirs: 0,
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
    weights: &'a [Weights],
    gradient: Vec<Weights>,
    /// Which of the weights serve the sample's side to move, and which its opponent.
    ours: usize,
    theirs: usize,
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
        [self.ours, self.theirs] =
            [sample.turn, !sample.turn].map(|side| side.index() % self.weights.len());
        let head: &Head = &self.weights[self.ours].head;
        let pooled: Row = self.read_cells(sample);
        let units: Row = head.units(&pooled, self.kernels);
        let query: Row = head.query(&units, self.kernels);

        let of_query: Row = self.policy_gradient(sample.choices, &query);
        let of_query_rows: &mut [Row] = &mut self.gradient[self.ours].head.0[Head::QUERY];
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
        let of_layer: &mut [Row] = &mut self.gradient[self.ours].head.0[Head::LAYER];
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
                    &self.weights[self.theirs].patterns[usize::from(pattern)],
                );
            }
            sum = swap_halves(&sum);
            for &pattern in ours {
                self.kernels.add_scaled(
                    &mut sum,
                    1.0,
                    &self.weights[self.ours].patterns[usize::from(pattern)],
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
        let guess: f32 = chance_of(self.weights[self.ours].head.worth(units, self.kernels))
            .clamp(1e-6, 1.0 - 1e-6);
        self.errors.worth -= worth * guess.ln() + (1.0 - worth) * (1.0 - guess).ln();
        self.errors.worths += 1;
        let delta: f32 = WORTH_WEIGHT * (guess - worth);
        self.kernels.add_scaled(
            &mut self.gradient[self.ours].head.0[Head::WORTH],
            delta,
            units,
        );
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
            self.pattern_gradients(self.ours, ours, &delta);
            self.pattern_gradients(self.theirs, theirs, &swap_halves(&delta));
        }
    }

    #[inline(always)]
    fn pattern_gradients(&mut self, side: usize, patterns: &[u16; 4], delta: &Row) {
        for &pattern in patterns {
            self.kernels.add_scaled(
                &mut self.gradient[side].patterns[usize::from(pattern)],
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
