//! The commands that answer one question about a game: `--show`, `--perft`, `--best` and `--review`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;

use super::backend::presentation::describe_result;
use super::backend::saved_game::SavedGame;
use super::clock::game_clock::GameClock;
use super::coach::Coach;
use super::coach::review::Review;
use super::coach::wording::thought;
use super::interactive::Interactive;
use super::options::{self, PERFT, SAVE};
use super::player::{MoveRequest, SeededPlayer};
use super::player_spec::PlayerKind;
use super::program::Program;
use super::settings::Settings;
use super::view::Scene;
use crate::cli::invocation::Invocation;
use crate::error::{Failure, Message};
use crate::game::Side;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::limits::MAX_DEPTH;
use crate::session::files::{GameFile, Written};
use crate::storage::atomic;
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;

pub(super) fn show<G: Interactive>(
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
    object["tags"] = record.tags.iter().collect();
    object["reason"] = json!(record.result().map(|result| result.termination.name()));
    let on_the_clock = |clock: GameClock| Side::BOTH.map(|side| clock.left(record.seat_of(side)));
    let times: Option<[Duration; 2]> = game
        .clock
        .filter(|clock| !clock.has_ended())
        .map(on_the_clock)
        .or_else(|| record.times_left());
    object["clocks"] = json!(times.map(|times| times.map(|left| left.as_secs_f64())));
    position.describe(&mut object);

    let scene: Scene<G> = Scene {
        legend: true,
        notes: describe_result(record, None, invocation.console.display)
            .into_iter()
            .collect(),
        ..game.scene(invocation.console.display)
    };
    invocation.report(&object, &G::draw(&scene))
}

pub(super) fn perft<G: Interactive>(
    invocation: &Invocation,
    mut record: Record<G>,
) -> Result<(), Failure> {
    let depth: u32 = invocation.args.number(&PERFT, 0..=MAX_DEPTH)?.unwrap_or(0);
    let started: Instant = Instant::now();
    let nodes: u64 = if depth < 3 {
        record.perft(depth)
    } else {
        // The count is split two plies down, only to show progress.
        let progress: ProgressLine = ProgressLine::bar(&invocation.console, record.perft(2));
        sum_over_moves(&mut record, &mut |record| {
            sum_over_moves(record, &mut |record| {
                progress.advance(1);
                record.perft(depth - 2)
            })
        })
    };
    let seconds: f64 = started.elapsed().as_secs_f64();
    let lang: Lang = invocation.console.lang();
    let line: Line = Line::from(sequences(lang, nodes, depth, &decimal(lang, seconds, 3)));
    invocation.report(&json!({ "nodes": nodes, "seconds": seconds }), &[line])
}

fn sum_over_moves<G: Interactive>(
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
    if let Some(caveat) = game.engine_caveat(invocation.console.lang()) {
        invocation.console.warn(&caveat);
    }
    let (record, lang): (&Record<G>, Lang) = (&game.record, invocation.console.lang());
    if let Some(ending) = describe_result(record, None, invocation.console.display) {
        let object: serde_json::Value = json!({ "move": null, "score": 0, "mate": null, "depth": 0, "nodes": 0, "seconds": 0.0, "pv": [] });
        return invocation.report(&object, &[Line::from(ending)]);
    }
    let strongest: PlayerKind = PlayerKind::Engine(game.settings.of_engines());
    let kind: &PlayerKind = game
        .player_of(record.position().turn())
        .kind
        .as_ref()
        .unwrap_or(&strongest);
    let mut computer: SeededPlayer<G> = kind.build(invocation.seed, &G::tables(invocation))?;
    let (status, interrupt): (ProgressLine, SignalGuard) = (
        ProgressLine::status(&invocation.console),
        SignalGuard::of_interrupt(),
    );
    let report = |analysis: &Analysis<G::Move>| {
        status.describe(&thought(
            record.line(),
            analysis,
            invocation.console.display,
        ))
    };
    let request: MoveRequest<G::Move> = MoveRequest {
        report: Some(&report),
        ..MoveRequest::new(interrupt.flag())
    };
    let analysis: Analysis<G::Move> = computer
        .think(record, &request)
        .map_err(|fault| Failure::Trouble(Message::of(fault)))?;
    drop(status);

    let line: Vec<String> = record.notation_after(analysis.line());
    let seconds: f64 = analysis.elapsed.as_secs_f64();
    let object: serde_json::Value = json!({
        "move": line[0], "score": analysis.score(), "mate": analysis.mate(), "depth": analysis.depth,
        "nodes": analysis.nodes, "seconds": seconds, "pv": line,
    });
    let lines: [String; 3] = [
        line[0].clone(),
        thought(record.line(), &analysis, invocation.console.display),
        effort(lang, analysis.nodes, &decimal(lang, seconds, 3)),
    ];
    invocation.report(
        &object,
        &lines.map(Line::from)[..if analysis.depth == 0 { 1 } else { 3 }],
    )
}

pub(super) fn review<G: Program>(
    invocation: &Invocation,
    mut game: SavedGame<G>,
) -> Result<(), Failure> {
    let path: Option<PathBuf> = invocation.args.path(&SAVE);
    path.as_deref().map_or(Ok(()), atomic::check_writable)?;
    let time: Option<Duration> = options::settings(&invocation.args, Settings::default())?.time;
    let (bar, interrupt): (ProgressLine, SignalGuard) = (
        ProgressLine::of_shares(&invocation.console),
        SignalGuard::of_interrupt(),
    );
    let review: Option<Review<G>> = Coach::new(G::tables(invocation), None, interrupt.flag())?
        .review(game.record.clone(), time, |share| bar.reach(share))?;
    drop(bar);
    let review: Review<G> = review.ok_or_else(|| Failure::trouble(interrupted))?;
    let lines: Vec<Line> = review.lines(
        invocation.console.display,
        game.preferences.viewer,
        how_to_load,
    );
    if let Some(path) = path {
        review.annotate(&mut game.record, invocation.console.display);
        save_annotated(invocation, &game, &path)?;
    }
    invocation.report(&review.json(), &lines)
}

fn save_annotated<G: Interactive>(
    invocation: &Invocation,
    game: &SavedGame<G>,
    path: &Path,
) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let file: GameFile =
        GameFile::of_moves(path, game.move_file(path, lang), game.record.is_empty());
    match file.write(lang)? {
        Written::Done(remarks) => remarks
            .iter()
            .for_each(|remark| invocation.console.warn(remark)),
        Written::Spared => invocation.console.warn(&file.why_spared(lang)),
    }
    Ok(())
}

messages! {
    interrupted() => "the review was interrupted", "l'analyse a été interrompue";
    how_to_load(number: &str) =>
        "Load the game without --review, and goto {number} plays on from before the turning point.",
        "Chargez la partie sans --review, et aller {number} la reprend avant le tournant.";
    sequences(nodes: u64, depth: u32, seconds: &str) =>
        "{nodes} sequences at depth {depth}, in {seconds} s", "{nodes} suites à la profondeur {depth}, en {seconds} s";
    effort(nodes: u64, seconds: &str) => "{nodes} nodes in {seconds} s", "{nodes} nœuds en {seconds} s";
}
