//! What players and matches ask of a game: rules and an evaluation. The rest has defaults.

use super::player::Player;
use super::protocol::EngineProtocol;
use super::settings::Settings;
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::Phrase;
use crate::search::plain::Evaluate;
use crate::search::searchable::Searchable;

/// A kind of player that only one game has.
pub(crate) struct OwnPlayer<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) help: Phrase,
    /// Makes one, from what follows the colon in `name:settings`.
    pub(crate) build: fn(&str, &Settings) -> Built<G>,
}

/// A player ready to think, or why it cannot.
pub(crate) type Built<G> = Result<Box<dyn Player<G>>, Failure>;

/// A game that computers can play against each other.
pub(crate) trait Opponents: Searchable + EngineProtocol {
    const OWN_PLAYERS: &'static [OwnPlayer<Self>] = &[];

    /// For a game that could go on for ever: two computers are stopped after this many plies,
    /// or when a position stands for the third time.
    const HOUSE_DRAW_PLIES: Option<usize> = None;

    /// How many more moves a clock is shared among, when no referee says.
    const MOVES_TO_GO: u32 = 25;

    /// Whether its rules can end in a draw, so that one may be offered.
    const HAS_DRAWS: bool = true;

    /// Whether some of its variants can open by Swap2.
    const HAS_SWAP2: bool = false;

    /// Whether a game that starts here can open by Swap2.
    fn allows_swap2(&self) -> bool {
        false
    }

    /// How many random plies open a match game that starts here.
    fn opening_plies(&self) -> usize {
        4
    }
}

impl<G: Evaluate> Opponents for G {}
