//! The file of `-c` and `p`: a row a line, of `.`, `X` and `O`.

use super::drawing;
use super::setup::{self, Key, Setup};
use crate::error::Failure;
use crate::morpion::rules::diagram::marks;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::options::POSITION;
use crate::storage::header;
use crate::storage::text::Text;

pub(super) fn write(position: &Position) -> String {
    let header: String = header::write(&setup::fields(
        position,
        &[Key::Connect, Key::Rule, Key::Turn],
    ));
    header + &position.rows().join("\n") + "\n"
}

pub(super) fn set_up(text: &Text, setup: &mut Setup) -> Result<(), Failure> {
    setup.apply_titled_header(text, could_be_a_row, &POSITION)?;
    if drawing::is_drawing(text) {
        return drawing::set_up(text, setup);
    }
    let text: Text = text.without_title(could_be_a_row);
    let rows: Vec<(usize, String)> = text
        .lines()
        .map(|(number, line)| (number, line.split_once('#').map_or(line, |(data, _)| data)))
        // A spreadsheet writes an empty row as its separators.
        .filter(|(_, line)| marks(line).next().is_some())
        .flat_map(|(number, line)| {
            line.split('/')
                .map(move |row| (number, row.replace('"', "")))
        })
        .take(4 * Variant::SIZES.end())
        .collect();
    setup.size.suggest(likely_size(&rows), &POSITION);
    setup.place(&text, rows.into_iter());
    Ok(())
}

/// The width that most rows have, so that an error blames the odd one.
fn likely_size(rows: &[(usize, String)]) -> usize {
    let widths: Vec<usize> = rows.iter().map(|(_, row)| marks(row).count()).collect();
    let votes = |&width: &usize| {
        let count: usize = widths.iter().filter(|&&own| own == width).count();
        (count, width == rows.len())
    };
    let width: Option<usize> = widths.iter().copied().max_by_key(votes);
    width
        .filter(|width| Variant::SIZES.contains(width))
        .unwrap_or(Variant::SMALL.size())
}

/// Whether at least half of a line is cells.
fn could_be_a_row(line: &str) -> bool {
    let signs = || {
        marks(line)
            .take_while(|&sign| sign != '#')
            .filter(|&sign| sign != '"')
    };
    2 * signs().filter(|&sign| ".XO/".contains(sign)).count() >= signs().count().max(1)
}
