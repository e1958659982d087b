//! Lines from a stream that cannot be trusted to end them.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use super::wait;
use crate::i18n::{Lang, Localize, messages};

/// The longest typed or protocol line, in bytes.
pub(crate) const MAX_LINE: usize = 1 << 20;

/// An overlong line is skipped up to this many times the limit, and then taken to have no end.
const PATIENCE: usize = 16;

/// Why no line was read.
#[derive(Debug)]
pub(crate) enum LineError {
    /// The line was skipped, and the next one can be read.
    TooLong,
    Endless,
    Io(io::Error),
}

/// The next line without its ending, or `None` at the end. Bytes that are not UTF-8 are replaced.
pub(crate) fn read_line(input: &mut impl BufRead) -> Result<Option<String>, LineError> {
    let mut bytes: Vec<u8> = Vec::new();
    for chunk in 0..PATIENCE {
        bytes.clear();
        input
            .by_ref()
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .map_err(LineError::Io)?;
        if bytes.len() <= MAX_LINE || bytes.ends_with(b"\n") {
            if chunk > 0 {
                return Err(LineError::TooLong);
            }
            let line = || {
                String::from_utf8_lossy(&bytes)
                    .trim_matches(['\n', '\r', '\u{feff}'])
                    .to_owned()
            };
            return Ok((!bytes.is_empty()).then(line));
        }
    }
    Err(LineError::Endless)
}

/// Standard input, whose lines can be awaited for a limited time.
#[derive(Default)]
pub(super) struct PlainLines {
    /// From the thread that goes on waiting for a line that did not come in time.
    awaited: Option<Receiver<Result<Option<String>, LineError>>>,
}

impl PlainLines {
    pub(super) fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    /// As [`read_line`]. Without a time, it is never pending; with one, [`wait::wake_up`] ends the wait.
    pub(super) fn read(
        &mut self,
        time: Option<Duration>,
    ) -> Result<Poll<Option<String>>, LineError> {
        let read = || read_line(&mut io::stdin().lock());
        let awaited = match (self.awaited.take(), time) {
            (Some(awaited), _) => awaited,
            (None, None) => return read().map(Poll::Ready),
            (None, Some(_)) => {
                let (sender, receiver) = mpsc::channel();
                thread::Builder::new()
                    .spawn(move || sender.send(read()).map(|()| wait::wake_up()))
                    .map_err(LineError::Io)?;
                receiver
            }
        };
        let received = match time {
            None => awaited.recv_timeout(Duration::MAX),
            Some(time) => awaited.recv_timeout(Duration::ZERO).or_else(|_| {
                wait::wait_for_wake_up(time);
                awaited.recv_timeout(Duration::ZERO)
            }),
        };
        match received {
            Ok(line) => line.map(Poll::Ready),
            Err(RecvTimeoutError::Disconnected) => Ok(Poll::Ready(None)),
            Err(RecvTimeoutError::Timeout) => {
                self.awaited = Some(awaited);
                Ok(Poll::Pending)
            }
        }
    }
}

impl Localize for LineError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            LineError::TooLong | LineError::Endless => line_too_long(lang),
            LineError::Io(error) => cannot_read_input(lang, &error.localize(lang)),
        }
    }
}

messages! {
    line_too_long() => "the line is too long: the limit is 1 MiB", "la ligne est trop longue : la limite est de 1 Mio";
    cannot_read_input(cause: &str) => "cannot read the input: {cause}", "impossible de lire l'entrée : {cause}";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlong_line_is_skipped_and_the_next_is_read() {
        let text = format!(
            "{}\n{}\nb2-b3\r\nq",
            "x".repeat(MAX_LINE),
            "x".repeat(MAX_LINE + 1)
        );
        let mut input = text.as_bytes();
        assert_eq!(read_line(&mut input).unwrap().unwrap().len(), MAX_LINE);
        assert!(matches!(read_line(&mut input), Err(LineError::TooLong)));
        assert_eq!(read_line(&mut input).unwrap().unwrap(), "b2-b3");
        assert_eq!(read_line(&mut input).unwrap().unwrap(), "q");
        assert!(read_line(&mut input).unwrap().is_none());
    }

    #[test]
    fn a_line_without_end_is_given_up() {
        assert!(matches!(
            read_line(&mut io::BufReader::new(io::repeat(0))),
            Err(LineError::Endless)
        ));
    }
}
