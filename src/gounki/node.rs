//! Gounki as the searches see it.

use std::sync::{Arc, OnceLock};

use super::cell::Cells;
use super::position::Position;
use super::routes::{Action, Move, Route};
use crate::game::{Game, Side, current, occurrences};
use crate::search::learn::{Evaluator, Learnable, Weights};
use crate::search::score::{Score, loss_in, win_in};
use crate::search::searchable::{Candidate, Heuristic, Node, Searchable};
use crate::search::tuning::{LateMoves, Margin, Tuning};

static LEARNT: OnceLock<Arc<Weights>> = OnceLock::new();

/// The weights of heuristic 2.
fn learnt() -> &'static Arc<Weights> {
    LEARNT.get_or_init(|| {
        let weights: Weights = Weights::from_bytes::<Position>(include_bytes!("network.bin"))
            .expect("the built-in weights are sound");
        Arc::new(weights)
    })
}

impl Position {
    /// Heuristic 1: a hundred for each piece, and one for each rank that it has advanced.
    #[inline]
    fn material_and_advance(&self) -> Score {
        let worth =
            |side: Side| Position::PIECE * self.pieces(side) as Score + self.advance(side) as Score;
        worth(self.turn()) - worth(!self.turn())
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
            Heuristic::Best => learnt().estimate(self),
        }
    }

    #[inline]
    fn promise(&self, mv: Move) -> i32 {
        match mv.route().action {
            Action::Exit => 1000,
            _ => 100 * self.captures(mv) as i32,
        }
    }
}

/// The line of play that the engine is looking at.
#[derive(Clone)]
pub(crate) struct Walk {
    line: Vec<Position>,
    /// The place in `line` of the position asked about.
    root: usize,
    weights: Arc<Weights>,
    /// None under heuristic 1.
    evaluator: Option<Evaluator>,
}

impl Walk {
    pub(super) fn with(line: &[Position], weights: Arc<Weights>, heuristic: Heuristic) -> Walk {
        let last: &Position = current(line);
        let may_recur = line
            .iter()
            .rev()
            .take_while(|earlier| last.can_return_to(earlier));
        let line: &[Position] = &line[line.len() - may_recur.count()..];
        Walk {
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

/// Sorts the moves of one position by what they win and risk.
struct Judge<'a> {
    position: &'a Position,
    enemy: Cells,
    /// The cells on which the enemy could capture.
    guarded: Cells,
}

impl Judge<'_> {
    #[inline]
    fn new(position: &Position) -> Judge<'_> {
        Judge {
            position,
            enemy: position.army(!position.turn()),
            guarded: position.attacks(!position.turn()),
        }
    }

    /// The pieces that a capture wins, if the capturer is taken back wherever it can be.
    #[inline]
    fn profit(&self, route: &Route) -> i32 {
        let risked: usize = if route.goal & self.guarded == 0 {
            0
        } else {
            route.stack.height()
        };
        self.position.stack(route.to()).height() as i32 - risked as i32
    }

    /// Whether a move threatens to exit from a cell that the enemy does not guard.
    #[inline]
    fn threatens(&self, mv: Move, route: &Route) -> bool {
        let side: Side = self.position.turn();
        route.to().advance(side) >= 5
            && route.to().bit() & self.guarded == 0
            && self.position.after(mv).can_exit(side)
    }

    #[inline(always)]
    fn candidate(&self, mv: Move, route: &Route) -> Candidate<Move> {
        let height: i32 = route.stack.height() as i32;
        if route.goal & self.enemy != 0 {
            let profit: i32 = self.profit(route);
            let taken: i32 = self.position.stack(route.to()).height() as i32;
            return Candidate {
                mv,
                order: 20_000 + 1000 * profit + 100 * taken - height,
                forcing: true,
            };
        }
        let flees: bool = route.from.bit() & self.guarded != 0;
        let exposed: bool = route.landings() & self.guarded != 0;
        if !exposed && self.threatens(mv, route) {
            return Candidate {
                mv,
                order: 19_000,
                forcing: true,
            };
        }
        let stake: i32 = if route.deploys { 1 } else { height };
        Candidate {
            mv,
            order: 2000 * (i32::from(flees) * height - i32::from(exposed) * stake),
            forcing: route.action == Action::Exit,
        }
    }
}

impl Node for Walk {
    type Game = Position;

    fn new(line: &[Position], heuristic: Heuristic) -> Walk {
        Walk::with(line, Arc::clone(learnt()), heuristic)
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            aspiration: Some(30),
            standing_margin: Some(Margin {
                per_ply: 80,
                max_depth: 5,
            }),
            futility_margin: Some(Margin {
                per_ply: 100,
                max_depth: 3,
            }),
            pass_reduction: Some(3),
            late_moves: Some(LateMoves { base: 6, growth: 3 }),
            reduction: 50,
            reduce_unknown: true,
            extend_threats: true,
            ..Tuning::EXACT
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position().key()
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
        let priors: &[i16] = &self.weights.priors;
        self.position().cues(|mv, cues| {
            list.push(Candidate {
                mv,
                order: cues.iter().map(|&cue| i32::from(priors[cue])).sum(),
                forcing: false,
            });
        });
    }

    fn forcing_moves(&mut self, plies: usize, list: &mut Vec<Candidate<Move>>) {
        let position: &Position = self.position();
        let side: Side = position.turn();
        let prey: Cells = position.attacks(side) & position.army(!side);
        let runners: Cells = if plies < 2 { position.near_exit() } else { 0 };
        if prey | runners == 0 {
            return;
        }
        let judge: Judge = Judge::new(position);
        position.visit_routes(
            position.within_reach_of(prey) | runners,
            |mv, route, open| {
                let wanted: bool = open
                    && match route.goal & prey {
                        0 => route.from.bit() & runners != 0 && judge.threatens(mv, route),
                        _ => judge.profit(route) >= 0,
                    };
                if wanted {
                    list.push(Candidate {
                        forcing: true,
                        ..judge.candidate(mv, route)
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
