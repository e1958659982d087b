//! `--learn`, for any [`Learnable`] game.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::loading;
use super::options::{self, DEPTH};
use super::players::new_engine;
use super::program::Program;
use super::settings::Settings;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Opt, Section, Value};
use crate::cli::options::{JSON, SEED};
use crate::cli::subcommand::Subcommand;
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, Phrase, messages};
use crate::learn::trainer::{self, Errors, Training};
use crate::learn::{Architecture, Learnable, Plan};
use crate::random::{self, Rng};
use crate::search::engine::{Engine, EngineConfig};
use crate::search::limits::Limits;
use crate::storage::{atomic, envelope, folders, text};
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;

const DEFAULT_DEPTH: u32 = 2;
const DEFAULT_ARCHITECTURE: Architecture = Architecture::Network(128);
const MOST_GAMES: u64 = 1_000_000_000;

pub(crate) const LEARN: Opt = Opt::new(
    "learn",
    Value::Named("GAMES"),
    "learn an evaluation from so many games of self-play, searched up to depth -p (default 2)",
    "apprendre une évaluation en autant de parties contre soi-même, jusqu'à la profondeur -p (par défaut 2)",
);
pub(crate) const OUT: Opt = Opt::new(
    "out",
    Value::File,
    "where to write what was learnt",
    "où écrire ce qui a été appris",
);
pub(crate) const MODEL: Opt = Opt::new(
    "model",
    Value::OneOf(&["32", "64", "96", "128", "256", "tables"]),
    "the width of the network (default 128), or pattern tables",
    "la largeur du réseau (par défaut 128), ou des tables de motifs",
);
pub(crate) const GROW_BOOK: Opt = Opt::new(
    "grow-book",
    Value::Named("POSITIONS"),
    "make an opening book by searching so many positions",
    "construire une bibliothèque d'ouvertures en analysant autant de positions",
);
pub(crate) const BOOK_NODES: Opt = Opt::new(
    "book-nodes",
    Value::Named("N"),
    "the size of each of its searches (default 1000000)",
    "la taille de chacune de ses recherches (par défaut 1000000)",
);

/// The options of [`command`], for the game's manual.
pub(crate) fn section() -> Section {
    Section {
        title: Phrase::new("Training the computer", "Entraîner l'ordinateur"),
        options: vec![LEARN, OUT, MODEL, GROW_BOOK, BOOK_NODES],
    }
}

/// `--learn GAMES --out FILE`, for a game that takes a start, a model and a depth.
pub(crate) fn command<G: Program>(run: fn(&Invocation) -> Result<(), Failure>) -> Subcommand {
    Subcommand::new(LEARN, run)
        .needing(&[OUT])
        .taking(&options::of_the_start::<G>())
        .taking(&[MODEL, DEPTH, SEED, JSON])
}

/// What `--model` asks for.
pub(crate) fn architecture(args: &Args) -> Result<Architecture, Failure> {
    let mut choices: Vec<Architecture> = Architecture::WIDTHS.map(Architecture::Network).to_vec();
    choices.push(Architecture::Tables);
    Ok(args
        .choice(&MODEL, &choices)?
        .unwrap_or(DEFAULT_ARCHITECTURE))
}

fn plan(args: &Args) -> Result<Plan, Failure> {
    let settings: Settings = options::settings(args, Settings::default())?;
    Ok(Plan {
        architecture: architecture(args)?,
        games: args.number(&LEARN, 1..=MOST_GAMES)?.unwrap_or(1),
        depth: settings.depth.unwrap_or(DEFAULT_DEPTH),
    })
}

/// Writes the file of `--out`. The old one is kept if it may have been named by mistake: it is of
/// another kind, or the job was stopped.
pub(crate) fn write_out(
    console: &Console,
    path: &Path,
    file: &[u8],
    signals: &SignalGuard,
) -> Result<(), Failure> {
    let is_precious = |old: &[u8]| {
        !old.is_empty() && (signals.is_raised() || !envelope::are_of_one_kind(old, file))
    };
    let write = || atomic::write(path, file);
    if let Some(kept) = folders::replace(path, write, is_precious, console.lang())? {
        console.warn(&kept);
    }
    Ok(())
}

/// Trains and writes the weights. Ctrl-C ends the training early, and still writes them.
pub(crate) fn run<G: Program + Learnable>(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let plan: Plan = plan(&invocation.args)?;
    let path: PathBuf = invocation.args.path(&OUT).unwrap_or_default();
    atomic::check_writable(&path)?;
    let start: G = loading::load::<G>(invocation)?.position().clone();
    if start.outcome().is_some() {
        return Err(Failure::usage(game_over));
    }
    let engine: Engine = new_engine(EngineConfig::fitting(Limits::nodes(0)))?;

    let (started, interrupt): (Instant, SignalGuard) =
        (Instant::now(), SignalGuard::of_interrupt());
    let bar: ProgressLine = ProgressLine::bar(&invocation.console, plan.games);
    let mut rng: Rng = random::seeded(invocation.seed);
    let mut training = G::training(&start, &plan, engine, &mut rng);
    let trainer::Progress {
        games,
        positions,
        errors,
    } = trainer::train(
        &mut training,
        plan.games,
        &mut rng,
        interrupt.flag(),
        &mut |progress| {
            bar.advance(1);
            let error: String = decimal(lang, progress.errors.value.into(), 3);
            // No error is measured before the end of the first round.
            bar.describe(&match progress.errors == Errors::default() {
                true => gathering(lang, progress.positions),
                false => studying(lang, progress.positions, &error),
            });
        },
    );
    drop(bar);
    if games == 0 {
        return Err(Failure::trouble(nothing_learnt));
    }
    write_out(
        &invocation.console,
        &path,
        &training.weights_file(),
        &interrupt,
    )?;
    if games < plan.games {
        invocation
            .console
            .warn(&stopped_early(lang, games, plan.games));
    }

    let seconds: f64 = started.elapsed().as_secs_f64();
    let line: Line = learnt(
        lang,
        positions,
        games,
        seconds,
        invocation.seed,
        &text::name_of(&path),
    )
    .into();
    let mut object: serde_json::Value = serde_json::json!({
        "games": games, "positions": positions, "error": errors.value, "seconds": seconds, "seed": invocation.seed,
    });
    if let Some(error) = errors.policy {
        object["move_error"] = error.into();
    }
    invocation.report(&object, &[line])
}

messages! {
    gathering(positions: usize) => "{positions} positions", "{positions} positions";
    stopped_early(games: u64, asked: u64) => "stopped early, at game {games} of {asked}", "arrêt anticipé, à la partie {games} sur {asked}";
    studying(positions: usize, error: &str) =>
        "{positions} positions, error {error}", "{positions} positions, erreur {error}";
    learnt(positions: usize, games: u64, seconds: f64, seed: u64, path: &str) =>
        "Learnt from {positions} positions of {games} games in {seconds:.0} s, with seed {seed}; wrote {path}.",
        "Appris sur {positions} positions de {games} parties en {seconds:.0} s, avec la graine {seed} ; {path} est écrit.";
    game_over() => "this game is over, so no training can start from it", "cette partie est finie : aucun apprentissage ne peut en partir";
    nothing_learnt() => "stopped before the first game: nothing is written", "arrêt avant la première partie : rien n'est écrit";
}
