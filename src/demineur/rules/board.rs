//! The field of cells: laying the bombs, numbering their neighbours, opening regions.

use std::ops::Index;

use rand::RngExt;

use super::{Cell, Position, Setup, SetupError, Size, Spot};
use crate::random::Rng;

/// How deep `expand_blank` calls itself before it leaves the rest for later.
const DEEPEST_EXPANSION: usize = 64;

/// The cells of a game, bombs included. Index it with a [`Spot`].
///
/// It is read from and written as rows of `*` and `.`:
///
/// ```
/// use ludotheque::demineur::{Board, Spot};
///
/// let board: Board = "..*\n...\n".parse()?;
/// assert_eq!(board[Spot::new(1, 1)].number(), 1);
/// assert_eq!(board.bbbv(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: Setup,
    cells: Vec<Cell>,
    /// The safe cells still to open.
    remaining: usize,
    marks: usize,
}

impl Board {
    /// A board whose bombs are yet to be laid.
    pub(crate) fn unlaid(setup: Setup) -> Board {
        Board {
            setup,
            cells: vec![Cell::default(); setup.size().cells()],
            remaining: setup.size().cells() - setup.bombs(),
            marks: 0,
        }
    }

    /// A board with bombs drawn at random, but for the cells that a click at `start` spares.
    pub(crate) fn initialize_board(setup: Setup, start: Spot, rng: &mut Rng) -> Board {
        let mut board: Board = Board::unlaid(setup);
        board.shuffle_board(&setup.spared(start), rng);
        board.number_cells();
        board
    }

    /// A board with the given bombs, one flag a cell in reading order.
    pub(crate) fn with_bombs(size: Size, bombs: &[bool]) -> Result<Board, SetupError> {
        let count: usize = bombs.iter().filter(|&&bomb| bomb).count();
        let mut board: Board = Board::unlaid(Setup::new(size, count)?);
        for (spot, _) in size.spots().zip(bombs).filter(|(_, bomb)| **bomb) {
            board.cell_mut(spot).is_bomb = true;
        }
        board.number_cells();
        Ok(board)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.setup.size()
    }

    /// The number of bombs.
    pub fn bombs(&self) -> usize {
        self.setup.bombs()
    }

    /// The safe cells still to open.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// The board's 3BV: the fewest clicks that clear it, one cell at a time.
    pub fn bbbv(&self) -> usize {
        let mut board: Board = self.covered();
        let blanks = self.size().spots().filter(|&spot| self[spot].is_blank());
        let openings: usize = blanks
            .filter(|&spot| !board.flip_cell(spot).is_empty())
            .count();
        openings + board.remaining
    }

    /// The part of the 3BV that is done: the regions whose blanks are all open, and the open
    /// numbers that touch no blank.
    pub(crate) fn bbbv_solved(&self) -> usize {
        let mut board: Board = self.covered();
        let mut solved: usize = 0;
        for blank in self.size().spots().filter(|&spot| self[spot].is_blank()) {
            let region: Vec<Spot> = board.flip_cell(blank);
            let is_done = |&spot: &Spot| self[spot].is_exposed() || !self[spot].is_blank();
            solved += usize::from(!region.is_empty() && region.iter().all(is_done));
        }
        let is_lone = |&spot: &Spot| {
            self[spot].is_exposed() && !self[spot].is_bomb() && !board[spot].is_exposed()
        };
        solved + self.size().spots().filter(is_lone).count()
    }

    /// The marked cells, in reading order.
    pub(crate) fn marks(&self) -> Vec<Spot> {
        self.size()
            .spots()
            .filter(|&spot| self[spot].is_guess())
            .collect()
    }

    /// Whether a cell is an open number with as many marks around it. A blank is one only while
    /// it has a neighbour to open.
    pub(crate) fn is_satisfied(&self, spot: Spot) -> bool {
        let around = || self.size().around(spot).map(|near| self[near]);
        let number: usize = self[spot].number.into();
        self[spot].is_exposed()
            && around().filter(|near| near.is_guess()).count() == number
            && around().any(|near| !near.is_exposed())
    }

    /// The cells that a click opens before any region spreads: the one clicked, or those around
    /// a satisfied number.
    pub(crate) fn targets(&self, spot: Spot) -> Vec<Spot> {
        let mut targets: Vec<Spot> = if self.is_satisfied(spot) {
            self.size().around(spot).collect()
        } else {
            vec![spot]
        };
        targets.retain(|&target| !self[target].is_exposed() && !self[target].is_guess());
        targets
    }

    /// What the player sees of it, marks aside.
    pub fn position(&self) -> Position {
        let shown = |cell: &Cell| (cell.is_exposed() && !cell.is_bomb).then_some(cell.number);
        Position::new(self.setup, self.cells.iter().map(shown).collect())
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// The bombs less the marks: negative when there are too many marks.
    pub(crate) fn bombs_unmarked(&self) -> isize {
        self.bombs() as isize - self.marks as isize
    }

    /// The same bombs with every cell hidden and unmarked.
    pub(crate) fn covered(&self) -> Board {
        let mut board: Board = Board::unlaid(self.setup);
        board.take_bombs(self);
        board
    }

    /// Takes the bombs of another board of the same size, and keeps its own marks.
    pub(crate) fn take_bombs(&mut self, other: &Board) {
        for (cell, model) in self.cells.iter_mut().zip(&other.cells) {
            (cell.is_bomb, cell.number) = (model.is_bomb, model.number);
        }
    }

    /// Moves a bomb to a cell that has none.
    pub(crate) fn move_bomb(&mut self, from: Spot, to: Spot) {
        self.set_bomb(from, false);
        self.set_bomb(to, true);
    }

    /// Opens a cell, and its whole region if it is blank. Returns the cells that were opened.
    pub(crate) fn flip_cell(&mut self, spot: Spot) -> Vec<Spot> {
        let mut flipped: Vec<Spot> = Vec::new();
        let mut deferred: Vec<Spot> = Vec::new();
        if self.expose(spot, &mut flipped) && self[spot].is_blank() {
            deferred.push(spot);
        }
        while let Some(blank) = deferred.pop() {
            self.expand_blank(blank, 0, &mut flipped, &mut deferred);
        }
        flipped
    }

    /// Hides again the cells that `flip_cell` opened.
    pub(crate) fn cover(&mut self, flipped: &[Spot]) {
        for &spot in flipped {
            self.cell_mut(spot).cover();
            self.remaining += usize::from(!self[spot].is_bomb);
        }
    }

    pub(crate) fn toggle_guess(&mut self, spot: Spot) {
        self.marks -= usize::from(self[spot].is_guess());
        self.cell_mut(spot).toggle_guess();
        self.marks += usize::from(self[spot].is_guess());
    }

    /// Lays the bombs by a Fisher-Yates shuffle of the cells that may hold one. The first cells of
    /// the shuffled order get them, so the shuffle stops once those are drawn.
    fn shuffle_board(&mut self, spared: &[Spot], rng: &mut Rng) {
        let size: Size = self.size();
        let mut order: Vec<Spot> = size.spots().filter(|spot| !spared.contains(spot)).collect();
        for drawn in 0..self.bombs() {
            let pick: usize = rng.random_range(drawn..order.len());
            order.swap(drawn, pick);
            self.cell_mut(order[drawn]).is_bomb = true;
        }
    }

    /// Numbers the cells of a fresh board: each bomb adds one to all its neighbours.
    fn number_cells(&mut self) {
        for spot in self.size().spots() {
            if self[spot].is_bomb {
                for near in self.size().around(spot) {
                    self.cell_mut(near).number += 1;
                }
            }
        }
    }

    /// Opens the neighbours of a blank cell, and theirs in turn. A region can hold a million
    /// cells, so blanks met too deep go to `deferred` rather than on the stack.
    fn expand_blank(
        &mut self,
        blank: Spot,
        depth: usize,
        flipped: &mut Vec<Spot>,
        deferred: &mut Vec<Spot>,
    ) {
        for near in self.size().around(blank) {
            if !self.expose(near, flipped) || !self[near].is_blank() {
                continue;
            }
            if depth < DEEPEST_EXPANSION {
                self.expand_blank(near, depth + 1, flipped, deferred);
            } else {
                deferred.push(near);
            }
        }
    }

    fn expose(&mut self, spot: Spot, flipped: &mut Vec<Spot>) -> bool {
        let opened: bool = self.cell_mut(spot).flip();
        if opened {
            self.remaining -= usize::from(!self[spot].is_bomb);
            flipped.push(spot);
        }
        opened
    }

    /// Adds or removes one bomb of a numbered board.
    fn set_bomb(&mut self, spot: Spot, is_bomb: bool) {
        self.cell_mut(spot).is_bomb = is_bomb;
        for near in self.size().around(spot) {
            let number: &mut u8 = &mut self.cell_mut(near).number;
            *number = if is_bomb { *number + 1 } else { *number - 1 };
        }
    }

    fn cell_mut(&mut self, spot: Spot) -> &mut Cell {
        &mut self.cells[self.setup.size().index(spot)]
    }
}

impl Index<Spot> for Board {
    type Output = Cell;

    /// # Panics
    /// If the place is off the board.
    fn index(&self, spot: Spot) -> &Cell {
        assert!(self.size().contains(spot), "{spot} is off the board");
        &self.cells[self.size().index(spot)]
    }
}
