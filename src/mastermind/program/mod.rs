//! From the command line to a game, or to a command that prints and exits.

pub(crate) mod backend;
pub(crate) mod options;
pub(crate) mod reports;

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
use crate::cli::manual::Opt;
use crate::cli::options::{BENCH, JOBS, JSON, MOVES, RESUME, SEED, SHOW};
use crate::cli::program::{self, Invocation};
use crate::error::{Failure, Message};
use crate::i18n::{Localize, excerpt, messages};
use crate::session::{self, Ui};
use crate::storage::saves::{self, Saves};
use crate::storage::text::Text;

/// The commands that print and exit.
const REPORTS: [Opt; 3] = [SHOW, EVALUATE, BENCH];

/// With any of these, an unfinished game is left waiting.
const START_AFRESH: [Opt; 9] = [
    NEW, CODE, SEED, MOVES, BREAK, LENGTH, DIGITS, TRIES, NO_REPEATS,
];

/// Runs the `mastermind` program on this process's arguments, input and output.
pub fn main() -> ExitCode {
    let rulebook = |invocation: &Invocation| {
        Ok(rulebook::draw(
            invocation.console.display,
            rules_of(&invocation.args)?,
        ))
    };
    program::run(options::manual(), rulebook, run)
}

fn run(invocation: &Invocation) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    args.at_most_one(&REPORTS)?;
    args.excludes(&RESUME, &START_AFRESH)?;
    args.excludes(&EVALUATE, &[RESUME, CODE, MOVES, BREAK])?;
    args.excludes(
        &BENCH,
        &[
            RESUME, CODE, MOVES, BREAK, LENGTH, DIGITS, NO_REPEATS, STRATEGY,
        ],
    )?;
    args.requires(&JOBS, &EVALUATE)?;
    args.requires_one_of(&JSON, &REPORTS)?;
    let rules: Rules = rules_of(args)?;
    let strategy: Option<Strategy> = args.choice(&STRATEGY, &Strategy::ALL)?;
    if args.has(&BENCH) {
        reports::bench(invocation)
    } else if args.has(&EVALUATE) {
        let strategy: Strategy = strategy.unwrap_or(Strategy::best_for(rules));
        reports::evaluate(invocation, &Solver::new(rules, strategy)?)
    } else {
        play(invocation, rules, strategy)
    }
}

fn play(invocation: &Invocation, rules: Rules, strategy: Option<Strategy>) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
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
