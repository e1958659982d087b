//! Trying the likeliest moves first, which is what makes pruning pay.

use std::cmp::Reverse;

use super::searchable::{Candidate, Searchable};
use super::transposition::NO_MOVE;
use crate::game::Side;

/// The longest line that a search follows, extensions included.
pub(super) const MAX_PLY: usize = 128;

/// The bounds of a move's history.
pub(super) const HISTORY_RANGE: i32 = 8192;

const TABLE_MOVE: i32 = 1 << 30;
const FORCING: i32 = 1 << 28;
const KILLER: i32 = 1 << 26;

/// Which quiet moves have refuted others so far.
pub(super) struct MoveOrdering {
    /// For each side and move, how well it has done anywhere in the tree.
    history: [Vec<i16>; 2],
    /// For each ply, the last two moves that cut the search short.
    killers: [[u16; 2]; MAX_PLY],
}

impl MoveOrdering {
    pub(super) fn new<G: Searchable>() -> MoveOrdering {
        MoveOrdering {
            history: [vec![0; G::MOVE_INDICES], vec![0; G::MOVE_INDICES]],
            killers: [[NO_MOVE; 2]; MAX_PLY],
        }
    }

    /// Before a new search: the plies have shifted, and old results count for less.
    pub(super) fn fade(&mut self) {
        self.killers = [[NO_MOVE; 2]; MAX_PLY];
        self.history
            .iter_mut()
            .flatten()
            .for_each(|merit| *merit /= 2);
    }

    #[inline]
    pub(super) fn history(&self, side: Side, index: usize) -> i32 {
        i32::from(self.history[side.index()][index])
    }

    /// The history of each of a side's moves, and the killers of a ply.
    #[inline]
    pub(super) fn experience(&self, side: Side, ply: usize) -> (&[i16], [u16; 2]) {
        (&self.history[side.index()], self.killers[ply])
    }

    /// Sets each `order`: the table's move, forcing moves, killers, then the rest by history.
    #[inline]
    pub(super) fn rank<G: Searchable>(
        &self,
        list: &mut [Candidate<G::Move>],
        side: Side,
        ply: usize,
        table_move: u16,
    ) {
        let [first_killer, second_killer]: [u16; 2] = self.killers[ply];
        for candidate in list {
            let index: usize = G::move_index(candidate.mv);
            candidate.order = match index as u16 {
                index if index == table_move => TABLE_MOVE,
                _ if candidate.forcing => FORCING + candidate.order,
                index if index == first_killer => KILLER + 1,
                index if index == second_killer => KILLER,
                _ => candidate.order + self.history(side, index),
            };
        }
    }

    /// The last move of `tried` cut the search short; the others did not.
    pub(super) fn learn<G: Searchable>(
        &mut self,
        tried: &[Candidate<G::Move>],
        side: Side,
        ply: usize,
        depth: i32,
    ) {
        let Some((refutation, failures)) = tried.split_last() else {
            return;
        };
        if refutation.forcing {
            return;
        }
        let index: usize = G::move_index(refutation.mv);
        if self.killers[ply][0] != index as u16 {
            self.killers[ply] = [index as u16, self.killers[ply][0]];
        }
        let bonus: i32 = (16 * depth * depth + 32 * depth).min(HISTORY_RANGE / 6);
        self.nudge(side, index, bonus);
        for failure in failures.iter().filter(|failure| !failure.forcing) {
            self.nudge(side, G::move_index(failure.mv), -bonus);
        }
    }

    /// The nearer a value is to its bound, the less it moves toward it.
    fn nudge(&mut self, side: Side, index: usize, bonus: i32) {
        let merit: i32 = self.history(side, index);
        self.history[side.index()][index] =
            (merit + bonus - merit * bonus.abs() / HISTORY_RANGE) as i16;
    }
}

/// Whether the table or a sibling position vouches for a ranked move.
pub(super) fn is_favoured<M>(candidate: &Candidate<M>) -> bool {
    candidate.order >= KILLER
}

/// How many moves are picked one by one. Most positions are refuted by then, and never sorted.
pub(super) const PICKED: usize = 3;

/// Brings the best of the moves not yet tried to place `rank`. Call it for 0, 1, 2...
#[inline]
pub(super) fn bring_forward<M>(list: &mut [Candidate<M>], rank: usize) {
    if rank < PICKED {
        let mut best: usize = rank;
        for other in rank + 1..list.len() {
            if list[other].order > list[best].order {
                best = other;
            }
        }
        list.swap(rank, best);
    } else if rank == PICKED {
        list[rank..].sort_unstable_by_key(|candidate| Reverse(candidate.order));
    }
}
