//! A game of Mastermind being played, and the solver that guesses or advises in it.

use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::i18n::{Lang, messages};
use crate::mastermind::formats::moves;
use crate::mastermind::formats::save::{self, Settings};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::{Solver, SolverError};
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

    pub(super) fn start_again(&mut self) {
        let rules: Rules = self.game.rules();
        self.seed = self.seed.wrapping_add(1);
        let roles: Roles = match self.game.roles() {
            Roles::PersonAnswers => Roles::PersonAnswers,
            _ => Roles::drawn(rules, self.seed),
        };
        (self.game, self.pending) = (Game::new(rules, roles), None);
    }

    /// Has the solver do `work` on the game as it stands, and hands the result to `then`.
    pub(super) fn consult<T: Send + 'static>(
        &self,
        work: fn(&mut Solver, &Game, Monitor) -> Result<T, SolverError>,
        then: fn(&mut Mastermind, Result<T, SolverError>, &mut Output) -> Acted<Mastermind>,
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
        let option: String = match self.game.roles() {
            Roles::PersonGuesses {
                seed: Some(seed), ..
            } => format!("--seed {seed}"),
            Roles::PersonAnswers => "--break".to_owned(),
            _ => "--code".to_owned(),
        };
        Export {
            content: moves::write(&self.game),
            remark: Some(how_to_replay(self.lang, &option)),
        }
    }
}

messages! {
    how_to_replay(option: &str) =>
        "To replay it, give -t and {option} with the same options.",
        "Pour la rejouer, donnez -t et {option} avec les mêmes options.";
}
