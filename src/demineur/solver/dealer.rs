//! Random boards. It is the solver that knows whether one needs a guess.

use super::no_guess::no_guess_board;
use crate::demineur::rules::game::Game;
use crate::demineur::rules::{Board, FirstClick, Setup, Spot};
use crate::random::{Rng, seeded};

impl Game {
    /// A random game. The same seed and first click give the same board.
    pub fn new(setup: Setup, seed: u64) -> Game {
        Game::drawn(setup, seed, deal_board)
    }
}

/// The board of a seed and a first click; `None` if it must need no guess and none is found.
pub(crate) fn deal_board(setup: Setup, start: Spot, seed: u64) -> Option<Board> {
    let mut rng: Rng = seeded(seed);
    match setup.first_click() {
        FirstClick::NoGuess => no_guess_board(setup, start, &mut rng),
        _ => Some(Board::initialize_board(setup, start, &mut rng)),
    }
}
