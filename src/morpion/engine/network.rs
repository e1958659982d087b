//! The learnt evaluation of five in a row.
//!
//! Each side sees one of about a thousand patterns along each line through a cell, and each
//! pattern has a learnt vector. A cell's *embedding* is the sum of its eight vectors, cut off at
//! zero. The embeddings of all the cells near the stones add up to the input of a small layer, which
//! gives the worth of the position and a *query*. A move is promising as far as its cell's embedding
//! matches the query.
//!
//! Renju treats the two sides differently, so its network has vectors and a layer for each.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::board::{Arms, each_byte};
use super::kernels::{CHANNELS, Embedding, Kernels, Row};
use crate::game::Side;
use crate::i18n::Phrase;
use crate::learn::weights::WeightsError;
use crate::morpion::rules::variant::Rule;
use crate::storage::envelope::{Envelope, EnvelopeError};

/// Two arms of four cells, five bits each.
pub(crate) const PATTERNS: usize = 1024;

/// Keeps the sum over a hundred cells near the size of one cell's embedding.
pub(crate) const POOLING: f32 = 1.0 / 16.0;

/// The search keeps embeddings as whole numbers of this fraction.
pub(super) const EMBEDDING_SCALE: f32 = 256.0;

/// Far beyond any weight that training makes.
const LARGEST_WEIGHT: f32 = 1000.0;

/// A weights file holds little-endian `f32`: the patterns' vectors, then the [`Head`]. For
/// renju it holds X's, then O's.
const ENVELOPE: Envelope = Envelope {
    signature: *b"LUDOMORP",
    version: 1,
    name: Phrase::new("a morpion network", "un réseau de morpion"),
};

impl Arms {
    /// The pattern along each line, cut down to four cells either way.
    #[inline(always)]
    pub(crate) fn patterns(self) -> [usize; 4] {
        let arms: u64 = self.0 & each_byte(0x1f) | self.0 >> 1 & each_byte(0x10);
        let pairs: u64 = arms & 0x001f_001f_001f_001f | arms >> 3 & 0x03e0_03e0_03e0_03e0;
        let pattern = |line: u32| (pairs >> (16 * line)) as usize % PATTERNS;
        [pattern(0), pattern(1), pattern(2), pattern(3)]
    }
}

/// The weights that follow the sum of the embeddings, in one list so that a trainer can step them.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Head(pub(crate) [Row; Head::ROWS]);

impl Head {
    /// For each channel, then for a bias, its weight in each unit.
    pub(crate) const LAYER: Range<usize> = 0..CHANNELS + 1;
    /// For each unit, then for a bias, its share of the query.
    pub(crate) const QUERY: Range<usize> = Head::LAYER.end..2 * Head::LAYER.end;
    /// The weight of each unit in the worth.
    pub(crate) const WORTH: usize = Head::QUERY.end;
    pub(crate) const ROWS: usize = Head::WORTH + 1;

    /// The layer's units, from the pooled embeddings with the side to move first.
    #[inline(always)]
    pub(crate) fn units(&self, pooled: &Row, kernels: Kernels) -> Row {
        let sums: Row = kernels.affine(&self.0[Head::LAYER], pooled);
        kernels.relu_mask(&sums, &sums)
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub(crate) fn worth(&self, units: &Row, kernels: Kernels) -> f32 {
        kernels.dot(&self.0[Head::WORTH], units)
    }

    /// Its product with a cell's embedding is that move's log-likelihood, up to a constant.
    #[inline(always)]
    pub(crate) fn query(&self, units: &Row, kernels: Kernels) -> Row {
        kernels.affine(&self.0[Head::QUERY], units)
    }
}

/// How one side's lines are read, and how a position is judged when that side is to move.
#[derive(Debug, PartialEq)]
pub(crate) struct SideWeights {
    patterns: [Embedding; PATTERNS],
    pub(crate) head: Head,
}

impl SideWeights {
    const ROWS: usize = PATTERNS + Head::ROWS;

    pub(crate) fn new(patterns: &[Row], head: Head) -> SideWeights {
        // Eight vectors must add up within sixteen bits.
        let fixed = |weight: f32| (weight * EMBEDDING_SCALE).round().clamp(-4000.0, 4000.0) as i16;
        SideWeights {
            patterns: std::array::from_fn(|index| Embedding(patterns[index].map(fixed))),
            head,
        }
    }

    /// The vector of the pattern along each line.
    #[inline(always)]
    pub(super) fn lines(&self, arms: Arms) -> [&Embedding; 4] {
        let [row, column, diagonal, antidiagonal]: [usize; 4] = arms.patterns();
        let vector = |pattern: usize| &self.patterns[pattern];
        [
            vector(row),
            vector(column),
            vector(diagonal),
            vector(antidiagonal),
        ]
    }

    /// The vector of each pattern, in floating point.
    pub(crate) fn vectors(&self) -> impl Iterator<Item = Row> {
        let unfixed = |weight: i16| f32::from(weight) / EMBEDDING_SCALE;
        self.patterns
            .iter()
            .map(move |vector| vector.0.map(unfixed))
    }

    fn read(rows: &[Row]) -> Option<SideWeights> {
        let (patterns, head): (&[Row], &[Row]) = rows.split_at_checked(PATTERNS)?;
        Some(SideWeights::new(patterns, Head(head.try_into().ok()?)))
    }
}

/// The weights as the search uses them.
#[derive(Debug, PartialEq)]
pub(crate) struct Network {
    sides: [Arc<SideWeights>; 2],
}

impl Network {
    /// With no weights of its own, the second side shares those of the first.
    pub(crate) fn new(first: SideWeights, second: Option<SideWeights>) -> Network {
        let first: Arc<SideWeights> = Arc::new(first);
        let second: Arc<SideWeights> = second.map_or_else(|| Arc::clone(&first), Arc::new);
        Network {
            sides: [first, second],
        }
    }

    #[inline(always)]
    pub(crate) fn side(&self, side: Side) -> &SideWeights {
        &self.sides[side.index()]
    }

    /// The network that ships with the program for a rule.
    pub(crate) fn built_in(rule: Rule) -> Arc<Network> {
        fn load(file: &[u8]) -> Arc<Network> {
            Arc::new(Network::read(file).expect("the built-in weights are a test's sample"))
        }
        static COMMON: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("network.bin")));
        static RENJU: LazyLock<Arc<Network>> = LazyLock::new(|| load(include_bytes!("renju.bin")));
        Arc::clone(match rule {
            Rule::Freestyle | Rule::Exact => &COMMON,
            Rule::Renju => &RENJU,
        })
    }

    pub(crate) fn read(file: &[u8]) -> Result<Network, WeightsError> {
        let (words, _) = ENVELOPE
            .open(file)
            .map_err(WeightsError::Envelope)?
            .as_chunks();
        let weights: Vec<f32> = words.iter().map(|&word| f32::from_le_bytes(word)).collect();
        let network = || {
            let (first, second): (&[Row], &[Row]) =
                weights.as_chunks().0.split_at_checked(SideWeights::ROWS)?;
            let second: Option<SideWeights> = match second {
                [] => None,
                rows => Some(SideWeights::read(rows)?),
            };
            Some(Network::new(SideWeights::read(first)?, second))
        };
        network()
            .filter(|_| weights.iter().all(|weight| weight.abs() <= LARGEST_WEIGHT))
            .ok_or(WeightsError::Envelope(EnvelopeError::Damaged))
    }

    pub(crate) fn write(&self) -> Vec<u8> {
        let is_shared: bool = Arc::ptr_eq(&self.sides[0], &self.sides[1]);
        let sides = self.sides.iter().take(if is_shared { 1 } else { 2 });
        let rows = sides.flat_map(|side| side.vectors().chain(side.head.0));
        ENVELOPE.seal(rows.flatten().flat_map(f32::to_le_bytes).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::engine::kernels::CHANNELS;

    #[test]
    fn the_built_in_weights_are_read_whole() {
        assert_eq!(
            Network::built_in(Rule::Exact).write(),
            include_bytes!("network.bin")
        );
        assert_eq!(
            Network::built_in(Rule::Renju).write(),
            include_bytes!("renju.bin")
        );
        let unsound = f32::NAN
            .to_le_bytes()
            .repeat((PATTERNS + Head::ROWS) * CHANNELS);
        let zeros = |rows: usize| vec![0; rows * CHANNELS * 4];
        let cut_short = zeros(2 * SideWeights::ROWS - 1);
        for body in [zeros(32), cut_short, zeros(3 * SideWeights::ROWS), unsound] {
            assert!(Network::read(&ENVELOPE.seal(body)).is_err());
        }
    }
}
