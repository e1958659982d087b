//! The files of Mastermind.

pub(crate) mod moves;
pub(crate) mod save;
