//! What the terminal says of its colours.

use std::io;
use std::time::Duration;

use rustix::termios::{self, LocalModes, OptionalActions, Termios};
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::console;
use super::signals;
use super::theme::Background;

/// How long a terminal may take to answer. Keys that are typed meanwhile are lost.
const LOCAL_PATIENCE: Duration = Duration::from_millis(120);
const REMOTE_PATIENCE: Duration = Duration::from_secs(1);

/// By the terminal's name. The full screen asks ncurses instead.
pub(crate) fn has_256_colors() -> bool {
    const CAPABLE: [&str; 7] = [
        "256color",
        "direct",
        "kitty",
        "alacritty",
        "foot",
        "ghostty",
        "wezterm",
    ];
    let name: String = std::env::var("TERM").unwrap_or_default();
    CAPABLE.iter().any(|part| name.contains(part)) || anstyle_query::truecolor()
}

/// By what the terminal answers, else by `COLORFGBG`, else dark. It must be asked before ncurses
/// or rustyline starts, as they would take the answer for keys.
pub(crate) fn background() -> Background {
    let announced = || announced_background(&std::env::var("COLORFGBG").ok()?);
    ask_terminal().or_else(announced).unwrap_or_default()
}

fn ask_terminal() -> Option<Background> {
    // A job in the background would be stopped for changing the terminal's modes.
    let is_ours: bool = console::is_capable_terminal()
        && termios::tcgetpgrp(io::stdin()).ok()? == rustix::process::getpgrp();
    if !is_ours {
        return None;
    }
    signals::watch();
    if has_keys_typed_ahead()? {
        return None;
    }
    let mut options: QueryOptions = QueryOptions::default();
    options.timeout = match std::env::var_os("SSH_CONNECTION") {
        Some(_) => REMOTE_PATIENCE,
        None => LOCAL_PATIENCE,
    };
    Some(match terminal_colorsaurus::theme_mode(options).ok()? {
        ThemeMode::Dark => Background::Dark,
        ThemeMode::Light => Background::Light,
    })
}

/// An unfinished line is counted only while the terminal is not gathering lines.
fn has_keys_typed_ahead() -> Option<bool> {
    let is_waiting = || rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0);
    if is_waiting() {
        return Some(true);
    }
    let modes: Termios = termios::tcgetattr(io::stdin()).ok()?;
    let mut raw: Termios = modes.clone();
    raw.local_modes.remove(LocalModes::ICANON);
    termios::tcsetattr(io::stdin(), OptionalActions::Now, &raw).ok()?;
    let has_keys: bool = is_waiting();
    termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes).ok()?;
    Some(has_keys)
}

/// `15;0`: the background comes last, as one of sixteen colours.
fn announced_background(colors: &str) -> Option<Background> {
    Some(match colors.rsplit(';').next()?.parse::<u8>().ok()? {
        7 | 9..=15 => Background::Light,
        _ => Background::Dark,
    })
}
