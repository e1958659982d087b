//! The rules: classic Minesweeper, in which `?` is the only mark and a win needs none.

pub(crate) mod board;
mod cell;
pub(crate) mod game;
mod position;
pub(crate) mod setup;
pub(crate) mod size;

pub use self::board::Board;
pub use self::cell::Cell;
pub use self::position::Position;
pub use self::setup::{FirstClick, Setup, SetupError};
pub(crate) use self::size::NEIGHBOURS;
pub use self::size::{Size, Spot};
