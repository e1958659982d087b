//! What Mastermind gives to the archive, and the help that is noted for it on the way.

use super::commands::MastermindCommand;
use super::game::Mastermind;
use crate::error::Failure;
use crate::mastermind::formats::save::{self, Settings};
use crate::mastermind::program::statistics::{Ending, TRIES, variant_words};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::session::backend::FinishedGame;
use crate::storage::archive::help::Help;
use crate::storage::archive::summary::{Summary, Verdict};
use crate::storage::archive::{Archive, Entry};

impl Mastermind {
    /// Notes a command that always helps. `check` and `review` do only if they have something to tell.
    pub(super) fn note_help(&mut self, command: MastermindCommand) {
        use MastermindCommand::*;
        match command {
            Hint => self.settings.help.add(Help::Hint),
            Deduce | Count | List => self.settings.help.add(Help::Analysis),
            Check | Review | Note(_) | Correct | Resign | Legend => {}
        }
    }

    /// Notes the help that is on while a person guesses.
    pub(super) fn note_standing_help(&mut self) {
        let Settings {
            tutor, count, help, ..
        }: Settings = self.settings;
        self.settings.help = help.with(Help::Tutor, tutor).with(Help::Analysis, count);
    }

    pub(super) fn finished_game(&self) -> Option<FinishedGame> {
        let settings: Settings = Settings {
            strategy: self.settings.strategy,
            ..Settings::default_for(self.game.rules())
        };
        self.game
            .is_over()
            .then(|| save::write(&self.game, settings).into())
    }

    pub(super) fn summarize(&self) -> Summary {
        let game: &Game = &self.game;
        let ending: Ending = match game.status() {
            Status::Won => Ending::Found,
            Status::Copied => Ending::SecretSeen,
            Status::Resigned => Ending::Resignation,
            Status::Lost | Status::Playing | Status::Contradicted(_) => Ending::OutOfTries,
        };
        let verdict: Verdict = if ending == Ending::Found {
            Verdict::Won
        } else {
            Verdict::Lost
        };
        Summary {
            result: verdict.name().to_owned(),
            verdict: (game.roles() != Roles::PersonAnswers).then_some(verdict),
            reason: ending.name().to_owned(),
            variant: variant_words(game.rules()),
            moves: game.attempts().len(),
            help: self.settings.help,
            figures: vec![(TRIES.to_owned(), game.rules().tries() as u64)],
            ..Summary::default()
        }
    }

    pub(super) fn open_from(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        let (game, settings): (Game, Settings) =
            archive.open(entry, save::VERSION, save::read_archived)?;
        self.replace_game(game, settings.strategy)
    }
}
