//! The `gounki` program: what it adds to the shared one.

pub(crate) mod opponents;

use std::ffi::OsString;
use std::process::ExitCode;

use super::rules::position::Position;
use super::view::screen::GounkiBoard;
use crate::cli::args::Args;
use crate::cli::manual::{Glossary, Manual, Opt, Section};
use crate::cli::program;
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::play::learning::{self, MODEL, OUT};
use crate::play::program::{Program, Workload};
use crate::play::screen::board::ScreenBoard;
use crate::play::subcommands;
use crate::record::Record;

#[rustfmt::skip]
const EXAMPLES: [(&str, Phrase); 9] = [
    ("gounki --tui -n easy", Phrase::new("click on a board, against the computer", "jouer à la souris contre l'ordinateur")),
    ("gounki --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
    ("gounki -n easy --tutor", Phrase::new("a first game, with a coach", "une première partie, avec un tuteur")),
    ("gounki -n auto", Phrase::new("a rated game, against the one of 20 levels that suits you", "une partie classée, contre celui des 20 niveaux qui vous convient")),
    ("gounki --puzzles", Phrase::new("solve puzzles; --stats shows your progress", "résoudre des problèmes ; --stats montre vos progrès")),
    ("gounki -b h -n r3 -a -g 90", Phrase::new("play White against minimax", "jouer Blanc contre le minimax")),
    ("gounki -b r4", Phrase::new("play Black against the full engine", "jouer Noir contre le moteur complet")),
    ("gounki -t game.txt --review", Phrase::new("go over a saved game", "analyser une partie sauvegardée")),
    ("gounki -b r4:time=20 -n r3 --match 20", Phrase::new("measure one player against another", "mesurer un joueur à un autre")),
];

#[rustfmt::skip]
const NOTATION: [(&str, Phrase); 4] = [
    ("b2-b3", Phrase::new("move, stack or capture", "déplacer, empiler ou capturer")),
    ("d4+d5-e6", Phrase::new("deploy, squares first", "déployer, les carrés d'abord")),
    ("d4*e5-e6", Phrase::new("deploy, rounds first", "déployer, les ronds d'abord")),
    ("g8#", Phrase::new("leave the board, and win", "sortir du plateau, et gagner")),
];

/// Runs the `gounki` program on this process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os().skip(1))
}

/// Runs the `gounki` program on `arguments`, which do not include its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    program::run(subcommands::command_line::<Position>(), arguments)
}

impl Program for Position {
    const NAME: &'static str = "gounki";
    const STRICT_OPTIONS: &'static [Opt] = &[OUT, MODEL];

    fn manual() -> Manual {
        Manual {
            name: Self::NAME,
            summary: Phrase::new(
                "a race of squares and rounds that stack, bounce and deploy",
                "une course de carrés et de ronds qui s'empilent, rebondissent et se déploient",
            ),
            examples: EXAMPLES.to_vec(),
            sections: Vec::new(),
            glossaries: vec![Glossary::of(Phrase::new("Moves", "Coups"), &NOTATION)],
        }
    }

    fn training_options() -> Vec<Section> {
        vec![learning::section()]
    }

    fn screen_board(_: &Args) -> Box<dyn ScreenBoard<Position>> {
        Box::<GounkiBoard>::default()
    }

    fn own_commands() -> Vec<Subcommand> {
        vec![learning::command::<Position>(learning::run::<Position>)]
    }

    fn workload(_: &Args) -> Result<Workload<Position>, Failure> {
        Ok(Workload {
            game: Record::new(Position::start()),
            perft_depth: 5,
            fixed_depth: 6,
            engine_nodes: 2_000_000,
            more: None,
        })
    }
}
