//! Positions in files: fifteen fields however they are parted, or PlayStrategy's form.

use crate::awale::rules::board::{HOUSES, ROW};
use crate::awale::rules::notation::{self, PositionError};
use crate::awale::rules::position::Position;
use crate::game::Side;

/// The houses and the two stores.
const COUNTS: usize = HOUSES + 2;

/// The bytes of a line in which a position is looked for.
const LONGEST: usize = 200;

/// Reads a position. Its last field may be missing when `turn` says who moves.
pub(super) fn read(text: &str, turn: Option<Side>) -> Result<Position, PositionError> {
    // A lone dash is a minus sign, to be refused with its number.
    let dashes_part: bool = text.matches('-').nth(1).is_some();
    let fields: String = playstrategy_fields(text).unwrap_or_else(|| {
        text.split(|letter: char| parts_fields(letter) && (letter != '-' || dashes_part))
            .filter(|field| !field.is_empty())
            .flat_map(|field| ["-", field])
            .skip(1)
            .collect()
    });
    notation::read_position(&fields, turn)
}

/// The length of the position that starts a line, or of a word that must be meant for one.
pub(super) fn length_at_start(line: &str) -> Option<usize> {
    let line: &str = (0..=LONGEST)
        .rev()
        .find_map(|end| line.get(..end.min(line.len())))?;
    let after: &str =
        line.trim_start_matches(|letter: char| letter.is_ascii_digit() || parts_fields(letter));
    let counts: &str = &line[..line.len() - after.len()];
    let has_turn: bool = match after.as_bytes() {
        [b'S' | b's' | b'N' | b'n', rest @ ..] => {
            !rest.first().is_some_and(u8::is_ascii_alphabetic)
        }
        _ => false,
    };
    let mut numbers = counts.split(parts_fields).filter(|own| !own.is_empty());
    if has_turn && numbers.nth(COUNTS / 2).is_some() {
        return Some(counts.len() + 1);
    }
    let word: &str = line.split([' ', '\n', ',', ';', '"']).next()?;
    word.matches('-').nth(1).map(|_| word.len())
}

fn parts_fields(letter: char) -> bool {
    matches!(letter, '-' | ',' | ';' | ' ' | '"')
}

/// Our fields for `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`: the rows as South sees them,
/// North's first. `4S` is a house of four seeds, and a bare `4` is four empty houses.
fn playstrategy_fields(text: &str) -> Option<String> {
    let row = |houses: &str| -> Option<Vec<String>> {
        let mut counts: Vec<String> = Vec::new();
        for house in houses.split(',').take(ROW + 1) {
            match house.strip_suffix('S') {
                Some("") => counts.push("1".to_owned()),
                Some(seeds) => counts.push(seeds.to_owned()),
                None => counts.extend(vec!["0".to_owned(); house.parse::<u8>().ok()?.into()]),
            }
        }
        (counts.len() == ROW).then_some(counts)
    };
    let mut words = text.split_whitespace();
    let (north, south): (&str, &str) = words.next()?.split_once('/')?;
    let mut fields: Vec<String> = row(south)?;
    fields.extend(row(north)?.into_iter().rev());
    fields.extend(words.take(3).map(str::to_owned));
    Some(fields.join("-"))
}
