//! The automatic save: the layout itself, the moves with those taken back, and the settings.

use std::time::Duration;

use super::moves::read_spot;
use super::{click_log, deal, rows};
use crate::demineur::program::stopwatch::Stopwatch;
use crate::demineur::rules::click::ClickLog;
use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::game::{Game, Move, Status};
use crate::demineur::rules::replay::{Mode, Recording};
use crate::demineur::rules::{Board, FirstClick, Setup, Size, Spot};
use crate::storage::save::Save;
use crate::storage::saves::Saves;

/// Version 1 lacks `seeded`. The keys `flags`, `tutor`, `times`, `wasted` and `resigned` may be left out.
pub(crate) const VERSION: u32 = 2;

/// The unfinished games of this program.
pub(crate) fn saves() -> Saves {
    Saves::of("demineur", VERSION)
}

/// All that a save holds.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) log: ClickLog,
    pub(crate) stopwatch: Stopwatch,
    /// Whether a hint, the odds, an undo or a file of moves keeps it out of the best times.
    pub(crate) helped: bool,
    /// Whether its seed was chosen, so that its board could be known beforehand.
    pub(crate) seeded: bool,
    pub(crate) preferences: Preferences,
}

/// What stays from one game to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) emoji: bool,
    /// Whether marks are drawn as flags.
    pub(crate) flags: bool,
    pub(crate) tutor: bool,
}

impl SavedGame {
    pub(crate) fn of(game: Game) -> SavedGame {
        let mut log: ClickLog = ClickLog::default();
        log.follow(&game, 0);
        SavedGame {
            game,
            log,
            stopwatch: Stopwatch::default(),
            helped: false,
            seeded: false,
            preferences: Preferences::default(),
        }
    }

    /// The game of a replay, on which no time can count.
    pub(crate) fn of_recording(recording: &Recording) -> SavedGame {
        SavedGame {
            log: recording.log.clone(),
            stopwatch: Stopwatch::stopped_at(Duration::from_millis(recording.log.end)),
            helped: true,
            ..SavedGame::of(recording.game.clone())
        }
    }

    /// Brings the log in line with the game, after any change to it.
    pub(crate) fn log_moves(&mut self) {
        self.log.follow(&self.game, self.stopwatch.millis());
    }

    pub(crate) fn recording(&self) -> Recording {
        let mode: Mode = match (self.game.deal(), self.game.board().setup().first_click()) {
            (Deal::Given { .. }, _) => Mode::KnownBoard,
            _ if self.helped || self.seeded => Mode::Aided,
            (_, FirstClick::NoGuess) => Mode::NoGuess,
            (_, FirstClick::Open) => Mode::OpenStart,
            (_, FirstClick::Safe | FirstClick::Any) => Mode::Standard,
        };
        Recording {
            game: self.game.clone(),
            log: self.log.clone(),
            mode,
            is_start_safe: self.game.protects_first_click(),
            trail: Vec::new(),
        }
    }

    pub(crate) fn to_save(&self) -> Save {
        let mut save: Save = Save::new(VERSION);
        for (key, value) in deal::fields(&self.game) {
            save.put(key, value);
        }
        save.put("milliseconds", self.stopwatch.elapsed().as_millis());
        save.put("helped", self.helped);
        save.put("seeded", self.seeded);
        save.put("emoji", self.preferences.emoji);
        save.put("flags", self.preferences.flags);
        save.put("tutor", self.preferences.tutor);
        if self.game.is_laid() {
            self.game
                .board()
                .rows()
                .iter()
                .for_each(|row| save.put("row", row));
        }
        self.game
            .moves()
            .iter()
            .for_each(|click| save.put("move", click));
        self.game
            .undone()
            .iter()
            .for_each(|click| save.put("undone", click));
        if self.game.status() == Status::Lost && self.game.fatal_bomb().is_none() {
            save.put("resigned", true);
        }
        click_log::write(&self.log, &mut save);
        save
    }

    /// `None` unless the save is whole and its game unfinished.
    pub(crate) fn from_save(save: &Save) -> Option<SavedGame> {
        SavedGame::read(save).filter(|saved| saved.game.status() == Status::Playing)
    }

    /// `None` unless it is whole and its game over.
    pub(crate) fn from_archive(save: &Save) -> Option<SavedGame> {
        SavedGame::read(save)
            .filter(|saved| saved.game.is_laid() && saved.game.status() != Status::Playing)
    }

    fn read(save: &Save) -> Option<SavedGame> {
        let mut game: Game = dealt_game(save)?;
        for click in save.all("move").chain(save.all("undone")) {
            game.play(click.parse::<Move>().ok()?).ok()?;
        }
        for _ in save.all("undone") {
            game.undo();
        }
        let stopwatch: Stopwatch =
            Stopwatch::stopped_at(Duration::from_millis(save.parsed("milliseconds")?));
        let is_on = |key: &str| {
            save.get(key)
                .map_or(Some(false), |value| value.parse().ok())
        };
        if is_on("resigned")? {
            game.resign();
        }
        Some(SavedGame {
            log: click_log::read(save, &game, stopwatch.millis())?,
            game,
            stopwatch,
            helped: save.parsed("helped")?,
            seeded: save.version > 1 && save.parsed("seeded")?,
            preferences: Preferences {
                emoji: save.parsed("emoji")?,
                flags: is_on("flags")?,
                tutor: is_on("tutor")?,
            },
        })
    }
}

fn dealt_game(save: &Save) -> Option<Game> {
    let size: Size = Size::new(save.parsed("rows")?, save.parsed("cols")?).ok()?;
    let setup: Setup = Setup::new(size, save.parsed("bombs")?)
        .ok()?
        .with_first_click(deal::read_first_click(save.get("first-click")?)?);
    let seed: Option<u64> = save.get("seed").map(str::parse).transpose().ok()?;
    let start: Option<Spot> = match save.get("start") {
        Some(start) => Some(read_spot(start)?),
        None => None,
    };
    let layout: Option<Board> = match save.get("row") {
        Some(_) => Some(rows::read_plain(save.all("row").enumerate()).ok()?),
        None => None,
    };
    deal::game(setup, seed, start, layout.as_ref())
}
