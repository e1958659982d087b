//! The quiescence search: forcing moves past the horizon.

use super::tree::Tree;
use crate::search::limits::Stopped;
use crate::search::ordering;
use crate::search::score::{self, INFINITY, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::transposition::NO_MOVE;

impl<G: Searchable> Tree<'_, G> {
    /// Follows forcing moves, `beyond` plies past the horizon, until the estimate can be trusted.
    pub(super) fn quiescence_search(
        &mut self,
        ply: usize,
        beyond: usize,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if let Some(score) = self.enter(ply)? {
            return Ok(score);
        }
        let threatened: bool = self.node.threatened();
        let mut best: Score = if threatened {
            -INFINITY
        } else {
            self.node.evaluate()
        };
        if best >= beta {
            return Ok(best);
        }
        if let Some(score) = self.node.forced_win() {
            return Ok(score::from_root(score, ply));
        }
        alpha = alpha.max(best);

        let mut list: Vec<Candidate<G::Move>> = self.take_list(ply);
        if threatened {
            self.node.moves(&mut list);
        } else {
            self.node.forcing_moves(beyond, &mut list);
        }
        self.ordering_history
            .rank::<G>(&mut list, self.side_at(ply), ply, NO_MOVE);
        for rank in 0..list.len() {
            ordering::bring_forward(&mut list, rank);
            self.node.make(list[rank].mv);
            let score: Score = -self.quiescence_search(ply + 1, beyond + 1, -beta, -alpha)?;
            self.node.unmake();
            best = best.max(score);
            if score >= beta {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(ply, list[rank].mv);
            }
        }
        self.return_list(ply, list);
        Ok(best)
    }
}
