//! The solver. It works from a [`Position`](super::Position), so it cannot see a bomb or a mark.

pub(crate) mod belief_propagation;
pub(crate) mod counterexample;
pub(crate) mod counting_order;
pub(crate) mod dealer;
mod endgame;
mod exact_proof;
pub(crate) mod fifty_fifty;
mod guess;
pub(crate) mod hint;
mod knowledge;
pub(crate) mod ladder;
mod no_guess;
pub(crate) mod odds;
pub(crate) mod player;
mod probabilities;
pub(crate) mod regions;
mod total;
mod trellis;

pub(crate) use self::guess::Effort;
pub(crate) use self::hint::{CheckedMarks, Hint, Proof, hint};
pub use self::knowledge::Contradiction;
pub use self::odds::Odds;
pub(crate) use self::player::{Choice, Solver, best_start, wins};

#[cfg(test)]
mod tests;
