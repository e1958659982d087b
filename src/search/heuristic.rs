//! The choice that `-h` makes.

/// Which evaluation a computer player trusts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Heuristic {
    /// Heuristic 1: what a beginner would count.
    Plain,
    /// Heuristic 2: the best we have.
    #[default]
    Best,
}
