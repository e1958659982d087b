//! The rules: classic Minesweeper, in which `?` is the only mark and a win needs none.

pub(crate) mod board;
mod cell;
pub(crate) mod click;
pub(crate) mod deal;
pub(crate) mod figures;
pub(crate) mod game;
pub(crate) mod mouse;
mod position;
pub(crate) mod replay;
pub(crate) mod setup;
pub(crate) mod size;

pub use self::board::Board;
pub use self::cell::Cell;
pub(crate) use self::position::MarkedPosition;
pub use self::position::Position;
pub use self::setup::{FirstClick, Setup, SetupError};
pub(crate) use self::size::NEIGHBOURS;
pub use self::size::{Size, Spot};
