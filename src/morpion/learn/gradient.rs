//! The way through the network and back: the gradient of its errors on some samples.

use std::ops::Range;

use super::self_play::{Sample, SampleCell};
use crate::learn::chance_of;
use crate::morpion::engine::kernels::{CHANNELS, Kernels, Row, swap_halves};
use crate::morpion::engine::network::{CONTEXT_SHARE, Head, PATTERNS, POOLING, THRESHOLD};

/// How much an error in the value counts, beside one in the choice of a move.
const VALUE_WEIGHT: f32 = 4.0;

const ZERO: Row = [0.0; CHANNELS];

/// Sums of cross-entropies, and what they are sums of.
#[derive(Default)]
pub(super) struct CrossEntropy {
    pub(super) value: f32,
    pub(super) values: u32,
    pub(super) policy: f32,
    pub(super) policies: u32,
}

/// Weights, or the gradient of the error with respect to them.
#[repr(C, align(64))]
pub(super) struct Weights {
    pub(super) patterns: [Row; PATTERNS],
    pub(super) head: Head,
}

impl Weights {
    pub(super) fn zeros(count: usize) -> Vec<Weights> {
        let zero = |_| Weights {
            patterns: [[0.0; CHANNELS]; PATTERNS],
            head: Head([[0.0; CHANNELS]; Head::ROWS]),
        };
        (0..count).map(zero).collect()
    }
}

/// `weights` are one set for both sides, or one for each.
pub(super) fn gradient<'a>(
    weights: &[Weights],
    samples: impl Iterator<Item = &'a Sample>,
    kernels: Kernels,
) -> (Vec<Weights>, CrossEntropy) {
    let mut pass: Pass = Pass {
        weights,
        gradient: Weights::zeros(weights.len()),
        ours: 0,
        theirs: 0,
        errors: CrossEntropy::default(),
        embeddings: Vec::new(),
        contexts: Vec::new(),
        of_contexts: Vec::new(),
        deltas: Vec::new(),
        kernels,
    };
    kernels.run(
        #[inline(always)]
        || {
            for sample in samples {
                pass.add(sample);
            }
        },
    );
    (pass.gradient, pass.errors)
}

/// The work on one sample after another.
struct Pass<'a> {
    weights: &'a [Weights],
    gradient: Vec<Weights>,
    /// Which of the weights serve the sample's side to move, and which its opponent.
    ours: usize,
    theirs: usize,
    errors: CrossEntropy,
    /// One for each place of the sample's grid.
    embeddings: Vec<Row>,
    /// Likewise, and their gradients.
    contexts: Vec<Row>,
    of_contexts: Vec<Row>,
    /// For each move to choose among, its likelihood less what that should be.
    deltas: Vec<f32>,
    kernels: Kernels,
}

impl Pass<'_> {
    #[inline(always)]
    fn add(&mut self, sample: &Sample) {
        [self.ours, self.theirs] =
            [sample.turn, !sample.turn].map(|side| side.index() % self.weights.len());
        let (head, kernels): (&Head, Kernels) = (&self.weights[self.ours].head, self.kernels);
        let (embeddings, contexts): (Row, Row) =
            (self.read_cells(sample), self.read_contexts(sample));
        let units: Row = head.units(&embeddings, Some(&contexts), kernels);
        let queries: [Row; 2] = [
            head.apply(Head::QUERY, &units, kernels),
            head.apply(Head::CONTEXT_QUERY, &units, kernels),
        ];

        let [of_query, of_context_query]: [Row; 2] = self.policy_gradient(sample, &queries);
        let mut of_units: Row = self.backward(Head::QUERY, &units, &of_query);
        kernels.add_scaled(
            &mut of_units,
            1.0,
            &self.backward(Head::CONTEXT_QUERY, &units, &of_context_query),
        );
        if let Some(value) = sample.value {
            kernels.add_scaled(&mut of_units, 1.0, &self.value_gradient(value, &units));
        }
        let of_sums: Row = kernels.relu_mask(&of_units, &units);
        let of_embeddings: Row = self.backward(Head::LAYER, &embeddings, &of_sums);
        let of_contexts: Row = self.backward(Head::CONTEXT_LAYER, &contexts, &of_sums);
        self.context_gradients(sample, &of_contexts, &queries[1]);
        self.cell_gradients(sample, &of_embeddings, &queries[0]);
    }

    /// Finds the embedding of each cell, and pools them.
    #[inline(always)]
    fn read_cells(&mut self, sample: &Sample) -> Row {
        let mut pooled: Row = ZERO;
        self.embeddings.clear();
        self.embeddings.resize(sample.width * sample.height, ZERO);
        for SampleCell {
            place,
            patterns: [ours, theirs],
        } in &sample.cells
        {
            let mut sum: Row = ZERO;
            self.add_vectors(&mut sum, self.theirs, theirs);
            sum = swap_halves(&sum);
            self.add_vectors(&mut sum, self.ours, ours);
            let embedding: Row = self.kernels.relu_mask(&sum, &sum);
            self.kernels.add_scaled(&mut pooled, POOLING, &embedding);
            self.embeddings[usize::from(*place)] = embedding;
        }
        pooled
    }

    #[inline(always)]
    fn add_vectors(&self, sum: &mut Row, side: usize, patterns: &[u16; 4]) {
        for &pattern in patterns {
            self.kernels
                .add_scaled(sum, 1.0, &self.weights[side].patterns[usize::from(pattern)]);
        }
    }

    /// Finds the context of each place inside the grid's margin, and pools them.
    #[inline(always)]
    fn read_contexts(&mut self, sample: &Sample) -> Row {
        let mut pooled: Row = ZERO;
        self.contexts.clear();
        self.contexts.resize(self.embeddings.len(), ZERO);
        for row in 1..sample.height - 1 {
            for place in row * sample.width + 1..(row + 1) * sample.width - 1 {
                let mut sum: Row = [-THRESHOLD * CONTEXT_SHARE; CHANNELS];
                add_square(
                    &mut sum,
                    &self.embeddings,
                    sample.width,
                    place,
                    self.kernels,
                );
                self.contexts[place] = self.kernels.relu_mask(&sum, &sum);
                self.kernels
                    .add_scaled(&mut pooled, POOLING, &self.contexts[place]);
            }
        }
        pooled
    }

    /// The gradient with respect to the two queries. The best move is the first.
    #[inline(always)]
    fn policy_gradient(&mut self, sample: &Sample, queries: &[Row; 2]) -> [Row; 2] {
        let (mut of_queries, kernels): ([Row; 2], Kernels) = ([ZERO; 2], self.kernels);
        let places = sample.cells[..sample.choices]
            .iter()
            .map(|cell| usize::from(cell.place));
        self.deltas.clear();
        for place in places.clone() {
            self.deltas.push(
                kernels.dot(&self.embeddings[place], &queries[0])
                    + kernels.dot(&self.contexts[place], &queries[1]),
            );
        }
        let Some(highest) = self.deltas.iter().copied().reduce(f32::max) else {
            return of_queries;
        };
        for delta in &mut self.deltas {
            *delta = (*delta - highest).max(-30.0).exp();
        }
        let total: f32 = self.deltas.iter().sum();
        self.deltas.iter_mut().for_each(|delta| *delta /= total);
        self.errors.policy -= self.deltas[0].ln();
        self.errors.policies += 1;
        self.deltas[0] -= 1.0;
        for (place, &delta) in places.zip(&self.deltas) {
            kernels.add_scaled(&mut of_queries[0], delta, &self.embeddings[place]);
            kernels.add_scaled(&mut of_queries[1], delta, &self.contexts[place]);
        }
        of_queries
    }

    /// The gradient of the error in the value, with respect to the first layer's units.
    #[inline(always)]
    fn value_gradient(&mut self, value: f32, units: &Row) -> Row {
        let (head, kernels): (&Head, Kernels) = (&self.weights[self.ours].head, self.kernels);
        let second: Row = head.second_units(units, kernels);
        let guess: f32 = chance_of(head.value(&second, kernels)).clamp(1e-6, 1.0 - 1e-6);
        self.errors.value -= value * guess.ln() + (1.0 - value) * (1.0 - guess).ln();
        self.errors.values += 1;
        let delta: f32 = VALUE_WEIGHT * (guess - value);
        kernels.add_scaled(
            &mut self.gradient[self.ours].head.0[Head::VALUE],
            delta,
            &second,
        );
        let mut of_second: Row = ZERO;
        kernels.add_scaled(
            &mut of_second,
            delta,
            &kernels.relu_mask(&head.0[Head::VALUE], &second),
        );
        self.backward(Head::SECOND_LAYER, units, &of_second)
    }

    /// Adds to the gradient of a layer's rows, bias last, and returns that of its input.
    #[inline(always)]
    fn backward(&mut self, layer: Range<usize>, input: &Row, of_output: &Row) -> Row {
        let rows: &[Row] = &self.weights[self.ours].head.0[layer.clone()];
        let of_rows: &mut [Row] = &mut self.gradient[self.ours].head.0[layer];
        let mut of_input: Row = ZERO;
        for index in 0..CHANNELS {
            self.kernels
                .add_scaled(&mut of_rows[index], input[index], of_output);
            of_input[index] = self.kernels.dot(&rows[index], of_output);
        }
        self.kernels
            .add_scaled(&mut of_rows[CHANNELS], 1.0, of_output);
        of_input
    }

    #[inline(always)]
    fn context_gradients(&mut self, sample: &Sample, of_pooled: &Row, query: &Row) {
        let mut of_any: Row = ZERO;
        self.kernels.add_scaled(&mut of_any, POOLING, of_pooled);
        self.of_contexts.clear();
        self.of_contexts.resize(self.contexts.len(), of_any);
        for (cell, &delta) in sample.cells.iter().zip(&self.deltas) {
            self.kernels
                .add_scaled(&mut self.of_contexts[usize::from(cell.place)], delta, query);
        }
        for (gradient, context) in self.of_contexts.iter_mut().zip(&self.contexts) {
            *gradient = self.kernels.relu_mask(gradient, context);
        }
    }

    #[inline(always)]
    fn cell_gradients(&mut self, sample: &Sample, of_pooled: &Row, query: &Row) {
        for (
            index,
            SampleCell {
                place,
                patterns: [ours, theirs],
            },
        ) in sample.cells.iter().enumerate()
        {
            let (mut delta, place): (Row, usize) = (ZERO, usize::from(*place));
            self.kernels.add_scaled(&mut delta, POOLING, of_pooled);
            self.kernels.add_scaled(
                &mut delta,
                self.deltas.get(index).copied().unwrap_or(0.0),
                query,
            );
            add_square(
                &mut delta,
                &self.of_contexts,
                sample.width,
                place,
                self.kernels,
            );
            let delta: Row = self.kernels.relu_mask(&delta, &self.embeddings[place]);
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

/// Adds a context's share of the nine places on and around one of a grid.
#[inline(always)]
fn add_square(sum: &mut Row, grid: &[Row], width: usize, place: usize, kernels: Kernels) {
    let mut square: Row = ZERO;
    for middle in [place - width, place, place + width] {
        for addend in &grid[middle - 1..middle + 2] {
            kernels.add_scaled(&mut square, 1.0, addend);
        }
    }
    kernels.add_scaled(sum, CONTEXT_SHARE, &square);
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::morpion::learn::self_play::SelfPlay;
    use crate::morpion::rules::variant::Rule;
    use crate::search::engine::{Engine, EngineConfig};
    use crate::search::limits::Limits;

    #[test]
    fn the_gradient_is_the_slope_of_the_errors() {
        let (mut rng, kernels) = (crate::random::seeded(1), Kernels::detect());
        let engine = Engine::new(EngineConfig::fitting(Limits::nodes(1))).unwrap();
        let samples = SelfPlay {
            engine,
            rule: Rule::Freestyle,
        }
        .game(None, 50, &mut rng);
        let mut weights = Weights::zeros(1);
        let Weights { patterns, head } = &mut weights[0];
        for weight in patterns.iter_mut().chain(&mut head.0).flatten() {
            *weight = rng.random_range(-0.15..0.15);
        }
        let slopes = gradient(&weights, samples.iter(), kernels).0.remove(0);
        let layers = [
            Head::LAYER,
            Head::QUERY,
            Head::CONTEXT_LAYER,
            Head::CONTEXT_QUERY,
            Head::SECOND_LAYER,
        ];
        // The rows of the patterns come first, then those of the head.
        let parts = layers
            .into_iter()
            .map(|rows| PATTERNS + rows.start..PATTERNS + rows.end);
        for part in parts.chain(std::iter::once(0..PATTERNS)) {
            let direction = || {
                slopes
                    .patterns
                    .iter()
                    .chain(&slopes.head.0)
                    .take(part.end)
                    .skip(part.start)
            };
            let length = direction()
                .flatten()
                .map(|slope| slope * slope)
                .sum::<f32>()
                .sqrt();
            let mut errors_after = |step: f32| {
                let Weights { patterns, head } = &mut weights[0];
                for (row, slope) in patterns
                    .iter_mut()
                    .chain(&mut head.0)
                    .skip(part.start)
                    .zip(direction())
                {
                    kernels.add_scaled(row, step / length, slope);
                }
                let errors = gradient(&weights, samples.iter(), kernels).1;
                VALUE_WEIGHT * errors.value + errors.policy
            };
            let measured = (errors_after(0.005) - errors_after(-0.01)) / 0.01;
            errors_after(0.005);
            assert!(
                (measured / length - 1.0).abs() < 0.1,
                "{part:?}: {measured} against {length}"
            );
        }
    }
}
