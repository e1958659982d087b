//! The moves.
