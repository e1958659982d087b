//! Démineur as the session's back end.

use std::path::Path;
use std::time::Duration;

use super::clicks::Played;
use super::commands::{COMMANDS, DemineurCommand};
use super::game::{Demineur, Player};
use super::own_commands::not_understood;
use crate::demineur::formats::error::FormatError;
use crate::demineur::formats::moves::read_moves;
use crate::i18n::answer::play_anyway;

use crate::demineur::program::autoplay::Step;
use crate::demineur::program::viewer::{ReplayViewer, Viewer};
use crate::demineur::rules::FirstClick;
use crate::demineur::rules::game::{Game, Move, Status};
use crate::demineur::view::narration;
use crate::error::{Failure, Message};
use crate::i18n::answer::yes_or_no;
use crate::i18n::{excerpt, messages, sentence};
use crate::session::backend::{Acted, AfterGame, Backend, Effect, Greeting, Presentation, Turn};
use crate::session::command::Commands;
use crate::session::form::Form;
use crate::session::output::{Interface, Output};
use crate::storage::archive::{Archive, Entry};
use crate::storage::text::tidy;

/// On the screen, how long the solver lingers on a safe cell, and on a guess that must be read.
const STEP_PAUSE: Duration = Duration::from_millis(100);
const GUESS_PAUSE: Duration = Duration::from_millis(900);

/// On a board of more cells than this, the screen shows several of the solver's moves at a time.
const CELLS_PER_STEP: usize = 500;

impl Backend for Demineur {
    type Move = Vec<Move>;
    type Own = DemineurCommand;

    fn title() -> &'static str {
        "Démineur"
    }

    fn commands() -> Commands<DemineurCommand> {
        COMMANDS
    }

    fn turn(&self) -> Turn {
        let pause: Duration = match &self.player {
            _ if self.replay().is_some_and(ReplayViewer::is_running) => Duration::ZERO,
            _ if self.game().status() != Status::Playing => return Turn::Over,
            Player::Person | Player::Recorded(_) => return Turn::Person,
            Player::Solver(_) if !self.is_on_screen => Duration::ZERO,
            Player::Solver(autoplay) if matches!(autoplay.last_step, Some(Step::Safe(_))) => {
                STEP_PAUSE
            }
            Player::Solver(_) => GUESS_PAUSE,
        };
        Turn::Computer {
            pause,
            is_shown: false,
        }
    }

    fn has_person(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    fn welcome(&mut self, greeting: Greeting, out: &mut Output) {
        self.is_on_screen = out.is_screen();
        self.follow_game(out);
        self.read_best_times();
        if greeting.is_first && !out.is_screen() && self.has_person() {
            out.notes.extend(self.instructions());
        }
        let may_need_guesses: bool =
            self.game().board().setup().first_click() != FirstClick::NoGuess;
        let is_scripted: bool =
            out.interface == Interface::Piped && self.game().deal().seed().is_none();
        let is_first_screen: bool = greeting.is_first && self.game().moves().is_empty();
        if is_first_screen && self.has_person() && may_need_guesses && !is_scripted {
            out.note(if out.is_screen() {
                no_guess_by_key(self.lang)
            } else {
                no_guess_by_word(self.lang)
            });
        }
        if greeting.is_resumed {
            out.note(narration::resumed(self.lang, self.game()));
        }
        out.notes.extend(greeting.waiting_game);
        if out.is_screen() && matches!(self.player, Player::Recorded(_)) {
            self.end_game(out);
            self.viewer = Some(Viewer::Replay(ReplayViewer::new(self.recording())));
        }
    }

    fn read_move(&self, line: &str) -> Result<Option<Vec<Move>>, String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let clicks: Result<Vec<Move>, FormatError> = read_moves(&tidy(line)).collect();
        clicks
            .map(Some)
            .map_err(|_| sentence(&not_understood(self.lang, &excerpt(line))))
    }

    /// The tutor must see each click of a line after those before it, so it plays them itself.
    fn propose(&mut self, clicks: Vec<Move>, out: &mut Output) -> Acted<Demineur> {
        let Played {
            has_changed,
            held_back,
        }: Played = self.play_clicks(clicks, self.saved.preferences.tutor, out);
        let Some((click, why)) = held_back else {
            return Ok(if has_changed {
                Effect::Changed
            } else {
                Effect::Nothing
            });
        };
        if has_changed {
            out.draw_board();
        }
        out.say(if out.is_screen() {
            click_again(self.lang, &why)
        } else {
            why
        });
        Ok(Effect::HoldBack {
            mv: vec![click],
            question: yes_or_no(self.lang, &play_anyway(self.lang)),
        })
    }

    fn play(&mut self, clicks: Vec<Move>, out: &mut Output) -> Acted<Demineur> {
        let played: Played = self.play_clicks(clicks, false, out);
        Ok(if played.has_changed {
            Effect::Changed
        } else {
            Effect::Nothing
        })
    }

    fn computer_move(&mut self, out: &mut Output) -> Acted<Demineur> {
        let steps: usize = if out.is_screen() {
            self.game().board().size().cells().div_ceil(CELLS_PER_STEP)
        } else {
            1
        };
        let (None, Player::Solver(autoplay)) = (&self.viewer, &mut self.player) else {
            self.advance_replay();
            return Ok(Effect::Changed);
        };
        let step: Step = match autoplay.play(&mut self.saved.game, steps, STEP_PAUSE) {
            Ok(Some(step)) => step,
            Ok(None) => return Ok(Effect::Leave),
            Err(error) => return Err(Failure::Trouble(Message::of(error))),
        };
        self.point_at(step.spot());
        self.follow_game(out);
        out.notes.clear();
        if !out.is_screen() || self.turn() != Turn::Over {
            out.say(step.words(self.lang));
        }
        Ok(Effect::Changed)
    }

    fn undo(&mut self, out: &mut Output) -> bool {
        if self.viewer.is_some() {
            return self.step_viewer(-1);
        } else if self.saved.game.withdraw_resignation() {
            self.take_over(out);
            return true;
        }
        self.retrace(Game::undo, out)
    }

    fn redo(&mut self, out: &mut Output) -> bool {
        match self.viewer {
            Some(_) => self.step_viewer(1),
            None => self.retrace(Game::redo, out),
        }
    }

    fn new_game_form(&self) -> Option<Form> {
        Some(self.form())
    }

    fn restart(&mut self, settings: &str) -> Result<(), Failure> {
        self.start_again(settings)
    }

    fn load(&mut self, path: &Path, out: &mut Output) -> Result<(), Failure> {
        self.open_file(path, out)
    }

    fn open_archived(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        self.open_from(archive, entry)
    }

    fn apply(
        &mut self,
        command: DemineurCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Demineur> {
        self.apply_own(command, argument, out)
    }

    fn dismiss(&mut self) {
        self.pause(false);
    }

    fn conclude(&mut self, out: &mut Output) {
        // The session comes back here at every step of a review.
        if self.ending.is_none() {
            self.end_game(out);
        }
    }

    fn after_game(&self) -> AfterGame {
        if self.is_autoplayed() {
            AfterGame::Leave
        } else {
            AfterGame::Stay
        }
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Failure> {
        if let Some(ending) = self.ending.take().filter(|_| self.is_on_screen) {
            out.say(ending.verdict);
        }
        self.files.finish(|| self.saved.recording(), out)
    }
}

messages! {
    no_guess_by_key() =>
        "For boards that need no guess, press n, or start with --no-guess.",
        "Pour des grilles sans hasard, appuyez sur n, ou lancez avec --no-guess.";
    no_guess_by_word() =>
        "For boards that need no guess, type new no-guess, or start with --no-guess.",
        "Pour des grilles sans hasard : nouvelle no-guess, ou l'option --no-guess.";
    click_again(why: &str) => "{why} Play it again to insist.", "{why} Rejouez ce coup pour insister.";
}
