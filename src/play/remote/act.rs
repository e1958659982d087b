//! What a player can do in a game over a network, and how the log of that game writes it.

use std::fmt;
use std::ops::Not;
use std::time::Duration;

use crate::game::Side;
use crate::record::seating::Seat;

/// One of the two ends of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Host,
    Guest,
}

impl Role {
    pub(super) const BOTH: [Role; 2] = [Role::Host, Role::Guest];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Role::Host => "host",
            Role::Guest => "guest",
        }
    }

    pub(super) fn named(name: &str) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| role.name() == name)
    }

    pub(crate) const fn seat(self) -> Seat {
        Seat::BOTH[self as usize]
    }
}

impl Not for Role {
    type Output = Role;

    fn not(self) -> Role {
        match self {
            Role::Host => Role::Guest,
            Role::Guest => Role::Host,
        }
    }
}

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// To go back to before the last move of the player who asks.
    Undo,
    Draw,
    /// Another game, with the sides swapped.
    Rematch,
}

impl Offer {
    const fn name(self) -> &'static str {
        match self {
            Offer::Undo => "undo",
            Offer::Draw => "draw",
            Offer::Rematch => "rematch",
        }
    }

    fn named(name: &str) -> Option<Offer> {
        [Offer::Undo, Offer::Draw, Offer::Rematch]
            .into_iter()
            .find(|offer| offer.name() == name)
    }
}

/// Something that a player does. Moves are in the notation of move files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// A move that was on the board before the game began, as those of `-t` are.
    Preset(String),
    Move(String),
    /// In Swap2, the player who has the choice takes a side.
    Take(Side),
    /// In Swap2, the second player will add two stones.
    Add,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Resign,
    /// The host finds that the side to move has no time left.
    Flag,
}

impl Act {
    pub(super) fn read(text: &str) -> Option<Act> {
        Some(match text.split_once(' ') {
            Some(("preset", mv)) => Act::Preset(mv.to_owned()),
            Some(("move", mv)) => Act::Move(mv.to_owned()),
            Some(("take", "1")) => Act::Take(Side::First),
            Some(("take", "2")) => Act::Take(Side::Second),
            None if text == "add" => Act::Add,
            Some(("offer", offer)) => Act::Offer(Offer::named(offer)?),
            Some(("accept", offer)) => Act::Accept(Offer::named(offer)?),
            Some(("decline", offer)) => Act::Decline(Offer::named(offer)?),
            None if text == "resign" => Act::Resign,
            None if text == "flag" => Act::Flag,
            _ => return None,
        })
    }

    /// Whether the position, the sides or the result change, so that the turn under way is over.
    pub(crate) fn changes_game(&self) -> bool {
        !matches!(self, Act::Offer(_) | Act::Decline(_))
    }
}

impl fmt::Display for Act {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Preset(mv) => write!(formatter, "preset {mv}"),
            Act::Move(mv) => write!(formatter, "move {mv}"),
            Act::Take(side) => write!(formatter, "take {}", side.number()),
            Act::Add => formatter.write_str("add"),
            Act::Offer(offer) => write!(formatter, "offer {}", offer.name()),
            Act::Accept(offer) => write!(formatter, "accept {}", offer.name()),
            Act::Decline(offer) => write!(formatter, "decline {}", offer.name()),
            Act::Resign => formatter.write_str("resign"),
            Act::Flag => formatter.write_str("flag"),
        }
    }
}

/// One line of a game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) by: Role,
    /// How long the turn had lasted, as the host measured it, in whole milliseconds.
    pub(super) time: Duration,
    pub(super) act: Act,
}

impl Entry {
    pub(super) fn read(text: &str) -> Option<Entry> {
        let (by, rest): (&str, &str) = text.split_once(' ')?;
        let (time, act): (&str, &str) = rest.split_once(' ')?;
        Some(Entry {
            by: Role::named(by)?,
            time: read_time(time)?,
            act: Act::read(act)?,
        })
    }
}

/// `guest 1530 move b2-b3`.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} {} {}",
            self.by.name(),
            self.time.as_millis(),
            self.act
        )
    }
}

/// Milliseconds, few enough that no sum of them overflows.
pub(super) fn read_time(text: &str) -> Option<Duration> {
    text.parse::<u32>()
        .ok()
        .map(|time| Duration::from_millis(time.into()))
}

/// The nearest time that [`read_time`] gives back, so that both ends count with the same.
pub(super) fn as_written(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis().min(u32::MAX.into()) as u64)
}
