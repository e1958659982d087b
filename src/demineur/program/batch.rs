//! `--solve` and `--generate`: many boards, on all cores.

use std::time::Instant;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::options::{self, GENERATE, SAVE, SOLVE};
use crate::cli::invocation::Invocation;
use crate::demineur::formats::{check_saveable, save_layout};
use crate::demineur::rules::{Board, FirstClick, Setup, Size, Spot};
use crate::demineur::solver::dealer::deal_board;
use crate::demineur::solver::{Effort, best_start, wins};
use crate::error::Failure;
use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, messages};
use crate::random::seed_of_job;
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;
use crate::threads;

const MOST_GAMES: u64 = 1_000_000_000;
/// The memory that the boards of `--generate` may take, as they are printed only once all exist.
const MOST_BYTES: usize = 400 << 20;
/// The memory of the games that `--solve` plays at once, and what one takes for each cell.
const MOST_SOLVING_BYTES: usize = 1 << 30;
const SOLVING_BYTES_PER_CELL: usize = 100;

/// Board number `rank` of a series, with its first click.
pub(super) fn nth_board(setup: Setup, seed: u64, rank: u64) -> Result<(Board, Spot), Failure> {
    let start: Spot = best_start(setup);
    let board: Board = deal_board(setup, start, seed_of_job(seed, rank)).ok_or_else(|| {
        Failure::usage(move |lang| {
            no_board(
                lang,
                setup.size().rows(),
                setup.size().cols(),
                setup.bombs(),
            )
        })
    })?;
    Ok((board, start))
}

/// Refuses at once a board that must need no guess and cannot be had.
pub(super) fn check_dealable(setup: Setup, seed: u64) -> Result<(), Failure> {
    // A trial would delay a huge board's first screen, and on a sparse one it has nothing to find.
    let size: Size = setup.size();
    let is_easy: bool = 5 * setup.bombs() <= size.cells() && size.rows().min(size.cols()) >= 9;
    if setup.first_click() == FirstClick::NoGuess && !is_easy {
        nth_board(setup, seed, 0)?;
    }
    Ok(())
}

pub(super) fn solve(invocation: &Invocation) -> Result<(), Failure> {
    let setup: Setup = options::setup(&invocation.args)?;
    let wanted: u64 = invocation.args.number(&SOLVE, 1..=MOST_GAMES)?.unwrap_or(1);
    let effort: Effort = options::effort(&invocation.args)?;
    let progress: ProgressLine = ProgressLine::bar(&invocation.console, wanted);
    let interrupt: SignalGuard = SignalGuard::of_interrupt();
    let started: Instant = Instant::now();
    let play = |rank: u64| {
        let (board, start): (Board, Spot) = nth_board(setup, invocation.seed, rank)?;
        let won: bool = wins(&board, start, effort);
        progress.advance(1);
        Ok((1, u64::from(won)))
    };
    let (games, wins): (u64, u64) = on_cores(invocation, setup, || {
        let ranks = (0..wanted)
            .into_par_iter()
            .take_any_while(|_| !interrupt.is_raised());
        ranks.map(play).try_reduce(
            || (0, 0),
            |one, other| Ok((one.0 + other.0, one.1 + other.1)),
        )
    })?;
    drop(progress);
    let seconds: f64 = started.elapsed().as_secs_f64();
    let lang: Lang = invocation.console.lang();
    let report: Value = json!({ "games": games, "wins": wins, "seconds": seconds });
    if games == 0 {
        return invocation.report(&report, &[none_played(lang).into()]);
    }
    let rate: f64 = wins as f64 / games as f64;
    // Two wins and two losses are added, which keeps the margin honest near 0 and 100 %.
    let steadied: f64 = (wins + 2) as f64 / (games + 4) as f64;
    let margin: f64 = 1.96 * (steadied * (1.0 - steadied) / (games + 4) as f64).sqrt();
    let lines: [Line; 2] = [
        solved(
            lang,
            wins,
            games,
            &percent(lang, rate, 2),
            &decimal(lang, 100.0 * margin, 2),
        )
        .into(),
        solving_speed(
            lang,
            &decimal(lang, seconds, 2),
            &decimal(lang, games as f64 / seconds, 0),
        )
        .into(),
    ];
    invocation.report(&report, &lines)
}

pub(super) fn generate(invocation: &Invocation) -> Result<(), Failure> {
    let setup: Setup = options::setup(&invocation.args)?;
    let bytes_each: usize = 5 * setup.size().cells() + 100 * setup.size().rows() + 1000;
    let most: usize = if invocation.args.has(&SAVE) {
        1
    } else {
        MOST_BYTES / bytes_each
    };
    let wanted: u64 = invocation
        .args
        .number(&GENERATE, 1..=most as u64)?
        .unwrap_or(1);
    if let Some(path) = invocation.args.path(&SAVE) {
        check_saveable(&path, setup)?;
    }
    let progress: ProgressLine = ProgressLine::bar(&invocation.console, wanted);
    let started: Instant = Instant::now();
    let boards: Vec<(Board, Spot)> = on_cores(invocation, setup, || {
        let deal =
            |rank: u64| nth_board(setup, invocation.seed, rank).inspect(|_| progress.advance(1));
        (0..wanted).into_par_iter().map(deal).collect()
    })?;
    let seconds: f64 = started.elapsed().as_secs_f64();
    drop(progress);
    if let Some(path) = invocation.args.path(&SAVE) {
        save_layout(&path, &boards[0].0)?;
    }
    if invocation.wants_json() {
        let describe = |(board, start): (Board, Spot)| json!({ "grid": board.rows(), "start": [start.row, start.col], "bbbv": board.bbbv() });
        let mut report: Value = json!({ "seconds": seconds });
        report["boards"] = boards.into_iter().map(describe).collect();
        return invocation.console.json(&report);
    }
    boards
        .iter()
        .enumerate()
        .try_for_each(|(rank, (board, start))| {
            let gap: Option<String> = (rank > 0).then(String::new);
            let heading: String = board_heading(invocation.console.lang(), *start, board.bbbv());
            let lines: Vec<Line> = gap
                .into_iter()
                .chain([heading])
                .chain(board.rows())
                .map(Line::from)
                .collect();
            invocation.console.print(&lines)
        })
}

fn on_cores<T: Send>(
    invocation: &Invocation,
    setup: Setup,
    job: impl FnOnce() -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    let affordable: usize = MOST_SOLVING_BYTES / (SOLVING_BYTES_PER_CELL * setup.size().cells());
    threads::on_cores(invocation.jobs()?.min(affordable), job)?
}

messages! {
    no_board(rows: usize, cols: usize, bombs: usize) =>
        "no board that needs no guess was found for --rows {rows} --cols {cols} --bombs {bombs}: try fewer bombs",
        "aucune grille sans hasard n'a été trouvée pour --rows {rows} --cols {cols} --bombs {bombs} : essayez moins de bombes";
    solved(wins: u64, games: u64, rate: &str, margin: &str) =>
        "Games won: {wins} of {games}, or {rate} ± {margin} (95% interval).",
        "Parties gagnées : {wins} sur {games}, soit {rate} ± {margin} (intervalle à 95 %).";
    none_played() => "Stopped before the end of the first game.", "Arrêté avant la fin de la première partie.";
    solving_speed(seconds: &str, rate: &str) =>
        "Time: {seconds} s, or {rate} games a second.", "Temps : {seconds} s, soit {rate} parties par seconde.";
    board_heading(start: Spot, bbbv: usize) => "# start at {start}, 3BV {bbbv}", "# départ en {start}, 3BV {bbbv}";
}
