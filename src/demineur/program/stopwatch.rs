//! The time that a game has taken.

use std::time::{Duration, Instant};

use crate::demineur::rules::click::Millis;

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

    pub(crate) fn millis(self) -> Millis {
        self.elapsed().as_millis() as Millis
    }

    /// How long until it shows another second, if it runs.
    pub(crate) fn next_second(self) -> Option<Duration> {
        self.since
            .map(|_| Duration::from_millis(1000 - self.millis() % 1000))
    }

    pub(crate) fn run(&mut self, running: bool) {
        *self = Stopwatch {
            banked: self.elapsed(),
            since: running.then(Instant::now),
        };
    }
}
