//! What Awalé tells the shared searches.

use std::sync::Arc;

use super::board::{HOUSES, House, SEEDS};
use super::endgames::{self, Endgames, Value};
use super::evaluation::{self, BUILT_IN};
use super::game::Position;
use super::rules::{MAJORITY, Rule};
use crate::game::{self, Game, Outcome, Side};
use crate::search::learn::Weights;
use crate::search::level::{Difficulty, Level, Sight};
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Heuristic, Node, Searchable};
use crate::search::tuning::{Margin, Tuning};

/// The score of one captured seed.
pub(super) const SEED: Score = 100;

/// What a lead gains when a table vouches for it.
const LIKELY_WIN: Score = 8 * SEED;

/// What it gains besides when no repetition can spoil it.
const SURE_WIN: Score = 30 * SEED;

/// What a seed loses while it is only promised by a table, so that the leader goes and takes it.
const DELAY: Score = 5;

impl Searchable for Position {
    type Node = Walk;

    const PIECE: Score = SEED;
    const CLEAR_LEAD: Score = 9 * SEED;
    const SLIGHT_LEAD: Score = 2 * SEED;
    const MOVE_INDICES: usize = HOUSES;

    fn move_index(house: House) -> usize {
        house.index()
    }

    fn estimate(&self, heuristic: Heuristic) -> Score {
        match heuristic {
            Heuristic::Plain => SEED * self.lead(),
            Heuristic::Best => final_lead(&BUILT_IN, self),
        }
    }

    fn promise(&self, house: House) -> i32 {
        self.captures(house).into()
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        let (plies, heuristic, slack, lapses): (u32, Heuristic, Score, u32) = match difficulty {
            Difficulty::Easy => (2, Heuristic::Plain, SEED / 2, 50),
            Difficulty::Medium => (4, Heuristic::Plain, SEED / 2, 3),
            Difficulty::Hard => (3, Heuristic::Best, SEED, 0),
        };
        Level {
            sight: Sight::Plies(plies),
            heuristic,
            slack,
            lapses,
        }
    }
}

/// The lead that the mover can expect to end with.
#[inline]
fn final_lead(weights: &Weights, position: &Position) -> Score {
    let gain: f32 = evaluation::expected_gain(weights, position);
    let lead: Score = SEED * position.lead() + (gain * SEED as f32) as Score;
    // Whoever has half of the seeds cannot lose.
    match [position.turn(), !position.turn()].map(|side| position.store(side) + 1 == MAJORITY) {
        [true, _] => lead.max(1),
        [_, true] => lead.min(-1),
        _ => lead,
    }
}

/// A lead counts for more as the seeds that could undo it leave the board: up to 2.5 times.
#[inline]
fn weighted(lead: Score, position: &Position) -> Score {
    let captured: Score = (SEEDS - position.board().total()).into();
    lead + lead * captured / 32
}

/// The game so far and the line being searched, which together decide what is a repetition.
#[derive(Clone)]
pub(crate) struct Walk {
    line: Vec<Position>,
    /// Neither is there under the plain heuristic.
    weights: Option<Arc<Weights>>,
    endgames: Option<&'static Endgames>,
}

impl Walk {
    pub(super) fn with(line: &[Position], weights: Option<Arc<Weights>>) -> Walk {
        Walk {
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
        let value: Value = self.endgames?.probe(self.position().board())?;
        let [least, likely, most]: [i32; 3] =
            [value.least, value.likely, value.most].map(|gain| self.position().lead() + gain);
        let sureness: i32 = i32::from(least > 0) - i32::from(most < 0);
        let delay: Score = if likely == 0 { 0 } else { DELAY * value.likely };
        Some(
            weighted(SEED * likely, self.position()) - delay
                + LIKELY_WIN * likely.signum()
                + SURE_WIN * sureness,
        )
    }
}

impl Node for Walk {
    type Game = Position;

    fn new(line: &[Position], heuristic: Heuristic) -> Walk {
        if heuristic == Heuristic::Plain {
            return Walk::with(line, None);
        }
        let is_abapa: bool = game::current(line).rule() == Rule::Abapa;
        Walk {
            endgames: is_abapa.then(endgames::installed).flatten(),
            ..Walk::with(line, Some(Arc::clone(&BUILT_IN)))
        }
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            standing_margin: Some(Margin {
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
