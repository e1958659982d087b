//! Taking the terminal over, and giving it back.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int};

use super::ScreenError;
use crate::terminal::console;
use rustix::process::Signal;
use rustix::termios::{self, OptionalActions, SpecialCodeIndex};
use std::io;

/// How many milliseconds the rest of an escape sequence may take to begin.
pub(super) const ESCAPE_WAIT: i32 = 25;

// The crate does not bind these functions of ncurses.
unsafe extern "C" {
    fn keyok(key: c_int, enable: bool) -> c_int;
    fn define_key(sequence: *const c_char, key: c_int) -> c_int;
}

pub(super) fn start_ncurses() -> Result<(), ScreenError> {
    let unknown = || ScreenError::UnknownTerminal(std::env::var("TERM").unwrap_or_default());
    // SAFETY: the two descriptors are open, the modes are C strings, and the streams are never
    // closed.
    let (output, input): (*mut libc::FILE, *mut libc::FILE) = unsafe {
        (
            libc::fdopen(1, c"w".as_ptr()),
            libc::fdopen(0, c"r".as_ptr()),
        )
    };
    // Unlike `initscr`, `newterm` leaves the error message to us.
    if output.is_null()
        || input.is_null()
        || !ncurses::newterm(None, output, input).is_ok_and(|screen| !screen.is_null())
    {
        return Err(unknown());
    }
    if !has_capability(c"cup") {
        restore();
        return Err(ScreenError::NoTerminal);
    }
    restore_before_panics();
    Ok(())
}

/// Has keys and clicks come one by one, unechoed.
pub(super) fn listen() {
    ncurses::cbreak();
    ncurses::noecho();
    read_suspend_as_a_key();
    ncurses::keypad(ncurses::stdscr(), true);
    ncurses::set_escdelay(ESCAPE_WAIT);
    ncurses::curs_set(ncurses::CURSOR_VISIBILITY::CURSOR_INVISIBLE);
    // Masking out the releases would make `getch` overstay its timeout.
    ncurses::mousemask(ncurses::ALL_MOUSE_EVENTS as ncurses::mmask_t, None);
    ncurses::mouseinterval(0);
    // The first refresh turns on the mouse as ncurses knows it, which must come first.
    ncurses::refresh();
    report_drags(true);
    // Of clicks that arrive together ncurses keeps only the last four, and it knows one encoding
    // at a time. So it turns the mouse on and off, and `read_sequence` reads it.
    // SAFETY: ncurses has started, and the call takes no pointer.
    unsafe { keyok(ncurses::KEY_MOUSE, false) };
    // Each terminal's description names the keypad's keys in its own way, or not at all.
    for last in b'j'..=b'y' {
        let sequence: [u8; 4] = [0x1b, b'O', last, 0];
        // SAFETY: ncurses has started, and copies this C string. Code 0 makes it forget the key.
        unsafe { define_key(sequence.as_ptr().cast(), 0) };
    }
}

/// Asks for movements with a button held, in the encoding that says which button rose. ncurses
/// knows of neither, so this is undone before it stops and done again when it goes on.
pub(super) fn report_drags(is_wanted: bool) {
    if has_capability(c"kmous") {
        let _ = console::write_out(if is_wanted {
            "\x1b[?1002;1006h"
        } else {
            "\x1b[?1002;1006l"
        });
    }
}

/// ncurses ignores the signal to suspend while it draws, so a Ctrl-Z could be lost. A key waits.
fn read_suspend_as_a_key() {
    if let Ok(mut modes) = termios::tcgetattr(io::stdin()) {
        modes.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        ncurses::def_prog_mode();
    }
}

/// Stops the program as Ctrl-Z does. ncurses hands the terminal back meanwhile.
pub(super) fn suspend() {
    report_drags(false);
    let _ = rustix::process::kill_current_process_group(Signal::TSTP);
}

/// Whether the terminal has colours, and can draw them on its own background.
pub(super) fn start_colors() -> bool {
    ncurses::has_colors()
        && ncurses::start_color() == ncurses::OK
        && ncurses::use_default_colors() == ncurses::OK
}

/// Whether the terminal's description has this string. The crate's own `tigetstr` crashes on a missing one.
fn has_capability(name: &CStr) -> bool {
    // SAFETY: ncurses has started, and the result of `tigetstr` is not read through.
    let value: *const c_char = unsafe { ncurses::ll::tigetstr(name.as_ptr()) };
    !value.is_null() && value.addr() != usize::MAX
}

pub(super) fn restore() {
    if !ncurses::isendwin() {
        report_drags(false);
        ncurses::mousemask(0, None);
        ncurses::endwin();
    }
}

/// A panic's message would otherwise go to the alternate screen, and vanish with it.
fn restore_before_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

/// Takes the user's character set, and says whether it is UTF-8.
pub(super) fn choose_locale() -> bool {
    // Only this category: with `all`, one locale that is not installed would lose UTF-8.
    let set = |name: &str| {
        ncurses::setlocale(ncurses::LcCategory::ctype, name).is_ok_and(|name| !name.is_empty())
    };
    if !set("") {
        set("C.UTF-8");
    }
    // SAFETY: `nl_langinfo` returns a C string, which is read before any other locale call.
    unsafe { CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8" }
}
