//! A position with the threat of every empty cell, kept up to date move by move.

use super::arms::{Arms, ArmsMap};
use super::kernels::Kernels;
use super::shape::Threat;
use super::threat_table::ThreatTable;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::{Cell, CellSet, Direction, bits};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::renju::BLACK;

/// What one side could do on each cell.
#[derive(Clone)]
struct ThreatMap {
    threats: [Threat; Cell::INDICES],
    /// The cells of each threat, and their number. Those of [`Threat::None`] mean nothing.
    cells: [CellSet; Threat::COUNT],
    counts: [i32; Threat::COUNT],
    /// The threat that each change replaced.
    trail: Vec<(Cell, Threat)>,
}

impl ThreatMap {
    fn new(position: &Position, arms: &ArmsMap, side: Side) -> ThreatMap {
        let mut map: ThreatMap = ThreatMap {
            threats: [Threat::None; Cell::INDICES],
            cells: [CellSet::default(); Threat::COUNT],
            counts: [0; Threat::COUNT],
            trail: Vec::new(),
        };
        let table: Option<&ThreatTable> = ThreatTable::of(position.variant(), side);
        for cell in position.empty_cells().iter() {
            let arms: Arms = arms.of(cell, side);
            let threat: Threat =
                table.map_or_else(|| position.threat(cell, side), |table| arms.threat(table));
            map.set(cell, threat);
        }
        map
    }

    /// Gives the threat that the cell had.
    #[inline(always)]
    fn set(&mut self, cell: Cell, threat: Threat) -> Threat {
        let old: Threat = std::mem::replace(&mut self.threats[cell.index()], threat);
        self.cells[old as usize].toggle(cell);
        self.cells[threat as usize].toggle(cell);
        self.counts[old as usize] -= 1;
        self.counts[threat as usize] += 1;
        old
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, threat: Threat) {
        let old: Threat = self.set(cell, threat);
        self.trail.push((cell, old));
    }

    /// Takes up the threats of the cells at some `places` in the arms of a new stone.
    #[inline(always)]
    fn update(&mut self, stone: Cell, places: u64, threat: impl Fn(Cell) -> Threat) {
        for place in bits(places) {
            let cell: Cell = stone.shifted(Arms::OFFSETS[place]);
            self.change(cell, threat(cell));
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
                    self.change(other, position.threat(other, side));
                }
            }
        }
    }

    #[inline(always)]
    fn rewind(&mut self, length: usize) {
        while self.trail.len() > length
            && let Some((cell, threat)) = self.trail.pop()
        {
            self.set(cell, threat);
        }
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
    arms: ArmsMap,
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
        let arms: ArmsMap = ArmsMap::new(position);
        let mut board: Board = Board {
            position: position.clone(),
            threat_maps: Box::new(Side::BOTH.map(|side| ThreatMap::new(position, &arms, side))),
            arms,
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
        self.arms.of(cell, side)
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
            let spoilers = bits(arms.empty_places())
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
        for map in self.threat_maps.iter_mut() {
            map.change(cell, Threat::None);
        }
        if let Some(tables) = self.tables {
            // Few threats change. Noting them for later spares a branch that is hard to predict.
            let mut changed: [u64; 2] = [0; 2];
            let maps: &mut [ThreatMap; 2] = &mut self.threat_maps;
            self.arms.place(
                cell,
                side,
                #[inline(always)]
                |place, other, arms| {
                    for side in 0..2 {
                        changed[side] |= u64::from(
                            arms[side].threat(tables[side]) != maps[side].threats[other.index()],
                        ) << place;
                    }
                },
            );
            for side in Side::BOTH {
                let threat = |cell: Cell| self.arms.of(cell, side).threat(tables[side.index()]);
                maps[side.index()].update(cell, changed[side.index()], threat);
            }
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
            if is_still_empty && self.arms.of(cell, BLACK).threat(table) == Threat::Forbidden {
                suspects.insert(cell);
            }
        }
        for cell in suspects.iter() {
            let threat: Threat = self.position.threat(cell, BLACK);
            if threat != Threat::Forbidden {
                self.false_fouls.push((stones, cell));
            }
            if threat != map.threats[cell.index()] {
                map.change(cell, threat);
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
            if self.tables.is_some() {
                self.arms.lift(cell);
            }
        }
        for (map, length) in self.threat_maps.iter_mut().zip(step.trail_lengths) {
            map.rewind(length);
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
