//! The two rules: which houses may be sown, what a sowing captures, and how a game ends.

use super::board::{Board, Places, ROW, Row};
use crate::game::Side;

/// The store that wins the game.
pub(crate) const MAJORITY: u8 = 25;

/// Which captures count. Sowing, feeding and the endings are the same under both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The tournament rule: capture in the opponent's row only, and never the whole of it.
    #[default]
    Abapa,
    /// Capture in either row, back to South's first house at most, with no grand slam rule.
    Coursework,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A store holds 25 seeds or more.
    Majority,
    /// A position came back. Each row goes to its owner.
    Repetition,
    /// The player to move has no legal move. Each row goes to its owner.
    Starvation,
}

/// The houses that the mover may sow: an opponent without seeds must be fed.
#[inline]
pub(crate) const fn playable(board: Board) -> Places {
    if board.far.is_empty() {
        board.near.reaching()
    } else {
        board.near.occupied()
    }
}

impl Rule {
    pub(crate) fn named(name: &str) -> Option<Rule> {
        Rule::ALL
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Sows and captures. Gives the board as the opponent then sees it, and the seeds captured.
    #[inline]
    pub(crate) fn play(self, board: Board, place: usize, mover: Side) -> (Board, u8) {
        match self {
            Rule::Abapa => play_abapa(board, place),
            Rule::Coursework => play_coursework(board, place, mover),
        }
    }
}

/// [`Rule::play`] under Abapa, which treats both players alike.
#[inline]
pub(crate) fn play_abapa(board: Board, place: usize) -> (Board, u8) {
    let (mut sown, last): (Board, usize) = board.sow(place);
    let spared: Row = sown.far.without(abapa_chain(sown, last));
    // A grand slam, which would spare nothing, captures nothing.
    let left: Row = if spared.is_empty() { sown.far } else { spared };
    let captured: u8 = sown.far.total() - left.total();
    sown.far = left;
    (sown.turned(), captured)
}

/// The opponent's houses that a sowing marks for capture, before the grand slam rule.
#[inline]
pub(crate) fn abapa_chain(sown: Board, last: usize) -> Places {
    match last.checked_sub(ROW) {
        Some(place) => sown.far.chain(place),
        None => Places::NONE,
    }
}

fn play_coursework(board: Board, place: usize, mover: Side) -> (Board, u8) {
    let (sown, last): (Board, usize) = board.sow(place);
    let (mut landing, mut other, owner): (Row, Row, Side) = if last < ROW {
        (sown.near, sown.far, mover)
    } else {
        (sown.far, sown.near, !mover)
    };
    let chain: Places = landing.chain(last % ROW);
    landing = landing.without(chain);
    // The chain runs on from North's first house into South's last, but never wraps the other way.
    if owner == Side::Second && chain.contains(0) {
        other = other.without(other.chain(ROW - 1));
    }
    let left: Board = Board {
        near: landing,
        far: other,
    };
    let next: Board = if owner == mover { left.turned() } else { left };
    (next, sown.total() - left.total())
}
