//! From the engine's score to winning chances.

use crate::search::score::{self, Score};

/// A network's curve of chances, which `examples/calibrate.rs` fits to games between the levels.
///
/// The log-odds of winning are `steepness * asinh(score / scale)`. They grow ever more slowly,
/// since a player who errs can throw away any lead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calibration {
    pub(crate) steepness: f64,
    pub(crate) scale: f64,
}

impl Calibration {
    /// The share of the points that a score promises, from 0 to 1.
    pub(super) fn chances(self, score: Score) -> f64 {
        if score::is_proved(score) {
            return f64::from(score > 0);
        }
        let log_odds: f64 = self.steepness * (f64::from(score) / self.scale).asinh();
        // Only a proof is certain.
        (1.0 / (1.0 + (-log_odds).exp())).clamp(0.01, 0.99)
    }
}

pub(super) fn percent(chances: f64) -> u32 {
    (chances * 100.0).round() as u32
}
