//! A position with the threat of every empty cell, kept up to date move by move.

use super::kernels::Kernels;
use super::shape::{Arm, Threat};
use super::threat_table::ThreatTable;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::{Cell, CellSet, Direction, bits};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::renju::BLACK;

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
    const OFFSETS: [i16; 64] = {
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

    /// The places of the empty cells in view.
    #[inline(always)]
    fn empty_places(self) -> impl Iterator<Item = usize> {
        let mut in_view: u64 = self.0 >> 1 & each_byte(0x7f);
        in_view |= in_view >> 1 & each_byte(0x7f);
        in_view |= in_view >> 2 & each_byte(0x3f);
        in_view |= in_view >> 4 & each_byte(0x0f);
        bits(in_view & !self.0)
    }

    #[inline(always)]
    fn with_stone(self, place: usize) -> Arms {
        Arms(self.0 | 1 << place)
    }

    /// With an opposing stone there, which becomes the end of the view.
    #[inline(always)]
    fn cut_at(self, place: usize) -> Arms {
        let hidden: u64 = 0xff << (place & !7) & u64::MAX << place;
        Arms(self.0 & !hidden | 1 << place)
    }

    #[inline(always)]
    fn threat(self, table: &ThreatTable) -> Threat {
        table.threat(self.0)
    }
}

/// What one side could do on each cell.
#[derive(Clone)]
struct ThreatMap {
    /// That of a taken cell stays as it was, ready for when the stone is lifted.
    cell_arms: [Arms; Cell::INDICES],
    threats: [Threat; Cell::INDICES],
    /// The cells of each threat, and their number. Those of [`Threat::None`] mean nothing.
    cells: [CellSet; Threat::COUNT],
    counts: [i32; Threat::COUNT],
    /// What each change replaced.
    trail: Vec<(Cell, Threat, Arms)>,
}

impl ThreatMap {
    fn new(position: &Position, side: Side) -> ThreatMap {
        let mut threat_maps: ThreatMap = ThreatMap {
            cell_arms: [Arms::default(); Cell::INDICES],
            threats: [Threat::None; Cell::INDICES],
            cells: [CellSet::default(); Threat::COUNT],
            counts: [0; Threat::COUNT],
            trail: Vec::new(),
        };
        let table: Option<&ThreatTable> = ThreatTable::of(position.variant(), side);
        for cell in position.empty_cells().iter() {
            let arms: Arms = Arms::of(position, cell, side);
            let threat: Threat =
                table.map_or_else(|| position.threat(cell, side), |table| arms.threat(table));
            threat_maps.set(cell, threat, arms);
        }
        threat_maps
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, threat: Threat, arms: Arms) {
        self.cell_arms[cell.index()] = arms;
        let old: Threat = std::mem::replace(&mut self.threats[cell.index()], threat);
        if old != threat {
            self.cells[old as usize].toggle(cell);
            self.cells[threat as usize].toggle(cell);
            self.counts[old as usize] -= 1;
            self.counts[threat as usize] += 1;
        }
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, threat: Threat, arms: Arms) {
        self.trail.push((
            cell,
            self.threats[cell.index()],
            self.cell_arms[cell.index()],
        ));
        self.set(cell, threat, arms);
    }

    /// Tells the cells that see `cell` of the stone there. Seeing is mutual.
    #[inline(always)]
    fn announce(
        &mut self,
        cell: Cell,
        table: &ThreatTable,
        invalidate: impl Fn(Arms, usize) -> Arms,
    ) {
        for place in self.cell_arms[cell.index()].empty_places() {
            let other: Cell = cell.shifted(Arms::OFFSETS[place]);
            let arms: Arms = invalidate(self.cell_arms[other.index()], place ^ 8);
            self.change(other, arms.threat(table), arms);
        }
    }

    /// The same without a table: reads again the lines of every cell within reach.
    fn reread(&mut self, cell: Cell, position: &Position, side: Side) {
        let (reach, size): (isize, usize) = (
            position.variant().goal(side).reach() as isize,
            position.variant().size(),
        );
        for line in Direction::ALL {
            for other in (-reach..=reach).filter_map(|steps| cell.step(line, steps, size)) {
                if position.stone(other).is_none() {
                    self.change(other, position.threat(other, side), Arms::default());
                }
            }
        }
    }

    #[inline(always)]
    fn rewind(&mut self, length: usize) {
        let mut trail: Vec<(Cell, Threat, Arms)> = std::mem::take(&mut self.trail);
        for &(cell, threat, arms) in trail[length..].iter().rev() {
            self.set(cell, threat, arms);
        }
        trail.truncate(length);
        self.trail = trail;
    }
}

/// A move that can be taken back.
#[derive(Clone, Copy)]
struct Step {
    /// `None` for a pass.
    cell: Option<Cell>,
    trail_lengths: [usize; 2],
    won: bool,
}

/// The engine's board. The outcome of its position is not kept; see [`Board::is_lost`].
#[derive(Clone)]
pub(super) struct Board {
    position: Position,
    threat_maps: Box<[ThreatMap; 2]>,
    tables: Option<[&'static ThreatTable; 2]>,
    steps: Vec<Step>,
    /// Renju's false double threes, which the table forbids and the rules allow, each with the
    /// number of stones on the board at the time. Those of undone moves go with the next move.
    false_fouls: Vec<(usize, Cell)>,
    pub(super) kernels: Kernels,
}

impl Board {
    pub(super) fn new(position: &Position) -> Board {
        let [first, second] = Side::BOTH.map(|side| ThreatTable::of(position.variant(), side));
        let mut board: Board = Board {
            position: position.clone(),
            threat_maps: Box::new(Side::BOTH.map(|side| ThreatMap::new(position, side))),
            tables: first.zip(second).map(Into::into),
            steps: Vec::new(),
            false_fouls: Vec::new(),
            kernels: Kernels::detect(),
        };
        board.review_fouls();
        board
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn turn(&self) -> Side {
        self.position.turn()
    }

    /// Whether the last move made a winning line.
    pub(super) fn is_lost(&self) -> bool {
        self.steps.last().is_some_and(|step| step.won)
    }

    /// The stone played so many plies before the last one, if it was played on this board.
    pub(super) fn recent_stone(&self, plies: usize) -> Option<Cell> {
        self.steps.iter().rev().nth(plies)?.cell
    }

    pub(super) fn arms(&self, cell: Cell, side: Side) -> Arms {
        self.threat_maps[side.index()].cell_arms[cell.index()]
    }

    pub(super) fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.threat_maps[side.index()].threats[cell.index()]
    }

    /// On how many cells a side would make exactly this threat.
    pub(super) fn count(&self, side: Side, threat: Threat) -> i32 {
        self.threat_maps[side.index()].counts[threat as usize]
    }

    /// Whether a side can make this threat or a greater one.
    #[inline(always)]
    pub(super) fn can_make(&self, side: Side, least: Threat) -> bool {
        let counts: &[i32] = &self.threat_maps[side.index()].counts[least as usize..];
        counts.iter().sum::<i32>() > 0
    }

    /// The cells where a side would make this threat or a greater one.
    #[inline(always)]
    pub(super) fn cells(&self, side: Side, least: Threat) -> CellSet {
        let sets: &[CellSet] = &self.threat_maps[side.index()].cells[least as usize..];
        sets.iter().fold(CellSet::default(), |all, &set| all | set)
    }

    /// Whether renju forbids any point to Black.
    #[inline(always)]
    pub(super) fn has_forbidden_points(&self) -> bool {
        self.count(BLACK, Threat::Forbidden) > 0
    }

    pub(super) fn forbidden_points(&self) -> &CellSet {
        &self.threat_maps[BLACK.index()].cells[Threat::Forbidden as usize]
    }

    /// The cells where a stone leaves `attacker` no double four; more of them without a table.
    pub(super) fn defences(&self, attacker: Side) -> CellSet {
        let mut defences: CellSet = self.position.empty_cells();
        let Some(table) = self.tables.map(|tables| tables[attacker.index()]) else {
            return defences;
        };
        for cell in self.cells(attacker, Threat::DoubleFour).iter() {
            let arms: Arms = self.arms(cell, attacker);
            if arms.threat(table) == Threat::Forbidden {
                // A stone far away could make its false three real.
                continue;
            }
            let spoilers = arms
                .empty_places()
                .filter(|&place| arms.cut_at(place).threat(table) < Threat::DoubleFour)
                .map(|place| cell.shifted(Arms::OFFSETS[place]));
            defences = defences & spoilers.chain([cell]).collect();
        }
        defences
    }

    /// Plays the side to move on an empty cell.
    #[inline(always)]
    pub(super) fn place(&mut self, cell: Cell) {
        let side: Side = self.turn();
        self.begin_step(Some(cell), self.threat(cell, side) == Threat::Five);
        self.position.put(cell, side);
        for threat_maps in self.threat_maps.iter_mut() {
            threat_maps.change(cell, Threat::None, threat_maps.cell_arms[cell.index()]);
        }
        if let Some(tables) = self.tables {
            let (own, other): (usize, usize) = (side.index(), (!side).index());
            self.threat_maps[own].announce(cell, tables[own], Arms::with_stone);
            self.threat_maps[other].announce(cell, tables[other], Arms::cut_at);
            if self.has_forbidden_points() || !self.false_fouls.is_empty() {
                self.review_fouls();
            }
        } else {
            for side in Side::BOTH {
                self.threat_maps[side.index()].reread(cell, &self.position, side);
            }
        }
    }

    /// Asks the rules about each point that the table forbids. Whether a three is real depends on
    /// stones far from it, so any move can lift a ban or bring one back.
    #[inline(never)]
    fn review_fouls(&mut self) {
        let Some([table, _]) = self.tables else {
            return;
        };
        let stones: usize = self.position.stone_count();
        self.false_fouls.retain(|&(then, _)| then < stones);
        let mut suspects: CellSet = *self.forbidden_points();
        let map: &mut ThreatMap = &mut self.threat_maps[BLACK.index()];
        for &(then, cell) in &self.false_fouls {
            let is_still_empty: bool = then + 1 == stones && self.position.stone(cell).is_none();
            if is_still_empty && map.cell_arms[cell.index()].threat(table) == Threat::Forbidden {
                suspects.insert(cell);
            }
        }
        for cell in suspects.iter() {
            let threat: Threat = self.position.threat(cell, BLACK);
            if threat != Threat::Forbidden {
                self.false_fouls.push((stones, cell));
            }
            if threat != map.threats[cell.index()] {
                map.change(cell, threat, map.cell_arms[cell.index()]);
            }
        }
    }

    pub(super) fn pass(&mut self) {
        self.begin_step(None, false);
    }

    /// Takes back the latest stone or pass.
    #[inline(always)]
    pub(super) fn undo(&mut self) {
        let step: Step = self.steps.pop().expect("a move was made");
        self.position.pass();
        if let Some(cell) = step.cell {
            self.position.lift(cell, self.position.turn());
        }
        for (threat_maps, length) in self.threat_maps.iter_mut().zip(step.trail_lengths) {
            threat_maps.rewind(length);
        }
    }

    #[inline(always)]
    fn begin_step(&mut self, cell: Option<Cell>, won: bool) {
        self.steps.push(Step {
            cell,
            trail_lengths: [
                self.threat_maps[0].trail.len(),
                self.threat_maps[1].trail.len(),
            ],
            won,
        });
        self.position.pass();
    }
}
