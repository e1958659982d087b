//! Endgame tables for Abapa: the value of every board with few seeds left.

mod index;
mod retrograde;
mod value;

use std::collections::TryReserveError;
use std::sync::atomic::AtomicU16;

use self::retrograde::Layer;
pub(crate) use self::value::Value;
use crate::awale::rules::board::Board;
use crate::i18n::Phrase;
use crate::storage::envelope::{Envelope, EnvelopeError};

/// The most seeds that a table may go to: it then takes 2.5 GB.
pub(crate) const MOST_SEEDS: u8 = 24;

const ENVELOPE: Envelope = Envelope {
    signature: *b"AWALE-EG",
    version: 1,
    name: Phrase::new("an Awalé endgame table", "une table de finales d'Awalé"),
};

/// The value of every board up to a number of seeds. The stores play no part in it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Endgames {
    seeds: u8,
    /// Two bytes for each board, in the order of their indices.
    values: Vec<u8>,
}

impl Endgames {
    /// The boards with so many seeds or fewer.
    pub(crate) fn boards(seeds: u8) -> usize {
        index::boards_below(seeds + 1)
    }

    /// The length of the file of a table that goes to so many seeds.
    pub(crate) fn file_size(seeds: u8) -> usize {
        2 * Endgames::boards(seeds) + Envelope::OVERHEAD
    }

    /// Solves the boards one number of seeds after another, on all the threads of the pool.
    ///
    /// `report` hears the number being solved, and what share of the whole is done.
    pub(crate) fn solve(seeds: u8, report: impl Fn(u8, f64)) -> Result<Endgames, TryReserveError> {
        // All memory is taken now, so that a job too large for it is refused before any work.
        let (mut values, mut scratch): (Vec<u8>, Vec<AtomicU16>) = (Vec::new(), Vec::new());
        values.try_reserve_exact(Endgames::file_size(seeds))?;
        scratch.try_reserve_exact(Endgames::boards(seeds) - index::boards_below(seeds))?;
        values.extend(Value::exactly(0).pack(0).to_le_bytes());
        let mut table: Endgames = Endgames { seeds: 0, values };
        while table.seeds < seeds {
            let layer: Layer = Layer::above(&table, &mut scratch);
            let (done, boards): (usize, usize) = (Endgames::boards(table.seeds), layer.boards());
            layer.solve(|share| {
                let solved: f64 = done as f64 + share * boards as f64;
                report(table.seeds + 1, solved / Endgames::boards(seeds) as f64);
            });
            let packed = scratch.drain(..).map(AtomicU16::into_inner);
            table.values.extend(packed.flat_map(u16::to_le_bytes));
            table.seeds += 1;
        }
        Ok(table)
    }

    /// The value of a board, if the table goes that far.
    #[inline]
    pub(crate) fn probe(&self, board: Board) -> Option<Value> {
        (board.total() <= self.seeds).then(|| self.value(board))
    }

    #[inline]
    fn value(&self, board: Board) -> Value {
        let packed: [u8; 2] = self.values.as_chunks().0[index::index_of(board)];
        Value::unpack(u16::from_le_bytes(packed), board.total())
    }

    /// How many boards have one value, however cycles are settled.
    pub(crate) fn exact_boards(&self) -> usize {
        let packed = self
            .values
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u16::from_le_bytes);
        // The width of a range does not depend on the number of seeds.
        packed
            .filter(|&bits| Value::unpack(bits, 0).is_exact())
            .count()
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        ENVELOPE.seal(self.values)
    }

    pub(crate) fn from_bytes(file: Vec<u8>) -> Result<Endgames, EnvelopeError> {
        let length: usize = file.len();
        let values: Vec<u8> = ENVELOPE.open_in_place(file)?;
        let seeds: Option<u8> =
            (0..=MOST_SEEDS).find(|&seeds| Endgames::file_size(seeds) == length);
        Ok(Endgames {
            seeds: seeds.ok_or(EnvelopeError::Damaged)?,
            values,
        })
    }
}

#[cfg(test)]
mod tests;
