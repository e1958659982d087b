//! What a two-player game supplies to its full screen: the board alone.

use std::time::Duration;

use crate::game::{Game, Side};
use crate::i18n::Phrase;
use crate::play::view::Scene;
use crate::record::Record;
use crate::session::screen::board_screen::Window;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::ScreenEvent;
use crate::terminal::style::Line;

/// What a board makes of a key or a click.
pub(crate) enum BoardInput<M> {
    Ignored,
    /// It changed the drawing alone.
    Absorbed,
    Play(M),
}

/// Where a board is drawn, and when.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) window: Window,
    pub(crate) area: Rect,
    /// A place in [`ScreenBoard::sizes`].
    pub(crate) scale: usize,
    /// The time into the last move's animation, while it lasts.
    pub(crate) elapsed: Option<Duration>,
}

/// A board that can be drawn at several sizes, and played on.
pub(crate) trait ScreenBoard<G: Game> {
    /// The name of the game, with its variant.
    fn title(&self, scene: &Scene<G>) -> String;

    /// The rows and columns that it can take, from the largest.
    fn sizes(&self, scene: &Scene<G>, window: Window) -> Vec<(usize, usize)>;

    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene<G>, placement: Placement);

    /// Places are those of the last drawing. A move that is given need not be legal.
    fn react(&mut self, scene: &Scene<G>, event: ScreenEvent) -> BoardInput<G::Move>;

    /// What the person can do next, or what the board is showing.
    fn guidance(&self, scene: &Scene<G>) -> String;

    /// A side's piece, to stand before its name.
    fn emblem(&self, scene: &Scene<G>, side: Side) -> Line;

    /// What a side has, to stand after its name.
    fn score(&self, _scene: &Scene<G>, _side: Side) -> String {
        String::new()
    }

    /// A picture for the end of the game.
    fn picture(&self, _scene: &Scene<G>) -> Vec<Line> {
        Vec::new()
    }

    /// For the help page.
    fn controls(&self) -> Vec<(Phrase, Phrase)>;

    /// Its own keys, for the key bar.
    fn keys(&self) -> &'static [(Phrase, Phrase)] {
        &[]
    }

    /// Whether the program opens at the dialogue for a new game.
    fn asks_first(&self) -> bool {
        false
    }

    /// How long the last move's animation lasts.
    fn animation(&self, _record: &Record<G>) -> Duration {
        Duration::ZERO
    }
}
