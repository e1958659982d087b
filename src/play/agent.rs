//! Players for programs that use the library.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::opponents::Opponents;
use super::player::{MoveRequest, SeededPlayer};
use super::player_spec::PlayerSpec;
use super::settings::Settings;
use super::tables::LazyTables;
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::{Lang, Localize, english_errors};
use crate::record::Record;
use crate::search::analysis::Analysis;

/// A game that our computer players know: Gounki, Awalé, morpion, or one that implements
/// [`Evaluate`](crate::Evaluate). It cannot be implemented directly.
#[expect(private_bounds, reason = "the private bound is the seal")]
pub trait Playable: Game + Opponents {}

impl<G: Opponents> Playable for G {}

/// Anything that chooses moves. Implement it to [`play_match`](crate::play_match) against ours.
pub trait Agent<G: Game> {
    /// A legal move in an unfinished game, or `None` to resign. An illegal move forfeits.
    fn choose(&mut self, game: &Record<G>) -> Option<G::Move>;

    /// Called before each game of a match, with a seed for that game.
    fn new_game(&mut self, _seed: u64) {}
}

/// One of our computer players.
pub struct Computer<G: Game> {
    spec: String,
    computer: SeededPlayer<G>,
}

impl<G: Playable> Computer<G> {
    /// The player that the command line calls `spec`: `"r1"`, `"r3:depth=6"`, `"r4:time=100"`.
    ///
    /// # Errors
    /// If `spec` names no computer player, or one that cannot be started.
    pub fn new(spec: &str, seed: u64) -> Result<Computer<G>, PlayerError> {
        let build = || {
            PlayerSpec::parse::<G>(spec, Settings::default())?
                .computer()?
                .build(seed, &LazyTables::none())
        };
        Ok(Computer {
            spec: spec.to_owned(),
            computer: build().map_err(PlayerError)?,
        })
    }

    /// Its move and what it saw. `None` if the game is over, or an outside engine failed.
    pub fn analyse(&mut self, game: &Record<G>) -> Option<Analysis<G::Move>> {
        if game.outcome().is_some() {
            return None;
        }
        self.computer
            .think(game, &MoveRequest::new(&AtomicBool::new(false)))
            .ok()
    }
}

impl<G: Playable> Agent<G> for Computer<G> {
    fn choose(&mut self, game: &Record<G>) -> Option<G::Move> {
        self.analyse(game).map(|analysis| analysis.best_move())
    }

    fn new_game(&mut self, seed: u64) {
        self.computer.new_game(seed);
    }
}

impl<G: Game> fmt::Debug for Computer<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Computer").field(&self.spec).finish()
    }
}

/// Why a [`Computer`] could not be made.
#[derive(Debug)]
pub struct PlayerError(Failure);

impl Localize for PlayerError {
    fn localize(&self, lang: Lang) -> String {
        self.0.localize(lang)
    }
}
english_errors!(PlayerError);
