//! Evaluating along a line of play, where each position differs little from the one before.

use std::sync::Arc;

use super::network::{Block, Layers, Network, Row, at_width};
use super::weights::{Evaluation, Weights};
use super::{Features, score_of};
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

    /// The worth of `position`, for a caller that has no line: `previous` is the one that it
    /// last asked about. The more alike they are, the less it costs.
    #[inline]
    pub(crate) fn evaluate_after<G: Features>(&mut self, previous: G, position: G) -> Score {
        let score: Score = self.evaluate(&[previous, position]);
        if let Evaluation::Network(network) = &self.weights.evaluation
            && G::BOTH_VIEWS
        {
            self.sums
                .copy_within(2 * network.blocks..4 * network.blocks, 0);
            self.known = 1;
        }
        score
    }

    /// The worth of the last position of `line`, which starts at the root of the search.
    #[inline]
    pub(crate) fn evaluate<G: Features>(&mut self, line: &[G]) -> Score {
        let network: &Network = match &self.weights.evaluation {
            Evaluation::Network(network) if G::BOTH_VIEWS => network,
            _ => return self.weights.estimate(game::current(line)),
        };
        let per_ply: usize = 2 * network.blocks;
        if self.sums.len() < line.len() * per_ply {
            self.sums.resize(2 * line.len() * per_ply, Block::default());
        }
        let known: usize = std::mem::replace(&mut self.known, line.len());
        let sums: &mut [Block] = &mut self.sums[..line.len() * per_ply];
        score_of::<G>(at_width!(network, update_sums(network, sums, line, known)))
    }
}

/// Computes the sums from ply `known` on, and gives the output of the last.
#[inline(always)]
fn update_sums<G: Features, const N: usize>(
    network: &Network,
    sums: &mut [Block],
    line: &[G],
    known: usize,
) -> f32 {
    let layers: Layers<N> = network.layers();
    let sums: &mut [[Row<N>; 2]] = sums.as_chunks_mut().0.as_chunks_mut().0;
    if known == 0 {
        sums[0] = [
            layers.view(&line[0], Side::First),
            layers.view(&line[0], Side::Second),
        ];
    }
    for ply in known.max(1)..line.len() {
        let [mut first, mut second]: [Row<N>; 2] = sums[ply - 1];
        line[ply].changes(
            &line[ply - 1],
            #[inline(always)]
            |change, viewer, input| match viewer {
                Side::First => layers.apply(&mut first, change, input),
                Side::Second => layers.apply(&mut second, change, input),
            },
        );
        sums[ply] = [first, second];
    }
    let (views, mover): (&[Row<N>; 2], Side) = (&sums[line.len() - 1], game::current(line).turn());
    layers.output(
        game::current(line),
        &views[mover.index()],
        Some(&views[(!mover).index()]),
    )
}
