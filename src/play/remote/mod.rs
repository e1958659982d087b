//! Two people over a network, with no server between them. docs/network.md has the protocol.
//!
//! From the bottom up: a [`connection`] carries lines, which are [`message`]s; a [`listener`] or a
//! [`dialer`] makes connections for a [`link`]; the [`host`] and the [`guest`] keep one
//! [`shared_game`] over it; and a [`Remote`](friend::Remote) is either of them, to the session.

pub(crate) mod act;
pub(crate) mod address;
mod code;
mod connection;
mod dialer;
pub(crate) mod end;
pub(crate) mod friend;
mod guest;
mod host;
pub(crate) mod launch;
mod link;
mod listener;
pub(crate) mod message;
mod opening;
pub(crate) mod saving;
pub(crate) mod shared_game;
mod terms;
mod timing;
pub(crate) mod words;
