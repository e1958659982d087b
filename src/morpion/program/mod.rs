//! The `morpion` program: its own options, and what it adds to the shared program.

pub(crate) mod opponents;
pub(crate) mod options;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use self::options::{CONNECT, RULE, SIZE};

use super::rules::position::Position;
use super::rules::variant::{Rule, Variant};
use super::view::screen::MorpionBoard;
use crate::cli::args::Args;
use crate::cli::manual::{Manual, Opt, Section};
use crate::cli::options::{JSON, MOVES, NOTATION, OPEN, RESUME, SEED};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Subcommand};
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::play::formats::Formats;
use crate::play::learning::{self, BOOK_NODES, GROW_BOOK, OUT};
use crate::play::options::{POSITION, TURN};
use crate::play::program::{Program, Workload};
use crate::play::screen::board::ScreenBoard;
use crate::play::subcommands;
use crate::record::Record;

const LEARN: Opt = Opt {
    help: Phrase::new(
        "learn the five-in-a-row network anew, or that of the --rule given, from so many games of self-play",
        "réapprendre le réseau du jeu à cinq pions, ou celui de la règle donnée par --rule, en autant de parties contre soi-même",
    ),
    ..learning::LEARN
};

/// Runs the `morpion` program on this process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: std::env::ArgsOs = std::env::args_os();
    let name: PathBuf = arguments.next().unwrap_or_default().into();
    let mut command_line: CommandLine = subcommands::command_line::<Position>();
    // Gomocup's referees start an engine with no option, and know it by this prefix.
    if name
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"))
    {
        command_line.set_default(subcommands::engine_command::<Position>());
    }
    program::run(command_line, arguments)
}

/// Runs the `morpion` program on `arguments`, which do not include its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    program::run(subcommands::command_line::<Position>(), arguments)
}

impl Program for Position {
    const NAME: &'static str = "morpion";
    const STRICT_OPTIONS: &'static [Opt] = &[OUT];
    const BENCH_OPTIONS: &'static [Opt] = Self::VARIANT_OPTIONS;

    #[rustfmt::skip]
    fn manual() -> Manual {
        Manual {
            name: Self::NAME,
            summary: Phrase::new("noughts and crosses, and five in a row", "le morpion, à trois ou à cinq pions alignés"),
            examples: vec![
                ("morpion", Phrase::new("noughts and crosses for two people", "le jeu classique, à deux")),
                ("morpion --tui -n easy", Phrase::new("click on a board, against the computer", "jouer à la souris contre l'ordinateur")),
                ("morpion --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
                ("morpion --size 15 -n auto", Phrase::new("a rated game, against the one of 20 levels that suits you", "une partie classée, contre celui des 20 niveaux qui vous convient")),
                ("morpion --puzzles", Phrase::new("solve puzzles; --stats shows your progress", "résoudre des problèmes ; --stats montre vos progrès")),
                ("morpion --size 19 -n r4", Phrase::new("five in a row against the full engine", "cinq pions alignés, contre le moteur complet")),
                ("morpion --size 19 -n easy --tutor", Phrase::new("learn, with a warning before each blunder", "apprendre, averti avant chaque gaffe")),
                ("morpion --rule renju -n medium", Phrase::new("renju, as clubs play it", "le renju, comme dans les clubs")),
                ("morpion -t game.psq --review", Phrase::new("go over a recorded game", "analyser une partie enregistrée")),
            ],
            sections: vec![
                Section { title: Phrase::new("The board", "Le plateau"), options: vec![SIZE, CONNECT, RULE, NOTATION] },
            ],
            glossaries: Vec::new(),
        }
    }

    fn training_options() -> Vec<Section> {
        vec![Section {
            options: vec![LEARN, OUT, GROW_BOOK, BOOK_NODES],
            ..learning::section()
        }]
    }

    fn screen_board(args: &Args) -> Box<dyn ScreenBoard<Position>> {
        let is_chosen: bool = [SIZE, CONNECT, POSITION, TURN, MOVES, RESUME, OPEN]
            .iter()
            .any(|option| args.has(option))
            || matches!(options::rule(args), Ok(Some(Rule::Renju)));
        Box::new(MorpionBoard::new(!is_chosen))
    }

    fn own_commands() -> Vec<Subcommand> {
        vec![
            Subcommand::new(LEARN, learning::run::<Position>)
                .needing(&[OUT])
                .taking(&[RULE, SEED, JSON])
                .refusing(&[SIZE, CONNECT]),
        ]
    }

    fn workload(args: &Args) -> Result<Workload<Position>, Failure> {
        let mut game: Record<Position> =
            Record::new(Position::new(options::variant(args, Variant::LARGE)?));
        // As much of this opening as the variant has room for.
        for cell in ["3,4", "4,5", "5,3", "4,3", "4,4", "5,4"] {
            if game.play_text(cell).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        Ok(Workload {
            game,
            perft_depth: 4,
            fixed_depth: 5,
            engine_nodes: 1_000_000,
            more: None,
        })
    }
}
