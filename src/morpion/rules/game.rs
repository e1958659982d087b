//! Morpion as a two-player [`Game`]: turns, moves and endings.

use super::cell::Cell;
use super::notation::{self, MoveError};
use super::position::{Moves, Position};
use crate::game::{Game, Outcome, Side};

impl Game for Position {
    type Move = Cell;
    type Moves = Moves;
    type MoveError = MoveError;

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn legal_moves(&self) -> Moves {
        match (self.outcome, self.forced_pass()) {
            (Some(_), _) => Moves::new(),
            (None, Some(pass)) => Moves::from_iter([pass]),
            (None, None) => self.allowed(self.empty_cells()).iter().collect(),
        }
    }

    fn count_moves(&self) -> usize {
        match self.outcome {
            Some(_) => 0,
            None if self.is_restricted() => self.legal_moves().len(),
            None => self.variant.size().pow(2) - self.stone_count(),
        }
    }

    fn play(&mut self, cell: Cell) {
        if self.forced_pass().is_some() {
            return self.pass();
        }
        let side: Side = self.turn;
        self.put(cell, side);
        self.pass();
        self.outcome = if self.wins_at(cell, side) {
            Some(Outcome::Win(side))
        } else {
            self.draw_if_full()
        };
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn read_move(&self, text: &str) -> Result<Cell, MoveError> {
        self.check_move(notation::read_cell(text, self.variant)?)
    }

    fn is_forfeit(error: &MoveError) -> bool {
        matches!(error, MoveError::Forbidden(..))
    }

    fn write_move(&self, cell: Cell) -> String {
        cell.to_string()
    }
}
