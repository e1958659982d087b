//! The board as lines of text.

mod frame;
mod tile;

pub(crate) use frame::Frame;
pub(crate) use tile::{Symbols, Tile};
