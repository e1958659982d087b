//! The time that a game has taken.

use std::time::{Duration, Instant};

/// A stopwatch.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Duration,
    since: Option<Instant>,
}

impl Clock {
    pub(super) fn stopped_at(banked: Duration) -> Clock {
        Clock {
            banked,
            since: None,
        }
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.banked + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(super) fn run(&mut self, running: bool) {
        *self = Clock {
            banked: self.elapsed(),
            since: running.then(Instant::now),
        };
    }
}
