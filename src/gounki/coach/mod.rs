//! What a move does, in words that the coach can stand by.

mod comparison;
mod lessons;
mod purpose;
mod reason;
mod words;

use self::comparison::{drawback, merit};
use self::purpose::{Continuation, best_threat, reasons};
use self::reason::Reason;
use super::rules::position::Position;
use super::rules::routes::Move;
use crate::play::coach::chances::Calibration;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::DisplayOptions;

impl Explain for Position {
    type Reason = Reason;

    const FORESIGHT: usize = 4;

    fn calibration(&self) -> Calibration {
        Calibration {
            steepness: 0.6,
            scale: 60.0,
        }
    }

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

    fn reasons(line: &Continuation) -> Vec<Reason> {
        reasons(line).into_iter().take(2).collect()
    }

    fn shows_its_defence(line: &Continuation, threat: Move) -> bool {
        use Reason::*;
        Position::reasons(line)
            .into_iter()
            .any(|reason| match reason {
                Escapes(capture) | Blocks(capture) | Guards(capture) => capture == threat,
                Stops(_) | CapturesRunner(_) => true,
                Captures(cell) | Trades(cell) => cell == threat.origin(),
                _ => false,
            })
    }

    fn difference(worse: &Continuation, better: &Continuation) -> Difference<Reason> {
        Difference {
            drawback: drawback(worse, better),
            merit: merit(worse, better),
        }
    }

    fn word(&self, reason: Reason, display: DisplayOptions) -> String {
        words::word(reason, self, display.lang)
    }
}

#[cfg(test)]
mod tests;
