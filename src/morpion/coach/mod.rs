//! Why a move is worth playing, as the coach says it. Each reason is read off the position.

mod comparison;
mod lessons;
mod overlines;
mod purpose;
mod reason;
mod renju;
mod words;

use self::comparison::{Continuation, drawback, merit};
use self::purpose::reasons;
use self::reason::Reason;
use super::engine::node::is_learnt;
use super::rules::cell::Cell;
use super::rules::position::Position;
use super::rules::variant::Rule;
use crate::game::{Game, Side};
use crate::play::coach::chances::Calibration;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::DisplayOptions;

impl Explain for Position {
    type Reason = Reason;

    const FORESIGHT: usize = 6;

    fn calibration(&self) -> Calibration {
        let (steepness, scale): (f64, f64) = match self.variant().rule() {
            Rule::Exact if is_learnt(self.variant()) => (1.4, 1120.0),
            Rule::Renju if is_learnt(self.variant()) => (3.6, 4000.0),
            _ => (1.2, 700.0),
        };
        Calibration { steepness, scale }
    }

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

    fn reasons(line: &Continuation) -> Vec<Reason> {
        reasons(line.before(), line.first())
    }

    fn shows_its_defence(line: &Continuation, threat: Cell) -> bool {
        let them: Side = line.after().turn();
        let is_blunted: bool = line.first() != threat
            && line.after().threat(threat, them) < line.before().threat(threat, them);
        Position::reasons(line)
            .into_iter()
            .any(|reason| match reason {
                Reason::Cuts(..) | Reason::StopsDoubleThreat(_) => is_blunted,
                _ => reason.is_a_forced_defence(),
            })
    }

    fn difference(worse: &Continuation, better: &Continuation) -> Difference<Reason> {
        Difference {
            drawback: drawback(worse, better),
            merit: merit(worse, better),
        }
    }

    fn word(&self, reason: Reason, display: DisplayOptions) -> String {
        words::word(reason, self, display)
    }
}

#[cfg(test)]
mod tests;
