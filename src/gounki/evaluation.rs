//! The two heuristics, and what the fixed-depth players need to know.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use super::cell::Cells;
use super::node::Walk;
use super::position::Position;
use super::routes::{Action, Move, Route};
use crate::game::{Game, Side};
use crate::search::learn::{Evaluator, Weights};
use crate::search::level::{Difficulty, Level, Sight};
use crate::search::score::{Score, win_in};
use crate::search::searchable::{Heuristic, Searchable};

/// Heuristic 2, and the engine's sense of which moves matter.
pub(super) static LEARNT: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("network.bin");
    Arc::new(Weights::from_bytes::<Position>(bytes).expect("the built-in weights are sound"))
});

/// What heuristic 2 gives a side that is about to exit: far above any lead, yet not a proof.
const EXIT_IN_HAND: Score = 5000;

thread_local! {
    /// The position last estimated, and the network's sums for it. A search asks next about one
    /// that is nearly the same, so this saves most of the work and changes no result.
    static LATEST: RefCell<(Position, Evaluator)> =
        RefCell::new((Position::start(), Evaluator::new(Arc::clone(&LEARNT))));
}

impl Position {
    /// Heuristic 2. The network knows calm positions, so what the mover can win at once is added.
    fn judgement(&self) -> Score {
        if self.wins_at_once() {
            return EXIT_IN_HAND;
        }
        let calm: Score = LATEST.with_borrow_mut(|(latest, evaluator)| {
            evaluator.leap(std::mem::replace(latest, *self), *self)
        });
        calm + Position::PIECE * self.best_profit()
    }

    /// The most pieces that one capture wins.
    fn best_profit(&self) -> i32 {
        let prey: Cells = self.attacks(self.turn()) & self.army(!self.turn());
        if prey == 0 {
            return 0;
        }
        let guarded: Cells = self.attacks(!self.turn());
        let mut best: i32 = 0;
        self.visit_routes(self.within_reach_of(prey), |_, route, open| {
            if open && route.goal & prey != 0 {
                best = best.max(self.profit(route, guarded));
            }
        });
        best
    }

    /// Heuristic 1: a hundred for each piece, and one for each rank that it has advanced.
    #[inline]
    pub(super) fn material_and_advance(&self) -> Score {
        let worth =
            |side: Side| Position::PIECE * self.pieces(side) as Score + self.advance(side) as Score;
        worth(self.turn()) - worth(!self.turn())
    }

    /// The most that one move adds to heuristic 1, where none wins.
    #[inline]
    fn best_gain(&self) -> Score {
        let enemy: Side = !self.turn();
        let prey: Cells = self.attacks(self.turn()) & self.army(enemy);
        let hunters: Cells = if prey == 0 {
            0
        } else {
            self.within_reach_of(prey)
        };
        // The foremost stack can always step forward, and no lone piece does more without a capture.
        let mut best: Score = 1;
        self.visit_routes(
            self.army(self.turn()) & self.tall() | hunters,
            |_, route, open| {
                let mut gain: Score = Score::from(route.gain);
                if route.goal & prey != 0 {
                    let each: Score = Position::PIECE + route.to().advance(enemy) as Score;
                    gain += each * self.stack(route.to()).height() as Score;
                }
                best = best.max(if open { gain } else { 0 });
            },
        );
        best
    }
}

impl Searchable for Position {
    type Node = Walk;

    const PIECE: Score = 100;
    const CLEAR_LEAD: Score = 150;
    const MOVE_INDICES: usize = Move::COUNT;

    #[inline]
    fn move_index(mv: Move) -> usize {
        usize::from(mv.0)
    }

    #[inline]
    fn estimate(&self, heuristic: Heuristic) -> Score {
        match heuristic {
            Heuristic::Plain => self.material_and_advance(),
            Heuristic::Best => self.judgement(),
        }
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        let (sight, slack, lapses): (Sight, Score, u32) = match difficulty {
            Difficulty::Easy => (Sight::Plies(1), 200, 0),
            Difficulty::Medium => (Sight::Plies(2), 40, 0),
            Difficulty::Hard => (Sight::Nodes(10_000), 15, 0),
        };
        Level {
            sight,
            heuristic: Heuristic::Best,
            slack,
            lapses,
        }
    }

    /// Under heuristic 1 a move never costs its player anything, so the last ply is the best
    /// gain, and a reply can only take from it.
    #[inline]
    fn shortcut(&self, depth: i32, heuristic: Heuristic, bar: Score) -> Option<Score> {
        if self.wins_at_once() {
            return Some(win_in(1));
        }
        if heuristic != Heuristic::Plain || depth > 2 {
            return None;
        }
        let standing: Score = self.material_and_advance();
        if depth == 1 && standing + 1 >= bar {
            return Some(standing + 1);
        }
        let after_one: Score = standing + self.best_gain();
        (depth == 1 || after_one < bar).then_some(after_one)
    }

    #[inline]
    fn promise(&self, mv: Move) -> i32 {
        let route: &Route = mv.route();
        match route.action {
            Action::Exit => 1000,
            _ if route.goal & self.army(!self.turn()) == 0 => 0,
            _ => 100 * self.stack(route.to()).height() as i32 - route.stack.height() as i32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gounki::samples::scattered;

    #[test]
    fn the_best_gain_is_that_of_the_best_move() {
        for position in scattered(8, 5000).filter(|position| !position.wins_at_once()) {
            let moves = position.legal_moves();
            let values = moves
                .iter()
                .map(|&mv| -position.after(mv).material_and_advance());
            assert_eq!(
                values.max(),
                Some(position.material_and_advance() + position.best_gain())
            );
        }
    }

    #[test]
    fn heuristic_2_does_not_depend_on_what_was_asked_before() {
        for position in scattered(9, 2000).filter(|position| !position.wins_at_once()) {
            let afresh = LEARNT.estimate(&position) + Position::PIECE * position.best_profit();
            assert_eq!(position.estimate(Heuristic::Best), afresh);
        }
    }
}
