//! What only the whole of a game's text can tell: whether the case of a letter names a side, and
//! whether a bare number is a house.

use crate::awale::messages::side_name;
use crate::awale::rules::board::{House, ROW};
use crate::awale::rules::position::Position;
use crate::error::Message;
use crate::game::Side;
use crate::i18n::messages;
use crate::play::pgn::reader::Conventions;
use crate::play::pgn::tokens::{Lexeme, Lexer, Token};

/// The bare numbers that count moves, and so name no house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counters {
    None,
    /// The first of each line, as in `1,6,6`.
    FirstColumn,
    /// All of them, as in `1 F f 2 B e`.
    All,
}

/// How the author of a game writes moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// Whether both cases are used, so that capitals are South's.
    pub(super) case_names_side: bool,
    /// Who opens, if the first two letters agree on it.
    pub(super) opener: Option<Side>,
    pub(super) counters: Counters,
}

impl Habits {
    pub(super) fn of(game: &Lexer) -> Habits {
        let mut sides = game
            .clone()
            .main_line()
            .filter_map(|lexeme| match lexeme.token {
                Token::Move(letter) => Some(side_of(letter)),
                _ => None,
            });
        let [first, second]: [Option<Side>; 2] = [sides.next(), sides.next()];
        let opener: Option<Side> = first.filter(|&side| second == Some(!side));
        Habits {
            case_names_side: opener.is_some() || sides.any(|side| Some(side) != first),
            opener,
            counters: if first.is_some() && all_numerals_count(game) {
                Counters::All
            } else if first_column_counts(game) {
                Counters::FirstColumn
            } else {
                Counters::None
            },
        }
    }

    /// Whether the case of a letter gives it to the side that is not to move.
    pub(super) fn is_out_of_turn(self, letter: &str, mover: Side) -> bool {
        self.case_names_side && letter.starts_with(char::is_alphabetic) && side_of(letter) != mover
    }
}

impl Conventions<Position> for Habits {
    fn is_counter(&self, numeral: Lexeme) -> bool {
        match self.counters {
            Counters::None => false,
            Counters::FirstColumn => numeral.starts_line,
            Counters::All => true,
        }
    }

    fn is_move(&self, digits: &str) -> bool {
        matches!(digits.as_bytes(), [b'1'..=b'6'])
    }

    /// Turns alternate, whatever the case of a letter.
    fn doubt(&self, name: &str, house: House) -> Option<Message> {
        self.is_out_of_turn(name, house.owner()).then(|| {
            let found: String = name.to_owned();
            Message::new(move |lang| {
                out_of_turn(lang, &found, side_name(lang, house.owner()), house)
            })
        })
    }
}

fn side_of(letter: &str) -> Side {
    if letter.starts_with(char::is_uppercase) {
        Side::First
    } else {
        Side::Second
    }
}

fn letters_and_numerals<'a>(game: &Lexer<'a>) -> impl Iterator<Item = Lexeme<'a>> {
    let is_kept = |lexeme: &Lexeme| matches!(lexeme.token, Token::Move(_) | Token::Numeral(_));
    game.clone().main_line().filter(is_kept)
}

fn value_of(lexeme: Lexeme) -> Option<usize> {
    match lexeme.token {
        Token::Numeral(digits) => digits.parse().ok(),
        _ => None,
    }
}

/// Whether a game starts with 0 or 1, and its other bare numbers count on from there.
fn all_numerals_count(game: &Lexer) -> bool {
    let mut words = letters_and_numerals(game);
    let Some(first @ (0 | 1)) = words.next().and_then(value_of) else {
        return false;
    };
    let numerals = words.filter(|lexeme| matches!(lexeme.token, Token::Numeral(_)));
    (first + 1..)
        .zip(numerals)
        .all(|(due, numeral)| value_of(numeral) == Some(due))
}

/// Whether the lines are numbered from 1. `1 1`, `2 2`, `3 3` is a game too, so it takes a
/// number that is no house, or rows of a number and both sides' moves.
fn first_column_counts(game: &Lexer) -> bool {
    let (mut rows, mut words): (usize, usize) = (0, 0);
    for lexeme in letters_and_numerals(game) {
        words += 1;
        rows += usize::from(lexeme.starts_line);
        if lexeme.starts_line && value_of(lexeme) != Some(rows) {
            return false;
        }
    }
    (rows > ROW && words > rows) || (rows > 1 && (3 * rows - 1..=3 * rows).contains(&words))
}

messages! {
    out_of_turn(found: &str, mover: &str, house: House) =>
        "\"{found}\" comes on {mover}'s turn, and is read as {house}: is a move missing?",
        "« {found} » arrive au tour de {mover}, et se lit donc {house} : manque-t-il un coup ?";
}
