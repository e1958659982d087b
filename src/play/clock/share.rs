//! Sharing out a game's time among its moves. Every computer player and both protocols use this rule.

use std::time::Duration;

/// Kept back from a move, for the pipes and the referee.
const LAG: Duration = Duration::from_millis(20);

/// Left out of the sharing, for the moment when the machine is busy with something else.
const RESERVE: Duration = Duration::from_millis(500);

/// The clock of the side to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) left: Duration,
    /// What each move adds.
    pub(crate) increment: Duration,
    /// How many more moves the time left must last for.
    pub(crate) moves_to_go: u32,
}

impl Clock {
    /// The time for the next move: its share, and half the increment. The other half builds up
    /// the time left, so that a long game settles far from the flag.
    pub(crate) fn time_for_a_move(self) -> Duration {
        let to_share: Duration = self.left - RESERVE.min(self.left / 2);
        let share: Duration = to_share / self.moves_to_go.max(1) + self.increment / 2;
        share.min((self.left / 4 * 3).saturating_sub(LAG))
    }
}

/// All that a player who is to move knows of the game's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clocks {
    pub(crate) own: Clock,
    pub(crate) opponent_left: Duration,
    /// What each side started with.
    pub(crate) base: Duration,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(left: u64, increment: u64, moves_to_go: u32) -> u64 {
        let [left, increment] = [left, increment].map(Duration::from_millis);
        Clock {
            left,
            increment,
            moves_to_go,
        }
        .time_for_a_move()
        .as_millis() as u64
    }

    #[test]
    fn a_move_takes_its_share_and_never_the_whole_clock() {
        assert_eq!(time(60_500, 0, 20), 3000);
        assert_eq!(time(60_500, 2000, 20), 4000);
        assert_eq!(time(1000, 5000, 20), 730);
        assert_eq!(time(1000, 0, 0), 500);
        assert_eq!(time(10, 0, 1), 0);
    }

    #[test]
    fn an_endless_game_keeps_time_in_hand_though_each_move_runs_over() {
        for moves_to_go in [12, 25] {
            let mut left = 3000;
            for _ in 0..1000 {
                left -= time(left, 20, moves_to_go) + 2;
                assert!(left > 150, "{left}");
                left += 20;
            }
        }
    }
}
