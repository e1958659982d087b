//! Awalé as the full engine walks it.

use std::sync::Arc;

use super::endgames::{Endgames, Value};
use super::evaluation::{SEED_SCORE, final_lead, weighted};
use super::network::BUILT_IN;
use crate::awale::rules::board::{House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::game::{self, Game, Outcome, Side};
use crate::learn::Weights;
use crate::search::heuristic::Heuristic;
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::tuning::{Margin, Priors, Selection, Tuning};

/// What a lead gains when a table vouches for it.
const LIKELY_WIN: Score = 8 * SEED_SCORE;

/// What it gains besides when no repetition can spoil it.
const SURE_WIN: Score = 30 * SEED_SCORE;

/// What a seed loses while it is only promised by a table, so that the leader goes and takes it.
const DELAY: Score = 5;

/// The `order` that a move gains for each point of the estimate after it.
const ORDER_PER_POINT: i32 = 8;

const TUNING: Tuning = Tuning {
    reverse_futility_margin: Some(Margin {
        per_ply: 60,
        max_depth: 6,
    }),
    selection: Selection::ByPrior(Priors {
        per_ply: 1000,
        surprisal: 3000,
        surprisal_per_ply: 800,
        history_share: 0,
        killer: 0,
        pv_relief: 1,
    }),
    table_from: 2,
    ..Tuning::EXACT
};

/// The estimates that listing the moves has made, so that none is made twice.
#[derive(Clone, Copy, Default)]
struct Estimates {
    here: Option<Score>,
    /// After sowing from each place.
    after: [Option<Score>; ROW],
}

/// The game so far and the line being searched, which together decide what is a repetition.
#[derive(Clone)]
pub(crate) struct SearchNode {
    line: Vec<Position>,
    /// One for each position of the line being searched.
    estimates: Vec<Estimates>,
    /// Neither is there under the plain heuristic.
    weights: Option<Arc<Weights>>,
    endgames: Option<Arc<Endgames>>,
}

impl SearchNode {
    pub(crate) fn with(line: &[Position], weights: Option<Arc<Weights>>) -> SearchNode {
        SearchNode {
            line: line.to_vec(),
            estimates: vec![Estimates::default()],
            weights,
            endgames: None,
        }
    }

    fn position(&self) -> &Position {
        game::current(&self.line)
    }

    /// The score by the endgame table. It knows no distances, so its wins are never proved ones.
    #[inline]
    fn known_ending(&self, position: &Position) -> Option<Score> {
        let value: Value = self.endgames.as_ref()?.probe(position.board())?;
        let [least, likely, most]: [i32; 3] =
            [value.least, value.likely, value.most].map(|gain| position.lead() + gain);
        let sureness: i32 = i32::from(least > 0) - i32::from(most < 0);
        let delay: Score = if likely == 0 { 0 } else { DELAY * value.likely };
        Some(
            weighted(SEED_SCORE * likely, position) - delay
                + LIKELY_WIN * likely.signum()
                + SURE_WIN * sureness,
        )
    }

    #[inline]
    fn estimate(&self, position: &Position) -> Score {
        self.known_ending(position)
            .unwrap_or_else(|| match &self.weights {
                Some(weights) => weighted(final_lead(weights, position), position),
                None => position.estimate(Heuristic::Plain),
            })
    }
}

impl Node for SearchNode {
    type Game = Position;

    fn new(
        line: &[Position],
        heuristic: Heuristic,
        endgames: &Option<Arc<Endgames>>,
    ) -> SearchNode {
        if heuristic == Heuristic::Plain {
            return SearchNode::with(line, None);
        }
        let is_abapa: bool = game::current(line).rule() == Rule::Abapa;
        SearchNode {
            endgames: endgames.clone().filter(|_| is_abapa),
            ..SearchNode::with(line, Some(Arc::clone(&BUILT_IN)))
        }
    }

    fn tuning(&self) -> Tuning {
        TUNING
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position().key()
    }

    #[inline]
    fn key_after(&self, house: House) -> u64 {
        self.position().after(house).key()
    }

    #[inline]
    fn make(&mut self, house: House) {
        self.line.push(game::successor(&self.line, house));
        let here: Option<Score> = game::current(&self.estimates).after[house.place()];
        self.estimates.push(Estimates {
            here,
            ..Estimates::default()
        });
    }

    #[inline]
    fn unmake(&mut self) {
        self.line.pop();
        self.estimates.pop();
    }

    #[inline]
    fn verdict(&mut self) -> Option<Score> {
        let turn: Side = self.position().turn();
        match (self.position().outcome(), self.line.as_slice()) {
            (Some(Outcome::Draw), _) => Some(0),
            (Some(Outcome::Win(side)), _) if side == turn => Some(score::win_in(0)),
            (Some(Outcome::Win(_)), _) => Some(score::loss_in(0)),
            // Only straight after a capture is there no past that a repetition could meet.
            (None, [.., before, now]) if !now.can_return_to(before) => self.known_ending(now),
            (None, _) => None,
        }
    }

    #[inline]
    fn evaluate(&mut self) -> Score {
        game::current(&self.estimates)
            .here
            .unwrap_or_else(|| self.estimate(self.position()))
    }

    /// With so few moves, the best prior of each is the estimate of where it leads.
    #[inline]
    fn moves(&mut self, list: &mut Vec<Candidate<House>>) {
        let (position, last): (Position, usize) = (*self.position(), self.estimates.len() - 1);
        for place in position.playable() {
            let house: House = House::at(position.turn(), place);
            let estimate: Score = self.estimate(&position.after(house));
            self.estimates[last].after[place] = Some(estimate);
            list.push(Candidate::quiet(house, -estimate * ORDER_PER_POINT));
        }
    }

    #[inline]
    fn move_at(&mut self, index: usize) -> Option<Candidate<House>> {
        let house: House = House::at(self.position().turn(), index % ROW);
        self.position()
            .playable()
            .contains(house.place())
            .then_some(Candidate::quiet(house, 0))
    }
}
