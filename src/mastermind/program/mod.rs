//! From the command line to a game, or to a command that prints and exits.

pub(crate) mod backend;
mod loading;
pub(crate) mod options;
pub(crate) mod reports;
mod statistics;

use self::loading::Loaded;
use std::ffi::OsString;
use std::process::ExitCode;

use self::backend::game::Mastermind;
use self::options::{
    BREAK, BULLS_AND_COWS, CODE, DIGITS, EVALUATE, LENGTH, NEW, NO_REPEATS, PEGS, PROGRAM, REVIEW,
    STRATEGY, TRIES, TUTOR,
};
use super::coach::adviser;
use super::coach::exercise::NextRow;
use super::formats::save::{self, Settings};
use super::rules::game::{Game, Roles};
use super::rules::variant::Rules;
use super::solver::{Solver, Strategy};
use super::view::rulebook;
use super::view::screen::MastermindScreen;
use super::view::screen::exercise::PracticeBoard;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{
    ARCHIVE, BENCH, COUNT, GAME, GRADE, JOBS, JSON, MOVES, NEW_GAME, OPEN, RESUME, RULES, SEED,
    SHOW, STATS, TUI,
};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Subcommand, no_effect_with};
use crate::error::Failure;
use crate::session::{self, Ui, archive, practice};
use crate::storage::archive::help::{Help, HelpUsed};

use crate::storage::saves::Saves;
use crate::terminal::console::is_capable_terminal;
use crate::terminal::screen::Screen;

/// With any of these, an unfinished game is left waiting.
const START_AFRESH: [Opt; 13] = [
    STATS,
    ARCHIVE,
    OPEN,
    BULLS_AND_COWS,
    NEW,
    CODE,
    SEED,
    MOVES,
    BREAK,
    LENGTH,
    DIGITS,
    TRIES,
    NO_REPEATS,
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
    const VARIANT: [Opt; 5] = [LENGTH, DIGITS, TRIES, NO_REPEATS, BULLS_AND_COWS];
    const SOURCES: [Opt; 5] = [RESUME, CODE, MOVES, BREAK, OPEN];
    let with_a_game = |command: Subcommand| {
        command
            .taking(&VARIANT)
            .taking(&SOURCES)
            .taking(&[GAME, NEW, SEED, STRATEGY, PEGS])
    };
    let rules = |invocation: &Invocation| {
        invocation.print_text(&rulebook::draw(
            invocation.console.display,
            options::rules(&invocation.args)?,
        ))
    };
    let [stats, list, forget] =
        archive::subcommands::of::<Mastermind>(play, &[SOURCES, VARIANT].concat());
    let [lessons, puzzles] = practice::subcommands::<NextRow>(practise, &SOURCES);
    CommandLine {
        manual: options::manual(),
        subcommands: vec![
            with_a_game(Subcommand::by_default(play))
                .taking(&[TUTOR, TUI, NEW_GAME])
                .refusing(&[JSON]),
            with_a_game(Subcommand::new(SHOW, play)).taking(&[JSON]),
            with_a_game(Subcommand::new(REVIEW, play)).taking(&[JSON]),
            Subcommand::new(EVALUATE, evaluate)
                .taking(&VARIANT)
                .taking(&[STRATEGY, JOBS, JSON])
                .refusing(&SOURCES),
            lessons,
            puzzles,
            Subcommand::new(BENCH, reports::bench)
                .taking(&[JSON])
                .refusing(&SOURCES)
                .refusing(&[LENGTH, DIGITS, NO_REPEATS, BULLS_AND_COWS, STRATEGY]),
            stats,
            list,
            forget,
        ],
        rules: Subcommand::new(RULES, rules)
            .taking(&VARIANT)
            .taking(&[PEGS, JSON]),
        strict: vec![JOBS, COUNT, GRADE],
        clashes: vec![
            (RESUME, START_AFRESH.to_vec()),
            (
                OPEN,
                [&VARIANT[..], &[CODE, MOVES, BREAK, NEW, NEW_GAME]].concat(),
            ),
        ],
        check: check_options,
    }
}

fn check_options(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    // The tutor watches a person's guesses, and --show needs a strategy only to replay answers.
    let idle: Option<(Opt, Opt)> = if args.has(&SHOW) {
        (!args.has(&MOVES)).then_some((STRATEGY, SHOW))
    } else {
        Some((TUTOR, BREAK))
    };
    if let Some((option, other)) =
        idle.filter(|(option, other)| args.has(option) && args.has(other))
    {
        console.warn(&no_effect_with(
            console.lang(),
            &option.flag(),
            &other.flag(),
        ));
    }
    // A file may give the rest of the rules, so the options alone need not make a game.
    if !args.has(&MOVES) {
        options::rules(args)?;
    }
    Ok(())
}

fn practise(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    let open = || {
        Ok((
            Screen::open(console.display)?,
            PracticeBoard::new(console.display)?,
        ))
    };
    practice::run::<NextRow, _>(invocation, || args.has(&TUI).then(open).transpose())
}

fn evaluate(invocation: &Invocation) -> Result<(), Failure> {
    let rules: Rules = options::rules(&invocation.args)?;
    let strategy: Option<Strategy> = options::strategy(&invocation.args)?;
    reports::evaluate(
        invocation,
        &Solver::new(rules, strategy.unwrap_or(Strategy::best_for(rules)))?,
    )
}

/// Plays the game that the options describe, or under `--show` and `--review` prints it.
fn play(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    args.requires_one_of(&GAME, &[MOVES])?;
    let strategy: Option<Strategy> = options::strategy(args)?;
    let mut saves: Saves = Saves::of(PROGRAM, save::VERSION);
    let found: Option<(Game, Settings)> = match args.path(&MOVES) {
        Some(path) => {
            let next_guess = |solver: &mut Solver, game: &Game| {
                reports::interruptible(console, |monitor| {
                    adviser::next_guess(solver, game, monitor)
                })
            };
            let Loaded {
                game,
                strategy,
                text,
            }: Loaded = loading::load(args, invocation.seed, &path, next_guess)?;
            text.report_notes(console);
            let settings: Settings = Settings {
                strategy,
                help: HelpUsed::default().with(Help::Loaded, true),
                ..Settings::default_for(game.rules())
            };
            Some((game, settings))
        }
        None if args.has(&OPEN) => {
            archive::subcommands::opened(invocation, save::VERSION, save::read_archived)?
        }
        None => unfinished(invocation, &mut saves)?,
    };
    let (mut game, mut settings): (Game, Settings) = match found {
        Some(found) => found,
        None => {
            let rules: Rules = options::rules(args)?;
            let roles: Roles = options::roles(args, rules, invocation.seed)?;
            (Game::new(rules, roles), Settings::default_for(rules))
        }
    };
    settings.strategy = strategy.unwrap_or(settings.strategy);
    if let Some(scoring) = options::scoring(args)? {
        game.set_scoring(scoring);
    }
    settings.tutor |= args.has(&TUTOR);
    settings.help = settings
        .help
        .with(Help::Start, args.has(&CODE) || args.has(&SEED));
    let solver: Solver = Solver::new(game.rules(), settings.strategy)?;
    if args.has(&SHOW) {
        return reports::show(invocation, &game, settings);
    } else if args.has(&REVIEW) {
        return reports::review(invocation, &game, solver);
    }
    settings.full_screen = args.has(&TUI)
        || args.has(&NEW_GAME)
        || (settings.full_screen && args.has(&RESUME) && is_capable_terminal());
    let ui: Ui<Mastermind> = if settings.full_screen {
        Ui::screen(
            Screen::open(console.display)?,
            Box::new(MastermindScreen::default()),
            args,
        )
    } else {
        Ui::Prompt
    };
    session::run(
        Mastermind::new(game, settings, solver, invocation.seed, console.display)
            .seeded(args.has(&SEED)),
        Some(saves),
        ui,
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
    } else if args.has(&SHOW) || args.has(&REVIEW) {
        saves.peek(&invocation.console, save::read)
    } else {
        saves.resume(&invocation.console, save::read)
    };
    if found.is_none() && args.has(&RESUME) {
        return Err(saves.nothing_to_resume());
    }
    Ok(found)
}
