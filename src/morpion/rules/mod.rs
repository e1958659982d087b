//! The rules of morpion. Nothing here knows a terminal, a file or a language.

pub(crate) mod cell;
pub(crate) mod diagram;
pub(crate) mod game;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod renju;
pub(crate) mod variant;
