//! The two heuristics, and what the fixed-depth players need to know.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cells, each};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Move, Route};
use crate::learn::{Evaluator, Weights};
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// Heuristic 2, and the engine's sense of which moves matter.
pub(crate) static BUILT_IN: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("network.bin");
    Arc::new(Weights::from_bytes::<Position>(bytes).expect("the built-in weights are sound"))
});

/// What heuristic 2 gives a side that is about to exit: far above any lead, yet not a proof.
const EXIT_IN_HAND: Score = 5000;

thread_local! {
    /// The position last estimated, and the network's sums for it. A search asks next about one
    /// that is nearly the same, so this saves most of the work and changes no result.
    static LATEST: RefCell<(Position, Evaluator)> =
        RefCell::new((Position::start(), Evaluator::new(Arc::clone(&BUILT_IN))));
}

impl Position {
    /// Heuristic 2. The network knows calm positions, so what the mover can win at once is added.
    pub(super) fn learnt_estimate(&self) -> Score {
        if self.wins_at_once() {
            return EXIT_IN_HAND;
        }
        let calm: Score = LATEST.with_borrow_mut(|(latest, evaluator)| {
            evaluator.evaluate_after(std::mem::replace(latest, *self), *self)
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
    pub(crate) fn material_and_advance(&self) -> Score {
        let worth =
            |side: Side| Position::PIECE * self.pieces(side) as Score + self.advance(side) as Score;
        worth(self.turn()) - worth(!self.turn())
    }

    /// What a move adds to heuristic 1 for its player.
    #[inline]
    fn gain(&self, route: &Route) -> Score {
        let enemy: Side = !self.turn();
        let mut gain: Score = Score::from(route.gain);
        if route.goal & self.army(enemy) != 0 {
            let worth: Score = Position::PIECE + route.to().advance(enemy) as Score;
            gain += worth * self.stack(route.to()).height() as Score;
        }
        gain
    }

    /// Whether some move gains `wanted` and passes `test`, which is told by how much it does.
    #[inline]
    fn any_gaining(&self, wanted: Score, mut test: impl FnMut(Move, Score) -> bool) -> bool {
        let own: Cells = self.army(self.turn());
        let prey: Cells = self.attacks(self.turn()) & self.army(!self.turn());
        let hunters: Cells = if prey == 0 {
            0
        } else {
            self.within_reach_of(prey)
        };
        // Without a capture, a stack gains at most the square of its height.
        let others: Cells = match wanted {
            ..=1 => own,
            2..=4 => own & self.tall(),
            5..=9 => own & self.triples(),
            _ => 0,
        } & !hunters;
        let mut stacks = each(hunters)
            .chain(each(others & self.tall()))
            .chain(each(others & !self.tall()));
        stacks.any(|from| {
            let mut found: bool = false;
            self.visit_routes(from.bit(), |mv, route, open| {
                let surplus: Score = self.gain(route) - wanted;
                found = found || (open && surplus >= 0 && test(mv, surplus));
            });
            found
        })
    }

    /// Whether some move adds `wanted` to heuristic 1, where none wins.
    #[inline]
    pub(super) fn can_gain(&self, wanted: Score) -> bool {
        // The foremost stack can always step forward.
        wanted <= 1
            || wanted <= Position::PIECE && self.attacks(self.turn()) & self.army(!self.turn()) != 0
            || self.any_gaining(wanted, |_, _| true)
    }

    /// Whether some move adds `wanted` to heuristic 1 that no reply takes back.
    pub(super) fn can_keep(&self, wanted: Score) -> bool {
        self.any_gaining(wanted + 1, |mv, surplus| {
            let after: Position = self.after(mv);
            !after.can_gain(surplus + 2) && !after.wins_at_once()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gounki::rules::samples::scattered;
    use crate::search::heuristic::Heuristic;
    use crate::search::score::{loss_in, win_in};

    fn minimax(position: &Position, depth: i32, ply: usize) -> Score {
        let moves = position.legal_moves();
        let values = moves
            .iter()
            .map(|&mv| -minimax(&position.after(mv), depth - 1, ply + 1));
        match depth {
            0 if !moves.is_empty() => position.material_and_advance(),
            _ => values.max().unwrap_or(loss_in(ply)),
        }
    }

    #[test]
    fn a_shortcut_bounds_the_value_of_minimax_from_the_right_side() {
        for (position, depth) in scattered(8, 2000).zip([1, 2].into_iter().cycle()) {
            let value = minimax(&position, depth, 0);
            for bar in [
                value,
                value + 1,
                value - 50,
                value + 50,
                0,
                loss_in(2),
                loss_in(4),
                win_in(3),
            ] {
                let bound = position.shortcut(depth, Heuristic::Plain, bar).unwrap();
                assert!(
                    if bound >= bar {
                        value >= bound
                    } else {
                        value <= bound
                    },
                    "{position} {bar}"
                );
            }
        }
    }

    #[test]
    fn heuristic_2_does_not_depend_on_what_was_asked_before() {
        for position in scattered(9, 2000).filter(|position| !position.wins_at_once()) {
            let afresh = BUILT_IN.estimate(&position) + Position::PIECE * position.best_profit();
            assert_eq!(position.estimate(Heuristic::Best), afresh);
        }
    }
}
