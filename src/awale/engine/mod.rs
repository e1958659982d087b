//! What the searches know of Awalé: its evaluation, its node and its network.

pub(crate) mod endgames;
pub(crate) mod evaluation;
mod levels;
pub(crate) mod network;
pub(crate) mod node;
pub(crate) mod searchable;
