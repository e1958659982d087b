//! Shares the board's bombs among its independent parts.
//!
//! Counts of layouts outgrow any float. But multiplying each by `e^(tilt * bombs)` changes no
//! odds, as the total is fixed, and the right tilt brings the counts that matter close to 1.
//! Whatever is possible keeps a weight above zero, so a zero is always a proof.

use std::sync::LazyLock;

use super::knowledge::Contradiction;

/// The least weight of something possible. The product of three is still above zero.
const LEAST_WEIGHT: f64 = 1e-100;
/// Sharing exactly costs the square of the choices that the parts have between them.
const MOST_CHOICES: usize = 8000;

/// The layouts of one part of the board, by number of bombs.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) fewest: usize,
    /// The logarithm of the count for `fewest` bombs and each number above.
    pub(super) logs: Vec<f64>,
}

impl Tally {
    /// Cells free of any clue, holding from `fewest` to `most` bombs. Counts are relative to the
    /// first, which `log_binomial` gives, so that they stay precise on a huge board.
    pub(super) fn free(cells: usize, fewest: usize, most: usize) -> Tally {
        let mut logs: Vec<f64> = Vec::with_capacity(most - fewest + 1);
        logs.push(0.0);
        for bombs in fewest..most {
            logs.push(logs[bombs - fewest] + ((cells - bombs) as f64 / (bombs + 1) as f64).ln());
        }
        Tally { fewest, logs }
    }

    pub(super) fn most(&self) -> usize {
        self.fewest + self.choices()
    }

    fn choices(&self) -> usize {
        self.logs.len() - 1
    }

    /// Writes the tilted counts, scaled to add up to 1. Returns the logarithm of that scale.
    fn tilted(&self, tilt: f64, weights: &mut Vec<f64>) -> f64 {
        weights.clear();
        if let [only] = self.logs[..] {
            weights.push(1.0);
            return only;
        }
        weights.extend(
            self.logs
                .iter()
                .enumerate()
                .map(|(extra, log)| log + tilt * extra as f64),
        );
        let peak: f64 = weights.iter().copied().fold(f64::MIN, f64::max);
        for weight in weights.iter_mut() {
            *weight = if weight.is_finite() {
                (*weight - peak).exp().max(LEAST_WEIGHT)
            } else {
                0.0
            };
        }
        let sum: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= sum);
        peak + sum.ln()
    }
}

/// How the bombs fall among the parts.
#[derive(Debug)]
pub(super) struct Sharing {
    /// For each part, the chance of each entry of its tally.
    pub(super) shares: Vec<Vec<f64>>,
    /// The logarithm of the number of layouts of the whole board.
    pub(super) log_layouts: f64,
    /// If not, the parts were so many that each was weighed against the average of the others.
    pub(super) exact: bool,
}

/// Shares out `bombs`. The search for the tilt starts from `tilt`.
pub(super) fn share(tallies: &[Tally], bombs: usize, tilt: f64) -> Result<Sharing, Contradiction> {
    let fewest: usize = tallies.iter().map(|tally| tally.fewest).sum();
    let choices: usize = tallies.iter().map(Tally::choices).sum();
    let spare: usize = bombs
        .checked_sub(fewest)
        .filter(|&spare| spare <= choices)
        .ok_or(Contradiction)?;
    let exact: bool = choices <= MOST_CHOICES;
    let mut sharing: Sharing = Sharing {
        shares: vec![Vec::new(); tallies.len()],
        log_layouts: 0.0,
        exact,
    };
    sharing.balance(tallies, spare, tilt);
    if exact {
        sharing.condition(spare)?;
    } else {
        sharing.rule_out_extremes(spare, choices);
    }
    Ok(sharing)
}

impl Sharing {
    /// Bisects for a tilt at which the parts, left to themselves, take about `spare` extra bombs.
    fn balance(&mut self, tallies: &[Tally], spare: usize, mut tilt: f64) {
        let (mut low, mut high): (f64, f64) = (-64.0, 64.0);
        for _ in 0..48 {
            let (mut excess, mut variance): (f64, f64) = (-(spare as f64), 0.0);
            self.log_layouts = -tilt * spare as f64;
            for (tally, weights) in tallies.iter().zip(&mut self.shares) {
                self.log_layouts += tally.tilted(tilt, weights);
                let terms = weights
                    .iter()
                    .enumerate()
                    .map(|(extra, weight)| (extra as f64, weight));
                let mean: f64 = terms.clone().map(|(extra, weight)| extra * weight).sum();
                variance += terms
                    .map(|(extra, weight)| (extra - mean).powi(2) * weight)
                    .sum::<f64>();
                excess += mean;
            }
            let tolerance: f64 = if self.exact {
                4.0 + 3.0 * variance.sqrt()
            } else {
                0.5
            };
            if excess.abs() <= tolerance {
                return;
            }
            *(if excess > 0.0 { &mut high } else { &mut low }) = tilt;
            let newton: f64 = tilt - excess / variance;
            tilt = if low < newton && newton < high {
                newton
            } else {
                low.midpoint(high)
            };
        }
    }

    /// Turns independent weights into chances, given that the extra bombs add up to `spare`.
    fn condition(&mut self, spare: usize) -> Result<(), Contradiction> {
        let mut parts: Vec<&mut Vec<f64>> = self
            .shares
            .iter_mut()
            .filter(|weights| weights.len() > 1)
            .collect();
        // `befores[i][n]`: the weight of `n` extra bombs in the parts before part `i`.
        let mut befores: Vec<Vec<f64>> = vec![vec![1.0]];
        for weights in &parts[..parts.len().saturating_sub(1)] {
            befores.push(convolve(&befores[befores.len() - 1], weights, spare));
        }
        // `after[n]`: the weight of the parts still to come, once `n` extra bombs are taken.
        let mut after: Vec<f64> = vec![0.0; spare + 1];
        after[spare] = 1.0;
        for (weights, before) in parts.iter_mut().zip(&befores).rev() {
            let mut onward: Vec<f64> = vec![0.0; before.len()];
            for (extra, weight) in weights.iter_mut().enumerate() {
                let mut others: f64 = 0.0;
                for ((sum, earlier), later) in
                    onward.iter_mut().zip(before).zip(after.iter().skip(extra))
                {
                    *sum += *weight * later;
                    others += earlier * later;
                }
                *weight *= others;
            }
            normalise(weights);
            onward.iter_mut().for_each(keep_possible);
            after = onward;
        }
        self.log_layouts += after[0].ln();
        if after[0] > 0.0 {
            Ok(())
        } else {
            Err(Contradiction)
        }
    }

    /// Strikes out the numbers of bombs that would leave too few or too many for the other parts.
    fn rule_out_extremes(&mut self, spare: usize, choices: usize) {
        for weights in &mut self.shares {
            let others: usize = choices - (weights.len() - 1);
            for (extra, weight) in weights.iter_mut().enumerate() {
                if extra > spare || extra + others < spare {
                    *weight = 0.0;
                }
            }
            normalise(weights);
        }
    }
}

fn convolve(left: &[f64], right: &[f64], highest: usize) -> Vec<f64> {
    let mut sums: Vec<f64> = vec![0.0; (left.len() + right.len() - 1).min(highest + 1)];
    for (shift, factor) in right.iter().enumerate() {
        for (sum, weight) in sums.iter_mut().skip(shift).zip(left) {
            *sum += factor * weight;
        }
    }
    sums.iter_mut().for_each(keep_possible);
    sums
}

fn keep_possible(weight: &mut f64) {
    if *weight > 0.0 {
        *weight = weight.max(LEAST_WEIGHT);
    }
}

fn normalise(weights: &mut [f64]) {
    let sum: f64 = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= sum);
}

/// The logarithm of the ways to put `bombs` in `cells`.
pub(super) fn log_binomial(cells: usize, bombs: usize) -> f64 {
    log_factorial(cells) - log_factorial(bombs) - log_factorial(cells - bombs)
}

fn log_factorial(count: usize) -> f64 {
    static SMALL: LazyLock<[f64; 64]> = LazyLock::new(|| {
        std::array::from_fn(|count| {
            (1..=count)
                .map(|factor| factor as f64)
                .product::<f64>()
                .ln()
        })
    });
    SMALL.get(count).copied().unwrap_or_else(|| {
        // Stirling's series.
        let n: f64 = count as f64;
        (n + 0.5) * n.ln() - n + 0.5 * std::f64::consts::TAU.ln() + 1.0 / (12.0 * n)
            - 1.0 / (360.0 * n.powi(3))
    })
}
