//! The trait that turns a game into a whole program.

use super::backend::game::TwoPlayer;
use super::bench::Workload;
use super::coach::Explain;
use super::formats::Formats;
use super::player::Player;
use super::player_spec::Settings;
use super::protocol::EngineProtocol;
use super::view::View;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Manual, Opt};
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::Phrase;
use crate::record::Record;
use crate::search::searchable::Searchable;
use crate::session::screen::board_screen::BoardScreen;

/// A kind of player that only one game has.
pub(crate) struct OwnPlayer<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) help: Phrase,
    /// Makes one, from what follows the colon in `name:settings`.
    pub(crate) build: fn(&str, &Settings) -> Built<G>,
}

/// A player ready to think, or why it cannot.
pub(crate) type Built<G> = Result<Box<dyn Player<G>>, Failure>;

/// Makes a game's full screen.
pub(crate) type NewScreen<G> = fn(&Record<G>, &Args) -> Box<dyn BoardScreen<TwoPlayer<G>>>;

/// A two-player game with all that its command line needs.
pub(crate) trait Program: Searchable + Formats + View + Explain + EngineProtocol {
    /// The name of the program.
    const NAME: &'static str;

    /// Its options that choose the variant.
    const VARIANT_OPTIONS: &'static [Opt] = &[];

    /// Its options that say which tables the engine gets.
    const TABLE_OPTIONS: &'static [Opt] = &[];

    /// Its options that are refused without the command that they belong to.
    const STRICT_OPTIONS: &'static [Opt] = &[];

    /// The options that its workload obeys.
    const BENCH_OPTIONS: &'static [Opt] = &[];

    /// The options of the start that its engine protocol obeys.
    const ENGINE_OPTIONS: &'static [Opt];

    const OWN_PLAYERS: &'static [OwnPlayer<Self>] = &[];

    /// For a game that has `--tui`.
    const FULL_SCREEN: Option<NewScreen<Self>> = None;

    /// For a game that could go on for ever: two computers are stopped after this many plies,
    /// or when a position stands for the third time.
    const HOUSE_DRAW_PLIES: Option<usize> = None;

    /// The summary, the examples and the game's own options. The shared ones are added.
    fn manual() -> Manual;

    /// Commands of its own, whose options its manual must list.
    fn own_commands() -> Vec<Subcommand> {
        Vec::new()
    }

    /// Checks the game's own options and readies what they ask for, before anything else is done.
    fn prepare(_invocation: &Invocation) -> Result<(), Failure> {
        Ok(())
    }

    /// What `--bench` times.
    fn workload(args: &Args) -> Result<Workload<Self>, Failure>;

    /// How many random plies open a match game that starts here.
    fn opening_plies(&self) -> usize {
        4
    }
}
