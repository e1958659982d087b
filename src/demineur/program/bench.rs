//! `--bench`: a fixed workload on one core.

use std::hint::black_box;

use serde_json::{Value, json};

use super::batch::nth_board;
use crate::cli::bench::{Bench, Measure};
use crate::cli::invocation::Invocation;
use crate::demineur::rules::{Board, FirstClick, Position, Setup, Spot};
use crate::demineur::solver::{Effort, Solver, wins};
use crate::error::{Failure, Message};
use crate::i18n::Phrase;

const SEED: u64 = 1;

/// A part of the workload: its JSON key, its name, how many jobs it has, and the job of each rank.
type Part<'a> = (
    &'static str,
    Phrase,
    u64,
    &'a dyn Fn(u64) -> Result<(), Failure>,
);

pub(super) fn bench(invocation: &Invocation) -> Result<(), Failure> {
    let board = |bombs: usize, first_click: FirstClick, rank: u64| {
        let setup: Setup =
            Setup::of(16, 30, bombs).map_err(|error| Failure::Trouble(Message::of(error)))?;
        nth_board(setup.with_first_click(first_click), SEED, rank)
    };
    let stuck = |rank: u64| {
        board(99, FirstClick::Open, rank).map(|(board, start)| first_guess(board, start))
    };
    let positions: Vec<Position> = (0..200).map(stuck).collect::<Result<_, Failure>>()?;
    let game = |rank: u64| {
        board(99, FirstClick::Safe, rank)
            .map(|(board, start)| _ = black_box(wins(&board, start, Effort::Fast)))
    };
    let odds = |rank: u64| {
        let _ = black_box(positions[rank as usize % positions.len()].odds());
        Ok(())
    };
    let no_guess = |bombs: usize, rank: u64| board(bombs, FirstClick::NoGuess, rank).map(drop);
    let parts: [Part; 4] = [
        (
            "games",
            Phrase::new("expert games", "parties Expert"),
            400,
            &game,
        ),
        (
            "odds",
            Phrase::new("odds of expert positions", "risques de positions Expert"),
            5000,
            &odds,
        ),
        (
            "no_guess_99",
            Phrase::new(
                "no-guess boards, 99 bombs",
                "grilles sans hasard, 99 bombes",
            ),
            1000,
            &|rank| no_guess(99, rank),
        ),
        (
            "no_guess_170",
            Phrase::new(
                "no-guess boards, 170 bombs",
                "grilles sans hasard, 170 bombes",
            ),
            200,
            &|rank| no_guess(170, rank),
        ),
    ];
    let mut bench: Bench = Bench::new(
        &invocation.console,
        Phrase::new("count", "nombre"),
        parts.len(),
    );
    let (mut report, mut seconds): (Value, f64) = (json!({}), 0.0);
    for (key, name, count, job) in parts {
        let measure: Measure = bench.time(name.get(invocation.console.lang()), || {
            (0..count).try_for_each(job).map(|()| count)
        })?;
        report[key] = json!({ "count": count, "seconds": measure.seconds, "per_second": measure.per_second() });
        seconds += measure.seconds;
    }
    report["seconds"] = json!(seconds);
    invocation.report(&report, &bench.into_lines())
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
