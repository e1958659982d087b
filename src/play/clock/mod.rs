//! Games on a clock.

pub(crate) mod game_clock;
pub(crate) mod share;

use std::time::Duration;

use crate::i18n::Lang;

/// Under this, a clock shows tenths of a second.
pub(crate) const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A time as a clock shows it: `1:30:00`, `4:58` or `0:09.4`.
pub(crate) fn reading(left: Duration, lang: Lang) -> String {
    let (minutes, seconds): (u64, u64) = (left.as_secs() / 60, left.as_secs() % 60);
    if left < SHORT_OF_TIME {
        format!(
            "0:{seconds:02}{}{}",
            lang.pick(".", ","),
            left.subsec_millis() / 100
        )
    } else if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// How long a running clock keeps its reading.
pub(crate) fn until_next_reading(left: Duration) -> Duration {
    let step: u32 = if left < SHORT_OF_TIME { 100 } else { 1000 };
    Duration::from_millis(u64::from(left.subsec_millis() % step) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_never_shows_more_than_is_left() {
        let shown = |milliseconds| reading(Duration::from_millis(milliseconds), Lang::En);
        assert_eq!(
            [5_400_000, 298_999, 10_000, 9_499, 0].map(shown),
            ["1:30:00", "4:58", "0:10", "0:09.4", "0:00.0"]
        );
    }
}
