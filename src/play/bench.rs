//! `--bench`: the workload of a two-player game.

use std::sync::atomic::AtomicBool;

use serde_json::json;

use super::options;
use super::players::new_engine;
use super::program::{Program, Workload};
use super::settings::Settings;
use super::tables::LazyTables;
use crate::cli::bench::{Bench, Measure};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::engine::Engine;
use crate::search::heuristic::Heuristic;
use crate::search::limits::Limits;
use crate::terminal::style::Line;

pub(super) fn run<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let Workload {
        game,
        perft_depth,
        fixed_depth,
        engine_nodes,
        more,
    } = G::workload(&invocation.args)?;
    let given: Settings = options::settings(&invocation.args, Settings::default())?;
    let settings: Settings = Settings {
        nodes: Some(engine_nodes),
        time: None,
        ..given.of_engines()
    };
    let mut engine: Engine = new_engine(settings.setup())?;
    let (tables, stop): (LazyTables<G>, AtomicBool) =
        (G::tables(invocation), AtomicBool::new(false));
    let fixed = |heuristic: Heuristic| {
        (
            fixed_depth,
            alpha_beta(game.line(), fixed_depth, heuristic, |_| None, &stop).nodes,
        )
    };

    let mut object: serde_json::Value = json!({});
    let mut bench: Bench = Bench::new(&invocation.console, Phrase::new("nodes", "nœuds"), 4);
    let mut time = |key: &str, name: String, work: &mut dyn FnMut() -> (u32, u64)| {
        let mut depth: u32 = 0;
        let measure: Measure = bench.time(&name, || {
            let nodes: u64;
            (depth, nodes) = work();
            Ok(nodes)
        })?;
        object[key] = json!({ "depth": depth, "nodes": measure.count, "seconds": measure.seconds, "nodes_per_second": measure.per_second() });
        Ok::<(), Failure>(())
    };
    time("perft", format!("perft {perft_depth}"), &mut || {
        (perft_depth, game.perft(perft_depth))
    })?;
    time(
        "r3_heuristic_1",
        format!("r3:depth={fixed_depth},heuristic=1"),
        &mut || fixed(Heuristic::Plain),
    )?;
    time("r3", format!("r3:depth={fixed_depth}"), &mut || {
        fixed(Heuristic::Best)
    })?;
    time("r4", format!("r4:nodes={engine_nodes}"), &mut || {
        let analysis: Analysis<G::Move> = engine.search(
            game.line(),
            tables.get(),
            Limits::nodes(engine_nodes).into(),
            &stop,
            &mut |_| {},
        );
        (analysis.depth, analysis.nodes)
    })?;
    let mut lines: Vec<Line> = bench.into_lines();
    more.map_or(Ok(()), |more| more(invocation, &mut object, &mut lines))?;
    invocation.report(&object, &lines)
}
