//! The commands that print and exit: `--show`, `--review`, `--evaluate` and `--bench`.

use std::time::Instant;

use serde_json::{Value, json};

use crate::cli::bench::{Bench, Measure};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::{Lang, Phrase};
use crate::mastermind::coach::report;
use crate::mastermind::coach::review::{self, Remark};
use crate::mastermind::formats::save::Settings;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::progress::Monitor;
use crate::mastermind::solver::{Evaluation, Solver, SolverError, Strategy};
use crate::mastermind::view::{board, chart, narration};
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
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
    object["secret_seen"] = json!(game.is_secret_seen());
    object["status"] = json!(match game.status() {
        Status::Playing | Status::Contradicted(_) => "playing",
        Status::Won => "won",
        Status::Copied | Status::Lost | Status::Resigned => "lost",
    });
    object["resigned"] = json!(*game.status() == Status::Resigned);
    object["pegs"] = json!(game.rules().scoring().name());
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

pub(crate) fn review(
    invocation: &Invocation,
    game: &Game,
    mut solver: Solver,
) -> Result<(), Failure> {
    let remarks: Vec<Remark> = interruptible(&invocation.console, |monitor| {
        review::review(&mut solver, game, monitor)
    })?;
    let row = |remark: &Remark| {
        json!({
            "guess": remark.attempt.guess.to_string(),
            "exact": remark.attempt.pegs.exact,
            "near": remark.attempt.pegs.near,
            "candidates": remark.advice.candidates,
            "left": remark.left,
            "may_win": remark.contradicts.is_none(),
            "value": remark.figure,
            "best": remark.advice.guess.to_string(),
            "best_value": remark.best_figure,
            "sampled": remark.estimated,
            "verdict": report::verdict_name(Lang::En, remark.verdict),
            "text": report::comment(Lang::En, remark),
        })
    };
    let mut object: Value = rules_json(game.rules());
    object["strategy"] = json!(solver.strategy().name());
    object["measure"] = json!(review::Measure::of(solver.strategy()).name());
    object["moves"] = remarks.iter().map(row).collect();
    let lang: Lang = invocation.console.lang();
    let lines: Vec<Line> = match remarks[..] {
        [] => vec![Line::from(narration::no_guess_yet(lang))],
        _ => report::review(
            invocation.console.display,
            game.rules().scoring(),
            solver.strategy(),
            &remarks,
        ),
    };
    invocation.report(&object, &lines)
}

pub(crate) fn evaluate(invocation: &Invocation, solver: &Solver) -> Result<(), Failure> {
    let (started, jobs): (Instant, usize) = (Instant::now(), invocation.jobs()?);
    let evaluation: Evaluation = interruptible(&invocation.console, |monitor| {
        threads::on_cores(jobs, || solver.evaluate_monitored(monitor))
    })??;
    let seconds: f64 = started.elapsed().as_secs_f64();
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

/// On one core: each strategy against every secret of the usual game, then hints in a large one.
pub(crate) fn bench(invocation: &Invocation) -> Result<(), Failure> {
    // `deep` is for larger games than this one.
    let strategies = Strategy::ALL
        .into_iter()
        .filter(|&own| own != Strategy::Deep);
    let mut bench: Bench = Bench::new(
        &invocation.console,
        Phrase::new("guesses", "essais"),
        strategies.clone().count() + 1,
    );
    let mut workloads: Vec<Value> = Vec::new();
    let mut time = |name: String, work: &dyn Fn() -> Result<usize, Failure>| {
        let measure: Measure = bench.time(&name, || Ok(work()? as u64))?;
        workloads.push(json!({ "name": name, "guesses": measure.count, "seconds": measure.seconds, "per_second": measure.per_second() }));
        Ok::<(), Failure>(())
    };
    for strategy in strategies {
        let solver: Solver = Solver::new(Rules::default(), strategy)?;
        time(format!("4x6 {}", strategy.name()), &|| {
            Ok(threads::on_cores(1, || solver.evaluate())??.total())
        })?;
    }
    time("8x9 entropy".to_owned(), &|| Ok(play_large_game()?))?;
    invocation.report(&json!({ "workloads": workloads }), &bench.into_lines())
}

/// The number of hints that it takes to find a fixed secret.
fn play_large_game() -> Result<usize, SolverError> {
    let rules: Rules = Rules::new(8, 9).expect("8x9 is allowed");
    let secret: Code = rules.random_code(&mut random::seeded(1));
    let mut solver: Solver = Solver::new(rules, Strategy::Entropy)?;
    let mut attempts: Vec<Attempt> = Vec::new();
    while !attempts.last().is_some_and(|last| last.wins()) {
        let guess: Code = solver.advise(&attempts)?.guess;
        attempts.push(Attempt::against(secret, guess));
    }
    Ok(attempts.len())
}

fn rules_json(rules: Rules) -> Value {
    json!({ "length": rules.length(), "digits": rules.digits(), "tries": rules.tries(), "repeats": rules.repeats() })
}

/// Runs `work` under a progress bar, and has Ctrl-C stop it.
pub(crate) fn interruptible<T>(console: &Console, work: impl FnOnce(Monitor) -> T) -> T {
    let (bar, interrupt): (ProgressLine, SignalGuard) = (
        ProgressLine::of_shares(console),
        SignalGuard::of_interrupt(),
    );
    work(Monitor::new(&|share: f64| {
        bar.reach(share);
        !interrupt.is_raised()
    }))
}
