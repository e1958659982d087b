//! A two-player game in a session.

pub(crate) mod actions;
mod archiving;
pub(crate) mod coaching;
pub(crate) mod commands;
pub(crate) mod computer;
mod draw_offer;
pub(crate) mod editing;
pub(crate) mod game;
mod handover;
pub(crate) mod listing;
mod moving;
pub(crate) mod network;
pub(crate) mod new_game;
pub(crate) mod opening;
pub(crate) mod persistence;
pub(crate) mod preferences;
pub(crate) mod presentation;
pub(crate) mod rating;
pub(crate) mod saved_game;
pub(crate) mod stepping;
pub(crate) mod study;
mod study_notes;
mod tagging;
mod timing;
mod undoing;
