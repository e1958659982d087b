//! Morpion as the full engine walks it.

use std::sync::Arc;

use super::accumulator::Accumulator;
pub(crate) use super::accumulator::SCORE_PER_LOGIT;
use super::arms::Arms;
use super::board::Board;
use super::network::Network;
use super::shape::Threat;
use crate::game::{self, Game, Side};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::renju::BLACK;
use crate::morpion::rules::variant::Variant;
use crate::search::heuristic::Heuristic;
use crate::search::score::Score;
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::tuning::{LateMoves, Margin, Priors, Selection, ThreatSearchUse, Tuning};

/// The cells that a stone makes worth a look: two steps any way, and three along its lines.
const NEAR: [u32; 7] = [
    0b100_1001, 0b011_1110, 0b011_1110, 0b111_1111, 0b011_1110, 0b011_1110, 0b100_1001,
];

/// For lines of any length, judged by counting them.
const COUNTING: Tuning = Tuning {
    aspiration: Some(60),
    selection: Selection::ByRank(LateMoves {
        reduction: 60,
        pruning: Some(6),
    }),
    threat_search: ThreatSearchUse::Always,
    extend_threats: true,
    ..Tuning::EXACT
};

/// For five in a row, judged by the network.
const LEARNT: Tuning = Tuning {
    aspiration: Some(40),
    reverse_futility_margin: Some(Margin {
        per_ply: 70,
        max_depth: 8,
    }),
    razor_margin: Some(Margin {
        per_ply: 200,
        max_depth: 3,
    }),
    extend_threats: true,
    selection: Selection::ByPrior(Priors {
        per_ply: 600,
        surprisal: 1500,
        surprisal_per_ply: 600,
        history_share: 15,
        killer: 500,
        pv_relief: 1,
    }),
    threat_search: ThreatSearchUse::ForProofs,
    ..Tuning::EXACT
};

/// The position as the engine walks it.
#[derive(Clone)]
pub(crate) struct SearchNode {
    pub(super) board: Board,
    /// The cells of the whole board that are empty.
    empty: CellSet,
    /// After each move so far, the empty cells near the stones.
    near: Vec<CellSet>,
    /// Without a network, the heuristic judges.
    accumulator: Option<Accumulator>,
    heuristic: Heuristic,
    tuning: Tuning,
    /// The side that may play only threes and fours, during a threat search.
    attacker: Option<Side>,
}

impl SearchNode {
    pub(crate) fn with_network(position: &Position, network: Option<Arc<Network>>) -> SearchNode {
        let empty: CellSet = position.empty_cells();
        let mut near: CellSet = position.candidates().into_iter().collect();
        for cell in position.occupied().iter() {
            near.stamp(cell, &NEAR);
        }
        if position.variant().is_small() {
            near = empty;
        }
        let tuning: Tuning = match network {
            Some(_) => LEARNT,
            None if position.variant().is_small() => Tuning::EXACT,
            None => COUNTING,
        };
        SearchNode {
            tuning,
            attacker: None,
            board: Board::new(position),
            empty,
            near: vec![near & empty],
            accumulator: network.map(Accumulator::new),
            heuristic: Heuristic::Best,
        }
    }

    /// The cells that the network reads.
    pub(crate) fn near(&self) -> &CellSet {
        game::current(&self.near)
    }

    /// What the side to move sees from a cell, then what its opponent sees.
    pub(crate) fn cell_arms(&self, cell: Cell) -> [Arms; 2] {
        let turn: Side = self.board.turn();
        [turn, !turn].map(|side| self.board.arms(cell, side))
    }

    /// The moves worth searching.
    #[inline(always)]
    pub(crate) fn choices(&self) -> CellSet {
        let (urgent, turn): (Option<CellSet>, Side) =
            (self.board.urgent_moves(), self.board.turn());
        if self.attacker != Some(turn) || self.threatened() {
            let wanted: CellSet = urgent.unwrap_or(*self.near());
            if self.board.has_forbidden_points() && turn == BLACK {
                return self.allowed_choices(wanted);
            }
            return wanted;
        }
        self.board.cells(turn, Threat::Three) & urgent.unwrap_or(*self.near())
    }

    /// Those of the `wanted` cells that Black may play; failing that, any other, or the pass.
    fn allowed_choices(&self, wanted: CellSet) -> CellSet {
        [&wanted, self.near(), &self.empty]
            .into_iter()
            .map(|&cells| cells - *self.board.forbidden_points())
            .find(|allowed| !allowed.is_empty())
            .unwrap_or_else(|| self.empty.iter().take(1).collect())
    }

    /// The positions of a threat search have keys of their own.
    fn own_key(&self, key: u64) -> u64 {
        self.attacker
            .map_or(key, |side| key.rotate_left(side.number() as u32))
    }

    fn give_up_turn(&mut self) {
        self.board.pass();
        if let Some(accumulator) = &mut self.accumulator {
            accumulator.make(None);
        }
    }

    /// Whether the attacker of a threat search has no threat to make, or has left none to answer.
    fn threat_search_has_failed(&self, attacker: Side) -> bool {
        if attacker == self.board.turn() {
            self.choices().is_empty()
        } else {
            !self.board.can_make(attacker, Threat::DoubleFour)
                && self.board.fours_at_forbidden_points(attacker).is_none()
        }
    }

    /// Without a network, threats made and stopped come first, then long runs.
    fn plain_candidate(&self, cell: Cell) -> Candidate<Cell> {
        let turn: Side = self.board.turn();
        let [made, stopped]: [Threat; 2] = [turn, !turn].map(|side| self.board.threat(cell, side));
        let order: i32 = 1500 * made.rank() + 1000 * stopped.rank();
        Candidate {
            mv: cell,
            order: order + 100 * self.board.position().order_hint(cell),
            forcing: made.max(stopped) >= Threat::FourThree || made == Threat::DoubleThree,
        }
    }
}

/// Whether the network, which has learnt five in a row with room to play, suits a variant.
pub(crate) fn is_learnt(variant: Variant) -> bool {
    variant.connect() == 5 && !variant.is_small()
}

impl Node for SearchNode {
    type Game = Position;

    fn new(line: &[Position], heuristic: Heuristic, _: &()) -> SearchNode {
        let position: &Position = game::current(line);
        let learnt: bool = heuristic == Heuristic::Best && is_learnt(position.variant());
        SearchNode {
            heuristic,
            ..SearchNode::with_network(
                position,
                learnt.then(|| Network::built_in(position.variant().rule())),
            )
        }
    }

    fn tuning(&self) -> Tuning {
        self.tuning
    }

    fn key(&self) -> u64 {
        self.own_key(self.board.position().key())
    }

    fn key_after(&self, cell: Cell) -> u64 {
        self.own_key(self.board.position().key_after(cell))
    }

    fn make(&mut self, cell: Cell) {
        // A forbidden point is a move only when it stands for a pass.
        if self.board.threat(cell, self.board.turn()) == Threat::Forbidden {
            return self.give_up_turn();
        }
        self.board.kernels.run(
            #[inline(always)]
            || {
                self.board.place(cell);
                self.empty.toggle(cell);
                let mut near: CellSet = *self.near();
                near.stamp(cell, &NEAR);
                self.near.push(near & self.empty);
                if let Some(accumulator) = &mut self.accumulator {
                    accumulator.make(Some(cell));
                }
            },
        );
    }

    fn unmake(&mut self) {
        if let Some(cell) = self.board.recent_stone(0) {
            self.empty.toggle(cell);
            self.near.pop();
        }
        self.board.kernels.run(
            #[inline(always)]
            || {
                if let Some(accumulator) = &mut self.accumulator {
                    accumulator.unmake();
                }
                self.board.undo();
            },
        );
    }

    fn pass(&mut self) -> bool {
        if self.board.can_make(!self.board.turn(), Threat::DoubleFour) {
            return false;
        }
        self.give_up_turn();
        true
    }

    fn verdict(&mut self) -> Option<Score> {
        self.board.verdict().or_else(|| {
            let failed = |&attacker: &Side| self.threat_search_has_failed(attacker);
            self.attacker.filter(failed).map(|_| 0)
        })
    }

    fn evaluate(&mut self) -> Score {
        // A threat search wants a proof or nothing.
        if self.attacker.is_some() {
            return 0;
        }
        self.board.kernels.run(
            #[inline(always)]
            || match &mut self.accumulator {
                Some(accumulator) => accumulator.value(&self.board, game::current(&self.near)),
                None => self.board.position().estimate(self.heuristic),
            },
        )
    }

    fn threatened(&self) -> bool {
        self.board.count(!self.board.turn(), Threat::Five) > 0
    }

    fn moves(&mut self, list: &mut Vec<Candidate<Cell>>) {
        self.board.kernels.run(
            #[inline(always)]
            || {
                let choices: CellSet = self.choices();
                if let (true, Some(block)) = (self.threatened(), choices.iter().next()) {
                    return list.push(Candidate {
                        mv: block,
                        order: 0,
                        forcing: true,
                    });
                }
                let Some(accumulator) = &mut self.accumulator else {
                    return list.extend(choices.iter().map(|cell| self.plain_candidate(cell)));
                };
                let order_hint = accumulator.order_hint(&self.board, game::current(&self.near));
                list.resize(choices.len(), Candidate::quiet(Cell::at(0, 0), 0));
                for (candidate, cell) in list.iter_mut().zip(choices.iter()) {
                    (candidate.mv, candidate.order) = (cell, order_hint(cell));
                }
            },
        );
    }

    fn move_at(&mut self, index: usize) -> Option<Candidate<Cell>> {
        let cell: Cell = Cell::from_index(index).filter(|&cell| self.empty.contains(cell))?;
        Some(match self.accumulator {
            Some(_) => Candidate {
                mv: cell,
                order: 0,
                forcing: self.threatened(),
            },
            None => self.plain_candidate(cell),
        })
    }

    fn allow_only_threats(&mut self, on: bool) {
        self.attacker = on.then_some(self.board.turn());
    }

    fn forced_win(&mut self) -> Option<Score> {
        self.board.win_by_fours()
    }
}
