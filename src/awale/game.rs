//! A position: the board, the stores and the turn, and how a game ends.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::board::{Board, HOUSES, House, Places, ROW, Row, SEEDS};
use super::notation::{self, MoveError};
use super::rules::{self, Ending, MAJORITY, Rule};
use crate::game::{Game, Outcome, Side};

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
    board: Board,
    /// The mover's store, and the opponent's.
    near_store: u8,
    far_store: u8,
    turn: Side,
    rule: Rule,
    repeated: bool,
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
            rules::playable(self.board)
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
            rules::playable(self.board)
        }
    }
}

impl Game for Position {
    type Move = House;
    type Moves = ArrayVec<House, ROW>;
    type MoveError = MoveError;

    // A cycle lifts every house at least once.
    const SHORTEST_CYCLE: usize = HOUSES;
    const REPETITION_ENDS_GAME: bool = true;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.ending()?;
        Some(match self.score(self.turn).cmp(&self.score(!self.turn)) {
            Ordering::Greater => Outcome::Win(self.turn),
            Ordering::Less => Outcome::Win(!self.turn),
            Ordering::Equal => Outcome::Draw,
        })
    }

    #[inline]
    fn legal_moves(&self) -> Self::Moves {
        let mut moves: Self::Moves = ArrayVec::new();
        for place in self.playable() {
            moves.push(House::at(self.turn, place));
        }
        moves
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.playable().size()
    }

    #[inline]
    fn play(&mut self, house: House) {
        let (board, captured): (Board, u8) = self.rule.play(self.board, house.place(), self.turn);
        self.board = board;
        (self.near_store, self.far_store) = (self.far_store, self.near_store + captured);
        self.turn = !self.turn;
    }

    #[inline]
    fn key(&self) -> u64 {
        self.board
            .hash_with(u16::from_le_bytes([self.near_store, self.turn as u8]))
    }

    fn read_move(&self, text: &str) -> Result<House, MoveError> {
        notation::read_move(self, text)
    }

    fn write_move(&self, house: House) -> String {
        house.to_string()
    }

    #[inline]
    fn can_return_to(&self, earlier: &Position) -> bool {
        self.near_store + self.far_store == earlier.near_store + earlier.far_store
    }

    fn end_by_repetition(&mut self) {
        self.repeated = true;
    }
}
