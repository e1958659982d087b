//! The solver's guess for someone who waits, and may not want to wait any longer.

use super::review;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::Game;
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::deduction::{Deduction, Prover};
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::purpose::{self, Purpose};
use crate::mastermind::solver::strategy::Strategy;
use crate::mastermind::solver::{Advice, Candidates, Outlook, Solver, SolverError};

/// The deductions that a hint gives: more would push the board out of the window.
const MOST_DEDUCTIONS: usize = 5;

/// All that `?` tells.
pub(crate) struct Hint {
    pub(crate) deductions: Vec<Deduction>,
    pub(crate) advice: Advice,
    pub(crate) strategy: Strategy,
    pub(crate) outlook: Outlook,
    /// The tries that perfect play needs on average, where that is known.
    pub(crate) mean_tries: Option<f64>,
    /// What the guess is for, if it cannot be the secret.
    pub(crate) purpose: Option<Purpose>,
    /// In that case, the codes that the best of those which can would leave on average.
    pub(crate) least_left_by_a_candidate: Option<f64>,
}

/// The computer's guess, while it waits for its pegs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pending {
    pub(crate) guess: Code,
    /// If it cannot be the secret: what it is for, and the number of codes that can.
    pub(crate) purpose: Option<(Purpose, usize)>,
}

pub(crate) fn hint(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<Hint, SolverError> {
    let (rules, attempts): (Rules, &[Attempt]) = (game.rules(), game.attempts());
    let (advice, strategy): (Advice, Strategy) = advise(solver, game, monitor)?;
    let candidates: Candidates = Candidates::new(rules, attempts);
    let is_probe: bool = !advice.may_win;
    Ok(Hint {
        deductions: Prover::new(rules, attempts).deductions(MOST_DEDUCTIONS),
        advice,
        strategy,
        outlook: Outlook::new(rules, &candidates, advice.guess),
        mean_tries: (strategy == solver.strategy())
            .then(|| solver.mean_tries(attempts, advice.guess, monitor).ok()?)
            .flatten(),
        purpose: is_probe.then(|| Purpose::of(rules, attempts, &candidates, advice.guess)),
        least_left_by_a_candidate: is_probe
            .then(|| purpose::least_left_by_a_candidate(rules, &candidates))
            .flatten(),
    })
}

/// Whether a guess is the hint, or one that the review would call as good.
pub(crate) fn approves(
    solver: &mut Solver,
    game: &Game,
    attempt: Attempt,
    monitor: Monitor,
) -> Result<bool, SolverError> {
    let advice: Advice = advise(solver, game, monitor)?.0;
    Ok(attempt.guess == advice.guess
        || review::is_as_good(solver, game.attempts(), attempt, advice, monitor)?)
}

/// The computer's guess in a game that is being played. After an undo it is the one taken back.
pub(crate) fn next_guess(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<Code, SolverError> {
    match game.undone().first() {
        Some(undone) => Ok(undone.guess),
        None => Ok(advise(solver, game, monitor)?.0.guess),
    }
}

/// The same, with its purpose.
pub(crate) fn next_move(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<Pending, SolverError> {
    let guess: Code = next_guess(solver, game, monitor)?;
    let purpose = |_| {
        let candidates: Candidates = Candidates::new(game.rules(), game.attempts());
        (
            Purpose::of(game.rules(), game.attempts(), &candidates, guess),
            candidates.count(),
        )
    };
    Ok(Pending {
        guess,
        purpose: review::first_contradicted(game.attempts(), guess).map(purpose),
    })
}

/// The strategy's guess or, if its search is cut short, that of a quick strategy.
fn advise(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<(Advice, Strategy), SolverError> {
    match solver.advise_monitored(game.attempts(), monitor) {
        Err(SolverError::Stopped) => {
            let quick: Strategy = Strategy::best_for(game.rules());
            Ok((
                Solver::new(game.rules(), quick)?.advise(game.attempts())?,
                quick,
            ))
        }
        searched => Ok((searched?, solver.strategy())),
    }
}
