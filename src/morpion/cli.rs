//! The `morpion` program: its own options, and what it lends to the shared turn loop.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use super::cell::Cell;
use super::learn::command::{self, LEARN};
use super::position::Position;
use super::variant::{Rule, Variant, VariantError};
use super::view::screen::ClickBoard;
use crate::play::bench::Workload;
use crate::play::learning::{self, OUT};
use crate::play::session::screen;
use crate::play::tabletop::{FullScreenLoop, OwnCommand, Tabletop};
use crate::record::game::Record;
use crate::terminal::args::Args;
use crate::terminal::failure::{Failure, Reason};
use crate::terminal::language::Phrase;
use crate::terminal::manual::{Manual, Opt, Section, Value};
use crate::terminal::program::Invocation;

pub(super) const SIZE: Opt = Opt::new(
    "size",
    Value::Often("N", &["3", "15", "19"]),
    "rows and columns, 3 to 26 (default 3; 19 is five in a row)",
    "lignes et colonnes, de 3 à 26 (3 par défaut ; 19 se joue à cinq pions)",
);
pub(super) const CONNECT: Opt = Opt::new(
    "connect",
    Value::Named("K"),
    "stones in a winning line (default: the size, at most 5)",
    "pions à aligner (par défaut la taille, au plus 5)",
);
const RULE: Opt = Opt::new(
    "rule",
    Value::OneOf(&Rule::NAMES),
    "whether a longer line wins (freestyle, the default) or not",
    "un alignement plus long gagne (freestyle, par défaut) ou non",
);

/// Runs the `morpion` program on this process's command line.
pub fn main() -> ExitCode {
    crate::play::cli::main::<Position>()
}

/// The variant that the options ask for. Without `--size`, the board is that of `fallback`.
pub(super) fn variant(args: &Args, fallback: Variant) -> Result<Variant, Failure> {
    let refuse = |error: VariantError| Failure::Usage(Reason::of(error));
    let mut variant: Variant = match args.number(&SIZE, Variant::SIZES)? {
        Some(size) => Variant::new(size).map_err(refuse)?,
        None => fallback,
    };
    if let Some(connect) = args.number(&CONNECT, Variant::SHORTEST_LINE..=*Variant::SIZES.end())? {
        variant = variant.with_connect(connect).map_err(refuse)?;
    }
    Ok(variant.with_rule(args.choice(&RULE, &Rule::ALL)?.unwrap_or_default()))
}

impl Tabletop for Position {
    const NAME: &'static str = "morpion";
    const OWN_COMMANDS: &'static [OwnCommand] = &[(LEARN, command::run)];
    const FULL_SCREEN: Option<FullScreenLoop<Position>> = Some(screen::run::<Position, ClickBoard>);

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
