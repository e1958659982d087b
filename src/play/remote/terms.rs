//! What the host decides before a game: who begins, the opening, the clock and the start.

use std::fmt;

use super::act::Role;
use crate::play::interactive::Interactive;
use crate::record::Record;
use crate::record::time_control::{TIME_CONTROL, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Terms<G> {
    /// Who has the first side, or opens Swap2, in the first game. They change over at each rematch.
    pub(super) first: Role,
    pub(super) is_swap2: bool,
    pub(super) clock: Option<TimeControl>,
    /// It carries the variant.
    pub(super) start: G,
}

impl<G: Interactive> Terms<G> {
    pub(super) fn read(text: &str) -> Option<Terms<G>> {
        let [first, opening, clock, start]: [&str; 4] =
            text.splitn(4, ' ').collect::<Vec<&str>>().try_into().ok()?;
        let start: G = G::from_saved(start)?;
        Some(Terms {
            first: Role::named(first)?,
            is_swap2: match opening {
                "free" => false,
                "swap2" if start.allows_swap2() => true,
                _ => return None,
            },
            clock: match clock {
                "-" => None,
                _ => Some(TimeControl::of_tag(clock)?),
            },
            start,
        })
    }

    /// A game on these terms, before its first move.
    pub(super) fn new_record(&self, first: Role) -> Record<G> {
        let mut record: Record<G> = Record::new(self.start.clone());
        if self.is_swap2 {
            record.start_swap2(first.seat());
        }
        record.seating.first_side = first.seat();
        if let Some(clock) = self.clock {
            record.tags.set(TIME_CONTROL, &clock.to_tag());
        }
        record
    }
}

/// `host free 300+3 START`, with `-` for no clock, and the start as a save writes it.
impl<G: Interactive> fmt::Display for Terms<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening: &str = if self.is_swap2 { "swap2" } else { "free" };
        let clock: String = self.clock.map_or("-".to_owned(), TimeControl::to_tag);
        write!(
            formatter,
            "{} {opening} {clock} {}",
            self.first.name(),
            self.start.to_saved()
        )
    }
}
