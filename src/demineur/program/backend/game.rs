//! A game of Démineur as a person lives it: with a stopwatch, help, and best times.

use std::path::PathBuf;

use crate::demineur::formats::save::SavedGame;
use crate::demineur::formats::save_layout;
use crate::demineur::formats::scores::{self, Score};
use crate::demineur::program::autoplay::Autoplay;
use crate::demineur::program::stopwatch::Stopwatch;
use crate::demineur::rules::board::Board;
use crate::demineur::rules::game::{Deal, Game, Status};
use crate::demineur::rules::size::Spot;
use crate::demineur::solver::hint::Hint;
use crate::demineur::solver::odds::Odds;
use crate::demineur::solver::player::best_start;
use crate::demineur::view::narration;
use crate::demineur::view::tile::Tile;
use crate::demineur::{coach, solver};
use crate::error::Failure;
use crate::i18n::{Lang, Localize};
use crate::session::output::Output;

/// The cell that was last played or pointed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    pub(crate) spot: Spot,
    /// Counts the times that it was set, so that the screen's cursor can come back to one cell.
    serial: u64,
}

/// The file of `--save`.
pub(super) struct LayoutFile {
    path: PathBuf,
    /// The deal that was last written, and how that went.
    pub(super) written: Option<(Deal, Result<(), Failure>)>,
}

/// One run of the program, over as many games as the person likes.
pub(crate) struct Demineur {
    pub(crate) saved: SavedGame,
    pub(crate) focus: Focus,
    pub(crate) is_paused: bool,
    pub(crate) shows_legend: bool,
    /// What was said when the game ended.
    pub(crate) verdict: Option<String>,
    pub(crate) odds: Option<Odds>,
    pub(super) wants_odds: bool,
    pub(super) shows_solution: bool,
    pub(super) hint: Option<Hint>,
    /// The solver, when it plays in the person's place.
    pub(super) autoplay: Option<Autoplay>,
    pub(super) layout_file: Option<LayoutFile>,
    /// Whether the game is shown on the full screen, which takes the verdict away with it.
    pub(super) is_on_screen: bool,
    pub(crate) lang: Lang,
}

impl Demineur {
    pub(crate) fn new(
        saved: SavedGame,
        autoplays: bool,
        layout_path: Option<PathBuf>,
        lang: Lang,
    ) -> Demineur {
        let spot: Spot = saved
            .game
            .moves()
            .last()
            .map_or(Spot::default(), |click| click.spot());
        Demineur {
            focus: Focus { spot, serial: 0 },
            is_paused: false,
            shows_legend: false,
            verdict: None,
            odds: None,
            wants_odds: false,
            shows_solution: false,
            hint: None,
            autoplay: autoplays.then(|| Autoplay::of(&saved.game)),
            layout_file: layout_path.map(|path| LayoutFile {
                path,
                written: None,
            }),
            is_on_screen: false,
            saved,
            lang,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.autoplay.is_some()
    }

    /// What a cell shows now.
    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        if self.shows_solution {
            Tile::solved(self.game().board()[spot])
        } else {
            Tile::of(self.game(), spot).helped(spot, self.odds.as_ref(), self.hint.as_ref())
        }
    }

    pub(super) fn point_at(&mut self, spot: Spot) {
        self.focus = Focus {
            spot,
            serial: self.focus.serial + 1,
        };
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        let is_on: bool = self.game().status() == Status::Playing;
        self.is_paused = is_paused && is_on;
        self.saved
            .stopwatch
            .run(is_on && self.saved.game.has_begun() && !is_paused);
    }

    /// Starts another game: another random board, or a given one afresh.
    pub(super) fn start_again(&mut self) {
        self.saved.game = self.game().again();
        self.saved.stopwatch = Stopwatch::default();
        self.saved.helped = false;
        self.wants_odds = false;
        if self.is_watched() {
            self.autoplay = Some(Autoplay::of(self.game()));
        }
    }

    /// Brings everything else in line with the game, after any change to it.
    pub(super) fn follow_game(&mut self, out: &mut Output) {
        self.pause(false);
        (self.hint, self.verdict, self.shows_solution) = (None, None, false);
        self.work_out_odds();
        self.write_layout(out);
    }

    pub(super) fn work_out_odds(&mut self) {
        let wanted: bool = self.wants_odds
            && self.game().status() == Status::Playing
            && !self.game().is_first_click_safe();
        self.odds = wanted
            .then(|| self.game().board().position().odds().ok())
            .flatten();
        self.saved.helped |= wanted;
    }

    /// Points to the cell to open next, near the focus if there is a choice, and says why.
    pub(super) fn advise(&mut self) -> Option<String> {
        let board: &Board = self.saved.game.board();
        if self.game().status() != Status::Playing {
            return None;
        } else if self.game().is_first_click_safe() {
            let start: Spot = best_start(board.setup());
            self.point_at(start);
            return Some(coach::first_click_hint(self.lang, start));
        }
        let hint: Hint = solver::hint(&board.position(), self.focus.spot)?;
        let advice: String = coach::hint(self.lang, &hint, board[hint.spot()].is_guess());
        self.point_at(hint.spot());
        self.hint = Some(hint);
        self.saved.helped = true;
        Some(advice)
    }

    /// The words for a game that has just ended. A win is entered in the best times.
    pub(super) fn sum_up(&self, out: &mut Output) -> String {
        let (game, lang): (&Game, Lang) = (self.game(), self.lang);
        match (game.fatal_bomb(), self.is_watched()) {
            (None, true) => narration::solver_won(lang, game.board().bbbv()),
            (Some(bomb), true) => narration::solver_lost(lang, bomb),
            (None, false) => self.enter_time(out),
            (Some(bomb), false) => coach::loss(lang, game, bomb),
        }
    }

    fn enter_time(&self, out: &mut Output) -> String {
        let (game, lang): (&Game, Lang) = (self.game(), self.lang);
        let score: Score = Score::new(
            game.board().setup(),
            self.saved.stopwatch.elapsed(),
            game.board().bbbv(),
        );
        let result: String = narration::win(lang, score, game.moves().len());
        if let Some(why) = self.why_unranked(score) {
            return format!("{result} {why}");
        }
        match scores::enter(score) {
            Ok(entry) => {
                entry
                    .warning(lang)
                    .into_iter()
                    .for_each(|warning| out.warn(warning));
                format!(
                    "{result} {}",
                    narration::standing(lang, score.time, entry.former_best)
                )
            }
            Err(failure) => {
                out.warn(narration::time_not_kept(lang, &failure.localize(lang)));
                result
            }
        }
    }

    /// Why a win is kept out of the best times, if it is.
    fn why_unranked(&self, score: Score) -> Option<String> {
        if self.saved.helped {
            Some(narration::does_not_count(self.lang))
        } else if self.saved.seeded || matches!(self.game().deal(), Deal::Given { .. }) {
            Some(narration::known_board(self.lang))
        } else {
            (!score.is_ranked()).then(|| narration::one_click_board(self.lang))
        }
    }

    fn write_layout(&mut self, out: &mut Output) {
        let game: &Game = &self.saved.game;
        if let Some(file) = &mut self.layout_file
            && game.is_laid()
            && file
                .written
                .as_ref()
                .is_none_or(|(deal, _)| *deal != game.deal())
        {
            let outcome: Result<(), Failure> = save_layout(&file.path, game.board());
            if let Err(failure) = &outcome {
                out.warn(failure.localize(self.lang));
            }
            file.written = Some((game.deal(), outcome));
        }
    }
}
