//! Gounki as the full engine walks it.

use std::sync::Arc;

use super::evaluation::BUILT_IN;
use super::move_features::MoveFeatures;
use crate::game::{Game, Side, current, occurrences};
use crate::gounki::rules::cell::Cells;
use crate::gounki::rules::moves::Moves;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Move, ROUTES, Route, Routes};
use crate::learn::{Evaluator, Features, Weights};
use crate::search::heuristic::Heuristic;
use crate::search::score::{Score, loss_in, win_in};
use crate::search::searchable::{Candidate, Node};
use crate::search::simd::Simd;
use crate::search::tuning::{Margin, Priors, Selection, Tuning};

const TUNING: Tuning = Tuning {
    aspiration: Some(30),
    reverse_futility_margin: Some(Margin {
        per_ply: 80,
        max_depth: 5,
    }),
    null_move_reduction: Some(3),
    internal_iterative_reduction: true,
    extend_threats: true,
    selection: Selection::ByPrior(Priors {
        per_ply: 1250,
        surprisal: 2200,
        surprisal_per_ply: 600,
        history_share: 15,
        killer: 800,
        pv_relief: 1,
    }),
    ..Tuning::EXACT
};

/// Past the horizon, threats to exit are tried for so many plies, and captures to the end.
const THREAT_PLIES: usize = 2;

/// The line of play that the engine is looking at.
#[derive(Clone)]
pub(crate) struct SearchNode {
    line: Vec<Position>,
    /// The place in `line` of the position asked about.
    root: usize,
    weights: Arc<Weights>,
    /// None under heuristic 1.
    evaluator: Option<Evaluator>,
}

impl SearchNode {
    pub(crate) fn with(
        line: &[Position],
        weights: Arc<Weights>,
        heuristic: Heuristic,
    ) -> SearchNode {
        let last: &Position = current(line);
        let may_recur = line
            .iter()
            .rev()
            .take_while(|earlier| last.can_return_to(earlier));
        let line: &[Position] = &line[line.len() - may_recur.count()..];
        SearchNode {
            line: line.to_vec(),
            root: line.len() - 1,
            evaluator: (heuristic == Heuristic::Best).then(|| Evaluator::new(Arc::clone(&weights))),
            weights,
        }
    }

    #[inline]
    fn position(&self) -> &Position {
        current(&self.line)
    }
}

/// How promising a move is past the horizon, if it is worth trying there: a capture that loses
/// nothing, or a threat to exit from a cell that is not `guarded`.
#[inline]
fn quiescence_order(
    position: &Position,
    mv: Move,
    route: &Route,
    guarded: Cells,
    runners: Cells,
) -> Option<i32> {
    let side: Side = position.turn();

    if route.goal & position.army(!side) != 0 {
        let (taken, height): (i32, i32) = (
            position.stack(route.to()).height() as i32,
            route.stack.height() as i32,
        );
        let profit: i32 = position.profit(route, guarded);
        return (profit >= 0).then_some(100 * profit + 10 * taken - height);
    }
    let threatens: bool = route.from.bit() & runners != 0
        && route.to().advance(side) >= 5
        && route.to().bit() & guarded == 0
        && position.after(mv).can_exit(side);
    threatens.then_some(0)
}

impl Node for SearchNode {
    type Game = Position;

    fn new(line: &[Position], heuristic: Heuristic, _: &()) -> SearchNode {
        SearchNode::with(line, Arc::clone(&BUILT_IN), heuristic)
    }

    fn tuning(&self) -> Tuning {
        TUNING
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position().key()
    }

    #[inline]
    fn key_after(&self, mv: Move) -> u64 {
        self.position().after(mv).key()
    }

    #[inline]
    fn make(&mut self, mv: Move) {
        self.line.push(self.position().after(mv));
    }

    #[inline]
    fn unmake(&mut self) {
        self.line.pop();
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.shorten(self.line.len() - self.root);
        }
    }

    #[inline]
    fn pass(&mut self) -> bool {
        self.line.push(self.position().passed());
        true
    }

    #[inline]
    fn verdict(&mut self) -> Option<Score> {
        let (position, earlier): (&Position, &[Position]) = self.line.split_last()?;
        if position.outcome().is_some() {
            return Some(loss_in(0));
        }
        if position.wins_at_once() {
            return Some(win_in(1));
        }
        if position.can_exit(!position.turn()) {
            return position.defences().is_empty().then_some(loss_in(2));
        }
        (occurrences(earlier, position) > 0).then_some(0)
    }

    #[inline]
    fn evaluate(&mut self) -> Score {
        match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(&self.line[self.root..]),
            None => self.position().material_and_advance(),
        }
    }

    #[inline]
    fn threatened(&self) -> bool {
        self.position().can_exit(!self.position().turn())
    }

    fn moves(&mut self, list: &mut Vec<Candidate<Move>>) {
        Simd::detect().run(
            #[inline(always)]
            || {
                let priors: &[i16] = &self.weights.priors[..Position::MOVE_FEATURES];
                let (features, routes): (MoveFeatures, &Routes) =
                    (MoveFeatures::new(self.position()), &ROUTES);
                let moves: Moves = self.position().sensible_moves();
                list.resize(moves.len(), Candidate::quiet(Move(0), 0));
                for (candidate, &mv) in list.iter_mut().zip(moves.iter()) {
                    candidate.mv = mv;
                    for feature in features.move_features(mv, routes.of(mv)) {
                        candidate.order += i32::from(priors[feature]);
                    }
                }
            },
        );
    }

    #[inline]
    fn move_at(&mut self, index: usize) -> Option<Candidate<Move>> {
        let mv: Move = Move(index as u16);
        self.position()
            .is_open(mv)
            .then_some(Candidate::quiet(mv, 0))
    }

    fn forcing_moves(&mut self, plies: usize, list: &mut Vec<Candidate<Move>>) {
        let position: &Position = self.position();
        let side: Side = position.turn();
        let prey: Cells = position.attacks(side) & position.army(!side);
        let runners: Cells = if plies < THREAT_PLIES {
            position.near_exit()
        } else {
            0
        };
        if prey | runners == 0 {
            return;
        }
        let guarded: Cells = position.attacks(!side);
        position.visit_routes(
            position.within_reach_of(prey) | runners,
            |mv, route, open| {
                if open && let Some(order) = quiescence_order(position, mv, route, guarded, runners)
                {
                    list.push(Candidate {
                        mv,
                        order,
                        forcing: true,
                    });
                }
            },
        );
    }

    #[inline]
    fn forced_win(&mut self) -> Option<Score> {
        self.position().runaway().map(win_in)
    }
}
