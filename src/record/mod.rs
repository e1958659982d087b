//! What outlasts a move: a game's history, and the files that it is read from and written to.

pub(crate) mod atomic;
pub(crate) mod envelope;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod loaded;
pub(crate) mod save;
pub(crate) mod saves;
pub(crate) mod text;
