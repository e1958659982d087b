//! Ctrl-C, and the signals that end a program.
//!
//! Left alone, each ends the program as usual, but only after the terminal is restored and the
//! outside engines are killed. A guard turns them into a flag for as long as it lives.

use std::io::{self, IsTerminal, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Pid, Signal};
use rustix::termios::{self, LocalModes, OptionalActions, Termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

static RAISED: AtomicBool = AtomicBool::new(false);
static INTERRUPT_CATCHERS: AtomicUsize = AtomicUsize::new(0);
static TERMINATION_CATCHERS: AtomicUsize = AtomicUsize::new(0);
static INTERRUPT_KILLS: AtomicBool = AtomicBool::new(false);
static LAST_ACT: Mutex<Option<Act>> = Mutex::new(None);
static WRITING: Mutex<()> = Mutex::new(());
static CHILD_GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A byte written to the second of these ends a wait on the first.
static WAKE_UP: LazyLock<Option<(UnixStream, UnixStream)>> = LazyLock::new(|| {
    let (reader, writer): (UnixStream, UnixStream) = UnixStream::pair().ok()?;
    reader
        .set_nonblocking(true)
        .and(writer.set_nonblocking(true))
        .ok()?;
    Some((reader, writer))
});

type Act = Box<dyn FnOnce() + Send>;

/// While it lives, signals raise its flag instead of ending the program.
pub(crate) struct SignalGuard {
    catchers: &'static AtomicUsize,
}

impl SignalGuard {
    /// Catches Ctrl-C, to stop a search or a long job.
    pub(crate) fn of_interrupt() -> SignalGuard {
        SignalGuard::new(&INTERRUPT_CATCHERS)
    }

    /// The same for a job whose outside engines' moves are then of no use, and are not waited for.
    pub(crate) fn of_interrupt_that_kills_engines() -> SignalGuard {
        INTERRUPT_KILLS.store(true, Ordering::SeqCst);
        SignalGuard::of_interrupt()
    }

    /// Catches Ctrl-C, a hang-up, and the requests to quit or terminate.
    pub(crate) fn of_everything() -> SignalGuard {
        SignalGuard::new(&TERMINATION_CATCHERS)
    }

    fn new(catchers: &'static AtomicUsize) -> SignalGuard {
        watch();
        if !is_caught(SIGINT) {
            RAISED.store(false, Ordering::SeqCst);
        }
        catchers.fetch_add(1, Ordering::SeqCst);
        SignalGuard { catchers }
    }

    /// The flag, in the form that a search takes.
    pub(crate) fn flag(&self) -> &'static AtomicBool {
        &RAISED
    }

    /// Whether the flag was raised since this was last asked.
    pub(crate) fn take(&self) -> bool {
        RAISED.swap(false, Ordering::SeqCst)
    }

    pub(crate) fn is_raised(&self) -> bool {
        RAISED.load(Ordering::SeqCst)
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        self.catchers.fetch_sub(1, Ordering::SeqCst);
        INTERRUPT_KILLS.store(false, Ordering::SeqCst);
    }
}

/// A child's process group, which is killed when this is dropped or a signal ends the program.
pub(crate) struct ChildGroup(Pid);

impl ChildGroup {
    /// The child must have been started as the leader of a new group.
    pub(crate) fn led_by(child: &std::process::Child) -> ChildGroup {
        let leader: Pid = Pid::from_child(child);
        child_groups().push(leader);
        ChildGroup(leader)
    }
}

impl Drop for ChildGroup {
    fn drop(&mut self) {
        child_groups().retain(|&leader| leader != self.0);
        let _ = rustix::process::kill_process_group(self.0, Signal::KILL);
    }
}

fn child_groups() -> MutexGuard<'static, Vec<Pid>> {
    CHILD_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every outside engine, so that nobody goes on waiting for one.
pub(crate) fn kill_engines() {
    for &leader in child_groups().iter() {
        let _ = rustix::process::kill_process_group(leader, Signal::KILL);
    }
}

/// While it lives, a signal that ends the program first has something done, such as a write.
pub(crate) struct BeforeDying(());

impl BeforeDying {
    pub(crate) fn new() -> BeforeDying {
        watch();
        BeforeDying(())
    }

    /// Replaces what is to be done.
    pub(crate) fn set(&self, act: impl FnOnce() + Send + 'static) {
        *last_act() = Some(Box::new(act));
    }
}

impl Drop for BeforeDying {
    fn drop(&mut self) {
        *last_act() = None;
    }
}

/// While this is held, a signal waits before it ends the program, so that no draft is left behind.
pub(crate) fn finish_first() -> MutexGuard<'static, ()> {
    watch();
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn last_act() -> MutexGuard<'static, Option<Act>> {
    LAST_ACT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Under nohup a hang-up must stay ignored. Where the system does not tell, the sign of nohup is
/// that it has taken the terminal away.
fn is_hang_up_ignored() -> bool {
    let ignored: Option<u64> =
        std::fs::read_to_string("/proc/self/status")
            .ok()
            .and_then(|status| {
                let mask: &str = status
                    .lines()
                    .find_map(|line| line.strip_prefix("SigIgn:"))?;
                u64::from_str_radix(mask.trim(), 16).ok()
            });
    ignored.map_or_else(
        || !io::stdout().is_terminal(),
        |mask| mask >> (SIGHUP - 1) & 1 == 1,
    )
}

fn is_caught(signal: i32) -> bool {
    TERMINATION_CATCHERS.load(Ordering::SeqCst) > 0
        || (signal == SIGINT && INTERRUPT_CATCHERS.load(Ordering::SeqCst) > 0)
}

/// Starts listening, once. Call it before anything changes the terminal's modes.
pub(crate) fn watch() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let sound_modes: Option<Termios> = termios::tcgetattr(io::stdin()).ok();
        let hang_up: Option<i32> = (!is_hang_up_ignored()).then_some(SIGHUP);
        let Ok(mut signals) = Signals::new(
            [SIGINT, SIGTERM, SIGQUIT, SIGXFSZ]
                .into_iter()
                .chain(hang_up),
        ) else {
            return;
        };
        std::thread::spawn(move || {
            // A write past the limit on a file's size then fails with an error, like any other.
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                if is_caught(signal) {
                    RAISED.store(true, Ordering::SeqCst);
                    wake_up();
                    if INTERRUPT_KILLS.load(Ordering::SeqCst) {
                        kill_engines();
                    }
                } else {
                    die(signal, sound_modes.as_ref());
                }
            }
        });
    });
}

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

fn die(signal: i32, sound_modes: Option<&Termios>) {
    kill_engines();
    let is_raw: bool = termios::tcgetattr(io::stdin()).is_ok_and(|modes| {
        !modes
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
    });
    if let Some(modes) = sound_modes.filter(|_| is_raw) {
        const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, modes);
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(END_BRACKETED_PASTE);
        }
    }
    if let Some(act) = last_act().take() {
        act();
    }
    let _no_write: MutexGuard<()> = finish_first();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
