//! The network's arithmetic: plain loops for any processor, and AVX2 for those that have it.
//!
//! Both give the same results to the last bit. AVX2 is written out because the compiler makes
//! scalar code of most of these loops.

#![allow(unsafe_code)]

use crate::search::simd::Simd;

/// The channels of an embedding. The first half speak for one side and the second for the other, so that
/// exchanging the halves exchanges the colours. The layer has as many units.
pub(crate) const CHANNELS: usize = 32;

/// A row of weights.
pub(crate) type Row = [f32; CHANNELS];

/// Embeddings in fixed point, aligned so that a vector never straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Embedding(pub(super) [i16; CHANNELS]);

impl Embedding {
    pub(super) const ZERO: Embedding = Embedding([0; CHANNELS]);
}

/// What a context leaves out of the sum of nine embeddings, in their fixed point.
pub(super) const CONTEXT_THRESHOLD: i16 = 320;

/// The arithmetic, in the widest instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernels(Simd);

/// Declares a method that runs its namesake in [`avx2`] if it may, and else the given body.
macro_rules! either_way {
    ($($(#[$doc:meta])* fn $name:ident ($($arg:ident: $kind:ty),*) $(-> $output:ty)? $body:block)*) => {
        $(
            $(#[$doc])*
            #[inline(always)]
            pub(crate) fn $name (self, $($arg: $kind),*) $(-> $output)? {
                #[cfg(target_arch = "x86_64")]
                if self.0.has_avx2() {
                    // SAFETY: the processor has AVX2.
                    return unsafe { avx2::$name($($arg),*) };
                }
                $body
            }
        )*
    };
}

impl Kernels {
    pub(crate) fn detect() -> Kernels {
        Kernels(Simd::detect())
    }

    /// See [`Simd::run`].
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.run(work)
    }

    either_way! {
        /// The sum of four vectors for X and, halves exchanged, four for O; cut off at zero.
        fn read_cell(crosses: [&Embedding; 4], noughts: [&Embedding; 4]) -> Embedding {
            let mut embedding: Embedding = Embedding::ZERO;
            for (index, strength) in embedding.0.iter_mut().enumerate() {
                for (cross, nought) in crosses.iter().zip(noughts) {
                    *strength += cross.0[index] + nought.0[index ^ (CHANNELS / 2)];
                }
                *strength = (*strength).max(0);
            }
            embedding
        }

        /// Replaces a cell's embedding, in the total.
        fn replace(old: &Embedding, new: &Embedding, total: &mut [i32; CHANNELS]) {
            for (index, total) in total.iter_mut().enumerate() {
                *total += i32::from(new.0[index] - old.0[index]);
            }
        }

        /// The sum of the contexts of a stretch of cells, given with one more at each end, between
        /// the rows above and below it.
        fn contexts(rows: [&[Embedding]; 3]) -> Embedding {
            let mut sum: Embedding = Embedding::ZERO;
            for (index, sum) in sum.0.iter_mut().enumerate() {
                let column = |col: usize| rows.iter().fold(0_i16, |all, row| all.saturating_add(row[col].0[index]));
                for col in 2..rows[0].len() {
                    let square: i16 = column(col - 2).saturating_add(column(col - 1)).saturating_add(column(col));
                    *sum = sum.saturating_add((square - CONTEXT_THRESHOLD).max(0));
                }
            }
            sum
        }

        /// The dot product of whole numbers.
        fn integer_dot(left: &Embedding, right: &Embedding) -> i32 {
            let pairs = left.0.iter().zip(right.0);
            pairs.fold(0, |sum, (&left, right)| sum.wrapping_add(i32::from(left) * i32::from(right)))
        }

        /// `sum += scale * addend`
        fn add_scaled(sum: &mut Row, scale: f32, addend: &Row) {
            for (sum, addend) in sum.iter_mut().zip(addend) {
                *sum += scale * addend;
            }
        }

        /// The values, with zero wherever the activity is not positive.
        fn relu_mask(values: &Row, activity: &Row) -> Row {
            std::array::from_fn(|index| if activity[index] > 0.0 { values[index] } else { 0.0 })
        }

        /// The dot product, summed by halves.
        fn dot(left: &Row, right: &Row) -> f32 {
            let mut terms: Row = std::array::from_fn(|index| left[index] * right[index]);
            for half in [16, 8, 4, 2, 1] {
                for index in 0..half {
                    terms[index] += terms[index + half];
                }
            }
            terms[0]
        }

        /// The last row, plus each other row times its input.
        fn affine(rows: &[Row], input: &Row) -> Row {
            let mut output: Row = rows[CHANNELS];
            for (row, scale) in rows.iter().zip(input) {
                for (sum, weight) in output.iter_mut().zip(row) {
                    *sum += scale * weight;
                }
            }
            output
        }
    }
}

/// The array with its two halves exchanged.
#[inline(always)]
pub(crate) fn swap_halves<T: Copy>(array: &[T; CHANNELS]) -> [T; CHANNELS] {
    let mut swapped: [T; CHANNELS] = *array;
    swapped[..CHANNELS / 2].copy_from_slice(&array[CHANNELS / 2..]);
    swapped[CHANNELS / 2..].copy_from_slice(&array[..CHANNELS / 2]);
    swapped
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_ref};

    use super::{CHANNELS, CONTEXT_THRESHOLD, Embedding, Row};

    #[inline(always)]
    fn halves(embedding: &Embedding) -> &[__m256i; 2] {
        cast_ref(&embedding.0)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn read_cell(crosses: [&Embedding; 4], noughts: [&Embedding; 4]) -> Embedding {
        let mut sums: [__m256i; 2] = [_mm256_setzero_si256(); 2];
        for (half, sum) in sums.iter_mut().enumerate() {
            for line in 0..4 {
                *sum = _mm256_add_epi16(*sum, halves(crosses[line])[half]);
                *sum = _mm256_add_epi16(*sum, halves(noughts[line])[1 - half]);
            }
            *sum = _mm256_max_epi16(*sum, _mm256_setzero_si256());
        }
        Embedding(cast(sums))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn replace(old: &Embedding, new: &Embedding, total: &mut [i32; CHANNELS]) {
        let mut sums: [[__m256i; 2]; 2] = cast(*total);
        for (half, [low, high]) in sums.iter_mut().enumerate() {
            let change: __m256i = _mm256_sub_epi16(halves(new)[half], halves(old)[half]);
            *low = _mm256_add_epi32(*low, _mm256_cvtepi16_epi32(_mm256_castsi256_si128(change)));
            let upper: __m128i = _mm256_extracti128_si256::<1>(change);
            *high = _mm256_add_epi32(*high, _mm256_cvtepi16_epi32(upper));
        }
        *total = cast(sums);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn contexts([above, here, below]: [&[Embedding]; 3]) -> Embedding {
        let (above, below): (&[Embedding], &[Embedding]) =
            (&above[..here.len()], &below[..here.len()]);
        let column = |col: usize, half: usize| {
            let upper: __m256i =
                _mm256_adds_epi16(halves(&above[col])[half], halves(&here[col])[half]);
            _mm256_adds_epi16(upper, halves(&below[col])[half])
        };
        let mut sums: [__m256i; 2] = [_mm256_setzero_si256(); 2];
        let mut previous: [__m256i; 2] = [column(1, 0), column(1, 1)];
        let mut pairs: [__m256i; 2] = [
            _mm256_adds_epi16(column(0, 0), previous[0]),
            _mm256_adds_epi16(column(0, 1), previous[1]),
        ];
        for col in 2..here.len() {
            for half in 0..2 {
                let next: __m256i = column(col, half);
                let square: __m256i = _mm256_adds_epi16(pairs[half], next);
                let context: __m256i =
                    _mm256_subs_epu16(square, _mm256_set1_epi16(CONTEXT_THRESHOLD));
                sums[half] = _mm256_adds_epi16(sums[half], context);
                (pairs[half], previous[half]) = (_mm256_adds_epi16(previous[half], next), next);
            }
        }
        Embedding(cast(sums))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn integer_dot(left: &Embedding, right: &Embedding) -> i32 {
        let eight: __m256i = _mm256_add_epi32(
            _mm256_madd_epi16(halves(left)[0], halves(right)[0]),
            _mm256_madd_epi16(halves(left)[1], halves(right)[1]),
        );
        let [low, high]: [__m128i; 2] = cast(eight);
        let four: __m128i = _mm_add_epi32(low, high);
        let two: __m128i = _mm_add_epi32(four, _mm_shuffle_epi32::<0b11_10>(four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn add_scaled(sum: &mut Row, scale: f32, addend: &Row) {
        let (mut sums, addends): ([__m256; 4], [__m256; 4]) = (cast(*sum), cast(*addend));
        for (sum, addend) in sums.iter_mut().zip(&addends) {
            *sum = _mm256_add_ps(*sum, _mm256_mul_ps(_mm256_set1_ps(scale), *addend));
        }
        *sum = cast(sums);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn relu_mask(values: &Row, activity: &Row) -> Row {
        let (mut values, activity): ([__m256; 4], [__m256; 4]) = (cast(*values), cast(*activity));
        for (value, activity) in values.iter_mut().zip(&activity) {
            let active: __m256 = _mm256_cmp_ps::<_CMP_GT_OQ>(*activity, _mm256_setzero_ps());
            *value = _mm256_and_ps(*value, active);
        }
        cast(values)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn dot(left: &Row, right: &Row) -> f32 {
        let (left, right): ([__m256; 4], [__m256; 4]) = (cast(*left), cast(*right));
        let term = |block: usize| _mm256_mul_ps(left[block], right[block]);
        let eight: __m256 = _mm256_add_ps(
            _mm256_add_ps(term(0), term(2)),
            _mm256_add_ps(term(1), term(3)),
        );
        let four: __m128 = _mm_add_ps(
            _mm256_castps256_ps128(eight),
            _mm256_extractf128_ps::<1>(eight),
        );
        let two: __m128 = _mm_add_ps(four, _mm_movehl_ps(four, four));
        _mm_cvtss_f32(_mm_add_ss(two, _mm_movehdup_ps(two)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn affine(rows: &[Row], input: &Row) -> Row {
        let mut output: Row = rows[CHANNELS];
        for (row, &scale) in rows.iter().zip(input) {
            add_scaled(&mut output, scale, row);
        }
        output
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::search::simd::Simd;

    #[test]
    fn plain_and_wide_arithmetic_agree_to_the_bit() {
        let mut rng = crate::random::seeded(1);
        let embedding =
            [(); 8].map(|()| Embedding([(); CHANNELS].map(|()| rng.random_range(-4000..4000))));
        let rows =
            [(); CHANNELS + 1].map(|()| [(); CHANNELS].map(|()| rng.random_range(-1.0..1.0)));
        let active = embedding.map(|vector| Embedding(vector.0.map(|x| x.max(0))));
        let results = |kernels: Kernels| {
            let cell = kernels.read_cell(
                [0, 1, 2, 3].map(|n| &embedding[n]),
                [4, 5, 6, 7].map(|n| &embedding[n]),
            );
            let (mut total, mut sum) = ([7; CHANNELS], rows[0]);
            kernels.replace(&embedding[0], &cell, &mut total);
            kernels.add_scaled(&mut sum, 0.3, &rows[1]);
            let units = kernels.relu_mask(&sum, &kernels.affine(&rows, &sum));
            (
                cell,
                kernels.contexts([0, 1, 3].map(|start| &active[start..start + 5])),
                total,
                kernels.integer_dot(&cell, &embedding[1]),
                units,
                kernels.dot(&units, &rows[2]),
            )
        };
        assert_eq!(results(Kernels::detect()), results(Kernels(Simd::PORTABLE)));
    }
}
