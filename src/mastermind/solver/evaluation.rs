//! A strategy played against every secret.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::batch::{MAX_REPLIES, reply};
use super::one_step::Rater;
use super::optimal::Search;
use super::progress::{Monitor, Stopped};
use super::symmetry::Symmetry;
use super::{SolverError, Strategy};
use crate::mastermind::rules::code::{Attempt, Code, DigitSet};
use crate::mastermind::rules::variant::Rules;

/// The work of a one-step strategy grows as the square of the number of codes. Here it is minutes.
pub(crate) const MOST_CODES_EVALUATED: usize = 300_000;

/// How many guesses a strategy needs, over all secrets and with no limit on tries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    histogram: Vec<usize>,
}

impl Evaluation {
    /// The number of secrets found at the first guess, at the second, and so on.
    pub fn histogram(&self) -> &[usize] {
        &self.histogram
    }

    /// The guesses added up over all secrets, the winning ones included.
    pub fn total(&self) -> usize {
        let counts = self.histogram.iter().zip(1..);
        counts.map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guesses that a secret takes on average.
    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.histogram.iter().sum::<usize>() as f64
    }
}

pub(super) fn evaluate(
    rules: Rules,
    strategy: Strategy,
    monitor: Monitor,
) -> Result<Evaluation, SolverError> {
    if strategy.criterion().is_some() && rules.code_count() > MOST_CODES_EVALUATED {
        return Err(SolverError::TooManyCodes(rules.code_count()));
    }
    let walk: StrategyTree = StrategyTree {
        rules,
        strategy,
        guesses: strategy
            .criterion()
            .map_or_else(Vec::new, |_| rules.codes()),
        search: (strategy == Strategy::Optimal).then(|| Mutex::new(Search::new(rules))),
        found: AtomicUsize::new(0),
        monitor,
    };
    let histogram: Vec<usize> = walk.play(rules.codes(), &[])?;
    Ok(Evaluation { histogram })
}

/// A walk down the tree of a strategy, where the secrets that give the same answers go together.
struct StrategyTree<'a> {
    rules: Rules,
    strategy: Strategy,
    guesses: Vec<Code>,
    search: Option<Mutex<Search>>,
    found: AtomicUsize,
    monitor: Monitor<'a>,
}

impl StrategyTree<'_> {
    /// The number of these secrets found at the next guess, at the one after, and so on.
    fn play(&self, secrets: Vec<Code>, played: &[Code]) -> Result<Vec<usize>, Stopped> {
        if secrets.len() <= 2 {
            self.found.fetch_add(secrets.len(), Ordering::Relaxed);
            return Ok(vec![1; secrets.len()]);
        }
        let guess: Code = self.choose(&secrets, played)?;
        let mut parts: Vec<Vec<Code>> = vec![Vec::new(); MAX_REPLIES];
        let mut wins: usize = 0;
        for secret in secrets {
            let attempt: Attempt = Attempt::new(guess, secret.score(guess));
            if attempt.wins() {
                wins += 1;
            } else {
                parts[usize::from(reply(attempt.pegs))].push(secret);
            }
        }
        self.found.fetch_add(wins, Ordering::Relaxed);
        parts.retain(|part| !part.is_empty());
        let played: Vec<Code> = [played, &[guess]].concat();
        let mut histogram: Vec<usize> = parts
            .into_par_iter()
            .map(|part| self.play(part, &played))
            .try_reduce(Vec::new, |a, b| Ok(add(a, b)))?;
        histogram.insert(0, wins);
        Ok(histogram)
    }

    fn choose(&self, secrets: &[Code], played: &[Code]) -> Result<Code, Stopped> {
        if let Some(search) = &self.search {
            // The first guess is nearly all the work: the search remembers what follows it.
            let monitor: Monitor = if played.is_empty() {
                self.monitor
            } else {
                Monitor::none()
            };
            let mut search: MutexGuard<Search> =
                search.lock().unwrap_or_else(PoisonError::into_inner);
            return search.best(secrets, played, monitor);
        }
        let found: usize = self.found.load(Ordering::Relaxed);
        self.monitor
            .share(found, 0, self.rules.code_count())
            .report()?;
        let Some(criterion) = self.strategy.criterion() else {
            return Ok(secrets[0]);
        };
        let symmetry: Symmetry =
            Symmetry::new(self.rules, played, DigitSet::of(secrets.iter().copied()));
        let guesses = secrets.iter().chain(&self.guesses).copied();
        let rater: Rater = Rater::new(self.rules, criterion, secrets);
        Ok(rater.best(guesses.filter(|&guess| symmetry.is_lowest(guess))))
    }
}

fn add(mut sum: Vec<usize>, other: Vec<usize>) -> Vec<usize> {
    sum.resize(sum.len().max(other.len()), 0);
    for (sum, count) in sum.iter_mut().zip(other) {
        *sum += count;
    }
    sum
}
