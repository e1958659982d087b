//! Reading one game, be it a bare list of moves or an `.ogn` with all its notes.

use super::habits::{Counters, Habits};
use super::ogn;
use super::start::Start;
use super::tokens::lexer_of;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::cli::args::Args;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Phrase, messages};
use crate::play::pgn::dialect::{FEN, VARIANT};
use crate::play::pgn::reader;
use crate::play::pgn::tokens::{Lexeme, Token};
use crate::record::tags::UNKNOWN;
use crate::storage::move_list::Loaded;
use crate::storage::text::Text;

const A_VARIANT: Phrase = Phrase::new(
    "the variant \"Oware Abapa\" or \"Awale coursework\"",
    "la variante « Oware Abapa » ou « Awale coursework »",
);

/// Reads a game. It begins at `asked`, unless it says otherwise.
pub(super) fn read(text: &Text, asked: Position, args: &Args) -> Result<Loaded<Position>, Failure> {
    let habits: Habits = Habits::of(&lexer_of(text));
    if habits.counters == Counters::FirstColumn {
        text.note(numbered_rows);
    }
    let mut start: Start = Start::new(asked, text, args)?;
    let mut is_ogn: bool = text.has_extension("ogn");
    for Lexeme { token, line, .. } in lexer_of(text).take_while(|own| own.token.is_preamble()) {
        is_ogn |= matches!(token, Token::Tag { .. });
        match token {
            Token::Position(fields) => start.apply_position(line, fields)?,
            Token::Tag { name, value } if name.eq_ignore_ascii_case(FEN) => {
                start.apply_position(line, value)?;
            }
            Token::Tag { name, value }
                if name.eq_ignore_ascii_case(VARIANT) && value != UNKNOWN =>
            {
                let rule: Option<Rule> = ogn::rule_of(value);
                start.apply_rule(rule.ok_or_else(|| text.unexpected(line, value, A_VARIANT))?)?;
            }
            _ => {}
        }
    }
    // Without a `FEN` tag, an `.ogn` is South's to open.
    let opener: Option<Side> = habits.opener.or(is_ogn.then_some(Side::First));
    reader::read(start.settle(opener), text, &habits)
}

messages! {
    numbered_rows() =>
        "the first number of each line is taken to count the rows, and not for a house",
        "le premier nombre de chaque ligne est pris pour son numéro, et non pour une case";
}
