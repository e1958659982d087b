//! The rules: classic Minesweeper, in which `?` is the only mark and a win needs none.

mod board;
mod cell;
mod position;
mod setup;
mod size;

pub use board::Board;
pub use cell::Cell;
pub use position::Position;
pub use setup::{FirstClick, Setup, SetupError};
pub(crate) use size::NEIGHBOURS;
pub use size::{Size, Spot};
