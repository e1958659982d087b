//! The rules of Gounki. Nothing here knows a terminal, a file or a language.

pub(crate) mod cell;
pub(crate) mod codes;
pub(crate) mod course;
pub(crate) mod game;
pub(crate) mod moves;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod refusal;
pub(crate) mod routes;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod stack;
