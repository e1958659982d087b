//! The rules of Mastermind. Nothing here knows a terminal, a file or a language.

pub(crate) mod candidates;
pub(crate) mod code;
pub(crate) mod game;
pub(crate) mod notes;
pub(crate) mod variant;
