//! The game of demineur.
