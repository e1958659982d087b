//! The time that a game allows, and the times that its record keeps.

use std::fmt;
use std::time::Duration;

use super::Record;
use super::result::{GameResult, Termination};
use crate::game::{Game, Side};

/// PGN's tag, whose value is in seconds: `300+3`.
pub(crate) const TIME_CONTROL: &str = "TimeControl";

const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// Each side's time, and what a move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub(crate) base: Duration,
    pub(crate) increment: Duration,
}

impl TimeControl {
    /// As players say it: minutes, then seconds. The inverse of its display.
    pub(crate) fn read(text: &str) -> Option<TimeControl> {
        TimeControl::read_in_units(text, 60.0)
    }

    pub(crate) fn of_tag(value: &str) -> Option<TimeControl> {
        TimeControl::read_in_units(value, 1.0)
    }

    pub(crate) fn to_tag(self) -> String {
        let [base, increment]: [String; 2] = [self.base, self.increment].map(write_seconds);
        format!("{base}+{increment}")
    }

    fn read_in_units(text: &str, seconds_in_unit: f64) -> Option<TimeControl> {
        let (base, increment): (&str, &str) = text.split_once('+').unwrap_or((text, "0"));
        Some(TimeControl {
            base: read_time(base, seconds_in_unit).filter(|base| !base.is_zero())?,
            increment: read_seconds(increment)?,
        })
        .filter(|control| control.base.max(control.increment) <= LONGEST)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Six places tell one millisecond from the next.
        let minutes: f64 = (self.base.as_millis() as f64 / 0.06).round() / 1e6;
        write!(formatter, "{minutes}+{}", write_seconds(self.increment))
    }
}

/// A decimal number of seconds, to the millisecond.
pub(crate) fn read_seconds(text: &str) -> Option<Duration> {
    read_time(text, 1.0)
}

pub(crate) fn write_seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

fn read_time(text: &str, seconds_in_unit: f64) -> Option<Duration> {
    let text: String = text.trim().replace(',', ".");
    let is_decimal: bool = text.bytes().all(|own| own.is_ascii_digit() || own == b'.');
    let milliseconds: f64 = text.parse::<f64>().ok()? * seconds_in_unit * 1000.0;
    (is_decimal && milliseconds <= f64::from(u32::MAX))
        .then(|| Duration::from_millis(milliseconds.round() as u64))
}

impl<G: Game> Record<G> {
    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        TimeControl::of_tag(self.tags.known(TIME_CONTROL)?)
    }

    /// What each side's clock showed here, if the record says.
    pub(crate) fn times_left(&self) -> Option<[Duration; 2]> {
        let of_side = |side: Side| {
            if self.declared_result() == Some(GameResult::lost_by(side, Termination::Time)) {
                return Some(Duration::ZERO);
            }
            let mut own_plies = (0..self.moves.len()).filter(|&ply| self.line[ply].turn() == side);
            match own_plies.next_back() {
                Some(ply) => self.tree.step(self.path[ply + 1])?.annotation.clock,
                None => Some(self.time_control()?.base),
            }
        };
        Some([of_side(Side::First)?, of_side(Side::Second)?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_count_minutes_and_the_tag_counts_seconds() {
        for (text, tag, shown) in [
            ("5+3", "300+3", "5+3"),
            ("0.05+0.02", "3+0.02", "0.05+0.02"),
            (" 1,5 ", "90+0", "1.5+0"),
            ("1440+0", "86400+0", "1440+0"),
        ] {
            let control = TimeControl::read(text).unwrap();
            assert_eq!((&*control.to_tag(), &*control.to_string()), (tag, shown));
            assert_eq!(TimeControl::of_tag(tag), Some(control));
        }
        let odd = TimeControl::of_tag("100.001+1").unwrap();
        assert_eq!(TimeControl::read(&odd.to_string()), Some(odd));
    }

    #[test]
    fn what_is_no_time_is_refused() {
        for text in [
            "", "+", "5+", "0+3", "-1+0", "5+-1", "1e2", "inf", "nan", "5+3+1", "1441", "40/9000",
        ] {
            assert_eq!(TimeControl::read(text), None, "{text}");
        }
    }
}
