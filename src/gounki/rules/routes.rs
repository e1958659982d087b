//! Every move that any stack could ever make, numbered once and reduced to two masks.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::cell::{Cell, Cells};
use super::course::{Course, MoveKind, courses};
use super::stack::{Piece, Stack};
use crate::game::Side;

/// One turn: a move, a deployment or an exit. It displays in the notation of move files.
///
/// Moves come from a [`Position`](crate::gounki::Position), and belong to the stack that they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) u16);

impl Move {
    /// One more than the largest number of a move.
    pub(crate) const COUNT: usize = 10_212;

    /// The cell of the stack that plays.
    pub fn origin(self) -> Cell {
        self.route().from
    }

    /// Where its pieces land: one cell for a move, one a piece for a deployment, none for an exit.
    pub fn landings(self) -> &'static [Cell] {
        let route: &Route = self.route();
        match route.action {
            Action::Move => &route.cells[Stack::TALLEST - 1..],
            Action::Deploy(_) => route.drops(),
            Action::Exit => &[],
        }
    }

    pub(crate) fn is_deployment(self) -> bool {
        matches!(self.route().action, Action::Deploy(_))
    }

    #[inline]
    pub(crate) fn route(self) -> &'static Route {
        ROUTES.of(self)
    }
}

/// What a turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move,
    /// A deployment that starts with this kind of piece.
    Deploy(Piece),
    /// An exit, by moving or by deploying: the notation does not say which.
    Exit,
}

/// A course, ready to be tested and played. Its masks leave out the cell that it starts from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    /// The cells that a move crosses, or on which a deployment drops.
    pub(crate) path: Cells,
    /// The cell where a move ends, or on which a deployment drops twice.
    pub(crate) goal: Cells,
    /// The [`Span::range`] of what arrives on the last cell.
    pub(crate) range: Cells,
    pub(crate) from: Cell,
    pub(crate) stack: Stack,
    /// What arrives on the last cell: the whole stack, or the last piece of a deployment.
    pub(crate) last: Stack,
    pub(crate) action: Action,
    /// The ranks gained, summed over the pieces.
    pub(crate) gain: u8,
    /// The drops of a deployment. The last is always the cell where the turn ends.
    cells: [Cell; Stack::TALLEST],
    /// Whether `path` and `goal` are those of a deployment, which `action` hides for an exit.
    pub(crate) deploys: bool,
}

impl Route {
    fn new(side: Side, stack: Stack, from: Cell, course: &Course) -> Route {
        let mut cells: [Cell; Stack::TALLEST] = [course.cells().last().unwrap_or(from); 3];
        let (mut path, mut goal): (Cells, Cells) = (0, 0);
        let action: Action = match course.kind {
            MoveKind::Move => {
                path = course
                    .crossed()
                    .map(Cell::bit)
                    .fold(0, |all, bit| all | bit);
                goal = course.end().cell().map_or(0, Cell::bit);
                Action::Move
            }
            MoveKind::Deploy(first) => {
                for (slot, cell) in cells.iter_mut().zip(course.cells()) {
                    *slot = cell;
                    goal |= path & cell.bit();
                    path |= cell.bit();
                }
                Action::Deploy(first)
            }
        };
        let gains = cells.map(|cell| (cell.advance(side) - from.advance(side)) as u8);
        Route {
            path: path & !from.bit(),
            goal: goal & !from.bit(),
            range: 0,
            from,
            stack,
            last: match course.kind {
                MoveKind::Move => stack,
                MoveKind::Deploy(first) if stack.count(first.other()) == 0 => Stack::single(first),
                MoveKind::Deploy(first) => Stack::single(first.other()),
            },
            action: if course.exits() { Action::Exit } else { action },
            gain: gains[..stack.height()].iter().sum(),
            cells,
            deploys: action != Action::Move,
        }
    }

    /// The cell where the turn ends: the last on the board, for an exit.
    #[inline]
    pub(crate) fn to(&self) -> Cell {
        self.cells[Stack::TALLEST - 1]
    }

    /// The cells on which a deployment drops a piece, in order.
    #[inline]
    pub(crate) fn drops(&self) -> &[Cell] {
        &self.cells[..self.stack.height()]
    }

    /// The pieces that a deployment drops, and where.
    #[inline]
    pub(crate) fn dropped(&self, first: Piece) -> impl Iterator<Item = (Cell, Piece)> {
        let leading: usize = self.stack.count(first);
        let piece = move |index: usize| {
            if index < leading {
                first
            } else {
                first.other()
            }
        };
        let drops = self.drops().iter().enumerate();
        drops.map(move |(index, &cell)| (cell, piece(index)))
    }

    /// The cells, other than the start, that receive a piece.
    #[inline]
    pub(crate) fn landings(&self) -> Cells {
        select_unpredictable(self.deploys, self.path, self.goal)
    }
}

/// Where the routes of one stack on one cell lie in the table: moves, deployments, then exits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    pub(crate) moves: u16,
    pub(crate) exits: u16,
    pub(crate) end: u16,
    /// Where its moves end on an empty board.
    pub(crate) range: Cells,
}

pub(crate) struct Routes {
    all: Vec<Route>,
    spans: Box<[[[Span; 64]; Stack::SLOTS]; 2]>,
}

pub(crate) static ROUTES: LazyLock<Routes> = LazyLock::new(Routes::compile);

impl Routes {
    fn compile() -> Routes {
        let mut routes: Routes = Routes {
            all: Vec::with_capacity(Move::COUNT),
            spans: Box::new([[[Span::default(); 64]; Stack::SLOTS]; 2]),
        };
        for side in Side::BOTH {
            for stack in Stack::ALL {
                // In this order, Black's moves are numbered as White's are, plus half the count.
                for from in Cell::all().map(|cell| cell.seen_by(side)) {
                    routes.spans[side.index()][stack.bits()][from.index()] =
                        routes.add(side, stack, from);
                }
            }
        }
        for (side, all) in Side::BOTH
            .into_iter()
            .zip(routes.all.chunks_mut(Move::COUNT / 2))
        {
            for route in all {
                route.range =
                    routes.spans[side.index()][route.last.bits()][route.to().index()].range;
            }
        }
        routes
    }

    fn add(&mut self, side: Side, stack: Stack, from: Cell) -> Span {
        let courses: Vec<Course> = courses(side, stack, from);
        let moves: u16 = self.all.len() as u16;
        let mut add_those = |wanted: fn(&Course) -> bool| -> u16 {
            let chosen = courses.iter().filter(|course| wanted(course));
            self.all
                .extend(chosen.map(|course| Route::new(side, stack, from, course)));
            self.all.len() as u16
        };
        add_those(|course| !course.exits() && course.kind == MoveKind::Move);
        Span {
            moves,
            exits: add_those(|course| !course.exits() && course.kind != MoveKind::Move),
            end: add_those(Course::exits),
            range: courses
                .iter()
                .filter(|course| course.kind == MoveKind::Move)
                .filter_map(|course| course.end().cell())
                .fold(0, |cells, cell| cells | cell.bit()),
        }
    }

    #[inline]
    pub(crate) fn of(&self, mv: Move) -> &Route {
        &self.all[usize::from(mv.0)]
    }

    #[inline]
    pub(crate) fn span(&self, side: Side, stack: Stack, from: Cell) -> Span {
        self.spans[side.index()][stack.bits()][from.index()]
    }

    /// The routes numbered from `first` up to `end`.
    #[inline]
    pub(crate) fn between(&self, first: u16, end: u16) -> impl Iterator<Item = (Move, &Route)> {
        let routes: &[Route] = &self.all[usize::from(first)..usize::from(end)];
        let numbered = routes.iter().enumerate();
        numbered.map(move |(index, route)| (Move(first + index as u16), route))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_has_a_number() {
        assert_eq!(ROUTES.all.len(), Move::COUNT);
    }

    #[test]
    fn each_stack_has_the_moves_and_deployments_of_the_rules() {
        let spans = Stack::ALL.map(|stack| ROUTES.span(Side::First, stack, Cell::at(3, 3)));
        let count = |deploys: bool| {
            spans.map(|span| {
                ROUTES
                    .between(span.moves, span.exits)
                    .filter(|(_, route)| route.deploys == deploys)
                    .count()
            })
        };
        let (moves, deployments) = (count(false), count(true));
        assert_eq!(moves, [3, 2, 6, 4, 9, 6, 5, 8, 7]);
        assert_eq!(deployments, [0, 0, 3, 2, 3, 2, 12, 12, 12]);
    }
}
