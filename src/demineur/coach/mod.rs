//! Why a cell is safe, what a click was worth, and what a game teaches.

pub(crate) mod advice;
pub(crate) mod exercise;
pub(crate) mod judgement;
pub(super) mod lessons;
pub(crate) mod loss;
mod puzzles;
mod reasoning;
pub(crate) mod review;
pub(crate) mod words;
