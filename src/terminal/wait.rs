//! Sleeping until there is input, or a signal or another thread has something to tell.

use std::io;
use std::os::unix::net::UnixStream;
use std::sync::{LazyLock, Once};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use signal_hook::consts::{SIGCONT, SIGWINCH};

/// A byte written to the second of these ends a wait on the first.
static WAKE_UP: LazyLock<Option<(UnixStream, UnixStream)>> = LazyLock::new(|| {
    let (reader, writer): (UnixStream, UnixStream) = UnixStream::pair().ok()?;
    reader
        .set_nonblocking(true)
        .and(writer.set_nonblocking(true))
        .ok()?;
    Some((reader, writer))
});

/// What ended a wait for input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WakeCause {
    Input,
    Signal,
    Time,
}

/// Has a new size of the window, or the end of a Ctrl-Z, end a wait for input too.
pub(super) fn watch_window() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        for signal in [SIGWINCH, SIGCONT] {
            if let Some(Ok(writer)) = WAKE_UP.as_ref().map(|(_, writer)| writer.try_clone()) {
                let _ = signal_hook::low_level::pipe::register(signal, writer);
            }
        }
    });
}

/// Sleeps until there is input, a signal is caught, or the time is up.
pub(super) fn wait_for_input(time: Option<Duration>) -> WakeCause {
    let stdin: io::Stdin = io::stdin();
    let mut sources: Vec<PollFd> = vec![PollFd::new(&stdin, PollFlags::IN)];
    sources.extend(
        WAKE_UP
            .iter()
            .map(|(reader, _)| PollFd::new(reader, PollFlags::IN)),
    );
    let limit: Option<Timespec> = time.and_then(|time| time.try_into().ok());
    match rustix::event::poll(&mut sources, limit.as_ref()) {
        Ok(0) => WakeCause::Time,
        Ok(_) if !sources[0].revents().is_empty() => WakeCause::Input,
        _ => {
            if let Some((reader, _)) = &*WAKE_UP {
                let _ = rustix::io::read(reader, &mut [0; 64]);
            }
            WakeCause::Signal
        }
    }
}

pub(super) fn is_input_waiting() -> bool {
    rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0)
}

/// Takes a Ctrl-D that was typed before the prompt came, which a change of modes would lose. The
/// terminal is then ready to be read, and has no byte to give.
pub(super) fn take_early_end() -> bool {
    let stdin: io::Stdin = io::stdin();
    let mut source: [PollFd; 1] = [PollFd::new(&stdin, PollFlags::IN)];
    rustix::event::poll(&mut source, Some(&Timespec::default())) == Ok(1)
        && !is_input_waiting()
        && rustix::io::read(&stdin, &mut [0]) == Ok(0)
}

/// Sleeps until [`wake_up`] is called, or the time is up.
pub(crate) fn wait_for_wake_up(time: Duration) {
    if let Some((reader, _)) = &*WAKE_UP {
        let limit: Option<Timespec> = time.try_into().ok();
        let _ = rustix::event::poll(&mut [PollFd::new(reader, PollFlags::IN)], limit.as_ref());
        let _ = rustix::io::read(reader, &mut [0; 64]);
    }
}

/// Ends the wait that is under way, or else the next: another thread has something to tell.
pub(crate) fn wake_up() {
    if let Some((_, writer)) = &*WAKE_UP {
        let _ = rustix::io::write(writer, &[0]);
    }
}
