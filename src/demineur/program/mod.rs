//! The `demineur` program: from its options to a game or a command.

pub(crate) mod autoplay;
pub(crate) mod backend;
mod batch;
mod bench;
mod coaching;
mod loading;
mod options;
mod reports;
mod statistics;
pub(crate) mod stopwatch;
mod summary;
pub(crate) mod viewer;

use std::ffi::OsString;
use std::process::ExitCode;

use self::autoplay::Autoplay;
use self::backend::files::save_replay;
use self::backend::files::{OutputFiles, nothing_to_record};
use self::backend::game::{Demineur, Player};
use self::options::{
    AUTOPLAY, BOARD, BOMBS, COLS, EFFORT, EMOJI, EXPLAIN, FIRST_CLICK, FLAGS, GENERATE, LEVEL,
    LOAD, NO_GUESS, ODDS, PLAIN, RECORD, REPLAY, REVIEW, ROWS, SAVE, SCORES, SOLVE, SPEED, TUTOR,
};
use self::viewer::SPEEDS;
use super::coach::exercise::Sweep;
use super::formats::save::{SavedGame, saves};
use super::formats::save_layout;
use super::view::screen::DemineurScreen;
use super::view::screen::exercise::PracticeBoard;
use super::view::{narration, rulebook};
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{
    ARCHIVE, BENCH, COUNT, GAME, GRADE, JOBS, JSON, MOVES, NEW_GAME, OPEN, RESUME, RULES, SEED,
    SHOW, STATS, TUI,
};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Run, Subcommand, no_effect_with};
use crate::error::Failure;
use crate::i18n::{Localize, messages};
use crate::session::{self, Ui, archive, practice};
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
    const SOURCES: [Opt; 5] = [LOAD, MOVES, RESUME, REPLAY, OPEN];
    let with_a_game = |command: Subcommand| {
        command
            .taking(&BOARD)
            .taking(&SOURCES)
            .taking(&[GAME, SEED])
    };
    let drawn = |command: Subcommand| with_a_game(command).taking(&[SAVE, RECORD, EMOJI, FLAGS]);
    let playing = |command: Subcommand| drawn(command).taking(&[PLAIN, TUI, NEW_GAME, SPEED]);
    let report = |option: Opt, run: Run| {
        Subcommand::new(option, run)
            .taking(&[JSON])
            .refusing(&SOURCES)
            .refusing(&[SAVE])
    };
    let rules = |invocation: &Invocation| {
        invocation.print_text(&rulebook::rules(invocation.console.display))
    };
    let [stats, list, forget] = archive::subcommands::of::<Demineur>(
        play,
        &[&SOURCES[..], &BOARD, &[SAVE, RECORD]].concat(),
    );
    let [lessons, puzzles] = practice::subcommands::<Sweep>(practise, &SOURCES);
    CommandLine {
        manual: options::manual(),
        subcommands: vec![
            playing(Subcommand::by_default(play)).taking(&[TUTOR, JSON]),
            drawn(Subcommand::new(SHOW, show)).taking(&[JSON]),
            with_a_game(Subcommand::new(REVIEW, coaching::review))
                .taking(&[JSON])
                .needing(&[MOVES, REPLAY, RESUME, OPEN]),
            report(EXPLAIN, coaching::explain)
                .taking(&[GAME])
                .refusing(&BOARD),
            report(ODDS, reports::odds).taking(&[GAME]).refusing(&BOARD),
            report(SOLVE, batch::solve)
                .taking(&BOARD)
                .taking(&[SEED, JOBS, EFFORT]),
            report(GENERATE, batch::generate)
                .taking(&BOARD)
                .taking(&[SEED, JOBS, SAVE]),
            report(SCORES, reports::scores).taking(&[ROWS, COLS, BOMBS, LEVEL]),
            lessons.taking(&[PLAIN]),
            puzzles.taking(&[PLAIN]),
            report(BENCH, bench::bench).refusing(&BOARD),
            playing(Subcommand::new(AUTOPLAY, play))
                .taking(&[EFFORT])
                .refusing(&[JSON]),
            stats,
            list,
            forget,
        ],
        rules: Subcommand::new(RULES, rules).taking(&[JSON]),
        strict: vec![COUNT, GRADE],
        clashes: vec![
            (LOAD, vec![RESUME, ROWS, COLS, BOMBS, LEVEL, NO_GUESS]),
            (RESUME, BOARD.to_vec()),
            (
                REPLAY,
                [&BOARD[..], &[LOAD, MOVES, RESUME, GAME, AUTOPLAY]].concat(),
            ),
            (
                OPEN,
                [
                    &BOARD[..],
                    &[LOAD, MOVES, RESUME, REPLAY, AUTOPLAY, NEW_GAME],
                ]
                .concat(),
            ),
            (PLAIN, vec![TUI, NEW_GAME]),
        ],
        check: note_fixed_layout,
    }
}

/// A layout that is loaded or resumed never changes, whatever is said about laying the bombs.
fn note_fixed_layout(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    for (option, layout) in [
        (FIRST_CLICK, LOAD),
        (SEED, LOAD),
        (SEED, RESUME),
        (SEED, REPLAY),
        (SEED, OPEN),
    ] {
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
    let (saved, player): (SavedGame, Player) = loading::game(invocation, None)?;
    write_files(invocation, &saved, &player)?;
    reports::position(invocation, &saved)
}

/// Writes the files of `--save` and `--record`, for a command that prints and exits.
fn write_files(invocation: &Invocation, saved: &SavedGame, player: &Player) -> Result<(), Failure> {
    let console: &Console = &invocation.console;
    match loading::layout_file(invocation) {
        Some(path) if saved.game.is_laid() => save_layout(&path, saved.game.board())?,
        Some(_) => console.warn(&narration::nothing_laid(console.lang())),
        None => {}
    }
    match invocation.args.path(&RECORD) {
        Some(path) if saved.game.has_begun() => {
            if let Some(kept) = save_replay(&path, &player.recording(saved), console.lang())? {
                console.warn(&kept);
            }
        }
        Some(_) => console.warn(&nothing_to_record(console.lang())),
        None => {}
    }
    Ok(())
}

fn play(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    args.requires_one_of(
        &JSON,
        &[
            SHOW, REPLAY, REVIEW, EXPLAIN, ODDS, SOLVE, GENERATE, SCORES, BENCH, STATS, ARCHIVE,
        ],
    )?;
    let speed: f64 = args.number(&SPEED, SPEEDS)?.unwrap_or(1.0);
    let mut saves: Option<Saves> = (!args.has(&AUTOPLAY)).then(saves);
    let (mut saved, mut player): (SavedGame, Player) = loading::game(invocation, saves.as_mut())?;
    if args.has(&AUTOPLAY) {
        player = Player::Solver(Box::new(Autoplay::of(&saved.game, options::effort(args)?)));
        saved.helped = true;
    }
    let screen: Option<Screen> = if args.has(&STATS) || args.has(&ARCHIVE) {
        Some(Screen::open(console.display)?)
    } else {
        screen(args, console)
    };
    // Where a replay cannot be watched, its figures are printed, unless the prompt is asked for.
    if args.has(&REPLAY) && screen.is_none() && (args.has(&JSON) || !args.has(&PLAIN)) {
        write_files(invocation, &saved, &player)?;
        return reports::replay(invocation, &saved);
    }
    let files: OutputFiles = OutputFiles::new(
        loading::layout_file(invocation),
        args.path(&RECORD),
        console.lang(),
    );
    let game: Demineur = Demineur::new(saved, player, files, speed, console.lang());
    let ui: Ui<Demineur> = match screen {
        Some(screen) => Ui::screen(screen, Box::new(DemineurScreen::new(&game)), args),
        None => Ui::Prompt,
    };
    session::run(game, saves, ui, console)
}

fn practise(invocation: &Invocation) -> Result<(), Failure> {
    let open = || screen(&invocation.args, &invocation.console);
    practice::run::<Sweep, _>(invocation, || {
        Ok(open().map(|screen| (screen, PracticeBoard::default())))
    })
}

/// The full screen, unless the prompt is asked for or is all that can be had.
fn screen(args: &Args, console: &Console) -> Option<Screen> {
    if args.has(&PLAIN) || args.has(&JSON) {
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
