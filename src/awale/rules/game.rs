//! Awalé as a two-player [`Game`]: turns, moves and endings.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::board::{Board, HOUSES, House, ROW};
use super::notation::{self, MoveError};
use super::position::Position;
use crate::game::{Game, Outcome, Side};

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
