//! The strategies that look one guess ahead: they rate how a guess splits the candidates.

use std::sync::LazyLock;

use super::batch::{Batch, reply_count};
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::variant::Rules;

/// Ratings closer than this are equal, so that rounding never picks the guess.
pub(super) const TOLERANCE: f64 = 1e-9;

/// What a strategy wants of a split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Criterion {
    SmallestWorstPart,
    HighestEntropy,
    SmallestExpectedPart,
    MostParts,
}

impl Criterion {
    /// Rates a split from the sizes of its parts, the winning one included. Lower is better.
    pub(super) fn rate(self, sizes: &[u32]) -> f64 {
        let sizes = sizes.iter().copied();
        match self {
            Criterion::SmallestWorstPart => f64::from(sizes.fold(0, u32::max)),
            Criterion::HighestEntropy => sum_n_log_n(sizes),
            Criterion::SmallestExpectedPart => {
                sizes.map(|size| u64::from(size).pow(2)).sum::<u64>() as f64
            }
            Criterion::MostParts => -(sizes.filter(|&size| size > 0).count() as f64),
        }
    }

    /// The rating of a guess that tells each of `count` codes from all the others.
    fn ideal(self, count: usize) -> f64 {
        match self {
            Criterion::SmallestWorstPart => 1.0,
            Criterion::HighestEntropy => 0.0,
            Criterion::SmallestExpectedPart => count as f64,
            Criterion::MostParts => -(count as f64),
        }
    }
}

/// In whole units of 2^-34, so that the order of the parts cannot change the sum.
fn sum_n_log_n(sizes: impl Iterator<Item = u32>) -> f64 {
    const UNITS: f64 = (1u64 << 34) as f64;
    fn term(size: u32) -> u64 {
        (f64::from(size) * f64::from(size.max(1)).log2() * UNITS).round() as u64
    }
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..4096).map(term).collect());
    let small: &[u64] = &SMALL;
    let terms = sizes.map(|size| {
        small
            .get(size as usize)
            .copied()
            .unwrap_or_else(|| term(size))
    });
    terms.sum::<u64>() as f64 / UNITS
}

/// Rates guesses against a set of secrets.
pub(super) struct Rater {
    criterion: Criterion,
    secrets: Batch,
    replies: usize,
}

impl Rater {
    pub(super) fn new(rules: Rules, criterion: Criterion, secrets: &[Code]) -> Rater {
        Rater {
            criterion,
            secrets: Batch::new(rules, secrets),
            replies: reply_count(rules.length()),
        }
    }

    pub(super) fn rate(&self, guess: Code) -> f64 {
        self.criterion
            .rate(&self.secrets.part_sizes(guess)[..self.replies])
    }

    pub(super) fn is_ideal(&self, rating: f64) -> bool {
        rating <= self.criterion.ideal(self.secrets.len()) + TOLERANCE
    }

    /// The first of the best guesses. Callers put candidates first, and lower codes first.
    pub(super) fn best(&self, guesses: impl IntoIterator<Item = Code>) -> Code {
        let mut best: Option<(f64, Code)> = None;
        for guess in guesses {
            let rating: f64 = self.rate(guess);
            if self.is_ideal(rating) {
                return guess;
            }
            if best.is_none_or(|(least, _)| rating < least - TOLERANCE) {
                best = Some((rating, guess));
            }
        }
        best.expect("a candidate is among the guesses").1
    }
}
