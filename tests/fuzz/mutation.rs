//! Small random changes to an input, of the kinds that break parsers.

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

const LONGEST: usize = 1 << 20;

/// Separators, brackets, numbers at the edges of their types, and letters of several bytes.
const TOKENS: [&str; 40] = [
    "\n",
    "\r",
    " ",
    ",",
    ";",
    "-",
    "/",
    ".",
    "...",
    "#",
    "\"",
    "\\",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ":",
    "=",
    "*",
    "x",
    "0",
    "1",
    "-1",
    "26",
    "27",
    "255",
    "256",
    "65536",
    "4294967296",
    "18446744073709551615",
    "99999999999999999999",
    "1e308",
    "NaN",
    "é",
    "│",
    "\u{feff}",
    "💣",
    "\0",
];

/// `input` with one to four changes, some of which borrow from `other`.
pub fn mutate(input: &[u8], other: &[u8], rng: &mut SmallRng) -> Vec<u8> {
    let mut bytes = input.to_vec();
    for _ in 0..rng.random_range(1..=4) {
        let place = stretch(&bytes, rng);
        let here = place.start..place.start;
        let token = TOKENS.choose(rng).unwrap().as_bytes().to_vec();
        let (old, new) = match rng.random_range(0..9) {
            0 => (place, Vec::new()),
            1 => (here, token),
            2 => (word_at(&bytes, place.start), token),
            3 => (place, other[stretch(other, rng)].to_vec()),
            4 => (here, bytes[place].repeat(1 << rng.random_range(0..10))),
            5 => (
                place.start..bytes.len(),
                other[stretch(other, rng).start..].to_vec(),
            ),
            6 => (place.start..bytes.len(), Vec::new()),
            // These two keep the length, which binary formats check first.
            7 => (
                place.clone(),
                vec![*[0, 0x7f, 0x80, 0xff].choose(rng).unwrap(); place.len()],
            ),
            _ => {
                let near = |byte: &u8| byte.wrapping_add_signed(rng.random_range(-3..=3));
                let new: Vec<u8> = bytes[place.clone()].iter().take(1).map(near).collect();
                (place.start..place.start + new.len(), new)
            }
        };
        bytes.splice(old, new);
        bytes.truncate(LONGEST.max(input.len()));
    }
    bytes
}

/// A few bytes in a row, as often near the start of a long input as anywhere in it.
fn stretch(bytes: &[u8], rng: &mut SmallRng) -> std::ops::Range<usize> {
    let reach = if rng.random() {
        bytes.len()
    } else {
        bytes.len().min(200)
    };
    let start = rng.random_range(0..=reach);
    start..bytes.len().min(start + (1 << rng.random_range(0..6)))
}

fn word_at(bytes: &[u8], place: usize) -> std::ops::Range<usize> {
    let length = |bytes: &mut dyn Iterator<Item = &u8>| {
        bytes
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count()
    };
    place - length(&mut bytes[..place].iter().rev())..place + length(&mut bytes[place..].iter())
}
