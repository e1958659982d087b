//! A position: the board, the stores and the turn, and how a game ends.

use super::board::{Board, HOUSES, House, Places, Row, SEEDS};
use super::variant::{Ending, MAJORITY, Rule};
use crate::awale::rules;
use crate::game::{Game, Side};

/// A position of Awalé. South is [`Side::First`] and North is [`Side::Second`].
///
/// It is read and displayed as the twelve houses, the two stores and the player to move.
///
/// ```
/// use ludotheque::{Game, Side, awale::Position};
///
/// let mut position: Position = "0-0-0-0-3-1-1-2-4-0-0-0-18-19-S".parse()?;
/// position.play(position.read_move("E")?);
/// assert_eq!(position.store(Side::First), 23);
/// assert_eq!(position.to_string(), "0-0-0-0-0-2-0-0-4-0-0-0-23-19-N");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    /// The mover's store, and the opponent's.
    pub(super) near_store: u8,
    pub(super) far_store: u8,
    pub(super) turn: Side,
    pub(super) rule: Rule,
    pub(super) repeated: bool,
}

impl Default for Position {
    /// The start of a game of Abapa.
    fn default() -> Position {
        Position::new([SEEDS / HOUSES as u8; HOUSES], [0, 0], Side::First)
    }
}

impl Position {
    /// An Abapa position from counts that total [`SEEDS`], South's first.
    pub(crate) fn new(houses: [u8; HOUSES], stores: [u8; 2], turn: Side) -> Position {
        let board: Board = Board::new(houses);
        Position {
            board: match turn {
                Side::First => board,
                Side::Second => board.turned(),
            },
            near_store: stores[turn.index()],
            far_store: stores[(!turn).index()],
            turn,
            rule: Rule::Abapa,
            repeated: false,
        }
    }

    /// The same position under another rule.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Position {
        Position { rule, ..self }
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The seeds in a house.
    pub fn seeds(&self, house: House) -> u8 {
        self.row(house.owner()).seeds(house.place())
    }

    /// The seeds that a side has captured.
    pub fn store(&self, side: Side) -> u8 {
        if side == self.turn {
            self.near_store
        } else {
            self.far_store
        }
    }

    /// A side's store, and its row too once a repetition or starvation has ended the game.
    pub fn score(&self, side: Side) -> u8 {
        match self.ending() {
            None | Some(Ending::Majority) => self.store(side),
            Some(Ending::Repetition | Ending::Starvation) => {
                self.store(side) + self.row(side).total()
            }
        }
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        if self.near_store >= MAJORITY || self.far_store >= MAJORITY {
            Some(Ending::Majority)
        } else if self.repeated {
            Some(Ending::Repetition)
        } else {
            rules::variant::playable(self.board)
                .is_empty()
                .then_some(Ending::Starvation)
        }
    }

    /// Whether this is the usual start, under either rule.
    pub(crate) fn is_start(&self) -> bool {
        *self == Position::default().with_rule(self.rule)
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    pub(crate) fn row(&self, side: Side) -> Row {
        if side == self.turn {
            self.board.near
        } else {
            self.board.far
        }
    }

    /// The seeds in each house, South's first.
    pub(crate) fn houses(&self) -> [u8; HOUSES] {
        match self.turn {
            Side::First => self.board.counts(),
            Side::Second => self.board.turned().counts(),
        }
    }

    /// The mover's store less the opponent's.
    pub(crate) fn lead(&self) -> i32 {
        i32::from(self.near_store) - i32::from(self.far_store)
    }

    /// The seeds that sowing from one of the mover's houses would capture.
    #[inline]
    pub(crate) fn captures(&self, house: House) -> u8 {
        self.rule.play(self.board, house.place(), self.turn).1
    }

    /// The position after a legal move, repetition aside.
    #[inline]
    pub(crate) fn after(mut self, house: House) -> Position {
        self.play(house);
        self
    }

    /// The same houses and stores with the other player to move, to see what is threatened.
    pub(crate) fn passed(&self) -> Position {
        Position {
            board: self.board.turned(),
            near_store: self.far_store,
            far_store: self.near_store,
            turn: !self.turn,
            ..*self
        }
    }

    /// The places of the legal moves.
    #[inline]
    pub(crate) fn playable(&self) -> Places {
        if self.near_store >= MAJORITY || self.far_store >= MAJORITY || self.repeated {
            Places::NONE
        } else {
            rules::variant::playable(self.board)
        }
    }
}
