//! What each command of the prompt does.

use super::{GO_ON, LEAVE, Next, Session};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::mastermind::coach;
use crate::mastermind::formats::moves;
use crate::mastermind::formats::save::Settings;
use crate::mastermind::program::adviser::Hint;
use crate::mastermind::program::options::{COMMANDS, Command};
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Roles, Status};
use crate::mastermind::solver::{Candidates, Outlook};
use crate::mastermind::view::{narration, rulebook};
use crate::random;
use crate::record::history::{nothing_to_redo, nothing_to_undo};
use crate::storage::atomic;
use crate::storage::text::name_of;

/// The most codes that `l` lists: a screenful at the greatest length.
const MOST_LISTED: usize = 130;

impl Session {
    pub(super) fn command(&mut self, command: Command, argument: &str) -> Next {
        let lang: Lang = self.lang();
        let is_empty: bool = self.game.attempts().is_empty();
        match command {
            Command::Quit => return LEAVE,
            Command::Help => self.help()?,
            Command::Rules => self
                .console
                .print(&rulebook::draw(self.console.display, self.game.rules()))?,
            Command::New => self.start_again()?,
            Command::Count => self.toggle(|settings| &mut settings.count)?,
            Command::Legend => self.toggle(|settings| &mut settings.legend)?,
            Command::Undo if self.game.undo() => self.moved()?,
            Command::Undo => self.console.refuse(&nothing_to_undo(lang)),
            Command::Redo if self.game.redo() => self.moved()?,
            Command::Redo => self.console.refuse(&nothing_to_redo(lang)),
            Command::History | Command::Review if is_empty => {
                self.console.say(&no_guess_yet(lang))?
            }
            Command::History => self
                .console
                .print(&coach::history(lang, self.game.attempts()))?,
            Command::Review => self.review()?,
            Command::Hint => self.hint()?,
            Command::List => self.list()?,
            Command::Check if argument.is_empty() => self.check_last()?,
            Command::Check => self.check(argument)?,
            Command::Save => self.save(argument)?,
        }
        let has_drawn: bool = matches!(command, Command::Count | Command::Legend);
        if self.game.is_over() && !has_drawn && command != Command::Redo {
            self.console.say(&narration::play_again(lang))?;
        }
        GO_ON
    }

    fn help(&self) -> Result<(), Failure> {
        self.console
            .say(&narration::instructions(self.lang(), &self.game))?;
        self.console.print(&COMMANDS.help(self.lang()))
    }

    fn toggle(&mut self, setting: fn(&mut Settings) -> &mut bool) -> Result<(), Failure> {
        *setting(&mut self.settings) ^= true;
        self.keep();
        self.draw()
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let lang: Lang = self.lang();
        if *self.game.status() != Status::Playing {
            return self.console.say(&narration::status(lang, &self.game, None));
        }
        match self.adviser.hint(self.game.attempts()) {
            Ok(Hint {
                advice,
                strategy,
                mean_tries,
            }) => {
                let outlook: Outlook =
                    Outlook::new(self.game.rules(), &self.candidates(), advice.guess);
                self.console
                    .say(&coach::hint(lang, strategy, advice, outlook, mean_tries).join("\n"))?;
            }
            Err(error) => self.console.warn(&error.localize(lang)),
        }
        Ok(())
    }

    fn review(&mut self) -> Result<(), Failure> {
        let lang: Lang = self.lang();
        match self.adviser.review(self.game.attempts()) {
            Ok(remarks) => {
                self.console
                    .print(&coach::review(lang, self.settings.strategy, &remarks))?
            }
            Err(error) => self.console.warn(&error.localize(lang)),
        }
        Ok(())
    }

    fn list(&self) -> Result<(), Failure> {
        let candidates: Candidates = self.candidates();
        let codes: Vec<Code> = candidates.sample(MOST_LISTED, &mut random::seeded(0));
        self.console
            .print(&coach::listing(self.lang(), &codes, candidates.count()))
    }

    fn check_last(&self) -> Result<(), Failure> {
        self.console.say(&match self.game.attempts().split_last() {
            Some((last, earlier)) => coach::verdict(self.lang(), earlier, last.guess),
            None => no_guess_yet(self.lang()),
        })
    }

    fn check(&self, text: &str) -> Result<(), Failure> {
        let (lang, attempts): (Lang, &[Attempt]) = (self.lang(), self.game.attempts());
        match self.game.rules().parse(text) {
            Ok(code) if self.game.roles() == Roles::PersonAnswers => {
                self.console
                    .say(&coach::corrections(lang, attempts, code).join("\n"))?;
            }
            Ok(code) => self.console.say(&coach::verdict(lang, attempts, code))?,
            Err(why) => self.console.refuse(&not_checked(lang, &why.localize(lang))),
        }
        Ok(())
    }

    /// A failed write is reported, and the game goes on.
    fn save(&mut self, name: &str) -> Result<(), Failure> {
        let lang: Lang = self.lang();
        let Some(path) = atomic::choose_file(&mut self.prompt, lang, name)? else {
            return Ok(());
        };
        if let Err(failure) = atomic::write(&path, moves::write(&self.game).as_bytes()) {
            self.console.warn(&failure.localize(lang));
            return Ok(());
        }
        let option: String = match self.game.roles() {
            Roles::PersonGuesses {
                seed: Some(seed), ..
            } => format!("--seed {seed}"),
            Roles::PersonAnswers => "--break".to_owned(),
            _ => "--code".to_owned(),
        };
        self.console.say(&atomic::saved_to(lang, &name_of(&path)))?;
        self.console.say(&how_to_replay(lang, &option))
    }
}

messages! {
    no_guess_yet() => "No guess has been played yet.", "Aucun essai n'a encore été joué.";
    not_checked(why: &str) => "Not checked: {why}.", "Non vérifié : {why}.";
    how_to_replay(option: &str) =>
        "To replay it, give -t and {option} with the same options.",
        "Pour la rejouer, donnez -t et {option} avec les mêmes options.";
}
