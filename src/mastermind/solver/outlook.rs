//! What a guess can be expected to achieve.

use super::batch::{Batch, PartSizes};
use super::fixed_rng;
use super::one_step::Criterion;
use super::sampling::FINAL_SECRETS;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::variant::Rules;

/// How a guess splits the candidates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// The number of different answers that it can get.
    pub(crate) answers: usize,
    /// The candidates that give the commonest answer.
    pub(crate) worst_left: usize,
    /// The candidates that give the same answer as the secret, on average.
    pub(crate) mean_left: f64,
    /// The information in its answer.
    pub(crate) bits: f64,
    /// Whether the figures come from a sample of the candidates.
    pub(crate) estimated: bool,
}

impl Outlook {
    pub(crate) fn new(rules: Rules, candidates: &Candidates, guess: Code) -> Outlook {
        let secrets: Vec<Code> = candidates.sample(FINAL_SECRETS, &mut fixed_rng());
        let batch: Batch = Batch::new(rules, &secrets);
        let sizes: PartSizes = batch.part_sizes(guess);
        let count: f64 = secrets.len() as f64;
        let scale: f64 = candidates.count() as f64 / count;
        Outlook {
            answers: -Criterion::MostParts.rate(&sizes) as usize,
            worst_left: (Criterion::SmallestWorstPart.rate(&sizes) * scale) as usize,
            mean_left: Criterion::SmallestExpectedPart.rate(&sizes) / count * scale,
            bits: (count.log2() - Criterion::HighestEntropy.rate(&sizes) / count).max(0.0),
            estimated: Outlook::is_estimate(candidates),
        }
    }

    pub(crate) fn is_estimate(candidates: &Candidates) -> bool {
        candidates.count() > FINAL_SECRETS
    }
}
