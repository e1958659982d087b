//! One line of progress on standard error, on a terminal only, erased when the work ends.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rustix::termios::{self, LocalModes, OptionalActions, Termios};

use super::console::Console;
use crate::i18n::messages;

/// How often the line is drawn again.
const REFRESH: Duration = Duration::from_millis(100);

const SHARE_STEPS: u64 = 1000;

/// Threads may share it.
pub(crate) struct ProgressLine {
    bar: ProgressBar,
    console: Console,
    /// The thread that shows the line, and the channel whose closing ends it.
    painter: Option<(JoinHandle<()>, Sender<()>)>,
    /// The keyboard's modes, to be put back after a block.
    echoing: Option<Termios>,
}

impl ProgressLine {
    /// A bar for `total` steps. Work shorter than a second shows nothing.
    pub(crate) fn bar(console: &Console, total: u64) -> ProgressLine {
        ProgressLine::new(
            console,
            total,
            "[{bar:20}] {percent:>3}% {eta:>3} {wide_msg}",
            Duration::from_secs(1),
        )
    }

    /// A bar for work that tells what share of it is done.
    pub(crate) fn of_shares(console: &Console) -> ProgressLine {
        ProgressLine::bar(console, SHARE_STEPS)
    }

    /// A line for what a computer is thinking. It shows almost at once.
    pub(crate) fn status(console: &Console) -> ProgressLine {
        let progress: ProgressLine = ProgressLine::new(console, 0, "{wide_msg}", REFRESH);
        progress.describe(&thinking(console.lang()));
        progress
    }

    /// Several rows, each of which fits the window. What is typed meanwhile is not echoed, as it
    /// would push them down.
    pub(crate) fn block(console: &Console) -> ProgressLine {
        let mut progress: ProgressLine = ProgressLine::new(console, 0, "{msg}", Duration::ZERO);
        progress.echoing = termios::tcgetattr(io::stdin()).ok();
        if let Some(mut silent) = progress.echoing.clone() {
            silent.local_modes.remove(LocalModes::ECHO);
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &silent);
        }
        progress
    }

    /// Whether a line has been typed under a block, and waits to be read.
    pub(crate) fn meets_a_typed_line(&self) -> bool {
        self.echoing.is_some()
            && rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0)
    }

    fn new(console: &Console, total: u64, template: &str, delay: Duration) -> ProgressLine {
        let style: ProgressStyle =
            ProgressStyle::with_template(template).expect("the templates are fixed");
        let bar: ProgressBar =
            ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
                .with_style(style.progress_chars("#>-"));
        let painter = || {
            let (alive, ended) = mpsc::channel::<()>();
            let bar: ProgressBar = bar.clone();
            let paint = move || {
                if ended.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.tick();
                    while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                        bar.tick();
                    }
                }
            };
            Some((thread::Builder::new().spawn(paint).ok()?, alive))
        };
        ProgressLine {
            painter: io::stderr().is_terminal().then(painter).flatten(),
            bar,
            console: *console,
            echoing: None,
        }
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    /// For a bar [of shares](ProgressLine::of_shares). It never goes back, as threads report in any order.
    pub(crate) fn reach(&self, share: f64) {
        self.bar
            .set_position(self.bar.position().max((share * SHARE_STEPS as f64) as u64));
    }

    pub(crate) fn describe(&self, text: &str) {
        self.bar.set_message(self.console.spell(text).into_owned());
    }

    /// Lifts the line while something else is printed.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((painter, alive)) = self.painter.take() {
            drop(alive);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
        if let Some(modes) = &self.echoing {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, modes);
        }
    }
}

messages! {
    thinking() => "Thinking... (Ctrl-C to stop)", "Réflexion... (Ctrl-C pour l'arrêter)";
}
