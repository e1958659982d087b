//! The game of morpion.
