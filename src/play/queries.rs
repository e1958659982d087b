//! The commands that answer one question about a position: `--show`, `--perft` and `--best`.

use std::time::Instant;

use serde_json::json;

use super::coach;
use super::options::PERFT;
use super::player::{MoveRequest, SeededPlayer};
use super::player_spec::{PlayerKind, PlayerSpec};
use super::program::Program;
use super::protocol::link::Fault;
use super::session::stored::SavedGame;
use super::view::Scene;
use crate::cli::program::Invocation;
use crate::error::{Failure, Message};
use crate::i18n::{Lang, messages};
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::limits::MAX_DEPTH;
use crate::terminal::progress::Progress;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;

pub(super) fn show<G: Program>(
    invocation: &Invocation,
    game: &SavedGame<G>,
) -> Result<(), Failure> {
    let (record, position): (&Record<G>, &G) = (&game.record, game.record.position());
    let result: Option<&str> = record.result().map(|result| result.outcome.name());
    let moves: Vec<String> = position
        .legal_moves()
        .iter()
        .map(|&mv| position.write_move(mv))
        .collect();
    let mut object: serde_json::Value = json!({ "turn": position.turn().number(), "result": result, "moves": moves, "history": record.notation() });
    position.describe(&mut object);

    let scene: Scene<G> = Scene {
        players: game.players.each_ref().map(PlayerSpec::label),
        viewer: game.preferences.viewer,
        notes: result
            .map(|_| G::ending(record, invocation.console.lang()))
            .into_iter()
            .collect(),
        ..Scene::of(record, invocation.console.display)
    };
    invocation.report(&object, &G::draw(&scene))
}

pub(super) fn perft<G: Program>(
    invocation: &Invocation,
    mut record: Record<G>,
) -> Result<(), Failure> {
    let depth: u32 = invocation.args.number(&PERFT, 0..=MAX_DEPTH)?.unwrap_or(0);
    let started: Instant = Instant::now();
    let nodes: u64 = if depth < 3 {
        record.perft(depth)
    } else {
        // The count is split two plies down, only to show progress.
        let progress: Progress = Progress::bar(&invocation.console, record.perft(2));
        sum_over_moves(&mut record, &mut |record| {
            sum_over_moves(record, &mut |record| {
                progress.advance(1);
                record.perft(depth - 2)
            })
        })
    };
    let seconds: f64 = started.elapsed().as_secs_f64();
    let line: Line = Line::from(sequences(invocation.console.lang(), nodes, depth, seconds));
    invocation.report(&json!({ "nodes": nodes, "seconds": seconds }), &[line])
}

fn sum_over_moves<G: Program>(
    record: &mut Record<G>,
    count: &mut dyn FnMut(&mut Record<G>) -> u64,
) -> u64 {
    let mut sum: u64 = 0;
    for &mv in record.position().legal_moves().iter() {
        record.play(mv);
        sum += count(record);
        record.undo();
    }
    sum
}

pub(super) fn best<G: Program>(
    invocation: &Invocation,
    game: &SavedGame<G>,
) -> Result<(), Failure> {
    let (record, lang): (&Record<G>, Lang) = (&game.record, invocation.console.lang());
    if record.outcome().is_some() {
        let object: serde_json::Value = json!({ "move": null, "score": 0, "mate": null, "depth": 0, "nodes": 0, "seconds": 0.0, "pv": [] });
        return invocation.report(&object, &[Line::from(G::ending(record, lang))]);
    }
    let strongest: PlayerKind = PlayerKind::Engine(game.settings.of_engines());
    let kind: &PlayerKind = game.players[record.position().turn().index()]
        .kind
        .as_ref()
        .unwrap_or(&strongest);
    let mut computer: SeededPlayer<G> = SeededPlayer::new(kind, invocation.seed)?;
    let analysis: Analysis<G::Move> = think_visibly(
        &mut computer,
        record,
        invocation,
        &SignalGuard::of_interrupt(),
        false,
    )
    .map_err(|fault| Failure::Trouble(Message::of(fault)))?;

    let line: Vec<String> = record.notation_after(analysis.line());
    let seconds: f64 = analysis.elapsed.as_secs_f64();
    let object: serde_json::Value = json!({
        "move": line[0], "score": analysis.score(), "mate": analysis.mate(), "depth": analysis.depth,
        "nodes": analysis.nodes, "seconds": seconds, "pv": line,
    });
    let lines: [String; 3] = [
        line[0].clone(),
        thought(record, &analysis, lang),
        effort(lang, analysis.nodes, seconds),
    ];
    invocation.report(
        &object,
        &lines.map(Line::from)[..if analysis.depth == 0 { 1 } else { 3 }],
    )
}

/// Asks a computer for its move, while one line shows what it is thinking.
pub(super) fn think_visibly<G: Program>(
    computer: &mut SeededPlayer<G>,
    record: &Record<G>,
    invocation: &Invocation,
    interrupt: &SignalGuard,
    against_person: bool,
) -> Result<Analysis<G::Move>, Fault> {
    let lang: Lang = invocation.console.lang();
    let status: Progress = Progress::status(&invocation.console, &thinking(lang));
    let report = |analysis: &Analysis<G::Move>| status.describe(&thought(record, analysis, lang));
    computer.think(
        record,
        &MoveRequest {
            report: Some(&report),
            against_person,
            ..MoveRequest::new(interrupt.flag())
        },
    )
}

/// The depth, the score and the best line.
pub(super) fn thought<G: Program>(
    record: &Record<G>,
    analysis: &Analysis<G::Move>,
    lang: Lang,
) -> String {
    let score: String = coach::proved_end(analysis.score(), lang)
        .unwrap_or_else(|| format!("{:+}", analysis.score()));
    depth_score_line(
        lang,
        analysis.depth,
        &score,
        &record.notation_after(analysis.line()).join(" "),
    )
}

messages! {
    sequences(nodes: u64, depth: u32, seconds: f64) =>
        "{nodes} sequences at depth {depth}, in {seconds:.3} s", "{nodes} suites à la profondeur {depth}, en {seconds:.3} s";
    thinking() => "Thinking... (Ctrl-C to stop)", "Réflexion... (Ctrl-C pour l'arrêter)";
    depth_score_line(depth: u32, score: &str, line: &str) => "depth {depth}, {score}: {line}", "profondeur {depth}, {score} : {line}";
    effort(nodes: u64, seconds: f64) => "{nodes} nodes in {seconds:.3} s", "{nodes} nœuds en {seconds:.3} s";
}
