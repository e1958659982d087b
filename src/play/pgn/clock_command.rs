//! `[%clk 0:04:58.2]`, by which a comment gives the time left after its move.

use std::time::Duration;

use crate::record::time_control::{read_seconds, write_seconds};

const OPENING: &str = "[%clk ";

pub(super) fn write(left: Duration) -> String {
    let minutes: u64 = left.as_secs() / 60;
    let rest: Duration = left - Duration::from_secs(60 * minutes);
    let zero: &str = if rest.as_secs() < 10 { "0" } else { "" };
    format!(
        "{OPENING}{}:{:02}:{zero}{}]",
        minutes / 60,
        minutes % 60,
        write_seconds(rest)
    )
}

/// The time that a comment starts with, and the rest of it.
pub(super) fn read(comment: &str) -> Option<(Duration, &str)> {
    let (time, rest): (&str, &str) = comment
        .trim_start()
        .strip_prefix(OPENING)?
        .split_once(']')?;
    let parts: Vec<Duration> = time.split(':').map(read_seconds).collect::<Option<_>>()?;
    let [hours, minutes, seconds]: [Duration; 3] = parts.try_into().ok()?;
    Some((3600 * hours + 60 * minutes + seconds, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_hours_minutes_and_seconds() {
        for (milliseconds, text) in [(298_200, "[%clk 0:04:58.2]"), (3_605_000, "[%clk 1:00:05]")] {
            let left = Duration::from_millis(milliseconds);
            assert_eq!(write(left), text);
            assert_eq!(read(&format!(" {text} good")), Some((left, "good")));
        }
        assert_eq!(read("[%clk soon]"), None);
        assert_eq!(read("see [%clk 0:00:01]"), None);
    }
}
