//! What Awalé adds to the shared training.

pub(crate) mod qlearning;
pub(crate) mod self_play;
