//! Kingma and Ba's Adam, with decoupled weight decay.

/// Keeps the moments of an unused weight clear of subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// How the first steps are kept short, while the moments know little.
///
/// Each way has its own order of operations, and a built-in network is rebuilt to the bit only
/// by the way that made it.
#[derive(Clone, Copy)]
pub(crate) enum WarmUp {
    /// The variances start high.
    HighVariance,
    /// The variances start at zero, and the rate is corrected for it, as in the paper.
    BiasCorrection,
}

/// The running moments of the gradient of some weights.
pub(crate) struct Adam {
    warm_up: WarmUp,
    /// The share of a weight that a step of rate one takes away, so that only useful ones last.
    decay: f32,
    means: Vec<f32>,
    variances: Vec<f32>,
    /// What the variances still owe to their first value.
    bias: f32,
}

impl Adam {
    pub(crate) fn new(length: usize, warm_up: WarmUp, decay: f32) -> Adam {
        let variance: f32 = match warm_up {
            WarmUp::HighVariance => 0.01,
            WarmUp::BiasCorrection => 0.0,
        };
        Adam {
            warm_up,
            decay,
            means: vec![0.0; length],
            variances: vec![variance; length],
            bias: 1.0,
        }
    }

    /// Moves the weights against their gradient.
    #[inline(always)]
    pub(crate) fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.variances);
        let each = weights.iter_mut().zip(gradient).zip(moments);
        match self.warm_up {
            WarmUp::HighVariance => {
                for ((weight, &slope), (mean, variance)) in each {
                    *mean = 0.9 * *mean + 0.1 * slope + FLOOR;
                    *variance = 0.999 * *variance + 0.001 * slope * slope + FLOOR;
                    *weight =
                        *weight - rate * (*mean / variance.sqrt() + self.decay * *weight) + FLOOR;
                }
            }
            WarmUp::BiasCorrection => {
                self.bias *= 0.995;
                let corrected: f32 = rate * (1.0 - self.bias).sqrt();
                for ((weight, &slope), (mean, variance)) in each {
                    *mean += 0.1 * (slope + FLOOR - *mean);
                    *variance += 0.005 * (slope * slope + FLOOR - *variance);
                    *weight -=
                        corrected * *mean / (variance.sqrt() + 0.01) + rate * self.decay * *weight;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_warm_up_reaches_the_bottom_of_a_bowl() {
        for warm_up in [WarmUp::HighVariance, WarmUp::BiasCorrection] {
            let (mut adam, mut point) = (Adam::new(2, warm_up, 0.0), [0.0, 0.0]);
            for _ in 0..2000 {
                let gradient = [point[0] - 3.0, 10.0 * (point[1] + 1.0)];
                adam.step(&mut point, &gradient, 0.01);
            }
            assert!(
                (point[0] - 3.0).abs() < 0.05 && (point[1] + 1.0).abs() < 0.05,
                "{point:?}"
            );
        }
    }
}
