//! The network at work in a search: only the cells that have changed are read again.

use std::sync::Arc;

use super::board::Board;
use super::kernels::{CHANNELS, Embedding, Kernels, Row, swap_halves};
use super::network::{EMBEDDING_SCALE, Network, POOLING};
use super::tactics::STAR;
use crate::game::Side;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::search::score::Score;

/// The score of a position whose odds of winning are `e` to one.
pub(crate) const SCORE_PER_LOGIT: f32 = 200.0;

/// The `order` that makes a move `e` times as likely as another.
pub(super) const ORDER_PER_LOGIT: i32 = 1024;

/// The query is kept as whole numbers of this fraction.
const QUERY_SCALE: f32 = 256.0;

/// The embeddings of a board's cells, with X's half first.
#[derive(Clone)]
pub(super) struct Accumulator {
    network: Arc<Network>,
    embedding: Box<[Embedding; Cell::INDICES]>,
    total: [i32; CHANNELS],
    /// The cells whose embedding is in the total. Those of the others are zero.
    counted: CellSet,
    /// The cells in line with a stone that has come or gone since the last reading.
    stale: CellSet,
    /// The layer's units, until the position changes.
    units: Option<Row>,
}

impl Accumulator {
    pub(super) fn new(network: Arc<Network>) -> Accumulator {
        Accumulator {
            network,
            embedding: Box::new([Embedding::ZERO; Cell::INDICES]),
            total: [0; CHANNELS],
            counted: CellSet::default(),
            stale: CellSet::default(),
            units: None,
        }
    }

    /// A stone came to this cell or left it; with `None`, only the turn changed.
    #[inline(always)]
    pub(super) fn invalidate(&mut self, cell: Option<Cell>) {
        self.units = None;
        if let Some(cell) = cell {
            self.stale.stamp(cell, &STAR);
        }
    }

    /// The worth to the side to move, judged by the empty cells `near` the stones.
    #[inline(always)]
    pub(super) fn worth(&mut self, board: &Board, near: &CellSet) -> Score {
        let units: Row = self.units(board, near);
        ((self
            .network
            .side(board.turn())
            .head
            .worth(&units, board.kernels)
            * SCORE_PER_LOGIT) as Score)
            .clamp(-4000, 4000)
    }

    /// A function that tells how promising each cell is, in [`ORDER_PER_LOGIT`].
    #[inline(always)]
    pub(super) fn order_hint(&mut self, board: &Board, near: &CellSet) -> impl Fn(Cell) -> i32 {
        const DIVISOR: i32 = (EMBEDDING_SCALE * QUERY_SCALE) as i32 / ORDER_PER_LOGIT;
        let units: Row = self.units(board, near);
        let query: Row = facing(
            board.turn(),
            self.network
                .side(board.turn())
                .head
                .query(&units, board.kernels),
        );
        let mut fixed: Embedding = Embedding::ZERO;
        for (whole, share) in fixed.0.iter_mut().zip(query) {
            *whole = (share * QUERY_SCALE) as i16;
        }
        let (embedding, kernels): (&[Embedding; Cell::INDICES], Kernels) =
            (&self.embedding, board.kernels);
        #[inline(always)]
        move |cell| kernels.integer_dot(&fixed, &embedding[cell.index()]) / DIVISOR
    }

    #[inline(always)]
    fn units(&mut self, board: &Board, near: &CellSet) -> Row {
        if let Some(units) = self.units {
            return units;
        }
        self.update_sums(board, near);
        let mut pooled: Row = [0.0; CHANNELS];
        for (share, total) in pooled.iter_mut().zip(facing(board.turn(), self.total)) {
            *share = total as f32 * (POOLING / EMBEDDING_SCALE);
        }
        *self.units.insert(
            self.network
                .side(board.turn())
                .head
                .units(&pooled, board.kernels),
        )
    }

    #[inline(always)]
    fn update_sums(&mut self, board: &Board, near: &CellSet) {
        let mut total: [i32; CHANNELS] = self.total;
        let kernels: Kernels = board.kernels;
        for cell in (self.counted - *near).iter() {
            kernels.replace(
                &mut self.embedding[cell.index()],
                Embedding::ZERO,
                &mut total,
            );
        }
        let (first, second) = (
            self.network.side(Side::First),
            self.network.side(Side::Second),
        );
        for cell in (*near - (self.counted - self.stale)).iter() {
            let embedding: Embedding = kernels.read_cell(
                first.lines(board.arms(cell, Side::First)),
                second.lines(board.arms(cell, Side::Second)),
            );
            kernels.replace(&mut self.embedding[cell.index()], embedding, &mut total);
        }
        (self.total, self.counted, self.stale) = (total, *near, CellSet::default());
    }
}

/// Turns embeddings with X's half first into embeddings with that side's half first, or back.
#[inline(always)]
fn facing<T: Copy>(side: Side, embedding: [T; CHANNELS]) -> [T; CHANNELS] {
    match side {
        Side::First => embedding,
        Side::Second => swap_halves(&embedding),
    }
}
