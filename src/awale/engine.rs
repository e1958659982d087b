//! What Awalé tells the shared searches.

use super::board::{HOUSES, House};
use super::game::Position;
use crate::game::{self, Game, Outcome};
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Heuristic, Node, Searchable};
use crate::search::tuning::Tuning;

/// The score of one captured seed.
pub(crate) const SEED: Score = 100;

impl Searchable for Position {
    type Node = Walk;

    const PIECE: Score = SEED;
    const CLEAR_LEAD: Score = 3 * SEED;
    const MOVE_INDICES: usize = HOUSES;

    fn move_index(house: House) -> usize {
        house.index()
    }

    fn estimate(&self, _heuristic: Heuristic) -> Score {
        SEED * self.lead()
    }

    fn promise(&self, house: House) -> i32 {
        self.captures(house).into()
    }
}

/// The game so far and the line being searched, which together decide what is a repetition.
#[derive(Clone)]
pub(crate) struct Walk {
    line: Vec<Position>,
    heuristic: Heuristic,
}

impl Walk {
    fn position(&self) -> &Position {
        game::current(&self.line)
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate<House>> {
        let position: &Position = self.position();
        position.playable().map(|place| {
            let house: House = House::at(position.turn(), place);
            let captured: u8 = position.captures(house);
            Candidate {
                mv: house,
                order: captured.into(),
                forcing: captured > 0,
            }
        })
    }
}

impl Node for Walk {
    type Game = Position;

    fn new(line: &[Position], heuristic: Heuristic) -> Walk {
        Walk {
            line: line.to_vec(),
            heuristic,
        }
    }

    fn tuning(&self) -> Tuning {
        Tuning::EXACT
    }

    fn key(&self) -> u64 {
        self.position().key()
    }

    fn make(&mut self, house: House) {
        self.line.push(game::successor(&self.line, house));
    }

    fn unmake(&mut self) {
        self.line.pop();
    }

    fn verdict(&mut self) -> Option<Score> {
        Some(match self.position().outcome()? {
            Outcome::Draw => 0,
            Outcome::Win(side) if side == self.position().turn() => score::win_in(0),
            Outcome::Win(_) => score::loss_in(0),
        })
    }

    fn evaluate(&mut self) -> Score {
        self.position().estimate(self.heuristic)
    }

    fn moves(&mut self, list: &mut Vec<Candidate<House>>) {
        list.extend(self.candidates());
    }

    fn forcing_moves(&mut self, _plies: usize, list: &mut Vec<Candidate<House>>) {
        list.extend(self.candidates().filter(|candidate| candidate.forcing));
    }
}
