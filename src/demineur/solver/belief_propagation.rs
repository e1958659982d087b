//! Estimates the odds of regions too tangled to count, by belief propagation.
//!
//! Each clue tells each of its cells how likely it makes a bomb there, given what the other clues
//! have told its other cells. This proves nothing, so no estimate is ever 0 or 1.

use rustc_hash::FxHashMap;

use super::knowledge::{Clue, Site, Steps};
use super::regions::Frontier;
use super::total::Tally;

/// The clues read in all, over every round.
const READINGS: usize = 1_000_000;
/// More rounds than this let a belief echo round the loops of clues, and grow too sure.
const ROUNDS: std::ops::RangeInclusive<usize> = 4..=10;
/// The strongest that a message may be, as a factor on the odds of a bomb.
const LARGEST_MESSAGE: f64 = 1e4;

/// A clue with its cells, each with the factor that the clue last put on its odds.
struct Factor {
    need: usize,
    cells: arrayvec::ArrayVec<(u32, f64), 8>,
}

/// The estimate for the tangled regions, taken together.
pub(super) struct Estimate {
    pub(super) chances: Vec<(Site, f64)>,
    /// A bell curve around their expected bombs that rules out no number.
    pub(super) tally: Tally,
}

/// Estimates the cells of `constraints`, on a board that has `bombs` among `unknown` cells.
pub(super) fn estimate(
    frontier: &Frontier,
    constraints: &[u32],
    steps: Steps,
    bombs: usize,
    unknown: usize,
) -> Estimate {
    let sites: Vec<Site> = frontier
        .groups_of(constraints)
        .flat_map(|group| &frontier.groups[group].sites)
        .map(|&site| site as Site)
        .collect();
    let ranks: FxHashMap<Site, u32> = sites.iter().copied().zip(0..).collect();
    let factor_node = |clue: Clue| Factor {
        need: clue.need as usize,
        cells: steps
            .from(clue.site, clue.cells)
            .map(|site| (ranks[&site], 1.0))
            .collect(),
    };
    let mut factor_nodes: Vec<Factor> = constraints
        .iter()
        .map(|&constraint| factor_node(frontier.constraints[constraint as usize].clue))
        .collect();
    let mut factors: Vec<f64> = vec![1.0; sites.len()];
    let mut prior: f64 = (bombs as f64 + 0.5) / ((unknown - bombs) as f64 + 0.5);
    for _ in 0..(READINGS / factor_nodes.len()).clamp(*ROUNDS.start(), *ROUNDS.end()) {
        factor_nodes
            .iter_mut()
            .for_each(|factor_node| factor_node.send_messages(&mut factors, prior));
        // Moves the prior towards the one at which the whole board expects its true total.
        let others: f64 = (unknown - sites.len()) as f64 * to_chance(prior);
        let expected: f64 = others
            + factors
                .iter()
                .map(|factor| to_chance(prior * factor))
                .sum::<f64>();
        prior *= (bombs as f64 + 0.5) / (expected + 0.5);
    }
    let chances: Vec<f64> = factors
        .iter()
        .map(|factor| to_chance(prior * factor).clamp(1e-4, 1.0 - 1e-4))
        .collect();
    Estimate {
        tally: bell_curve(&chances, prior.ln()),
        chances: sites.into_iter().zip(chances).collect(),
    }
}

impl Factor {
    fn send_messages(&mut self, factors: &mut [f64], prior: f64) {
        let heard: arrayvec::ArrayVec<f64, 8> = self
            .cells
            .iter()
            .map(|&(cell, said)| prior * factors[cell as usize] / said)
            .collect();
        // `befores[i][n]`: the weight of `n` bombs in the cells before cell `i`.
        let mut befores: [[f64; 9]; 9] = [[0.0; 9]; 9];
        befores[0][0] = 1.0;
        for (rank, &odds) in heard.iter().enumerate() {
            befores[rank + 1] = with_cell(befores[rank], odds);
        }
        let mut after: [f64; 9] = befores[0];
        for (rank, (cell, said)) in self.cells.iter_mut().enumerate().rev() {
            let others = |bombs: usize| {
                (0..=bombs)
                    .map(|before| befores[rank][before] * after[bombs - before])
                    .sum::<f64>()
            };
            let if_bomb: f64 = self.need.checked_sub(1).map_or(0.0, others);
            let message: f64 = (if_bomb / others(self.need).max(f64::MIN_POSITIVE))
                .clamp(1.0 / LARGEST_MESSAGE, LARGEST_MESSAGE);
            // Going only half way keeps clues that form loops from swinging.
            let damped: f64 = (message * *said).sqrt();
            factors[*cell as usize] *= damped / *said;
            *said = damped;
            after = with_cell(after, heard[rank]);
        }
    }
}

/// The weights of each number of bombs, with one more cell.
fn with_cell(weights: [f64; 9], odds: f64) -> [f64; 9] {
    std::array::from_fn(|bombs| {
        weights[bombs]
            + bombs
                .checked_sub(1)
                .map_or(0.0, |fewer| odds * weights[fewer])
    })
}

fn to_chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

fn bell_curve(chances: &[f64], tilt: f64) -> Tally {
    let mean: f64 = chances.iter().sum();
    // Clues tie the cells together, so their sum varies much less than if they were free.
    let variance: f64 = 1.0
        + chances
            .iter()
            .map(|chance| chance * (1.0 - chance))
            .sum::<f64>()
            / 4.0;
    let log =
        |bombs: usize| -(bombs as f64 - mean).powi(2) / (2.0 * variance) - tilt * bombs as f64;
    Tally {
        fewest: 0,
        logs: (0..=chances.len()).map(log).collect(),
    }
}
