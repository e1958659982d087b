//! The best guess, when no cell is proved safe.

mod candidates;
mod lookahead;
mod outlook;

use self::lookahead::{Lookahead, MOST_DEPTH};
use super::endgame::{self, Limits};
use super::knowledge::{Knowledge, Site};
use super::probabilities::{LayoutCounter, Probabilities};

/// How long the solver thinks about a guess. Budgets are in units of work, never of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Effort {
    #[default]
    Fast,
    Deep,
}

impl Effort {
    /// The searches of an endgame to try in turn.
    fn endgames(self) -> &'static [Limits] {
        const FAST: [Limits; 1] = [Limits::perfect(500, 100_000)];
        const DEEP: [Limits; 2] = [
            Limits::perfect(3000, 3_000_000),
            Limits {
                layouts: 30_000,
                first_guesses: 12,
                later_guesses: 4,
                work: 15_000_000,
            },
        ];
        match self {
            Effort::Fast => &FAST,
            Effort::Deep => &DEEP,
        }
    }

    /// The moves that are played out after a guess, before the endgame.
    fn depth(self) -> usize {
        match self {
            Effort::Fast => 0,
            Effort::Deep => MOST_DEPTH,
        }
    }
}

/// Chooses a cell. `probabilities` must hold no certainty.
pub(super) fn best_guess(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
    effort: Effort,
) -> Option<Site> {
    let search = |&limits: &Limits| endgame::best_guess(knowledge, probabilities, limits);
    match effort.endgames().iter().find_map(search) {
        Some((site, _)) => Some(site),
        None => Lookahead::best_guess(knowledge, counter, probabilities, effort.depth()),
    }
}
