//! `--explain` and `--review`: the coach on the command line.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::backend::game::Player;
use super::loading;
use super::options::EXPLAIN;
use crate::cli::invocation::Invocation;
use crate::cli::options::RESUME;
use crate::demineur::coach::advice::{Advice, Stage};
use crate::demineur::coach::review::{Review, ReviewedClick};
use crate::demineur::coach::words::rule_name;
use crate::demineur::formats::load_position;
use crate::demineur::formats::save::SavedGame;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::replay::Recording;
use crate::demineur::rules::{MarkedPosition, Spot};
use crate::demineur::solver::{Hint, Proof};
use crate::demineur::view::{Frame, Symbols, Tile, figures, narration, review};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::storage::text::Text;
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
use crate::terminal::style::{self, Line, PAGE_WIDTH};

pub(super) fn explain(invocation: &Invocation) -> Result<(), Failure> {
    let console: &Console = &invocation.console;
    let path: PathBuf = invocation.args.path(&EXPLAIN).unwrap_or_default();
    let (MarkedPosition { position, marks }, text): (MarkedPosition, Text) =
        load_position(&path, loading::wanted_game(&invocation.args)?)?;
    text.report_notes(console);
    // The solver stops at the first safe cell, so only the odds find every contradiction.
    position
        .odds()
        .map_err(|error| text.refuse(move |lang| error.localize(lang)))?;
    let advice: Advice = Advice::of(&position, &marks, Spot::default(), Stage::Answer)
        .ok_or_else(|| text.refuse(nothing_to_open))?;
    if invocation.wants_json() {
        return console.json(&describe_advice(&advice));
    }
    let tile = |spot: Spot| {
        let covered: Tile = if marks.binary_search(&spot).is_ok() {
            Tile::Mark
        } else {
            Tile::Hidden
        };
        position
            .number(spot)
            .map_or(covered, Tile::Number)
            .helped(spot, None, Some(&advice))
    };
    let (frame, symbols): (Frame, Symbols) = (
        Frame::whole(position.size()),
        Symbols::usual(!console.display.ascii),
    );
    console.print(&frame.label(frame.draw(console.display, symbols, None, tile), None))?;
    console.say(&narration::unbroken(&advice.words(console.lang())))
}

fn place(spot: &Spot) -> [usize; 2] {
    [spot.row, spot.col]
}

fn describe_advice(advice: &Advice) -> Value {
    let proof: Option<&Proof> = advice.proof();
    json!({
        "cell": place(&advice.hint.spot()),
        "safe": proof.is_some(),
        "risk": match &advice.hint {
            Hint::Safe(_) => 0.0,
            Hint::Guess(guess) => guess.risk,
        },
        "rule": proof.map_or("guess", |proof| rule_name(Lang::En, proof.rule())),
        "numbers": Value::from_iter(proof.iter().flat_map(|proof| &proof.numbers).map(place)),
        "bombs": Value::from_iter(proof.iter().flat_map(|proof| &proof.bombs).map(place)),
        "wrong_marks": Value::from_iter(advice.marks.wrong.iter().map(place)),
        "text": advice.words(Lang::En),
    })
}

pub(super) fn review(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let (saved, player): (SavedGame, Player) = loading::game(invocation, None)?;
    let recording: Recording = player.recording(&saved);
    let progress: ProgressLine = ProgressLine::of_shares(&invocation.console);
    let goes_on = |share: f64| {
        progress.reach(share);
        true
    };
    let mut review: Review = Review::of(&recording, goes_on).expect("nothing stops this review");
    drop(progress);
    // A game that is still to be played keeps its secret.
    if invocation.args.has(&RESUME) && recording.game.status() == Status::Playing {
        review.wrong_marks.clear();
    }
    let mut lines: Vec<Line> = review::report(lang, &review);
    lines.extend(style::wrap(
        &figures::summary(lang, recording.figures()),
        PAGE_WIDTH,
    ));
    let report: Value = json!({
        "moves": Value::from_iter(review.clicks.iter().map(describe_click)),
        "wrong_marks": Value::from_iter(review.wrong_marks.iter().map(|mark| place(&mark.spot))),
    });
    invocation.report(&report, &lines)
}

fn describe_click(click: &ReviewedClick) -> Value {
    json!({
        "cell": place(&click.spot),
        "risk": click.judgement.risk,
        "verdict": click.judgement.verdict.name(Lang::En),
        "chord": click.is_chord,
        "seconds": click.millis as f64 / 1000.0,
        "best": click.judgement.advice.as_ref().map(|advice| place(&advice.hint.spot())),
    })
}

messages! {
    nothing_to_open() => "this position is won: only bombs are hidden", "cette position est gagnée : seules des bombes restent cachées";
}
