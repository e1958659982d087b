//! The trait that turns a game into a whole program.

use super::exercise::taught::Taught;
use super::protocol::host::EngineServer;
use super::screen::board::ScreenBoard;
use super::tables::LazyTables;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Manual, Opt, Section};
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::game::Game;
use crate::record::Record;

use crate::terminal::style::Line;

/// Adds a game's own figures to the JSON object and to the lines.
pub(crate) type MoreFigures =
    fn(&Invocation, &mut serde_json::Value, &mut Vec<Line>) -> Result<(), Failure>;

/// About a second of each kind of work.
pub(crate) struct Workload<G: Game> {
    /// An unfinished game.
    pub(crate) game: Record<G>,
    pub(crate) perft_depth: u32,
    pub(crate) fixed_depth: u32,
    pub(crate) engine_nodes: u64,
    pub(crate) more: Option<MoreFigures>,
}

/// A two-player game with all that its command line needs.
pub(crate) trait Program: Taught + EngineServer {
    /// The name of the program.
    const NAME: &'static str;

    /// Its options that say which tables the engine gets.
    const TABLE_OPTIONS: &'static [Opt] = &[];

    /// Its options that are refused without the command that they belong to.
    const STRICT_OPTIONS: &'static [Opt] = &[];

    /// The options that its workload obeys.
    const BENCH_OPTIONS: &'static [Opt] = &[];

    /// The summary, the examples and the game's own options. The shared ones are added.
    fn manual() -> Manual;

    /// The options that train its computer players. They end the manual.
    fn training_options() -> Vec<Section> {
        Vec::new()
    }

    /// Its board on the full screen.
    fn screen_board(args: &Args) -> Box<dyn ScreenBoard<Self>>;

    /// Commands of its own, whose options its manual must list.
    fn own_commands() -> Vec<Subcommand> {
        Vec::new()
    }

    /// The tables that its engines get.
    fn tables(_invocation: &Invocation) -> LazyTables<Self> {
        LazyTables::none()
    }

    /// What `--bench` times.
    fn workload(args: &Args) -> Result<Workload<Self>, Failure>;
}
