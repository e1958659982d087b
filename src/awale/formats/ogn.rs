//! Oware Game Notation, as Aualé writes it: PGN with houses for moves and seeds for a result.

use super::{start, tokens};
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::game::Side;
use crate::i18n::Phrase;
use crate::play::pgn::dialect::{Dialect, FEN};
use crate::play::pgn::tokens::Scan;

impl Dialect for Position {
    /// Aualé writes none.
    const UNFINISHED_MARKER: Option<&'static str> = None;
    const PLAYER_TAGS: [&'static str; 2] = ["South", "North"];

    /// The rule is in the variant's name.
    const START_TAGS: &'static [(&'static str, &'static str)] = &[(FEN, start::START_KEY)];

    const A_MOVE: Phrase = Phrase::new(
        "a move: a letter from A to F, or a number from 1 to 6",
        "un coup : une lettre de A à F, ou un nombre de 1 à 6",
    );

    fn variant_name(&self) -> &'static str {
        match self.rule() {
            Rule::Abapa => "Oware Abapa",
            Rule::Coursework => "Awale coursework",
        }
    }

    fn header(&self) -> Vec<(&'static str, String)> {
        start::header_of(self)
    }

    fn scan(rest: &str, starts_line: bool) -> Option<Scan<'_>> {
        tokens::scan(rest, starts_line)
    }

    /// With its gain, as in `F+2`. A repetition credits the row to the last move.
    fn write_in_record(&self, house: House, after: &Position) -> String {
        match after.score(house.owner()) - self.store(house.owner()) {
            0 => house.to_string(),
            gain => format!("{house}+{gain}"),
        }
    }

    fn final_score(&self) -> Option<String> {
        let [south, north]: [u8; 2] = Side::BOTH.map(|side| self.score(side));
        Some(format!("{south}-{north}"))
    }
}

/// The rule of a variant. Where the game alone is named, it is the tournament rule.
pub(super) fn rule_of(variant: &str) -> Option<Rule> {
    let name: String = variant.to_lowercase().replace('é', "e");
    match name.split_whitespace().take(3).collect::<Vec<&str>>()[..] {
        ["oware" | "awale"] | ["oware" | "awale", "abapa"] | ["abapa"] => Some(Rule::Abapa),
        ["oware" | "awale", "coursework"] | ["coursework"] => Some(Rule::Coursework),
        _ => None,
    }
}
