//! Waiting for keys and clicks, and reading them.

use std::collections::VecDeque;
use std::time::Duration;

use super::event::{self, Button, Key, ScreenEvent, read_sequence};
use super::modes::{self, ESCAPE_WAIT};
use crate::terminal::signals::SignalGuard;
use crate::terminal::typed_ahead;
use crate::terminal::wait::{self, WakeCause};

/// On a closed terminal there seems to be input, but `getch` fails. So many times in a row mean
/// that it is gone.
const EMPTY_READS: u32 = 200;

/// How many milliseconds the rest of an escape sequence may take, once it has surely begun.
const SEQUENCE_WAIT: i32 = 250;

const CTRL_L: i32 = 12;
const CTRL_Z: i32 = 26;
const ESCAPE: i32 = 27;
const F1: i32 = ncurses::KEY_F0 + 1;

/// The source of a screen's events.
pub(super) struct Reader {
    clicks: VecDeque<ScreenEvent>,
    empty_reads: u32,
    signals: SignalGuard,
}

impl Reader {
    pub(super) fn new() -> Reader {
        wait::watch_window();
        Reader {
            clicks: VecDeque::new(),
            empty_reads: 0,
            signals: SignalGuard::of_everything(),
        }
    }

    pub(super) fn next_event(&mut self, wait: Option<Duration>) -> ScreenEvent {
        if let Some(click) = self.clicks.pop_front() {
            return click;
        }
        let code: i32 = self.next_code(wait);
        if self.signals.is_raised() || self.empty_reads > EMPTY_READS {
            return ScreenEvent::Leave;
        }
        self.event_of(code).unwrap_or(ScreenEvent::Tick)
    }

    /// A blocked `getch` would never notice a signal, so the wait is ours.
    fn next_code(&mut self, wait: Option<Duration>) -> i32 {
        ncurses::timeout(0);
        let mut code: i32 = getch();
        if code == ncurses::ERR && !self.signals.is_raised() {
            let cause: WakeCause = wait::wait_for_input(wait);
            if cause == WakeCause::Signal {
                // The program may have been stopped, and the terminal lent to the shell.
                modes::report_drags(true);
            }
            code = getch();
            let is_empty: bool = cause == WakeCause::Input && code == ncurses::ERR;
            self.empty_reads = if is_empty { self.empty_reads + 1 } else { 0 };
        }
        code
    }

    fn event_of(&mut self, code: i32) -> Option<ScreenEvent> {
        match code {
            ESCAPE => read_escape(),
            CTRL_Z => {
                modes::suspend();
                None
            }
            CTRL_L => {
                ncurses::clearok(ncurses::curscr(), true);
                None
            }
            ncurses::KEY_MOUSE => {
                self.collect_clicks();
                self.clicks.pop_front()
            }
            0x80..=0xff => {
                ncurses::timeout(ESCAPE_WAIT);
                event::read_letter(code as u8, next_byte)
                    .map(|letter| ScreenEvent::Key(Key::Char(letter)))
            }
            _ => key_of(code).map(ScreenEvent::Key),
        }
    }

    /// The clicks of a mouse that sends no escape sequence, as on the Linux console. One
    /// `KEY_MOUSE` can stand for several, which come newest first.
    fn collect_clicks(&mut self) {
        let mut event: ncurses::MEVENT = ncurses::MEVENT {
            id: 0,
            x: 0,
            y: 0,
            z: 0,
            bstate: 0,
        };
        while ncurses::getmouse(&mut event) == ncurses::OK {
            // A press and a release that arrive together are reported as a click.
            let buttons: [(Button, i32); 3] = [
                (
                    Button::Left,
                    ncurses::BUTTON1_PRESSED | ncurses::BUTTON1_CLICKED,
                ),
                (
                    Button::Middle,
                    ncurses::BUTTON2_PRESSED | ncurses::BUTTON2_CLICKED,
                ),
                (
                    Button::Right,
                    ncurses::BUTTON3_PRESSED | ncurses::BUTTON3_CLICKED,
                ),
            ];
            let pressed = buttons
                .iter()
                .find(|&&(_, mask)| event.bstate & mask as ncurses::mmask_t != 0);
            if let (Some(&(button, _)), Ok(y), Ok(x)) =
                (pressed, usize::try_from(event.y), usize::try_from(event.x))
            {
                self.clicks.push_front(ScreenEvent::Release {
                    button: Some(button),
                    y,
                    x,
                });
                self.clicks.push_front(ScreenEvent::Click { button, y, x });
            }
        }
    }
}

fn getch() -> i32 {
    typed_ahead::next_byte().map_or_else(ncurses::getch, i32::from)
}

fn next_byte() -> Option<u8> {
    u8::try_from(getch()).ok()
}

/// Reads on after an Esc that starts no key known to ncurses.
fn read_escape() -> Option<ScreenEvent> {
    ncurses::timeout(ESCAPE_WAIT);
    match getch() {
        code if code == i32::from(b'[') => {}
        code if code == i32::from(b'O') => {
            ncurses::timeout(SEQUENCE_WAIT);
            return event::keypad_key(next_byte()?).map(ScreenEvent::Key);
        }
        code if code == i32::from(b']') => {
            event::skip_answer(next_byte);
            return None;
        }
        ncurses::ERR => return Some(ScreenEvent::Key(Key::Escape)),
        code => {
            match u8::try_from(code) {
                Ok(byte) => typed_ahead::put_back(byte),
                Err(_) => drop(ncurses::ungetch(code)),
            }
            return Some(ScreenEvent::Key(Key::Escape));
        }
    }
    ncurses::timeout(SEQUENCE_WAIT);
    read_sequence(|| match getch() {
        // In the old encoding this byte is a place like any other.
        ncurses::KEY_BACKSPACE => Some(127),
        code => u8::try_from(code).ok(),
    })
}

fn key_of(code: i32) -> Option<Key> {
    Some(match code {
        ncurses::KEY_ENTER => Key::Enter,
        ncurses::KEY_BACKSPACE => Key::Backspace,
        ncurses::KEY_BTAB => Key::BackTab,
        ncurses::KEY_DC => Key::Delete,
        F1 => Key::F1,
        ncurses::KEY_UP => Key::Up,
        ncurses::KEY_DOWN => Key::Down,
        ncurses::KEY_LEFT => Key::Left,
        ncurses::KEY_RIGHT => Key::Right,
        ncurses::KEY_PPAGE => Key::PageUp,
        ncurses::KEY_NPAGE => Key::PageDown,
        ncurses::KEY_HOME => Key::Home,
        ncurses::KEY_END => Key::End,
        _ => return event::ascii_key(code.try_into().ok()?),
    })
}
