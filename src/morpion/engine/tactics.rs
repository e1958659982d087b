//! What threats settle without an estimate: sure wins, forced replies and series of fours.

use super::board::Board;
use super::shape::Threat;
use crate::game::Side;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::search::score::{self, Score};

/// The cells that can share a line of five with the centre.
pub(super) const STAR: [u32; 9] = [
    0b1_0001_0001,
    0b0_1001_0010,
    0b0_0101_0100,
    0b0_0011_1000,
    0b1_1111_1111,
    0b0_0011_1000,
    0b0_0101_0100,
    0b0_1001_0010,
    0b1_0001_0001,
];

/// The most fours tried at one leaf. A crowded board offers millions of idle series.
const MOST_FOURS: u32 = 60;

impl Board {
    /// The exact score, if the threats on the board decide the game.
    #[inline(always)]
    pub(super) fn verdict(&self) -> Option<Score> {
        let (us, them): (Side, Side) = (self.turn(), !self.turn());
        if self.is_lost() {
            return Some(score::loss_in(0));
        }
        if self.count(us, Threat::Five) > 0 {
            return Some(score::win_in(1));
        }
        match self.count(them, Threat::Five) {
            0 => {}
            1 => return None,
            _ => return Some(score::loss_in(2)),
        }
        if self.count(us, Threat::DoubleFour) > 0 {
            return Some(score::win_in(3));
        }
        // One stone cannot stop two threats on different lines; only a four could gain time.
        if self.count(us, Threat::FourThree) + self.count(us, Threat::DoubleThree) > 0
            && !self.can_make(them, Threat::Four)
        {
            return Some(score::win_in(5));
        }
        self.position().is_full().then_some(0)
    }

    /// The only moves that matter, when a line or a double four is one stone away.
    #[inline(always)]
    pub(super) fn urgent_moves(&self) -> Option<CellSet> {
        let (us, them): (Side, Side) = (self.turn(), !self.turn());
        for (side, threat) in [
            (us, Threat::Five),
            (them, Threat::Five),
            (us, Threat::DoubleFour),
        ] {
            if self.count(side, threat) > 0 {
                return Some(self.cells(side, threat));
            }
        }
        (self.count(them, Threat::DoubleFour) > 0).then(|| {
            let replies: CellSet = self.defences(them) | self.cells(us, Threat::Four);
            if replies.is_empty() {
                self.cells(them, Threat::DoubleFour)
            } else {
                replies
            }
        })
    }

    /// The score of a win by an unbroken series of fours, in a position with no verdict.
    ///
    /// It tries only fours that bring something more, each in line with the one before: that
    /// finds nearly all such wins for a small part of the work.
    pub(super) fn win_by_fours(&mut self) -> Option<Score> {
        if !self.can_make(self.turn(), Threat::FourAndMore) {
            return None;
        }
        self.series_of_fours(None, &mut { MOST_FOURS })
    }

    fn series_of_fours(&mut self, previous: Option<Cell>, budget: &mut u32) -> Option<Score> {
        self.kernels.run(
            #[inline(always)]
            || {
                for four in self.next_fours(previous).iter() {
                    *budget = budget.checked_sub(1)?;
                    if let Some(win) = self.try_four(four, budget) {
                        return Some(win);
                    }
                }
                None
            },
        )
    }

    #[inline(always)]
    fn next_fours(&self, previous: Option<Cell>) -> CellSet {
        let us: Side = self.turn();
        if self.count(!us, Threat::Five) > 0 {
            return self.cells(!us, Threat::Five) & self.cells(us, Threat::Four);
        }
        let fours: CellSet = self.cells(us, Threat::FourAndMore);
        previous.map_or(fours, |previous| {
            let mut in_line: CellSet = CellSet::default();
            in_line.stamp(previous, &STAR);
            fours & in_line
        })
    }

    #[inline(always)]
    fn try_four(&mut self, four: Cell, budget: &mut u32) -> Option<Score> {
        let us: Side = self.turn();
        self.place(four);
        let win: Option<Score> = match self.verdict() {
            Some(score) => Some(score::from_root(-score, 1)),
            None => {
                let block: Option<Cell> = self.cells(us, Threat::Five).iter().next();
                self.place(block.expect("a four leaves a cell to block"));
                let score: Option<Score> = self
                    .verdict()
                    .or_else(|| self.series_of_fours(Some(four), budget));
                self.undo();
                score.map(|score| score::from_root(score, 2))
            }
        };
        self.undo();
        win.filter(|&score| score > 0)
    }
}
