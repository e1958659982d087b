//! What training makes, and the file that holds it.
//!
//! Inside its [`Envelope`], a file is little-endian: the game's tag in 8 bytes, the 16-bit width
//! of the network (0 for tables), then the weights of the evaluation and of the move features, 16 bits each.
//! In version 1, a network has no rows for derived inputs.

use super::network::{Block, LANES, Layers, Network, Row, at_width};
use super::{Features, score_of};
use crate::i18n::Phrase;
use crate::search::score::Score;
use crate::storage::envelope::{Envelope, EnvelopeError};

const ENVELOPE: Envelope = Envelope {
    signature: *b"LUDOWGTS",
    version: 2,
    name: Phrase::new(
        "a file of weights written by --learn",
        "un fichier de poids écrit par --learn",
    ),
};

/// What stands for odds of e to 1 in a table.
pub(super) const TABLE_ONE: f32 = 2048.0;

/// The form of an evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Architecture {
    /// A network with so many hidden units for each side: one of [`Architecture::WIDTHS`].
    Network(usize),
    /// A sum of table entries.
    Tables,
}

impl Architecture {
    pub(crate) const WIDTHS: [usize; 5] = [32, 64, 96, 128, 256];
}

/// All that was learnt of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub(super) evaluation: Evaluation,
    /// The weight of each of [`Features::move_features`].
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
    Envelope(EnvelopeError),
    /// They are sound, but made for another game or for other features.
    OtherGame,
}

impl Weights {
    /// An evaluation, with no leaning to any move.
    pub(super) fn of<G: Features>(evaluation: Evaluation) -> Weights {
        Weights {
            evaluation,
            priors: vec![0; G::MOVE_FEATURES],
        }
    }

    /// The worth of a position to the side to move, computed from nothing.
    pub(crate) fn estimate<G: Features>(&self, position: &G) -> Score {
        score_of::<G>(self.output(position))
    }

    /// The same in the units that it was taught in.
    #[inline]
    pub(crate) fn output<G: Features>(&self, position: &G) -> f32 {
        match &self.evaluation {
            Evaluation::Network(network) => at_width!(network, forward(network, position)),
            Evaluation::Tables(entries) => {
                let mut sum: i32 = 0;
                position.patterns(|pattern| sum += i32::from(entries[pattern]));
                sum as f32 / TABLE_ONE
            }
        }
    }

    pub(crate) fn to_bytes<G: Features>(&self) -> Vec<u8> {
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
        let mut bytes: Vec<u8> = tag::<G>().to_vec();
        bytes.extend((width as u16).to_le_bytes());
        bytes.extend(
            values
                .iter()
                .chain(&self.priors)
                .flat_map(|value| value.to_le_bytes()),
        );
        ENVELOPE.seal(bytes)
    }

    pub(crate) fn from_bytes<G: Features>(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let (version, mut body): (u16, &[u8]) = ENVELOPE
            .open_any_version(bytes)
            .map_err(WeightsError::Envelope)?;
        let inputs: usize = G::INPUTS + if version == 1 { 0 } else { G::DERIVED_INPUTS };
        let game: [u8; 8] = take(&mut body)?;
        let width: usize = usize::from(u16::from_le_bytes(take(&mut body)?));
        let expected: usize = match width {
            0 => G::PATTERNS,
            _ => (Network::FIXED_ROWS + inputs) * width + 1,
        };
        let known_width: bool = width == 0 || Architecture::WIDTHS.contains(&width);
        if game != tag::<G>() || !known_width || body.len() != 2 * (expected + G::MOVE_FEATURES) {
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
fn forward<G: Features, const N: usize>(network: &Network, position: &G) -> f32 {
    let layers: Layers<N> = network.layers();
    let mover: Row<N> = layers.view(position, position.turn());
    match G::BOTH_VIEWS {
        true => layers.output(
            position,
            &mover,
            Some(&layers.view(position, !position.turn())),
        ),
        false => layers.output(position, &mover, None),
    }
}

fn tag<G: Features>() -> [u8; 8] {
    std::array::from_fn(|index| G::TAG.as_bytes().get(index).copied().unwrap_or(0))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], WeightsError> {
    let (first, rest): (&[u8; N], &[u8]) =
        bytes.split_first_chunk().ok_or(WeightsError::OtherGame)?;
    *bytes = rest;
    Ok(*first)
}
