//! What a game supplies to the full screen.

use std::time::Duration;

use super::key_bar::KeyBar;
use crate::i18n::Phrase;
use crate::session::backend::Backend;
use crate::session::command::Command;
use crate::session::event::Event;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::event::ScreenEvent;
use crate::terminal::style::{DisplayOptions, Line};

/// A game's part of the window: all of it but the key bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) display: DisplayOptions,
    /// Whether symbols beyond ASCII and the box-drawing lines can be shown.
    pub(crate) has_symbols: bool,
}

impl Window {
    pub(crate) fn area(self) -> Rect {
        Rect::new(0, 0, self.rows, self.cols)
    }

    pub(crate) fn canvas(self) -> Canvas {
        Canvas::new(self.rows, self.cols)
    }

    /// A symbol, or its stand-in where it cannot be shown.
    pub(crate) fn symbol<T>(self, unicode: T, ascii: T) -> T {
        if self.has_symbols { unicode } else { ascii }
    }
}

/// What a game makes of a key or a click. `O` is the type of its own commands.
pub(crate) enum Input<O> {
    /// It means nothing to the board, and may be the key of a command.
    Ignored,
    /// It changed the screen alone, as moving the cursor does.
    Absorbed,
    /// It gives this command as its key would, so that `new` opens its dialogue.
    Command(Command<O>),
    /// It is for the session.
    Event(Event<O>),
}

/// A game's full screen: its cursor and menus, its drawing, and the meaning of clicks on it.
pub(crate) trait BoardScreen<B: Backend> {
    /// The window's lines, the notes included. `elapsed` is the time into the last move's animation.
    fn paint(
        &mut self,
        game: &B,
        notes: &[String],
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line>;

    /// Letters come in lower case. [`ScreenEvent::Tick`] comes when [`BoardScreen::next_frame`] asks for one.
    fn react(&mut self, game: &B, window: Window, event: ScreenEvent) -> Input<B::Own>;

    /// What the key bar shows now.
    fn key_bar(&self, game: &B) -> KeyBar<B::Own>;

    /// For the help page: each way to play on the board, and what it does.
    fn controls(&self, _game: &B) -> Vec<(Phrase, Phrase)> {
        Vec::new()
    }

    /// Whether the program opens at the dialogue for a new game, even without `--choose`.
    fn asks_first(&self) -> bool {
        false
    }

    /// How soon the picture changes by itself, as that of a running clock does. Without this,
    /// nothing is drawn until something happens.
    fn next_frame(&self, _game: &B) -> Option<Duration> {
        None
    }

    /// How long the last move's animation lasts.
    fn animation(&self, _game: &B) -> Duration {
        Duration::ZERO
    }

    /// Whether the computer must wait, as it does behind a menu or in a pause.
    fn holds_game(&self, _game: &B) -> bool {
        false
    }
}
