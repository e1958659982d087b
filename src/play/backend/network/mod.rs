//! A two-player game whose other seat is across a network.
//!
//! The game itself is the [`Remote`](crate::play::remote::friend::Remote)'s. The session's record
//! is a copy of it, which is the person's to study once the game is over.

pub(super) mod acting;
pub(crate) mod commands;
mod connecting;
pub(super) mod intent;
mod news;
mod script;
pub(super) mod status;
