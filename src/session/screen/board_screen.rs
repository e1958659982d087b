//! What a game supplies to the full screen.

use std::time::Duration;

use super::key_bar::KeyBar;
use crate::session::backend::Backend;
use crate::session::event::Event;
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

/// What a game makes of a key or a click. `O` is the type of its own commands.
pub(crate) enum Input<O> {
    /// It means nothing to the board, and may be the key of a command.
    Ignored,
    /// It changed the screen alone, as moving the cursor does.
    Absorbed,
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

    /// Letters come in lower case.
    fn react(&mut self, game: &B, window: Window, event: ScreenEvent) -> Input<B::Own>;

    /// What the key bar shows now.
    fn key_bar(&self, game: &B) -> KeyBar<B::Own>;

    /// How long the last move's animation lasts.
    fn animation(&self, _game: &B) -> Duration {
        Duration::ZERO
    }

    /// Whether the computer must wait, as it does behind a menu or in a pause.
    fn holds_game(&self, _game: &B) -> bool {
        false
    }
}
