//! The solver at work for someone who waits: it shows its progress, and gives way to Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::error::Failure;
use crate::mastermind::coach::review::{self, Remark};
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::Game;
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::{Advice, Monitor, Solver, SolverError, Strategy};
use crate::terminal::console::Console;
use crate::terminal::progress::Progress;
use crate::terminal::signals::SignalGuard;

pub(crate) struct Adviser {
    console: Console,
    solver: Solver,
}

/// A guess, and the strategy that chose it.
pub(crate) struct Hint {
    pub(crate) advice: Advice,
    pub(crate) strategy: Strategy,
    /// The tries that perfect play needs on average, where that is known.
    pub(crate) mean_tries: Option<f64>,
}

impl Adviser {
    pub(crate) fn new(console: &Console, solver: Solver) -> Adviser {
        Adviser {
            console: *console,
            solver,
        }
    }

    /// The strategy's guess or, if Ctrl-C cuts its search short, that of a quick strategy.
    pub(crate) fn hint(&mut self, attempts: &[Attempt]) -> Result<Hint, SolverError> {
        let strategy: Strategy = self.solver.strategy();
        let searched: Result<Hint, SolverError> = interruptible(&self.console, |monitor| {
            let advice: Advice = self.solver.advise_monitored(attempts, monitor)?;
            let mean_tries: Option<f64> =
                self.solver.mean_tries(attempts, advice.guess, monitor)?;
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
    pub(crate) fn next_guess(&mut self, game: &Game) -> Result<Code, Failure> {
        if let Some(undone) = game.undone().first() {
            return Ok(undone.guess);
        }
        Ok(self.hint(game.attempts())?.advice.guess)
    }

    /// The strategy's guess, with no stand-in: Ctrl-C is an error.
    pub(crate) fn advise(&mut self, attempts: &[Attempt]) -> Result<Advice, SolverError> {
        interruptible(&self.console, |monitor| {
            self.solver.advise_monitored(attempts, monitor)
        })
    }

    pub(crate) fn review(&mut self, attempts: &[Attempt]) -> Result<Vec<Remark>, SolverError> {
        interruptible(&self.console, |monitor| {
            review::review(&mut self.solver, attempts, monitor)
        })
    }
}

/// Runs `work` under a progress bar, and has Ctrl-C stop it.
pub(crate) fn interruptible<T>(console: &Console, work: impl FnOnce(Monitor) -> T) -> T {
    const STEPS: u64 = 1000;
    let interrupt: SignalGuard = SignalGuard::of_interrupt();
    let progress: Progress = Progress::bar(console, STEPS);
    let shown: AtomicU64 = AtomicU64::new(0);
    work(Monitor::new(&|fraction: f64| {
        let step: u64 = (fraction * STEPS as f64) as u64;
        progress.advance(step.saturating_sub(shown.fetch_max(step, Ordering::Relaxed)));
        if interrupt.is_raised() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }))
}
