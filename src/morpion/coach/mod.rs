//! Why a move is worth playing, as the coach says it. Each reason is read off the position.

mod reasons;
mod words;

use self::reasons::{Reason, follow_up, potential, reasons};
use self::words::{both, word};
use super::engine::node::is_learnt;
use super::rules::position::Position;

use crate::play::coach::chances::Calibration;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::DisplayOptions;

impl Explain for Position {
    const CALIBRATION: Calibration = Calibration {
        steepness: 1.0,
        scale: 360.0,
    };
    const FORESIGHT: usize = 6;

    fn scan_nodes(&self) -> u64 {
        // Counting lines is slower than the network.
        if is_learnt(self.variant()) || self.variant().is_small() {
            18_000
        } else {
            4_000
        }
    }

    fn with_turn_passed(&self) -> Position {
        let mut passed: Position = self.clone();
        passed.pass();
        passed
    }

    fn purpose(line: &Continuation<Position>, display: DisplayOptions) -> String {
        let word = |reason: Reason| word(reason, line.before(), display);
        match reasons(line.before(), line.first()) {
            (first, Some(second)) => both(display.lang, &word(first), &word(second)),
            (only, None) => word(only),
        }
    }

    fn is_forcing(line: &Continuation<Position>) -> bool {
        let (first, second): (Reason, Option<Reason>) = reasons(line.before(), line.first());
        first.is_a_threat() || second.is_some_and(Reason::is_a_threat)
    }

    fn difference(
        worse: &Continuation<Position>,
        better: &Continuation<Position>,
        display: DisplayOptions,
    ) -> Difference {
        let [lesser, greater]: [Reason; 2] =
            [worse, better].map(|line| reasons(line.before(), line.first()).0);
        let has_more_purpose: bool = greater.weight() > lesser.weight();
        let comes_first: bool = worse.moves().get(1) == Some(&better.first());
        let merit: Option<Reason> = follow_up(better)
            .or(comes_first.then_some(Reason::TakesItFirst))
            .filter(|_| greater.weight() < 2)
            .or_else(|| {
                potential(worse.after(), better.after())
                    .filter(|_| greater.weight() < 2 || lesser.weight() == 2)
            });
        let drawback: Option<Reason> = (matches!(lesser, Reason::Four(_) | Reason::OpenThree)
            && !greater.is_a_threat()
            && !matches!(greater, Reason::Four(_)))
        .then_some(Reason::SpendsAThreat);
        let word = |reason: Reason| word(reason, worse.before(), display);
        Difference {
            drawback: drawback.map(word),
            merit: merit.filter(|_| !has_more_purpose).map(word),
            has_more_purpose,
        }
    }
}

#[cfg(test)]
mod tests;
