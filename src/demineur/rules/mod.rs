//! The rules: classic Minesweeper, in which `?` is the only mark and a win needs none.

mod board;
mod cell;
pub(crate) mod game;
mod position;
mod setup;
mod size;

pub use self::board::Board;
pub use self::cell::Cell;
pub use self::position::Position;
pub use self::setup::{FirstClick, Setup, SetupError};
pub(crate) use self::size::NEIGHBOURS;
pub use self::size::{Size, Spot};
