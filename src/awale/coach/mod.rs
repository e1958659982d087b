//! What a move is for, found in the position and the engine's line, and put in words.

mod comparison;
mod features;
mod lessons;
mod purpose;
mod reason;
mod words;

use self::comparison::{drawback, merit};
use self::features::Capture;
use self::purpose::{Continuation, reasons};
use self::reason::Reason;
use super::rules::board::House;
use super::rules::position::Position;
use crate::game::Game;
use crate::play::coach::chances::Calibration;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::{DisplayOptions, Notation};

impl Explain for Position {
    type Reason = Reason;

    const FORESIGHT: usize = 10;

    fn calibration(&self) -> Calibration {
        Calibration {
            steepness: 1.6,
            scale: 1100.0,
        }
    }

    fn scan_nodes(&self) -> u64 {
        70_000
    }

    fn with_turn_passed(&self) -> Position {
        self.passed()
    }

    fn captured_by(&self, house: House) -> usize {
        self.captures(house).into()
    }

    fn threatened_capture(&self) -> Option<House> {
        Capture::best(&self.passed()).map(|capture| capture.house)
    }

    fn write_briefly(&self, house: House, _: Notation) -> String {
        house.to_string()
    }

    fn reasons(line: &Continuation) -> Vec<Reason> {
        reasons(line)
    }

    fn shows_its_defence(line: &Continuation, house: House) -> bool {
        reasons(line).into_iter().any(|reason| match reason {
            Reason::Defends {
                threat: capture, ..
            }
            | Reason::Sacrifices { given: capture, .. }
            | Reason::Opens(capture)
            | Reason::OpensLeast(capture) => capture.house == house,
            Reason::IsSafe | Reason::AloneIsSafe => true,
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
        words::word(reason, self.turn(), display.lang)
    }
}

#[cfg(test)]
mod tests;
