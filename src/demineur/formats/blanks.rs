//! A layout of numbers and bombs alone, in which a cell that touches no bomb is left blank.

use super::rows::{self, RowText};
use crate::demineur::rules::{Board, Size};

/// The board with each blank as a cell, if every number is then right; and the symbol of its bombs.
pub(super) fn read(lines: &[RowText]) -> Option<(Board, char)> {
    if lines.iter().any(|(_, row)| row.contains(['.', '0'])) {
        return None;
    }
    let first: usize = lines.iter().position(|(_, row)| !row.is_empty())?;
    let last: usize = lines.iter().rposition(|(_, row)| !row.is_empty())?;
    let rows: Vec<&str> = lines[first..=last].iter().map(|&(_, row)| row).collect();
    let by_fields = |separator: char| checked(by_fields(&rows, separator)?);
    by_columns(&rows)
        .and_then(checked)
        .or_else(|| [',', ';', ' '].into_iter().find_map(by_fields))
}

/// Cells that stand in columns, at even steps.
fn by_columns(rows: &[&str]) -> Option<Vec<String>> {
    let places = || {
        let filled = |&(_, cell): &(usize, u8)| cell != b' ';
        rows.iter()
            .flat_map(move |row| row.bytes().enumerate().filter(filled))
            .map(|(place, _)| place)
    };
    let leftmost: usize = places().min()?;
    let step: usize = places()
        .fold(0, |step, place| gcd(place - leftmost, step))
        .max(1);
    let cells = |row: &&str| {
        let cells = row.bytes().skip(leftmost % step).step_by(step);
        cells.take(Size::LONGEST_SIDE + 1).map(char::from).collect()
    };
    Some(rows.iter().map(cells).collect())
}

/// A spreadsheet's cells, some of them empty.
fn by_fields(rows: &[&str], separator: char) -> Option<Vec<String>> {
    let cell = |field: &str| match field.trim_matches([' ', '"']).as_bytes() {
        [] => Some(' '),
        &[symbol] => Some(char::from(symbol)),
        _ => None,
    };
    let cells = |row: &&str| {
        let fields = row.split(separator).take(Size::LONGEST_SIDE + 1);
        fields.map(cell).collect()
    };
    rows.iter().map(cells).collect()
}

fn checked(rows: Vec<String>) -> Option<(Board, char)> {
    let width: usize = rows.iter().map(String::len).max()?;
    let filled: Vec<String> = rows
        .iter()
        .map(|row| format!("{row:width$}").replace(' ', "0"))
        .collect();
    // Without a number to check, nothing shows that the blanks are cells.
    let has_numbers: bool = rows
        .iter()
        .any(|row| row.contains(['1', '2', '3', '4', '5', '6', '7', '8']));
    let (board, bomb): (Board, char) =
        rows::read_layout(filled.iter().map(String::as_str).enumerate()).ok()?;
    let has_commas: bool = rows.iter().any(|row| row.contains([',', ';', '"']));
    (has_numbers && !has_commas && bomb != '1').then_some((board, bomb))
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 {
        one
    } else {
        gcd(other, one % other)
    }
}
