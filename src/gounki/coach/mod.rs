//! What a move does, in words that the coach can stand by.

mod comparison;
pub(crate) mod lessons;
mod purpose;
mod reason;
pub(crate) mod tutorial;
mod words;

use self::comparison::{drawback, merit};
use self::purpose::{best_threat, reasons};
use self::reason::Reason;
use self::words::word;
use super::messages::both;
use super::rules::position::Position;
use super::rules::routes::Move;
use crate::play::coach::chances::Calibration;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::DisplayOptions;

/// Two phrases are joined only if they leave a hint short enough for one line.
const LONGEST_PAIR: usize = 52;

impl Explain for Position {
    const CALIBRATION: Calibration = Calibration {
        steepness: 0.9,
        scale: 100.0,
    };
    const FORESIGHT: usize = 4;

    fn scan_nodes(&self) -> u64 {
        25_000
    }

    fn with_turn_passed(&self) -> Position {
        self.passed()
    }

    fn captured_by(&self, mv: Move) -> usize {
        self.captures(mv)
    }

    fn threatened_capture(&self) -> Option<Move> {
        best_threat(self).map(|(capture, _)| capture)
    }

    fn shows_its_defence(line: &Continuation<Position>) -> bool {
        matches!(
            reasons(line)[0],
            Reason::Stops(_) | Reason::CapturesRunner(_)
        )
    }

    fn purpose(line: &Continuation<Position>, display: DisplayOptions) -> String {
        let words: Vec<String> = reasons(line)
            .into_iter()
            .map(|reason| word(reason, line.before(), display.lang))
            .collect();
        match &words[..] {
            [first, second, ..]
                if first.chars().count() + second.chars().count() <= LONGEST_PAIR =>
            {
                both(display.lang, first, second)
            }
            _ => words[0].clone(),
        }
    }

    fn is_forcing(line: &Continuation<Position>) -> bool {
        use Reason::*;
        matches!(
            reasons(line)[0],
            Exits
                | TakesLastPiece
                | Captures(_)
                | CapturesRunner(_)
                | Trades(_)
                | ThreatensExit
                | Attacks(_)
        )
    }

    fn difference(
        worse: &Continuation<Position>,
        better: &Continuation<Position>,
        display: DisplayOptions,
    ) -> Difference {
        let word = |reason: Reason| word(reason, worse.before(), display.lang);
        Difference {
            drawback: drawback(worse, better).map(word),
            merit: merit(worse, better).map(word),
            has_more_purpose: reasons(better)[0].weight() > reasons(worse)[0].weight(),
        }
    }
}

#[cfg(test)]
mod tests;
