//! What can be known exactly and cheaply: attacks, threats to exit, and runners.

use super::cell::{Cell, Cells, FILE_A, FILE_H, each, east, forward, rank, west};
use super::position::Position;
use super::routes::{Move, ROUTES, Span};
use super::stack::{Piece, Stack};
use crate::game::{Game, Side};

impl Position {
    /// The cells on which a side could capture, whatever stands there now.
    #[inline]
    pub(super) fn attacks(&self, side: Side) -> Cells {
        let empty: Cells = !self.occupied();
        let squares: [Cells; 3] = self.holding(Piece::Square).map(|set| set & self.army(side));
        let rounds: [Cells; 3] = self.holding(Piece::Round).map(|set| set & self.army(side));
        // Those with three steps set out first; the others join in when as many steps are left.
        let [mut ahead, mut left, mut right, mut leftward, mut rightward]: [Cells; 5] = [0; 5];
        let mut reached: Cells = 0;
        for steps in (0..Stack::TALLEST).rev() {
            ahead = forward(ahead & empty | squares[steps], side);
            left = west(left & empty | squares[steps]);
            right = east(right & empty | squares[steps]);
            // A square's bounce reaches no new cell, but a round's does.
            let to_left: Cells = (leftward | rightward & FILE_H) & empty | rounds[steps];
            let to_right: Cells = (rightward | leftward & FILE_A) & empty | rounds[steps];
            leftward = forward(west(to_left), side);
            rightward = forward(east(to_right), side);
            reached |= ahead | left | right | leftward | rightward;
        }
        reached
    }

    /// How many pieces a legal move captures.
    #[inline]
    pub(super) fn captures(&self, mv: Move) -> usize {
        match mv.route().goal & self.army(!self.turn()) {
            0 => 0,
            _ => self.stack(mv.route().to()).height(),
        }
    }

    /// Whether the side to move can end the game now, by an exit or by the last capture.
    #[inline]
    pub(super) fn wins_at_once(&self) -> bool {
        let enemy: Cells = self.army(!self.turn());
        self.exiting(self.turn()) != 0
            || enemy.is_power_of_two() && enemy & self.attacks(self.turn()) != 0
    }

    /// Tells `visit` of each move after which none of the enemy's `runners` can exit.
    pub(super) fn visit_defences(&self, runners: Cells, mut visit: impl FnMut(Move)) {
        let side: Side = self.turn();
        // A defence must take the first runner or land in its way.
        let runner: Cell = Cell::first_of(runners);
        let span: Span = ROUTES.span(!side, self.stack(runner), runner);
        let exits = ROUTES.between(span.exits, span.end);
        let zone: Cells = exits.fold(runner.bit(), |zone, (_, route)| zone | route.path);
        let near: Cells = self.army(side) & (rank(side, 0) | rank(side, 1) | rank(side, 2));
        self.visit_routes(near, |mv, route, open| {
            if open && route.landings() & zone != 0 && self.after(mv).exiting(!side) == 0 {
                visit(mv);
            }
        });
    }

    /// The plies in which the side to move wins by a runner that nothing can catch or outrun.
    ///
    /// Nothing goes backward, so a stack is safe once it is past the enemy's rearmost rank.
    #[inline]
    pub(super) fn runaway(&self) -> Option<usize> {
        let side: Side = self.turn();
        let rearmost: usize = foremost(self.army(!side), side);
        if rearmost == 7 {
            return None;
        }
        let leader: usize = foremost(self.army(side), side);
        let turns: usize = each(self.army(side) & rank(side, leader))
            .filter_map(|from| self.turns_to_run(from, rearmost))
            .min()?;
        (turns <= self.fewest_turns_to_exit(!side)).then_some(2 * turns - 1)
    }

    /// The turns that a leading stack needs, if its first move passes the rank `rearmost`.
    fn turns_to_run(&self, from: Cell, rearmost: usize) -> Option<usize> {
        let side: Side = self.turn();
        let stack: Stack = self.stack(from);
        let pace: usize = stack.count(Piece::Square).max(stack.count(Piece::Round));
        if from.advance(side) + pace <= rearmost {
            return None;
        }
        let moves = self.moves_of(from.bit());
        let whole = moves
            .iter()
            .map(|mv| mv.route())
            .filter(|route| !route.deploys);
        let reached: usize = whole.map(|route| route.to().advance(side)).max()?;
        (reached > rearmost).then(|| 1 + (8 - reached).div_ceil(pace))
    }

    /// A number of turns before which a side cannot exit, however it merges and deploys.
    fn fewest_turns_to_exit(&self, side: Side) -> usize {
        let own: Cells = self.army(side);
        let mut pace: usize = 1 + usize::from(own & self.tall() != 0);
        pace += usize::from(own & self.triples() != 0);
        let mut reached: usize = foremost(own, side);
        let mut turns: usize = 0;
        while reached < 8 {
            reached += pace;
            pace = (pace * 2).min(Stack::TALLEST).min(self.pieces(side));
            turns += 1;
        }
        turns
    }
}

/// The advance, as `side` counts it, of the furthest of some cells.
#[inline]
fn foremost(cells: Cells, side: Side) -> usize {
    let gap: u32 = match side {
        Side::First => cells.leading_zeros(),
        Side::Second => cells.trailing_zeros(),
    };
    7 - gap as usize / 8
}
