//! The layout of a game's rules: titles, paragraphs and figures, parted by blank lines.

use super::style::{self, Line, PAGE_WIDTH, Style};

/// A page of rules being written.
#[derive(Default)]
pub(crate) struct Rulebook {
    lines: Vec<Line>,
}

impl Rulebook {
    /// A title that stands alone.
    pub(crate) fn title(self, title: &str) -> Rulebook {
        self.figure(vec![Line::styled(title, Style::BOLD)])
    }

    /// A title with its text just below.
    pub(crate) fn chapter(self, title: &str, text: &str) -> Rulebook {
        self.title(title).caption(text)
    }

    pub(crate) fn paragraph(self, text: &str) -> Rulebook {
        self.figure(wrapped(text))
    }

    /// Lines that are already laid out, if there are any.
    pub(crate) fn figure(mut self, lines: Vec<Line>) -> Rulebook {
        if !self.lines.is_empty() && !lines.is_empty() {
            self.lines.push(Line::default());
        }
        self.lines.extend(lines);
        self
    }

    /// Text that belongs to what is just above.
    pub(crate) fn caption(mut self, text: &str) -> Rulebook {
        self.lines.extend(wrapped(text));
        self
    }

    pub(crate) fn into_lines(self) -> Vec<Line> {
        self.lines
    }
}

fn wrapped(text: &str) -> Vec<Line> {
    style::wrap(text, PAGE_WIDTH - 1)
}
