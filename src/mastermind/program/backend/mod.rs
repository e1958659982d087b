//! Mastermind in a session.

pub(crate) mod actions;
pub(crate) mod commands;
pub(crate) mod game;
