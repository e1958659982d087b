//! What the screen and the prompt share: each action, with its effect on the clock and the files.

use std::path::PathBuf;
use std::time::Duration;

use super::clock::Clock;
use super::save::Sitting;
use super::scores::{self, Score};
use super::words;
use crate::demineur::formats::save_layout;
use crate::demineur::game::{Deal, Game, Move, MoveError, Status};
use crate::demineur::rules::{Board, Spot};
use crate::demineur::solver::{Hint, Odds, best_start, hint};
use crate::demineur::view::Tile;
use crate::record::saves::{Saves, game_kept, game_waits};
use crate::terminal::failure::Failure;
use crate::terminal::language::{Lang, Localize};

/// One run of the program, over as many games as the person likes.
pub(crate) struct Session {
    sitting: Sitting,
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
        sitting: Sitting,
        lang: Lang,
        saves: Option<Saves>,
        layout_path: Option<PathBuf>,
    ) -> Session {
        let mut session: Session = Session {
            sitting,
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

    pub(super) fn game(&self) -> &Game {
        &self.sitting.game
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.sitting.clock.elapsed()
    }

    pub(super) fn wants_emoji(&self) -> bool {
        self.sitting.emoji
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    pub(super) fn verdict(&self) -> Option<&str> {
        self.verdict.as_deref()
    }

    pub(super) fn tile(&self, spot: Spot) -> Tile {
        Tile::of(self.game(), spot).helped(spot, self.odds(), self.hint.as_ref())
    }

    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The line that tells of another unfinished game, if there is one.
    pub(super) fn waiting_game(&self) -> Option<String> {
        self.saves
            .as_ref()?
            .is_one_waiting()
            .then(|| game_waits(self.lang, "demineur"))
    }

    pub(super) fn play(&mut self, click: Move) -> Result<(), MoveError> {
        self.sitting.game.play(click)?;
        self.follow_game();
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Option<Move> {
        let click: Move = self.sitting.game.undo()?;
        self.sitting.helped = true;
        self.follow_game();
        Some(click)
    }

    pub(super) fn redo(&mut self) -> Option<Move> {
        let click: Move = self.sitting.game.redo()?;
        self.follow_game();
        Some(click)
    }

    /// Starts another game. An unfinished one stays saved.
    pub(super) fn start_again(&mut self) {
        self.store();
        self.saves.iter_mut().for_each(Saves::shelve);
        self.sitting.game = self.game().again();
        self.sitting.clock = Clock::default();
        // A given layout is no surprise the second time.
        self.sitting.helped = matches!(self.game().deal(), Deal::Given { .. });
        self.shows_odds = false;
        self.follow_game();
    }

    pub(super) fn pause(&mut self, paused: bool) {
        let is_on: bool = self.game().has_begun() && self.game().status() == Status::Playing;
        self.sitting.clock.run(is_on && !paused);
    }

    /// The cell to open next, near `near` if there is a choice, and why.
    pub(super) fn hint(&mut self, near: Spot) -> Option<(Spot, String)> {
        let board: &Board = self.game().board();
        if self.game().status() != Status::Playing {
            return None;
        } else if self.game().is_sheltered() {
            let start: Spot = best_start(board.setup());
            return Some((start, words::first_click_hint(self.lang, start)));
        }
        let hint: Hint = hint(&board.position(), near)?;
        let advice: (Spot, String) = (
            hint.spot(),
            words::hint(self.lang, &hint, board[hint.spot()].is_guess()),
        );
        self.hint = Some(hint);
        self.sitting.helped = true;
        self.store();
        Some(advice)
    }

    /// Shows or hides the odds, and returns whether they are now wanted.
    pub(super) fn toggle_odds(&mut self) -> bool {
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
            .map(|warning| words::sentence(warning))
            .collect();
        if self.saves.as_ref().is_some_and(Saves::is_stored) {
            notes.push(game_kept(self.lang, "demineur"));
        }
        match self.layout_file.map(|file| file.written) {
            Some(Some((_, outcome))) => outcome?,
            Some(None) => notes.push(words::nothing_laid(self.lang)),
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
                Some(words::solver_won(self.lang, self.game().board().bbbv()))
            }
            Status::Lost if self.saves.is_none() => self
                .game()
                .fatal_bomb()
                .map(|bomb| words::solver_lost(self.lang, bomb)),
            Status::Won => Some(self.celebrate()),
            Status::Lost => self.game().fatal_bomb().map(|bomb| {
                words::loss(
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
            && !self.game().is_sheltered();
        self.odds = wanted
            .then(|| self.game().board().position().odds().ok())
            .flatten();
        self.sitting.helped |= wanted;
    }

    fn celebrate(&mut self) -> String {
        let board: &Board = self.game().board();
        let score: Score = Score::new(board.setup(), self.elapsed(), board.bbbv());
        let result: String = words::win(self.lang, score, self.game().moves().len());
        if self.sitting.helped || self.game().moves().is_empty() {
            return format!("{result} {}", words::does_not_count(self.lang));
        }
        match scores::enter(score) {
            Ok(entry) => {
                self.warnings.extend(entry.warning(self.lang));
                format!(
                    "{result} {}",
                    words::standing(self.lang, score.time, entry.former_best)
                )
            }
            Err(failure) => {
                self.warnings.push(words::time_not_kept(
                    self.lang,
                    &failure.localize(self.lang),
                ));
                result
            }
        }
    }

    fn write_layout(&mut self) {
        let game: &Game = &self.sitting.game;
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
        let (Some(saves), game) = (&mut self.saves, &self.sitting.game) else {
            return;
        };
        if game.status() != Status::Playing {
            saves.discard();
        } else if !(game.moves().is_empty() && game.undone().is_empty()) {
            self.warnings
                .extend(saves.store(&self.sitting.to_save(), self.lang));
        }
    }
}
