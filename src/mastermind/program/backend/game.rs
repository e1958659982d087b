//! A game of Mastermind being played, and the solver that guesses or advises in it.

use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::mastermind::formats::moves;
use crate::mastermind::formats::save::{self, Settings};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::{Solver, SolverError, Strategy};
use crate::session::backend::{Acted, Effect, Export, Persistence, SaveState};
use crate::session::command::FileKind;
use crate::session::job::{self, Job, JobControl, JobProgress};
use crate::session::output::Output;
use crate::storage::save::Save;

/// One run of the program, over as many games as the person likes.
pub(crate) struct Mastermind {
    pub(crate) game: Game,
    pub(crate) settings: Settings,
    /// The computer's guess, while it waits for the person's pegs.
    pub(crate) pending: Option<Code>,
    pub(crate) lang: Lang,
    solver: Arc<Mutex<Solver>>,
    /// Each further game takes the next seed.
    seed: u64,
}

impl Mastermind {
    pub(crate) fn new(
        game: Game,
        settings: Settings,
        solver: Solver,
        seed: u64,
        lang: Lang,
    ) -> Mastermind {
        Mastermind {
            game,
            settings,
            pending: None,
            lang,
            solver: Arc::new(Mutex::new(solver)),
            seed,
        }
    }

    pub(crate) fn candidates(&self) -> Candidates {
        Candidates::new(self.game.rules(), self.game.attempts())
    }

    /// Starts another game. A chosen strategy stays if it can play under these rules.
    pub(super) fn start_again(&mut self, rules: Rules) -> Result<(), Failure> {
        if rules != self.game.rules() {
            let strategy: &mut Strategy = &mut self.settings.strategy;
            if *strategy == Strategy::best_for(self.game.rules()) || !strategy.can_play(rules) {
                *strategy = Strategy::best_for(rules);
            }
            self.solver = Arc::new(Mutex::new(Solver::new(rules, *strategy)?));
        }
        self.seed = self.seed.wrapping_add(1);
        let roles: Roles = match self.game.roles() {
            Roles::PersonAnswers => Roles::PersonAnswers,
            _ => Roles::drawn(rules, self.seed),
        };
        (self.game, self.pending) = (Game::new(rules, roles), None);
        Ok(())
    }

    /// Has the solver do `work` on the game as it stands, and hands the result to `then`.
    pub(super) fn consult<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Solver, &Game, Monitor) -> Result<T, SolverError> + Send + 'static,
        then: impl FnOnce(&mut Mastermind, Result<T, SolverError>, &mut Output) -> Acted<Mastermind>
        + Send
        + 'static,
    ) -> Effect<Mastermind> {
        let (solver, game): (Arc<Mutex<Solver>>, Game) =
            (Arc::clone(&self.solver), self.game.clone());
        let work = move |control: &JobControl| {
            let goes_on = |share: f64| {
                control.report(JobProgress::Share(share));
                !control.is_stopped()
            };
            work(&mut job::lock(&solver), &game, Monitor::new(&goes_on))
        };
        Effect::Start(Job::new(work, then))
    }
}

impl Persistence for Mastermind {
    const HAS_SECRET: bool = true;

    fn save_state(&self) -> SaveState {
        if self.game.is_over() {
            SaveState::Finished
        } else if self.game.attempts().is_empty() && self.game.undone().is_empty() {
            SaveState::NotBegun
        } else {
            SaveState::Unfinished
        }
    }

    fn to_save(&self) -> Option<Save> {
        Some(save::write(&self.game, self.settings))
    }

    fn export(&self, _: FileKind, _: &Path) -> Export {
        let has_secret: bool = self.game.roles().secret().is_some() && !self.game.is_over();
        Export {
            content: moves::write(&self.game, self.settings.strategy),
            remark: has_secret.then(|| holds_the_secret(self.lang)),
        }
    }
}

messages! {
    holds_the_secret() =>
        "The file holds the secret, so -t goes on with the same game.",
        "Le fichier contient le secret : -t reprend donc la même partie.";
}
