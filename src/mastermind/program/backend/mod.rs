//! Mastermind in a session.

pub(crate) mod actions;
mod archiving;
mod coaching;
pub(crate) mod commands;
pub(crate) mod game;
mod new_game;
mod persistence;
