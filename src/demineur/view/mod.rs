//! The board as lines of text.

pub(crate) mod board;
pub(crate) mod narration;
pub(crate) mod prompt;
pub(crate) mod rulebook;
pub(crate) mod screen;
pub(crate) mod tile;

pub(crate) use self::board::Frame;
pub(crate) use self::tile::{Symbols, Tile};
