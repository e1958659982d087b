//! A long text on the full screen, a windowful at a time.

use super::cursor;
use crate::i18n::{Lang, messages};
use crate::terminal::screen::event::Key;
use crate::terminal::style::{Line, Style};

/// A text, and how far it is scrolled.
pub(super) struct Pager {
    lines: Vec<Line>,
    top: usize,
}

impl Pager {
    pub(super) fn new(lines: Vec<Line>) -> Pager {
        Pager { lines, top: 0 }
    }

    /// So many rows of the text, then a line that says how to go on.
    pub(super) fn draw(&mut self, rows: usize, lang: Lang) -> Vec<Line> {
        self.top = self.top.min(self.lines.len().saturating_sub(rows));
        let mut page: Vec<Line> = self
            .lines
            .iter()
            .skip(self.top)
            .take(rows)
            .cloned()
            .collect();
        page.resize(rows, Line::default());
        page.push(Line::styled(scrolling(lang), Style::PLAIN.reversed()));
        page
    }

    /// False if the key does not scroll.
    pub(super) fn scroll(&mut self, key: Key, rows: usize) -> bool {
        let key: Key = if key == Key::Char(' ') {
            Key::PageDown
        } else {
            key
        };
        let Some((down, 0)) = cursor::offset_of(key, (rows, 1)) else {
            return false;
        };
        self.top = self.top.saturating_add_signed(down);
        true
    }
}

messages! {
    scrolling() =>
        "Arrows and Space scroll. Any other key goes back to the game.",
        "Les flèches et Espace font défiler. Toute autre touche ramène à la partie.";
}
