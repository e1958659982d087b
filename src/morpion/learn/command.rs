//! `--learn GAMES --out FILE`.

use std::path::PathBuf;
use std::time::Instant;

use super::Trainer;
use super::model::Errors;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::i18n::{Lang, Phrase};
use crate::play::learning::{self, OUT};
use crate::storage::{atomic, text};
use crate::terminal::progress::Progress;
use crate::terminal::signals::SignalGuard;

pub(crate) const LEARN: Opt = Opt {
    help: Phrase::new(
        "learn the five-in-a-row network anew, from so many games of self-play",
        "réapprendre le réseau du jeu à cinq pions, en autant de parties contre soi-même",
    ),
    ..learning::LEARN
};

const MOST_GAMES: usize = 1_000_000_000;

/// Trains and writes the weights. Ctrl-C ends the games early, and still writes them.
pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    let lang: Lang = console.lang();
    let wanted: usize = args.number(&LEARN, 1..=MOST_GAMES)?.unwrap_or(1);
    let path: PathBuf = args.path(&OUT).unwrap_or_default();
    atomic::check_writable(&path)?;

    let (started, interrupt): (Instant, SignalGuard) =
        (Instant::now(), SignalGuard::of_interrupt());
    let bar: Progress = Progress::bar(console, wanted as u64);
    let mut trainer: Trainer = Trainer::new(*seed);
    while trainer.games < wanted && !interrupt.is_raised() {
        trainer.play_game();
        bar.advance(1);
        if trainer.is_generation_over() && trainer.games < wanted {
            let error: f32 = trainer.train_batch().worth();
            bar.describe(&learning::studying(lang, trainer.positions, error));
        }
    }
    let errors: Errors = trainer.train_batch();
    drop(bar);
    atomic::write(&path, &trainer.network().write())?;

    let (games, positions): (u64, usize) = (trainer.games as u64, trainer.positions);
    let seconds: f64 = started.elapsed().as_secs_f64();
    let object: serde_json::Value = serde_json::json!({
        "games": games, "positions": positions, "seconds": seconds, "seed": seed,
        "error": errors.worth(), "move_error": errors.choice(),
    });
    let line: String = learning::learnt(
        lang,
        positions,
        games,
        seconds,
        *seed,
        &text::name_of(&path),
    );
    invocation.report(&object, &[line.into()])
}
