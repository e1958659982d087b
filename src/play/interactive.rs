//! What a game with a person in it asks of a two-player game.

use super::coach::explain::Explain;
use super::formats::Formats;
use super::opponents::Opponents;
use super::view::View;
use crate::i18n::Localize;
use crate::terminal::style::DisplayOptions;

/// A game that has opponents, files, a view, and words for the coach.
pub(crate) trait Interactive: Opponents + Formats + View + Explain {
    /// Why a typed move is refused, in the person's language and notation.
    fn why_refused(&self, error: &Self::MoveError, display: DisplayOptions) -> String {
        self.refusal(error, display)
            .unwrap_or_else(|| error.localize(display.lang))
    }
}

impl<G: Opponents + Formats + View + Explain> Interactive for G {}
