//! What the searches know of Gounki: its evaluation, its node and its network.

pub(crate) mod evaluation;
mod levels;
pub(crate) mod move_features;
pub(crate) mod network;
pub(crate) mod node;
pub(crate) mod searchable;
pub(crate) mod tactics;
