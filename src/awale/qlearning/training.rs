//! `--train`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::json;

use super::curve::{self, Point};
use super::features::Features;
use super::learner::{Learner, Memory, Method};
use super::player;
use super::table::Table;
use crate::awale::files::RULE;
use crate::awale::rules::Rule;
use crate::chance;
use crate::play::learning::OUT;
use crate::record::{atomic, text};
use crate::terminal::args::Args;
use crate::terminal::failure::Failure;
use crate::terminal::language::{Lang, messages};
use crate::terminal::manual::{Opt, Value};
use crate::terminal::program::Invocation;
use crate::terminal::progress::Progress;
use crate::terminal::signals::Catcher;
use crate::terminal::style::Line;

const MOST_GAMES: u64 = 1_000_000_000;

/// The curve has up to so many points after its first, and they are at least so many games apart.
const POINTS: u64 = 10;
const LEAST_SPACING: u64 = 500;

#[rustfmt::skip]
pub(in crate::awale) mod options {
    use super::{Opt, Value};

    pub(in crate::awale) const TRAIN: Opt = Opt::new("train", Value::Named("GAMES"),
        "learn by self-play; Ctrl-C keeps what was learnt", "apprendre en jouant contre soi ; Ctrl-C garde l'acquis");
    pub(super) const FROM: Opt = Opt::new("from", Value::File,
        "go on training this agent", "poursuivre l'entraînement de cet agent");
    pub(super) const LEARNER: Opt = Opt::new("learner", Value::OneOf(&["features", "table"]),
        "generalise over patterns (default), or fill the textbook's table", "généraliser par motifs (par défaut), ou remplir la table classique");
    pub(super) const RATE: Opt = Opt::new("rate", Value::Named("0..1"),
        "learning rate (default 0.1)", "taux d'apprentissage (par défaut 0.1)");
    pub(super) const DISCOUNT: Opt = Opt::new("discount", Value::Named("0..1"),
        "discount for each ply (default 0.995)", "facteur d'actualisation par demi-coup (par défaut 0.995)");
    pub(super) const EXPLORATION: Opt = Opt::new("exploration", Value::Named("0..1"),
        "share of random moves (default 0.1)", "part des coups joués au hasard (par défaut 0.1)");
    pub(super) const MEMORY: Opt = Opt::new("memory", Value::Named("MB"),
        "cap on the table, up to 40 (default 32)", "plafond de la table, 40 au plus (par défaut 32)");
    pub(super) const CURVE: Opt = Opt::new("curve", Value::File,
        "write the learning curve as CSV", "écrire la courbe d'apprentissage en CSV");

    /// The options that go with `--train`.
    pub(in crate::awale) const DETAILS: [Opt; 7] = [FROM, LEARNER, RATE, DISCOUNT, EXPLORATION, MEMORY, CURVE];
}
use options::{CURVE, DISCOUNT, EXPLORATION, FROM, LEARNER, MEMORY, RATE, TRAIN};

pub(in crate::awale) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    args.requires(&TRAIN, &OUT)?;
    let games: u64 = args.number(&TRAIN, 1..=MOST_GAMES)?.unwrap_or(1);
    let method: Method = method(args)?;
    let mut learner: Learner = pupil(args)?;
    let (out, csv): (PathBuf, Option<PathBuf>) =
        (args.path(&OUT).unwrap_or_default(), args.path(&CURVE));
    csv.iter()
        .chain([&out])
        .try_for_each(|path| atomic::check_writable(path))?;

    let started: Instant = Instant::now();
    // Held until the agent is written, so that no signal loses it.
    let signals: Catcher = Catcher::of_everything();
    let curve: Vec<Point> = train(invocation, &mut learner, method, games, &signals);
    atomic::write(&out, &learner.to_bytes())?;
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

fn method(args: &Args) -> Result<Method, Failure> {
    let usual: Method = Method::default();
    let share = |option: &Opt, usual: f32| {
        Ok::<f32, Failure>(args.number(option, 0.0..=1.0)?.unwrap_or(usual))
    };
    Ok(Method {
        rate: share(&RATE, usual.rate)?,
        discount: share(&DISCOUNT, usual.discount)?,
        exploration: share(&EXPLORATION, usual.exploration)?,
        megabytes: args
            .number(&MEMORY, 1..=Table::MOST_MEGABYTES)?
            .unwrap_or(usual.megabytes),
    })
}

/// A new learner, or that of `--from`.
fn pupil(args: &Args) -> Result<Learner, Failure> {
    let wants_table: Option<bool> = args.choice(&LEARNER, &[false, true])?;
    let rule: Option<Rule> = args.choice(&RULE, &Rule::ALL)?;
    let Some(path) = args.path(&FROM) else {
        return Ok(Learner {
            memory: match wants_table {
                Some(true) => Memory::Table(Table::default()),
                _ => Memory::Features(Features::default()),
            },
            rule: rule.unwrap_or_default(),
            games: 0,
        });
    };
    let learner: Learner = player::open(&path)?;
    if wants_table.is_some_and(|table| table != matches!(learner.memory, Memory::Table(_))) {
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
    method: Method,
    games: u64,
    signals: &Catcher,
) -> Vec<Point> {
    let Invocation { console, seed, .. } = invocation;
    let progress: Progress = Progress::bar(console, games);
    let show = |lines: &[Line]| {
        if !invocation.wants_json() {
            // An output that fails must not cost the training. The last line will fail too.
            let _ = progress.aside(|| console.print(lines));
        }
    };
    let measure = |learner: &Learner| {
        let point: Point = Point::measure(learner);
        show(&[point.draw(console.look)]);
        point
    };
    show(&curve::heading(console.lang()));
    let mut curve: Vec<Point> = vec![measure(learner)];
    let spacing: u64 = games.div_ceil(POINTS).max(LEAST_SPACING);
    for game in 1..=games {
        // Each game has its own seed, so that training in two runs equals training in one.
        learner.train(
            method,
            &mut chance::seeded(chance::seed_of_job(*seed, learner.games)),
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
    let mut lines: Vec<Line> = vec![Line::from(trained(lang, played, seconds, learner.games))];
    if let Memory::Table(table) = &learner.memory {
        object["positions"] = json!(table.boards.len());
        lines.push(Line::from(table_holds(lang, table.boards.len())));
    }
    lines.push(Line::from(play_it(lang, &file)));
    invocation.report(&object, &lines)
}

messages! {
    other_learner() =>
        "this agent is not of the kind that --learner names", "cet agent n'est pas du type que nomme --learner";
    trained(games: u64, seconds: f64, total: u64) =>
        "Games played: {games} in {seconds:.1} s, {total} in all.",
        "Parties jouées : {games} en {seconds:.1} s, {total} au total.";
    table_holds(positions: usize) => "Positions in the table: {positions}.", "Positions dans la table : {positions}.";
    play_it(file: &str) =>
        "Saved. To play it: awale -n q:file={file}", "Enregistré. Pour l'affronter : awale -n q:file={file}";
}
