//! The time that a game has taken.

use std::time::{Duration, Instant};

/// A stopwatch.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: Duration,
    since: Option<Instant>,
}

impl Stopwatch {
    pub(crate) fn stopped_at(banked: Duration) -> Stopwatch {
        Stopwatch {
            banked,
            since: None,
        }
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.banked + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn run(&mut self, running: bool) {
        *self = Stopwatch {
            banked: self.elapsed(),
            since: running.then(Instant::now),
        };
    }
}
