//! The full screen. All of ncurses, and all of its `unsafe`, is here.

pub(crate) mod event;
mod modes;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub(crate) use self::event::{Button, Key, ScreenEvent};
use self::event::{OLD_MOUSE_REACH, read_sequence};
use self::modes::{capability, choose_locale, listen, restore, start_colors, start_ncurses};
use super::console;
use super::signals::SignalGuard;
use super::style::{DisplayOptions, Line, Style};
use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, excerpt, messages, printable, to_ascii};

/// Why the screen cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScreenError {
    NoTerminal,
    UnknownTerminal(String),
}

/// The longest wait for a key. A blocked `getch` would never notice a signal.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// On a closed terminal `getch` fails at once, for ever. So many in a row mean that it is gone.
const EARLY_FAILURES: u32 = 200;

/// How long the rest of an escape sequence may take: at first, then once it has surely begun.
const ESCAPE_WAIT: i32 = 25;
const SEQUENCE_WAIT: i32 = 250;

const CTRL_L: i32 = 12;
const CTRL_Z: i32 = 26;
const ESCAPE: i32 = 27;

/// ncurses, from its start until this is dropped, when the terminal is restored.
pub(crate) struct Screen {
    display: DisplayOptions,
    /// Outside UTF-8, lines are drawn with the terminal's own characters, and the rest in ASCII.
    unicode: bool,
    /// The rows and columns in which the mouse can be trusted.
    reach: usize,
    clicks: VecDeque<ScreenEvent>,
    early_failures: u32,
    signals: SignalGuard,
}

impl Screen {
    pub(crate) fn open(display: DisplayOptions) -> Result<Screen, ScreenError> {
        if !console::is_capable_terminal() {
            return Err(ScreenError::NoTerminal);
        }
        // Before ncurses starts, or it would handle the signals itself and exit.
        let signals: SignalGuard = SignalGuard::of_everything();
        let unicode: bool = choose_locale();
        start_ncurses()?;
        listen();
        let color: bool = display.color && start_colors();
        let old_mouse: bool = capability(c"kmous").is_some_and(|start| start == b"\x1b[M");
        Ok(Screen {
            display: DisplayOptions { color, ..display },
            unicode,
            reach: if old_mouse {
                OLD_MOUSE_REACH
            } else {
                usize::MAX
            },
            clicks: VecDeque::new(),
            early_failures: 0,
            signals,
        })
    }

    /// The look that views must be drawn in.
    pub(crate) fn display(&self) -> DisplayOptions {
        self.display
    }

    /// Whether symbols beyond ASCII and the box-drawing lines can be shown.
    pub(crate) fn has_symbols(&self) -> bool {
        self.unicode && !self.display.ascii
    }

    /// The window's rows and columns, as far as the mouse reaches.
    pub(crate) fn size(&self) -> (usize, usize) {
        let usable = |length: i32| (length.max(0) as usize).min(self.reach);
        (usable(ncurses::LINES()), usable(ncurses::COLS()))
    }

    /// Replaces what is shown. Whatever does not fit is cut off.
    pub(crate) fn draw(&self, lines: &[Line]) {
        let (rows, cols): (usize, usize) = self.size();
        ncurses::erase();
        for (y, line) in lines.iter().take(rows).enumerate() {
            let mut x: usize = 0;
            for span in &line.spans {
                ncurses::attrset(self.attributes(span.style));
                for letter in printable(&span.text).chars() {
                    x += self.put(y, x, letter, cols);
                }
            }
        }
        ncurses::refresh();
    }

    /// The next event, or a tick after `wait` (a tenth of a second at most).
    pub(crate) fn next_event(&mut self, wait: Duration) -> ScreenEvent {
        if let Some(click) = self.clicks.pop_front() {
            return click;
        }
        let wait: Duration = wait.clamp(Duration::from_millis(5), LONGEST_WAIT);
        let started: Instant = Instant::now();
        ncurses::timeout(wait.as_millis() as i32);
        let code: i32 = ncurses::getch();
        let failed_early: bool = code == ncurses::ERR && started.elapsed() < wait / 4;
        self.early_failures = if failed_early {
            self.early_failures + 1
        } else {
            0
        };
        follow_window();
        if self.signals.is_raised() || self.early_failures > EARLY_FAILURES {
            return ScreenEvent::Leave;
        }
        let event: Option<ScreenEvent> = match code {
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
                event::read_letter(code as u8, || u8::try_from(ncurses::getch()).ok())
                    .map(|letter| ScreenEvent::Key(Key::Char(letter)))
            }
            _ => key_of(code).map(ScreenEvent::Key),
        };
        event.unwrap_or(ScreenEvent::Tick)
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
                self.clicks.push_front(ScreenEvent::Click { button, y, x });
            }
        }
    }

    /// Draws one character if it fits, and gives the columns that it takes.
    fn put(&self, y: usize, x: usize, letter: char, cols: usize) -> usize {
        let mut buffer: [u8; 4] = [0; 4];
        let text: &str = letter.encode_utf8(&mut buffer);
        if let Some(line) = line_character(letter).filter(|_| !self.unicode && !self.display.ascii)
        {
            ncurses::mvaddch(y as i32, x as i32, line);
            return 1;
        }
        let text: &str = &if self.has_symbols() {
            text.into()
        } else {
            to_ascii(text)
        };
        let width: usize = unicode_width::UnicodeWidthStr::width(text);
        if x + width <= cols {
            // `printable` has left no NUL, the only cause of an error.
            let _ = ncurses::mvaddstr(y as i32, x as i32, text);
        }
        width
    }

    fn attributes(&self, style: Style) -> ncurses::attr_t {
        let color: Option<i16> = style
            .color
            .filter(|_| self.display.color)
            .map(|color| color as i16);
        let effects: [(bool, ncurses::attr_t); 3] = [
            (style.bold, ncurses::A_BOLD),
            (style.dim, ncurses::A_DIM),
            (style.reverse, ncurses::A_REVERSE),
        ];
        let pair: ncurses::attr_t = color.map_or(ncurses::A_NORMAL, ncurses::COLOR_PAIR);
        effects
            .iter()
            .filter(|(wanted, _)| *wanted)
            .fold(pair, |all, (_, effect)| all | effect)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// ncurses would keep to `LINES` and `COLUMNS`, where they are exported, whatever the window does.
fn follow_window() {
    if let Ok(window) = rustix::termios::tcgetwinsize(std::io::stdout())
        && let size @ (1.., 1..) = (i32::from(window.ws_row), i32::from(window.ws_col))
        && size != (ncurses::LINES(), ncurses::COLS())
    {
        ncurses::resizeterm(size.0, size.1);
        ncurses::clearok(ncurses::stdscr(), true);
    }
}

/// Reads on after an Esc that starts no key known to ncurses.
fn read_escape() -> Option<ScreenEvent> {
    ncurses::timeout(ESCAPE_WAIT);
    match ncurses::getch() {
        code if code == i32::from(b'[') => {}
        code if code == i32::from(b'O') => {
            ncurses::timeout(SEQUENCE_WAIT);
            return event::keypad_key(u8::try_from(ncurses::getch()).ok()?).map(ScreenEvent::Key);
        }
        ncurses::ERR => return Some(ScreenEvent::Key(Key::Escape)),
        code => {
            ncurses::ungetch(code);
            return Some(ScreenEvent::Key(Key::Escape));
        }
    }
    ncurses::timeout(SEQUENCE_WAIT);
    read_sequence(|| match ncurses::getch() {
        // In the old encoding this byte is a place like any other.
        ncurses::KEY_BACKSPACE => Some(127),
        code => u8::try_from(code).ok(),
    })
}

fn line_character(letter: char) -> Option<ncurses::chtype> {
    Some(match letter {
        '─' => ncurses::ACS_HLINE(),
        '│' => ncurses::ACS_VLINE(),
        '┌' => ncurses::ACS_ULCORNER(),
        '┐' => ncurses::ACS_URCORNER(),
        '└' => ncurses::ACS_LLCORNER(),
        '┘' => ncurses::ACS_LRCORNER(),
        '├' => ncurses::ACS_LTEE(),
        '┤' => ncurses::ACS_RTEE(),
        '┬' => ncurses::ACS_TTEE(),
        '┴' => ncurses::ACS_BTEE(),
        '┼' => ncurses::ACS_PLUS(),
        _ => return None,
    })
}

fn key_of(code: i32) -> Option<Key> {
    Some(match code {
        10 | 13 | ncurses::KEY_ENTER => Key::Enter,
        9 => Key::Tab,
        8 | 127 | ncurses::KEY_BACKSPACE => Key::Backspace,
        32..127 => Key::Char(char::from(code as u8)),
        ncurses::KEY_UP => Key::Up,
        ncurses::KEY_DOWN => Key::Down,
        ncurses::KEY_LEFT => Key::Left,
        ncurses::KEY_RIGHT => Key::Right,
        ncurses::KEY_PPAGE => Key::PageUp,
        ncurses::KEY_NPAGE => Key::PageDown,
        ncurses::KEY_HOME => Key::Home,
        ncurses::KEY_END => Key::End,
        _ => return None,
    })
}

impl From<ScreenError> for Failure {
    fn from(error: ScreenError) -> Failure {
        Failure::Trouble(Message::of(error))
    }
}

impl Localize for ScreenError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            ScreenError::NoTerminal => no_terminal(lang),
            ScreenError::UnknownTerminal(name) => unknown_terminal(lang, &excerpt(name)),
        }
    }
}

messages! {
    no_terminal() =>
        "the full screen needs a terminal that can move its cursor",
        "le plein écran demande un terminal capable de déplacer le curseur";
    unknown_terminal(name: &str) =>
        "the full screen needs a known terminal, and TERM is \"{name}\"",
        "le plein écran demande un terminal connu, or TERM vaut « {name} »";
}

#[cfg(test)]
#[path = "../../../tests/support/mod.rs"]
mod support;

#[cfg(test)]
mod tests {
    use super::support::Home;
    use super::*;

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os("PANIC_ON_THE_SCREEN").is_some() {
            let screen = Screen::open(DisplayOptions::default()).unwrap();
            screen.draw(&[Line::from("a board")]);
            panic!("the last words");
        }
        let program = std::env::current_exe().unwrap();
        let home = Home::new(program.to_str().unwrap()).env("PANIC_ON_THE_SCREEN", Some("1"));
        let mut terminal = home.terminal_of("--nocapture a_panic_restores_the_terminal", 50, 120);
        assert_eq!(terminal.finish(), 101);
        assert!(terminal.screen().contains("the last words"));
    }
}
