//! A strategy played against every secret.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::batch::{MAX_REPLIES, reply};
use super::deep::Beam;
use super::one_step::Rater;
use super::optimal::Search;
use super::progress::{Monitor, Stopped};
use super::symmetry::Symmetry;
use super::{SolverError, Strategy};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code, DigitSet};
use crate::mastermind::rules::variant::Rules;

/// The work of a one-step strategy grows as the square of the number of codes. Here it is minutes.
pub(crate) const MOST_CODES_EVALUATED: usize = 300_000;
/// The most secrets that `simple` holds in one list. The largest game's would take 800 MB.
const MOST_LISTED: usize = 1 << 17;
/// The guesses rated, or the secrets sorted, between two looks at the monitor.
const GUESSES_PER_REPORT: usize = 256;
const SECRETS_PER_REPORT: usize = 1 << 16;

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
        beam: (strategy == Strategy::Deep).then(|| Beam::new(rules)),
        found: AtomicUsize::new(0),
        monitor,
    };
    let histogram: Vec<usize> = if strategy == Strategy::Simple {
        walk.play_unlisted(&[])?
    } else {
        walk.play(rules.codes(), &[])?
    };
    Ok(Evaluation { histogram })
}

/// The secrets that give one answer.
#[derive(Clone)]
enum Part {
    Listed(Vec<Code>),
    /// Too many to list: they are those that fit this row and the earlier ones.
    Fitting(Attempt),
}

/// A walk down the tree of a strategy, where the secrets that give the same answers go together.
struct StrategyTree<'a> {
    rules: Rules,
    strategy: Strategy,
    guesses: Vec<Code>,
    search: Option<Mutex<Search>>,
    beam: Option<Beam>,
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
            let attempt: Attempt = Attempt::against(secret, guess);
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

    /// The same for `simple`, on the secrets that fit these rows. It lists only the small parts.
    fn play_unlisted(&self, attempts: &[Attempt]) -> Result<Vec<usize>, Stopped> {
        let secrets: Candidates = Candidates::new(self.rules, attempts);
        let guess: Code = secrets.lowest().expect("a part is never empty");
        let mut parts: Vec<Part> = vec![Part::Listed(Vec::new()); MAX_REPLIES];
        for (rank, secret) in secrets.each().filter(|&secret| secret != guess).enumerate() {
            if rank % SECRETS_PER_REPORT == 0 {
                self.report()?;
            }
            let attempt: Attempt = Attempt::against(secret, guess);
            let part: &mut Part = &mut parts[usize::from(reply(attempt.pegs))];
            match part {
                Part::Listed(codes) if codes.len() < MOST_LISTED => codes.push(secret),
                _ => *part = Part::Fitting(attempt),
            }
        }
        drop(secrets);
        self.found.fetch_add(1, Ordering::Relaxed);
        // The lists go first, so that none waits in memory under the larger parts.
        parts.sort_by_key(|part| matches!(part, Part::Fitting(_)));
        let mut histogram: Vec<usize> = parts
            .into_par_iter()
            .map(|part| match part {
                Part::Listed(secrets) => self.play(secrets, &[]),
                Part::Fitting(row) => self.play_unlisted(&[attempts, &[row]].concat()),
            })
            .try_reduce(Vec::new, |a, b| Ok(add(a, b)))?;
        histogram.insert(0, 1);
        Ok(histogram)
    }

    fn report(&self) -> Result<(), Stopped> {
        let found: usize = self.found.load(Ordering::Relaxed);
        self.monitor
            .share(found, 0, self.rules.code_count())
            .report()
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
        self.report()?;
        if let Some(beam) = &self.beam {
            return beam.best(secrets, played, Monitor::new(&|_| self.report().is_ok()));
        }
        let Some(criterion) = self.strategy.criterion() else {
            return Ok(secrets.iter().copied().fold(secrets[0], Code::min));
        };
        let symmetry: Symmetry =
            Symmetry::new(self.rules, played, DigitSet::of(secrets.iter().copied()));
        let guesses = secrets.iter().chain(&self.guesses).copied();
        let rater: Rater = Rater::new(self.rules, criterion, secrets);
        let distinct = (1..).zip(guesses.filter(|&guess| symmetry.is_lowest(guess)));
        let mut outcome: Result<(), Stopped> = Ok(());
        let best: Code = rater.best(distinct.map_while(|(rank, guess)| {
            if rank % GUESSES_PER_REPORT == 0 {
                outcome = self.report();
            }
            outcome.is_ok().then_some(guess)
        }));
        outcome.map(|()| best)
    }
}

fn add(mut sum: Vec<usize>, other: Vec<usize>) -> Vec<usize> {
    sum.resize(sum.len().max(other.len()), 0);
    for (sum, count) in sum.iter_mut().zip(other) {
        *sum += count;
    }
    sum
}
