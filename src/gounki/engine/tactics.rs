//! What can be known exactly and cheaply: attacks, threats to exit, and runners.

use crate::game::{Game, Side};
use crate::gounki::rules::cell::{
    Cell, Cells, FILE_A, FILE_H, each, east, foremost, forward, rank, west,
};
use crate::gounki::rules::moves::Moves;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Move, ROUTES, Route, Span};
use crate::gounki::rules::stack::{Piece, Stack};

/// The cells where a side's stacks could land by moving, whatever stands there now.
pub(crate) struct Reach {
    pub(crate) once: Cells,
    /// Those reached from two directions or more.
    pub(crate) twice: Cells,
}

impl Position {
    /// The cells on which a side could capture, whatever stands there now.
    #[inline]
    pub(crate) fn attacks(&self, side: Side) -> Cells {
        self.reach(side).once
    }

    #[inline(always)]
    pub(crate) fn reach(&self, side: Side) -> Reach {
        let empty: Cells = !self.occupied();
        let squares: [Cells; 3] = self.holding(Piece::Square).map(|set| set & self.army(side));
        let rounds: [Cells; 3] = self.holding(Piece::Round).map(|set| set & self.army(side));
        // Those with three steps set out first; the others join in when as many steps are left.
        let [mut ahead, mut left, mut right, mut leftward, mut rightward]: [Cells; 5] = [0; 5];
        let mut ways: [Cells; 5] = [0; 5];
        for steps in (0..Stack::TALLEST).rev() {
            ahead = forward(ahead & empty | squares[steps], side);
            left = west(left & empty | squares[steps]);
            right = east(right & empty | squares[steps]);
            // A square's bounce reaches no new cell, but a round's does.
            let to_left: Cells = (leftward | rightward & FILE_H) & empty | rounds[steps];
            let to_right: Cells = (rightward | leftward & FILE_A) & empty | rounds[steps];
            leftward = forward(west(to_left), side);
            rightward = forward(east(to_right), side);
            for (way, cells) in ways
                .iter_mut()
                .zip([ahead, left, right, leftward, rightward])
            {
                *way |= cells;
            }
        }
        ways.iter()
            .fold(Reach { once: 0, twice: 0 }, |reach, way| Reach {
                once: reach.once | way,
                twice: reach.twice | reach.once & way,
            })
    }

    /// Whether a side could leave the board if it were to move: [`Position::exiting`], but
    /// for all stacks at once.
    #[inline]
    pub(crate) fn can_exit(&self, side: Side) -> bool {
        let own: Cells = self.army(side);
        let seventh: Cells = own & rank(side, 6) & self.tall();
        let sixth: Cells = own & rank(side, 5) & self.triples();
        if own & rank(side, 7) != 0 || seventh | sixth == 0 {
            return own & rank(side, 7) != 0;
        }
        // A deployment passes wherever a move does, and exits if it reaches the last rank with
        // a piece in hand.
        let open: Cells = !(self.army(!side) | self.triples());
        let ahead = |cells: Cells| forward(cells, side) & open;
        let aslant = |cells: Cells| ahead(west(cells) | east(cells));
        let [square, squares, _]: [Cells; 3] = self.holding(Piece::Square);
        let [round, rounds, _]: [Cells; 3] = self.holding(Piece::Round);
        let then_square: Cells = ahead(sixth & squares) | aslant(sixth & squares & round);
        let sidestep: Cells = seventh & square & rounds;
        let then_round: Cells =
            ahead(sixth & square & rounds) | (west(sidestep) | east(sidestep)) & open;
        let (leftward, rightward): (Cells, Cells) =
            (ahead(west(sixth & rounds)), ahead(east(sixth & rounds)));
        let round_runs: Cells =
            west(leftward | rightward & FILE_H) | east(rightward | leftward & FILE_A);
        ahead(seventh & square | then_square | round_runs) | aslant(seventh & round | then_round)
            != 0
    }

    /// How many pieces a legal move captures.
    #[inline]
    pub(crate) fn captures(&self, mv: Move) -> usize {
        match mv.route().goal & self.army(!self.turn()) {
            0 => 0,
            _ => self.stack(mv.route().to()).height(),
        }
    }

    /// The pieces that a capture wins, if the capturer is taken back on any `guarded` cell.
    #[inline]
    pub(crate) fn profit(&self, capture: &Route, guarded: Cells) -> i32 {
        let risked: usize = if capture.goal & guarded == 0 {
            0
        } else {
            capture.stack.height()
        };
        self.stack(capture.to()).height() as i32 - risked as i32
    }

    /// Whether the side to move can end the game now, by an exit or by the last capture.
    #[inline]
    pub(crate) fn wins_at_once(&self) -> bool {
        let enemy: Cells = self.army(!self.turn());
        self.can_exit(self.turn())
            || enemy.is_power_of_two() && enemy & self.attacks(self.turn()) != 0
    }

    /// The stacks of the side to move that may be able to land on some of these cells.
    #[inline]
    pub(crate) fn within_reach_of(&self, cells: Cells) -> Cells {
        let side: Side = self.turn();
        let widen = |cells: Cells| {
            let column: Cells = cells | forward(cells, !side);
            column | west(column) | east(column)
        };
        let one: Cells = widen(cells);
        let two: Cells = widen(one);
        self.army(side) & (one | two & self.tall() | widen(two) & self.triples())
    }

    /// The stacks of the side to move that are perhaps one move from threatening to exit.
    #[inline]
    pub(crate) fn near_exit(&self) -> Cells {
        let side: Side = self.turn();
        let tall: Cells = (rank(side, 5) | rank(side, 4)) & self.tall();
        self.army(side) & (rank(side, 6) | tall | rank(side, 3) & self.triples())
    }

    /// The moves after which the enemy, who now can exit, no longer can.
    pub(crate) fn defences(&self) -> Moves {
        let side: Side = self.turn();
        // A defence must take the first runner or land in its way.
        let runner: Cell = Cell::first_of(self.exiting(!side));
        let span: Span = ROUTES.span(!side, self.stack(runner), runner);
        let exits = ROUTES.between(span.exits, span.end);
        let zone: Cells = exits.fold(runner.bit(), |zone, (_, route)| zone | route.path);
        let mut defences: Moves = Moves::NONE;
        self.visit_routes(self.within_reach_of(zone), |mv, route, open| {
            if open && route.landings() & zone != 0 {
                defences.push_if(mv, !self.after(mv).can_exit(!side));
            }
        });
        defences
    }

    /// The legal moves, less those that let the enemy exit at once, unless all do.
    #[inline(always)]
    pub(crate) fn sensible_moves(&self) -> Moves {
        if self.can_exit(!self.turn()) && !self.wins_at_once() {
            let defences: Moves = self.defences();
            if !defences.is_empty() {
                return defences;
            }
        }
        self.list_moves()
    }

    /// The plies in which the side to move wins by a runner that nothing can catch or outrun.
    ///
    /// Nothing goes backward, so a stack is safe once it is past the enemy's rearmost rank.
    #[inline]
    pub(crate) fn runaway(&self) -> Option<usize> {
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
        let pace: usize = stack.pace();
        if from.advance(side) + pace <= rearmost {
            return None;
        }
        let moves = self.moves_from(from.bit());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gounki::rules::samples::scattered;

    #[test]
    fn the_shortcuts_agree_with_the_list_of_moves() {
        for position in scattered(1, 20_000) {
            let (side, moves) = (position.turn(), position.legal_moves());
            assert_eq!(
                position.can_exit(side),
                position.exiting(side) != 0,
                "{position}"
            );
            let taken = moves.iter().fold(0, |cells, mv| cells | mv.route().goal);
            let enemy = position.army(!side);
            assert_eq!(position.attacks(side) & enemy, taken & enemy, "{position}");
            let wins = moves
                .iter()
                .any(|&mv| position.after(mv).outcome().is_some());
            assert_eq!(position.wins_at_once(), wins, "{position}");
            if !wins && position.can_exit(!side) {
                let safe = moves
                    .iter()
                    .filter(|&&mv| position.after(mv).exiting(!side) == 0);
                assert_eq!(
                    *position.defences(),
                    safe.copied().collect::<Vec<_>>(),
                    "{position}"
                );
            }
        }
    }

    /// Whether the side to move wins within so many plies, by trying everything.
    fn wins(position: &Position, plies: usize) -> bool {
        position.legal_moves().iter().any(|&mv| {
            let next = position.after(mv);
            let answered = |&reply: &Move| wins(&next.after(reply), plies - 2);
            next.outcome().is_some() || plies > 2 && next.legal_moves().iter().all(answered)
        })
    }

    #[test]
    fn a_runaway_wins_in_the_plies_that_it_claims() {
        let slow = scattered(2, 40_000).filter(|position| !position.wins_at_once());
        let claims = slow.filter_map(|position| Some((position, position.runaway()?)));
        let mut checked = 0;
        for (position, plies) in claims.filter(|&(_, plies)| plies <= 5) {
            assert!(wins(&position, plies), "{position}");
            checked += 1;
        }
        assert!(checked > 100);
    }
}
