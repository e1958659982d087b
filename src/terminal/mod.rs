//! Everything between a game and the person at the terminal.

pub(crate) mod grid;
pub(crate) mod language;
pub(crate) mod style;
