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
    /// Whether a position that the table has no move for is searched one ply less deep.
    pub(crate) internal_iterative_reduction: bool,
    /// Whether answering a threat costs no depth.
    pub(crate) extend_threats: bool,
    /// How each move after the first is weighed.
    pub(crate) selection: Selection,
    /// When some of the nodes go to looking for a win by threats alone.
    pub(crate) threat_search: ThreatSearchUse,
    /// With fewer plies left, a position costs less to search than to look up in the table.
    pub(crate) table_from: i32,
}

/// Which searches of a game run the threat search.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ThreatSearchUse {
    Never,
    /// Those that prefer a proof to depth, and those that must find the first move of a win that
    /// [`Node::forced_win`](super::searchable::Node::forced_win) has proved, however unlikely it looks.
    ForProofs,
    Always,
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

/// Which moves are searched less deep, or not at all.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Selection {
    /// The quiet moves that come late in the order.
    ByRank(LateMoves),
    /// The unlikely moves, in a game whose `order` is a log-likelihood. No move is `forcing`.
    ByPrior(Priors),
}

/// Late move reductions, and late move pruning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LateMoves {
    /// A quiet move loses this many hundredths of `ln(depth) * ln(rank)` plies.
    pub(crate) reduction: i32,
    /// Off the main line, only this many quiet moves are tried, plus the square of the depth.
    pub(crate) pruning: Option<i32>,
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
    /// The plies that every move of the main line is spared of its reduction.
    pub(crate) pv_relief: i32,
}

impl Tuning {
    /// No pruning that could change the value.
    pub(crate) const EXACT: Tuning = Tuning {
        aspiration: None,
        reverse_futility_margin: None,
        razor_margin: None,
        null_move_reduction: None,
        internal_iterative_reduction: false,
        extend_threats: false,
        selection: Selection::ByRank(LateMoves {
            reduction: 0,
            pruning: None,
        }),
        threat_search: ThreatSearchUse::Never,
        table_from: 1,
    };
}
