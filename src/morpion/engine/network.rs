//! The learnt evaluation of five in a row.
//!
//! Each side sees one of about a thousand patterns along each line through a cell, and each
//! pattern has a learnt vector. A cell's *embedding* is the sum of its eight vectors, cut off at
//! zero. Its *context* is the sum of the nine embeddings on and around it, less a threshold: it
//! tells where chances lie close together.
//!
//! The embeddings of the cells near the stones, and the contexts of the rectangle that holds them,
//! add up to the inputs of a small layer. That gives two *queries*, and through a second layer the
//! value of the position. A move is promising as far as its embedding and its context match the queries.
//!
//! Renju treats the two sides differently, so its network has vectors and a layer for each.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::arms::{Arms, each_byte};
use super::kernels::{CHANNELS, CONTEXT_THRESHOLD, Embedding, Kernels, Row};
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

/// A context is this share of what its nine embeddings have beyond [`THRESHOLD`].
pub(crate) const CONTEXT_SHARE: f32 = 0.25;
pub(crate) const THRESHOLD: f32 = CONTEXT_THRESHOLD as f32 / EMBEDDING_SCALE;

/// Far beyond any weight that training makes.
const LARGEST_WEIGHT: f32 = 1000.0;

/// A weights file holds little-endian `f32`: the patterns' vectors, then the [`Head`]. For
/// renju it holds X's, then O's. In version 1, a head ends with [`Head::VALUE`].
const ENVELOPE: Envelope = Envelope {
    signature: *b"LUDOMORP",
    version: 2,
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
    pub(crate) const LAYER: Range<usize> = Head::layer_at(0);
    /// For each unit, then for a bias, its share of the query.
    pub(crate) const QUERY: Range<usize> = Head::layer_at(Head::LAYER.end);
    /// The weight in the value of each unit of the second layer.
    pub(crate) const VALUE: usize = Head::QUERY.end;
    /// As [`Head::LAYER`] and [`Head::QUERY`], for the contexts.
    pub(crate) const CONTEXT_LAYER: Range<usize> = Head::layer_at(Head::VALUE + 1);
    pub(crate) const CONTEXT_QUERY: Range<usize> = Head::layer_at(Head::CONTEXT_LAYER.end);
    pub(crate) const SECOND_LAYER: Range<usize> = Head::layer_at(Head::CONTEXT_QUERY.end);
    pub(crate) const ROWS: usize = Head::SECOND_LAYER.end;

    const fn layer_at(start: usize) -> Range<usize> {
        start..start + CHANNELS + 1
    }

    /// The head that these rows begin. If they end with [`Head::VALUE`], it ignores the contexts,
    /// and its second layer passes the first one on.
    fn starting_with(rows: &[Row]) -> Head {
        let mut head: Head = Head([[0.0; CHANNELS]; Head::ROWS]);
        for unit in 0..CHANNELS {
            head.0[Head::SECOND_LAYER.start + unit][unit] = 1.0;
        }
        head.0[..rows.len()].copy_from_slice(rows);
        head
    }

    /// What a layer or a query makes of its input.
    #[inline(always)]
    pub(crate) fn apply(&self, rows: Range<usize>, input: &Row, kernels: Kernels) -> Row {
        kernels.affine(&self.0[rows], input)
    }

    /// The first layer's units, from the pooled embeddings and contexts with the side to move first.
    #[inline(always)]
    pub(crate) fn units(&self, embeddings: &Row, contexts: Option<&Row>, kernels: Kernels) -> Row {
        let mut sums: Row = self.apply(Head::LAYER, embeddings, kernels);
        if let Some(contexts) = contexts {
            kernels.add_scaled(
                &mut sums,
                1.0,
                &self.apply(Head::CONTEXT_LAYER, contexts, kernels),
            );
        }
        kernels.relu_mask(&sums, &sums)
    }

    #[inline(always)]
    pub(crate) fn second_units(&self, units: &Row, kernels: Kernels) -> Row {
        let sums: Row = self.apply(Head::SECOND_LAYER, units, kernels);
        kernels.relu_mask(&sums, &sums)
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub(crate) fn value(&self, second_units: &Row, kernels: Kernels) -> f32 {
        kernels.dot(&self.0[Head::VALUE], second_units)
    }
}

/// How one side's lines are read, and how a position is judged when that side is to move.
#[derive(Debug, PartialEq)]
pub(crate) struct SideWeights {
    patterns: [Embedding; PATTERNS],
    pub(crate) head: Head,
    /// False for a head of version 1, whose contexts and second layer need not be worked out.
    pub(super) is_deep: bool,
}

impl SideWeights {
    pub(crate) fn new(patterns: &[Row], head: Head) -> SideWeights {
        // Eight vectors must add up within sixteen bits.
        let fixed = |weight: f32| (weight * EMBEDDING_SCALE).round().clamp(-4000.0, 4000.0) as i16;
        SideWeights {
            patterns: std::array::from_fn(|index| Embedding(patterns[index].map(fixed))),
            is_deep: head != Head::starting_with(&head.0[..=Head::VALUE]),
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

    fn read(rows: &[Row]) -> SideWeights {
        let (patterns, head): (&[Row], &[Row]) = rows.split_at(PATTERNS);
        SideWeights::new(patterns, Head::starting_with(head))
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
            Arc::new(Network::read(file).expect("the built-in weights are sound"))
        }
        static FREESTYLE: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("network.bin")));
        static EXACT: LazyLock<Arc<Network>> = LazyLock::new(|| load(include_bytes!("exact.bin")));
        static RENJU: LazyLock<Arc<Network>> = LazyLock::new(|| load(include_bytes!("renju.bin")));
        Arc::clone(match rule {
            Rule::Freestyle => &FREESTYLE,
            Rule::Exact => &EXACT,
            Rule::Renju => &RENJU,
        })
    }

    pub(crate) fn read(file: &[u8]) -> Result<Network, WeightsError> {
        let (version, body): (u16, &[u8]) = ENVELOPE
            .open_any_version(file)
            .map_err(WeightsError::Envelope)?;
        let words: &[[u8; 4]] = body.as_chunks().0;
        let weights: Vec<f32> = words.iter().map(|&word| f32::from_le_bytes(word)).collect();
        let per_side: usize = PATTERNS
            + if version == 1 {
                Head::VALUE + 1
            } else {
                Head::ROWS
            };
        let is_sound: bool = [1, 2]
            .map(|sides| sides * per_side * size_of::<Row>())
            .contains(&body.len())
            && weights.iter().all(|weight| weight.abs() <= LARGEST_WEIGHT);
        let mut sides = weights
            .as_chunks()
            .0
            .chunks_exact(per_side)
            .map(SideWeights::read);
        match sides.next().filter(|_| is_sound) {
            Some(first) => Ok(Network::new(first, sides.next())),
            None => Err(WeightsError::Envelope(EnvelopeError::Damaged)),
        }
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
        for rule in Rule::ALL {
            let network = Network::built_in(rule);
            assert_eq!(Network::read(&network.write()).as_ref(), Ok(&*network));
        }
        let unsound = f32::NAN
            .to_le_bytes()
            .repeat((PATTERNS + Head::ROWS) * CHANNELS);
        let zeros = |rows: usize| vec![0; rows * CHANNELS * 4];
        let cut_short = zeros(2 * (PATTERNS + Head::ROWS) - 1);
        for body in [
            zeros(32),
            cut_short,
            zeros(3 * (PATTERNS + Head::ROWS)),
            unsound,
        ] {
            assert!(Network::read(&ENVELOPE.seal(body)).is_err());
        }
    }
}
