//! A game of Mastermind being played, and the solver that guesses or advises in it.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::new_game::NewGame;
use crate::cli::args::Args;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::mastermind::coach::adviser::{self, Pending};
use crate::mastermind::coach::reasons;
use crate::mastermind::formats::save::Settings;
use crate::mastermind::program::loading::{self, Loaded};
use crate::mastermind::program::options;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::{Solver, SolverError, Strategy};
use crate::mastermind::view::narration;
use crate::session::backend::{Acted, Effect};
use crate::session::job::{self, Job, JobControl, JobProgress};
use crate::session::output::Output;
use crate::storage::archive::help::{Help, HelpUsed};
use crate::terminal::style::DisplayOptions;

/// One run of the program, over as many games as the person likes.
pub(crate) struct Mastermind {
    pub(crate) game: Game,
    pub(crate) settings: Settings,
    /// The computer's guess, while it waits for the person's pegs.
    pub(crate) pending: Option<Pending>,
    /// The guess of the hint that was just given.
    pub(crate) hinted: Option<Code>,
    /// How long the computer waits before a guess.
    pub(super) pace: Duration,
    pub(crate) lang: Lang,
    pub(super) display: DisplayOptions,
    solver: Arc<Mutex<Solver>>,
    /// Each further game takes the next seed.
    seed: u64,
    /// Whether the person chose the first, and so could know every secret.
    is_seeded: bool,
}

impl Mastermind {
    pub(crate) fn new(
        game: Game,
        settings: Settings,
        solver: Solver,
        seed: u64,
        display: DisplayOptions,
    ) -> Mastermind {
        Mastermind {
            game,
            settings,
            pending: None,
            hinted: None,
            pace: Duration::ZERO,
            lang: display.lang,
            display,
            solver: Arc::new(Mutex::new(solver)),
            seed,
            is_seeded: false,
        }
    }

    pub(crate) fn seeded(self, is_seeded: bool) -> Mastermind {
        Mastermind { is_seeded, ..self }
    }

    pub(crate) fn pending_guess(&self) -> Option<Code> {
        self.pending.map(|pending| pending.guess)
    }

    /// Why the computer has just played a code that cannot be the secret, if it has.
    pub(crate) fn purpose_of_pending(&self) -> Option<String> {
        let Pending { guess, purpose }: Pending = self.pending?;
        let (purpose, candidates) = purpose?;
        Some(not_the_secret(
            self.lang,
            guess,
            &reasons::purpose(self.lang, purpose, candidates),
        ))
    }

    pub(crate) fn how_to_play(&self) -> String {
        if self.settings.full_screen {
            narration::where_help_is(self.lang)
        } else {
            narration::instructions(self.lang, &self.game)
        }
    }

    pub(crate) fn candidates(&self) -> Candidates {
        Candidates::new(self.game.rules(), self.game.attempts())
    }

    /// Another game like this one.
    pub(super) fn same_again(&self) -> NewGame {
        NewGame {
            rules: self.game.rules(),
            computer_guesses: self.game.roles() == Roles::PersonAnswers,
            tutor: self.settings.tutor,
        }
    }

    pub(super) fn start_again(
        &mut self,
        NewGame {
            rules,
            computer_guesses,
            tutor,
        }: NewGame,
    ) -> Result<(), Failure> {
        self.seed = self.seed.wrapping_add(1);
        self.settings.tutor = tutor;
        let roles: Roles = if computer_guesses {
            Roles::PersonAnswers
        } else {
            Roles::drawn(rules, self.seed)
        };
        self.replace_game(Game::new(rules, roles), self.strategy_for(rules))?;
        self.settings.help = self.settings.help.with(Help::Start, self.is_seeded);
        Ok(())
    }

    /// Goes on with the game of a file, read as `-t` reads it without other options.
    pub(super) fn open(&mut self, path: &Path, out: &mut Output) -> Result<(), Failure> {
        let next_guess =
            |solver: &mut Solver, game: &Game| adviser::next_guess(solver, game, Monitor::none());
        let no_options: Args = Args::parse(&options::manual(), &[])?;
        let Loaded {
            game,
            strategy,
            text,
        }: Loaded = loading::load(&no_options, self.seed, path, next_guess)?;
        text.take_notes(self.lang)
            .into_iter()
            .for_each(|note| out.warn(note));
        let strategy: Strategy = match game.roles() {
            Roles::PersonAnswers => strategy,
            _ => self.strategy_for(game.rules()),
        };
        self.replace_game(game, strategy)?;
        // Even a file without a guess may hold the secret.
        self.settings.help.add(Help::Loaded);
        Ok(())
    }

    /// A chosen strategy stays if it can play under these rules.
    fn strategy_for(&self, rules: Rules) -> Strategy {
        let own: Strategy = self.settings.strategy;
        if own == Strategy::best_for(self.game.rules()) || !own.can_play(rules) {
            Strategy::best_for(rules)
        } else {
            own
        }
    }

    pub(super) fn replace_game(&mut self, game: Game, strategy: Strategy) -> Result<(), Failure> {
        // The solver is kept while it can be, for what it has proved.
        if (game.rules(), strategy) != (self.game.rules(), self.settings.strategy) {
            self.solver = Arc::new(Mutex::new(Solver::new(game.rules(), strategy)?));
        }
        self.settings.help = HelpUsed::default().with(Help::Loaded, !game.attempts().is_empty());
        (self.game, self.settings.strategy, self.pending) = (game, strategy, None);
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

messages! {
    not_the_secret(guess: Code, purpose: &str) =>
        "{guess} cannot be the secret: it is there to {purpose}.", "{guess} ne peut pas être le secret : il sert à {purpose}.";
}
