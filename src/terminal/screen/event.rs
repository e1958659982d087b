//! Keys and clicks, and the escape sequences that the mouse sends.

/// A key that a game may care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Enter,
    Tab,
    Backspace,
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
    /// `y` and `x` count from the top left corner, from 0.
    Click {
        button: Button,
        y: usize,
        x: usize,
    },
    /// Nothing but time, or a new size of the window: draw again.
    Tick,
    /// A signal came or the terminal closed: save, and go.
    Leave,
}

/// The old mouse encoding has one byte for a column, so it cannot tell those past this many apart.
pub(super) const OLD_MOUSE_REACH: usize = 222;

/// No report of the mouse is longer.
const LONGEST_SEQUENCE: usize = 32;

/// Reads what follows `Esc [`. It understands both encodings of the mouse, whichever the terminal
/// is said to use, and swallows any other sequence, whose letters would else be taken for keys.
pub(super) fn read_sequence(mut next: impl FnMut() -> Option<u8>) -> Option<ScreenEvent> {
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
            mouse_event(button.checked_sub(32)?, place(y)?, place(x)?)
        }
        (_, b'M') => {
            let numbers = parameters
                .strip_prefix('<')?
                .split(';')
                .map(|number| number.parse().ok());
            let [button, x, y]: [usize; 3] =
                numbers.collect::<Option<Vec<usize>>>()?.try_into().ok()?;
            mouse_event(button, y.checked_sub(1)?, x.checked_sub(1)?)
        }
        // Arrows, from a terminal that ignores the keypad mode or adds a modifier.
        (_, b'A') => Some(ScreenEvent::Key(Key::Up)),
        (_, b'B') => Some(ScreenEvent::Key(Key::Down)),
        (_, b'C') => Some(ScreenEvent::Key(Key::Right)),
        (_, b'D') => Some(ScreenEvent::Key(Key::Left)),
        _ => None,
    }
}

/// The key of the sequence `Esc O` that ends in this byte.
pub(super) fn keypad_key(last: u8) -> Option<Key> {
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
pub(super) fn read_letter(first: u8, mut next: impl FnMut() -> Option<u8>) -> Option<char> {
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

/// Releases and movements are no event.
fn mouse_event(code: usize, y: usize, x: usize) -> Option<ScreenEvent> {
    const SHIFT_ALT_CTRL: usize = 0b1_1100;
    let click = |button: Button| Some(ScreenEvent::Click { button, y, x });
    match code & !SHIFT_ALT_CTRL {
        0 => click(Button::Left),
        1 => click(Button::Middle),
        2 => click(Button::Right),
        64 => Some(ScreenEvent::Key(Key::WheelUp)),
        65 => Some(ScreenEvent::Key(Key::WheelDown)),
        _ => None,
    }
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
    fn what_is_no_click_is_swallowed_whole() {
        for bytes in [
            &b"<0;5;5m"[..],
            b"M#%%",
            b"<32;5;5M",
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
