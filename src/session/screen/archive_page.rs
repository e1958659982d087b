//! The list of finished games, from which one is opened, reviewed or deleted.

use super::board_screen::Window;
use super::key_bar::Entry as BarEntry;
use super::{cursor, widgets};
use crate::i18n::{Lang, messages, sentence};
use crate::session::archive::listing;
use crate::session::archive::view::ArchiveView;
use crate::storage::archive::{Contents, Entry};
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme;

/// The page is as wide as its list, and at least this if the window is.
const LEAST_WIDTH: usize = 80;

/// What a key or a click asks for.
pub(super) enum ArchiveReply {
    Stay,
    Close,
    Open(Entry),
    Review(Entry),
    Delete(Entry),
}

pub(super) struct ArchivePage {
    title: String,
    entries: Vec<Entry>,
    /// The headings, then a line for each entry.
    lines: Vec<Line>,
    width: usize,
    selected: usize,
    top: usize,
    /// Where the entries were last drawn.
    list: Rect,
    /// Whether the last key asked to delete the selected game.
    is_deleting: bool,
    /// What went wrong, or is being asked.
    pub(super) trouble: Option<String>,
    view: ArchiveView,
    lang: Lang,
}

impl ArchivePage {
    pub(super) fn new(
        game: &str,
        contents: Contents,
        view: ArchiveView,
        lang: Lang,
    ) -> ArchivePage {
        let lines: Vec<Line> = listing::rows(&contents.entries, view, lang);
        ArchivePage {
            title: title(lang, game),
            trouble: contents.warning(lang).map(|warning| sentence(&warning)),
            entries: contents.entries,
            width: style::block_width(&lines),
            lines,
            selected: 0,
            top: 0,
            list: Rect::default(),
            is_deleting: false,
            view,
            lang,
        }
    }

    /// Takes the selected game off the list, as it has been deleted.
    pub(super) fn drop_selected(&mut self) {
        self.entries.remove(self.selected);
        self.lines = listing::rows(&self.entries, self.view, self.lang);
        self.selected = self.selected.min(self.entries.len().saturating_sub(1));
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, window: Window) {
        canvas.fill(window.area(), Style::PLAIN);
        let frame: Rect = window
            .area()
            .centred(window.rows, (self.width + 4).max(LEAST_WIDTH));
        let mut text: Rect = widgets::panel(canvas, window, frame, &self.title);
        let foot: Vec<Line> = self.foot(text.cols.max(1));
        canvas.write_block(text.take_bottom(foot.len()), &foot);
        widgets::divider(canvas, window, text.take_bottom(1), "");
        canvas.write_block(text.take_top(1), &self.lines[..1]);
        self.list = text;
        let last_top: usize = self.entries.len().saturating_sub(text.rows);
        self.top = self
            .top
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(text.rows))
            .min(last_top);
        for (y, line) in self.lines[1 + self.top..]
            .iter()
            .take(text.rows)
            .enumerate()
        {
            let mut line: Line = line.clone().cut_to(text.cols);
            if self.top + y == self.selected {
                line.pad_to(text.cols);
                line = Line::styled(line.to_string(), Style::SELECTED);
            }
            canvas.write_block(text.row(y), &[line]);
        }
        let bar: Rect = Rect {
            x: text.right() + 1,
            ..text
        };
        widgets::scroll_bar(canvas, window, bar, self.top, self.entries.len());
    }

    pub(super) fn keys(&self, lang: Lang) -> Vec<BarEntry> {
        let mut keys: Vec<BarEntry> = vec![
            BarEntry::new(lang.pick("Enter", "Entrée"), lang.pick("open", "ouvrir")),
            BarEntry::new("e", lang.pick("review", "analyse")),
            BarEntry::new("x", lang.pick("delete", "effacer")),
        ];
        keys.retain(|_| !self.entries.is_empty());
        keys.push(BarEntry::close(lang));
        keys
    }

    pub(super) fn react(&mut self, event: ScreenEvent) -> ArchiveReply {
        let was_deleting: bool = std::mem::take(&mut self.is_deleting);
        self.trouble = None;
        let (key, entry): (Key, Entry) = match (event, self.entries.get(self.selected).cloned()) {
            (ScreenEvent::Key(Key::Escape | Key::Char('q' | 'Q')), _) => {
                return ArchiveReply::Close;
            }
            (ScreenEvent::Key(key), Some(entry)) => (key, entry),
            // A click selects a game, and a second one opens it.
            (
                ScreenEvent::Click {
                    button: Button::Left,
                    y,
                    x,
                },
                Some(entry),
            ) if self.list.contains(y, x) => {
                let place: usize = self.top + y - self.list.y;
                if place == self.selected {
                    return ArchiveReply::Open(entry);
                }
                self.selected = place.min(self.entries.len() - 1);
                return ArchiveReply::Stay;
            }
            _ => return ArchiveReply::Stay,
        };
        let down: isize = match key {
            Key::Enter | Key::Char('o' | 'O') => return ArchiveReply::Open(entry),
            Key::Char('e' | 'E') => return ArchiveReply::Review(entry),
            Key::Delete | Key::Char('x' | 'X') if was_deleting => {
                return ArchiveReply::Delete(entry);
            }
            Key::Delete | Key::Char('x' | 'X') => {
                (self.is_deleting, self.trouble) =
                    (true, Some(delete_it(self.lang, self.selected + 1)));
                0
            }
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            Key::Char(' ') => self.list.rows as isize,
            _ => cursor::offset_of(key, (self.list.rows, 0)).map_or(0, |(down, _)| down),
        };
        self.selected = self
            .selected
            .saturating_add_signed(down)
            .min(self.entries.len() - 1);
        ArchiveReply::Stay
    }

    fn foot(&self, width: usize) -> Vec<Line> {
        let lang: Lang = self.lang;
        match &self.trouble {
            Some(trouble) => style::wrap_in(trouble, width, Style::colored(theme::WARNING)),
            None if self.entries.is_empty() => style::wrap(&listing::nothing_yet(lang), width),
            None => {
                let place: String = place(lang, self.selected + 1, self.entries.len());
                style::wrap_in(
                    &format!("{place} {}", listing::legend(&self.entries, lang)),
                    width,
                    Style::DIM,
                )
            }
        }
    }
}

messages! {
    title(game: &str) => "{game} - Archive", "{game} - Archives";
    place(number: usize, count: usize) => "Game {number} of {count}.", "Partie {number} sur {count}.";
    delete_it(number: usize) => "Press x again to delete game {number}.", "Appuyez encore sur x pour effacer la partie {number}.";
}
