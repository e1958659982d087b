//! How long a turn has lasted, and the guest's check on what the host says of that.

use std::time::{Duration, Instant};

use super::act::Role;
use super::connection::SILENCE;

/// By how much the host's times may favour it, for the delays of an honest network.
const TOLERANCE: Duration = Duration::from_secs(3);

/// By how much they may if the link has failed, which the two ends need not notice together.
pub(super) const TOLERANCE_OF_A_LOSS: Duration = SILENCE.saturating_add(TOLERANCE);

/// The time of the turn under way. It runs only while the link is up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TurnTimer {
    /// Until it last started.
    pub(super) spent: Duration,
    running_since: Option<Instant>,
}

impl TurnTimer {
    pub(super) fn stopped_at(spent: Duration) -> TurnTimer {
        TurnTimer {
            spent,
            running_since: None,
        }
    }

    pub(super) fn read(self, at: Instant) -> Duration {
        self.spent
            + self
                .running_since
                .map_or(Duration::ZERO, |since| at.saturating_duration_since(since))
    }

    /// When it will read so much, if it runs.
    pub(super) fn reaches(self, time: Duration) -> Option<Instant> {
        Some(self.running_since? + time.saturating_sub(self.spent))
    }

    pub(super) fn start(&mut self, at: Instant) {
        self.running_since.get_or_insert(at);
    }

    pub(super) fn stop(&mut self, at: Instant) {
        *self = TurnTimer::stopped_at(self.read(at));
    }

    pub(super) fn next_turn(&mut self, at: Instant) {
        *self = TurnTimer {
            spent: Duration::ZERO,
            running_since: self.running_since.map(|_| at),
        };
    }
}

/// What the host's times have gained it, by the guest's own watch.
///
/// The guest times a turn from one entry's arrival to the next, so a steady lag cancels out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Audit {
    gained: Duration,
}

impl Audit {
    /// Adds a turn of `mover`. False once the sum is more than a network explains.
    pub(super) fn accepts(&mut self, mover: Role, stated: Duration, measured: Duration) -> bool {
        let (gain, loss): (Duration, Duration) = match mover {
            Role::Host => (measured, stated),
            Role::Guest => (stated, measured),
        };
        self.gained = (self.gained + gain).saturating_sub(loss);
        self.gained <= TOLERANCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_turn_is_not_timed_while_the_link_is_down() {
        let start = Instant::now();
        let at = |seconds: u32| start + seconds * SECOND;
        let mut timer = TurnTimer::default();
        timer.start(at(0));
        timer.stop(at(2));
        assert_eq!(
            (timer.read(at(50)), timer.reaches(5 * SECOND)),
            (2 * SECOND, None)
        );
        timer.start(at(60));
        assert_eq!(
            (timer.read(at(61)), timer.reaches(5 * SECOND)),
            (3 * SECOND, Some(at(63)))
        );
        timer.next_turn(at(62));
        assert_eq!(timer.read(at(66)), 4 * SECOND);
    }

    #[test]
    fn small_lies_add_up_and_jitter_does_not() {
        let mut audit = Audit::default();
        for measured in [4, 6].repeat(100) {
            assert!(audit.accepts(Role::Host, 5 * SECOND, measured * SECOND));
        }
        let mut audit = Audit::default();
        assert!(audit.accepts(Role::Host, 4 * SECOND, 5 * SECOND));
        assert!(audit.accepts(Role::Guest, 6 * SECOND, 5 * SECOND));
        assert!(audit.accepts(Role::Host, 4 * SECOND, 5 * SECOND));
        assert!(!audit.accepts(Role::Guest, 6 * SECOND, 5 * SECOND));
    }
}
