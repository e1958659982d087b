//! What the searches know of morpion: its evaluation, its node and its network.

pub(crate) mod accumulator;
pub(crate) mod arms;
pub(crate) mod board;
pub(crate) mod evaluation;
pub(crate) mod kernels;
mod levels;
pub(crate) mod network;
pub(crate) mod node;
pub(crate) mod searchable;
pub(crate) mod shape;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
pub(crate) mod threat_table;
