//! The board as lines of text.

pub(crate) mod board;
pub(crate) mod controls;
pub(crate) mod figures;
pub(crate) mod narration;
mod palette;
pub(crate) mod prompt;
pub(crate) mod review;
pub(crate) mod rulebook;
pub(crate) mod screen;
pub(crate) mod tile;

pub(crate) use self::board::Frame;
pub(crate) use self::tile::{Symbols, Tile};
