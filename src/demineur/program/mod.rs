//! The `demineur` program: from its options to a game or a command.

pub(crate) mod autoplay;
pub(crate) mod backend;
mod batch;
mod bench;
mod loading;
mod options;
mod reports;
pub(crate) mod stopwatch;

use std::ffi::OsString;
use std::process::ExitCode;

use self::backend::game::Demineur;
use self::options::{
    AUTOPLAY, BOARD, BOMBS, COLS, EMOJI, FIRST_CLICK, GENERATE, LEVEL, LOAD, NO_GUESS, ODDS, PLAIN,
    ROWS, SAVE, SCORES, SOLVE,
};
use super::formats::save::{SavedGame, saves};
use super::formats::save_layout;
use super::view::screen::DemineurScreen;
use super::view::{narration, rulebook};
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{BENCH, GAME, JOBS, JSON, MOVES, RESUME, RULES, SEED, SHOW};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Run, Subcommand, no_effect_with};
use crate::error::Failure;
use crate::i18n::{Localize, messages};
use crate::session::{self, Ui};
use crate::storage::saves::Saves;
use crate::terminal::console::Console;
use crate::terminal::screen::{Screen, ScreenError};

/// Runs the `demineur` program on this process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os().skip(1))
}

/// Runs the `demineur` program on `arguments`, which do not include its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    program::run(command_line(), arguments)
}

fn command_line() -> CommandLine {
    const SOURCES: [Opt; 3] = [LOAD, MOVES, RESUME];
    let with_a_game = |command: Subcommand| {
        command
            .taking(&BOARD)
            .taking(&SOURCES)
            .taking(&[GAME, SEED, SAVE, EMOJI])
    };
    let playing = |command: Subcommand| with_a_game(command).taking(&[PLAIN]).refusing(&[JSON]);
    let report = |option: Opt, run: Run| {
        Subcommand::new(option, run)
            .taking(&[JSON])
            .refusing(&SOURCES)
            .refusing(&[SAVE])
    };
    let rules = |invocation: &Invocation| {
        invocation.print_text(&rulebook::rules(invocation.console.display))
    };
    CommandLine {
        manual: options::manual(),
        subcommands: vec![
            playing(Subcommand::by_default(play)),
            with_a_game(Subcommand::new(SHOW, show)).taking(&[JSON]),
            report(ODDS, reports::odds).taking(&[GAME]).refusing(&BOARD),
            report(SOLVE, batch::solve)
                .taking(&BOARD)
                .taking(&[SEED, JOBS]),
            report(GENERATE, batch::generate)
                .taking(&BOARD)
                .taking(&[SEED, JOBS, SAVE]),
            report(SCORES, reports::scores).taking(&[ROWS, COLS, BOMBS, LEVEL]),
            report(BENCH, bench::bench).refusing(&BOARD),
            playing(Subcommand::new(AUTOPLAY, play)),
        ],
        rules: Subcommand::new(RULES, rules).taking(&[JSON]),
        strict: Vec::new(),
        clashes: vec![
            (LOAD, vec![RESUME, ROWS, COLS, BOMBS, LEVEL, NO_GUESS]),
            (RESUME, BOARD.to_vec()),
        ],
        check: note_fixed_layout,
    }
}

/// A layout that is loaded or resumed never changes, whatever is said about laying the bombs.
fn note_fixed_layout(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    for (option, layout) in [(FIRST_CLICK, LOAD), (SEED, LOAD), (SEED, RESUME)] {
        if args.has(&option) && args.has(&layout) {
            console.warn(&no_effect_with(
                console.lang(),
                &option.flag(),
                &layout.flag(),
            ));
        }
    }
    Ok(())
}

fn show(invocation: &Invocation) -> Result<(), Failure> {
    let saved: SavedGame = loading::game(invocation, None)?;
    match loading::layout_file(invocation) {
        Some(path) if saved.game.is_laid() => save_layout(&path, saved.game.board())?,
        Some(_) => invocation
            .console
            .warn(&narration::nothing_laid(invocation.console.lang())),
        None => {}
    }
    reports::position(invocation, &saved)
}

fn play(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    let mut saves: Option<Saves> = (!args.has(&AUTOPLAY)).then(saves);
    let saved: SavedGame = loading::game(invocation, saves.as_mut())?;
    let game: Demineur = Demineur::new(
        saved,
        args.has(&AUTOPLAY),
        loading::layout_file(invocation),
        console.lang(),
    );
    let ui: Ui<Demineur> = match screen(args, console) {
        Some(screen) => Ui::screen(
            screen,
            Box::new(DemineurScreen::new(&game)),
            &invocation.args,
        ),
        None => Ui::Prompt,
    };
    session::run(game, saves, ui, console)
}

/// The full screen, unless the prompt is asked for or is all that can be had.
fn screen(args: &Args, console: &Console) -> Option<Screen> {
    if args.has(&PLAIN) {
        return None;
    }
    let opened: Result<Screen, ScreenError> = Screen::open(console.display);
    if let Err(error @ ScreenError::UnknownTerminal(_)) = &opened {
        console.warn(&prompt_instead(
            console.lang(),
            &error.localize(console.lang()),
        ));
    }
    opened.ok()
}

messages! {
    prompt_instead(why: &str) => "{why}; playing at the prompt instead", "{why} ; la partie se joue à l'invite";
}
