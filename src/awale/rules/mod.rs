//! The rules of Awalé.

pub(crate) mod board;
pub(crate) mod game;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod sowing;
pub(crate) mod variant;
