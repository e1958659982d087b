//! The solver at work for someone who waits: it shows its progress, and gives way to Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::code::{Attempt, Code};
use super::game::Game;
use super::review::{self, Remark};
use super::rules::Rules;
use super::solver::{Advice, Solver, SolverError, Strategy, Watch};
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::progress::Progress;
use crate::terminal::signals::Catcher;

pub(super) struct Thinker {
    console: Console,
    solver: Solver,
}

/// A guess, and the strategy that chose it.
pub(super) struct Hint {
    pub(super) advice: Advice,
    pub(super) strategy: Strategy,
    /// The tries that perfect play needs on average, where that is known.
    pub(super) mean_tries: Option<f64>,
}

impl Thinker {
    pub(super) fn new(console: &Console, solver: Solver) -> Thinker {
        Thinker {
            console: *console,
            solver,
        }
    }

    /// The strategy's guess or, if Ctrl-C cuts its search short, that of a quick strategy.
    pub(super) fn hint(&mut self, attempts: &[Attempt]) -> Result<Hint, SolverError> {
        let strategy: Strategy = self.solver.strategy();
        let searched: Result<Hint, SolverError> = interruptible(&self.console, |watch| {
            let advice: Advice = self.solver.advise_watched(attempts, watch)?;
            let mean_tries: Option<f64> = self.solver.mean_tries(attempts, advice.guess, watch)?;
            Ok(Hint {
                advice,
                strategy,
                mean_tries,
            })
        });
        let Err(SolverError::Stopped) = searched else {
            return searched;
        };
        let rules: Rules = self.solver.rules();
        let strategy: Strategy = Strategy::best_for(rules);
        let advice: Advice = Solver::new(rules, strategy)?.advise(attempts)?;
        Ok(Hint {
            advice,
            strategy,
            mean_tries: None,
        })
    }

    /// The computer's guess in a game that is being played. After an undo it is the one taken back.
    pub(super) fn next_guess(&mut self, game: &Game) -> Result<Code, Failure> {
        if let Some(undone) = game.undone().first() {
            return Ok(undone.guess);
        }
        Ok(self.hint(game.attempts())?.advice.guess)
    }

    /// The strategy's guess, with no stand-in: Ctrl-C is an error.
    pub(super) fn advise(&mut self, attempts: &[Attempt]) -> Result<Advice, SolverError> {
        interruptible(&self.console, |watch| {
            self.solver.advise_watched(attempts, watch)
        })
    }

    pub(super) fn review(&mut self, attempts: &[Attempt]) -> Result<Vec<Remark>, SolverError> {
        interruptible(&self.console, |watch| {
            review::review(&mut self.solver, attempts, watch)
        })
    }
}

/// Runs `work` under a progress bar, and has Ctrl-C stop it.
pub(super) fn interruptible<T>(console: &Console, work: impl FnOnce(Watch) -> T) -> T {
    const STEPS: u64 = 1000;
    let interrupt: Catcher = Catcher::of_interrupt();
    let progress: Progress = Progress::bar(console, STEPS);
    let shown: AtomicU64 = AtomicU64::new(0);
    work(Watch::new(&|fraction: f64| {
        let step: u64 = (fraction * STEPS as f64) as u64;
        progress.advance(step.saturating_sub(shown.fetch_max(step, Ordering::Relaxed)));
        if interrupt.is_raised() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }))
}
