//! What each of Démineur's own commands does.

use std::path::PathBuf;

use super::commands::DemineurCommand;
use super::files::{nothing_to_record, replay_saved, save_replay};
use super::game::Demineur;
use crate::demineur::formats::moves::read_spot;
use crate::demineur::program::viewer::Viewer;
use crate::demineur::rules::Size;
use crate::demineur::rules::game::{MoveError, Status};
use crate::demineur::view::narration;
use crate::i18n::{Lang, Localize, excerpt, messages, sentence};
use crate::session::backend::{Acted, Effect};
use crate::session::output::Output;
use crate::storage::text::name_of;
use crate::storage::typed_path;

impl Demineur {
    pub(super) fn apply_own(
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
            DemineurCommand::Miss => out.note(between_cells(lang)),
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
                out.note(if self.game().has_begun() {
                    again_from_first_click(lang)
                } else {
                    again(lang)
                });
                return Ok(Effect::Changed);
            }
            DemineurCommand::Record => return Ok(self.record(argument, out)),
        }
        Ok(Effect::Redraw)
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
        match save_replay(&path, &self.recording(), self.lang) {
            Ok(kept) => {
                kept.into_iter().for_each(|kept| out.say(kept));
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
    on_no_cell() => "That click was on no cell.", "Ce clic n'était sur aucune case.";
    between_cells() => "That click fell between two cells, and does not count.", "Ce clic est tombé entre deux cases, et ne compte pas.";
    again() => "The same board, from the start.", "La même grille, depuis le début.";
    again_from_first_click() => "The same board, from its first click.", "La même grille, depuis son premier clic.";
    clock_stopped() => "The clock is stopped until your next line.", "L'horloge est arrêtée jusqu'à votre prochaine ligne.";
    no_solution_yet() =>
        "The solved board is shown only once the game is over.", "La grille résolue ne se montre qu'une fois la partie finie.";
    not_laid_yet() => "There is no board yet: the first click lays the bombs.", "Il n'y a pas encore de grille : le premier clic pose les bombes.";
    not_your_game() => "This game is the solver's.", "Cette partie est celle du solveur.";
    which_replay() => "Name the file, as in: record game.evf", "Nommez le fichier, par exemple : enregistrer partie.evf";
}
