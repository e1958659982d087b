//! What interrupts the game on the full screen: naming a file, and reading the rules.

use std::path::PathBuf;
use std::time::Duration;

use super::keys::Action;
use super::{BoardScreen, Show, Wish};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::play::program::Program;
use crate::storage::{atomic, text};
use crate::terminal::prompt::{self, Answer};
use crate::terminal::screen::{Event, Key};
use crate::terminal::style::{DisplayOptions, Line, Style};

impl<G: Program, S: BoardScreen<G>> Show<'_, G, S> {
    /// Asks for a file name on the last line, and saves the moves there.
    pub(super) fn save(&mut self) -> Option<Wish<G>> {
        let lang: Lang = self.lang;
        let Some(name) = self.ask(&atomic::which_file(lang)) else {
            return Some(Wish::Act(Action::Quit));
        };
        let path: PathBuf = atomic::typed_path(name.trim());
        let question: String =
            prompt::yes_or_no(lang, &atomic::replace_file(lang, &text::name_of(&path)));
        let is_refused = |answer: Option<String>| {
            answer.is_none_or(|answer| Answer::of(&answer) != Some(Answer::Yes))
        };
        if name.trim().is_empty() || (path.is_file() && is_refused(self.ask(&question))) {
            return None;
        }
        let written: Result<(), Failure> = self.table.write_moves(&path);
        self.table.news.push(written.map_or_else(
            |failure| failure.localize(lang),
            |()| atomic::saved_to(lang, &text::name_of(&path)),
        ));
        None
    }

    /// A line of text, empty after Escape. `None` if the program must leave.
    fn ask(&mut self, question: &str) -> Option<String> {
        let mut answer: String = String::new();
        loop {
            self.draw(None, Some(&format!("{question} {answer}_")));
            match self.screen.next_event(Duration::MAX) {
                Event::Key(Key::Char(letter)) => answer.push(letter),
                Event::Key(Key::Backspace) => drop(answer.pop()),
                Event::Key(Key::Enter) => return Some(answer),
                Event::Key(Key::Escape) => return Some(String::new()),
                Event::Leave => return None,
                _ => {}
            }
        }
    }

    /// Shows the rules a page at a time, until a key or click that does not scroll.
    pub(super) fn read_rules(&mut self) -> Option<Wish<G>> {
        let display: DisplayOptions = DisplayOptions {
            ascii: !self.screen.has_symbols(),
            ..self.screen.display()
        };
        let rules: Vec<Line> = self.table.record().position().rules(display);
        let mut top: usize = 0;
        loop {
            let rows: usize = self.window().rows;
            top = top.min(rules.len().saturating_sub(rows));
            let mut page: Vec<Line> = rules[top..].to_vec();
            page.resize(rows, Line::default());
            page.push(Line::styled(scrolling(self.lang), Style::PLAIN.reversed()));
            self.screen.draw(&page);
            top = match self.screen.next_event(Duration::MAX) {
                Event::Tick => top,
                Event::Key(Key::Down | Key::WheelDown | Key::Char('j')) => top + 1,
                Event::Key(Key::Up | Key::WheelUp | Key::Char('k')) => top.saturating_sub(1),
                Event::Key(Key::PageDown | Key::Char(' ')) => top + rows,
                Event::Key(Key::PageUp) => top.saturating_sub(rows),
                Event::Leave => return Some(Wish::Act(Action::Quit)),
                _ => return None,
            };
        }
    }
}

messages! {
    scrolling() =>
        "Arrows and Space scroll. Any other key goes back to the game.",
        "Les flèches et Espace font défiler. Toute autre touche ramène à la partie.";
}
