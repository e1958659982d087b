//! The host's port. Anyone may call it, and only a caller with the code gets a word in answer.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, TcpListener};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};

use super::address::Address;
use super::code::Code;
use super::connection::{Connection, Loss, Source};
use super::message::{self, Message, Refusal};

/// How many callers may be waited for at once.
const MAX_CALLERS: usize = 128;

/// How long a caller has to give the code.
const PATIENCE: Duration = Duration::from_secs(5);

/// A caller has at least this long before it must make room for another.
const GRACE: Duration = Duration::from_millis(100);

/// How long the seated guest has to answer, when another caller has the code.
const PROBE: Duration = Duration::from_secs(2);

/// Someone who has yet to give the code.
struct Caller {
    connection: Connection,
    from: IpAddr,
}

pub(super) struct Listener {
    socket: TcpListener,
    code: Code,
    game: &'static str,
    /// Oldest first.
    callers: Vec<Caller>,
    /// A caller with the code, who gets the seat if it is free or its holder stays silent.
    claimant: Option<Connection>,
    /// While there is no room for another caller, the system's queue holds them until this time.
    paused_until: Option<Instant>,
}

impl Listener {
    /// With the port that it got.
    pub(super) fn bind(
        address: &Address,
        code: Code,
        game: &'static str,
    ) -> io::Result<(Listener, u16)> {
        let socket: TcpListener = TcpListener::bind(&address.resolve()?[..])?;
        socket.set_nonblocking(true)?;
        let port: u16 = socket.local_addr()?.port();
        Ok((
            Listener {
                socket,
                code,
                game,
                callers: Vec::new(),
                claimant: None,
                paused_until: None,
            },
            port,
        ))
    }

    /// Takes only so many at a time, so that the game is served in between.
    fn accept(&mut self) {
        self.paused_until.take_if(|until| *until <= Instant::now());
        for _ in 0..MAX_CALLERS {
            if self.paused_until.is_some() || !self.make_room() {
                return;
            }
            match self.socket.accept() {
                Ok((stream, from)) => {
                    self.callers
                        .extend(Connection::new(stream).map(|connection| Caller {
                            connection,
                            from: from.ip(),
                        }))
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                // Out of descriptors, most likely.
                Err(_) => self.paused_until = Some(Instant::now() + GRACE),
            }
        }
    }

    /// The one to go is the oldest from the address that has the most, so a flood pushes out only itself.
    fn make_room(&mut self) -> bool {
        if self.callers.len() < MAX_CALLERS {
            return true;
        }
        let crowd = |&place: &usize| {
            self.callers
                .iter()
                .filter(|other| other.from == self.callers[place].from)
                .count()
        };
        let oldest: usize = (0..self.callers.len()).rev().max_by_key(crowd).unwrap_or(0);
        let may_go: Instant = self.callers[oldest].connection.heard + GRACE;
        if Instant::now() < may_go {
            self.paused_until = Some(may_go);
            return false;
        }
        self.callers.remove(oldest);
        true
    }

    /// Reads from every caller, and keeps those that may yet finish a line. True if one has the code.
    fn hear_callers(&mut self) -> bool {
        let mut has_claimant: bool = false;
        for Caller {
            mut connection,
            from,
        } in std::mem::take(&mut self.callers)
        {
            let verdict = match connection.fill().and_then(|_| connection.next_line()) {
                Ok(Some(line)) => message::judge_greeting(&line, self.code, self.game),
                Ok(None) if connection.heard.elapsed() < PATIENCE => {
                    self.callers.push(Caller { connection, from });
                    continue;
                }
                Ok(None) | Err(_) => None,
            };
            match verdict {
                Some(Ok(())) => (self.claimant, has_claimant) = (Some(connection), true),
                Some(Err(refusal)) => refuse(connection, refusal),
                None => {}
            }
        }
        has_claimant
    }
}

impl Source for Listener {
    fn poll_fds(&self) -> Vec<PollFd<'_>> {
        let socket: Option<PollFd> = self
            .paused_until
            .is_none()
            .then(|| PollFd::new(&self.socket, PollFlags::IN));
        self.callers
            .iter()
            .map(|caller| caller.connection.poll_fd())
            .chain(socket)
            .collect()
    }

    fn deadline(&self, _: bool) -> Option<Instant> {
        let caller: Option<Instant> = self
            .callers
            .first()
            .map(|caller| caller.connection.heard + PATIENCE);
        let claimant: Option<Instant> = self
            .claimant
            .as_ref()
            .map(|claimant| claimant.heard + PROBE);
        [caller, claimant, self.paused_until]
            .into_iter()
            .flatten()
            .min()
    }

    fn next(&mut self, seated: Option<&mut Connection>) -> Option<Result<Connection, Loss>> {
        let is_new: bool = self.hear_callers();
        self.accept();
        let claimed: Instant = self.claimant.as_ref()?.heard;
        match seated {
            Some(seated) if is_new => seated.ping(),
            Some(seated) if seated.heard > claimed => refuse(self.claimant.take()?, Refusal::Taken),
            Some(_) if claimed.elapsed() < PROBE => {}
            Some(_) | None => return self.claimant.take().map(Ok),
        }
        None
    }
}

/// A guest says nothing after its greeting until it is answered, so there is nothing to linger for.
fn refuse(mut connection: Connection, refusal: Refusal) {
    connection.send(Message::Refuse(refusal));
    let _ = connection.flush();
}
