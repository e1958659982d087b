//! Typing at a prompt that must go on changing, as it does beside a clock.
//!
//! rustyline does not return before the line is entered, so here the screen's editor stands in.

use std::io;
use std::task::Poll;
use std::time::Duration;

use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use unicode_width::UnicodeWidthStr;

use super::console;
use super::editor::LineEditor;
use super::input::MAX_LINE;
use super::screen::event::{self, Key, ScreenEvent};
use super::typed_ahead;
use super::wait::{self, WakeCause};

/// How long the rest of a letter or of an escape sequence may take.
const SEQUENCE_WAIT: Duration = Duration::from_millis(50);

/// The columns that a label leaves for typing.
const LEAST_ROOM: usize = 10;

const ESCAPE: u8 = 27;
/// What Linux makes of a Ctrl-D that was typed while the terminal was gathering lines.
const EARLY_CONTROL_D: u8 = 0;
/// A paste is announced as rustyline has it announced, which also tells tools that a line is awaited.
const START_READING: &str = "\x1b[?2004h";
const END_READING: &str = "\x1b[?2004l";
const ERASE_LINE: &str = "\r\x1b[K";

/// A line being typed, which outlasts each wait for it.
#[derive(Default)]
pub(super) struct TimedEditor {
    editor: LineEditor,
    /// The terminal's own modes, while the line is on show.
    usual_modes: Option<Termios>,
    /// What was last written, which need not be written again.
    drawn: String,
    /// Whether keys were waiting when the line came on show.
    has_early_keys: bool,
}

impl TimedEditor {
    /// Takes the keys that come within `time`. Ready with `None` at Ctrl-C or the end of the input.
    pub(super) fn read(
        &mut self,
        label: &str,
        completions: &[String],
        mut time: Duration,
    ) -> Poll<Option<String>> {
        self.take_keys_one_by_one();
        loop {
            self.draw(label);
            let Poll::Ready(byte) = next_byte(time) else {
                return Poll::Pending;
            };
            time = Duration::ZERO;
            let key_of = |byte: u8| match byte {
                EARLY_CONTROL_D if self.has_early_keys => Some(Key::Control('d')),
                _ => key_of(byte),
            };
            match byte.map(key_of) {
                None | Some(Some(Key::Control('c'))) => return self.finish(false),
                Some(Some(Key::Control('d'))) if self.editor.text().is_empty() => {
                    return self.finish(false);
                }
                Some(Some(Key::Enter)) => return self.finish(true),
                Some(Some(Key::Tab)) => self.editor.complete(completions),
                Some(Some(Key::Char(_))) if self.editor.text().len() >= MAX_LINE => {}
                Some(Some(key)) => self.editor.press(key),
                Some(None) => {}
            }
        }
    }

    /// Erases the line, so that something else can be printed. It comes back with the next read.
    pub(super) fn set_aside(&mut self) {
        self.release(ERASE_LINE);
    }

    fn finish(&mut self, is_entered: bool) -> Poll<Option<String>> {
        self.release("\n");
        Poll::Ready(is_entered.then(|| self.editor.enter()))
    }

    /// The modes are set at every read, since a shell puts its own back after Ctrl-Z.
    fn take_keys_one_by_one(&mut self) {
        let is_new: bool = self.usual_modes.is_none();
        if is_new {
            self.usual_modes = termios::tcgetattr(io::stdin()).ok();
        }
        if let Some(mut modes) = self.usual_modes.clone() {
            modes
                .local_modes
                .remove(LocalModes::ICANON | LocalModes::ECHO);
            modes.special_codes[SpecialCodeIndex::VINTR] = libc::_POSIX_VDISABLE;
            modes.special_codes[SpecialCodeIndex::VMIN] = 1;
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        }
        if is_new {
            self.has_early_keys = wait::is_input_waiting();
        }
    }

    fn release(&mut self, ending: &str) {
        if let Some(modes) = self.usual_modes.take() {
            let _ = console::write_out(&format!("{END_READING}{ending}"));
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        }
        self.drawn.clear();
    }

    /// On one row, so that it can be drawn over: a label that is too long loses its start.
    fn draw(&mut self, mut label: &str) {
        let columns: usize =
            termios::tcgetwinsize(io::stdout()).map_or(0, |size| size.ws_col.into());
        let columns: usize = if columns > LEAST_ROOM { columns } else { 80 };
        while label.width() + LEAST_ROOM > columns {
            label = &label[label.ceil_char_boundary(1)..];
        }
        let room: usize = columns - 1 - label.width();
        let (mut text, caret): (&str, usize) = self.editor.view(room);
        while text.width() > room {
            text = &text[..text.floor_char_boundary(text.len() - 1)];
        }
        let row: String = format!("\r{label}{text}\x1b[K\x1b[{}G", label.width() + caret + 1);
        if row != self.drawn {
            // A terminal that cannot be written to is about to fail the read as well.
            let start: &str = if self.drawn.is_empty() {
                START_READING
            } else {
                ""
            };
            let _ = console::write_out(&format!("{start}{row}"));
            self.drawn = row;
        }
    }
}

impl Drop for TimedEditor {
    fn drop(&mut self) {
        self.set_aside();
    }
}

/// One byte at a time, so that none is kept from whoever reads next. `None` is the end of the input.
fn next_byte(time: Duration) -> Poll<Option<u8>> {
    if let Some(byte) = typed_ahead::next_byte() {
        return Poll::Ready(Some(byte));
    } else if wait::wait_for_input(Some(time)) != WakeCause::Input {
        return Poll::Pending;
    }
    let mut byte: [u8; 1] = [0];
    match rustix::io::read(io::stdin(), &mut byte) {
        Ok(1) => Poll::Ready(Some(byte[0])),
        Err(rustix::io::Errno::INTR) => Poll::Pending,
        _ => Poll::Ready(None),
    }
}

/// The key that starts with this byte, if it is one that edits a line.
fn key_of(first: u8) -> Option<Key> {
    let next = || match next_byte(SEQUENCE_WAIT) {
        Poll::Ready(byte) => byte,
        Poll::Pending => None,
    };
    match first {
        ESCAPE => match next()? {
            b'O' => event::keypad_key(next()?),
            b'[' => match event::read_sequence(next)? {
                ScreenEvent::Key(key) => Some(key),
                _ => None,
            },
            _ => None,
        },
        0x80.. => event::read_letter(first, next).map(Key::Char),
        _ => event::ascii_key(first),
    }
}
