//! Giving a position a score without searching its moves.

use super::tree::{NodeInfo, Tree};
use crate::search::limits::Stopped;
use crate::search::score::{self, Score};
use crate::search::searchable::{Node, Searchable};
use crate::search::tuning::Margin;

impl<G: Searchable> Tree<'_, G> {
    /// A score for a calm position off the main line, if one can be had without its moves.
    #[inline]
    pub(super) fn prune(&mut self, info: NodeInfo, beta: Score) -> Result<Option<Score>, Stopped> {
        let NodeInfo {
            ply,
            depth,
            estimate,
            ..
        } = info;
        let at_depth = |margin: Option<Margin>| margin?.at(depth);
        if let Some(margin) = at_depth(self.tuning.reverse_futility_margin)
            && estimate - margin >= beta
        {
            return Ok(Some((estimate + beta) / 2));
        }
        if let Some(margin) = at_depth(self.tuning.razor_margin)
            && estimate + margin < beta
        {
            let score: Score = self.quiescence_search(ply, 0, beta - 1, beta)?;
            if score < beta {
                return Ok(Some(score));
            }
        }
        self.null_move(info, beta)
    }

    /// A side that could pass and still reach beta would do better yet with a move.
    #[inline]
    fn null_move(&mut self, info: NodeInfo, beta: Score) -> Result<Option<Score>, Stopped> {
        let NodeInfo { ply, depth, .. } = info;
        let Some(reduction) = self.tuning.null_move_reduction else {
            return Ok(None);
        };
        if depth < 2 || info.estimate < beta || self.frames[ply - 1].passed || !self.node.pass() {
            return Ok(None);
        }
        self.frames[ply].passed = true;
        let score: Score =
            -self.search(ply + 1, depth - 1 - reduction - depth / 4, -beta, 1 - beta)?;
        self.frames[ply].passed = false;
        self.node.unmake();
        // A pass is no move, so it proves no win.
        Ok((score >= beta).then_some(if score::is_proved(score) { beta } else { score }))
    }
}
