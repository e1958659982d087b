//! The foot of the full screen: the keys, which can be clicked too.

use std::ops::Range;

use crate::i18n::{Lang, Localize, Phrase};
use crate::session::command::{Command, Commands};
use crate::terminal::style::{Line, PAGE_WIDTH, Style};

/// The key that opens a line for any command of the prompt.
pub(super) const COMMAND_LINE: char = ':';

/// A window lower than this gives the bar one line, whatever it asks for.
const LEAST_ROWS_FOR_TWO_LINES: usize = 12;

/// What a game shows in the bar. The most needed come first, as a small window drops the last.
pub(crate) struct KeyBar<O> {
    /// How to play on the board: the keys or clicks, and what they do.
    pub(crate) controls: &'static [(Phrase, Phrase)],
    /// Those that the game's table gives no key are left out.
    pub(crate) commands: Vec<Command<O>>,
    /// One line packs its entries as `q:quit`; two spell them out.
    pub(crate) lines: usize,
}

/// An entry where it is drawn.
struct Placed<O> {
    y: usize,
    x: Range<usize>,
    text: Line,
    command: Option<Command<O>>,
}

/// A bar laid out for a window.
pub(super) struct KeyBarLayout<O> {
    pub(super) height: usize,
    entries: Vec<Placed<O>>,
}

impl<O: Copy + Eq> KeyBar<O> {
    /// Sets the entries as far apart as lets them all fit.
    pub(super) fn lay_out(
        &self,
        table: Commands<O>,
        lang: Lang,
        (rows, cols): (usize, usize),
    ) -> KeyBarLayout<O> {
        let height: usize = if rows < LEAST_ROWS_FOR_TWO_LINES {
            1
        } else {
            self.lines
        };
        let width: usize = cols.min(PAGE_WIDTH);
        let mut entries: Vec<Placed<O>> = Vec::new();
        for gap in [3, 2, 1] {
            entries = self.place(table, lang, width, gap);
            if entries.iter().all(|entry| entry.y < height) {
                break;
            }
        }
        entries.retain(|entry| entry.y < height);
        KeyBarLayout { height, entries }
    }

    fn place(&self, table: Commands<O>, lang: Lang, width: usize, gap: usize) -> Vec<Placed<O>> {
        let separator: char = if self.lines == 1 { ':' } else { ' ' };
        let controls = self
            .controls
            .iter()
            .map(|&(keys, label)| (keys.localize(lang), label, None));
        let commands = self.commands.iter().filter_map(|&command| {
            let (key, label): (char, Phrase) = table.key_of(command)?;
            Some((key.to_string(), label, Some(command)))
        });
        let (mut y, mut x): (usize, usize) = (0, 0);
        let place = |(keys, label, command): (String, Phrase, Option<Command<O>>)| {
            let text: Line = Line::styled(keys, Style::BOLD)
                .with(format!("{separator}{}", label.get(lang)), Style::PLAIN);
            if x > 0 && x + text.width() > width {
                (y, x) = (y + 1, 0);
            }
            let columns: Range<usize> = x..x + text.width();
            x = columns.end + gap;
            Placed {
                y,
                x: columns,
                text,
                command,
            }
        };
        // `:help` leads to every other command.
        let command_line: (String, Phrase, Option<Command<O>>) = (
            if separator == COMMAND_LINE {
                String::new()
            } else {
                format!("{COMMAND_LINE}h")
            },
            Phrase::new("help", "aide"),
            Some(Command::Help),
        );
        controls
            .chain(commands)
            .chain([command_line])
            .map(place)
            .collect()
    }
}

impl<O: Copy> KeyBarLayout<O> {
    pub(super) fn draw(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = vec![Line::default(); self.height];
        for entry in &self.entries {
            lines[entry.y].pad_to(entry.x.start);
            lines[entry.y].append(&entry.text);
        }
        lines
    }

    /// The command drawn at a place, counted from the bar's top left corner.
    pub(super) fn command_at(&self, y: usize, x: usize) -> Option<Command<O>> {
        self.entries
            .iter()
            .find(|entry| entry.y == y && entry.x.contains(&x))?
            .command
    }
}
