//! Searches that serve every two-player game. Nothing here prints.

pub(crate) mod score;
pub(crate) mod searchable;
pub(crate) mod tuning;
