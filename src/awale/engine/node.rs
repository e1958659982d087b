//! Awalé as the full engine walks it.

use std::sync::Arc;

use super::endgames::{Endgames, Value};
use super::evaluation::{SEED_SCORE, final_lead, weighted};
use super::network::BUILT_IN;
use crate::awale::rules::Rule;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::game::{self, Game, Outcome, Side};
use crate::learn::Weights;
use crate::search::heuristic::Heuristic;
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::tuning::{Margin, Tuning};

/// What a lead gains when a table vouches for it.
const LIKELY_WIN: Score = 8 * SEED_SCORE;

/// What it gains besides when no repetition can spoil it.
const SURE_WIN: Score = 30 * SEED_SCORE;

/// What a seed loses while it is only promised by a table, so that the leader goes and takes it.
const DELAY: Score = 5;

/// The game so far and the line being searched, which together decide what is a repetition.
#[derive(Clone)]
pub(crate) struct SearchNode {
    line: Vec<Position>,
    /// Neither is there under the plain heuristic.
    weights: Option<Arc<Weights>>,
    endgames: Option<Arc<Endgames>>,
}

impl SearchNode {
    pub(crate) fn with(line: &[Position], weights: Option<Arc<Weights>>) -> SearchNode {
        SearchNode {
            line: line.to_vec(),
            weights,
            endgames: None,
        }
    }

    fn position(&self) -> &Position {
        game::current(&self.line)
    }

    /// The score by the endgame table. It knows no distances, so its wins are never proved ones.
    #[inline]
    fn known_ending(&self) -> Option<Score> {
        let value: Value = self.endgames.as_ref()?.probe(self.position().board())?;
        let [least, likely, most]: [i32; 3] =
            [value.least, value.likely, value.most].map(|gain| self.position().lead() + gain);
        let sureness: i32 = i32::from(least > 0) - i32::from(most < 0);
        let delay: Score = if likely == 0 { 0 } else { DELAY * value.likely };
        Some(
            weighted(SEED_SCORE * likely, self.position()) - delay
                + LIKELY_WIN * likely.signum()
                + SURE_WIN * sureness,
        )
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
        Tuning {
            reverse_futility_margin: Some(Margin {
                per_ply: 60,
                max_depth: 6,
            }),
            reduction: 60,
            ..Tuning::EXACT
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position().key()
    }

    #[inline]
    fn make(&mut self, house: House) {
        self.line.push(game::successor(&self.line, house));
    }

    #[inline]
    fn unmake(&mut self) {
        self.line.pop();
    }

    #[inline]
    fn verdict(&mut self) -> Option<Score> {
        let turn: Side = self.position().turn();
        match (self.position().outcome(), self.line.as_slice()) {
            (Some(Outcome::Draw), _) => Some(0),
            (Some(Outcome::Win(side)), _) if side == turn => Some(score::win_in(0)),
            (Some(Outcome::Win(_)), _) => Some(score::loss_in(0)),
            // Only straight after a capture is there no past that a repetition could meet.
            (None, [.., before, now]) if !now.can_return_to(before) => self.known_ending(),
            (None, _) => None,
        }
    }

    #[inline]
    fn evaluate(&mut self) -> Score {
        self.known_ending().unwrap_or_else(|| match &self.weights {
            Some(weights) => weighted(final_lead(weights, self.position()), self.position()),
            None => self.position().estimate(Heuristic::Plain),
        })
    }

    #[inline]
    fn moves(&mut self, list: &mut Vec<Candidate<House>>) {
        let position: &Position = self.position();
        for place in position.playable() {
            let house: House = House::at(position.turn(), place);
            let captured: u8 = position.captures(house);
            list.push(Candidate {
                mv: house,
                order: captured.into(),
                forcing: captured > 0,
            });
        }
    }
}
