//! Keys and clicks, and the escape sequences that the mouse sends.

/// A key that a game may care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// A letter, in lower case, with Ctrl held.
    Control(char),
    Enter,
    Tab,
    BackTab,
    Backspace,
    Delete,
    F1,
    Escape,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Middle,
    Right,
}

/// What happened while the screen waited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenEvent {
    Key(Key),
    /// A button went down. `y` and `x` count from the top left corner, from 0.
    Click {
        button: Button,
        y: usize,
        x: usize,
    },
    /// The mouse moved with a button held.
    Drag {
        y: usize,
        x: usize,
    },
    /// A button rose. The old encoding does not say which.
    Release {
        button: Option<Button>,
        y: usize,
        x: usize,
    },
    /// Nothing but time, or a new size of the window: draw again.
    Tick,
    /// A signal came or the terminal closed: save, and go.
    Leave,
}

/// The old mouse encoding has one byte for a column, so it cannot tell those past this many apart.
const OLD_MOUSE_REACH: usize = 222;

/// No report of the mouse is longer.
const LONGEST_SEQUENCE: usize = 32;

/// Reads what follows `Esc [`. It understands both encodings of the mouse, whichever the terminal
/// is said to use, and swallows any other sequence, whose letters would else be taken for keys.
pub(in crate::terminal) fn read_sequence(
    mut next: impl FnMut() -> Option<u8>,
) -> Option<ScreenEvent> {
    let mut parameters: String = String::new();
    let last: u8 = loop {
        match next()? {
            byte @ b' '..=b'?' if parameters.len() < LONGEST_SEQUENCE => {
                parameters.push(char::from(byte))
            }
            byte => break byte,
        }
    };
    match (parameters.as_str(), last) {
        ("", b'M') => {
            let [button, x, y]: [usize; 3] = [next()?, next()?, next()?].map(usize::from);
            let place = |byte: usize| {
                byte.checked_sub(33)
                    .filter(|&place| place < OLD_MOUSE_REACH)
            };
            mouse_event(button.checked_sub(32)?, place(y)?, place(x)?, false)
        }
        (_, b'M' | b'm') => {
            let numbers = parameters
                .strip_prefix('<')?
                .split(';')
                .map(|number| number.parse().ok());
            let [button, x, y]: [usize; 3] =
                numbers.collect::<Option<Vec<usize>>>()?.try_into().ok()?;
            mouse_event(button, y.checked_sub(1)?, x.checked_sub(1)?, last == b'm')
        }
        // Arrows, from a terminal that ignores the keypad mode or adds a modifier.
        (_, b'A') => Some(ScreenEvent::Key(Key::Up)),
        (_, b'B') => Some(ScreenEvent::Key(Key::Down)),
        (_, b'C') => Some(ScreenEvent::Key(Key::Right)),
        (_, b'D') => Some(ScreenEvent::Key(Key::Left)),
        (_, b'H') | ("1" | "7", b'~') => Some(ScreenEvent::Key(Key::Home)),
        ("3", b'~') => Some(ScreenEvent::Key(Key::Delete)),
        (_, b'F') | ("4" | "8", b'~') => Some(ScreenEvent::Key(Key::End)),
        _ => None,
    }
}

/// The key that sends this one byte.
pub(in crate::terminal) fn ascii_key(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\n' | b'\r' => Key::Enter,
        b'\t' => Key::Tab,
        8 | 127 => Key::Backspace,
        1..=26 => Key::Control(char::from(b'a' + byte - 1)),
        32..127 => Key::Char(char::from(byte)),
        _ => return None,
    })
}

/// The key of the sequence `Esc O` that ends in this byte.
pub(in crate::terminal) fn keypad_key(last: u8) -> Option<Key> {
    Some(match last {
        // The digits and signs are sent 64 above their own codes.
        b'j'..=b'y' => Key::Char(char::from(last - 64)),
        b'M' => Key::Enter,
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        _ => return None,
    })
}

/// The letter whose UTF-8 starts with `first`.
pub(in crate::terminal) fn read_letter(
    first: u8,
    mut next: impl FnMut() -> Option<u8>,
) -> Option<char> {
    let mut bytes: Vec<u8> = vec![first];
    for _ in 1..first.leading_ones().min(4) {
        bytes.push(next()?);
    }
    std::str::from_utf8(&bytes)
        .ok()?
        .chars()
        .next()
        .filter(|letter| !letter.is_control())
}

/// `code` is xterm's: the button, plus 32 for a movement or 64 for the wheel.
fn mouse_event(code: usize, y: usize, x: usize, is_release: bool) -> Option<ScreenEvent> {
    const SHIFT_ALT_CTRL: usize = 0b1_1100;
    let code: usize = code & !SHIFT_ALT_CTRL;
    let button: Option<Button> = [Button::Left, Button::Middle, Button::Right]
        .get(code)
        .copied();
    Some(match (code, button, is_release) {
        (_, Some(button), false) => ScreenEvent::Click { button, y, x },
        (0..=3, ..) => ScreenEvent::Release { button, y, x },
        (32..=34, ..) => ScreenEvent::Drag { y, x },
        (64, _, false) => ScreenEvent::Key(Key::WheelUp),
        (65, _, false) => ScreenEvent::Key(Key::WheelDown),
        _ => return None,
    })
}

/// Reads to the end of what follows `Esc ]`: a late answer about the terminal's colours.
pub(super) fn skip_answer(next: impl FnMut() -> Option<u8>) {
    const BELL: u8 = 7;
    std::iter::from_fn(next)
        .take(LONGEST_SEQUENCE)
        .find(|&byte| byte == BELL || byte == b'\\');
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// The event, and the bytes left unread.
    fn read(bytes: &[u8]) -> (Option<ScreenEvent>, usize) {
        let mut bytes = bytes.iter().copied();
        (read_sequence(|| bytes.next()), bytes.len())
    }

    fn click(button: Button, y: usize, x: usize) -> Option<ScreenEvent> {
        Some(ScreenEvent::Click { button, y, x })
    }

    #[test]
    fn both_encodings_give_the_same_click() {
        assert_eq!(read(b"<2;251;4Mq"), (click(Button::Right, 3, 250), 1));
        assert_eq!(read(b"<16;1;1M"), (click(Button::Left, 0, 0), 0));
        assert_eq!(read(b"M q$q"), (click(Button::Left, 3, 80), 1));
        assert_eq!(read(b"<65;1;1M").0, Some(ScreenEvent::Key(Key::WheelDown)));
    }

    #[test]
    fn a_drag_and_a_release_are_told_from_a_press() {
        let (y, x) = (4, 4);
        let release = |button| Some(ScreenEvent::Release { button, y, x });
        assert_eq!(read(b"<2;5;5m").0, release(Some(Button::Right)));
        assert_eq!(read(b"M#%%").0, release(None));
        assert_eq!(read(b"<32;5;5M").0, Some(ScreenEvent::Drag { y, x }));
    }

    #[test]
    fn what_is_no_click_is_swallowed_whole() {
        for bytes in [
            &b"<35;5;5M"[..],
            b"<0;0;5M",
            b"200~",
            b"M \xff%",
            b"M \0%",
            b"<0;5",
        ] {
            assert_eq!(read(bytes), (None, 0), "{bytes:?}");
        }
    }

    #[test]
    fn noise_is_never_read_without_end() {
        let mut rng = crate::random::seeded(1);
        for _ in 0..5000 {
            let noise: Vec<u8> = (0..60)
                .map(|_| b"<;;01999Mm \xff"[rng.random_range(0..12)])
                .collect();
            assert!(read(&noise).1 >= noise.len() - LONGEST_SEQUENCE - 1);
        }
    }
}
