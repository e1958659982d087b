//! The game of gounki.
