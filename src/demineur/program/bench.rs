//! `--bench`: a fixed workload on one core.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};

use super::batch::nth_board;
use crate::cli::program::Invocation;
use crate::demineur::rules::{Board, FirstClick, Position, Setup, Size, Spot};
use crate::demineur::solver::{Solver, wins};
use crate::error::{Failure, Message};
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, Phrase, messages};
use crate::terminal::style::Line;

const SEED: u64 = 1;

/// One part of the workload, timed.
struct Measure {
    key: &'static str,
    name: Phrase,
    count: u64,
    seconds: f64,
}

pub(super) fn bench(invocation: &Invocation) -> Result<(), Failure> {
    let board = |bombs: usize, first_click: FirstClick, rank: u64| {
        let setup: Setup = Size::new(16, 30)
            .and_then(|size| Setup::new(size, bombs))
            .map_err(|error| Failure::Trouble(Message::of(error)))?;
        nth_board(setup.with_first_click(first_click), SEED, rank)
    };
    let stuck = |rank: u64| {
        board(99, FirstClick::Open, rank).map(|(board, start)| first_guess(board, start))
    };
    let positions: Vec<Position> = (0..200).map(stuck).collect::<Result<_, Failure>>()?;
    let measures: [Measure; 4] = [
        measure(
            "games",
            Phrase::new("expert games", "parties expertes"),
            400,
            |rank| board(99, FirstClick::Safe, rank).map(|(board, start)| wins(&board, start)),
        )?,
        measure(
            "odds",
            Phrase::new("odds of expert positions", "risques de positions expertes"),
            5000,
            |rank| Ok(positions[rank as usize % positions.len()].odds()),
        )?,
        measure(
            "no_guess_99",
            Phrase::new(
                "no-guess boards, 99 bombs",
                "grilles sans hasard, 99 bombes",
            ),
            1000,
            |rank| board(99, FirstClick::NoGuess, rank),
        )?,
        measure(
            "no_guess_170",
            Phrase::new(
                "no-guess boards, 170 bombs",
                "grilles sans hasard, 170 bombes",
            ),
            200,
            |rank| board(170, FirstClick::NoGuess, rank),
        )?,
    ];
    let lang: Lang = invocation.console.lang();
    let mut report: Value =
        json!({ "seconds": measures.iter().map(|measure| measure.seconds).sum::<f64>() });
    let mut lines: Vec<Line> = Vec::new();
    for Measure {
        key,
        name,
        count,
        seconds,
    } in measures
    {
        let rate: f64 = count as f64 / seconds;
        report[key] = json!({ "count": count, "seconds": seconds, "per_second": rate });
        lines.push(
            measured(
                lang,
                name.get(lang),
                count,
                &decimal(lang, 1000.0 / rate, 3),
                &decimal(lang, rate, 0),
            )
            .into(),
        );
    }
    invocation.report(&report, &lines)
}

fn measure<T>(
    key: &'static str,
    name: Phrase,
    count: u64,
    job: impl Fn(u64) -> Result<T, Failure>,
) -> Result<Measure, Failure> {
    let started: Instant = Instant::now();
    for rank in 0..count {
        black_box(job(rank)?);
    }
    Ok(Measure {
        key,
        name,
        count,
        seconds: started.elapsed().as_secs_f64(),
    })
}

/// The position at which logic runs out.
fn first_guess(mut board: Board, start: Spot) -> Position {
    let mut player: Solver = Solver::new(board.setup());
    let mut next: Option<Spot> = Some(start);
    while let Some(spot) = next {
        board.flip_cell(spot);
        player.see(spot, board[spot].number());
        next = player
            .choose()
            .ok()
            .flatten()
            .filter(|choice| choice.risk == 0.0)
            .map(|choice| choice.spot);
    }
    board.position()
}

messages! {
    measured(name: &str, count: u64, each: &str, rate: &str) =>
        "{count:>5} {name:<32} {each:>7} ms each {rate:>7} a second",
        "{count:>5} {name:<32} {each:>7} ms l'unité {rate:>7} par seconde";
}
