//! Gounki as a two-player [`Game`]: turns, moves and endings.

use super::cell::Cells;
use super::moves::Moves;
use super::position::Position;
use super::refusal::MoveError;
use super::routes::{Action, Move, Route};
use super::stack::Stack;
use crate::game::{Game, Outcome, Side};

impl Game for Position {
    type Move = Move;
    type Moves = Moves;
    type MoveError = MoveError;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win)
    }

    #[inline]
    fn legal_moves(&self) -> Moves {
        self.list_moves()
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.tally_moves()
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        let route: &Route = mv.route();
        let side: Side = self.turn;
        self.turn = !side;
        match route.action {
            Action::Move => {
                if route.goal & self.army(!side) != 0 {
                    self.capture(route.to(), !side);
                }
                self.clear(route.from, side);
                self.pile(route.to(), side, route.stack);
            }
            Action::Deploy(first) => {
                self.clear(route.from, side);
                for (cell, piece) in route.dropped(first) {
                    self.pile(cell, side, Stack::single(piece));
                }
            }
            // The notation does not say how the stack left, so it is shown where it stood.
            Action::Exit => return self.winner = Some(side),
        }
        self.advance[side.index()] += route.gain;
    }

    #[inline]
    fn key(&self) -> u64 {
        let [a, b, c, d]: [Cells; 4] = self.planes;
        let state: u64 = self.turn.index() as u64 + 2 * u64::from(self.winner.is_some());
        let squares: u64 = fold(a ^ 0x243f_6a88_85a3_08d3, b ^ 0x1319_8a2e_0370_7345);
        let rounds: u64 = fold(c ^ 0xa409_3822_299f_31d1, d ^ 0x082e_fa98_ec4e_6c89);
        let owners: u64 = fold(
            self.armies[0] ^ 0x4528_21e6_38d0_1377,
            0xbe54_66cf_34e9_0c6d,
        );
        fold(squares ^ state, rounds ^ owners)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.interpret(text)
    }

    fn write_move(&self, mv: Move) -> String {
        mv.to_string()
    }

    /// Nothing goes backward, so only sideways steps can be undone.
    #[inline]
    fn can_return_to(&self, earlier: &Position) -> bool {
        self.advance == earlier.advance && self.pieces == earlier.pieces
    }
}

/// Mixes two words by folding their 128-bit product.
#[inline]
fn fold(left: u64, right: u64) -> u64 {
    let product: u128 = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}
