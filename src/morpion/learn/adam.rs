//! The steps that lessen an error, given its gradient.

/// The share of a weight that a step of rate one takes away, so that only useful ones last.
const DECAY: f32 = 0.02;

/// The optimiser of Kingma and Ba, with weight decay.
pub(super) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// What the running squares still owe to their start at zero.
    start_share: f32,
}

impl Adam {
    pub(super) fn new(length: usize) -> Adam {
        Adam {
            means: vec![0.0; length],
            squares: vec![0.0; length],
            start_share: 1.0,
        }
    }

    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        // Keeps the averages of an unused weight from becoming subnormal, which is slow.
        const FLOOR: f32 = 1e-12;
        self.start_share *= 0.995;
        let step: f32 = rate * (1.0 - self.start_share).sqrt();
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            *mean += 0.1 * (slope + FLOOR - *mean);
            *square += 0.005 * (slope * slope + FLOOR - *square);
            *weight -= step * *mean / (square.sqrt() + 0.01) + rate * DECAY * *weight;
        }
    }
}
