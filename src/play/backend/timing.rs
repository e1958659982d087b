//! The clock of a game in a session: when it runs, and what it shows.

use std::time::Duration;

use super::game::TwoPlayer;
use super::study::Changes;
use crate::game::Side;
use crate::play::clock;
use crate::play::clock::game_clock::GameClock;
use crate::play::interactive::Interactive;
use crate::play::view::side_name;
use crate::record::seating::Seat;
use crate::record::time_control::TimeControl;

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn time_control(&self) -> Option<TimeControl> {
        match self.remote() {
            Some(_) => self.record().time_control(),
            None => self.saved.clock.map(|clock| clock.control),
        }
    }

    /// The clock, as long as it times the game.
    pub(super) fn clock(&mut self) -> Option<&mut GameClock> {
        self.saved.clock.as_mut().filter(|clock| !clock.has_ended())
    }

    /// Runs the time of the person to move. A computer's runs only once it is let think.
    pub(super) fn follow_with_clock(&mut self) {
        let is_playing: bool = !self.is_browsing();
        let (is_over, is_person): (bool, bool) =
            (self.is_over(), self.is_person(self.position().turn()));
        let mover: Seat = self.record().mover();
        match self.clock() {
            Some(clock) if is_playing && is_over => clock.end(),
            Some(clock) => clock.run((is_playing && is_person).then_some(mover)),
            None => {}
        }
    }

    /// The time left on the clock that is running, if one is.
    pub(crate) fn running_time(&self) -> Option<Duration> {
        if let Some(remote) = self.remote() {
            return remote.running_time();
        }
        let clock: GameClock = self.saved.clock?;
        Some(clock.left(clock.running()?))
    }

    /// Each side's time: that of the clock during play, else what the record has for this move.
    pub(crate) fn times_left(&self) -> Option<[Duration; 2]> {
        // A game that has just ended keeps the times at which it stopped.
        let has_just_ended: bool =
            self.saved.study.changes == Changes::Finished && self.is_over() && !self.is_browsing();
        if let Some(remote) = self
            .remote()
            .filter(|remote| !remote.is_over() || has_just_ended)
        {
            let [first, second] = Side::BOTH.map(|side| remote.time_left(remote.role_of(side)));
            return Some([first?, second?]);
        }
        match self.saved.clock {
            Some(clock) if has_just_ended || !(clock.has_ended() || self.is_browsing()) => {
                Some(Side::BOTH.map(|side| clock.left(self.record().seat_of(side))))
            }
            _ if self.is_over() || self.is_browsing() => self.record().times_left(),
            _ => None,
        }
    }

    /// "White 4:58  Black 5:00".
    pub(super) fn describe_times(&self) -> Option<String> {
        let times: [Duration; 2] = self.times_left()?;
        let describe = |name: &str, side: Side| {
            format!(
                "{name} {}",
                clock::reading(times[side.index()], self.lang())
            )
        };
        let mut parts: [String; 2] =
            Side::BOTH.map(|side| describe(side_name::<G>(side, self.lang()), side));
        // Until the sides are chosen, the colours pass from one player to the other.
        if self.record().swap2_step().is_some() {
            for side in Side::BOTH {
                let seat: Seat = self.record().seat_of(side);
                parts[seat.index()] = describe(&self.name_of(seat), side);
            }
        }
        Some(parts.join("  "))
    }
}
