//! Gomocup's openings: `dx,dy, dx,dy`, rightwards and downwards from the centre.

use super::move_list::tighten;
use crate::error::Failure;
use crate::i18n::{excerpt, messages};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::notation::{cell_at, read_number};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::Text;

/// Whether a line is offsets and not cells: numbers, with a comma between pairs or a minus sign.
pub(super) fn is_offsets(line: &str) -> bool {
    let line: String = tighten(line);
    let joins_pairs = |word: &str| word.trim_matches(',').matches(',').count() > 1;
    numbers(&line).all(|number| read_number(number).is_some())
        && (line.contains('-') || line.split([' ', ';']).any(joins_pairs))
}

fn numbers(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ' ', ';'])
        .filter(|number| !number.is_empty())
}

/// Plays the offsets on one line of `text`.
pub(super) fn read(
    start: Position,
    text: &Text,
    number: usize,
    line: &str,
) -> Result<Loaded<Position>, Failure> {
    let (variant, line): (Variant, String) = (start.variant(), tighten(line));
    let centre: i64 = variant.centre().row() as i64;
    let mut offsets = numbers(&line).filter_map(read_number);
    let mut cells: Vec<Cell> = Vec::new();
    while let Some(right) = offsets.next() {
        let down: i64 = offsets
            .next()
            .ok_or_else(|| text.refuse_line(number, odd_count))?;
        let found = move || excerpt(&format!("{right},{down}"));
        let cell: Cell = cell_at(
            variant,
            centre.saturating_add(down),
            centre.saturating_add(right),
        )
        .ok_or_else(|| {
            text.refuse_line(number, move |lang| {
                off_board(lang, &found(), variant.size())
            })
        })?;
        if cells.contains(&cell) {
            return Err(text.refuse_line(number, move |lang| repeated(lang, &found())));
        }
        cells.push(cell);
    }
    let moves = cells.iter().map(|cell| (number, cell.to_string()));
    Loaded::from_moves(start, text, moves, PastTheEnd::Refuse)
}

messages! {
    odd_count() =>
        "found an odd count of numbers, expected offsets from the centre in pairs",
        "les décalages depuis le centre vont par deux, or il en reste un seul";
    off_board(found: &str, size: usize) =>
        "the offset {found} from the centre is off the board of {size}x{size}",
        "le décalage {found} depuis le centre sort du plateau de {size}x{size}";
    repeated(found: &str) =>
        "the offset {found} names a cell that is taken", "le décalage {found} désigne une case déjà prise";
}
