//! The search of a game that knows how likely each move is to be the best.
//!
//! A move's *surprisal* is minus the logarithm of that likelihood, 1024 for a factor of `e`. Depth is
//! spent where there is little surprisal, whatever the number of moves.

use std::cmp::Reverse;

use super::tree::{NodeInfo, Standing, Tree};
use crate::game::Side;
use crate::search::limits::Stopped;
use crate::search::ordering;
use crate::search::searchable::{Candidate, Searchable};
use crate::search::simd::Simd;
use crate::search::tuning::Priors;

/// The bits of an `f32` are nearly its logarithm: this many for one unit of surprisal.
const BITS_PER_SURPRISAL: i32 = 11_819;

/// The bits of 2^20, the weight of the likeliest move in a sum of likelihoods.
const BITS_OF_BEST: i32 = (127 + 20) << 23;

/// A move this much less likely than the best adds nothing to that sum.
const HOPELESS: i32 = 16 * 1024;

/// The `order` of a move without surprisal: the logarithm of the sum of the likelihoods.
/// `best` is the highest in the list.
#[inline(always)]
pub(super) fn certainty<M>(list: &[Candidate<M>], best: i32) -> i32 {
    // Whole numbers add up in any order, so the compiler may take eight at once.
    let likelihood = |candidate: &Candidate<M>| {
        let bits: i32 = BITS_OF_BEST - (best - candidate.order).min(HOPELESS) * BITS_PER_SURPRISAL;
        (bits & 0x7f_ffff | 0x80_0000) >> (150 - (bits >> 23))
    };
    let total: i32 = list.iter().map(likelihood).sum();
    best + ((total as f32).to_bits() as i32 - BITS_OF_BEST) / BITS_PER_SURPRISAL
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
    pub(super) fn search_by_prior(
        &mut self,
        priors: Priors,
        info: NodeInfo,
        list: &mut [Candidate<G::Move>],
        standing: &mut Standing,
    ) -> Result<(), Stopped> {
        let latitude: i32 = if info.is_pv_node { 2 } else { 0 };
        let most_surprisal: i32 = priors.most_surprisal(info.depth + latitude);
        let (certainty, likely): (i32, usize) = Simd::detect().run(
            #[inline(always)]
            || {
                let best: i32 = self.add_experience(list, priors, info.ply);
                let certainty: i32 = certainty(list, best);
                (
                    certainty,
                    bring_likely_forward(list, (certainty - most_surprisal).min(best)),
                )
            },
        );
        self.prefetch(info, &list[..likely]);
        let relief: i32 = if info.is_pv_node { priors.pv_relief } else { 0 };

        for rank in 0..list.len() {
            if rank < likely {
                ordering::bring_forward(&mut list[..likely], rank);
            } else if standing.may_prune() {
                break;
            } else if rank == likely {
                list[rank..].sort_unstable_by_key(|candidate| Reverse(candidate.order));
            }
            let Candidate { mv, order, .. } = list[rank];
            if G::move_index(mv) == usize::from(standing.tried) {
                continue;
            }
            self.search_move(
                info,
                mv,
                priors.reduction(certainty - order) - relief,
                standing,
            )?;
            if standing.is_cut_off() {
                self.remember_cutoff(info, &list[..=rank]);
                break;
            }
        }
        Ok(())
    }

    /// Adds to each `order` what the search has seen of that move so far. Gives the highest.
    #[inline(always)]
    fn add_experience(&self, list: &mut [Candidate<G::Move>], priors: Priors, ply: usize) -> i32 {
        let side: Side = self.side_at(ply);
        let (history, killers): (&[i16], [u16; 2]) = self.ordering_history.experience(side, ply);
        let mut best: i32 = i32::MIN;
        for candidate in list {
            let index: usize = G::move_index(candidate.mv);
            let is_killer: bool = (killers[0] == index as u16) | (killers[1] == index as u16);
            candidate.order += ((i32::from(history[index]) * priors.history_share) >> 7)
                + priors.killer * i32::from(is_killer);
            best = best.max(candidate.order);
        }
        best
    }
}

/// Moves those of at least this `order` to the front, and counts them. The others are seldom tried.
#[inline(always)]
fn bring_likely_forward<M: Copy>(list: &mut [Candidate<M>], order: i32) -> usize {
    let mut likely: usize = 0;
    for start in (0..list.len()).step_by(64) {
        // Marking them first spares a branch that is hard to predict.
        let end: usize = list.len().min(start + 64);
        let mut marks: u64 = 0;
        for (place, candidate) in list[start..end].iter().enumerate() {
            marks |= u64::from(candidate.order >= order) << place;
        }
        while marks != 0 {
            list.swap(likely, start + marks.trailing_zeros() as usize);
            marks &= marks - 1;
            likely += 1;
        }
    }
    likely
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprisal_is_minus_the_logarithm_of_a_share() {
        // Likelihoods of 1, 1 and 2, so shares of a quarter, a quarter and a half.
        let list = [5000, 5000, 5710].map(|order| Candidate {
            mv: (),
            order,
            forcing: false,
        });
        for (candidate, share) in list.iter().zip([0.25_f32, 0.25, 0.5]) {
            let surprisal = certainty(&list, 5710) - candidate.order;
            assert!((surprisal as f32 + 1024.0 * share.ln()).abs() < 80.0);
        }
    }
}
