//! The network at work in a search: only the cells that have changed are read again.

use std::ops::Range;
use std::sync::Arc;

use super::board::Board;
use super::kernels::{CHANNELS, Embedding, Kernels, Row, swap_halves};
use super::network::{CONTEXT_SHARE, EMBEDDING_SCALE, Head, Network, POOLING, SideWeights};
use super::tactics::STAR;
use crate::game::Side;
use crate::morpion::rules::cell::{Cell, CellSet, MAX_SIZE};
use crate::search::score::Score;

/// The score of a position whose odds of winning are `e` to one.
pub(crate) const SCORE_PER_LOGIT: f32 = 200.0;

/// The `order` that makes a move `e` times as likely as another.
pub(super) const ORDER_PER_LOGIT: i32 = 1024;

/// A query is kept as whole numbers of this fraction.
const QUERY_SCALE: f32 = 256.0;

/// The length of a row of [`Grid`]. Being odd, it spreads the rows over the sets of a cache.
const STRIDE: usize = MAX_SIZE + 3;

/// The embedding of each cell, with X's half first, inside a margin of zeros.
#[derive(Clone)]
struct Grid(Box<[Embedding; (MAX_SIZE + 2) * STRIDE]>);

impl Grid {
    #[inline(always)]
    fn place(cell: Cell) -> usize {
        (cell.row() + 1) * STRIDE + cell.col() + 1
    }

    /// The sum of the contexts of some cells of one row.
    #[inline(always)]
    fn contexts(&self, row: usize, cols: Range<usize>, kernels: Kernels) -> Embedding {
        let stretch = |row: usize| &self.0[row * STRIDE + cols.start..][..cols.len() + 2];
        kernels.contexts([stretch(row), stretch(row + 1), stretch(row + 2)])
    }
}

/// What was worked out at one ply of the line.
#[derive(Clone)]
struct Reading {
    ply: usize,
    /// The sum of the embeddings.
    total: [i32; CHANNELS],
    /// The cells that are in that sum. The embeddings of the others are zero.
    counted: CellSet,
    /// The length of the trail before this reading.
    trail_length: usize,
    /// The first layer's units.
    units: Row,
}

/// The embeddings that readings have replaced, and their places in the grid.
#[derive(Clone, Default)]
struct Trail {
    places: Vec<usize>,
    /// One for each place, then spare room.
    embeddings: Vec<Embedding>,
}

/// A network, and its readings along the line being searched.
///
/// A position is read only when a score is wanted, and taking a move back costs no arithmetic.
#[derive(Clone)]
pub(super) struct Accumulator {
    network: Arc<Network>,
    /// The moves so far; `None` for a pass.
    moves: Vec<Option<Cell>>,
    readings: Vec<Reading>,
    grid: Grid,
    trail: Trail,
}

impl Accumulator {
    pub(super) fn new(network: Arc<Network>) -> Accumulator {
        Accumulator {
            network,
            moves: Vec::new(),
            readings: Vec::new(),
            grid: Grid(Box::new([Embedding::ZERO; _])),
            trail: Trail::default(),
        }
    }

    /// A stone came to this cell; with `None`, only the turn changed.
    #[inline(always)]
    pub(super) fn make(&mut self, cell: Option<Cell>) {
        self.moves.push(cell);
    }

    /// The latest move is taken back.
    #[inline(always)]
    pub(super) fn unmake(&mut self) {
        if let Some(start) = self.current_reading().map(|reading| reading.trail_length) {
            for (&place, embedding) in self.trail.places[start..]
                .iter()
                .zip(&self.trail.embeddings[start..])
            {
                self.grid.0[place] = *embedding;
            }
            self.trail.places.truncate(start);
            self.readings.pop();
        }
        self.moves.pop();
    }

    /// The value to the side to move, judged by the empty cells `near` the stones.
    #[inline(always)]
    pub(super) fn value(&mut self, board: &Board, near: &CellSet) -> Score {
        let mut units: Row = self.units(board, near);
        let SideWeights { head, is_deep, .. } = self.network.side(board.turn());
        if *is_deep {
            units = head.second_units(&units, board.kernels);
        }
        ((head.value(&units, board.kernels) * SCORE_PER_LOGIT) as Score).clamp(-4000, 4000)
    }

    /// A function that tells how promising each cell is, in [`ORDER_PER_LOGIT`].
    #[inline(always)]
    pub(super) fn order_hint(&mut self, board: &Board, near: &CellSet) -> impl Fn(Cell) -> i32 {
        const SHIFT: u32 = ((EMBEDDING_SCALE * QUERY_SCALE) as i32 / ORDER_PER_LOGIT).ilog2();
        let units: Row = self.units(board, near);
        let (weights, grid, kernels): (&SideWeights, &Grid, Kernels) =
            (self.network.side(board.turn()), &self.grid, board.kernels);
        let query: Embedding = fixed_query(
            &weights.head.apply(Head::QUERY, &units, kernels),
            board.turn(),
            1.0,
        );
        let context_query: Option<Embedding> = match weights.is_deep {
            true => Some(fixed_query(
                &weights.head.apply(Head::CONTEXT_QUERY, &units, kernels),
                board.turn(),
                CONTEXT_SHARE,
            )),
            false => None,
        };
        #[inline(always)]
        move |cell| {
            let mut product: i32 = kernels.integer_dot(&query, &grid.0[Grid::place(cell)]);
            if let Some(query) = &context_query {
                let context: Embedding =
                    grid.contexts(cell.row(), cell.col()..cell.col() + 1, kernels);
                product = product.wrapping_add(kernels.integer_dot(query, &context));
            }
            product >> SHIFT
        }
    }

    #[inline(always)]
    fn current_reading(&self) -> Option<&Reading> {
        self.readings
            .last()
            .filter(|reading| reading.ply == self.moves.len())
    }

    #[inline(always)]
    fn units(&mut self, board: &Board, near: &CellSet) -> Row {
        if let Some(reading) = self.current_reading() {
            return reading.units;
        }
        let (trail_length, kernels): (usize, Kernels) = (self.trail.places.len(), board.kernels);
        let total: [i32; CHANNELS] = self.read_changed_cells(board, near);
        let weights: &SideWeights = self.network.side(board.turn());
        let mut contexts: Option<Row> = None;
        if weights.is_deep {
            let ([rows, cols], mut sum): ([Range<usize>; 2], [i32; CHANNELS]) =
                (near.bounds(), [0; CHANNELS]);
            for row in rows {
                kernels.replace(
                    &Embedding::ZERO,
                    &self.grid.contexts(row, cols.clone(), kernels),
                    &mut sum,
                );
            }
            contexts = Some(pooled(sum, board.turn(), CONTEXT_SHARE));
        }
        let units: Row = weights.head.units(
            &pooled(total, board.turn(), 1.0),
            contexts.as_ref(),
            kernels,
        );
        self.readings.push(Reading {
            ply: self.moves.len(),
            total,
            counted: *near,
            trail_length,
            units,
        });
        units
    }

    /// Reads the cells that are new, or in line with a stone played since the last reading.
    /// Gives the total of all those `near` the stones.
    #[inline(always)]
    fn read_changed_cells(&mut self, board: &Board, near: &CellSet) -> [i32; CHANNELS] {
        let (mut total, mut changed): ([i32; CHANNELS], CellSet) = ([0; CHANNELS], *near);
        let mut stones: &[Option<Cell>] = &[];
        if let Some(last) = self.readings.last() {
            (total, changed, stones) = (last.total, *near - last.counted, &self.moves[last.ply..]);
            for &stone in stones.iter().flatten() {
                changed.stamp(stone, &STAR);
            }
            changed = changed & *near;
        }
        let mut length: usize = self.trail.places.len();
        let end: usize = length + stones.iter().flatten().count() + changed.len();
        self.trail.places.resize(end, 0);
        if self.trail.embeddings.len() < end {
            self.trail.embeddings.resize(2 * end, Embedding::ZERO);
        }
        let (places, replaced): (&mut [usize], &mut [Embedding]) =
            (&mut self.trail.places, &mut self.trail.embeddings[..end]);
        let (grid, kernels): (&mut [Embedding], Kernels) = (&mut *self.grid.0, board.kernels);
        let mut set = |cell: Cell, embedding: Embedding| {
            let place: usize = Grid::place(cell);
            kernels.replace(&grid[place], &embedding, &mut total);
            (places[length], replaced[length]) =
                (place, std::mem::replace(&mut grid[place], embedding));
            length += 1;
        };
        for &stone in stones.iter().flatten() {
            set(stone, Embedding::ZERO);
        }
        let (first, second) = (
            self.network.side(Side::First),
            self.network.side(Side::Second),
        );
        for cell in changed.iter() {
            set(
                cell,
                kernels.read_cell(
                    first.lines(board.arms(cell, Side::First)),
                    second.lines(board.arms(cell, Side::Second)),
                ),
            );
        }
        total
    }
}

/// A `share` of a sum in fixed point, as a layer takes it when `side` is to move.
#[inline(always)]
fn pooled(total: [i32; CHANNELS], side: Side, share: f32) -> Row {
    let mut pooled: Row = [0.0; CHANNELS];
    for (input, total) in pooled.iter_mut().zip(facing(side, total)) {
        *input = total as f32 * (share * POOLING / EMBEDDING_SCALE);
    }
    pooled
}

/// A `share` of the query of `side`, in fixed point and with X's half first.
#[inline(always)]
fn fixed_query(query: &Row, side: Side, share: f32) -> Embedding {
    let mut fixed: Embedding = Embedding::ZERO;
    for (whole, weight) in fixed.0.iter_mut().zip(facing(side, *query)) {
        *whole = (weight * (share * QUERY_SCALE)) as i16;
    }
    fixed
}

/// Turns embeddings with X's half first into embeddings with that side's half first, or back.
#[inline(always)]
fn facing<T: Copy>(side: Side, embedding: [T; CHANNELS]) -> [T; CHANNELS] {
    match side {
        Side::First => embedding,
        Side::Second => swap_halves(&embedding),
    }
}
