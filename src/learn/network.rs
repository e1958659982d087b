//! A network of one hidden layer, in 16-bit integers.
//!
//! Each side's view of the position is a sum of one row for each input, so a move changes it by a
//! few rows. Both sums are clipped and squared, and the output weighs the mover's, then the other.

use super::{Change, Features};
use crate::game::Side;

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
pub(super) struct Network {
    /// The blocks in a row.
    pub(super) blocks: usize,
    /// The bias, the two rows of output weights, then a row for each input and derived input.
    pub(super) rows: Vec<Block>,
    pub(super) tempo: i16,
}

impl Network {
    /// The rows that come before those of the inputs.
    pub(super) const FIXED_ROWS: usize = 3;

    #[inline(always)]
    pub(super) fn layers<const N: usize>(&self) -> Layers<'_, N> {
        let (fixed, inputs): (&[Row<N>; Network::FIXED_ROWS], &[Row<N>]) = self
            .rows
            .as_chunks()
            .0
            .split_first_chunk()
            .expect("a network has its fixed rows");
        Layers {
            fixed,
            inputs,
            tempo: self.tempo,
        }
    }
}

/// Calls a function whose last generic parameter is the number of blocks in a network's row,
/// with the widest vector code. Knowing that number, the compiler keeps the sums in registers.
macro_rules! at_width {
    ($network:expr, $function:ident $arguments:tt) => {
        at_width!($network, $function $arguments, [1, 2, 3, 4, 8])
    };
    ($network:expr, $function:ident $arguments:tt, [$($blocks:literal),*]) => {
        match $network.blocks {
            $($blocks => crate::search::simd::Simd::detect().run(#[inline(always)] || $function::<_, $blocks> $arguments),)*
            _ => unreachable!("a network has one of the known widths"),
        }
    };
}
pub(super) use at_width;

/// The weights of one input, or the sum of one view.
pub(super) type Row<const N: usize> = [Block; N];

/// A network whose width is known to the compiler.
pub(super) struct Layers<'a, const N: usize> {
    fixed: &'a [Row<N>; Network::FIXED_ROWS],
    inputs: &'a [Row<N>],
    tempo: i16,
}

impl<const N: usize> Layers<'_, N> {
    /// One side's sum, computed from nothing.
    #[inline(always)]
    pub(super) fn view<G: Features>(&self, position: &G, viewer: Side) -> Row<N> {
        let mut sum: Row<N> = self.fixed[0];
        position.inputs(
            viewer,
            #[inline(always)]
            |input| self.apply(&mut sum, Change::Gained, input),
        );
        sum
    }

    #[inline(always)]
    pub(super) fn apply(&self, sum: &mut Row<N>, change: Change, input: usize) {
        let row: &Row<N> = &self.inputs[input];
        for block in 0..N {
            // On copies, which cannot overlap: in place, the compiler may add unit by unit.
            let (mut units, weights): ([i16; LANES], [i16; LANES]) = (sum[block].0, row[block].0);
            for lane in 0..LANES {
                units[lane] = match change {
                    Change::Gained => units[lane].wrapping_add(weights[lane]),
                    Change::Lost => units[lane].wrapping_sub(weights[lane]),
                };
            }
            sum[block].0 = units;
        }
    }

    /// What the position is worth to the mover, given the sums of its plain inputs.
    #[inline(always)]
    pub(super) fn output<G: Features>(
        &self,
        position: &G,
        mover: &Row<N>,
        other: Option<&Row<N>>,
    ) -> f32 {
        let mut mover: Row<N> = *mover;
        // A network of version 1 has no row for a derived input.
        if self.inputs.len() > G::INPUTS {
            position.derived_inputs(
                #[inline(always)]
                |input| self.apply(&mut mover, Change::Gained, G::INPUTS + input),
            );
        }
        const ONE: f32 = HIDDEN_ONE as f32 * HIDDEN_ONE as f32 * OUTPUT_ONE as f32;
        let mut total: f32 = weigh(&mover, &self.fixed[1]) as f32;
        if let Some(other) = other {
            total += weigh(other, &self.fixed[2]) as f32;
        }
        total * (1.0 / ONE) + f32::from(self.tempo) * (1.0 / HIDDEN_ONE as f32)
    }
}

/// 256 units at their limits still fit 32 bits; only a forged file could wrap.
#[inline(always)]
fn weigh<const N: usize>(sum: &Row<N>, weights: &Row<N>) -> i32 {
    let mut total: i32 = 0;
    for (units, weights) in sum.iter().zip(weights) {
        for (&unit, &weight) in units.0.iter().zip(&weights.0) {
            // In this order the first product fits 16 bits, and the second is one instruction.
            let unit: i16 = unit.clamp(0, HIDDEN_ONE);
            total = total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit));
        }
    }
    total
}
