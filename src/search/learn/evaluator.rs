//! Evaluating along a line of play, where each position differs little from the one before.

use std::sync::Arc;

use super::network::{Block, Network};
use super::vector::widest;
use super::weights::Weights;
use super::{Learnable, score_of};
use crate::game::{self, Side};
use crate::search::score::Score;

/// Weights, and for a network the hidden sums of each position of the line being searched.
///
/// Sums are brought up to date only when a score is wanted, so a move that is never evaluated
/// costs nothing.
#[derive(Clone)]
pub(crate) struct Evaluator {
    weights: Arc<Weights>,
    /// For each ply, the first side's view and then the second's.
    sums: Vec<Block>,
    /// The plies, from the root on, whose sums are right.
    known: usize,
}

impl Evaluator {
    pub(crate) fn new(weights: Arc<Weights>) -> Evaluator {
        Evaluator {
            weights,
            sums: Vec::new(),
            known: 0,
        }
    }

    /// Must be told when a move is taken back: the line now holds so many positions.
    #[inline]
    pub(crate) fn shorten(&mut self, positions: usize) {
        self.known = self.known.min(positions);
    }

    /// The worth of the last position of `line`, which starts at the root of the search.
    #[inline]
    pub(crate) fn evaluate<G: Learnable>(&mut self, line: &[G]) -> Score {
        let network: &Network = match &*self.weights {
            Weights::Network(network) if G::BOTH_VIEWS => network,
            weights => return weights.estimate(game::current(line)),
        };
        let per_ply: usize = 2 * network.blocks;
        if self.sums.len() < line.len() * per_ply {
            self.sums.resize(2 * line.len() * per_ply, Block::default());
        }
        let known: usize = std::mem::replace(&mut self.known, line.len());
        let sums: &mut [Block] = &mut self.sums[..line.len() * per_ply];
        score_of::<G>(widest(
            #[inline(always)]
            || catch_up(network, sums, line, known),
        ))
    }
}

/// Computes the sums from ply `known` on, and gives the output of the last.
#[inline(always)]
fn catch_up<G: Learnable>(network: &Network, sums: &mut [Block], line: &[G], known: usize) -> f32 {
    let per_ply: usize = 2 * network.blocks;
    if known == 0 {
        for (sum, viewer) in sums.chunks_exact_mut(network.blocks).zip(Side::BOTH) {
            sum.copy_from_slice(network.bias());
            line[0].inputs(viewer, |input| network.add(sum, input));
        }
    }
    for ply in known.max(1)..line.len() {
        let (before, now): (&mut [Block], &mut [Block]) =
            sums[(ply - 1) * per_ply..][..2 * per_ply].split_at_mut(per_ply);
        now.copy_from_slice(before);
        let (first, second): (&mut [Block], &mut [Block]) = now.split_at_mut(network.blocks);
        line[ply].changes(
            &line[ply - 1],
            #[inline(always)]
            |change, viewer, input| match viewer {
                Side::First => network.apply(first, change, input),
                Side::Second => network.apply(second, change, input),
            },
        );
    }
    let (first, second): (&[Block], &[Block]) =
        sums[sums.len() - per_ply..].split_at(network.blocks);
    match game::current(line).turn() {
        Side::First => network.output(first, second),
        Side::Second => network.output(second, first),
    }
}
