//! The clock on the table: two times, of which one at most is running.

use std::time::{Duration, Instant};

use super::share::{Clock, Clocks};
use crate::game::{Game, Side};
use crate::play::opponents::Opponents;
use crate::record::Record;
use crate::record::seating::Seat;
use crate::record::time_control::{TIME_CONTROL, TimeControl};
use crate::storage::save::Save;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Stopped,
    Running {
        seat: Seat,
        since: Instant,
    },
    /// The game has had its result. Whatever is played after that is not timed.
    Ended,
}

/// The times go by seat, since under Swap2 they run before anyone has a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameClock {
    pub(crate) control: TimeControl,
    /// As they were when the clock last stopped.
    left: [Duration; 2],
    state: State,
}

impl GameClock {
    /// Gives both players of a game their whole time, and has its record say so.
    pub(crate) fn set_for<G: Game>(record: &mut Record<G>, control: TimeControl) -> GameClock {
        if record.result().is_none() {
            record.tags.set(TIME_CONTROL, &control.to_tag());
        }
        GameClock {
            control,
            left: [control.base; 2],
            state: State::Stopped,
        }
    }

    /// The clock of an adjourned game, if its record has the times.
    pub(crate) fn of_record<G: Game>(record: &Record<G>) -> Option<GameClock> {
        let is_open: bool = record.result().is_none() && record.tags.stated_outcome().is_none();
        let mut left: [Duration; 2] = record.times_left().filter(|_| is_open)?;
        if record.seat_of(Side::First) == Seat::Two {
            left.reverse();
        }
        Some(GameClock {
            control: record.time_control()?,
            left,
            state: State::Stopped,
        })
    }

    pub(crate) fn left(&self, seat: Seat) -> Duration {
        match self.state {
            State::Running { seat: own, since } if own == seat => {
                self.left[seat.index()].saturating_sub(since.elapsed())
            }
            _ => self.left[seat.index()],
        }
    }

    /// Whose time is running.
    pub(crate) fn running(&self) -> Option<Seat> {
        match self.state {
            State::Running { seat, .. } => Some(seat),
            State::Stopped | State::Ended => None,
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.state == State::Ended
    }

    /// Runs one seat's time, or nobody's.
    pub(crate) fn run(&mut self, seat: Option<Seat>) {
        self.left = Seat::BOTH.map(|seat| self.left(seat));
        if !self.has_ended() {
            self.state = seat.map_or(State::Stopped, |seat| State::Running {
                seat,
                since: Instant::now(),
            });
        }
    }

    pub(crate) fn end(&mut self) {
        self.run(None);
        self.state = State::Ended;
    }

    /// Stops, and charges a seat the time that was measured for it, in place of any that ran.
    /// False if it did not have so much.
    pub(crate) fn charge(&mut self, seat: Seat, time: Duration) -> bool {
        let left: &mut Duration = &mut self.left[seat.index()];
        *left = left.saturating_sub(time);
        self.state = State::Stopped;
        !left.is_zero()
    }

    /// A seat has moved: it stops, adds the increment, and gives that seat's time.
    pub(crate) fn press(&mut self, seat: Seat) -> Duration {
        self.run(None);
        self.left[seat.index()] += self.control.increment;
        self.left[seat.index()]
    }

    /// What the player at a seat is told before a move.
    pub(crate) fn told_to<G: Opponents>(&self, seat: Seat) -> Clocks {
        Clocks {
            own: Clock {
                left: self.left(seat),
                increment: self.control.increment,
                moves_to_go: G::MOVES_TO_GO,
            },
            opponent_left: self.left(!seat),
            base: self.control.base,
        }
    }

    pub(crate) fn write(&self, save: &mut Save) {
        save.put("clock", self.control.to_tag());
        let [one, two]: [u128; 2] = Seat::BOTH.map(|seat| self.left(seat).as_millis());
        save.put("clock-left", format!("{one} {two}"));
        if self.has_ended() {
            save.put("clock-ended", true);
        }
    }

    /// The clock of a save that has one. `None` if anything in it is wrong.
    pub(crate) fn read(save: &Save) -> Option<GameClock> {
        let control: TimeControl = TimeControl::of_tag(save.get("clock")?)?;
        let time = |text: &str| {
            text.parse::<u32>()
                .ok()
                .map(|own| Duration::from_millis(own.into()))
        };
        let (one, two): (&str, &str) = save.get("clock-left")?.split_once(' ')?;
        Some(GameClock {
            control,
            left: [time(one)?, time(two)?],
            state: match save.parsed("clock-ended") {
                Some(true) => State::Ended,
                _ => State::Stopped,
            },
        })
    }
}
