//! Listing the legal moves: a route is open when its two masks miss the obstacles.

use std::ops::{Deref, DerefMut};

use super::cell::{Cell, Cells, each, east, forward, rank, west};
use super::position::Position;
use super::routes::{Move, ROUTES, Route, Routes, Span};
use super::stack::{Piece, Stack};
use crate::game::{Game, Side};

/// Above the 8 × 18 moves of eight mixed doubles, the most that an army can have.
const CAPACITY: usize = 160;

/// The legal moves of a position, as a slice that lives on the stack.
#[derive(Clone, Debug)]
pub struct Moves {
    moves: [Move; CAPACITY],
    len: usize,
}

impl Moves {
    pub(crate) const NONE: Moves = Moves {
        moves: [Move(0); CAPACITY],
        len: 0,
    };

    /// Writes the move and only then decides to keep it, which spares an unpredictable branch.
    #[inline]
    pub(crate) fn push_if(&mut self, mv: Move, legal: bool) {
        self.moves[self.len] = mv;
        self.len += usize::from(legal);
    }
}

impl Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for Moves {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

/// What stands in one side's way.
pub(crate) struct Obstacles {
    occupied: Cells,
    /// The own stacks that cannot take one, two and three more pieces.
    full: [Cells; Stack::TALLEST],
    /// The cells on which a deployment cannot drop.
    closed: Cells,
}

impl Obstacles {
    #[inline]
    pub(crate) fn new(position: &Position, side: Side) -> Obstacles {
        let own: Cells = position.army(side);
        Obstacles {
            occupied: position.occupied(),
            full: [own & position.triples(), own & position.tall(), own],
            closed: position.army(!side) | position.triples(),
        }
    }

    /// What blocks the path and the goal of a stack's moves, then of its deployments.
    #[inline(always)]
    fn masks(&self, stack: Stack) -> [[Cells; 2]; 2] {
        [
            [self.occupied, self.full[stack.height() - 1]],
            [self.closed, self.full[1]],
        ]
    }

    #[inline]
    pub(crate) fn allow(&self, route: &Route) -> bool {
        let [on_path, on_goal]: [Cells; 2] = self.masks(route.stack)[usize::from(route.deploys)];
        (route.path & on_path) | (route.goal & on_goal) == 0
    }

    /// The move that stands for all the exits of a stack, if one of them is open.
    #[inline]
    fn exit(&self, routes: &Routes, span: Span) -> Option<Move> {
        let mut exits = routes.between(span.exits, span.end);
        exits
            .any(|(_, route)| self.allow(route))
            .then_some(Move(span.exits))
    }
}

impl Position {
    /// Tells `visit` of each route of the stacks on `cells`, and whether it is open.
    #[inline(always)]
    pub(crate) fn visit_routes(&self, cells: Cells, mut visit: impl FnMut(Move, &Route, bool)) {
        let routes: &Routes = &ROUTES;
        let obstacles: Obstacles = Obstacles::new(self, self.turn());
        for from in each(cells) {
            let stack: Stack = self.stack(from);
            let span: Span = routes.span(self.turn(), stack, from);
            // One loop for both kinds of route: where it ends is hard to predict.
            let blocking: [[Cells; 2]; 2] = obstacles.masks(stack);
            for (mv, route) in routes.between(span.moves, span.exits) {
                let [on_path, on_goal]: [Cells; 2] = blocking[usize::from(route.deploys)];
                visit(
                    mv,
                    route,
                    (route.path & on_path) | (route.goal & on_goal) == 0,
                );
            }
            if let Some(exit) = obstacles.exit(routes, span) {
                visit(exit, exit.route(), true);
            }
        }
    }

    /// Whether the side to move has the stack of a move, and nothing stands in its way.
    #[inline]
    pub(crate) fn is_open(&self, mv: Move) -> bool {
        let (route, side): (&Route, Side) = (mv.route(), self.turn());
        usize::from(mv.0) / (Move::COUNT / 2) == side.index()
            && self.army(side) & route.from.bit() != 0
            && self.stack(route.from) == route.stack
            && Obstacles::new(self, side).allow(route)
    }

    #[inline(always)]
    pub(crate) fn list_moves(&self) -> Moves {
        self.moves_from(self.army(self.turn()))
    }

    /// The legal moves of the stacks on these cells.
    #[inline(always)]
    pub(crate) fn moves_from(&self, cells: Cells) -> Moves {
        let mut moves: Moves = Moves::NONE;
        if self.outcome().is_none() {
            let own: Cells = cells & self.army(self.turn());
            self.visit_routes(own, |mv, _, open| moves.push_if(mv, open));
        }
        moves
    }

    /// Counts the steps of all single pieces at once, and walks routes only for taller stacks.
    #[inline]
    pub(crate) fn tally_moves(&self) -> usize {
        if self.outcome().is_some() {
            return 0;
        }
        let side: Side = self.turn();
        let own: Cells = self.army(side);
        let singles: Cells = own & !self.tall();
        let squares: Cells = singles & self.holding(Piece::Square)[0];
        let rounds: Cells = forward(singles & !squares, side);
        let open: Cells = !(own & self.triples());
        let steps: [Cells; 6] = [
            forward(squares, side) & open,
            west(squares) & open,
            east(squares) & open,
            west(rounds) & open,
            east(rounds) & open,
            singles & rank(side, 7),
        ];
        let mut count: usize = steps.iter().map(|set| set.count_ones() as usize).sum();
        self.visit_routes(own & !singles, |_, _, open| count += usize::from(open));
        count
    }

    /// The stacks of a side that could leave the board if it were to move.
    #[inline]
    pub(crate) fn exiting(&self, side: Side) -> Cells {
        let own: Cells = self.army(side);
        let near: Cells = own & (rank(side, 6) & self.tall() | rank(side, 5) & self.triples());
        let open = |from: &Cell| -> bool {
            let span: Span = ROUTES.span(side, self.stack(*from), *from);
            Obstacles::new(self, side).exit(&ROUTES, span).is_some()
        };
        each(near)
            .filter(open)
            .fold(own & rank(side, 7), |all, from| all | from.bit())
    }
}
