//! Agents that learn Awalé by playing against themselves.

pub(crate) mod curve;
pub(crate) mod features;
mod file;
pub(crate) mod learner;
pub(crate) mod player;
pub(crate) mod table;
