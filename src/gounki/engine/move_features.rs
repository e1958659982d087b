//! What the engine notices about a move, to guess how likely it is to be the best.
//!
//! Each feature is an index into a table of weights learnt from self-play.

use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, foremost, forward, rank};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Move, Route};
use crate::gounki::rules::stack::Stack;

/// The size of each table: the move itself, departure, arrival, threats made, progress, and the offsets
/// of its two ends.
const TABLES: [usize; 7] = [
    Move::COUNT / 2,
    KINDS * 2 * 2 * SAFETIES,
    2 * KINDS * 3 * SAFETIES,
    4 * 8 * 3 * SAFETIES * 2,
    8 * 8 * 3 * 2,
    RUNNER_DISTANCES * 3 * 64,
    RUNNER_DISTANCES * 3 * 64,
];

/// One more than the largest feature.
pub(crate) const MOVE_FEATURES: usize = start_of(TABLES.len());

/// The digits of stacks, with 0 for none.
const KINDS: usize = Stack::ALL.len() + 1;

/// A cell is guarded by the enemy or not, and supported by a friend or not.
const SAFETIES: usize = 4;

/// How near the enemy's most pressing stack is to its exit: 1, 2, 3, or 4 and more turns.
const RUNNER_DISTANCES: usize = 4;

const fn start_of(table: usize) -> usize {
    match table {
        0 => 0,
        _ => start_of(table - 1) + TABLES[table - 1],
    }
}

/// What all the moves of one position have in common.
pub(crate) struct MoveFeatures<'a> {
    position: &'a Position,
    side: Side,
    /// The cells on which the enemy could capture.
    guarded: Cells,
    /// The cells that two of our stacks reach, so that one can support the other there.
    supported: Cells,
    /// The enemy's most pressing stack, and how soon it could exit.
    enemy_runner: Cell,
    runner_distance: usize,
}

impl MoveFeatures<'_> {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> MoveFeatures<'_> {
        let side: Side = position.turn();
        let enemy: Cells = position.army(!side);
        // A taller stack exits from further away, so it counts as further on.
        let lead = |cells: Cells| forward(cells & !rank(!side, 7), !side);
        let (tall, triples): (Cells, Cells) = (enemy & position.tall(), enemy & position.triples());
        let front: usize = foremost(enemy | lead(tall) | lead(lead(triples)), !side);
        let behind = |ranks: usize| rank(!side, front.saturating_sub(ranks));
        let leaders: Cells = enemy & behind(0) | tall & behind(1) | triples & behind(2);
        MoveFeatures {
            position,
            side,
            guarded: position.attacks(!side),
            supported: position.reach(side).twice,
            enemy_runner: Cell::first_of(leaders),
            runner_distance: (8 - front).div_ceil(2).min(RUNNER_DISTANCES) - 1,
        }
    }

    #[inline(always)]
    pub(crate) fn move_features(&self, mv: Move, route: &Route) -> [usize; TABLES.len()] {
        let safety: usize = 2 * usize::from(route.landings() & self.guarded != 0)
            + usize::from(route.to().bit() & self.supported != 0);
        let met: Stack = self.position.stack(route.to());
        let captures: bool = route.goal & self.position.army(!self.side) != 0;
        let joined: usize = met.height() * usize::from(!captures & (route.to() != route.from));
        let height: usize = (route.last.height() + joined).min(Stack::TALLEST);
        [
            usize::from(mv.0) - self.side.index() * TABLES[0],
            const { start_of(1) } + self.departure(route) * SAFETIES + safety,
            const { start_of(2) } + arrival(route, met, captures) * SAFETIES + safety,
            const { start_of(3) } + self.threats_made(mv, route, height) * SAFETIES + safety,
            const { start_of(4) } + self.progress(route.to(), height),
            const { start_of(5) } + self.offset_from_runner(route.from, route.stack),
            const { start_of(6) } + self.offset_from_runner(route.to(), route.last),
        ]
    }

    /// What moves, whether it deploys, and whether it was in danger.
    #[inline(always)]
    fn departure(&self, route: &Route) -> usize {
        let flees: bool = route.from.bit() & self.guarded != 0;
        (route.stack.digit() * 2 + usize::from(route.deploys)) * 2 + usize::from(flees)
    }

    /// The tallest enemy in its line of fire afterwards, and whether it threatens to exit.
    #[inline(always)]
    fn threats_made(&self, mv: Move, route: &Route, height: usize) -> usize {
        let position: &Position = self.position;
        let aimed: Cells = route.range & position.army(!self.side);
        let tallest: usize = usize::from(aimed != 0)
            + usize::from(aimed & position.tall() != 0)
            + usize::from(aimed & position.triples() != 0);
        let advance: usize = route.to().advance(self.side);
        let threatens: bool = advance + height >= 8 && position.after(mv).can_exit(self.side);
        ((tallest * 8 + advance) * 3 + height - 1) * 2 + usize::from(threatens)
    }

    /// How far it gets, and how many enemy stacks are left nearby to stop it.
    #[inline(always)]
    fn progress(&self, to: Cell, height: usize) -> usize {
        let enemy: Cells = self.position.army(!self.side);
        let advance: usize = to.advance(self.side);
        let defenders: usize = (to.corridor(self.side) & enemy).count_ones().min(7) as usize;
        ((defenders * 8 + advance) * 3 + height - 1) * 2 + usize::from(self.runner_distance < 2)
    }

    /// Where a stack stands from the enemy's most pressing one.
    #[inline(always)]
    fn offset_from_runner(&self, cell: Cell, stack: Stack) -> usize {
        let files: usize = cell.file().abs_diff(self.enemy_runner.file());
        let kind: usize = stack.digit().min(3) - 1;
        (self.runner_distance * 3 + kind) * 64 + cell.advance(self.side) * 8 + files
    }
}

/// What a move captures or joins, and with how many pieces.
#[inline(always)]
fn arrival(route: &Route, met: Stack, captures: bool) -> usize {
    (usize::from(captures) * KINDS + met.digit()) * 3 + route.last.height() - 1
}
