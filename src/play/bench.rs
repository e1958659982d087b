//! `--bench`: the same work on every machine, and how fast it goes.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::json;

use super::options;
use super::player::new_engine;
use super::player_spec::Settings;
use super::program::Program;
use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::record::Record;
use crate::search::alphabeta::alpha_beta;
use crate::search::engine::Engine;
use crate::search::limits::Limits;
use crate::search::searchable::Heuristic;
use crate::terminal::progress::Progress;
use crate::terminal::style::{Line, Style};

/// Adds a game's own figures to the JSON object and to the lines.
pub(crate) type MoreFigures =
    fn(&Invocation, &mut serde_json::Value, &mut Vec<Line>) -> Result<(), Failure>;

/// About a second of each kind of work.
pub(crate) struct Workload<G: Program> {
    /// An unfinished game.
    pub(crate) game: Record<G>,
    pub(crate) perft_depth: u32,
    pub(crate) fixed_depth: u32,
    pub(crate) engine_nodes: u64,
    pub(crate) more: Option<MoreFigures>,
}

pub(super) fn run<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let Workload {
        game,
        perft_depth,
        fixed_depth,
        engine_nodes,
        more,
    } = G::workload();
    let given: Settings = options::settings(&invocation.args, Settings::default())?;
    let settings: Settings = Settings {
        nodes: Some(engine_nodes),
        time: None,
        ..given.of_engines()
    };
    let mut engine: Engine = new_engine(settings.setup())?;
    let stop: AtomicBool = AtomicBool::new(false);
    let fixed = |heuristic: Heuristic| {
        (
            fixed_depth,
            alpha_beta(game.line(), fixed_depth, heuristic, |_| None, &stop).nodes,
        )
    };

    let mut object: serde_json::Value = json!({});
    let mut lines: Vec<Line> = vec![Line::styled(heading(lang, G::NAME), Style::BOLD)];
    let progress: Progress = Progress::bar(&invocation.console, 4);
    let mut time = |key: &str, name: &str, work: &mut dyn FnMut() -> (u32, u64)| {
        let started: Instant = Instant::now();
        let (depth, nodes): (u32, u64) = work();
        let seconds: f64 = started
            .elapsed()
            .max(Duration::from_micros(1))
            .as_secs_f64();
        let rate: f64 = nodes as f64 / seconds;
        object[key] =
            json!({ "depth": depth, "nodes": nodes, "seconds": seconds, "nodes_per_second": rate });
        lines.push(Line::from(format!(
            "{name:<16}{depth:>11}{nodes:>14}{seconds:>10.3}{:>14.2}",
            rate / 1e6
        )));
        progress.advance(1);
    };
    time("perft", "perft", &mut || {
        (perft_depth, game.perft(perft_depth))
    });
    time("r3_heuristic_1", "r3:heuristic=1", &mut || {
        fixed(Heuristic::Plain)
    });
    time("r3", "r3", &mut || fixed(Heuristic::Best));
    time("r4", "r4", &mut || {
        let analysis = engine.search(
            game.line(),
            Limits::nodes(engine_nodes).into(),
            &stop,
            &mut |_| {},
        );
        (analysis.depth, analysis.nodes)
    });
    drop(progress);
    more.map_or(Ok(()), |more| more(invocation, &mut object, &mut lines))?;
    invocation.report(&object, &lines)
}

messages! {
    heading(game: &str) =>
        "{game:<16}      depth         nodes   seconds    millions/s",
        "{game:<16} profondeur         nœuds  secondes    millions/s";
}
