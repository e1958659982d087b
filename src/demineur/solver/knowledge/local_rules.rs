//! The two rules that need only one number, or two.

use super::{Clue, Contradiction, Knowledge, REACH, Site, State};

impl Knowledge {
    /// Both local rules, until they give no more.
    pub(crate) fn deduce(&mut self) -> Result<(), Contradiction> {
        self.read_clues()?;
        while self.compare_clues() {
            self.read_clues()?;
        }
        Ok(())
    }

    /// The first rule, until it gives no more: a number that has all its bombs clears its other
    /// neighbours, and one with just enough room fills them.
    pub(crate) fn read_clues(&mut self) -> Result<(), Contradiction> {
        while let Some(site) = self.unread.pop() {
            let Clue { cells, need, .. }: Clue = self.clue(site);
            let room: i8 = cells.count_ones() as i8;
            if need < 0 || need > room {
                return Err(Contradiction);
            } else if need == 0 || need == room {
                let state: State = if need == 0 { State::Safe } else { State::Bomb };
                self.steps
                    .from(site, cells)
                    .for_each(|near| self.settle(near, state));
            } else if !std::mem::replace(&mut self.squares[site].queued, true) {
                self.unpaired.push(site);
            }
        }
        Ok(())
    }

    /// The second rule, once: if a number needs as many more bombs than another as it has cells of
    /// its own, those are bombs and the other's own cells are safe. Returns whether it applied.
    pub(crate) fn compare_clues(&mut self) -> bool {
        while let Some(&site) = self.unpaired.last() {
            if self.state(site) == State::Open && self.compare_with_others(self.clue(site)) {
                return true;
            }
            self.squares[site].queued = false;
            self.unpaired.pop();
        }
        false
    }

    fn compare_with_others(&mut self, clue: Clue) -> bool {
        const SIDE: usize = 2 * REACH + 1;
        if clue.cells == 0 {
            return false;
        }
        let corner: Site = clue.site - REACH * self.stride() - REACH;
        let ours: u64 = window(clue.cells, REACH, REACH);
        for (row, col) in (0..SIDE * SIDE).map(|place| (place / SIDE, place % SIDE)) {
            let other: Clue = self.clue(corner + row * self.stride() + col);
            if self.state(other.site) != State::Open || other.cells == 0 {
                continue;
            }
            let theirs: u64 = window(other.cells, row, col);
            if ours & theirs == 0 || ours == theirs {
                continue;
            }
            for (full, empty, excess) in [
                (ours, theirs, clue.need - other.need),
                (theirs, ours, other.need - clue.need),
            ] {
                if excess == (full & !empty).count_ones() as i8 {
                    self.settle_window(corner, full & !empty, State::Bomb);
                    self.settle_window(corner, empty & !full, State::Safe);
                    return true;
                }
            }
        }
        false
    }

    fn settle_window(&mut self, corner: Site, mut cells: u64, state: State) {
        while cells != 0 {
            let bit: usize = cells.trailing_zeros() as usize;
            self.settle(
                corner + bit / 8 * self.stride() + bit % 8 - self.stride() - 1,
                state,
            );
            cells &= cells - 1;
        }
    }
}

/// The neighbours of the cell at `row` and `col`, as bits of an 8 by 8 window that starts one row
/// and one column before cell 0, 0.
fn window(cells: u8, row: usize, col: usize) -> u64 {
    let cells: u64 = u64::from(cells);
    let square: u64 =
        (cells & 0b111) | (cells & 0b1000) << 5 | (cells & 0b1_0000) << 6 | (cells >> 5) << 16;
    square << (row * 8 + col)
}
