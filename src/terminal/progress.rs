//! One line of progress on standard error, on a terminal only, erased when the work ends.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console::Console;

/// Threads may share it.
pub(crate) struct Progress {
    bar: ProgressBar,
    console: Console,
    shown_from: Instant,
}

impl Progress {
    /// A bar for `total` steps. Work shorter than a second shows nothing.
    pub(crate) fn bar(console: &Console, total: u64) -> Progress {
        Progress::new(
            console,
            total,
            "[{bar:20}] {percent:>3}% {eta:>3} {wide_msg}",
            Duration::from_secs(1),
        )
    }

    /// A line of text alone, such as what an engine is thinking, shown after `delay`.
    pub(crate) fn status(console: &Console, delay: Duration) -> Progress {
        Progress::new(console, 0, "{wide_msg}", delay)
    }

    fn new(console: &Console, total: u64, template: &str, delay: Duration) -> Progress {
        let style: ProgressStyle =
            ProgressStyle::with_template(template).expect("the templates are fixed");
        let bar: ProgressBar =
            ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Progress {
            bar: bar.with_style(style.progress_chars("#>-")),
            console: *console,
            shown_from: Instant::now() + delay,
        }
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.show_when_due();
        self.bar.inc(steps);
    }

    pub(crate) fn describe(&self, text: &str) {
        self.show_when_due();
        self.bar.set_message(self.console.spell(text).into_owned());
    }

    /// Lifts the line while something else is printed.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn show_when_due(&self) {
        // indicatif keeps this target hidden when it is not a terminal.
        if self.bar.is_hidden() && Instant::now() >= self.shown_from {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
