//! From the bytes of a file to plain text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Where a letter stands, in a file that may have `{comments}`, `[Tag "values"]` or SGF's `C[values]`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Outside,
    Comment,
    Tag,
    TagValue,
    SgfValue,
    /// Where another value of the same property may open.
    AfterSgfValue,
}

impl Place {
    /// `previous` is the letter before, which is a backslash only if it escapes this one.
    fn after(self, letter: char, previous: char) -> Place {
        match (self, letter) {
            (Place::TagValue, '"') | (Place::SgfValue, ']') if previous == '\\' => self,
            (Place::Outside, '[') if previous.is_ascii_uppercase() => Place::SgfValue,
            (Place::AfterSgfValue, '[') => Place::SgfValue,
            (Place::SgfValue, ']') => Place::AfterSgfValue,
            (Place::Outside | Place::AfterSgfValue, '{') => Place::Comment,
            (Place::Outside, '[') | (Place::TagValue, '"') => Place::Tag,
            (Place::Tag, '"') => Place::TagValue,
            (Place::AfterSgfValue, _)
            | (Place::Comment, '}')
            | (Place::Tag, ']')
            | (Place::Tag | Place::TagValue, '\n' | '\r') => Place::Outside,
            _ => self,
        }
    }
}

/// Undoes a word processor's work on line ends, spaces, dashes and quotes. The words of a comment
/// or a tag keep their own punctuation.
pub(crate) fn tidy(text: &str) -> String {
    let mut plain: String = String::with_capacity(text.len());
    let mut previous: char = '\n';
    let mut place: Place = Place::Outside;
    for letter in text.chars() {
        place = place.after(letter, previous);
        let is_prose: bool = matches!(place, Place::Comment | Place::SgfValue)
            || (place == Place::TagValue && !previous.is_ascii_digit());
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Joiners are part of some scripts, and of emoji.
            '\u{200c}' | '\u{200d}' if is_prose => plain.push(letter),
            // Byte-order marks, invisible joiners, the soft hyphen, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            _ if is_prose && !letter.is_ascii() => plain.push(letter),
            '\u{2010}'..='\u{2015}' | '\u{2212}' => plain.push('-'),
            '\u{201c}' | '\u{201d}' => plain.push('"'),
            '\u{2026}' => plain.push_str("..."),
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
        previous = if (previous, letter) == ('\\', '\\') {
            ' '
        } else {
            letter
        };
    }
    plain
}

/// Drops the colour codes of output that was captured under `--color always`.
pub(super) fn without_colours(text: String) -> String {
    const START: &str = "\x1b[";
    if !text.contains(START) {
        return text;
    }
    let mut pieces = text.split(START);
    let mut plain: String = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after: &str =
            piece.trim_start_matches(|code: char| code.is_ascii_digit() || code == ';');
        match after.strip_prefix('m') {
            Some(rest) => plain.push_str(rest),
            None => plain.extend([START, piece]),
        }
    }
    plain
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding: &'static Encoding = unicode_of(bytes)
        .or_else(|| sgf_charset(bytes))
        .unwrap_or(WINDOWS_1252);
    encoding.decode_with_bom_removal(bytes).0
}

/// The form of Unicode that a file is in, if it is in one.
pub(super) fn unicode_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => Some(marked),
        // Our formats start in ASCII, so UTF-16 shows in the first two bytes even without a mark.
        (None, [1..=255, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=255, ..]) => Some(UTF_16BE),
        (None, _) => std::str::from_utf8(bytes).is_ok().then_some(UTF_8),
    }
}

/// The encoding that SGF's `CA[gb2312]` names, if the file really is in it.
fn sgf_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    const PROPERTY: &[u8] = b"CA[";
    let start: usize = bytes
        .windows(PROPERTY.len())
        .position(|own| own == PROPERTY)?;
    let label: &[u8] = bytes[start + PROPERTY.len()..]
        .split(|&byte| byte == b']')
        .next()?;
    let fits = |own: &&'static Encoding| {
        own.is_ascii_compatible()
            && own
                .decode_without_bom_handling_and_without_replacement(bytes)
                .is_some()
    };
    Encoding::for_label(label).filter(fits)
}
