//! The `awale` program: what it adds to the shared one.

pub(crate) mod demo;
pub(crate) mod endgame_cache;
pub(crate) mod opponents;
pub(crate) mod options;
mod pruning;
pub(crate) mod round_robin;
pub(crate) mod train;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use self::demo::DEMO;
use self::options::RULE;
use self::train::{CURVE, DETAILS, DISCOUNT, EXPLORATION, FROM, LEARNER, MEMORY, RATE, TRAIN};
use super::engine::endgames;
use super::rules::position::Position;
use super::view::screen::AwaleBoard;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Manual, Opt, Section, Value};
use crate::cli::options::{JOBS, JSON, SEED};
use crate::cli::program;
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::i18n::{Phrase, messages};
use crate::learn::weights::Architecture;
use crate::play::learning::{self, BOOK_NODES, GROW_BOOK, LEARN, MODEL, OUT};
use crate::play::options::{ENGINE, FLIP, PACE, SAVE, of_the_players, of_the_start};
use crate::play::program::{Program, Workload};
use crate::play::screen::board::ScreenBoard;
use crate::play::subcommands;
use crate::play::tables::LazyTables;
use crate::record::Record;
use crate::terminal::console::Console;

const BUILD_ENDGAMES: Opt = Opt::new(
    "build-endgames",
    Value::Named("SEEDS"),
    "solve every ending of up to SEEDS seeds for r4; 15 takes 35 MB",
    "résoudre pour r4 les finales d'au plus GRAINES graines ; 15 occupe 35 Mo",
);
const NO_ENDGAMES: Opt = Opt::new(
    "no-endgames",
    Value::None,
    "play without the endgame table",
    "jouer sans la table de finales",
);

#[rustfmt::skip]
const EXAMPLES: [(&str, Phrase); 10] = [
    ("awale -n easy", Phrase::new("play South against the computer", "jouer Sud contre l'ordinateur")),
    ("awale --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
    ("awale -n medium --tui", Phrase::new("play on the full screen, with the mouse", "jouer en plein écran, à la souris")),
    ("awale -n auto", Phrase::new("a rated game, against the one of 20 levels that suits you", "une partie classée, contre celui des 20 niveaux qui vous convient")),
    ("awale --puzzles", Phrase::new("solve puzzles; --stats shows your progress", "résoudre des problèmes ; --stats montre vos progrès")),
    ("awale", Phrase::new("two people at one keyboard", "deux personnes au même clavier")),
    ("awale --demo", Phrase::new("watch a game with a commentary", "regarder une partie commentée")),
    ("awale --review -t game.ogn", Phrase::new("find the mistakes of a game", "trouver les erreurs d'une partie")),
    ("awale --train 50000 --out my.agent", Phrase::new("train an agent by Q-learning", "entraîner un agent par Q-learning")),
    ("awale --match 100 -b q -n r3", Phrase::new("compare two computers", "comparer deux ordinateurs")),
];

/// Runs the `awale` program on this process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os().skip(1))
}

/// Runs the `awale` program on `arguments`, which do not include its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    program::run(subcommands::command_line::<Position>(), arguments)
}

impl Program for Position {
    const NAME: &'static str = "awale";
    const TABLE_OPTIONS: &'static [Opt] = &[NO_ENDGAMES];
    const STRICT_OPTIONS: &'static [Opt] = &[
        OUT,
        MODEL,
        FROM,
        LEARNER,
        RATE,
        DISCOUNT,
        EXPLORATION,
        MEMORY,
        CURVE,
    ];
    const BENCH_OPTIONS: &'static [Opt] = &[JOBS];

    fn manual() -> Manual {
        Manual {
            name: Position::NAME,
            summary: Phrase::new(
                "sow and capture seeds, in the African game also called Oware",
                "semer et prendre des graines, dans le jeu africain aussi appelé Oware",
            ),
            examples: EXAMPLES.to_vec(),
            sections: vec![Section {
                title: Phrase::new("Awalé", "Awalé"),
                options: vec![RULE, DEMO, BUILD_ENDGAMES, NO_ENDGAMES],
            }],
            glossaries: Vec::new(),
        }
    }

    fn tables(invocation: &Invocation) -> LazyTables<Position> {
        let (args, console): (&Args, Console) = (&invocation.args, invocation.console);
        if args.has(&NO_ENDGAMES) {
            return LazyTables::none();
        }
        let tables: LazyTables<Position> =
            LazyTables::new(move || endgame_cache::load(&console).map(Arc::new));
        // Later, reading it would cost time on a clock.
        if args.has(&ENGINE) {
            tables.get();
        }
        tables
    }

    fn training_options() -> Vec<Section> {
        vec![
            Section {
                title: Phrase::new("Q-learning", "Q-learning"),
                options: [&[TRAIN, OUT], &DETAILS[..]].concat(),
            },
            Section {
                title: Phrase::new(
                    "The network and the book of r4 (with --out)",
                    "Le réseau et les ouvertures de r4 (avec --out)",
                ),
                options: vec![LEARN, MODEL, GROW_BOOK, BOOK_NODES],
            },
        ]
    }

    fn screen_board(_: &Args) -> Box<dyn ScreenBoard<Position>> {
        Box::<AwaleBoard>::default()
    }

    fn own_commands() -> Vec<Subcommand> {
        vec![
            Subcommand::new(DEMO, demo::run)
                .taking(&of_the_start::<Position>())
                .taking(&of_the_players::<Position>())
                .taking(&[PACE, SAVE, FLIP])
                .refusing(&[JSON]),
            Subcommand::new(TRAIN, train::run)
                .needing(&[OUT])
                .taking(&DETAILS)
                .taking(&[RULE, SEED, JSON]),
            learning::command::<Position>(learn),
            Subcommand::new(BUILD_ENDGAMES, build_endgames)
                .taking(&[JOBS, JSON])
                .refusing(&[RULE]),
        ]
    }

    fn workload(_: &Args) -> Result<Workload<Position>, Failure> {
        Ok(Workload {
            game: Record::new(Position::default()),
            perft_depth: 12,
            fixed_depth: 14,
            engine_nodes: 5_000_000,
            more: Some(round_robin::figures),
        })
    }
}

fn learn(invocation: &Invocation) -> Result<(), Failure> {
    match learning::architecture(&invocation.args)? {
        Architecture::Tables => Err(Failure::usage(no_tables)),
        Architecture::Network(_) => learning::run::<Position>(invocation),
    }
}

fn build_endgames(invocation: &Invocation) -> Result<(), Failure> {
    let seeds: Option<u8> = invocation
        .args
        .number(&BUILD_ENDGAMES, 1..=endgames::MOST_SEEDS)?;
    endgame_cache::build(invocation, seeds.unwrap_or(1))
}

messages! {
    no_tables() =>
        "--model takes a network's width here; Awalé's pattern tables are learnt by --train",
        "--model attend ici une largeur de réseau ; les tables de motifs de l'Awalé s'apprennent par --train";
}
