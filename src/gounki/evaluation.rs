//! The two heuristics, and what the fixed-depth players need to know.

use std::sync::{Arc, LazyLock};

use super::cell::Cells;
use super::node::Walk;
use super::position::Position;
use super::routes::{Action, Move, Route};
use crate::game::{Game, Side};
use crate::search::learn::Weights;
use crate::search::score::{Score, win_in};
use crate::search::searchable::{Heuristic, Searchable};

/// Heuristic 2, and the engine's sense of which moves matter.
pub(super) static LEARNT: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("network.bin");
    Arc::new(Weights::from_bytes::<Position>(bytes).expect("the built-in weights are sound"))
});

impl Position {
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
            Heuristic::Best => LEARNT.estimate(self),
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
