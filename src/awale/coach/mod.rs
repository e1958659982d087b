//! What a move is for, found in the position and the engine's line, and put in words.

mod reasons;
mod words;

use self::reasons::{Capture, Reason, difference};
use self::words::word;
use super::rules::board::House;
use super::rules::position::Position;
use crate::game::Game;
use crate::play::coach::chances::Calibration;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::explain::{Difference, Explain};
use crate::terminal::style::{DisplayOptions, Notation};

impl Explain for Position {
    const CALIBRATION: Calibration = Calibration {
        steepness: 3.5,
        scale: 2560.0,
    };
    const FORESIGHT: usize = 10;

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

    fn purpose(line: &Continuation<Position>, display: DisplayOptions) -> String {
        word(Reason::of(line), line.before().turn(), display.lang)
    }

    fn is_forcing(line: &Continuation<Position>) -> bool {
        matches!(
            Reason::of(line),
            Reason::Captures { .. } | Reason::Threatens(_)
        )
    }

    fn difference(
        worse: &Continuation<Position>,
        better: &Continuation<Position>,
        display: DisplayOptions,
    ) -> Difference {
        let word = |reason: Reason| word(reason, worse.before().turn(), display.lang);
        let [drawback, merit]: [Option<String>; 2] =
            difference(worse, better).map(|reason| reason.map(word));
        Difference {
            drawback,
            merit,
            has_more_purpose: Reason::of(better).is_concrete() && !Reason::of(worse).is_concrete(),
        }
    }
}

#[cfg(test)]
mod tests;
