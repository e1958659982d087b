//! The full screen. All of ncurses, and all of its `unsafe`, is here.

pub(crate) mod event;
mod input;
mod modes;
mod output;

use std::time::Duration;

pub(crate) use self::event::{Button, Key, ScreenEvent};
use self::input::Reader;
use self::modes::{choose_locale, listen, restore, start_colors, start_ncurses};
use self::output::Painter;
use super::console;
use super::style::{DisplayOptions, Line};
use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, excerpt, messages};

/// Why the screen cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScreenError {
    NoTerminal,
    UnknownTerminal(String),
}

/// ncurses, from its start until this is dropped, when the terminal is restored.
pub(crate) struct Screen {
    reader: Reader,
    painter: Painter,
}

impl Screen {
    pub(crate) fn open(mut display: DisplayOptions) -> Result<Screen, ScreenError> {
        if !console::is_capable_terminal() {
            return Err(ScreenError::NoTerminal);
        }
        // Before ncurses starts, or it would handle the signals itself and exit.
        let reader: Reader = Reader::new();
        let unicode: bool = choose_locale();
        start_ncurses()?;
        display.color = display.color && start_colors();
        // A terminal with more takes the numbers for red, green and blue.
        display.palette.has_256_colors = ncurses::COLORS() == 256;
        listen();
        Ok(Screen {
            reader,
            painter: Painter::new(display, unicode),
        })
    }

    /// The look that views must be drawn in.
    pub(crate) fn display(&self) -> DisplayOptions {
        self.painter.display
    }

    /// Whether symbols beyond ASCII and the box-drawing lines can be shown.
    pub(crate) fn has_symbols(&self) -> bool {
        self.painter.has_symbols()
    }

    /// The window's rows and columns.
    pub(crate) fn size(&self) -> (usize, usize) {
        output::window_size()
    }

    /// Replaces what is shown. Whatever does not fit is cut off. `caret` is where text is typed.
    pub(crate) fn draw(&mut self, lines: Vec<Line>, caret: Option<(usize, usize)>) {
        self.painter.draw(lines, caret);
    }

    /// The next event, or a tick after `wait`. The processor rests meanwhile.
    pub(crate) fn next_event(&mut self, wait: Option<Duration>) -> ScreenEvent {
        let event: ScreenEvent = self.reader.next_event(wait);
        self.painter.follow_window();
        event
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

impl From<ScreenError> for Failure {
    fn from(error: ScreenError) -> Failure {
        Failure::Trouble(Message::of(error))
    }
}

impl Localize for ScreenError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            ScreenError::NoTerminal => no_terminal(lang),
            ScreenError::UnknownTerminal(name) => unknown_terminal(lang, &excerpt(name)),
        }
    }
}

messages! {
    no_terminal() =>
        "the full screen needs a terminal that can move its cursor",
        "le plein écran demande un terminal capable de déplacer le curseur";
    unknown_terminal(name: &str) =>
        "the full screen needs a known terminal, and TERM is \"{name}\"",
        "le plein écran demande un terminal connu, or TERM vaut « {name} »";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Home;

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os("PANIC_ON_THE_SCREEN").is_some() {
            let mut screen = Screen::open(DisplayOptions::default()).unwrap();
            screen.draw(vec![Line::from("a board")], None);
            panic!("the last words");
        }
        let program = std::env::current_exe().unwrap();
        let home = Home::new(program.to_str().unwrap()).env("PANIC_ON_THE_SCREEN", Some("1"));
        let mut terminal = home.terminal_of("--nocapture a_panic_restores_the_terminal", 50, 120);
        assert_eq!(terminal.finish(), 101);
        assert!(terminal.screen().contains("the last words"));
    }
}
