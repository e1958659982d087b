//! Finding the secret: the seven strategies, at every size of game.

mod batch;
pub(crate) mod deduction;
mod deep;
mod evaluation;
mod one_step;
mod optimal;
pub(crate) mod outlook;
mod possibilities;
pub(crate) mod progress;
pub(crate) mod purpose;
mod sampling;
pub(crate) mod strategy;
mod symmetry;

use self::deep::Beam;
pub(crate) use self::deep::MOST_CODES as MOST_CODES_FOR_DEEP;
pub use self::evaluation::Evaluation;
pub(crate) use self::evaluation::MOST_CODES_EVALUATED;
use self::one_step::{Criterion, Rater};
use self::optimal::Search;
pub(crate) use self::outlook::Outlook;
pub(crate) use self::progress::{Monitor, Stopped};
pub use self::strategy::Strategy;
use self::symmetry::Symmetry;
pub(crate) use super::rules::candidates::{Candidates, contradiction};
use super::rules::code::{Attempt, Code};
use super::rules::variant::{CodeError, Rules};
use crate::random::{self, Rng};

/// The most codes that a hint lists as guesses.
const MOST_GUESSES_LISTED: usize = 600_000;
/// The most pairs of a guess and a secret that a hint scores: about a sixth of a second.
const MOST_PAIRS_SCORED: usize = 150_000_000;
/// What rating a guess costs beyond its scoring, in pairs.
const RATING_OVERHEAD: usize = 100;

/// Chooses guesses by a strategy. It is given the answers so far, and never the secret.
///
/// ```
/// use ludotheque::mastermind::{Attempt, Rules, Solver, Strategy};
///
/// let rules = Rules::default();
/// let secret = rules.parse("3632")?;
/// let mut solver = Solver::new(rules, Strategy::Knuth)?;
/// let mut attempts: Vec<Attempt> = Vec::new();
/// while attempts.last().is_none_or(|last| last.guess() != secret) {
///     let guess = solver.advise(&attempts)?.guess;
///     attempts.push(Attempt::new(guess, secret.score(guess)));
/// }
/// assert!(attempts.len() <= 5);
/// assert_eq!(solver.evaluate()?.total(), 5801);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rules: Rules,
    strategy: Strategy,
    /// Built when first needed, and kept for what it has proved.
    search: Option<Search>,
}

/// The guess that a strategy chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The code to try.
    pub guess: Code,
    /// The number of codes that fit the answers so far. It is always exact.
    pub candidates: usize,
    /// Whether the guess is one of them. The best guess is sometimes not.
    pub may_win: bool,
    /// Whether the game was too large to rate every guess, so that a better one may exist.
    pub sampled: bool,
}

/// Why the solver has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolverError {
    /// The optimal search would not end under these rules.
    OutOfReach(Rules),
    /// These are too many secrets to play a one-step strategy against each.
    TooManyCodes(usize),
    /// The answers of these attempts, counted from 0, cannot all be true.
    Contradiction(Vec<usize>),
    /// A guess breaks the solver's rules.
    Guess(CodeError),
    /// The work was interrupted.
    Stopped,
    /// These are too many codes for [`Strategy::Deep`].
    TooLargeForDeep(usize),
}

impl From<Stopped> for SolverError {
    fn from(_: Stopped) -> SolverError {
        SolverError::Stopped
    }
}

impl Solver {
    /// Fails at once if the strategy is [`Strategy::Optimal`] or [`Strategy::Deep`], and the game is too large for it.
    pub fn new(rules: Rules, strategy: Strategy) -> Result<Solver, SolverError> {
        if !strategy.can_play(rules) {
            return Err(match strategy {
                Strategy::Deep => SolverError::TooLargeForDeep(rules.code_count()),
                _ => SolverError::OutOfReach(rules),
            });
        }
        Ok(Solver {
            rules,
            strategy,
            search: None,
        })
    }

    /// The guess to play after these attempts. On the last try it is always one that may win.
    pub fn advise(&mut self, attempts: &[Attempt]) -> Result<Advice, SolverError> {
        for attempt in attempts {
            self.rules
                .check(attempt.guess)
                .map_err(SolverError::Guess)?;
        }
        self.advise_monitored(attempts, Monitor::none())
    }

    /// Plays the strategy against every secret, on all cores and without sampling.
    pub fn evaluate(&self) -> Result<Evaluation, SolverError> {
        self.evaluate_monitored(Monitor::none())
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn evaluate_monitored(&self, monitor: Monitor) -> Result<Evaluation, SolverError> {
        evaluation::evaluate(self.rules, self.strategy, monitor)
    }

    pub(crate) fn advise_monitored(
        &mut self,
        attempts: &[Attempt],
        monitor: Monitor,
    ) -> Result<Advice, SolverError> {
        let candidates: Candidates = Candidates::new(self.rules, attempts);
        let Some(lowest) = candidates.lowest() else {
            let rows: Option<Vec<usize>> = contradiction(self.rules, attempts);
            return Err(SolverError::Contradiction(rows.unwrap_or_default()));
        };
        let (mut guess, sampled): (Code, bool) = match self.strategy.criterion() {
            _ if candidates.count() <= 2 => (lowest, false),
            Some(criterion) => self.look_one_step(criterion, &candidates, attempts),
            None if self.strategy == Strategy::Optimal => {
                let best: Code =
                    self.search()
                        .best(&candidates.all(), &guesses(attempts), monitor)?;
                (best, false)
            }
            None if self.strategy == Strategy::Deep => (
                Beam::new(self.rules).best(&candidates.all(), &guesses(attempts), monitor)?,
                false,
            ),
            None => (lowest, false),
        };
        if attempts.len() + 1 == self.rules.tries() && !fits(attempts, guess) {
            guess = lowest;
        }
        Ok(Advice {
            guess,
            candidates: candidates.count(),
            may_win: fits(attempts, guess),
            sampled,
        })
    }

    /// The tries that perfect play needs on average, from `guess` on. Only the optimal search knows.
    pub(crate) fn mean_tries(
        &mut self,
        attempts: &[Attempt],
        guess: Code,
        monitor: Monitor,
    ) -> Result<Option<f64>, Stopped> {
        if self.strategy != Strategy::Optimal {
            return Ok(None);
        }
        let codes: Vec<Code> = Candidates::new(self.rules, attempts).all();
        let cost: u32 = self
            .search()
            .cost(&codes, &guesses(attempts), guess, monitor)?;
        Ok(Some(f64::from(cost) / codes.len() as f64))
    }

    fn search(&mut self) -> &mut Search {
        self.search.get_or_insert_with(|| Search::new(self.rules))
    }

    /// The best guess by a criterion, and whether it had to be sought by sampling.
    fn look_one_step(
        &self,
        criterion: Criterion,
        candidates: &Candidates,
        attempts: &[Attempt],
    ) -> (Code, bool) {
        let symmetry: Symmetry = Symmetry::new(self.rules, &guesses(attempts), candidates.alive());
        if let Some(mut choices) = self.affordable_guesses(&symmetry, candidates.count()) {
            choices.sort_by_cached_key(|&guess| !fits(attempts, guess));
            let rater: Rater = Rater::new(self.rules, criterion, &candidates.all());
            return (rater.best(choices), false);
        }
        let found: Code = sampling::search(self.rules, criterion, candidates, |code| {
            fits(attempts, code)
        });
        // Nothing beats a candidate that tells all the others apart.
        let outlook: Outlook = Outlook::new(self.rules, candidates, found);
        let unbeatable: bool = outlook.worst_left == 1 && fits(attempts, found);
        (symmetry.lowest(found), !unbeatable)
    }

    /// Every guess that matters, if there is time to rate them all.
    fn affordable_guesses(&self, symmetry: &Symmetry, candidates: usize) -> Option<Vec<Code>> {
        if self.rules.code_count() > MOST_GUESSES_LISTED {
            return None;
        }
        let most: usize = MOST_PAIRS_SCORED / (candidates + RATING_OVERHEAD);
        let codes = self.rules.codes().into_iter();
        let distinct = codes.filter(|&guess| symmetry.is_lowest(guess));
        let choices: Vec<Code> = distinct.take(most + 1).collect();
        (choices.len() <= most).then_some(choices)
    }
}

/// Whether a code may be the secret after these attempts.
fn fits(attempts: &[Attempt], code: Code) -> bool {
    attempts.iter().all(|attempt| attempt.allows(code))
}

fn guesses(attempts: &[Attempt]) -> Vec<Code> {
    attempts.iter().map(|attempt| attempt.guess).collect()
}

/// The solver draws the same numbers every time, so that a position always gets the same advice.
fn fixed_rng() -> Rng {
    random::seeded(0)
}
