//! What is known for sure of each cell.

mod local_rules;

use crate::demineur::rules::{NEIGHBOURS, Position, Size, Spot};

/// The place of a cell in the solver's own grid, which has a margin so that steps need no check.
pub(super) type Site = usize;

/// Two clues share a cell only within this distance, so the margin is this wide.
const REACH: usize = 2;

/// No layout of the bombs fits the numbers shown and the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    /// Proved safe, but not opened yet.
    Safe,
    Bomb,
    Open,
    Outside,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    state: State,
    /// One bit for each unknown neighbour, in the order of `NEIGHBOURS`.
    unknown: u8,
    bombs_around: u8,
    number: u8,
    /// Whether it waits in `unpaired`.
    queued: bool,
}

/// An open number, as a constraint on the unknown cells around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub(super) site: Site,
    /// One bit for each of those cells, in the order of `NEIGHBOURS`.
    pub(super) cells: u8,
    /// The bombs among them.
    pub(super) need: i8,
}

/// The distances between a site and its neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Steps([isize; 8]);

impl Steps {
    /// The neighbours of `site` that have their bit in `cells`.
    pub(super) fn from(self, site: Site, mut cells: u8) -> impl Iterator<Item = Site> + Clone {
        std::iter::from_fn(move || {
            let step: isize = *self.0.get(cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            Some(site.wrapping_add_signed(step))
        })
    }
}

/// The cells known to be safe or bombs, kept up to date as numbers come in.
#[derive(Clone, Debug)]
pub(super) struct Knowledge {
    size: Size,
    steps: Steps,
    squares: Vec<Square>,
    unknown: usize,
    bombs_left: isize,
    /// The cells that are no longer unknown, oldest first.
    settled: Vec<Site>,
    /// The open cells, less some that have no unknown neighbour left.
    opened: Vec<Site>,
    /// Clues that changed since each was last read alone, and since it was compared with others.
    unread: Vec<Site>,
    unpaired: Vec<Site>,
}

impl Knowledge {
    /// A board with every cell hidden.
    pub(super) fn new(size: Size, bombs: usize) -> Knowledge {
        let stride: usize = size.cols() + REACH;
        let outside: Square = Square {
            state: State::Outside,
            unknown: 0,
            bombs_around: 0,
            number: 0,
            queued: false,
        };
        let mut knowledge: Knowledge = Knowledge {
            size,
            steps: Steps(NEIGHBOURS.map(|(down, right)| down * stride as isize + right)),
            squares: vec![outside; (size.rows() + 2 * REACH) * stride + REACH],
            unknown: size.cells(),
            bombs_left: bombs as isize,
            settled: Vec::with_capacity(size.cells()),
            opened: Vec::new(),
            unread: Vec::new(),
            unpaired: Vec::new(),
        };
        for spot in size.spots() {
            let site: Site = knowledge.site(spot);
            let cut = |at_edge: bool, side: u8| if at_edge { !side } else { u8::MAX };
            knowledge.squares[site].state = State::Unknown;
            knowledge.squares[site].unknown = cut(spot.row == 0, 0b0000_0111)
                & cut(spot.row + 1 == size.rows(), 0b1110_0000)
                & cut(spot.col == 0, 0b0010_1001)
                & cut(spot.col + 1 == size.cols(), 0b1001_0100);
        }
        knowledge
    }

    /// The numbers of a position, with nothing deduced yet.
    pub(super) fn of(position: &Position) -> Knowledge {
        let mut knowledge: Knowledge = Knowledge::new(position.size(), position.bombs());
        for spot in position.size().spots() {
            if let Some(number) = position.number(spot) {
                knowledge.open(knowledge.site(spot), number);
            }
        }
        knowledge
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn site(&self, spot: Spot) -> Site {
        (spot.row + REACH) * self.stride() + spot.col + REACH
    }

    pub(super) fn spot(&self, site: Site) -> Spot {
        Spot::new(site / self.stride() - REACH, site % self.stride() - REACH)
    }

    /// The distance between a site and the one below it.
    pub(super) fn stride(&self) -> usize {
        self.size.cols() + REACH
    }

    /// One more than the highest site.
    pub(super) fn sites(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn steps(&self) -> Steps {
        self.steps
    }

    pub(super) fn state(&self, site: Site) -> State {
        self.squares[site].state
    }

    pub(super) fn unknown(&self) -> usize {
        self.unknown
    }

    /// The bombs among the unknown cells.
    pub(super) fn bombs_left(&self) -> Result<usize, Contradiction> {
        usize::try_from(self.bombs_left)
            .ok()
            .filter(|&bombs| bombs <= self.unknown)
            .ok_or(Contradiction)
    }

    pub(super) fn settled(&self) -> &[Site] {
        &self.settled
    }

    pub(super) fn bombs_around(&self, site: Site) -> u8 {
        self.squares[site].bombs_around
    }

    pub(super) fn around(&self, site: Site) -> impl Iterator<Item = Site> + Clone + use<> {
        self.steps.from(site, u8::MAX)
    }

    pub(super) fn unknown_around(&self, site: Site) -> impl Iterator<Item = Site> + Clone + use<> {
        self.steps.from(site, self.squares[site].unknown)
    }

    pub(super) fn unknown_neighbours(&self, site: Site) -> u8 {
        self.squares[site].unknown.count_ones() as u8
    }

    pub(super) fn unknown_sites(&self) -> impl Iterator<Item = Site> {
        (0..self.sites()).filter(|&site| self.state(site) == State::Unknown)
    }

    /// Whether a cell touches no open number.
    pub(super) fn is_interior(&self, site: Site) -> bool {
        self.around(site)
            .all(|near| self.state(near) != State::Open)
    }

    pub(super) fn clue(&self, site: Site) -> Clue {
        let square: Square = self.squares[site];
        Clue {
            site,
            cells: square.unknown,
            need: square.number as i8 - square.bombs_around as i8,
        }
    }

    /// The numbers that still touch an unknown cell, oldest first.
    pub(super) fn clues(&self) -> impl DoubleEndedIterator<Item = Clue> {
        self.opened
            .iter()
            .map(|&site| self.clue(site))
            .filter(|clue| clue.cells != 0)
    }

    /// Forgets the numbers that have nothing left to say. Not to be called within `suppose`.
    pub(super) fn drop_spent_clues(&mut self) {
        self.opened.retain(|&site| self.squares[site].unknown != 0);
    }

    /// The same for the newest numbers only, at a cost that does not grow with the board.
    pub(super) fn drop_last_spent_clues(&mut self, keep: usize) {
        let mut kept: Vec<Site> = Vec::with_capacity(keep);
        while kept.len() < keep
            && let Some(site) = self.opened.pop()
        {
            if self.squares[site].unknown != 0 {
                kept.push(site);
            }
        }
        self.opened.extend(kept.into_iter().rev());
    }

    /// Learns the number of a cell, or that it has changed.
    pub(super) fn open(&mut self, site: Site, number: u8) {
        self.settle(site, State::Safe);
        if self.state(site) != State::Open {
            self.opened.push(site);
        }
        self.squares[site].state = State::Open;
        self.squares[site].number = number;
        self.unread.push(site);
    }

    /// Learns that a cell is `Safe` or a `Bomb`, if it was unknown.
    pub(super) fn settle(&mut self, site: Site, state: State) {
        if self.state(site) != State::Unknown {
            return;
        }
        let bombs: u8 = u8::from(state == State::Bomb);
        self.squares[site].state = state;
        self.unknown -= 1;
        self.bombs_left -= isize::from(bombs);
        self.settled.push(site);
        for (direction, step) in self.steps.0.into_iter().enumerate() {
            let near: Site = site.wrapping_add_signed(step);
            let square: &mut Square = &mut self.squares[near];
            square.unknown &= !(0x80 >> direction);
            square.bombs_around += bombs;
            if square.state == State::Open {
                self.unread.push(near);
            }
        }
    }

    /// Runs `inquiry`, then forgets all that it learnt. It may only open cells that were hidden.
    pub(super) fn suppose<T>(&mut self, inquiry: impl FnOnce(&mut Knowledge) -> T) -> T {
        debug_assert!(self.unread.is_empty());
        let (settled, opened): (usize, usize) = (self.settled.len(), self.opened.len());
        let unpaired: usize = self.unpaired.len();
        let answer: T = inquiry(self);
        self.unread.clear();
        while self.unpaired.len() > unpaired
            && let Some(site) = self.unpaired.pop()
        {
            self.squares[site].queued = false;
        }
        for site in self.opened.drain(opened..) {
            self.squares[site].state = State::Safe;
        }
        for site in self.settled.drain(settled..) {
            let bombs: u8 = u8::from(self.squares[site].state == State::Bomb);
            self.squares[site].state = State::Unknown;
            self.unknown += 1;
            self.bombs_left += isize::from(bombs);
            for (direction, step) in self.steps.0.into_iter().enumerate() {
                let square: &mut Square = &mut self.squares[site.wrapping_add_signed(step)];
                square.unknown |= 0x80 >> direction;
                square.bombs_around -= bombs;
            }
        }
        answer
    }
}
