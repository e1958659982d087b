//! `--train`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::json;

use super::options::RULE;
use crate::awale::learn::qlearning::curve::{self, Point};
use crate::awale::learn::qlearning::features::PatternWeights;
use crate::awale::learn::qlearning::learner::{Hyperparameters, Learner, QFunction};
use crate::awale::learn::qlearning::player;
use crate::awale::learn::qlearning::table::QTable;
use crate::awale::rules::variant::Rule;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Opt, Value};
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::play::learning::{OUT, write_out};
use crate::random;
use crate::storage::{atomic, text};
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;

const MOST_GAMES: u64 = 1_000_000_000;

/// The curve has up to so many points after its first, and they are at least so many games apart.
const POINTS: u64 = 10;
const LEAST_SPACING: u64 = 500;

pub(crate) const TRAIN: Opt = Opt::new(
    "train",
    Value::Named("GAMES"),
    "learn by self-play; Ctrl-C keeps what was learnt",
    "apprendre en jouant contre soi ; Ctrl-C garde l'acquis",
);
pub(crate) const FROM: Opt = Opt::new(
    "from",
    Value::File,
    "go on training this agent",
    "poursuivre l'entraînement de cet agent",
);
pub(crate) const LEARNER: Opt = Opt::new(
    "learner",
    Value::OneOf(&["features", "table"]),
    "generalise over patterns (default), or fill the textbook's table",
    "généraliser par motifs (par défaut), ou remplir la table classique",
);
pub(crate) const RATE: Opt = Opt::new(
    "rate",
    Value::Named("0..1"),
    "learning rate (default 0.1)",
    "taux d'apprentissage (par défaut 0.1)",
);
pub(crate) const DISCOUNT: Opt = Opt::new(
    "discount",
    Value::Named("0..1"),
    "discount for each ply (default 0.995)",
    "facteur d'actualisation par demi-coup (par défaut 0.995)",
);
pub(crate) const EXPLORATION: Opt = Opt::new(
    "exploration",
    Value::Named("0..1"),
    "share of random moves (default 0.1)",
    "part des coups joués au hasard (par défaut 0.1)",
);
pub(crate) const MEMORY: Opt = Opt::new(
    "memory",
    Value::Named("MB"),
    "cap for --learner table, up to 40 (default 32)",
    "plafond de --learner table, 40 au plus (par défaut 32)",
);
pub(crate) const CURVE: Opt = Opt::new(
    "curve",
    Value::File,
    "write the learning curve as CSV",
    "écrire la courbe d'apprentissage en CSV",
);

/// The options that go with `--train`.
pub(crate) const DETAILS: [Opt; 7] = [FROM, LEARNER, RATE, DISCOUNT, EXPLORATION, MEMORY, CURVE];

pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    let games: u64 = args.number(&TRAIN, 1..=MOST_GAMES)?.unwrap_or(1);
    let hyperparameters: Hyperparameters = hyperparameters(args)?;
    let mut learner: Learner = starting_learner(args)?;
    let (out, csv): (PathBuf, Option<PathBuf>) =
        (args.path(&OUT).unwrap_or_default(), args.path(&CURVE));
    csv.iter()
        .chain([&out])
        .try_for_each(|path| atomic::check_writable(path))?;

    let started: Instant = Instant::now();
    // Held until the agent is written, so that no signal loses it.
    let signals: SignalGuard = SignalGuard::of_everything();
    let curve: Vec<Point> = train(invocation, &mut learner, hyperparameters, games, &signals);
    write_out(&invocation.console, &out, &learner.to_bytes(), &signals)?;
    csv.map_or(Ok(()), |path| {
        atomic::write(&path, curve::to_csv(&curve).as_bytes())
    })?;
    report(
        invocation,
        &learner,
        &curve,
        &out,
        started.elapsed().as_secs_f64(),
    )
}

fn hyperparameters(args: &Args) -> Result<Hyperparameters, Failure> {
    let usual: Hyperparameters = Hyperparameters::default();
    let share = |option: &Opt, usual: f32| {
        Ok::<f32, Failure>(args.number(option, 0.0..=1.0)?.unwrap_or(usual))
    };
    Ok(Hyperparameters {
        rate: share(&RATE, usual.rate)?,
        discount: share(&DISCOUNT, usual.discount)?,
        exploration: share(&EXPLORATION, usual.exploration)?,
        megabytes: args
            .number(&MEMORY, 1..=QTable::MOST_MEGABYTES)?
            .unwrap_or(usual.megabytes),
    })
}

/// A new learner, or that of `--from`.
fn starting_learner(args: &Args) -> Result<Learner, Failure> {
    let wants_table: Option<bool> = args.choice(&LEARNER, &[false, true])?;
    let rule: Option<Rule> = args.choice(&RULE, &Rule::ALL)?;
    let Some(path) = args.path(&FROM) else {
        return Ok(Learner {
            q: match wants_table {
                Some(true) => QFunction::Table(QTable::default()),
                _ => QFunction::Features(PatternWeights::default()),
            },
            rule: rule.unwrap_or_default(),
            games: 0,
        });
    };
    let learner: Learner = player::open(&path)?;
    if wants_table.is_some_and(|table| table != matches!(learner.q, QFunction::Table(_))) {
        return Err(text::refuse_file(&path, other_learner));
    }
    Ok(Learner {
        rule: rule.unwrap_or(learner.rule),
        ..learner
    })
}

/// Trains until done or stopped, and draws the curve as it grows.
fn train(
    invocation: &Invocation,
    learner: &mut Learner,
    hyperparameters: Hyperparameters,
    games: u64,
    signals: &SignalGuard,
) -> Vec<Point> {
    let Invocation { console, seed, .. } = invocation;
    let progress: ProgressLine = ProgressLine::bar(console, games);
    let show = |lines: &[Line]| {
        if !invocation.wants_json() {
            // An output that fails must not cost the training. The last line will fail too.
            let _ = progress.aside(|| console.print(lines));
        }
    };
    let measure = |learner: &Learner| {
        let point: Point = Point::measure(learner);
        show(&[point.draw(console.display)]);
        point
    };
    show(&curve::heading(console.lang()));
    let mut curve: Vec<Point> = vec![measure(learner)];
    let spacing: u64 = games.div_ceil(POINTS).max(LEAST_SPACING);
    for game in 1..=games {
        // Each game has its own seed, so that training in two runs equals training in one.
        learner.train(
            hyperparameters,
            &mut random::seeded(random::seed_of_job(*seed, learner.games)),
        );
        progress.advance(1);
        let is_last: bool = game == games || signals.is_raised();
        if is_last || game % spacing == 0 {
            curve.push(measure(learner));
        }
        if is_last {
            break;
        }
    }
    curve
}

fn report(
    invocation: &Invocation,
    learner: &Learner,
    curve: &[Point],
    out: &Path,
    seconds: f64,
) -> Result<(), Failure> {
    let (lang, file): (Lang, String) = (invocation.console.lang(), text::name_of(out));
    let played: u64 = learner.games - curve[0].games;
    let points: Vec<serde_json::Value> = curve.iter().map(|point| point.to_json()).collect();
    let mut object: serde_json::Value = json!({
        "games": played, "total_games": learner.games, "seconds": seconds, "file": file, "curve": points,
    });
    let mut lines: Vec<Line> = vec![Line::from(trained(
        lang,
        played,
        &decimal(lang, seconds, 1),
        learner.games,
    ))];
    if let QFunction::Table(table) = &learner.q {
        object["positions"] = json!(table.boards.len());
        lines.push(Line::from(table_holds(lang, table.boards.len())));
    }
    lines.push(Line::from(play_it(lang, &file)));
    invocation.report(&object, &lines)
}

messages! {
    other_learner() =>
        "this agent is not of the kind that --learner names", "cet agent n'est pas du type que nomme --learner";
    trained(games: u64, seconds: &str, total: u64) =>
        "Games played: {games} in {seconds} s, {total} in all.",
        "Parties jouées : {games} en {seconds} s, {total} au total.";
    table_holds(positions: usize) => "Positions in the table: {positions}.", "Positions dans la table : {positions}.";
    play_it(file: &str) =>
        "Saved. To play it: awale -n q:file={file}", "Enregistré. Pour l'affronter : awale -n q:file={file}";
}
