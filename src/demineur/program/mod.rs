//! The `demineur` program: from its options to a game or a command.

pub(crate) mod autoplay;
pub(crate) mod backend;
mod batch;
mod bench;
mod options;
mod reports;
pub(crate) mod stopwatch;

use std::process::ExitCode;

use self::backend::game::Demineur;
use self::options::{AUTOPLAY, BOARD, EMOJI, GENERATE, LOAD, ODDS, PLAIN, SAVE, SCORES, SOLVE};
use super::formats::save::{SavedGame, saves};
use super::formats::{check_saveable, load_layout, play_file, save_layout};
use super::rules::Setup;
use super::rules::game::Game;
use super::view::screen::DemineurScreen;
use super::view::{narration, rulebook};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::cli::options::{BENCH, JSON, MOVES, RESUME, SHOW};
use crate::cli::program::{self, Invocation};
use crate::error::Failure;
use crate::i18n::{Localize, messages};
use crate::session::{self, Ui};
use crate::storage::saves::{Saves, nothing_to_resume};
use crate::storage::text::Text;
use crate::terminal::console::Console;
use crate::terminal::screen::{Screen, ScreenError};

/// Runs the `demineur` program on the process's arguments.
pub fn main() -> ExitCode {
    program::run(
        options::manual(),
        |invocation| Ok(rulebook::rules(invocation.console.display)),
        run,
    )
}

fn run(invocation: &Invocation) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    check_combination(args)?;
    invocation.jobs()?;
    if let Some(path) = args.path(&ODDS) {
        reports::odds(invocation, &path)
    } else if args.has(&SCORES) {
        reports::scores(invocation)
    } else if args.has(&SOLVE) {
        batch::solve(invocation)
    } else if args.has(&GENERATE) {
        batch::generate(invocation)
    } else if args.has(&BENCH) {
        bench::bench(invocation)
    } else if args.has(&SHOW) {
        show(invocation)
    } else {
        play(invocation)
    }
}

/// Refuses an option that would be ignored.
fn check_combination(args: &Args) -> Result<(), Failure> {
    const GAME: [Opt; 3] = [LOAD, MOVES, RESUME];
    args.at_most_one(&[ODDS, SCORES, SOLVE, GENERATE, BENCH, SHOW, AUTOPLAY])?;
    args.requires_one_of(&JSON, &[SHOW, ODDS, SOLVE, GENERATE, SCORES, BENCH])?;
    args.at_most_one(&[LOAD, RESUME])?;
    [ODDS, SCORES, SOLVE, GENERATE, BENCH]
        .iter()
        .try_for_each(|command| args.excludes(command, &GAME))?;
    [ODDS, SCORES, SOLVE, BENCH]
        .iter()
        .try_for_each(|command| args.excludes(command, &[SAVE]))?;
    [ODDS, BENCH, RESUME]
        .iter()
        .try_for_each(|option| args.excludes(option, &BOARD))?;
    // `--first-click` is let through: whatever it says, a loaded layout never changes.
    args.excludes(
        &LOAD,
        &[
            options::ROWS,
            options::COLS,
            options::BOMBS,
            options::LEVEL,
            options::NO_GUESS,
        ],
    )
}

/// The game that the options describe, after the moves of `-t`. A saved one is taken over by
/// `claim` if that is given, and else only read.
fn saved(invocation: &Invocation, claim: Option<&mut Saves>) -> Result<SavedGame, Failure> {
    let args: &Args = &invocation.args;
    let setup: Setup = options::setup(args)?;
    let mut saved: SavedGame = if args.has(&RESUME) {
        let saved: Option<SavedGame> = match claim {
            Some(saves) => saves.resume(&invocation.console, SavedGame::from_save),
            None => saves().peek(&invocation.console, SavedGame::from_save),
        };
        saved.ok_or_else(|| Failure::trouble(nothing_to_resume))?
    } else if let Some(path) = args.path(&LOAD) {
        SavedGame::of(load_layout(&path)?)
    } else {
        batch::check_dealable(setup, invocation.seed)?;
        SavedGame::of(Game::new(setup, invocation.seed))
    };
    saved.emoji |= args.has(&EMOJI);
    if let Some(path) = args.path(&MOVES) {
        play_file(&mut saved.game, &Text::open(&path)?)?;
        saved.helped = true;
    }
    if let Some(path) = args.path(&SAVE) {
        check_saveable(&path, saved.game.board().setup())?;
    }
    Ok(saved)
}

fn show(invocation: &Invocation) -> Result<(), Failure> {
    let saved: SavedGame = saved(invocation, None)?;
    match invocation.args.path(&SAVE) {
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
    let saved: SavedGame = saved(invocation, saves.as_mut())?;
    let game: Demineur =
        Demineur::new(saved, args.has(&AUTOPLAY), args.path(&SAVE), console.lang());
    let ui: Ui<Demineur> = match screen(args, console) {
        Some(screen) => Ui::Screen(screen, Box::new(DemineurScreen::new(&game))),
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
