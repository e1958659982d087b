//! What the screen and the prompt share: each action, with its effect on the clock and the files.

use std::path::PathBuf;
use std::time::Duration;

use super::stopwatch::Stopwatch;
use crate::demineur::coach;
use crate::demineur::formats::save::SavedGame;
use crate::demineur::formats::save_layout;
use crate::demineur::formats::scores::{self, Score};
use crate::demineur::rules::game::{Deal, Game, Move, MoveError, Status};
use crate::demineur::rules::{Board, Spot};
use crate::demineur::solver::{Hint, Odds, best_start, hint};
use crate::demineur::view::{Tile, narration};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, sentence};
use crate::storage::saves::{Saves, game_kept, game_waits};

/// One run of the program, over as many games as the person likes.
pub(crate) struct Session {
    saved: SavedGame,
    lang: Lang,
    /// `None` when the solver plays, as only a person's games are kept.
    saves: Option<Saves>,
    layout_file: Option<LayoutFile>,
    shows_odds: bool,
    odds: Option<Odds>,
    hint: Option<Hint>,
    /// What was said when the game ended.
    verdict: Option<String>,
    /// Troubles that the person has not been told yet.
    warnings: Vec<String>,
}

/// The file of `--save`.
struct LayoutFile {
    path: PathBuf,
    /// The deal that was last written, and how that went.
    written: Option<(Deal, Result<(), Failure>)>,
}

impl Session {
    pub(crate) fn new(
        saved: SavedGame,
        lang: Lang,
        saves: Option<Saves>,
        layout_path: Option<PathBuf>,
    ) -> Session {
        let mut session: Session = Session {
            saved,
            lang,
            saves,
            layout_file: layout_path.map(|path| LayoutFile {
                path,
                written: None,
            }),
            shows_odds: false,
            odds: None,
            hint: None,
            verdict: None,
            warnings: Vec::new(),
        };
        session.follow_game();
        session
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.saved.stopwatch.elapsed()
    }

    pub(crate) fn wants_emoji(&self) -> bool {
        self.saved.emoji
    }

    pub(crate) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    pub(crate) fn verdict(&self) -> Option<&str> {
        self.verdict.as_deref()
    }

    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        Tile::of(self.game(), spot).helped(spot, self.odds(), self.hint.as_ref())
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The line that tells of another unfinished game, if there is one.
    pub(crate) fn waiting_game(&self) -> Option<String> {
        self.saves
            .as_ref()?
            .is_one_waiting()
            .then(|| game_waits(self.lang, "demineur"))
    }

    pub(crate) fn play(&mut self, click: Move) -> Result<(), MoveError> {
        self.saved.game.play(click)?;
        self.follow_game();
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let click: Move = self.saved.game.undo()?;
        self.saved.helped = true;
        self.follow_game();
        Some(click)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        let click: Move = self.saved.game.redo()?;
        self.follow_game();
        Some(click)
    }

    /// Starts another game. An unfinished one stays saved.
    pub(crate) fn start_again(&mut self) {
        self.store();
        self.saves.iter_mut().for_each(Saves::shelve);
        self.saved.game = self.game().again();
        self.saved.stopwatch = Stopwatch::default();
        // A given layout is no surprise the second time.
        self.saved.helped = matches!(self.game().deal(), Deal::Given { .. });
        self.shows_odds = false;
        self.follow_game();
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        let is_on: bool = self.game().has_begun() && self.game().status() == Status::Playing;
        self.saved.stopwatch.run(is_on && !paused);
    }

    /// The cell to open next, near `near` if there is a choice, and why.
    pub(crate) fn hint(&mut self, near: Spot) -> Option<(Spot, String)> {
        let board: &Board = self.game().board();
        if self.game().status() != Status::Playing {
            return None;
        } else if self.game().is_first_click_safe() {
            let start: Spot = best_start(board.setup());
            return Some((start, coach::first_click_hint(self.lang, start)));
        }
        let hint: Hint = hint(&board.position(), near)?;
        let advice: (Spot, String) = (
            hint.spot(),
            coach::hint(self.lang, &hint, board[hint.spot()].is_guess()),
        );
        self.hint = Some(hint);
        self.saved.helped = true;
        self.store();
        Some(advice)
    }

    /// Shows or hides the odds, and returns whether they are now wanted.
    pub(crate) fn toggle_odds(&mut self) -> bool {
        self.shows_odds = !self.shows_odds;
        self.work_out_odds();
        self.store();
        self.shows_odds
    }

    /// Saves the time spent. Returns the last words, or the failure of `--save`.
    pub(crate) fn leave(mut self) -> Result<Vec<String>, Failure> {
        self.store();
        let mut notes: Vec<String> = self
            .warnings
            .iter()
            .map(|warning| sentence(warning))
            .collect();
        if self.saves.as_ref().is_some_and(Saves::is_stored) {
            notes.push(game_kept(self.lang, "demineur"));
        }
        match self.layout_file.map(|file| file.written) {
            Some(Some((_, outcome))) => outcome?,
            Some(None) => notes.push(narration::nothing_laid(self.lang)),
            None => {}
        }
        Ok(notes)
    }

    /// Brings everything else in line with the game, after any change to it.
    fn follow_game(&mut self) {
        self.pause(false);
        self.hint = None;
        self.work_out_odds();
        self.write_layout();
        self.verdict = match self.game().status() {
            Status::Playing => None,
            Status::Won if self.saves.is_none() => {
                Some(narration::solver_won(self.lang, self.game().board().bbbv()))
            }
            Status::Lost if self.saves.is_none() => self
                .game()
                .fatal_bomb()
                .map(|bomb| narration::solver_lost(self.lang, bomb)),
            Status::Won => Some(self.celebrate()),
            Status::Lost => self.game().fatal_bomb().map(|bomb| {
                coach::loss(
                    self.lang,
                    bomb,
                    hint(&self.game().previous_position(), bomb).as_ref(),
                )
            }),
        };
        self.store();
    }

    fn work_out_odds(&mut self) {
        let wanted: bool = self.shows_odds
            && self.game().status() == Status::Playing
            && !self.game().is_first_click_safe();
        self.odds = wanted
            .then(|| self.game().board().position().odds().ok())
            .flatten();
        self.saved.helped |= wanted;
    }

    fn celebrate(&mut self) -> String {
        let board: &Board = self.game().board();
        let score: Score = Score::new(board.setup(), self.elapsed(), board.bbbv());
        let result: String = narration::win(self.lang, score, self.game().moves().len());
        if self.saved.helped || self.game().moves().is_empty() {
            return format!("{result} {}", narration::does_not_count(self.lang));
        }
        match scores::enter(score) {
            Ok(entry) => {
                self.warnings.extend(entry.warning(self.lang));
                format!(
                    "{result} {}",
                    narration::standing(self.lang, score.time, entry.former_best)
                )
            }
            Err(failure) => {
                self.warnings.push(narration::time_not_kept(
                    self.lang,
                    &failure.localize(self.lang),
                ));
                result
            }
        }
    }

    fn write_layout(&mut self) {
        let game: &Game = &self.saved.game;
        if let Some(file) = &mut self.layout_file
            && game.is_laid()
            && file
                .written
                .as_ref()
                .is_none_or(|(deal, _)| *deal != game.deal())
        {
            let outcome: Result<(), Failure> = save_layout(&file.path, game.board());
            self.warnings.extend(
                outcome
                    .as_ref()
                    .err()
                    .map(|failure| failure.localize(self.lang)),
            );
            file.written = Some((game.deal(), outcome));
        }
    }

    fn store(&mut self) {
        let (Some(saves), game) = (&mut self.saves, &self.saved.game) else {
            return;
        };
        if game.status() != Status::Playing {
            saves.discard();
        } else if !(game.moves().is_empty() && game.undone().is_empty()) {
            self.warnings
                .extend(saves.store(&self.saved.to_save(), self.lang));
        }
    }
}
