//! What each move and command does in Démineur.

use std::path::Path;
use std::time::Duration;

use super::commands::{COMMANDS, DemineurCommand};
use super::game::Demineur;
use crate::demineur::formats::error::FormatError;
use crate::demineur::formats::mine::write_position;
use crate::demineur::formats::moves::{self, read_moves, read_spot};
use crate::demineur::program::autoplay::Step;
use crate::demineur::rules::game::{Game, Move, MoveError, Status};
use crate::demineur::rules::size::Size;
use crate::demineur::view::narration;
use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, excerpt, messages, sentence};
use crate::session::backend::{
    Acted, AfterGame, Backend, Effect, Export, Greeting, Persistence, Presentation, SaveState, Turn,
};
use crate::session::command::{Commands, FileKind};
use crate::session::output::Output;
use crate::storage::save::Save;
use crate::storage::text::tidy;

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
        let pause: Duration = match &self.autoplay {
            _ if self.game().status() != Status::Playing => return Turn::Over,
            None => return Turn::Person,
            Some(_) if !self.is_on_screen => Duration::ZERO,
            Some(autoplay) if matches!(autoplay.last_step, Some(Step::Safe(_))) => STEP_PAUSE,
            Some(_) => GUESS_PAUSE,
        };
        Turn::Computer {
            pause,
            is_shown: false,
        }
    }

    fn has_person(&self) -> bool {
        !self.is_watched()
    }

    fn welcome(&mut self, greeting: Greeting, out: &mut Output) {
        self.is_on_screen = out.is_screen();
        self.follow_game(out);
        if greeting.is_first && !out.is_screen() && self.has_person() {
            out.notes.extend(self.instructions());
        }
        if greeting.is_resumed {
            out.note(narration::resumed(self.lang, self.game()));
        }
        out.notes.extend(greeting.waiting_game);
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

    /// Plays the clicks of a line, as far as they can be played.
    fn play(&mut self, clicks: Vec<Move>, out: &mut Output) -> Acted<Demineur> {
        let mut effect: Effect<Demineur> = Effect::Nothing;
        for click in clicks {
            match self.saved.game.play(click) {
                Ok(()) => self.point_at(click.spot()),
                // A stray click needs no comment.
                Err(MoveError::Over | MoveError::AlreadyOpen(_)) if out.is_screen() => break,
                Err(error) => {
                    out.refuse(sentence(&error.localize(self.lang)));
                    break;
                }
            }
            self.follow_game(out);
            effect = Effect::Changed;
        }
        Ok(effect)
    }

    fn computer_move(&mut self, out: &mut Output) -> Acted<Demineur> {
        let steps: usize = if out.is_screen() {
            self.game().board().size().cells().div_ceil(CELLS_PER_STEP)
        } else {
            1
        };
        let Some(autoplay) = &mut self.autoplay else {
            return Ok(Effect::Nothing);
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
        let is_undone: bool = self.retrace(Game::undo, out);
        self.saved.helped |= is_undone;
        is_undone
    }

    fn redo(&mut self, out: &mut Output) -> bool {
        self.retrace(Game::redo, out)
    }

    fn restart(&mut self, _: &str) -> Result<(), Failure> {
        self.start_again();
        Ok(())
    }

    fn apply(
        &mut self,
        command: DemineurCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Demineur> {
        let lang: Lang = self.lang;
        match command {
            DemineurCommand::Legend => self.shows_legend ^= true,
            DemineurCommand::Look => {
                if let Err(why) = self.look_at(argument) {
                    return Ok(Effect::refusal(sentence(&why), out));
                }
            }
            DemineurCommand::Hint => match self.look_at(argument).ok().and_then(|()| self.advise())
            {
                Some(advice) => out.note(advice),
                None => {
                    return Ok(Effect::refusal(
                        sentence(&MoveError::Over.localize(lang)),
                        out,
                    ));
                }
            },
            DemineurCommand::Odds => {
                self.wants_odds ^= true;
                self.work_out_odds();
                if self.wants_odds && self.game().is_first_click_safe() {
                    out.say(narration::odds_after_first_click(lang));
                    return Ok(Effect::Nothing);
                }
            }
            DemineurCommand::Solution if self.turn() == Turn::Over => self.shows_solution ^= true,
            DemineurCommand::Solution => return Ok(Effect::refusal(no_solution_yet(lang), out)),
            DemineurCommand::Pause => {
                self.pause(true);
                if !out.is_screen() {
                    out.say(clock_stopped(lang));
                }
                return Ok(Effect::Nothing);
            }
        }
        Ok(Effect::Redraw)
    }

    fn dismiss(&mut self) {
        self.pause(false);
    }

    fn conclude(&mut self, out: &mut Output) {
        self.verdict = Some(self.sum_up(out));
    }

    fn after_game(&self) -> AfterGame {
        if self.is_watched() {
            AfterGame::Leave
        } else {
            AfterGame::Stay
        }
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Failure> {
        if let Some(verdict) = self.verdict.take().filter(|_| self.is_on_screen) {
            out.say(verdict);
        }
        match self.layout_file.take().map(|file| file.written) {
            Some(Some((_, outcome))) => outcome?,
            Some(None) => out.say(narration::nothing_laid(self.lang)),
            None => {}
        }
        Ok(())
    }
}

impl Demineur {
    /// Undoes or redoes a click. The solver's game is its own, and stays as it is.
    fn retrace(&mut self, step: fn(&mut Game) -> Option<Move>, out: &mut Output) -> bool {
        let Some(click) = self
            .has_person()
            .then(|| step(&mut self.saved.game))
            .flatten()
        else {
            return false;
        };
        self.point_at(click.spot());
        self.follow_game(out);
        true
    }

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
}

impl Persistence for Demineur {
    const HAS_SECRET: bool = true;

    fn save_state(&self) -> SaveState {
        match self.game().status() {
            Status::Playing
                if self.game().moves().is_empty() && self.game().undone().is_empty() =>
            {
                SaveState::NotBegun
            }
            Status::Playing => SaveState::Unfinished,
            Status::Won | Status::Lost => SaveState::Finished,
        }
    }

    fn to_save(&self) -> Option<Save> {
        Some(self.saved.to_save())
    }

    fn export(&self, kind: FileKind, _: &Path) -> Export {
        let content: String = match kind {
            FileKind::Moves => moves::write(self.game()),
            FileKind::Position => write_position(self.game().board()),
        };
        Export {
            content,
            remark: None,
        }
    }
}

messages! {
    not_understood(line: &str) =>
        "found \"{line}\", expected ROW COL, f ROW COL or a command (h lists them)",
        "trouvé « {line} », attendu LIGNE COL, f LIGNE COL ou une commande (h les liste)";
    clock_stopped() => "The clock is stopped until your next line.", "L'horloge est arrêtée jusqu'à votre prochaine ligne.";
    no_solution_yet() =>
        "The solved board is shown only once the game is over.", "La grille résolue ne se montre qu'une fois la partie finie.";
}
