//! The network while it learns: floating-point weights, and back-propagation.

use rand::RngExt;

use super::adam::{Adam, WarmUp};
use super::model::{Model, Sample};
use super::network::{Block, HIDDEN_ONE, LANES, Network, OUTPUT_LIMIT, OUTPUT_ONE};
use super::weights::{Evaluation, Weights};
use super::{Features, viewers};
use crate::random::Rng;
use crate::search::simd::Simd;

/// Weights in training, each with its gradient.
struct Parameters {
    values: Vec<f32>,
    gradients: Vec<f32>,
    adam: Adam,
}

impl Parameters {
    fn new(values: Vec<f32>, decay: f32) -> Parameters {
        Parameters {
            gradients: vec![0.0; values.len()],
            adam: Adam::new(values.len(), WarmUp::HighVariance, decay),
            values,
        }
    }

    /// Steps against the gradients and clears them. Values stay within `±limit`.
    #[inline(always)]
    fn descend(&mut self, rate: f32, limit: f32) {
        self.adam.step(&mut self.values, &self.gradients, rate);
        self.gradients.fill(0.0);
        for value in &mut self.values {
            *value = value.clamp(-limit, limit);
        }
    }
}

pub(super) struct NetworkModel {
    width: usize,
    /// A row for each input, then one for each family.
    hidden: Parameters,
    bias: Parameters,
    /// The mover's row, the other side's, and last the worth of having the move.
    output: Parameters,
    /// For each input, the rows of `hidden` that it is the sum of.
    factor_rows: Vec<Vec<usize>>,
    /// Those sums, and their gradients.
    rows: Vec<f32>,
    row_gradients: Vec<f32>,
    /// For each input, the share of the batch's views that hold it.
    frequencies: Vec<f32>,
}

/// What one side's view of one position leaves for the backward pass.
struct View {
    inputs: Vec<usize>,
    units: Vec<f32>,
}

impl NetworkModel {
    const RATE: f32 = 0.002;
    const DECAY: f32 = 0.02;
    /// Far enough from 128 that no sum of rows overflows 16 bits.
    const HIDDEN_LIMIT: f32 = 2.0;
    const BIAS_LIMIT: f32 = 8.0;

    pub(super) fn new<G: Features>(width: usize, rng: &mut Rng) -> NetworkModel {
        let mut noise = |count: usize, size: f32| -> Vec<f32> {
            (0..count).map(|_| rng.random_range(-size..size)).collect()
        };

        let inputs: usize = G::INPUTS + G::DERIVED_INPUTS;
        let factor_rows = (0..inputs).map(|input| {
            let mut rows: Vec<usize> = vec![input];
            if input < G::INPUTS {
                G::factors(input, |family| rows.push(inputs + family));
            }
            rows
        });
        let mut model: NetworkModel = NetworkModel {
            width,
            hidden: Parameters::new(noise((inputs + G::FACTORS) * width, 0.02), Self::DECAY),
            bias: Parameters::new(vec![0.3; width], 0.0),
            output: Parameters::new(noise(2 * width + 1, 0.3), 0.0),
            factor_rows: factor_rows.collect(),
            rows: vec![0.0; inputs * width],
            row_gradients: vec![0.0; inputs * width],
            frequencies: vec![0.0; inputs],
        };
        model.gather_rows();
        model
    }

    /// Adds to the bias so many times the sum of the batch's average view.
    #[inline(always)]
    fn shift_bias(&mut self, times: f32) {
        for (row, frequency) in self.rows.chunks_exact(self.width).zip(&self.frequencies) {
            add_times(&mut self.bias.values, row, times * frequency);
        }
    }

    /// Moves every weight, as if the inputs were centred on their means. Otherwise the many
    /// inputs that are nearly always there push a unit the same way, and soon out of its range.
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.scatter_gradients();
        self.shift_bias(1.0);
        self.hidden.descend(rate, Self::HIDDEN_LIMIT);
        self.bias.descend(rate, Self::BIAS_LIMIT);
        let output_limit: f32 = f32::from(OUTPUT_LIMIT) / f32::from(OUTPUT_ONE);
        self.output.descend(rate, output_limit);
        self.gather_rows();
        self.shift_bias(-1.0);
        self.frequencies.fill(0.0);
    }

    #[inline(always)]
    fn gather_rows(&mut self) {
        for (row, factor_rows) in self
            .rows
            .chunks_exact_mut(self.width)
            .zip(&self.factor_rows)
        {
            row.fill(0.0);
            for &index in factor_rows {
                add(row, &self.hidden.values[index * self.width..]);
            }
        }
    }

    #[inline(always)]
    fn scatter_gradients(&mut self) {
        let gradients = self.row_gradients.chunks_exact_mut(self.width);
        for ((gradient, factor_rows), frequency) in
            gradients.zip(&self.factor_rows).zip(&self.frequencies)
        {
            add_times(gradient, &self.bias.gradients, -frequency);
            for &index in factor_rows {
                add(
                    &mut self.hidden.gradients[index * self.width..][..self.width],
                    gradient,
                );
            }
            gradient.fill(0.0);
        }
    }

    /// Fills in the hidden units of a view, and gives its share of the output.
    #[inline(always)]
    fn forward(&self, view: &mut View, half: usize) -> f32 {
        let bias: &[f32] = &self.bias.values[..];
        let weights: &[f32] = &self.output.values[half * self.width..];
        let mut shares: [f32; LANES] = [0.0; LANES];
        for (block, units) in view.units.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sum: [f32; LANES] = *lanes(bias, block * LANES);
            for &input in &view.inputs {
                add_lanes(
                    &mut sum,
                    lanes(&self.rows, input * self.width + block * LANES),
                );
            }
            let weights: &[f32; LANES] = lanes(weights, block * LANES);
            for lane in 0..LANES {
                sum[lane] = sum[lane].clamp(0.0, 1.0);
                shares[lane] += sum[lane] * sum[lane] * weights[lane];
            }
            *units = sum;
        }
        shares.iter().sum()
    }

    /// Adds a view's part to the gradients. Its units are overwritten with their own gradients.
    #[inline(always)]
    fn backward(&mut self, view: &mut View, half: usize, error: f32) {
        let weights = self.output.values[half * self.width..].iter();
        let gradients = self.output.gradients[half * self.width..].iter_mut();
        for ((unit, weight), gradient) in view.units.iter_mut().zip(weights).zip(gradients) {
            *gradient += error * *unit * *unit;
            let slope: f32 = if *unit < 1.0 { 2.0 * *unit } else { 0.0 };
            *unit = error * weight * slope;
        }
        add(&mut self.bias.gradients, &view.units);
        for &input in &view.inputs {
            self.frequencies[input] += 1.0;
            add(
                &mut self.row_gradients[input * self.width..][..self.width],
                &view.units,
            );
        }
    }

    #[inline(always)]
    fn learn<G: Features>(&mut self, batch: &[Sample<G>], rate: f32) -> f32 {
        let mut views: [View; 2] = std::array::from_fn(|_| View {
            inputs: Vec::new(),
            units: vec![0.0; self.width],
        });
        let tempo: usize = 2 * self.width;
        let mut loss: f32 = 0.0;
        for sample in batch {
            let position: &G = &sample.position;
            let mut output: f32 = self.output.values[tempo];
            for (half, viewer) in viewers(position).enumerate() {
                views[half].inputs.clear();
                position.inputs(viewer, |input| views[half].inputs.push(input));
                if half == 0 {
                    position.derived_inputs(|input| views[0].inputs.push(G::INPUTS + input));
                }
                output += self.forward(&mut views[half], half);
            }
            let error: f32 = sample.error(output);
            for (half, _) in viewers(position).enumerate() {
                self.backward(&mut views[half], half, error);
            }
            self.output.gradients[tempo] += error;
            loss += error * error;
        }
        let count: f32 = (batch.len() * (1 + usize::from(G::BOTH_VIEWS))).max(1) as f32;
        self.frequencies.iter_mut().for_each(|seen| *seen /= count);
        self.step(rate);
        loss
    }
}

impl<G: Features> Model<G> for NetworkModel {
    fn train_batch(&mut self, batch: &[Sample<G>], rate_factor: f32) -> f32 {
        Simd::detect().run(
            #[inline(always)]
            || self.learn(batch, Self::RATE * rate_factor),
        )
    }

    fn weights(&self) -> Weights {
        let mut rows: Vec<Block> = Vec::new();
        for (values, one) in [
            (&self.bias.values[..], HIDDEN_ONE),
            (&self.output.values[..2 * self.width], OUTPUT_ONE),
            (&self.rows[..], HIDDEN_ONE),
        ] {
            let block = |values: &[f32; LANES]| Block(values.map(|x| round(x * f32::from(one))));
            rows.extend(values.as_chunks().0.iter().map(block));
        }
        Weights::of::<G>(Evaluation::Network(Network {
            blocks: self.width / LANES,
            rows,
            tempo: round(self.output.values[2 * self.width] * f32::from(HIDDEN_ONE)),
        }))
    }
}

fn round(value: f32) -> i16 {
    value.round() as i16
}

#[inline(always)]
fn lanes(values: &[f32], start: usize) -> &[f32; LANES] {
    &values[start..start + LANES].as_chunks().0[0]
}

#[inline(always)]
fn add_lanes(sum: &mut [f32; LANES], terms: &[f32; LANES]) {
    let mut total: [f32; LANES] = *terms;
    for (total, term) in total.iter_mut().zip(*sum) {
        *total += term;
    }
    *sum = total;
}

#[inline(always)]
fn add_times(sum: &mut [f32], terms: &[f32], times: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += times * term;
    }
}

/// Adds the start of `terms` to `sum`, whose length is a multiple of [`LANES`].
#[inline(always)]
fn add(sum: &mut [f32], terms: &[f32]) {
    for (sum, terms) in sum.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        add_lanes(sum, terms);
    }
}
