//! What each side sees from each cell, kept up to date stone by stone.

use std::hint::select_unpredictable;

use super::shape::{Arm, Threat};
use super::threat_table::ThreatTable;
use crate::game::Side;
use crate::morpion::rules::cell::{Cell, Direction, bits};
use crate::morpion::rules::position::Position;

/// The eight [`Arm`]s of a cell, a byte each: backwards then forwards along each line.
///
/// A bit's place thus names another cell, and `place ^ 8` is this cell as seen from that one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arms(pub(crate) u64);

/// A byte repeated through a word.
pub(super) const fn each_byte(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

impl Arms {
    /// From a cell to the cell that each bit of its arms stands for.
    pub(super) const OFFSETS: [i16; 64] = {
        let mut offsets: [i16; 64] = [0; 64];
        let mut place: usize = 0;
        while place < 64 {
            let sign: i16 = if place & 8 == 0 { -1 } else { 1 };
            offsets[place] = sign * (place as i16 % 8 + 1) * Direction::ALL[place / 16].offset();
            place += 1;
        }
        offsets
    };

    fn of(position: &Position, cell: Cell, side: Side) -> Arms {
        let arms: [[Arm; 2]; 4] = Direction::ALL.map(|line| position.arms(cell, line, side));
        Arms(u64::from_le_bytes(std::array::from_fn(|ray| {
            arms[ray / 2][ray % 2] as u8
        })))
    }

    /// The places of the empty cells in view, a bit each.
    #[inline(always)]
    pub(super) fn empty_places(self) -> u64 {
        let mut in_view: u64 = self.0 >> 1 & each_byte(0x7f);
        in_view |= in_view >> 1 & each_byte(0x7f);
        in_view |= in_view >> 2 & each_byte(0x3f);
        in_view |= in_view >> 4 & each_byte(0x0f);
        in_view & !self.0
    }

    /// With an opposing stone there, which becomes the end of the view.
    #[inline(always)]
    pub(super) fn cut_at(self, place: usize) -> Arms {
        let hidden: u64 = 0xff << (place & !7) & u64::MAX << place;
        Arms(self.0 & !hidden | 1 << place)
    }

    #[inline(always)]
    pub(super) fn threat(self, table: &ThreatTable) -> Threat {
        table.threat(self.0)
    }
}

/// The arms of both sides from every cell. Those of a taken cell stay as they were, ready for when
/// the stone is lifted.
#[derive(Clone)]
pub(super) struct ArmsMap {
    cells: Box<[[Arms; 2]; Cell::INDICES]>,
    /// For each stone placed, the arms that it replaced, by the place of their cell in its own.
    /// Then spare room.
    replaced: Vec<[[Arms; 2]; 64]>,
    placed: usize,
}

impl ArmsMap {
    pub(super) fn new(position: &Position) -> ArmsMap {
        let mut cells: Box<[[Arms; 2]; Cell::INDICES]> = Box::new([[Arms::default(); 2]; _]);
        for cell in position.empty_cells().iter() {
            cells[cell.index()] = Side::BOTH.map(|side| Arms::of(position, cell, side));
        }
        ArmsMap {
            cells,
            replaced: Vec::new(),
            placed: 0,
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, cell: Cell, side: Side) -> Arms {
        self.cells[cell.index()][side.index()]
    }

    /// Tells the cells that see `stone` of it; seeing is mutual. `visit` hears of each: its place
    /// in the stone's arms, the cell, and its new arms.
    #[inline(always)]
    pub(super) fn place(
        &mut self,
        stone: Cell,
        owner: Side,
        mut visit: impl FnMut(usize, Cell, [Arms; 2]),
    ) {
        if self.replaced.len() == self.placed {
            self.replaced.push([[Arms::default(); 2]; 64]);
        }
        let replaced: &mut [[Arms; 2]; 64] = &mut self.replaced[self.placed];
        self.placed += 1;
        let seen: [u64; 2] = self.cells[stone.index()].map(Arms::empty_places);
        let (own, other): (usize, usize) = (owner.index(), (!owner).index());
        for place in bits(seen[0] | seen[1]) {
            let cell: Cell = stone.shifted(Arms::OFFSETS[place]);
            let arms: &mut [Arms; 2] = &mut self.cells[cell.index()];
            replaced[place] = *arms;
            arms[own].0 |= (seen[own] >> place & 1) << (place ^ 8);
            arms[other] = select_unpredictable(
                seen[other] >> place & 1 != 0,
                arms[other].cut_at(place ^ 8),
                arms[other],
            );
            visit(place, cell, *arms);
        }
    }

    /// Undoes the latest [`ArmsMap::place`].
    #[inline(always)]
    pub(super) fn lift(&mut self, stone: Cell) {
        self.placed -= 1;
        let replaced: &[[Arms; 2]; 64] = &self.replaced[self.placed];
        let [first, second]: [Arms; 2] = self.cells[stone.index()];
        for place in bits(first.empty_places() | second.empty_places()) {
            self.cells[stone.shifted(Arms::OFFSETS[place]).index()] = replaced[place];
        }
    }
}
