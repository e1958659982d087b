//! The search of a game without priors: the later a quiet move comes in the order, the less it gets.

use std::sync::LazyLock;

use super::tree::{NodeInfo, Standing, Tree};
use crate::game::Side;
use crate::search::limits::Stopped;
use crate::search::ordering::{self, HISTORY_RANGE};
use crate::search::score;
use crate::search::searchable::{Candidate, Searchable};
use crate::search::tuning::LateMoves;

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));

impl LateMoves {
    /// The plies that the move tried at `rank` loses, all else being equal.
    #[inline]
    pub(super) fn reduction(self, depth: i32, rank: usize) -> i32 {
        let logarithm = |n: usize| LOGARITHMS[n.min(63)];
        (logarithm(depth as usize) * logarithm(rank + 1) * self.reduction as f32 / 100.0 + 0.5)
            as i32
    }

    fn quiet_moves_worth_trying(self, info: NodeInfo, standing: &Standing) -> usize {
        let is_sharp: bool = info.is_pv_node || info.threatened || score::is_proved(standing.alpha);
        self.pruning
            .filter(|_| !is_sharp)
            .map_or(usize::MAX, |base| (base + info.depth * info.depth) as usize)
    }
}

impl<G: Searchable> Tree<'_, G> {
    pub(super) fn search_by_rank(
        &mut self,
        late: LateMoves,
        info: NodeInfo,
        list: &mut [Candidate<G::Move>],
        standing: &mut Standing,
    ) -> Result<(), Stopped> {
        let side: Side = self.side_at(info.ply);
        self.ordering_history
            .rank::<G>(list, side, info.ply, standing.tried);
        let mut quiet_moves_left: usize = late.quiet_moves_worth_trying(info, standing);
        for rank in 0..list.len() {
            ordering::bring_forward(list, rank);
            let candidate: Candidate<G::Move> = list[rank];
            if !candidate.forcing {
                if quiet_moves_left == 0 && standing.may_prune() {
                    break;
                }
                quiet_moves_left = quiet_moves_left.saturating_sub(1);
            }
            if G::move_index(candidate.mv) == usize::from(standing.tried) {
                continue;
            }
            let reduction: i32 = if candidate.forcing || late.reduction == 0 {
                0
            } else {
                late.reduction(info.depth, rank) - self.merit(info, candidate)
            };
            self.search_move(info, candidate.mv, reduction, standing)?;
            if standing.is_cut_off() {
                self.remember_cutoff(info, &list[..=rank]);
                break;
            }
        }
        Ok(())
    }

    /// The plies of its reduction that a quiet move is spared.
    fn merit(&self, info: NodeInfo, candidate: Candidate<G::Move>) -> i32 {
        let estimate_at = |ply: usize| self.frames[ply].estimate;
        let is_worsening: bool = info.ply >= 2 && estimate_at(info.ply) < estimate_at(info.ply - 2);
        let history: i32 = self
            .ordering_history
            .history(self.side_at(info.ply), G::move_index(candidate.mv));
        i32::from(info.is_pv_node)
            + i32::from(info.threatened)
            + i32::from(ordering::is_favoured(&candidate))
            + 2 * history / HISTORY_RANGE
            - i32::from(is_worsening)
    }
}
