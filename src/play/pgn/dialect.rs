//! What a game says of itself to have PGN.

use super::tokens::Scan;
use crate::game::Game;
use crate::i18n::{Localize, Phrase};

pub(crate) const VARIANT: &str = "Variant";
pub(crate) const FEN: &str = "FEN";

/// A game's own part of the grammar: its moves, and the tags of its start and its players.
pub(crate) trait Dialect: Game<MoveError: Localize> {
    /// What follows the moves of a game that has no result.
    const UNFINISHED_MARKER: Option<&'static str> = Some("*");

    /// The tags that name the players, in the order of the sides.
    const PLAYER_TAGS: [&'static str; 2];

    /// The tags that say where a game starts, each with its key in the header of a list of moves.
    const START_TAGS: &'static [(&'static str, &'static str)];

    /// What its other formats call a tag, each with PGN's name.
    const TAG_SYNONYMS: &'static [(&'static str, &'static str)] = &[];

    /// What a refusal says was expected.
    const A_MOVE: Phrase;

    /// The value of the `Variant` tag.
    fn variant_name(&self) -> &'static str;

    /// The fields that a list of moves needs to be played from this start, if it is not the usual one.
    fn header(&self) -> Vec<(&'static str, String)>;

    /// The move or other word of the game's own that starts `rest`, if one does. It need not be legal.
    fn scan(rest: &str, starts_line: bool) -> Option<Scan<'_>>;

    /// A move that leads from here to `after`.
    fn write_in_record(&self, mv: Self::Move, _after: &Self) -> String {
        self.write_move(mv)
    }

    /// The result of a game that the rules have ended here, where it is not given in points.
    fn final_score(&self) -> Option<String> {
        None
    }

    /// Whether a tag follows from the start, so that nobody may change it.
    fn is_start_tag(name: &str) -> bool {
        let mut names = Self::START_TAGS
            .iter()
            .map(|&(tag, _)| tag)
            .chain([VARIANT]);
        names.any(|own| own.eq_ignore_ascii_case(name))
    }
}
