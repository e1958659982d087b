//! What each move and command does in Démineur.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::clicks::Played;
use super::commands::{COMMANDS, DemineurCommand};
use super::files::{nothing_to_record, replay_saved, save_replay};
use super::game::{Demineur, Player};
use crate::demineur::formats::error::FormatError;
use crate::demineur::formats::moves::{read_moves, read_spot};

use crate::demineur::program::autoplay::Step;
use crate::demineur::program::viewer::{ReplayViewer, Viewer};
use crate::demineur::rules::FirstClick;
use crate::demineur::rules::game::{Game, Move, MoveError, Status};
use crate::demineur::rules::size::Size;
use crate::demineur::view::narration;
use crate::error::{Failure, Message};
use crate::i18n::answer::yes_or_no;
use crate::i18n::{Lang, Localize, excerpt, messages, sentence};
use crate::session::backend::{Acted, AfterGame, Backend, Effect, Greeting, Presentation, Turn};
use crate::session::command::Commands;
use crate::session::form::Form;
use crate::session::output::{Interface, Output};
use crate::storage::text::{name_of, tidy};
use crate::storage::typed_path;

/// On the screen, how long the solver lingers on a safe cell, and on a guess that must be read.
const STEP_PAUSE: Duration = Duration::from_millis(100);
const GUESS_PAUSE: Duration = Duration::from_millis(900);

/// On a board of more cells than this, the screen shows several of the solver's moves at a time.
const CELLS_PER_STEP: usize = 500;

impl Backend for Demineur {
    type Move = Vec<Move>;
    type Own = DemineurCommand;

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

    fn apply(
        &mut self,
        command: DemineurCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Demineur> {
        let lang: Lang = self.lang;
        let is_over: bool = self.game().status() != Status::Playing;
        let refusal = |why: String, out: &mut Output| Ok(Effect::refusal(why, out));
        match command {
            DemineurCommand::Viewing(command) => return Ok(self.view(command, argument, out)),
            DemineurCommand::Waste(click) => {
                self.waste(click);
                out.notes
                    .extend(click.spot.is_none().then(|| on_no_cell(lang)));
            }
            DemineurCommand::Legend => self.shows_legend ^= true,
            DemineurCommand::Look => {
                if let Err(why) = self.look_at(argument) {
                    return refusal(sentence(&why), out);
                }
            }
            DemineurCommand::Hint => match self.look_at(argument).ok().and_then(|()| self.advise())
            {
                Some(advice) => out.note(advice),
                None => return refusal(sentence(&MoveError::Over.localize(lang)), out),
            },
            DemineurCommand::Odds => {
                self.wants_odds ^= true;
                self.work_out_odds();
                if self.wants_odds && self.shown().is_first_click_safe() {
                    out.say(narration::odds_after_first_click(lang));
                    return Ok(Effect::Nothing);
                }
            }
            DemineurCommand::Solution if is_over => self.shows_solution ^= true,
            DemineurCommand::Solution => return refusal(no_solution_yet(lang), out),
            DemineurCommand::Pause => return Ok(self.stop_clock(out)),
            DemineurCommand::Resign if is_over => {
                return refusal(sentence(&MoveError::Over.localize(lang)), out);
            }
            DemineurCommand::Resign if self.is_autoplayed() => {
                return refusal(not_your_game(lang), out);
            }
            DemineurCommand::Resign | DemineurCommand::Retry if !self.game().is_laid() => {
                return refusal(not_laid_yet(lang), out);
            }
            DemineurCommand::Resign => {
                self.saved.game.resign();
                self.follow_game(out);
                return Ok(Effect::Changed);
            }
            DemineurCommand::Retry => {
                self.retry(out);
                return Ok(Effect::Changed);
            }
            DemineurCommand::Record => return Ok(self.record(argument, out)),
        }
        Ok(Effect::Redraw)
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

impl Demineur {
    /// Moves the focus to a cell, if one is named.
    fn look_at(&mut self, place: &str) -> Result<(), String> {
        let size: Size = self.game().board().size();
        match read_spot(place) {
            Some(spot) if size.contains(spot) => self.point_at(spot),
            Some(spot) => return Err(MoveError::Outside(spot, size).localize(self.lang)),
            None if place.is_empty() => {}
            None => return Err(not_understood(self.lang, &excerpt(place))),
        }
        Ok(())
    }

    fn step_viewer(&mut self, clicks: isize) -> bool {
        let has_moved: bool = self
            .viewer
            .as_mut()
            .is_some_and(|viewer| viewer.step(clicks));
        self.follow_viewer();
        has_moved
    }

    /// Pauses the game, or pauses and resumes a replay.
    fn stop_clock(&mut self, out: &mut Output) -> Effect<Demineur> {
        if let Some(Viewer::Replay(replay)) = &mut self.viewer {
            replay.toggle_pause();
            self.follow_shown();
            return Effect::Changed;
        }
        self.pause(true);
        if !out.is_screen() {
            out.say(clock_stopped(self.lang));
        }
        Effect::Nothing
    }

    /// A replay shows every bomb, so one written before the end counts as help.
    fn record(&mut self, name: &str, out: &mut Output) -> Effect<Demineur> {
        if name.is_empty() {
            return Effect::refusal(which_replay(self.lang), out);
        } else if !self.game().has_begun() {
            return Effect::refusal(nothing_to_record(self.lang), out);
        }
        let path: PathBuf = typed_path::read(name);
        match save_replay(&path, &self.recording(), self.lang, out) {
            Ok(()) => {
                self.saved.helped |= self.game().status() == Status::Playing;
                out.say(replay_saved(self.lang, &name_of(&path)));
            }
            Err(failure) => out.refuse(failure.localize(self.lang)),
        }
        Effect::Nothing
    }
}

messages! {
    not_understood(line: &str) =>
        "found \"{line}\", expected ROW COL, f ROW COL or a command (h lists them)",
        "trouvé « {line} », attendu LIGNE COL, f LIGNE COL ou une commande (h les liste)";
    no_guess_by_key() =>
        "For boards that need no guess, press n, or start with --no-guess.",
        "Pour des grilles sans hasard, appuyez sur n, ou lancez avec --no-guess.";
    no_guess_by_word() =>
        "For boards that need no guess, type new no-guess, or start with --no-guess.",
        "Pour des grilles sans hasard : nouvelle no-guess, ou l'option --no-guess.";
    click_again(why: &str) => "{why} Play it again to insist.", "{why} Rejouez ce coup pour insister.";
    on_no_cell() => "That click was on no cell.", "Ce clic n'était sur aucune case.";
    play_anyway() => "Play it anyway?", "Le jouer quand même ?";
    clock_stopped() => "The clock is stopped until your next line.", "L'horloge est arrêtée jusqu'à votre prochaine ligne.";
    no_solution_yet() =>
        "The solved board is shown only once the game is over.", "La grille résolue ne se montre qu'une fois la partie finie.";
    not_laid_yet() => "There is no board yet: the first click lays the bombs.", "Il n'y a pas encore de grille : le premier clic pose les bombes.";
    not_your_game() => "This game is the solver's.", "Cette partie est celle du solveur.";
    which_replay() => "Name the file, as in: record game.evf", "Nommez le fichier, par exemple : enregistrer partie.evf";
}
