//! How much of the tree the engine dares to skip. Each game sets this by match.

use super::score::Score;

/// The pruning and reductions of one game. `None` or 0 turns a technique off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Half the width of the first window around the previous depth's score.
    pub(crate) aspiration: Option<Score>,
    /// A position this far above beta, for each ply left, is not searched.
    pub(crate) reverse_futility_margin: Option<Margin>,
    /// This far below alpha, for each ply left, only forcing moves are searched.
    pub(crate) razor_margin: Option<Margin>,
    /// A pass is searched this many plies less deep, and one more for each four plies left.
    pub(crate) null_move_reduction: Option<i32>,
    /// Only `base + growth * depth²` quiet moves are tried off the main line.
    pub(crate) late_move_pruning: Option<LateMovePruning>,
    /// A late quiet move loses this many hundredths of `ln(depth) * ln(rank)` plies.
    pub(crate) reduction: i32,
    /// Whether a position that the table has no move for is searched one ply less deep.
    pub(crate) internal_iterative_reduction: bool,
    /// Whether answering a threat costs no depth.
    pub(crate) extend_threats: bool,
    /// For a game whose `order` is a log-likelihood. It takes the place of
    /// `late_move_pruning` and `reduction`, and no move is `forcing`.
    pub(crate) priors: Option<Priors>,
    /// The percentage of the nodes spent on looking for a win by threats alone.
    pub(crate) threat_search_share: u64,
}

/// A margin that grows with the depth left, and applies only near the horizon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Margin {
    pub(crate) per_ply: Score,
    pub(crate) max_depth: i32,
}

impl Margin {
    /// The margin at this depth, if it applies there.
    pub(super) fn at(self, depth: i32) -> Option<Score> {
        (depth <= self.max_depth).then_some(self.per_ply * depth)
    }
}

/// See [`Tuning::late_move_pruning`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct LateMovePruning {
    pub(crate) base: i32,
    pub(crate) growth: i32,
}

/// How the likelihood of a move sets its depth. The unit is that of `order`: a move with 1024
/// less, or 1024 more of surprisal, is `e` times less likely to be the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Priors {
    /// A move loses one ply for this much surprisal.
    pub(crate) per_ply: i32,
    /// A move is not tried past this surprisal, plus `surprisal_per_ply` for each ply left.
    pub(crate) surprisal: i32,
    pub(crate) surprisal_per_ply: i32,
    /// How many 128ths of its history are added to a move's `order`.
    pub(crate) history_share: i32,
    /// What is added for having refuted a sibling position.
    pub(crate) killer: i32,
}

impl Tuning {
    /// No pruning that could change the value.
    pub(crate) const EXACT: Tuning = Tuning {
        aspiration: None,
        reverse_futility_margin: None,
        razor_margin: None,
        null_move_reduction: None,
        late_move_pruning: None,
        reduction: 0,
        internal_iterative_reduction: false,
        extend_threats: false,
        priors: None,
        threat_search_share: 0,
    };
}
