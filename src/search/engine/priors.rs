//! The search of a game that knows how likely each move is to be the best.
//!
//! A move's *surprisal* is minus the logarithm of that likelihood, 1024 for a factor of `e`. Depth is
//! spent where there is little surprisal, whatever the number of moves.

use super::tree::{NodeInfo, Tree};
use crate::game::Side;
use crate::search::limits::Stopped;
use crate::search::score::{INFINITY, PROVED, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::transposition::NO_MOVE;
use crate::search::tuning::Priors;

/// The bits of an `f32` are nearly its logarithm: this many for one unit of surprisal.
const BITS_PER_SURPRISAL: i32 = 11_819;
const BITS_OF_ONE: i32 = 127 << 23;

/// A move this unlikely adds nothing to a sum of likelihoods.
const HOPELESS: i32 = 40 * 1024;

/// Replaces each `order`, a log-likelihood up to a constant, by the move's surprisal.
#[inline]
pub(super) fn turn_into_surprisals<M>(list: &mut [Candidate<M>]) {
    let best: i32 = list.iter().map(|move_| move_.order).max().unwrap_or(0);
    let mut total: f32 = 0.0;
    for candidate in list.iter_mut() {
        candidate.order = (best - candidate.order).min(HOPELESS);
        total += f32::from_bits((BITS_OF_ONE - candidate.order * BITS_PER_SURPRISAL) as u32);
    }
    let surprisal_of_best: i32 = (total.to_bits() as i32 - BITS_OF_ONE) / BITS_PER_SURPRISAL;
    for candidate in list {
        candidate.order += surprisal_of_best;
    }
}

impl Priors {
    /// The greatest surprisal of a move that is tried with this depth left.
    pub(super) fn most_surprisal(self, depth: i32) -> i32 {
        self.surprisal + self.surprisal_per_ply * depth
    }

    /// The plies that a move loses for its surprisal.
    pub(super) fn reduction(self, surprisal: i32) -> i32 {
        surprisal / self.per_ply
    }
}

impl<G: Searchable> Tree<'_, G> {
    /// The index of the move that raised alpha, if any did, and the best score.
    pub(super) fn search_likely_moves(
        &mut self,
        priors: Priors,
        info: NodeInfo,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(u16, Score), Stopped> {
        let NodeInfo { ply, depth, .. } = info;
        let mut list: Vec<Candidate<G::Move>> = self.take_list(ply);
        self.node.moves(&mut list);
        self.weigh(&mut list, priors, info);
        let latitude: i32 = if info.is_pv_node { 2 } else { 0 };
        let likely: usize =
            bring_likely_forward(&mut list, priors.most_surprisal(depth + latitude));
        let free: bool = info.threatened && self.tuning.extend_threats;

        let (mut best_move, mut best): (u16, Score) = (NO_MOVE, -INFINITY);
        for rank in 0..list.len() {
            // A loss is proved only by trying everything.
            if rank >= likely && best > -PROVED {
                break;
            }
            if rank == likely {
                list[rank..].sort_unstable_by_key(|candidate| candidate.order);
            }
            let Candidate { mv, order, .. } = list[rank];
            let reduction: i32 = priors.reduction(order) - i32::from(info.is_pv_node);
            let left: i32 = depth - i32::from(!free);
            let score: Score = self.try_move(mv, rank, ply, left, reduction, alpha..beta)?;
            best = best.max(score);
            if score > alpha {
                (best_move, alpha) = (G::move_index(mv) as u16, score);
                if info.is_pv_node {
                    self.extend_line(ply, mv);
                }
                if score >= beta {
                    let side: Side = self.side_at(ply);
                    self.ordering_history
                        .learn::<G>(&list[..=rank], side, ply, depth);
                    break;
                }
            }
        }
        self.return_list(ply, list);
        Ok((best_move, best))
    }

    /// Sets each `order` to a surprisal that allows for what the search has seen so far.
    #[inline]
    fn weigh(&self, list: &mut [Candidate<G::Move>], priors: Priors, info: NodeInfo) {
        let side: Side = self.side_at(info.ply);
        let mut table_rank: Option<usize> = None;
        for (rank, candidate) in list.iter_mut().enumerate() {
            let index: usize = G::move_index(candidate.mv);
            candidate.order +=
                self.ordering_history.history(side, index) * priors.history_share / 128;
            if self.ordering_history.is_killer(info.ply, index) {
                candidate.order += priors.killer;
            }
            if index == usize::from(info.table_move) {
                table_rank = Some(rank);
            }
        }
        turn_into_surprisals(list);
        if let Some(rank) = table_rank {
            list[rank].order = -1;
        }
    }
}

/// Sorts the moves of no more than `most_surprisal` to the front, and counts them. The others are
/// seldom tried, and are left as they come.
#[inline]
fn bring_likely_forward<M>(list: &mut [Candidate<M>], most_surprisal: i32) -> usize {
    let least: i32 = list.iter().map(|move_| move_.order).min().unwrap_or(0);
    let mut likely: usize = 0;
    for rank in 0..list.len() {
        if list[rank].order <= most_surprisal.max(least) {
            list.swap(likely, rank);
            likely += 1;
        }
    }
    list[..likely].sort_unstable_by_key(|candidate| candidate.order);
    likely
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprisal_is_minus_the_logarithm_of_a_share() {
        // Likelihoods of 1, 1 and 2, so shares of a quarter, a quarter and a half.
        let mut list = [5000, 5000, 5710].map(|order| Candidate {
            mv: (),
            order,
            forcing: false,
        });
        turn_into_surprisals(&mut list);
        for (candidate, share) in list.iter().zip([0.25_f32, 0.25, 0.5]) {
            assert!((candidate.order as f32 + 1024.0 * share.ln()).abs() < 80.0);
        }
    }
}
