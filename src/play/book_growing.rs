//! `--grow-book`.

use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::learning::{BOOK_NODES, GROW_BOOK, OUT, write_out};
use super::players::new_engine;
use super::program::Program;
use super::{loading, options};
use crate::cli::invocation::Invocation;
use crate::cli::options::JSON;
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::i18n::messages;
use crate::learn::book::BookGrower;
use crate::record::Record;
use crate::search::engine::{Engine, EngineConfig};
use crate::search::limits::Limits;
use crate::storage::{atomic, text};
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;

const MOST_POSITIONS: u64 = 1_000_000;
const DEFAULT_NODES: u64 = 1_000_000;

/// `--grow-book POSITIONS --out FILE`.
pub(crate) fn command<G: Program>() -> Subcommand {
    Subcommand::new(GROW_BOOK, run::<G>)
        .needing(&[OUT])
        .taking(&options::of_the_start::<G>())
        .taking(&[BOOK_NODES, JSON])
}

/// Ctrl-C ends the work early, and still writes the book.
fn run<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let wanted: u64 = invocation
        .args
        .number(&GROW_BOOK, 1..=MOST_POSITIONS)?
        .unwrap_or(1);
    let nodes: u64 = invocation
        .args
        .number(&BOOK_NODES, 1..=u64::MAX >> 1)?
        .unwrap_or(DEFAULT_NODES);
    let path: PathBuf = invocation.args.path(&OUT).unwrap_or_default();
    atomic::check_writable(&path)?;
    let game: Record<G> = loading::load::<G>(invocation)?;
    if game.position().outcome().is_some() {
        return Err(Failure::usage(game_over));
    }
    let engine: Engine = new_engine(EngineConfig::fitting(Limits::nodes(nodes)))?;

    let (started, interrupt): (Instant, SignalGuard) =
        (Instant::now(), SignalGuard::of_interrupt());
    let bar: ProgressLine = ProgressLine::bar(&invocation.console, wanted);
    let mut grower: BookGrower<G> = BookGrower::new(game.line(), engine, nodes, interrupt.flag());
    let mut positions: u64 = 0;
    while positions < wanted && !interrupt.is_raised() && grower.grow() {
        positions += 1;
        bar.advance(1);
    }
    drop(bar);
    write_out(
        &invocation.console,
        &path,
        &grower.book().to_bytes(),
        &interrupt,
    )?;

    let seconds: f64 = started.elapsed().as_secs_f64();
    let sentence: String = grown(
        invocation.console.lang(),
        positions,
        seconds,
        &text::name_of(&path),
    );
    invocation.report(
        &json!({ "positions": positions, "seconds": seconds }),
        &[sentence.into()],
    )
}

messages! {
    game_over() => "this game is over, so no book can start from it", "cette partie est finie : aucune bibliothèque ne peut en partir";
    grown(positions: u64, seconds: f64, path: &str) =>
        "Positions searched: {positions}, in {seconds:.0} s. Wrote {path}.",
        "Positions analysées : {positions}, en {seconds:.0} s. {path} est écrit.";
}
