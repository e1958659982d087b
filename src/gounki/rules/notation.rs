//! Moves as text: `b2-b3`, `d4+d5-e6`, `d4*e5-d6` and `g8#`.

use std::fmt;

use super::cell::{Cell, Spot};
use super::course::MoveKind;
use super::routes::{Action, Move, Route};
use super::stack::Piece;

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route: &Route = self.route();
        let text: String = match route.action {
            Action::Move => format!("{}-{}", route.from, route.to()),
            Action::Deploy(first) => {
                let drops: Vec<String> = route.drops().iter().map(Cell::to_string).collect();
                format!("{}{}{}", route.from, first.sign(), drops.join("-"))
            }
            Action::Exit => format!("{}#", route.from),
        };
        formatter.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// What a text asks for, before the board is looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ParsedMove {
    Exit,
    /// Ranks 0 and 9 are allowed, since the original program has exits typed that way.
    Travel(MoveKind, Vec<Spot>),
}

/// Splits a text into the cell that it starts from and the rest.
pub(crate) fn parse(text: &str) -> Option<(Cell, ParsedMove)> {
    /// Enough to tell someone who names too many cells how many are wanted.
    const LONGEST: usize = 32;
    let bytes: &[u8] = text.trim().as_bytes();
    let (name, rest): (&[u8], &[u8]) = bytes.split_at_checked(2)?;
    let from: Cell = Spot::read(name)?.cell()?;
    let (kind, steps): (MoveKind, &[u8]) = match rest {
        _ if rest.len() > LONGEST => return None,
        b"#" => return Some((from, ParsedMove::Exit)),
        [b'-', steps @ ..] => (MoveKind::Move, steps),
        [b'+', steps @ ..] => (MoveKind::Deploy(Piece::Square), steps),
        [b'*', steps @ ..] => (MoveKind::Deploy(Piece::Round), steps),
        // `c2 c3` and `c2c3`.
        _ => (MoveKind::Move, rest.trim_ascii_start()),
    };
    let steps: Option<Vec<Spot>> = steps.split(|&byte| byte == b'-').map(Spot::read).collect();
    Some((from, ParsedMove::Travel(kind, steps?)))
}
