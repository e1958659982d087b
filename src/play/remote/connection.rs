//! One TCP connection, as bounded lines. Nothing here waits, except to close.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};

use super::message::{MAX_LINE, Message};

/// After this long without a line, the other end is asked for one.
const PING_AFTER: Duration = Duration::from_secs(3);

/// After this long without a line, the link is taken to be down.
pub(super) const SILENCE: Duration = Duration::from_secs(10);

/// How long closing waits for the other end to read the last lines.
pub(super) const LINGER: Duration = Duration::from_millis(300);

/// The most that may wait for an end that does not read. The longest log fits.
const MAX_UNSENT: usize = 8 << 20;

/// Why there is no connection.
#[derive(Debug)]
pub(super) enum Loss {
    Unreachable(io::Error),
    Closed,
    Silent,
    /// A line is too long, or is not one of the protocol.
    Garbled,
}

pub(super) struct Connection {
    stream: TcpStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    /// When the last whole line came, or else when the connection was made.
    pub(super) heard: Instant,
    is_pinged: bool,
}

impl Connection {
    pub(super) fn new(stream: TcpStream) -> io::Result<Connection> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Connection {
            stream,
            unread: Vec::new(),
            unsent: Vec::new(),
            heard: Instant::now(),
            is_pinged: false,
        })
    }

    pub(super) fn poll_fd(&self) -> PollFd<'_> {
        let mut wanted: PollFlags = PollFlags::IN;
        wanted.set(PollFlags::OUT, !self.unsent.is_empty());
        PollFd::new(&self.stream, wanted)
    }

    /// When [`Connection::keep_alive`] next has something to do.
    pub(super) fn deadline(&self) -> Instant {
        self.heard + if self.is_pinged { SILENCE } else { PING_AFTER }
    }

    /// Notices a link that is down although nothing has closed it.
    pub(super) fn keep_alive(&mut self) -> Result<(), Loss> {
        if self.heard.elapsed() >= SILENCE {
            return Err(Loss::Silent);
        } else if self.heard.elapsed() >= PING_AFTER && !self.is_pinged {
            self.ping();
        }
        Ok(())
    }

    pub(super) fn ping(&mut self) {
        self.is_pinged = true;
        self.send(Message::Ping);
    }

    /// Reads what has come, up to a line's worth. True if there may be more.
    pub(super) fn fill(&mut self) -> Result<bool, Loss> {
        let mut bytes: [u8; MAX_LINE] = [0; MAX_LINE];
        match self.stream.read(&mut bytes) {
            Ok(0) => Err(Loss::Closed),
            Ok(length) => {
                self.unread.extend(&bytes[..length]);
                Ok(length == bytes.len())
            }
            Err(error) if must_wait(&error) => Ok(false),
            Err(_) => Err(Loss::Closed),
        }
    }

    /// The next whole line of what was read. Bytes that are not UTF-8 are replaced.
    pub(super) fn next_line(&mut self) -> Result<Option<String>, Loss> {
        let end: Option<usize> = self.unread.iter().position(|&byte| byte == b'\n');
        if end.unwrap_or(self.unread.len()) > MAX_LINE {
            return Err(Loss::Garbled);
        }
        Ok(end.map(|end| {
            (self.heard, self.is_pinged) = (Instant::now(), false);
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            String::from_utf8_lossy(&line)
                .trim_end_matches(['\r', '\n'])
                .to_owned()
        }))
    }

    /// The line goes at the next [`Connection::flush`].
    pub(super) fn send(&mut self, line: impl ToString) {
        self.unsent.extend(line.to_string().bytes().chain(*b"\n"));
    }

    /// Writes as much as the system takes now.
    pub(super) fn flush(&mut self) -> Result<(), Loss> {
        if self.unsent.is_empty() {
            return Ok(());
        }
        match self.stream.write(&self.unsent) {
            Ok(length) => drop(self.unsent.drain(..length)),
            Err(error) if must_wait(&error) => {}
            // The other end's last lines may still be there, and reading will then meet the end.
            Err(_) => self.unsent.clear(),
        }
        if self.unsent.len() > MAX_UNSENT {
            Err(Loss::Silent)
        } else {
            Ok(())
        }
    }

    /// Sends what is left, and reads to the end: closing with lines unread would reset the
    /// connection, and the other end could then lose ours.
    pub(super) fn close(mut self) {
        let deadline: Instant = Instant::now() + LINGER;
        while self.flush().is_ok() && Instant::now() < deadline {
            if self.unsent.is_empty() {
                let _ = self.stream.shutdown(Shutdown::Write);
            }
            wait_for(&mut [self.poll_fd()], Some(deadline));
            self.unread.clear();
            if self.fill().is_err() {
                return;
            }
        }
    }
}

/// Sleeps until one of the sockets is ready, or until the deadline.
pub(super) fn wait_for(sockets: &mut [PollFd], deadline: Option<Instant>) {
    let time: Option<Duration> =
        deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    // A wait that a signal cuts short only makes its caller look once more.
    let _ = rustix::event::poll(sockets, time.and_then(|time| time.try_into().ok()).as_ref());
}

fn must_wait(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// Where a link gets its connections from.
pub(super) trait Source: Send + 'static {
    fn poll_fds(&self) -> Vec<PollFd<'_>>;

    /// When [`Source::next`] has something to do although no socket is ready.
    fn deadline(&self, is_connected: bool) -> Option<Instant>;

    /// A connection that takes the place of the `current` one, or why an attempt has failed.
    fn next(&mut self, current: Option<&mut Connection>) -> Option<Result<Connection, Loss>>;
}
