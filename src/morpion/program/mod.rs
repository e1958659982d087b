//! The `morpion` program: its own options, and what it lends to the shared turn loop.

pub(crate) mod options;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use self::options::{CONNECT, RULE, SIZE};
use super::learn::command::{self, LEARN};
use super::rules::cell::Cell;
use super::rules::position::Position;
use super::rules::variant::Variant;
use super::view::screen::MorpionScreen;
use crate::cli::manual::{Manual, Section};
use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::play::bench::Workload;
use crate::play::learning::{self, OUT};
use crate::play::program::{NewScreen, OwnCommand, Program};
use crate::record::Record;

/// Runs the `morpion` program on this process's command line.
pub fn main() -> ExitCode {
    crate::play::cli::main::<Position>()
}

impl Program for Position {
    const NAME: &'static str = "morpion";
    const OWN_COMMANDS: &'static [OwnCommand] = &[(LEARN, command::run)];
    const FULL_SCREEN: Option<NewScreen<Position>> =
        Some(|record, args| Box::new(MorpionScreen::new(record, args)));

    #[rustfmt::skip]
    fn manual() -> Manual {
        Manual {
            name: Self::NAME,
            summary: Phrase::new("noughts and crosses, and five in a row", "le morpion, à trois ou à cinq pions alignés"),
            examples: vec![
                ("morpion", Phrase::new("noughts and crosses for two people", "le jeu classique, à deux")),
                ("morpion --tui -n easy", Phrase::new("click on a board, against the computer", "jouer à la souris contre l'ordinateur")),
                ("morpion --size 19 -n r4", Phrase::new("five in a row against the full engine", "cinq pions alignés, contre le moteur complet")),
                ("morpion --size 19 -n easy --tutor", Phrase::new("learn, with a warning before each blunder", "apprendre, averti avant chaque gaffe")),
                ("morpion -t game.psq --review", Phrase::new("go over a recorded game", "analyser une partie enregistrée")),
            ],
            sections: vec![
                Section { title: Phrase::new("The board", "Le plateau"), options: vec![SIZE, CONNECT, RULE] },
                Section { options: vec![LEARN, OUT], ..learning::section() },
            ],
            glossaries: Vec::new(),
        }
    }

    fn prepare(invocation: &Invocation) -> Result<(), Failure> {
        invocation.args.requires(&OUT, &LEARN)?;
        invocation.args.excludes(&LEARN, &[SIZE, CONNECT, RULE])
    }

    fn workload() -> Workload<Position> {
        let mut game: Record<Position> = Record::new(Position::new(Variant::LARGE));
        for (row, col) in [(3, 4), (4, 5), (5, 3), (4, 3), (4, 4), (5, 4)] {
            game.play(Cell::at(row, col));
        }
        Workload {
            game,
            perft_depth: 4,
            fixed_depth: 5,
            engine_nodes: 1_000_000,
            more: None,
        }
    }

    fn opening_plies(&self) -> usize {
        if self.variant().is_small() { 1 } else { 4 }
    }

    /// Gomocup's referees start an engine with no option, and know it by this prefix.
    fn is_engine_by_name() -> bool {
        let program: OsString = std::env::args_os().next().unwrap_or_default();
        Path::new(&program)
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"))
    }
}
