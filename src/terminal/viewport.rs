//! The room that printed text has.

use std::io::{self, IsTerminal};

use super::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};

const PAGE_HEIGHT: usize = 24;

/// How text is shown on standard output or standard error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    pub(crate) display: DisplayOptions,
    /// The width of the terminal; `None` for a file or a pipe.
    pub(crate) columns: Option<usize>,
    /// The rows that the terminal has beyond those that every board is made to fit.
    pub(crate) spare_rows: usize,
}

impl Viewport {
    pub(crate) fn of_stdout(display: DisplayOptions) -> Viewport {
        Viewport::of(io::stdout(), display)
    }

    pub(super) fn of(
        stream: impl IsTerminal + std::os::fd::AsFd,
        display: DisplayOptions,
    ) -> Viewport {
        let size = rustix::termios::tcgetwinsize(&stream)
            .ok()
            .filter(|window| window.ws_col > 0);
        Viewport {
            display,
            columns: stream
                .is_terminal()
                .then(|| size.map_or(PAGE_WIDTH, |window| window.ws_col.into())),
            spare_rows: size.map_or(0, |window| {
                usize::from(window.ws_row).saturating_sub(PAGE_HEIGHT)
            }),
        }
    }

    /// A message. On a terminal it is broken between words; for a script it stays whole.
    pub(crate) fn paragraph(self, text: &str, style: Style) -> Vec<Line> {
        style::wrap_in(
            text,
            self.columns.map_or(usize::MAX, |_| PAGE_WIDTH - 1),
            style,
        )
    }
}
