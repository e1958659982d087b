//! Retrograde analysis of all the boards with one number of seeds.
//!
//! A capture leads to a smaller board, whose value is known. Every other board starts as unknown,
//! and is worked out again whenever a board that it can reach has changed. Values only ever
//! sharpen, so the result is the same in whatever order the cores take the boards.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering};

use rayon::prelude::*;

use super::Endgames;
use super::index::{board_at, boards_below, index_of};
use super::value::Value;
use crate::awale::rules;
use crate::awale::rules::board::Board;

const WORD: usize = u64::BITS as usize;

/// The boards with one more seed than a table holds, on their way to being solved.
pub(super) struct Layer<'a> {
    smaller: &'a Endgames,
    seeds: u8,
    /// The index of its first board.
    start: usize,
    values: &'a [AtomicU16],
    /// One bit for each board that must be worked out again.
    stale: Vec<AtomicU64>,
}

impl<'a> Layer<'a> {
    /// The packed values will be left in `values`, which starts empty.
    pub(super) fn above(smaller: &'a Endgames, values: &'a mut Vec<AtomicU16>) -> Layer<'a> {
        let seeds: u8 = smaller.seeds + 1;
        let start: usize = boards_below(seeds);
        let boards: usize = boards_below(seeds + 1) - start;
        let unknown: u16 = Value::unknown(seeds).pack(seeds);
        let all_stale = |first: usize| u64::MAX >> (WORD - (boards - first).min(WORD));
        values.resize_with(boards, || unknown.into());
        Layer {
            smaller,
            seeds,
            start,
            values,
            stale: (0..boards)
                .step_by(WORD)
                .map(|at| all_stale(at).into())
                .collect(),
        }
    }

    pub(super) fn boards(&self) -> usize {
        self.values.len()
    }

    /// Sweeps until nothing changes. `report` hears a guess at the share that is done.
    pub(super) fn solve(self, report: impl Fn(f64)) {
        // A board is worked out about as many times as it has seeds.
        let expected: f64 = self.boards() as f64 * f64::from(self.seeds);
        let mut revised: usize = 0;
        while let stale @ 1.. = self.sweep() {
            revised += stale;
            report((revised as f64 / expected).min(1.0));
        }
    }

    /// Works out every stale board once, on all cores. Says how many there were.
    fn sweep(&self) -> usize {
        let sweep_word = |(word, stale): (usize, &AtomicU64)| {
            if stale.load(Ordering::Relaxed) == 0 {
                return 0;
            }
            // Acquiring the marks makes the changes that caused them visible.
            let mut marks: u64 = stale.swap(0, Ordering::Acquire);
            let boards: usize = marks.count_ones() as usize;
            while marks != 0 {
                self.revise(word * WORD + marks.trailing_zeros() as usize);
                marks &= marks - 1;
            }
            boards
        };
        self.stale.par_iter().enumerate().map(sweep_word).sum()
    }

    fn revise(&self, offset: usize) {
        let known: u16 = self.values[offset].load(Ordering::Relaxed);
        if Value::unpack(known, self.seeds).is_exact() {
            return;
        }
        let board: Board = board_at(self.start + offset, self.seeds);
        let revised: u16 = self.best_move(board).pack(self.seeds);
        if revised == known {
            return;
        }
        self.values[offset].store(revised, Ordering::Relaxed);
        // Some of these moves are illegal or would capture. Marking their boards does no harm.
        for earlier in board.turned().unsowings() {
            let offset: usize = index_of(earlier) - self.start;
            self.stale[offset / WORD].fetch_or(1 << (offset % WORD), Ordering::Release);
        }
    }

    fn best_move(&self, board: Board) -> Value {
        let value_of = |place: usize| match rules::variant::play_abapa(board, place) {
            (left, 0) => {
                let bits: u16 = self.values[index_of(left) - self.start].load(Ordering::Relaxed);
                Value::unpack(bits, self.seeds).of_move(0)
            }
            (left, captured) => self.smaller.value(left).of_move(captured),
        };
        let best: Option<Value> = rules::variant::playable(board)
            .map(value_of)
            .reduce(Value::or);
        best.unwrap_or(Value::exactly(board.row_lead()))
    }
}
