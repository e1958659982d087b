//! Searches that serve every two-player game. Nothing here prints.

pub(crate) mod alphabeta;
pub(crate) mod analysis;
pub(crate) mod book;
mod book_moves;
pub(crate) mod engine;
pub(crate) mod forced_win;
pub(crate) mod heuristic;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod minimax;
mod ordering;
pub(crate) mod plain;
pub(crate) mod score;
pub(crate) mod searchable;
pub(crate) mod simd;
pub(crate) mod transposition;
pub(crate) mod tuning;
