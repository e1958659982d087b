//! The learner that generalises: a board is worth the sum of its small patterns.
//!
//! A move is worth the seeds that it captures plus the worth of the board that it leaves. What is
//! learnt of one board therefore carries over to every board that shares a pattern with it.

use crate::awale::rules::board::{Board, HOUSES, ROW, SEEDS};

/// A house is seen as holding 0 to 19 seeds: more than that is rare.
const COUNTS: usize = 20;

/// A house under attack is seen as holding 0 to 4: more than that is out of danger.
const TARGETS: usize = 5;

/// Houses under attack are looked at in runs of three.
const RUN: usize = 3;
const RUNS: usize = ROW - RUN + 1;

const PAIRS: usize = HOUSES * (HOUSES - 1) / 2;
const PAIR_SHAPES: usize = COUNTS * COUNTS;
const ATTACK_SHAPES: usize = COUNTS * TARGETS.pow(RUN as u32);
const STAGE_SHAPES: usize = COUNTS * (SEEDS as usize + 1);

/// The patterns that one board shows.
const PATTERNS: usize = PAIRS + HOUSES * RUNS + HOUSES;

/// One weight for each shape that each pattern can take.
pub(crate) const WEIGHTS: usize =
    PAIRS * PAIR_SHAPES + HOUSES * RUNS * ATTACK_SHAPES + HOUSES * STAGE_SHAPES;

/// The weight of every pattern, in seeds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PatternWeights {
    /// Exactly [`WEIGHTS`] of them.
    pub(crate) weights: Vec<f32>,
}

impl Default for PatternWeights {
    fn default() -> PatternWeights {
        PatternWeights {
            weights: vec![0.0; WEIGHTS],
        }
    }
}

impl PatternWeights {
    /// The seeds that the player who left this board can expect to gain on the other.
    pub(crate) fn worth(&self, left: Board) -> f32 {
        let mut worth: f32 = 0.0;
        for_each_pattern(left, |weight| worth += self.weights[weight]);
        worth
    }

    /// Raises the worth of a board by `change`, shared evenly among its patterns.
    pub(crate) fn adjust(&mut self, left: Board, change: f32) {
        let share: f32 = change / PATTERNS as f32;
        for_each_pattern(left, |weight| self.weights[weight] += share);
    }
}

/// Visits the weights of a board's patterns: each pair of houses, each house against each run of
/// the other row, and each house with the number of seeds still in play.
#[inline]
fn for_each_pattern(board: Board, mut visit: impl FnMut(usize)) {
    let counts: [usize; HOUSES] = board.counts().map(|n| usize::from(n).min(COUNTS - 1));
    let mut start: usize = 0;
    let mut pattern = |shape: usize, shapes: usize| {
        visit(start + shape);
        start += shapes;
    };
    for (house, first) in counts.iter().enumerate() {
        for second in &counts[house + 1..] {
            pattern(first * COUNTS + second, PAIR_SHAPES);
        }
    }
    let (near, far): (&[usize], &[usize]) = counts.split_at(ROW);
    for (attackers, targets) in [(near, far), (far, near)] {
        for run in targets.windows(RUN) {
            let run: usize = run
                .iter()
                .fold(0, |shape, &n| shape * TARGETS + n.min(TARGETS - 1));
            for attacker in attackers {
                pattern(run * COUNTS + attacker, ATTACK_SHAPES);
            }
        }
    }
    for count in counts {
        pattern(usize::from(board.total()) * COUNTS + count, STAGE_SHAPES);
    }
}
