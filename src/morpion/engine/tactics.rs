//! What threats settle without an estimate: sure wins, forced replies and series of fours.

use super::board::Board;
use super::shape::Threat;
use crate::game::Side;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::renju::BLACK;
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
    pub(super) fn verdict(&mut self) -> Option<Score> {
        let (us, them): (Side, Side) = (self.turn(), !self.turn());
        if self.is_lost() {
            return Some(score::loss_in(0));
        }
        if self.count(us, Threat::Five) > 0 {
            return Some(score::win_in(1));
        }
        match self.count(them, Threat::Five) {
            0 => {}
            1 if !self.is_block_forbidden() => return None,
            _ => return Some(score::loss_in(2)),
        }
        if self.count(us, Threat::DoubleFour) > 0 {
            return Some(score::win_in(3));
        }
        // One stone cannot stop two threats on different lines; only a four could gain time.
        if self.count(us, Threat::FourThree) + self.count(us, Threat::DoubleThree) > 0
            && !self.can_make(them, Threat::Four)
            && self.is_double_threat_sure()
        {
            return Some(score::win_in(5));
        }
        self.position().is_full().then_some(0)
    }

    /// Whether the side to move is renju's Black, and faces a four whose fifth point is forbidden.
    #[inline(always)]
    fn is_block_forbidden(&self) -> bool {
        self.has_forbidden_points()
            && self.turn() == BLACK
            && (self.cells(!BLACK, Threat::Five) - *self.forbidden_points()).is_empty()
    }

    /// Whether renju leaves a double threat its force: Black's three may be false, and a white
    /// stone may lift the ban on a black four.
    #[inline(always)]
    fn is_double_threat_sure(&mut self) -> bool {
        if self.position().is_restricted() {
            self.has_real_four_three()
        } else {
            !self.has_forbidden_points()
        }
    }

    /// Whether a four-three of Black's, once the four is blocked, allows a straight four.
    #[inline(never)]
    fn has_real_four_three(&mut self) -> bool {
        self.cells(BLACK, Threat::FourThree).iter().any(|four| {
            self.place(four);
            self.block_four();
            let is_real: bool = self.can_make(BLACK, Threat::DoubleFour);
            self.undo();
            self.undo();
            is_real
        })
    }

    #[inline(always)]
    fn block_four(&mut self) {
        let block: Option<Cell> = self.cells(!self.turn(), Threat::Five).iter().next();
        self.place(block.expect("a four leaves a cell to block"));
    }

    /// White's fours that are in line with a forbidden point, and may have it as their fifth.
    #[inline(always)]
    pub(super) fn fours_at_forbidden_points(&self, side: Side) -> Option<CellSet> {
        if !self.has_forbidden_points() || side == BLACK {
            return None;
        }
        // The two empty cells of such a line each make a four.
        let fours: CellSet = self.cells(side, Threat::Four);
        let mut in_line: CellSet = CellSet::default();
        for point in (fours & *self.forbidden_points()).iter() {
            in_line.stamp(point, &STAR);
        }
        Some(fours & in_line).filter(|fours| !fours.is_empty())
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
        let us: Side = self.turn();
        if !self.can_make(us, Threat::FourAndMore) && self.fours_at_forbidden_points(us).is_none() {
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
        let mut fours: CellSet = self.cells(us, Threat::FourAndMore);
        if let Some(previous) = previous {
            let mut in_line: CellSet = CellSet::default();
            in_line.stamp(previous, &STAR);
            fours = fours & in_line;
        }
        self.fours_at_forbidden_points(us)
            .map_or(fours, |traps| fours | traps)
    }

    #[inline(always)]
    fn try_four(&mut self, four: Cell, budget: &mut u32) -> Option<Score> {
        self.place(four);
        let win: Option<Score> = match self.verdict() {
            Some(score) => Some(score::from_root(-score, 1)),
            None => {
                self.block_four();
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
