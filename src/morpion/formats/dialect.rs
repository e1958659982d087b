//! Morpion in PGN. X is Black, as in SGF, and a move is `7,7` or `h8`.

use super::setup::{self, Key};
use super::sgf;
use crate::i18n::Phrase;
use crate::morpion::rules::position::Position;
use crate::play::pgn::dialect::{Dialect, FEN};
use crate::play::pgn::tokens::{Scan, Token, digits};

impl Dialect for Position {
    const PLAYER_TAGS: [&'static str; 2] = ["Black", "White"];

    const START_TAGS: &'static [(&'static str, &'static str)] = &[
        ("Size", Key::Size.name()),
        ("Connect", Key::Connect.name()),
        ("Rule", Key::Rule.name()),
        (FEN, Key::Start.name()),
        ("Turn", Key::Turn.name()),
    ];

    const TAG_SYNONYMS: &'static [(&'static str, &'static str)] = &sgf::TAGS;

    const A_MOVE: Phrase = Phrase::new("a move such as 1,1 or b2", "un coup tel que 1,1 ou b2");

    fn variant_name(&self) -> &'static str {
        "Morpion"
    }

    fn header(&self) -> Vec<(&'static str, String)> {
        setup::fields(self, &Key::ALL)
    }

    fn scan(rest: &str, _: bool) -> Option<Scan<'_>> {
        let last_number: &str = match digits(rest) {
            0 => rest.strip_prefix(|file: char| file.is_ascii_alphabetic())?,
            row => rest[row..].strip_prefix(',')?.trim_start_matches(' '),
        };
        let length: usize = rest.len() - last_number.len() + digits(last_number);
        (digits(last_number) > 0).then(|| Scan::whole(Token::Move, rest, length))
    }
}
