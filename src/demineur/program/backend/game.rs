//! A game of Démineur as a person lives it: with a stopwatch, help, and a look back at its end.

use super::files::OutputFiles;
use crate::demineur::coach::advice::{self, Advice, Stage};
use crate::demineur::formats::save::SavedGame;
use crate::demineur::formats::scores::Score;
use crate::demineur::program::autoplay::Autoplay;
use crate::demineur::program::viewer::{ReplayViewer, Viewer};
use crate::demineur::rules::Cell;
use crate::demineur::rules::board::Board;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::replay::Recording;
use crate::demineur::rules::size::Spot;
use crate::demineur::solver::odds::Odds;
use crate::demineur::solver::player::best_start;
use crate::demineur::view::tile::Tile;
use crate::i18n::Lang;
use crate::session::output::Output;

/// The cell that was last played or pointed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    pub(crate) spot: Spot,
    /// Counts the times that it was set, so that the screen's cursor can come back to one cell.
    serial: u64,
}

/// Whose game it is.
pub(crate) enum Player {
    Person,
    Solver(Box<Autoplay>),
    /// That of a replay's file, until the person plays on.
    Recorded(Box<Recording>),
}

/// What is said of a game that is over.
pub(crate) struct Ending {
    pub(crate) verdict: String,
    pub(crate) figures: Figures,
}

/// One run of the program, over as many games as the person likes.
pub(crate) struct Demineur {
    pub(crate) saved: SavedGame,
    pub(crate) player: Player,
    pub(crate) focus: Focus,
    pub(crate) is_paused: bool,
    pub(crate) shows_legend: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) viewer: Option<Viewer>,
    /// How many times as fast as life a replay runs.
    pub(crate) speed: f64,
    pub(crate) odds: Option<Odds>,
    /// Those of this kind of board, for the screen.
    pub(crate) best_times: Vec<Score>,
    pub(super) wants_odds: bool,
    pub(super) shows_solution: bool,
    advice: Option<Advice>,
    pub(super) files: OutputFiles,
    /// Whether the game is shown on the full screen, which takes the verdict away with it.
    pub(super) is_on_screen: bool,
    pub(crate) lang: Lang,
}

impl Demineur {
    pub(crate) fn new(
        saved: SavedGame,
        player: Player,
        files: OutputFiles,
        speed: f64,
        lang: Lang,
    ) -> Demineur {
        let spot: Spot = saved
            .game
            .moves()
            .last()
            .map_or(Spot::default(), |click| click.spot());
        Demineur {
            saved,
            player,
            focus: Focus { spot, serial: 0 },
            is_paused: false,
            shows_legend: false,
            ending: None,
            viewer: None,
            speed,
            odds: None,
            best_times: Vec::new(),
            wants_odds: false,
            shows_solution: false,
            advice: None,
            files,
            is_on_screen: false,
            lang,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    /// The game as it is drawn, which a review or a replay takes back in time.
    pub(crate) fn shown(&self) -> &Game {
        self.viewer.as_ref().map_or(self.game(), Viewer::game)
    }

    /// The time that goes with it.
    pub(crate) fn shown_millis(&self) -> Millis {
        self.viewer
            .as_ref()
            .map_or_else(|| self.saved.stopwatch.millis(), Viewer::millis)
    }

    pub(crate) fn replay(&self) -> Option<&ReplayViewer> {
        match &self.viewer {
            Some(Viewer::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    pub(crate) fn is_autoplayed(&self) -> bool {
        matches!(self.player, Player::Solver(_))
    }

    pub(super) fn recording(&self) -> Recording {
        self.player.recording(&self.saved)
    }

    /// What a cell shows now.
    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        let advice: Option<&Advice> = match &self.viewer {
            Some(Viewer::Review(viewer)) => {
                self.advice
                    .as_ref()
                    .or(viewer.click().judgement.advice.as_ref())
            }
            _ => self.advice.as_ref(),
        };
        let is_reviewed: bool = matches!(self.viewer, Some(Viewer::Review(_)));
        let cell: Cell = self.shown().board()[spot];
        if self.shows_solution {
            Tile::solved(self.game().board()[spot])
        } else if is_reviewed && cell.is_guess() && !cell.is_bomb() {
            Tile::WrongMark
        } else {
            Tile::of(self.shown(), spot).helped(spot, self.odds.as_ref(), advice)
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

    /// Brings everything else in line with the game, after any change to it.
    pub(super) fn follow_game(&mut self, out: &mut Output) {
        self.pause(false);
        self.saved.log_moves();
        (self.ending, self.viewer) = (None, None);
        self.follow_shown();
        self.files.write_layout(&self.saved.game, out);
    }

    /// Drops the help that was given for another position than the one now shown.
    pub(super) fn follow_shown(&mut self) {
        (self.advice, self.shows_solution) = (None, false);
        self.work_out_odds();
    }

    pub(super) fn work_out_odds(&mut self) {
        let shown: &Game = self.shown();
        let wanted: bool =
            self.wants_odds && shown.status() == Status::Playing && !shown.is_first_click_safe();
        self.odds = wanted
            .then(|| shown.board().position().odds().ok())
            .flatten();
        self.saved.helped |= wanted && self.viewer.is_none();
    }

    /// Shows where to look, near the focus if there is a choice; asked again, gives the answer.
    pub(super) fn advise(&mut self) -> Option<String> {
        let board: &Board = self.shown().board();
        if self.shown().status() != Status::Playing {
            return None;
        } else if self.shown().is_first_click_safe() {
            let start: Spot = best_start(board.setup());
            self.point_at(start);
            return Some(advice::first_click_hint(self.lang, start));
        }
        let advice: Advice = match self.advice.clone() {
            Some(given) => Advice {
                stage: Stage::Answer,
                ..given
            },
            None => Advice::of(
                &board.position(),
                &board.marks(),
                self.focus.spot,
                Stage::WhereToLook,
            )?,
        };
        let words: String = advice.words(self.lang);
        advice
            .focus()
            .into_iter()
            .for_each(|spot| self.point_at(spot));
        self.advice = Some(advice);
        self.saved.helped |= self.viewer.is_none();
        Some(words)
    }
}

impl Player {
    /// The game that this player has played so far.
    pub(crate) fn recording(&self, saved: &SavedGame) -> Recording {
        match self {
            Player::Recorded(recording) => Recording::clone(recording),
            Player::Person | Player::Solver(_) => saved.recording(),
        }
    }
}
