//! The link to the other end. One thread holds all its sockets, and sleeps until one has something.

use std::convert::Infallible;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};

use super::connection::{self, Connection, LINGER, Loss, SILENCE, Source};
use super::message::{Message, Refusal};
use crate::terminal::wait;

/// So many events may wait for the session. The thread then stops reading.
const MAX_EVENTS: usize = 256;

/// The rest after a full read, which keeps a flood from taking a whole core.
const THROTTLE: Duration = Duration::from_millis(5);

/// So many remarks may come at once, and then one each [`REMARK_INTERVAL`]. The rest are dropped.
const REMARK_BURST: u32 = 20;
const REMARK_INTERVAL: Duration = Duration::from_secs(1);

/// Tells a connection from those before it, so that what was meant for one never goes to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ConnectionId(u64);

#[derive(Debug)]
pub(super) enum LinkEvent {
    Opened(ConnectionId),
    Received(Message),
    /// The connection is gone, or a call has failed.
    Lost(Loss),
    /// The time of [`LinkCommand::Alarm`] has come. All that arrived sooner is told first.
    Alarm,
}

pub(super) enum LinkCommand {
    Send(ConnectionId, Message),
    Close(ConnectionId),
    /// Replaces the alarm.
    Alarm(Option<Instant>),
}

/// Dropping it sends what is queued, and closes the sockets.
pub(super) struct Link {
    commands: Option<Sender<LinkCommand>>,
    /// Each with the time at which it happened.
    events: Receiver<(Instant, LinkEvent)>,
    /// A byte written here wakes the thread.
    waker: UnixStream,
    /// Closed when the thread ends.
    ended: Receiver<Infallible>,
}

impl Link {
    pub(super) fn start(source: impl Source) -> io::Result<Link> {
        let (waker, woken): (UnixStream, UnixStream) = UnixStream::pair()?;
        waker.set_nonblocking(true)?;
        woken.set_nonblocking(true)?;
        let (commands, received) = mpsc::channel();
        let (reports, events) = mpsc::sync_channel(MAX_EVENTS);
        let (alive, ended) = mpsc::channel::<Infallible>();
        let worker = Worker {
            source,
            connection: None,
            id: ConnectionId(0),
            commands: received,
            events: reports,
            woken,
            alarm: None,
            remarks_paid_at: Instant::now(),
        };
        thread::Builder::new().spawn(move || {
            let _alive: Sender<Infallible> = alive;
            worker.run();
        })?;
        Ok(Link {
            commands: Some(commands),
            events,
            waker,
            ended,
        })
    }

    pub(super) fn next_event(&self, wait: Duration) -> Option<(Instant, LinkEvent)> {
        self.events.recv_timeout(wait).ok()
    }

    pub(super) fn command(&self, command: LinkCommand) {
        if self
            .commands
            .as_ref()
            .is_some_and(|commands| commands.send(command).is_ok())
        {
            self.wake();
        }
    }

    fn wake(&self) {
        // If this would block, the thread has enough to wake it already.
        let _ = (&self.waker).write(&[0]);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.commands = None;
        // The thread may be waiting for room for an event.
        self.events = mpsc::sync_channel(0).1;
        self.wake();
        // It is not joined, as it may be in the middle of a call that nobody answers.
        let _ = self.ended.recv_timeout(2 * LINGER);
    }
}

struct Worker<S> {
    source: S,
    connection: Option<Connection>,
    id: ConnectionId,
    commands: Receiver<LinkCommand>,
    events: SyncSender<(Instant, LinkEvent)>,
    woken: UnixStream,
    alarm: Option<Instant>,
    /// When the remarks so far would have come, at one each interval.
    remarks_paid_at: Instant,
}

impl<S: Source> Worker<S> {
    fn run(mut self) {
        while self.apply_commands() {
            self.serve();
            if let Some(called) = self.source.next(self.connection.as_mut()) {
                self.take_call(called);
                continue;
            }
            if self
                .alarm
                .take_if(|alarm| *alarm <= Instant::now())
                .is_some()
            {
                self.report(Instant::now(), LinkEvent::Alarm);
            }
            self.sleep();
        }
        self.close();
    }

    /// False once the link has been dropped.
    fn apply_commands(&mut self) -> bool {
        let _ = self.woken.read(&mut [0; 1024]);
        loop {
            match self.commands.try_recv() {
                Ok(LinkCommand::Send(id, message)) if id == self.id => {
                    if let Some(connection) = &mut self.connection {
                        connection.send(message);
                    }
                }
                Ok(LinkCommand::Close(id)) if id == self.id => self.close(),
                Ok(LinkCommand::Send(..) | LinkCommand::Close(_)) => {}
                Ok(LinkCommand::Alarm(alarm)) => self.alarm = alarm,
                Err(error) => return error == TryRecvError::Empty,
            }
        }
    }

    fn take_call(&mut self, called: Result<Connection, Loss>) {
        match called {
            Ok(connection) => {
                if self.connection.replace(connection).is_some() {
                    self.report(Instant::now(), LinkEvent::Lost(Loss::Silent));
                }
                self.id.0 += 1;
                self.report(Instant::now(), LinkEvent::Opened(self.id));
            }
            Err(loss) => self.report(Instant::now(), LinkEvent::Lost(loss)),
        }
    }

    fn serve(&mut self) {
        let Some(mut connection) = self.connection.take() else {
            return;
        };
        let Err(loss) = self.exchange(&mut connection) else {
            self.connection = Some(connection);
            return;
        };
        // If this program was suspended, the link went down long before it could notice.
        let at: Instant = Instant::now().min(connection.heard + SILENCE);
        if matches!(loss, Loss::Garbled) {
            connection.send(Message::Refuse(Refusal::Protocol));
            connection.close();
        }
        self.report(at, LinkEvent::Lost(loss));
    }

    fn exchange(&mut self, connection: &mut Connection) -> Result<(), Loss> {
        connection.keep_alive()?;
        let is_flooded: bool = connection.fill()?;
        while let Some(line) = connection.next_line()? {
            match Message::read(&line).ok_or(Loss::Garbled)? {
                Message::Ping => connection.send(Message::Pong),
                Message::Pong => {}
                Message::Say(_) if !self.allows_remark() => {}
                message => self.report(connection.heard, LinkEvent::Received(message)),
            }
        }
        if is_flooded {
            thread::sleep(THROTTLE);
        }
        connection.flush()
    }

    fn allows_remark(&mut self) -> bool {
        let now: Instant = Instant::now();
        let paid_at: Instant = self.remarks_paid_at.max(now) + REMARK_INTERVAL;
        let is_allowed: bool = paid_at <= now + REMARK_BURST * REMARK_INTERVAL;
        if is_allowed {
            self.remarks_paid_at = paid_at;
        }
        is_allowed
    }

    fn report(&self, at: Instant, event: LinkEvent) {
        if self.events.send((at, event)).is_ok() {
            wait::wake_up();
        }
    }

    fn close(&mut self) {
        self.connection
            .take()
            .into_iter()
            .for_each(Connection::close);
    }

    fn sleep(&self) {
        let mut sockets: Vec<PollFd> = self.source.poll_fds();
        sockets.push(PollFd::new(&self.woken, PollFlags::IN));
        sockets.extend(self.connection.as_ref().map(Connection::poll_fd));
        let deadlines: [Option<Instant>; 3] = [
            self.alarm,
            self.connection.as_ref().map(Connection::deadline),
            self.source.deadline(self.connection.is_some()),
        ];
        connection::wait_for(&mut sockets, deadlines.into_iter().flatten().min());
    }
}
