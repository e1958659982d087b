//! `--learn GAMES --out FILE`.

use std::path::PathBuf;
use std::time::Instant;

use super::School;
use super::student::Errors;
use crate::play::learning::{self, OUT};
use crate::record::{atomic, text};
use crate::terminal::failure::Failure;
use crate::terminal::language::{Lang, Phrase};
use crate::terminal::manual::Opt;
use crate::terminal::program::Invocation;
use crate::terminal::progress::Progress;
use crate::terminal::signals::Catcher;

pub(in crate::morpion) const LEARN: Opt = Opt {
    help: Phrase::new(
        "learn the five-in-a-row network anew, from so many games of self-play",
        "réapprendre le réseau du jeu à cinq pions, en autant de parties contre soi-même",
    ),
    ..learning::LEARN
};

const MOST_GAMES: usize = 1_000_000_000;

/// Trains and writes the weights. Ctrl-C ends the games early, and still writes them.
pub(in crate::morpion) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    let lang: Lang = console.lang();
    let wanted: usize = args.number(&LEARN, 1..=MOST_GAMES)?.unwrap_or(1);
    args.requires(&LEARN, &OUT)?;
    let path: PathBuf = args.path(&OUT).unwrap_or_default();
    atomic::check_writable(&path)?;

    let (started, interrupt): (Instant, Catcher) = (Instant::now(), Catcher::of_interrupt());
    let bar: Progress = Progress::bar(console, wanted as u64);
    let mut school: School = School::new(*seed);
    while school.games < wanted && !interrupt.is_raised() {
        school.play_game();
        bar.advance(1);
        if school.is_generation_over() && school.games < wanted {
            let error: f32 = school.study().worth();
            bar.describe(&learning::studying(lang, school.positions, error));
        }
    }
    let errors: Errors = school.study();
    drop(bar);
    atomic::write(&path, &school.network().write())?;

    let (games, positions): (u64, usize) = (school.games as u64, school.positions);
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
