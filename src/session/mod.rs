//! A game with a person in it, for all five games.
//!
//! A game supplies a [`Backend`](backend::Backend). The [`Session`](state::Session) runs it, one
//! event at a time, and the prompt and the screen are two drivers that feed it those events.

pub(crate) mod archive;
pub(crate) mod autosave;
pub(crate) mod backend;
pub(crate) mod command;
pub(crate) mod dialogue;
pub(crate) mod event;
pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod job;
pub(crate) mod output;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod prompt;
pub(crate) mod rating;
pub(crate) mod screen;
pub(crate) mod state;

use std::io::{self, IsTerminal};

use self::backend::Backend;
use self::command::{ArchiveCommand, Command};
use self::output::Interface;
use self::prompt::PromptUi;
use self::screen::board_screen::BoardScreen;
use self::screen::ui::ScreenUi;
use self::state::Session;
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::cli::options::{ARCHIVE, NEW_GAME, STATS};
use crate::error::Failure;
use crate::storage::saves::Saves;
use crate::terminal::console::Console;
use crate::terminal::screen::Screen;
use crate::terminal::signals::{BeforeDying, SignalGuard};

/// The driver that a game is played through.
pub(crate) enum Ui<B: Backend> {
    Prompt,
    Screen {
        screen: Box<Screen>,
        board: Box<dyn BoardScreen<B>>,
        /// The command at whose dialogue or page it opens.
        first: Option<Command<B::Own>>,
    },
}

impl<B: Backend> Ui<B> {
    pub(crate) fn screen(screen: Screen, board: Box<dyn BoardScreen<B>>, args: &Args) -> Ui<B> {
        let pages: [(Opt, Command<B::Own>); 3] = [
            (STATS, Command::Archive(ArchiveCommand::Stats)),
            (ARCHIVE, Command::Archive(ArchiveCommand::Open)),
            (NEW_GAME, Command::New),
        ];
        Ui::Screen {
            screen: Box::new(screen),
            first: pages
                .into_iter()
                .find_map(|(option, command)| args.has(&option).then_some(command)),
            board,
        }
    }
}

/// Plays until the person leaves. With `saves`, an unfinished game is kept for `--resume`, and a
/// finished one is archived.
pub(crate) fn run<B: Backend>(
    game: B,
    saves: Option<Saves>,
    ui: Ui<B>,
    console: &Console,
) -> Result<(), Failure> {
    let interface: Interface = match ui {
        Ui::Screen { .. } => Interface::Screen,
        Ui::Prompt if io::stdin().is_terminal() => Interface::Prompt,
        Ui::Prompt => Interface::Piped,
    };
    let mut session: Session<B> = Session::new(game, saves, interface, *console);
    // Both last until the files are written: a terminal that closes sends more than one signal.
    let before_dying: BeforeDying = BeforeDying::new();
    let _signals: Option<SignalGuard> =
        (interface == Interface::Screen).then(SignalGuard::of_everything);
    let played: Result<(), Failure> = match ui {
        Ui::Prompt => PromptUi::new(&mut session, console).run(&before_dying),
        Ui::Screen {
            screen,
            board,
            first,
        } => ScreenUi::new(&mut session, *screen, board).run(first),
    };
    let finished: Result<(), Failure> = session.finish();
    // If the terminal has closed, there is nobody to tell and nothing has gone wrong.
    let _ = PromptUi::new(&mut session, console).print_output();
    finished.and(played)
}
