//! Awalé, or Oware: sow seeds round twelve houses, and capture 25 of the 48.

mod board;
mod engine;
mod game;
mod messages;
mod notation;
mod rules;
mod sowing;

pub use board::House;
pub use game::Position;
pub use notation::{MoveError, PositionError};
pub use rules::{Ending, Rule};
