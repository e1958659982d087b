//! What a game supplies to the full screen.

use std::time::Duration;

use crate::cli::program::Invocation;
use crate::game::Side;
use crate::play::program::Program;
use crate::play::view::Scene;
use crate::record::Record;
use crate::terminal::screen::Event;
use crate::terminal::style::Line;

/// A game's part of the window: all of it but the last line, which holds the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Whether symbols beyond ASCII and the box-drawing lines can be shown.
    pub(crate) has_symbols: bool,
}

/// What a game makes of a key or a click.
pub(crate) enum Input<G: Program> {
    /// It means nothing to the game, and may be one of the shared keys.
    Ignored,
    /// It changed the stage alone, as moving the cursor does.
    Absorbed,
    /// A move as it would be typed at the prompt. If it is not legal, the loop says why.
    Move(String),
    NewGame(G),
    /// Gives a side to a player, named as on the command line.
    Seat(Side, &'static str),
}

/// A game's full screen: its cursor and menus, its drawing, and the meaning of clicks on it.
pub(crate) trait BoardScreen<G: Program> {
    /// How long each frame of an animation stays.
    const FRAME: Duration = Duration::from_millis(120);

    fn new(game: &Record<G>, invocation: &Invocation) -> Self;

    /// The window's lines, the scene's notes included. `frame` is that of the last move's animation.
    fn paint(&mut self, scene: &Scene<G>, window: Window, frame: Option<usize>) -> Vec<Line>;

    fn react(&mut self, scene: &Scene<G>, window: Window, event: Event) -> Input<G>;

    /// How many frames animate the last move.
    fn frames(&self, _game: &Record<G>) -> usize {
        0
    }

    /// Whether a menu hides the board, so that the computer must wait.
    fn is_in_menu(&self) -> bool {
        false
    }
}
