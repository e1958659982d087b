//! What the terminal says of its colours.
//!
//! The crates that ask it drop the keys that are typed before it answers. Here they are kept.

use std::io;
use std::time::{Duration, Instant};

use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

use super::console;
use super::signals::{self};
use super::theme::Background;
use super::typed_ahead;
use super::wait::{self, WakeCause};

/// The background's colour, then the attributes. Nearly every terminal tells those, so one that
/// does not know the first question need not be waited for.
const QUESTION: &str = "\x1b]11;?\x07\x1b[c";
/// How the two answers start.
const COLOR: &[u8] = b"\x1b]11;";
const ATTRIBUTES: &[u8] = b"\x1b[?";

const NEVER_ANSWER: [&str; 3] = ["linux", "screen", "vt"];

/// How long a terminal may take to answer.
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
    let name: String = std::env::var("TERM").unwrap_or_default();
    // A job in the background would be stopped for changing the terminal's modes.
    let may_ask: bool = console::is_capable_terminal()
        && termios::tcgetpgrp(io::stdin()).ok()? == rustix::process::getpgrp()
        && !NEVER_ANSWER.iter().any(|family| name.starts_with(family));
    // What was typed earlier may be for the shell.
    if !may_ask || wait::is_input_waiting() {
        return None;
    }
    signals::watch();
    let modes: Termios = termios::tcgetattr(io::stdin()).ok()?;
    let mut raw: Termios = modes.clone();
    raw.local_modes
        .remove(LocalModes::ICANON | LocalModes::ECHO);
    raw.special_codes[SpecialCodeIndex::VMIN] = 1;
    termios::tcsetattr(io::stdin(), OptionalActions::Now, &raw).ok()?;
    // An unfinished line is counted only now that the terminal is not gathering lines.
    let is_asked: bool = !wait::is_input_waiting() && console::write_out(QUESTION).is_ok();
    let mut received: Vec<u8> = if is_asked { read_answers() } else { Vec::new() };
    let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    take_sequence(&mut received, ATTRIBUTES, b"c");
    let color: Option<String> = take_sequence(&mut received, COLOR, b"\x07\\");
    typed_ahead::keep(received);
    background_of(&color?)
}

/// All that comes until the terminal has told its attributes, or has had its time.
fn read_answers() -> Vec<u8> {
    let is_remote: bool = std::env::var_os("SSH_CONNECTION").is_some();
    let deadline: Instant = Instant::now()
        + if is_remote {
            REMOTE_PATIENCE
        } else {
            LOCAL_PATIENCE
        };
    let (mut received, mut buffer): (Vec<u8>, [u8; 256]) = (Vec::new(), [0; 256]);
    while take_sequence(&mut received.clone(), ATTRIBUTES, b"c").is_none()
        && let Some(left) = deadline.checked_duration_since(Instant::now())
    {
        if wait::wait_for_input(Some(left)) == WakeCause::Input {
            match rustix::io::read(io::stdin(), &mut buffer) {
                Ok(length @ 1..) => received.extend(&buffer[..length]),
                _ => break,
            }
        }
    }
    received
}

/// Removes the first sequence that has this start and one of these last bytes, and gives its middle.
fn take_sequence(bytes: &mut Vec<u8>, start: &[u8], ends: &[u8]) -> Option<String> {
    let first: usize = bytes.windows(start.len()).position(|own| own == start)?;
    let last: usize = first + bytes[first..].iter().position(|byte| ends.contains(byte))?;
    let middle: String = String::from_utf8_lossy(&bytes[first + start.len()..last]).into_owned();
    bytes.drain(first..=last);
    Some(middle)
}

/// `rgb:ffff/ffff/dddd`, where each part has from one to four digits.
fn background_of(color: &str) -> Option<Background> {
    const LUMA: [f64; 3] = [0.299, 0.587, 0.114];
    let level = |digits: &str| {
        Some(
            f64::from(u16::from_str_radix(digits, 16).ok()?)
                / (16_f64.powi(digits.len() as i32) - 1.0),
        )
    };
    let parts = color
        .trim_end_matches('\x1b')
        .split_once(':')?
        .1
        .split('/')
        .zip(LUMA);
    let luma: f64 = parts
        .map(|(digits, weight)| Some(level(digits)? * weight))
        .sum::<Option<f64>>()?;
    Some(if luma > 0.5 {
        Background::Light
    } else {
        Background::Dark
    })
}

/// `15;0`: the background comes last, as one of sixteen colours.
fn announced_background(colors: &str) -> Option<Background> {
    Some(match colors.rsplit(';').next()?.parse::<u8>().ok()? {
        7 | 9..=15 => Background::Light,
        _ => Background::Dark,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_with_any_number_of_digits() {
        for (color, background) in [
            ("rgb:fdfd/f6f6/e3e3\x1b", Some(Background::Light)),
            ("rgb:00/2b/36", Some(Background::Dark)),
            ("rgba:f/f/f/0", Some(Background::Light)),
            ("rgb:0000/0000/ffff", Some(Background::Dark)),
            ("white", None),
        ] {
            assert_eq!(background_of(color), background, "{color}");
        }
    }
}
