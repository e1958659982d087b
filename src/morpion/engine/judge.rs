//! The network at work in a search: only the cells that have changed are read again.

use std::sync::Arc;

use super::board::Board;
use super::network::{Network, POOLING, TRAIT_SCALE, TRAITS, Traits};
use super::tactics::STAR;
use super::vectors::{Row, Vectors, swap_halves};
use crate::game::Side;
use crate::morpion::cell::{Cell, CellSet};
use crate::search::score::Score;

/// The score of a position whose odds of winning are `e` to one.
pub(in crate::morpion) const SCORE_PER_LOGIT: f32 = 200.0;

/// The `order` that makes a move `e` times as likely as another.
pub(super) const ORDER_PER_LOGIT: i32 = 1024;

/// The query is kept as whole numbers of this fraction.
const QUERY_SCALE: f32 = 256.0;

/// The traits of a board's cells, with X's half first.
#[derive(Clone)]
pub(super) struct Judge {
    network: Arc<Network>,
    traits: Box<[Traits; Cell::INDICES]>,
    total: [i32; TRAITS],
    /// The cells whose traits are in the total. Those of the others are zero.
    counted: CellSet,
    /// The cells in line with a stone that has come or gone since the last reading.
    stale: CellSet,
    /// The layer's units, until the position changes.
    units: Option<Row>,
}

impl Judge {
    pub(super) fn new(network: Arc<Network>) -> Judge {
        Judge {
            network,
            traits: Box::new([Traits::ZERO; Cell::INDICES]),
            total: [0; TRAITS],
            counted: CellSet::default(),
            stale: CellSet::default(),
            units: None,
        }
    }

    /// A stone came to this cell or left it; with `None`, only the turn changed.
    #[inline(always)]
    pub(super) fn notice(&mut self, cell: Option<Cell>) {
        self.units = None;
        if let Some(cell) = cell {
            self.stale.stamp(cell, &STAR);
        }
    }

    /// The worth to the side to move, judged by the empty cells `near` the stones.
    #[inline(always)]
    pub(super) fn worth(&mut self, board: &Board, near: &CellSet) -> Score {
        let units: Row = self.units(board, near);
        ((self.network.head.worth(&units, board.vectors) * SCORE_PER_LOGIT) as Score)
            .clamp(-4000, 4000)
    }

    /// A function that tells how promising each cell is, in [`ORDER_PER_LOGIT`].
    #[inline(always)]
    pub(super) fn promise(&mut self, board: &Board, near: &CellSet) -> impl Fn(Cell) -> i32 {
        const DIVISOR: i32 = (TRAIT_SCALE * QUERY_SCALE) as i32 / ORDER_PER_LOGIT;
        let units: Row = self.units(board, near);
        let query: Row = facing(board.turn(), self.network.head.query(&units, board.vectors));
        let mut fixed: Traits = Traits::ZERO;
        for (whole, share) in fixed.0.iter_mut().zip(query) {
            *whole = (share * QUERY_SCALE) as i16;
        }
        let (traits, vectors): (&[Traits; Cell::INDICES], Vectors) = (&self.traits, board.vectors);
        #[inline(always)]
        move |cell| vectors.likeness(&fixed, &traits[cell.index()]) / DIVISOR
    }

    #[inline(always)]
    fn units(&mut self, board: &Board, near: &CellSet) -> Row {
        if let Some(units) = self.units {
            return units;
        }
        self.catch_up(board, near);
        let mut pooled: Row = [0.0; TRAITS];
        for (share, total) in pooled.iter_mut().zip(facing(board.turn(), self.total)) {
            *share = total as f32 * (POOLING / TRAIT_SCALE);
        }
        *self
            .units
            .insert(self.network.head.units(&pooled, board.vectors))
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board, near: &CellSet) {
        let mut total: [i32; TRAITS] = self.total;
        let vectors: Vectors = board.vectors;
        for cell in (self.counted - *near).iter() {
            vectors.replace(&mut self.traits[cell.index()], Traits::ZERO, &mut total);
        }
        for cell in (*near - (self.counted - self.stale)).iter() {
            let traits: Traits = vectors.read_cell(
                self.network.lines(board.sight(cell, Side::First)),
                self.network.lines(board.sight(cell, Side::Second)),
            );
            vectors.replace(&mut self.traits[cell.index()], traits, &mut total);
        }
        (self.total, self.counted, self.stale) = (total, *near, CellSet::default());
    }
}

/// Turns traits with X's half first into traits with that side's half first, or back.
#[inline(always)]
fn facing<T: Copy>(side: Side, traits: [T; TRAITS]) -> [T; TRAITS] {
    match side {
        Side::First => traits,
        Side::Second => swap_halves(&traits),
    }
}
