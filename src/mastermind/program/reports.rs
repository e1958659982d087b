//! The commands that print and exit: `--show`, `--evaluate` and `--bench`.

use std::time::Instant;

use serde_json::{Value, json};

use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::mastermind::formats::save::Settings;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::{Evaluation, Solver, SolverError, Strategy};
use crate::mastermind::view::{board, chart, narration};
use crate::terminal::console::Console;
use crate::terminal::progress::Progress;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;
use crate::{random, threads};

pub(crate) fn show(
    invocation: &Invocation,
    game: &Game,
    settings: Settings,
) -> Result<(), Failure> {
    let row = |Attempt { guess, pegs }: &Attempt| json!({ "guess": guess.to_string(), "exact": pegs.exact, "near": pegs.near });
    let mut object: Value = rules_json(game.rules());
    object["guesses"] = game.attempts().iter().map(row).collect();
    object["secret"] = json!(game.revealed().map(|secret| secret.to_string()));
    object["status"] = json!(match game.status() {
        Status::Playing | Status::Contradicted(_) => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    });
    let mut lines: Vec<Line> = board::draw(invocation.console.display, game, None, settings.legend);
    if matches!(game.roles(), Roles::PersonGuesses { .. }) || *game.status() != Status::Playing {
        lines.push(Line::from(narration::status(
            invocation.console.lang(),
            game,
            None,
        )));
    }
    invocation.report(&object, &lines)
}

pub(crate) fn evaluate(invocation: &Invocation, solver: &Solver) -> Result<(), Failure> {
    let (evaluation, seconds): (Evaluation, f64) =
        timed_evaluation(&invocation.console, solver, invocation.jobs()?)?;
    let (rules, strategy): (Rules, Strategy) = (solver.rules(), solver.strategy());
    let mut object: Value = rules_json(rules);
    object["strategy"] = json!(strategy.name());
    object["total"] = json!(evaluation.total());
    object["mean"] = json!(evaluation.mean());
    object["worst"] = json!(evaluation.worst());
    object["histogram"] = json!(evaluation.histogram());
    object["seconds"] = json!(seconds);
    invocation.report(
        &object,
        &chart::draw(
            invocation.console.display,
            rules,
            strategy,
            &evaluation,
            seconds,
        ),
    )
}

/// On one core: each strategy against every secret of the usual game, then hints in the largest.
pub(crate) fn bench(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let (mut workloads, mut lines): (Vec<Value>, Vec<Line>) =
        (Vec::new(), vec![Line::from(bench_header(lang))]);
    let mut record = |name: String, guesses: usize, seconds: f64| {
        let rate: f64 = guesses as f64 / seconds;
        let time: String = decimal(lang, seconds, 3);
        lines.push(Line::from(format!(
            "{name:<14}{guesses:>8}{time:>10}{rate:>12.0}"
        )));
        workloads.push(
            json!({ "name": name, "guesses": guesses, "seconds": seconds, "per_second": rate }),
        );
    };
    for strategy in Strategy::ALL {
        let solver: Solver = Solver::new(Rules::default(), strategy)?;
        let (evaluation, seconds): (Evaluation, f64) =
            timed_evaluation(&invocation.console, &solver, 1)?;
        record(
            format!("4x6 {}", strategy.name()),
            evaluation.total(),
            seconds,
        );
    }
    let start: Instant = Instant::now();
    let guesses: usize = play_largest_game()?;
    record(
        "8x9 entropy".to_owned(),
        guesses,
        start.elapsed().as_secs_f64(),
    );
    invocation.report(&json!({ "workloads": workloads }), &lines)
}

/// The number of hints that it takes to find a fixed secret.
fn play_largest_game() -> Result<usize, SolverError> {
    let rules: Rules = Rules::new(8, 9).expect("the largest size is allowed");
    let secret: Code = rules.random_code(&mut random::seeded(1));
    let mut solver: Solver = Solver::new(rules, Strategy::Entropy)?;
    let mut attempts: Vec<Attempt> = Vec::new();
    while !attempts.last().is_some_and(|last| last.wins()) {
        let guess: Code = solver.advise(&attempts)?.guess;
        attempts.push(Attempt::new(guess, secret.score(guess)));
    }
    Ok(attempts.len())
}

fn timed_evaluation(
    console: &Console,
    solver: &Solver,
    jobs: usize,
) -> Result<(Evaluation, f64), Failure> {
    let start: Instant = Instant::now();
    let evaluation: Evaluation = interruptible(console, |monitor| {
        threads::on_cores(jobs, || solver.evaluate_monitored(monitor))
    })??;
    Ok((evaluation, start.elapsed().as_secs_f64()))
}

fn rules_json(rules: Rules) -> Value {
    json!({ "length": rules.length(), "digits": rules.digits(), "tries": rules.tries(), "repeats": rules.repeats() })
}

/// Runs `work` under a progress bar, and has Ctrl-C stop it.
pub(crate) fn interruptible<T>(console: &Console, work: impl FnOnce(Monitor) -> T) -> T {
    let (bar, interrupt): (Progress, SignalGuard) =
        (Progress::of_shares(console), SignalGuard::of_interrupt());
    work(Monitor::new(&|share: f64| {
        bar.reach(share);
        !interrupt.is_raised()
    }))
}

messages! {
    bench_header() => "workload       guesses   seconds  per second", "charge          essais  secondes par seconde";
}
