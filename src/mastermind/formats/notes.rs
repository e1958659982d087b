//! What a note is about, as commands and saves write it: the digits, then a place from 1, if any.

use crate::mastermind::rules::code::DigitSet;
use crate::mastermind::rules::notes::Subject;
use crate::mastermind::rules::variant::Rules;

pub(crate) fn write(Subject { place, digit }: Subject) -> String {
    place.map_or_else(
        || digit.to_string(),
        |place| format!("{digit} @{}", place + 1),
    )
}

/// Reads `14`, `1 4` or `14 @2`.
pub(crate) fn read(rules: Rules, text: &str) -> Option<Vec<Subject>> {
    let (digits, place): (&str, Option<usize>) = match text.split_once('@') {
        Some((digits, place)) => (
            digits,
            Some(place.trim().parse::<usize>().ok()?.checked_sub(1)?),
        ),
        None => (text, None),
    };
    let digits: DigitSet = rules.parse_digits(digits).ok()?.into_iter().collect();
    let is_sound: bool = !digits.is_empty() && place.is_none_or(|place| place < rules.length());
    is_sound.then(|| {
        digits
            .iter()
            .map(|digit| Subject { place, digit })
            .collect()
    })
}
