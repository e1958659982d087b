//! Kingma and Ba's Adam, with decoupled weight decay.

/// Weights in training, each with its gradient and the running moments of that gradient.
pub(super) struct Parameters {
    pub(super) values: Vec<f32>,
    pub(super) gradients: Vec<f32>,
    means: Vec<f32>,
    variances: Vec<f32>,
}

impl Parameters {
    pub(super) fn new(values: Vec<f32>) -> Parameters {
        Parameters {
            gradients: vec![0.0; values.len()],
            means: vec![0.0; values.len()],
            // Starting high makes the first steps short, in place of Adam's bias correction.
            variances: vec![0.01; values.len()],
            values,
        }
    }

    /// Steps against the gradients and clears them. Values stay within `±limit`.
    #[inline(always)]
    pub(super) fn descend(&mut self, rate: f32, decay: f32, limit: f32) {
        // Keeps the moments of an unused weight clear of subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let moments = self.means.iter_mut().zip(&mut self.variances);
        let weights = self.values.iter_mut().zip(&mut self.gradients);
        for ((value, gradient), (mean, variance)) in weights.zip(moments) {
            *mean = 0.9 * *mean + 0.1 * *gradient + FLOOR;
            *variance = 0.999 * *variance + 0.001 * *gradient * *gradient + FLOOR;
            let step: f32 = *mean / variance.sqrt() + decay * *value;
            *value = (*value - rate * step + FLOOR).clamp(-limit, limit);
            *gradient = 0.0;
        }
    }
}
