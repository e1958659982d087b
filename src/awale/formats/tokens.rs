//! Awalé's own words in a game file. A list of moves and an `.ogn` have one grammar, so that
//! neither depends on its name.

use super::position;
use crate::play::pgn::tokens::{Lexer, Scan, Token, digits, word_length};
use crate::storage::text::Text;

pub(super) fn lexer_of(text: &Text) -> Lexer<'_> {
    Lexer::of(text, scan)
}

pub(super) fn scan(rest: &str, starts_line: bool) -> Option<Scan<'_>> {
    match rest.as_bytes() {
        // The history adds each house's number to its letter.
        [b'[', b'1'..=b'6', b']', ..] => return Some(Scan::Blank(3)),
        // The seeds captured follow from the rules, and need not be believed.
        [b'+', b'0'..=b'9', ..] => return Some(Scan::Blank(1 + digits(&rest[1..]))),
        _ => {}
    }
    if starts_line && let Some(length) = position::length_at_start(rest) {
        return Some(Scan::whole(Token::Position, rest, length));
    }
    rest.as_bytes()
        .first()
        .filter(|first| is_house_letter(first))?;
    match &rest.as_bytes()[..word_length(rest)] {
        word if word.iter().all(is_house_letter) => Some(Scan::Letters(word.len())),
        // PlayStrategy names the first and last houses as squares: North's row is the second,
        // and its columns run from South's left.
        word @ [column, row @ (b'1' | b'2'), last, b'1' | b'2'] if is_house_letter(last) => {
            let column: usize = usize::from(column.to_ascii_lowercase() - b'a');
            let house: &str = &["ABCDEF", "fedcba"][usize::from(row - b'1')][column..=column];
            Some(Scan::Token(Token::Move(house), word.len()))
        }
        _ => None,
    }
}

pub(super) fn is_house_letter(byte: &u8) -> bool {
    matches!(byte, b'A'..=b'F' | b'a'..=b'f')
}
