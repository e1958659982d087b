//! The lines of the protocol, which docs/network.md describes.

use std::fmt;
use std::time::Duration;

use super::act::{Act, Entry, read_time};
use super::code::Code;
use crate::i18n::{excerpt, printable};

/// The version of the protocol. Both ends must have the same.
pub(super) const VERSION: u32 = 1;

/// The longest line, in bytes.
pub(super) const MAX_LINE: usize = 4096;

/// The longest name and the longest remark, in characters.
pub(super) const MAX_NAME: usize = 24;
pub(crate) const MAX_REMARK: usize = 300;

/// A guest's first line. Its form is the same in every version.
pub(super) fn greeting(code: Code, game: &str) -> String {
    format!("ludotheque {code} {VERSION} {game}")
}

/// What a host makes of a first line. `None` is for a caller without the code, who is told nothing.
pub(super) fn judge_greeting(line: &str, code: Code, game: &str) -> Option<Result<(), Refusal>> {
    let mut words = line.strip_prefix("ludotheque ")?.split(' ');
    (Code::read(words.next()?)? == code).then(|| {
        if words.next().and_then(|version| version.parse().ok()) != Some(VERSION) {
            Err(Refusal::Version(VERSION))
        } else if words.next() != Some(game) {
            Err(Refusal::Game(game.to_owned()))
        } else {
            Ok(())
        }
    })
}

/// Why one end will not go on with the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The version that the host speaks.
    Version(u32),
    /// The game that the host plays.
    Game(String),
    /// Another guest has the seat, and still answers.
    Taken,
    /// The two logs differ.
    History,
    /// An act breaks the rules.
    Illegal,
    /// The host's times are not those that the guest measures.
    Clock,
    /// A line is not one of the protocol, or is out of place.
    Protocol,
}

impl Refusal {
    fn read(text: &str) -> Option<Refusal> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("version", version) => Refusal::Version(version.parse().ok()?),
            ("game", game) => Refusal::Game(excerpt(game)),
            ("taken", "") => Refusal::Taken,
            ("history", "") => Refusal::History,
            ("illegal", "") => Refusal::Illegal,
            ("clock", "") => Refusal::Clock,
            ("protocol", "") => Refusal::Protocol,
            _ => return None,
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Version(version) => write!(formatter, "version {version}"),
            Refusal::Game(game) => write!(formatter, "game {game}"),
            Refusal::Taken => formatter.write_str("taken"),
            Refusal::History => formatter.write_str("history"),
            Refusal::Illegal => formatter.write_str("illegal"),
            Refusal::Clock => formatter.write_str("clock"),
            Refusal::Protocol => formatter.write_str("protocol"),
        }
    }
}

/// Any line after the greeting. Each number is a length of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Message {
    /// From the host: who begins, the opening, the clock and the start.
    Terms(String),
    Name(String),
    /// From the guest: how much of the log it has, with a digest of that.
    Have(usize, String),
    /// From the host: the entry that follows so many others.
    Entry(usize, Entry),
    /// From the host: the guest is up to date, and the turn under way has lasted so long.
    Ready(Duration),
    /// From the guest: an act, which holds only if the log is still that long.
    Ask(usize, Act),
    /// From the guest: so much of the log is in its save.
    Seen(usize),
    Say(String),
    Ping,
    Pong,
    /// The person has left on purpose.
    Bye,
    Refuse(Refusal),
}

impl Message {
    /// Names and remarks come out safe to show.
    pub(super) fn read(line: &str) -> Option<Message> {
        let (word, rest): (&str, &str) = line.split_once(' ').unwrap_or((line, ""));
        let numbered = || {
            let (number, rest): (&str, &str) = rest.split_once(' ')?;
            Some((number.parse::<usize>().ok()?, rest))
        };
        match (word, rest) {
            ("terms", _) => Some(Message::Terms(rest.to_owned())),
            ("name", _) => Some(Message::Name(plain_text(rest, MAX_NAME))),
            ("have", _) => {
                numbered().map(|(length, digest)| Message::Have(length, digest.to_owned()))
            }
            ("entry", _) => numbered()
                .and_then(|(length, entry)| Some(Message::Entry(length, Entry::read(entry)?))),
            ("ready", _) => read_time(rest).map(Message::Ready),
            ("ask", _) => {
                numbered().and_then(|(length, act)| Some(Message::Ask(length, Act::read(act)?)))
            }
            ("seen", _) => rest.parse().ok().map(Message::Seen),
            ("say", _) => Some(Message::Say(plain_text(rest, MAX_REMARK))),
            ("ping", "") => Some(Message::Ping),
            ("pong", "") => Some(Message::Pong),
            ("bye", "") => Some(Message::Bye),
            ("refuse", _) => Refusal::read(rest).map(Message::Refuse),
            _ => None,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Message::Terms(terms) => write!(formatter, "terms {terms}"),
            Message::Name(name) => write!(formatter, "name {name}"),
            Message::Have(length, digest) => write!(formatter, "have {length} {digest}"),
            Message::Entry(length, entry) => write!(formatter, "entry {length} {entry}"),
            Message::Ready(time) => write!(formatter, "ready {}", time.as_millis()),
            Message::Ask(length, act) => write!(formatter, "ask {length} {act}"),
            Message::Seen(length) => write!(formatter, "seen {length}"),
            Message::Say(remark) => write!(formatter, "say {remark}"),
            Message::Ping => formatter.write_str("ping"),
            Message::Pong => formatter.write_str("pong"),
            Message::Bye => formatter.write_str("bye"),
            Message::Refuse(refusal) => write!(formatter, "refuse {refusal}"),
        }
    }
}

/// The name that a person gives, or else that of their account.
pub(crate) fn own_name(given: Option<String>) -> String {
    plain_text(
        &given
            .or_else(|| std::env::var("USER").ok())
            .unwrap_or_default(),
        MAX_NAME,
    )
}

/// The start of a text, with escapes for whatever could command a terminal or reorder a line.
pub(super) fn plain_text(text: &str, longest: usize) -> String {
    let start: String = printable(text.trim()).chars().take(longest).collect();
    start.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_a_caller_with_the_code_learns_what_is_wrong() {
        let code = Code::read("0123-4567-89ab-cdef").unwrap();
        let judge = |line: &str| judge_greeting(line, code, "awale");
        assert_eq!(judge(&greeting(code, "awale")), Some(Ok(())));
        assert_eq!(
            judge("ludotheque 0123-4567-89ab-cdef 2 awale more"),
            Some(Err(Refusal::Version(1)))
        );
        assert_eq!(
            judge("ludotheque 0123-4567-89ab-cdef 1 gounki"),
            Some(Err(Refusal::Game("awale".into())))
        );
        for line in [
            "",
            "ludotheque",
            "ludotheque  1 awale",
            "ludotheque 0123-4567-89ab-cdee 2 gounki",
        ] {
            assert_eq!(judge(line), None, "{line}");
        }
    }

    #[test]
    fn a_remark_is_only_text() {
        assert_eq!(
            Message::read("say é\x1b[2J\u{9b}\u{202e}\u{200f}\u{2028}\r!"),
            Some(Message::Say(
                r"é\u{1b}[2J\u{9b}\u{202e}\u{200f}\u{2028}\r!".into()
            ))
        );
        assert_eq!(
            Message::read(&format!("name {}", "é".repeat(99))),
            Some(Message::Name("é".repeat(24)))
        );
    }

    proptest! {
        #[test]
        fn whatever_is_read_is_read_again_as_it_is_written(
            line in "(terms|name|have|entry|ready|ask|seen|say|ping|bye|refuse)( [0-9]{1,11})?( (host|guest) [0-9]{1,11})?\
                     ( (move|offer|accept|decline|resign|flag|version|taken))?( (undo|draw|.{0,30}))?"
        ) {
            if let Some(message) = Message::read(&line) {
                prop_assert_eq!(Message::read(&message.to_string()), Some(message));
            }
        }
    }
}
