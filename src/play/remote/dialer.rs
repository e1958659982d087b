//! The guest's calls to its host, again and again while the link is down.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use rustix::event::PollFd;

use super::address::Invitation;
use super::connection::{Connection, Loss, Source};
use super::message;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// The pause between two calls doubles from the first of these to the second.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Dialer {
    invitation: Invitation,
    game: &'static str,
    next_call: Instant,
    pause: Duration,
}

impl Dialer {
    pub(super) fn new(invitation: Invitation, game: &'static str) -> Dialer {
        Dialer {
            invitation,
            game,
            next_call: Instant::now(),
            pause: FIRST_PAUSE,
        }
    }

    /// Tries each address of the host's name.
    fn call(&self) -> io::Result<Connection> {
        let mut failure: io::Error = ErrorKind::AddrNotAvailable.into();
        for address in self.invitation.address.resolve()? {
            match TcpStream::connect_timeout(&address, CONNECT_TIMEOUT) {
                // On loopback, a call to a port where nobody listens can reach itself.
                Ok(stream) if stream.local_addr()? == address => {
                    failure = ErrorKind::ConnectionRefused.into()
                }
                Ok(stream) => {
                    let mut connection: Connection = Connection::new(stream)?;
                    connection.send(message::greeting(self.invitation.code, self.game));
                    return Ok(connection);
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}

impl Source for Dialer {
    fn poll_fds(&self) -> Vec<PollFd<'_>> {
        Vec::new()
    }

    fn deadline(&self, is_connected: bool) -> Option<Instant> {
        (!is_connected).then_some(self.next_call)
    }

    fn next(&mut self, current: Option<&mut Connection>) -> Option<Result<Connection, Loss>> {
        if let Some(connection) = current {
            // Only a call that has lasted is a sign that the next one will do.
            if connection.heard > self.next_call {
                self.pause = FIRST_PAUSE;
            }
            return None;
        } else if Instant::now() < self.next_call {
            return None;
        }
        let called: Result<Connection, Loss> = self.call().map_err(Loss::Unreachable);
        self.next_call = Instant::now() + self.pause;
        self.pause = (2 * self.pause).min(LONGEST_PAUSE);
        Some(called)
    }
}
