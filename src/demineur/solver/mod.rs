//! The solver. It works from a [`Position`](super::Position), so it cannot see a bomb or a mark.

mod border;
mod census;
mod endgame;
mod estimate;
mod guess;
mod hint;
mod knowledge;
mod no_guess;
mod odds;
mod player;
mod route;
mod total;
mod trellis;
mod twins;

pub(crate) use hint::{Hint, Proof, hint};
pub use knowledge::Contradiction;
pub(crate) use no_guess::no_guess_board;
pub use odds::Odds;
pub(crate) use player::{Choice, Player, best_start, wins};

#[cfg(test)]
mod tests;
