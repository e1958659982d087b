//! The automatic save: the layout itself, the moves with those taken back, and the settings.

use std::time::Duration;

use super::moves::read_spot;
use super::{deal, rows};
use crate::demineur::program::stopwatch::Stopwatch;
use crate::demineur::rules::game::{Game, Move, Status};
use crate::demineur::rules::{Board, Setup, Size, Spot};
use crate::storage::save::Save;
use crate::storage::saves::Saves;

/// Version 1 lacks `seeded`.
const VERSION: u32 = 2;

/// The unfinished games of this program.
pub(crate) fn saves() -> Saves {
    Saves::of("demineur", VERSION)
}

/// All that a save holds.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) stopwatch: Stopwatch,
    /// Whether a hint, the odds, an undo or a file of moves keeps it out of the best times.
    pub(crate) helped: bool,
    /// Whether its seed was chosen, so that its board could be known beforehand.
    pub(crate) seeded: bool,
    pub(crate) emoji: bool,
}

impl SavedGame {
    pub(crate) fn of(game: Game) -> SavedGame {
        SavedGame {
            game,
            stopwatch: Stopwatch::default(),
            helped: false,
            seeded: false,
            emoji: false,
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
        save.put("emoji", self.emoji);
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
        save
    }

    /// `None` unless the save is whole and its game unfinished.
    pub(crate) fn from_save(save: &Save) -> Option<SavedGame> {
        let mut game: Game = dealt_game(save)?;
        for click in save.all("move").chain(save.all("undone")) {
            game.play(click.parse::<Move>().ok()?).ok()?;
        }
        for _ in save.all("undone") {
            game.undo();
        }
        let stopwatch: Stopwatch =
            Stopwatch::stopped_at(Duration::from_millis(save.parsed("milliseconds")?));
        let saved: SavedGame = SavedGame {
            game,
            stopwatch,
            helped: save.parsed("helped")?,
            seeded: save.version > 1 && save.parsed("seeded")?,
            emoji: save.parsed("emoji")?,
        };
        (saved.game.status() == Status::Playing).then_some(saved)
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
