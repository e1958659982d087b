//! From the command line to a game, or to a command that prints and exits.

pub(crate) mod backend;
pub(crate) mod options;
pub(crate) mod reports;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use self::backend::game::Mastermind;
use self::options::{
    BREAK, CODE, DIGITS, EVALUATE, LENGTH, NEW, NO_REPEATS, PROGRAM, STRATEGY, TRIES, TUTOR,
};
use super::coach::adviser;
use super::formats::moves;
use super::formats::save::{self, Settings};
use super::rules::code::Code;
use super::rules::game::{Game, Roles};
use super::rules::variant::{self, Rules, RulesError};
use super::solver::{Solver, Strategy};
use super::view::rulebook;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{BENCH, JOBS, JSON, MOVES, RESUME, RULES, SEED, SHOW};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Subcommand};
use crate::error::{Failure, Message};
use crate::i18n::{Localize, excerpt, messages};
use crate::session::{self, Ui};
use crate::storage::saves::{self, Saves};
use crate::storage::text::Text;

/// With any of these, an unfinished game is left waiting.
const START_AFRESH: [Opt; 9] = [
    NEW, CODE, SEED, MOVES, BREAK, LENGTH, DIGITS, TRIES, NO_REPEATS,
];

/// Runs the `mastermind` program on this process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os().skip(1))
}

/// Runs the `mastermind` program on `arguments`, which do not include its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    program::run(command_line(), arguments)
}

fn command_line() -> CommandLine {
    const VARIANT: [Opt; 4] = [LENGTH, DIGITS, TRIES, NO_REPEATS];
    const GAME: [Opt; 4] = [RESUME, CODE, MOVES, BREAK];
    let with_a_game = |command: Subcommand| {
        command
            .taking(&VARIANT)
            .taking(&GAME)
            .taking(&[NEW, SEED, STRATEGY])
    };
    let rules = |invocation: &Invocation| {
        invocation.print_text(&rulebook::draw(
            invocation.console.display,
            rules_of(&invocation.args)?,
        ))
    };
    CommandLine {
        manual: options::manual(),
        subcommands: vec![
            with_a_game(Subcommand::by_default(play))
                .taking(&[TUTOR])
                .refusing(&[JSON]),
            with_a_game(Subcommand::new(SHOW, play)).taking(&[JSON]),
            Subcommand::new(EVALUATE, evaluate)
                .taking(&VARIANT)
                .taking(&[STRATEGY, JOBS, JSON])
                .refusing(&GAME),
            Subcommand::new(BENCH, reports::bench)
                .taking(&[JSON])
                .refusing(&GAME)
                .refusing(&[LENGTH, DIGITS, NO_REPEATS, STRATEGY]),
        ],
        rules: Subcommand::new(RULES, rules)
            .taking(&VARIANT)
            .taking(&[JSON]),
        strict: vec![JOBS],
        clashes: vec![(RESUME, START_AFRESH.to_vec())],
        check: |invocation| rules_of(&invocation.args).map(drop),
    }
}

fn evaluate(invocation: &Invocation) -> Result<(), Failure> {
    let rules: Rules = rules_of(&invocation.args)?;
    let strategy: Option<Strategy> = invocation.args.choice(&STRATEGY, &Strategy::ALL)?;
    reports::evaluate(
        invocation,
        &Solver::new(rules, strategy.unwrap_or(Strategy::best_for(rules)))?,
    )
}

/// Plays the game that the options describe, or under `--show` prints it.
fn play(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    let (rules, strategy): (Rules, Option<Strategy>) =
        (rules_of(args)?, args.choice(&STRATEGY, &Strategy::ALL)?);
    let mut saves: Saves = Saves::of(PROGRAM, save::VERSION);
    // A seed that nobody chose is kept short, as `s` shows it to the player.
    let seed: u64 = if args.has(&SEED) {
        invocation.seed
    } else {
        invocation.seed % 1_000_000_000
    };
    let (mut game, mut settings): (Game, Settings) = match unfinished(invocation, &mut saves)? {
        Some(found) => found,
        None => (
            Game::new(rules, roles_of(args, rules, seed)?),
            Settings::default_for(rules),
        ),
    };
    settings.strategy = strategy.unwrap_or(settings.strategy);
    settings.tutor |= args.has(&TUTOR);
    let mut solver: Solver = Solver::new(game.rules(), settings.strategy)?;
    if let Some(path) = args.path(&MOVES) {
        moves::play(&mut game, &Text::open(&path)?, |game| {
            Ok(reports::interruptible(console, |monitor| {
                adviser::next_guess(&mut solver, game, monitor)
            })?)
        })?;
    }
    if args.has(&SHOW) {
        return reports::show(invocation, &game, settings);
    }
    session::run(
        Mastermind::new(game, settings, solver, seed, console.lang()),
        Some(saves),
        Ui::Prompt,
        console,
    )
}

/// The game to go on with, if the command line does not ask for a new one.
fn unfinished(
    invocation: &Invocation,
    saves: &mut Saves,
) -> Result<Option<(Game, Settings)>, Failure> {
    let args: &Args = &invocation.args;
    let found: Option<(Game, Settings)> = if START_AFRESH.iter().any(|option| args.has(option)) {
        None
    } else if args.has(&SHOW) {
        saves.peek(&invocation.console, save::read)
    } else {
        saves.resume(&invocation.console, save::read)
    };
    if found.is_none() && args.has(&RESUME) {
        return Err(Failure::trouble(saves::nothing_to_resume));
    }
    Ok(found)
}

fn rules_of(args: &Args) -> Result<Rules, Failure> {
    let usual: Rules = Rules::default();
    let number = |option: &Opt, range: RangeInclusive<usize>, default: usize| {
        args.number(option, range)
            .map(|given| given.unwrap_or(default))
    };
    let length: usize = number(&LENGTH, variant::LENGTHS, usual.length())?;
    let digits: usize = number(&DIGITS, variant::DIGITS, usual.digits())?;
    let tries: usize = number(&TRIES, variant::TRIES, usual.tries())?;
    let mut rules: Result<Rules, RulesError> =
        Rules::new(length, digits).and_then(|rules| rules.with_tries(tries));
    if args.has(&NO_REPEATS) {
        rules = rules.and_then(Rules::without_repeats);
    }
    rules.map_err(|error| Failure::Usage(Message::of(error)))
}

fn roles_of(args: &Args, rules: Rules, seed: u64) -> Result<Roles, Failure> {
    let parse = |text: String| {
        let parsed: Result<Code, variant::CodeError> = rules.parse(&text);
        parsed.map_err(|why| {
            Failure::usage(move |lang| bad_code(lang, &excerpt(&text), &why.localize(lang)))
        })
    };
    Ok(
        match (args.has(&BREAK), args.text(&CODE).map(parse).transpose()?) {
            (false, None) => Roles::drawn(rules, seed),
            (false, Some(secret)) => Roles::PersonGuesses { secret, seed: None },
            (true, None) => Roles::PersonAnswers,
            (true, Some(secret)) => Roles::ComputerAlone { secret },
        },
    )
}

messages! {
    bad_code(code: &str, why: &str) => "--code \"{code}\": {why}", "--code « {code} » : {why}";
}
