//! Sharing out a game's time among its moves.

use std::time::Duration;

/// Kept back from a clock, for the pipes and the referee.
const LAG: Duration = Duration::from_millis(20);

/// One side's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) left: Duration,
    /// What each move adds.
    pub(crate) increment: Duration,
    /// How many more moves the time left must last for.
    pub(crate) moves_to_go: u32,
}

impl Clock {
    /// The time for the next move: its share, and most of the increment, but never so much that
    /// a slow answer would lose the game.
    pub(crate) fn time_for_a_move(self) -> Duration {
        let share: Duration = self.left / self.moves_to_go.max(1) + self.increment / 4 * 3;
        share.min((self.left / 4 * 3).saturating_sub(LAG))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_move_takes_its_share_and_never_the_whole_clock() {
        let time = |left, increment, moves_to_go| {
            let [left, increment] = [left, increment].map(Duration::from_millis);
            Clock {
                left,
                increment,
                moves_to_go,
            }
            .time_for_a_move()
            .as_millis()
        };
        assert_eq!(time(60_000, 0, 20), 3000);
        assert_eq!(time(60_000, 2000, 20), 4500);
        assert_eq!(time(1000, 5000, 20), 730);
        assert_eq!(time(1000, 0, 0), 730);
        assert_eq!(time(10, 0, 1), 0);
    }
}
