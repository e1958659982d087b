//! The board as lines of text.

pub(crate) mod board;
pub(crate) mod narration;
pub(crate) mod page;
pub(crate) mod rulebook;
mod tile;

pub(crate) use self::board::Frame;
pub(crate) use self::tile::{Symbols, Tile};
