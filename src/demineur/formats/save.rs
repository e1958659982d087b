//! The automatic save: the layout itself, the moves with those taken back, and the settings.

use std::time::Duration;

use super::{read_rows, read_spot};
use crate::demineur::program::stopwatch::Stopwatch;
use crate::demineur::rules::game::{Deal, Game, Move, Status};
use crate::demineur::rules::{Board, FirstClick, Setup, Size, Spot};
use crate::demineur::solver::dealer::deal_board;
use crate::storage::save::Save;
use crate::storage::saves::Saves;

const VERSION: u32 = 1;

const FIRST_CLICKS: [(FirstClick, &str); 4] = [
    (FirstClick::Any, "any"),
    (FirstClick::Safe, "safe"),
    (FirstClick::Open, "open"),
    (FirstClick::NoGuess, "no-guess"),
];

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
    pub(crate) emoji: bool,
}

impl SavedGame {
    pub(crate) fn of(game: Game) -> SavedGame {
        SavedGame {
            game,
            stopwatch: Stopwatch::default(),
            helped: false,
            emoji: false,
        }
    }

    pub(crate) fn to_save(&self) -> Save {
        let setup: Setup = self.game.board().setup();
        let mut save: Save = Save::new(VERSION);
        save.put("rows", setup.size().rows());
        save.put("cols", setup.size().cols());
        save.put("bombs", setup.bombs());
        for (_, name) in FIRST_CLICKS
            .iter()
            .filter(|(rule, _)| *rule == setup.first_click())
        {
            save.put("first-click", name);
        }
        if let Deal::Drawn { seed, .. } = self.game.deal() {
            save.put("seed", seed);
        }
        if let Deal::Drawn {
            start: Some(start), ..
        }
        | Deal::Given { start: Some(start) } = self.game.deal()
        {
            save.put("start", start);
        }
        save.put("milliseconds", self.stopwatch.elapsed().as_millis());
        save.put("helped", self.helped);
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
            emoji: save.parsed("emoji")?,
        };
        (saved.game.status() == Status::Playing).then_some(saved)
    }
}

fn dealt_game(save: &Save) -> Option<Game> {
    let size: Size = Size::new(save.parsed("rows")?, save.parsed("cols")?).ok()?;
    let &(first_click, _): &(FirstClick, &str) = FIRST_CLICKS
        .iter()
        .find(|(_, name)| save.get("first-click") == Some(name))?;
    let setup: Setup = Setup::new(size, save.parsed("bombs")?)
        .ok()?
        .with_first_click(first_click);
    let start: Option<Spot> = match save.get("start") {
        Some(start) => Some(read_spot(start).filter(|&spot| size.contains(spot))?),
        None => None,
    };
    let deal: Deal = match save.get("seed") {
        Some(seed) if start.is_none() => return Some(Game::new(setup, seed.parse().ok()?)),
        Some(seed) => Deal::Drawn {
            seed: seed.parse().ok()?,
            dealer: deal_board,
            start,
        },
        None => Deal::Given { start },
    };
    let layout: Board = read_rows(save.all("row").enumerate()).ok()?;
    let safe_start: bool = !matches!(deal, Deal::Given { start: Some(start) } if layout.size() == size && layout[start].is_bomb());
    let mut board: Board = Board::unlaid(setup);
    board.take_bombs(&layout);
    (layout.size() == size && layout.bombs() == setup.bombs() && safe_start)
        .then(|| Game::dealt(board, deal))
}
