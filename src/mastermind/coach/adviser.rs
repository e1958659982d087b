//! The solver's guess for someone who waits, and may not want to wait any longer.

use super::review;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::Game;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::strategy::Strategy;
use crate::mastermind::solver::{Advice, Solver, SolverError};

/// A guess, and the strategy that chose it.
pub(crate) struct Hint {
    pub(crate) advice: Advice,
    pub(crate) strategy: Strategy,
    /// The tries that perfect play needs on average, where that is known.
    pub(crate) mean_tries: Option<f64>,
}

/// The strategy's guess or, if its search is cut short, that of a quick strategy.
pub(crate) fn hint(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<Hint, SolverError> {
    let attempts: &[Attempt] = game.attempts();
    let searched: Result<Hint, SolverError> =
        solver
            .advise_monitored(attempts, monitor)
            .and_then(|advice| {
                let mean_tries: Option<f64> = solver.mean_tries(attempts, advice.guess, monitor)?;
                Ok(Hint {
                    advice,
                    strategy: solver.strategy(),
                    mean_tries,
                })
            });
    let Err(SolverError::Stopped) = searched else {
        return searched;
    };
    let strategy: Strategy = Strategy::best_for(game.rules());
    let advice: Advice = Solver::new(game.rules(), strategy)?.advise(attempts)?;
    Ok(Hint {
        advice,
        strategy,
        mean_tries: None,
    })
}

/// Whether a guess is the hint, or one that the review would call as good.
pub(crate) fn approves(
    solver: &mut Solver,
    game: &Game,
    attempt: Attempt,
    monitor: Monitor,
) -> Result<bool, SolverError> {
    let advice: Advice = hint(solver, game, monitor)?.advice;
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
        None => Ok(hint(solver, game, monitor)?.advice.guess),
    }
}
