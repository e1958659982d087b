//! What each move and command does in Mastermind.

use std::path::Path;
use std::time::Duration;

use super::commands::{COMMANDS, MastermindCommand};
use super::game::Mastermind;
use crate::error::Failure;
use crate::i18n::answer::play_anyway;
use crate::i18n::answer::yes_or_no;
use crate::i18n::{Lang, Localize, excerpt, messages};
use crate::mastermind::coach;
use crate::mastermind::coach::adviser::{self, Pending};
use crate::mastermind::rules::code::Attempt;
use crate::mastermind::rules::game::{Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::view::narration;
use crate::session::backend::{
    Acted, AfterGame, Backend, Effect, Greeting, Presentation, Rematch, Turn,
};
use crate::session::command::Commands;
use crate::session::form::Form;
use crate::session::output::Output;
use crate::storage::archive::help::Help;
use crate::storage::archive::{Archive, Entry};

/// The screen gives a person time to follow a computer that plays alone.
const PACE: Duration = Duration::from_millis(700);

impl Backend for Mastermind {
    type Move = Attempt;
    type Own = MastermindCommand;

    fn title() -> &'static str {
        "Mastermind"
    }

    fn commands() -> Commands<MastermindCommand> {
        COMMANDS
    }

    fn turn(&self) -> Turn {
        match (self.game.status(), self.game.roles(), self.pending) {
            _ if self.game.is_over() => Turn::Over,
            (Status::Playing, Roles::PersonAnswers | Roles::ComputerAlone { .. }, None) => {
                Turn::Computer {
                    pause: self.pace,
                    is_shown: false,
                }
            }
            _ => Turn::Person,
        }
    }

    fn has_person(&self) -> bool {
        !matches!(self.game.roles(), Roles::ComputerAlone { .. })
    }

    fn welcome(&mut self, greeting: Greeting, out: &mut Output) {
        let lang: Lang = self.lang;
        if out.is_screen() {
            self.pace = if self.has_person() {
                Duration::ZERO
            } else {
                PACE
            };
            return out.notes.extend(
                greeting
                    .is_resumed
                    .then(|| narration::resumed_on_screen(lang)),
            );
        }
        out.say_in_bold(narration::title(lang, &self.game, self.settings.strategy));
        let lines: [Option<String>; 4] = [
            self.instructions().filter(|_| self.has_person()),
            matches!(self.game.roles(), Roles::PersonGuesses { .. })
                .then(|| narration::how_to_swap(lang)),
            greeting.is_resumed.then(|| narration::resumed(lang)),
            greeting.waiting_game,
        ];
        lines.into_iter().flatten().for_each(|line| out.say(line));
    }

    /// The row that a typed guess or answer makes.
    fn read_move(&self, line: &str) -> Result<Option<Attempt>, String> {
        let (lang, rules): (Lang, Rules) = (self.lang, self.game.rules());
        if line.is_empty() {
            return Ok(None);
        } else if self.game.is_over() {
            return Err(narration::status(lang, &self.game, None));
        } else if !line.contains(char::is_numeric) {
            let unknown: String = not_a_command(lang, &excerpt(line));
            return Err(format!("{unknown}\n{}", self.how_to_play()));
        }
        match (self.game.roles().secret(), self.pending_guess()) {
            (Some(secret), _) => match rules.parse(line) {
                Ok(guess) => Ok(Some(Attempt::against(secret, guess))),
                Err(why) => Err(bad_guess(lang, &why.localize(lang))),
            },
            (None, Some(guess)) => match rules.parse_pegs(line) {
                Ok(pegs) => Ok(Some(Attempt::new(guess, pegs))),
                Err(why) => Err(bad_answer(lang, &why.localize(lang))),
            },
            (None, None) if self.settings.full_screen => {
                Err(narration::how_to_mend_on_screen(lang))
            }
            (None, None) => Err(narration::how_to_mend(lang)),
        }
    }

    /// A guess that cannot be the secret may still be the best, so the tutor asks the solver.
    fn propose(&mut self, attempt: Attempt, _: &mut Output) -> Acted<Mastermind> {
        self.note_standing_help();
        let is_tutored: bool = self.settings.tutor && self.pending.is_none();
        let objection: Option<String> = coach::objection(
            self.lang,
            self.game.rules().scoring(),
            self.game.attempts(),
            attempt.guess,
        );
        let Some(objection) = objection.filter(|_| is_tutored) else {
            return Ok(Effect::Play(attempt));
        };
        Ok(self.consult(
            move |solver, game, monitor| adviser::approves(solver, game, attempt, monitor),
            move |this, is_approved, out| {
                if is_approved == Ok(true) {
                    return Ok(Effect::Play(attempt));
                }
                out.say(objection);
                if out.is_screen() {
                    out.say(play_it_again(this.lang));
                }
                Ok(Effect::HoldBack {
                    mv: attempt,
                    question: yes_or_no(this.lang, &play_anyway(this.lang)),
                })
            },
        ))
    }

    fn play(&mut self, attempt: Attempt, _: &mut Output) -> Acted<Mastermind> {
        self.game.play(attempt);
        self.pending = None;
        Ok(Effect::Changed)
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Mastermind> {
        Ok(self.consult(adviser::next_move, |this, pending, out| {
            let pending: Pending = pending?;
            this.pending = Some(pending);
            let Some(secret) = this.game.roles().secret() else {
                return Ok(Effect::Changed);
            };
            let attempt: Attempt = Attempt::against(secret, pending.guess);
            out.say(narration::computer_move(
                this.lang,
                this.game.rules().scoring(),
                attempt,
            ));
            this.purpose_of_pending()
                .into_iter()
                .for_each(|purpose| out.say(purpose));
            Ok(Effect::Play(attempt))
        }))
    }

    fn undo(&mut self, _: &mut Output) -> bool {
        let is_undone: bool = self.game.undo();
        self.pending.take_if(|_| is_undone);
        self.settings.help = self.settings.help.with(Help::Undo, is_undone);
        is_undone
    }

    fn redo(&mut self, _: &mut Output) -> bool {
        let is_redone: bool = self.game.redo();
        self.pending.take_if(|_| is_redone);
        is_redone
    }

    fn new_game_form(&self) -> Option<Form> {
        Some(self.same_again().form(self.lang))
    }

    fn restart(&mut self, changes: &str) -> Result<(), Failure> {
        self.start_again(self.same_again().changed(changes, self.lang)?)
    }

    fn load(&mut self, path: &Path, out: &mut Output) -> Result<(), Failure> {
        self.open(path, out)
    }

    fn open_archived(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        self.open_from(archive, entry)
    }

    fn apply(
        &mut self,
        command: MastermindCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Mastermind> {
        let lang: Lang = self.lang;
        self.note_help(command);
        match command {
            MastermindCommand::Count => self.settings.count ^= true,
            MastermindCommand::Legend => self.settings.legend ^= true,
            MastermindCommand::Hint | MastermindCommand::Deduce
                if *self.game.status() != Status::Playing =>
            {
                out.say(narration::status(lang, &self.game, None))
            }
            MastermindCommand::Hint => return Ok(self.hint()),
            MastermindCommand::Deduce => return Ok(self.deduce()),
            MastermindCommand::Note(mark) => return Ok(self.note(mark, argument, out)),
            MastermindCommand::Correct => return Ok(self.correct(argument, out)),
            MastermindCommand::Resign if self.game.is_over() => out.refuse(already_over(lang)),
            MastermindCommand::Resign => {
                self.game.resign();
                self.pending = None;
                return Ok(Effect::Changed);
            }
            MastermindCommand::Review if self.game.attempts().is_empty() => {
                out.say(narration::no_guess_yet(lang))
            }
            MastermindCommand::Review => {
                self.settings.help.add(Help::Analysis);
                return Ok(self.review());
            }
            MastermindCommand::Check => return Ok(self.check(argument, out)),
            MastermindCommand::List => self.list(out),
        }
        let changes_the_board: bool = matches!(
            command,
            MastermindCommand::Count | MastermindCommand::Legend
        );
        Ok(if changes_the_board {
            Effect::Redraw
        } else {
            Effect::Nothing
        })
    }

    fn dismiss(&mut self) {
        self.hinted = None;
    }

    fn after_game(&self) -> AfterGame {
        if !self.has_person() {
            return AfterGame::Leave;
        }
        let question: String = narration::play_again(self.lang);
        AfterGame::Ask {
            reminder: question.clone(),
            // The question's own word, which elsewhere is taken for redo.
            rematch: Some(Rematch {
                question,
                answers: vec![("rejouer", "")],
            }),
        }
    }
}

messages! {
    not_a_command(found: &str) => "\"{found}\" is not a command.", "« {found} » n'est pas une commande.";
    bad_guess(why: &str) => "Not played: {why}. No try is lost.", "Non joué : {why}. Aucun essai n'est perdu.";
    bad_answer(why: &str) => "Not taken: {why}.", "Réponse refusée : {why}.";
    play_it_again() => "Play it again if you mean it.", "Jouez-le à nouveau pour le confirmer.";
    already_over() => "The game is already over.", "La partie est déjà finie.";
}
