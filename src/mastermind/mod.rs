//! The game of mastermind.
