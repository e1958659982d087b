//! What training makes, and the file that holds it.
//!
//! A file is little-endian: `LUDW`, a 16-bit version, the game's tag in 8 bytes, the 16-bit width
//! of the network (0 for tables), the weights of the evaluation and then of the cues as 16-bit
//! integers, and a CRC-32 of all that.

use super::network::{Block, LANES, Layers, Network, Row, at_width};
use super::{Learnable, score_of};
use crate::search::score::Score;

const MAGIC: &[u8; 4] = b"LUDW";
const VERSION: u16 = 1;

/// What stands for odds of e to 1 in a table.
pub(super) const TABLE_ONE: f32 = 2048.0;

/// The form of an evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Model {
    /// A network with so many hidden units for each side: one of [`Model::WIDTHS`].
    Network(usize),
    /// A sum of table entries.
    Tables,
}

impl Model {
    pub(crate) const WIDTHS: [usize; 5] = [32, 64, 96, 128, 256];
}

/// All that was learnt of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub(super) evaluation: Evaluation,
    /// The weight of each of [`Learnable::cues`].
    pub(crate) priors: Vec<i16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Evaluation {
    Network(Network),
    Tables(Vec<i16>),
}

/// Why some bytes are not the weights of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeightsError {
    NotWeights,
    /// They are in this version of the format, which we do not know.
    Version(u16),
    Damaged,
    /// They are sound, but made for another game or for other features.
    OtherGame,
}

impl Weights {
    /// An evaluation, with no leaning to any move.
    pub(super) fn of<G: Learnable>(evaluation: Evaluation) -> Weights {
        Weights {
            evaluation,
            priors: vec![0; G::CUES],
        }
    }

    /// The worth of a position to the side to move, computed from nothing.
    pub(crate) fn estimate<G: Learnable>(&self, position: &G) -> Score {
        score_of::<G>(self.output(position))
    }

    /// The same in the units that it was taught in.
    #[inline]
    pub(crate) fn output<G: Learnable>(&self, position: &G) -> f32 {
        match &self.evaluation {
            Evaluation::Network(network) => at_width!(network, consult(network, position)),
            Evaluation::Tables(entries) => {
                let mut sum: i32 = 0;
                position.patterns(|pattern| sum += i32::from(entries[pattern]));
                sum as f32 / TABLE_ONE
            }
        }
    }

    pub(crate) fn to_bytes<G: Learnable>(&self) -> Vec<u8> {
        let (width, values): (usize, Vec<i16>) = match &self.evaluation {
            Evaluation::Network(network) => {
                let rows = network.rows.iter().flat_map(|block| block.0);
                (
                    network.blocks * LANES,
                    rows.chain([network.tempo]).collect(),
                )
            }
            Evaluation::Tables(entries) => (0, entries.clone()),
        };
        let mut bytes: Vec<u8> = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(tag::<G>());
        bytes.extend((width as u16).to_le_bytes());
        bytes.extend(
            values
                .iter()
                .chain(&self.priors)
                .flat_map(|value| value.to_le_bytes()),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub(crate) fn from_bytes<G: Learnable>(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let mut rest: &[u8] = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let version: u16 = u16::from_le_bytes(take(&mut rest)?);
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let game: [u8; 8] = take(&mut rest)?;
        let width: usize = usize::from(u16::from_le_bytes(take(&mut rest)?));
        let (body, checksum): (&[u8], &[u8; 4]) =
            rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(*checksum) {
            return Err(WeightsError::Damaged);
        }
        let expected: usize = match width {
            0 => G::PATTERNS,
            _ => (Network::FIXED_ROWS + G::INPUTS) * width + 1,
        };
        let known_width: bool = width == 0 || Model::WIDTHS.contains(&width);
        if game != tag::<G>() || !known_width || body.len() != 2 * (expected + G::CUES) {
            return Err(WeightsError::OtherGame);
        }
        let pairs: &[[u8; 2]] = body.as_chunks().0;
        let mut values: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let priors: Vec<i16> = values.split_off(expected);
        let evaluation: Evaluation = match width {
            0 => Evaluation::Tables(values),
            _ => Evaluation::Network(Network {
                blocks: width / LANES,
                rows: values.as_chunks().0.iter().copied().map(Block).collect(),
                tempo: values[expected - 1],
            }),
        };
        Ok(Weights { evaluation, priors })
    }
}

#[inline(always)]
fn consult<G: Learnable, const N: usize>(network: &Network, position: &G) -> f32 {
    let layers: Layers<N> = network.layers();
    let mover: Row<N> = layers.view(position, position.turn());
    match G::BOTH_VIEWS {
        true => layers.output(&mover, Some(&layers.view(position, !position.turn()))),
        false => layers.output(&mover, None),
    }
}

fn tag<G: Learnable>() -> [u8; 8] {
    std::array::from_fn(|index| G::TAG.as_bytes().get(index).copied().unwrap_or(0))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], WeightsError> {
    let (first, rest): (&[u8; N], &[u8]) =
        bytes.split_first_chunk().ok_or(WeightsError::Damaged)?;
    *bytes = rest;
    Ok(*first)
}
