//! The words that a game lends to the coach.

use crate::game::Game;
use crate::i18n::Lang;
use crate::search::analysis::PrincipalVariation;

/// A game that can say what a move is for.
pub(crate) trait Explain: Game {
    /// What the first move of `variation` does at the end of `line`, as a true phrase with the
    /// move for its subject: "captures 5 seeds". The variation may be as short as that move.
    fn reason(line: &[Self], variation: &PrincipalVariation<Self::Move>, lang: Lang) -> String;
}
