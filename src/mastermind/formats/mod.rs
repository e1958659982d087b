//! The files of Mastermind.

pub(crate) mod moves;
pub(crate) mod notes;
pub(crate) mod printout;
pub(crate) mod save;
