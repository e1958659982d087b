//! A network of one hidden layer, in 16-bit integers.
//!
//! Each side's view of the position is a sum of one row for each input, so a move changes it by a
//! few rows. Both sums are clipped and squared, and the output weighs the mover's, then the other.

use super::Change;

/// The hidden units that are handled together. A network's width is a multiple of this.
pub(super) const LANES: usize = 32;

/// What stands for 1 in the hidden layer.
pub(super) const HIDDEN_ONE: i16 = 255;

/// What stands for 1 in the output layer.
pub(super) const OUTPUT_ONE: i16 = 64;

/// The largest output weight whose product with a hidden unit fits 16 bits.
pub(super) const OUTPUT_LIMIT: i16 = i16::MAX / HIDDEN_ONE;

/// One cache line of hidden units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [i16; LANES]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Network {
    /// The blocks in a row.
    pub(super) blocks: usize,
    /// The bias, the two rows of output weights, then a row for each input.
    pub(super) rows: Vec<Block>,
    pub(super) tempo: i16,
}

impl Network {
    /// The rows that come before those of the inputs.
    pub(super) const FIXED_ROWS: usize = 3;

    #[inline(always)]
    fn row(&self, index: usize) -> &[Block] {
        &self.rows[index * self.blocks..][..self.blocks]
    }

    /// The sum of a view with no input.
    #[inline(always)]
    pub(super) fn bias(&self) -> &[Block] {
        self.row(0)
    }

    #[inline(always)]
    pub(super) fn add(&self, sum: &mut [Block], input: usize) {
        combine(
            sum,
            self.row(Network::FIXED_ROWS + input),
            i16::wrapping_add,
        );
    }

    #[inline(always)]
    pub(super) fn apply(&self, sum: &mut [Block], change: Change, input: usize) {
        match change {
            Change::Gained => self.add(sum, input),
            Change::Lost => combine(
                sum,
                self.row(Network::FIXED_ROWS + input),
                i16::wrapping_sub,
            ),
        }
    }

    /// The logarithm of the mover's odds of winning.
    #[inline(always)]
    pub(super) fn output(&self, mover: &[Block], other: &[Block]) -> f32 {
        const ONE: f32 = HIDDEN_ONE as f32 * HIDDEN_ONE as f32 * OUTPUT_ONE as f32;
        let total: f32 = weigh(mover, self.row(1)) as f32 + weigh(other, self.row(2)) as f32;
        total * (1.0 / ONE) + f32::from(self.tempo) * (1.0 / HIDDEN_ONE as f32)
    }
}

#[inline(always)]
fn combine(sum: &mut [Block], row: &[Block], operation: impl Fn(i16, i16) -> i16) {
    for (block, &Block(weights)) in sum.iter_mut().zip(row) {
        let mut units: [i16; LANES] = block.0;
        for (unit, weight) in units.iter_mut().zip(weights) {
            *unit = operation(*unit, weight);
        }
        block.0 = units;
    }
}

#[inline(always)]
fn weigh(sum: &[Block], weights: &[Block]) -> i64 {
    let mut total: i64 = 0;
    for (units, weights) in sum.iter().zip(weights) {
        let mut subtotal: i32 = 0;
        for (&unit, &weight) in units.0.iter().zip(&weights.0) {
            // In this order the first product fits 16 bits, and the second is one instruction.
            let unit: i16 = unit.clamp(0, HIDDEN_ONE);
            subtotal += i32::from(unit.wrapping_mul(weight)) * i32::from(unit);
        }
        total += i64::from(subtotal);
    }
    total
}
