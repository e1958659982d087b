//! What the fixed-depth players know: the lines that each side can still complete.

use crate::game::Side;
use crate::morpion::rules::cell::{Cell, CellSet, Direction, MAX_SIZE, bits};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Goal, Variant};
use crate::search::score::Score;

/// The cells that a stone draws attention to: two steps along each of its lines.
const AROUND: [u32; 5] = [0b10101, 0b01110, 0b11111, 0b01110, 0b10101];

/// The worth of an open line that lacks one, two, three or more stones: to the side to move,
/// which can add to it first, and to the other.
pub(super) const LINE_WORTH: [[Score; 4]; 2] = [[4000, 110, 20, 3], [150, 70, 14, 2]];

/// The same under the plain heuristic, which does not ask whose turn it is.
pub(super) const PLAIN_WORTH: [Score; 4] = [64, 36, 16, 4];

/// No estimate goes beyond this, however crowded the board.
pub(super) const LARGEST_ESTIMATE: Score = 20_000;

/// The lines along one direction that start in one row, hold a stone of one side, and can still
/// be won by it. Each is a bit, at the column where it starts.
#[derive(Clone, Copy)]
struct OpenLines {
    /// Those that lack at most one, two and three stones, then all of them.
    lacking: [u32; 4],
}

/// Shifts a row so that the cell `right` columns along from each column comes to that column.
#[inline(always)]
fn align(row: u32, right: isize) -> u32 {
    (u64::from(row) << 32 >> (32 + right)) as u32
}

impl Position {
    /// Calls `visit` with the open lines of a side, for each direction and starting row.
    #[inline(always)]
    fn open_lines(&self, side: Side, mut visit: impl FnMut(Direction, usize, OpenLines)) {
        let variant: Variant = self.variant();
        let (own, goal): (&CellSet, Goal) = (self.stones(side), variant.goal(side));
        let free: CellSet = CellSet::square(variant.size()) - *self.stones(!side);
        let Some(top) = own.rows.iter().position(|&row| row != 0) else {
            return;
        };
        let bottom: usize = own.rows.iter().rposition(|&row| row != 0).unwrap_or(top);
        for direction in Direction::ALL {
            let height: usize = direction.step().0 as usize * (variant.connect() - 1);
            for row in top.saturating_sub(height)..=bottom.min(variant.size() - 1 - height) {
                let lines: OpenLines = match goal.connect {
                    // With the usual length as a constant, the compiler unrolls the work.
                    5 => lines_from(row, direction, own, &free, Goal { connect: 5, ..goal }),
                    _ => lines_from(row, direction, own, &free, goal),
                };
                visit(direction, row, lines);
            }
        }
    }

    /// The empty cells where a side would win at once.
    pub(crate) fn winning_cells(&self, side: Side) -> CellSet {
        self.cells_of_lines(side, 1)
    }

    /// The empty cells of a side's open lines that lack so many stones at most. From four up, it
    /// takes every line that holds a stone.
    #[inline]
    pub(super) fn cells_of_lines(&self, side: Side, lacking: usize) -> CellSet {
        let mut cells: CellSet = CellSet::default();
        let variant: Variant = self.variant();
        self.open_lines(side, |direction, row, lines| {
            for col in bits(u64::from(lines.lacking[lacking.clamp(1, 4) - 1])) {
                (0..variant.connect() as isize)
                    .filter_map(|steps| Cell::at(row, col).step(direction, steps, variant.size()))
                    .for_each(|cell| cells.insert(cell));
            }
        });
        cells - *self.stones(side)
    }

    /// The open lines of a side, each counted by the worth of the stones that it lacks.
    pub(super) fn lines_worth(&self, side: Side, worth: [Score; 4]) -> Score {
        let mut counts: [u32; 4] = [0; 4];
        self.open_lines(side, |_, _, lines| {
            for (count, starts) in counts.iter_mut().zip(lines.lacking) {
                *count += starts.count_ones();
            }
        });
        let mut total: Score = 0;
        let mut counted: u32 = 0;
        for (count, worth) in counts.into_iter().zip(worth) {
            total += (count - counted) as Score * worth;
            counted = count;
        }
        total
    }

    /// The empty cells near the stones; all of them on a small board.
    pub(super) fn near_cells(&self) -> CellSet {
        if self.variant().is_small() {
            return self.empty_cells();
        }
        let mut near: CellSet = CellSet::default();
        for cell in self.occupied().iter() {
            near.stamp(cell, &AROUND);
        }
        if self.stone_count() == 0 {
            near.stamp(self.variant().centre(), &[0b111; 3]);
        }
        near & self.empty_cells()
    }
}

#[inline(always)]
fn lines_from(
    row: usize,
    direction: Direction,
    own: &CellSet,
    free: &CellSet,
    goal: Goal,
) -> OpenLines {
    let (down, right): (isize, isize) = direction.step();
    let along = |set: &CellSet, steps: isize| match row.wrapping_add_signed(down * steps) {
        row @ 0..MAX_SIZE => align(set.rows[row], right * steps),
        _ => 0,
    };
    let connect: isize = goal.connect as isize;
    let (mut open, mut started): (u32, u32) = (!0, 0);
    let mut at_most: [u32; 4] = [!0; 4];
    for steps in 0..connect {
        let stones: u32 = along(own, steps);
        open &= along(free, steps);
        started |= stones;
        for gaps in (1..4).rev() {
            at_most[gaps] = at_most[gaps] & stones | at_most[gaps - 1];
        }
        at_most[0] &= stones;
    }
    if goal.is_exact {
        open &= !along(own, -1) & !along(own, connect);
    }
    OpenLines {
        lacking: [at_most[1], at_most[2], at_most[3], !0].map(|lines| lines & open & started),
    }
}
