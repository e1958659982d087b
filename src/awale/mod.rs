//! The game of awale.
