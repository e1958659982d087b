//! The person's finished games and their results, in every game.

mod commands;
pub(super) mod keeper;
pub(crate) mod listing;
pub(crate) mod ratings;
pub(crate) mod statistics;
pub(crate) mod subcommands;
pub(crate) mod view;
