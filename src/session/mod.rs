//! A game with a person in it, for all five games.

pub(crate) mod command;
