//! Démineur in a session.

mod actions;
mod archiving;
mod clicks;
pub(crate) mod commands;
mod ending;
pub(crate) mod files;
pub(crate) mod game;
mod new_game;
mod own_commands;
mod persistence;
mod viewing;
