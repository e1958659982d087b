//! The person's finished games and their results, in every game.

pub(super) mod archiver;
mod commands;
pub(crate) mod listing;
pub(crate) mod ratings;
pub(crate) mod statistics;
pub(crate) mod subcommands;
pub(crate) mod view;
