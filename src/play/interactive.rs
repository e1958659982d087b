//! What a game with a person in it asks of a two-player game.

use super::coach::explain::Explain;
use super::formats::Formats;
use super::opponents::Opponents;
use super::view::View;

/// A game that has opponents, files, a view, and words for the coach.
pub(crate) trait Interactive: Opponents + Formats + View + Explain {}

impl<G: Opponents + Formats + View + Explain> Interactive for G {}
