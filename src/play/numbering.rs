//! The numbers of moves. People are given plies, from 1, but some games' records number pairs.

use super::view::View;
use crate::record::Record;

/// What a game's record writes before a ply: `70.`, or `35...` where it numbers pairs.
pub(crate) fn label<G: View>(record: &Record<G>, ply: usize) -> String {
    if !G::NUMBERS_PAIRS {
        return format!("{ply}.");
    }
    let half_moves: usize = ply - 1 + record.start().turn().index();
    format!("{}{}", half_moves / 2 + 1, [".", "..."][half_moves % 2])
}

/// A ply within a sentence.
pub(crate) fn name<G: View>(record: &Record<G>, ply: usize) -> String {
    if G::NUMBERS_PAIRS {
        format!("{ply} ({})", label(record, ply))
    } else {
        ply.to_string()
    }
}

/// The ply that `goto` is given: as a bare number, or as a [`label`].
pub(crate) fn read<G: View>(record: &Record<G>, text: &str) -> Option<usize> {
    let digits: &str = text.trim_end_matches(['.', '…']);
    let number: usize = digits.parse().ok()?;
    if digits == text || !G::NUMBERS_PAIRS {
        return Some(number);
    }
    let is_first_side: bool = &text[digits.len()..] == ".";
    number
        .checked_mul(2)?
        .checked_sub(usize::from(is_first_side) + record.start().turn().index())
}
