//! The help page: how to play on the board, and every command, each of which can be chosen.

use super::board_screen::Window;
use super::key_bar::Entry;
use super::pager::WHEEL_ROWS;
use super::{cursor, widgets};
use crate::i18n::{Lang, Phrase, messages};
use crate::session::command::{Command, CommandName, Commands};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};

/// The page is no wider, so that the eye gets from a command to its meaning.
const WIDEST: usize = 96;

/// The columns for what is pressed or typed.
const TERM_WIDTH: usize = 26;

/// What a key or a click does to the page.
pub(super) enum HelpReply<O> {
    Stay,
    Close,
    Choose(Command<O>),
}

pub(super) struct HelpPage<O: 'static> {
    controls: Vec<(Phrase, Phrase)>,
    commands: Vec<(Command<O>, CommandName)>,
    /// A place in `commands`; none until the arrows are used.
    selected: Option<usize>,
    /// Whether the next drawing must bring the selection in sight.
    follows_selection: bool,
    top: usize,
    text: Rect,
    targets: Targets<usize>,
}

impl<O: Copy + Eq> HelpPage<O> {
    pub(super) fn new(controls: Vec<(Phrase, Phrase)>, table: Commands<O>) -> HelpPage<O> {
        HelpPage {
            controls,
            commands: table
                .0
                .iter()
                .copied()
                .filter(|&(command, _)| command != Command::Help)
                .collect(),
            selected: None,
            follows_selection: false,
            top: 0,
            text: Rect::default(),
            targets: Targets::default(),
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, window: Window) {
        let width: usize = window.cols.min(WIDEST);
        let rows: Vec<(Line, Option<usize>)> =
            self.rows(window.display.lang, width.saturating_sub(4));
        let frame: Rect = window.area().centred(rows.len() + 2, width);
        self.text = widgets::panel(canvas, window, frame, &title(window.display.lang));
        if std::mem::take(&mut self.follows_selection)
            && let Some(row) = rows
                .iter()
                .position(|&(_, command)| command == self.selected)
        {
            self.top = self
                .top
                .min(row)
                .max((row + 2).saturating_sub(self.text.rows));
        }
        self.top = self.top.min(rows.len().saturating_sub(self.text.rows));
        self.targets.clear();
        for (y, (line, command)) in rows.iter().skip(self.top).take(self.text.rows).enumerate() {
            canvas.write_block(self.text.row(y), std::slice::from_ref(line));
            command
                .iter()
                .for_each(|&command| self.targets.add(self.text.row(y), command));
        }
        widgets::scroll_bar(
            canvas,
            window,
            Rect {
                x: self.text.right() + 1,
                ..self.text
            },
            self.top,
            rows.len(),
        );
    }

    pub(super) fn keys(&self, lang: Lang) -> Vec<Entry> {
        vec![
            Entry::new(
                lang.pick("arrows, Enter", "flèches, Entrée"),
                lang.pick("choose", "choisir"),
            ),
            Entry::more(lang),
            Entry::close(lang),
        ]
    }

    pub(super) fn react(&mut self, event: ScreenEvent) -> HelpReply<O> {
        let page: usize = self.text.rows.saturating_sub(1).max(1);
        let chosen: Option<usize> = match event {
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } if self.text.contains(y, x) => match self.targets.at(y, x) {
                Some(&command) => Some(command),
                None => return HelpReply::Stay,
            },
            ScreenEvent::Key(Key::Enter) => self.selected,
            ScreenEvent::Key(Key::Char(' ') | Key::PageDown) => return self.scroll(page as isize),
            ScreenEvent::Key(Key::PageUp) => return self.scroll(-(page as isize)),
            ScreenEvent::Key(Key::WheelDown) => return self.scroll(WHEEL_ROWS),
            ScreenEvent::Key(Key::WheelUp) => return self.scroll(-WHEEL_ROWS),
            ScreenEvent::Key(key) if let Some((down, 0)) = cursor::offset_of(key, (1, 1)) => {
                self.selected = match self.selected {
                    None => (down > 0).then_some(0),
                    Some(place) => place
                        .checked_add_signed(down)
                        .map(|place| place.min(self.commands.len() - 1)),
                };
                self.follows_selection = true;
                return HelpReply::Stay;
            }
            // `q` closes a page, as it does everywhere.
            ScreenEvent::Key(Key::Char(key)) if key != 'q' => self
                .commands
                .iter()
                .position(|(_, name)| name.key() == Some(key)),
            _ => None,
        };
        chosen.map_or(HelpReply::Close, |place| {
            HelpReply::Choose(self.commands[place].0)
        })
    }

    fn scroll(&mut self, down: isize) -> HelpReply<O> {
        self.top = self.top.saturating_add_signed(down);
        HelpReply::Stay
    }

    /// Each line of the page, with the place of the command that it belongs to.
    fn rows(&self, lang: Lang, width: usize) -> Vec<(Line, Option<usize>)> {
        let mut rows: Vec<(Line, Option<usize>)> = Vec::new();
        for (keys, meaning) in &self.controls {
            let term: Line = Line::styled(keys.get(lang), Style::BOLD);
            rows.extend(
                defined(term, meaning.get(lang), width)
                    .into_iter()
                    .map(|line| (line, None)),
            );
        }
        rows.extend((!rows.is_empty()).then(Default::default));
        rows.extend(
            style::wrap_in(&how_to_command(lang), width.max(1), Style::DIM)
                .into_iter()
                .map(|line| (line, None)),
        );
        for (place, (_, name)) in self.commands.iter().enumerate() {
            let term: Line =
                Line::styled(format!("{}  ", name.key().unwrap_or(' ')), widgets::TITLE)
                    .with(name.synopsis(lang), Style::BOLD);
            for mut line in defined(term, name.help(lang), width) {
                if self.selected == Some(place) {
                    line.pad_to(width);
                    line = Line::styled(line.to_string(), Style::SELECTED);
                }
                rows.push((line, Some(place)));
            }
        }
        rows
    }
}

/// A term, with its meaning in a column beside it.
fn defined(term: Line, meaning: &str, width: usize) -> Vec<Line> {
    let mut column: Vec<Line> = vec![term];
    column[0].pad_to(TERM_WIDTH.min(width / 2));
    let room: usize = width.saturating_sub(column[0].width() + 1).max(1);
    style::beside(column, &style::wrap(meaning, room), 1)
}

messages! {
    title() => "Help", "Aide";
    how_to_command() =>
        "Click a command, press its key, or type a colon and then its name.",
        "Cliquez sur une commande, pressez sa touche, ou tapez deux-points et son nom.";
}
