//! Ctrl-C, and the signals that end a program.
//!
//! Left alone, each ends the program as usual, but only after the terminal is restored and the
//! outside engines are killed. A guard turns them into a flag for as long as it lives.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::termios::{self, LocalModes, OptionalActions, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::child_group::kill_engines;
use super::wait::wake_up;

static RAISED: AtomicBool = AtomicBool::new(false);
static INTERRUPT_GUARDS: AtomicUsize = AtomicUsize::new(0);
static TERMINATION_GUARDS: AtomicUsize = AtomicUsize::new(0);
static INTERRUPT_KILLS: AtomicBool = AtomicBool::new(false);
static LAST_ACT: Mutex<Option<Act>> = Mutex::new(None);
static WRITING: Mutex<()> = Mutex::new(());

type Act = Box<dyn FnOnce() + Send>;

/// While it lives, signals raise its flag instead of ending the program.
pub(crate) struct SignalGuard {
    guards: &'static AtomicUsize,
}

impl SignalGuard {
    /// Catches Ctrl-C, to stop a search or a long job.
    pub(crate) fn of_interrupt() -> SignalGuard {
        SignalGuard::new(&INTERRUPT_GUARDS)
    }

    /// The same for a job whose outside engines' moves are then of no use, and are not waited for.
    pub(crate) fn of_interrupt_that_kills_engines() -> SignalGuard {
        INTERRUPT_KILLS.store(true, Ordering::SeqCst);
        SignalGuard::of_interrupt()
    }

    /// Catches Ctrl-C, a hang-up, and the requests to quit or terminate.
    pub(crate) fn of_everything() -> SignalGuard {
        SignalGuard::new(&TERMINATION_GUARDS)
    }

    fn new(guards: &'static AtomicUsize) -> SignalGuard {
        watch();
        if !is_caught(SIGINT) {
            RAISED.store(false, Ordering::SeqCst);
        }
        guards.fetch_add(1, Ordering::SeqCst);
        SignalGuard { guards }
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
        self.guards.fetch_sub(1, Ordering::SeqCst);
        INTERRUPT_KILLS.store(false, Ordering::SeqCst);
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

    pub(crate) fn clear(&self) {
        *last_act() = None;
    }
}

impl Drop for BeforeDying {
    fn drop(&mut self) {
        self.clear();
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
    TERMINATION_GUARDS.load(Ordering::SeqCst) > 0
        || (signal == SIGINT && INTERRUPT_GUARDS.load(Ordering::SeqCst) > 0)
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
