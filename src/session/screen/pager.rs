//! A long text on the full screen, a windowful at a time.

use super::board_screen::Window;
use super::key_bar::Entry;
use super::{cursor, widgets};
use crate::i18n::Lang;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::Key;
use crate::terminal::style::{self, Line, Style};

/// The lines that one notch of the wheel scrolls.
pub(super) const WHEEL_ROWS: isize = 3;

/// A text, and how far it is scrolled.
pub(super) struct Pager {
    lines: Vec<Line>,
    top: usize,
    /// The rows that were last in sight.
    rows: usize,
}

impl Pager {
    pub(super) fn new(lines: Vec<Line>) -> Pager {
        Pager {
            lines,
            top: 0,
            rows: 0,
        }
    }

    /// In a frame over the board where there is room for one, and else on the whole window.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, window: Window) {
        let width: usize = style::block_width(&self.lines);
        let (text, bar): (Rect, usize) = if width + 4 <= window.cols && window.rows > 4 {
            let frame: Rect = window.area().centred(self.lines.len() + 2, width + 4);
            (widgets::panel(canvas, window, frame, ""), frame.right() - 1)
        } else {
            canvas.fill(window.area(), Style::PLAIN);
            (window.area(), window.cols.saturating_sub(1))
        };
        self.rows = text.rows;
        self.top = self.top.min(self.lines.len().saturating_sub(text.rows));
        canvas.write_block(text, &self.lines[self.top..]);
        widgets::scroll_bar(
            canvas,
            window,
            Rect { x: bar, ..text },
            self.top,
            self.lines.len(),
        );
    }

    pub(super) fn keys(&self, lang: Lang) -> Vec<Entry> {
        let mut keys: Vec<Entry> = Vec::new();
        if self.lines.len() > self.rows {
            keys.push(Entry::more(lang));
            keys.push(Entry {
                key: Some(Key::PageUp),
                ..Entry::new("b", lang.pick("back", "précédent"))
            });
        }
        keys.push(Entry::close(lang));
        keys
    }

    /// False if the key does not scroll.
    pub(super) fn scroll(&mut self, key: Key) -> bool {
        let page: isize = self.rows.saturating_sub(1).max(1) as isize;
        let down: isize = match (key, cursor::offset_of(key, (1, 1))) {
            (Key::Char(' ') | Key::PageDown, _) => page,
            (Key::Char('b') | Key::PageUp, _) => -page,
            (Key::Home, _) => -(self.lines.len() as isize),
            (Key::End, _) => self.lines.len() as isize,
            (Key::WheelUp | Key::WheelDown, Some((down, _))) => down * WHEEL_ROWS,
            (_, Some((down, 0))) => down,
            _ => return false,
        };
        self.top = self.top.saturating_add_signed(down);
        true
    }
}
