//! Agents that learn Awalé by playing against themselves.

mod curve;
mod features;
mod file;
mod learner;
pub(super) mod player;
mod table;
pub(super) mod training;
