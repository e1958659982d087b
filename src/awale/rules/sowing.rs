//! The story of one move, house by house, for those who draw it or put it in words.

use super::board::{Board, HOUSES, House};
use super::position::Position;
use super::variant::Rule;
use crate::awale::rules;

/// Where the seeds of one move went, and what they captured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sowing {
    pub(crate) from: House,
    /// The house that each seed fell in, in order.
    pub(crate) path: Vec<House>,
    /// The houses captured and the seeds taken from each, from the last seed backwards.
    pub(crate) captures: Vec<(House, u8)>,
    /// Whether it would have taken all of the opponent's seeds, and so took none.
    pub(crate) grand_slam: bool,
}

impl Sowing {
    /// Follows a legal move.
    pub(crate) fn of(before: &Position, from: House) -> Sowing {
        let path: Vec<House> = from.path().take(before.seeds(from).into()).collect();
        let mut sown: [u8; HOUSES] = before.houses();
        sown[from.index()] = 0;
        for house in &path {
            sown[house.index()] += 1;
        }
        let after: Position = before.after(from);
        let mut captures: Vec<(House, u8)> = House::all()
            .map(|house| (house, sown[house.index()] - after.seeds(house)))
            .filter(|&(_, seeds)| seeds > 0)
            .collect();
        captures.reverse();
        let (board, last): (Board, usize) = before.board().sow(from.place());
        let marked: bool = !rules::variant::abapa_chain(board, last).is_empty();
        Sowing {
            from,
            path,
            grand_slam: before.rule() == Rule::Abapa && marked && captures.is_empty(),
            captures,
        }
    }

    /// The house that took the last seed.
    pub(crate) fn last(&self) -> House {
        self.path.last().copied().unwrap_or(self.from)
    }

    /// The seeds that fell in a house.
    pub(crate) fn dropped_in(&self, house: House) -> usize {
        self.path.iter().filter(|&&step| step == house).count()
    }

    /// The seeds captured from a house, if any.
    pub(crate) fn taken_from(&self, house: House) -> Option<u8> {
        let capture: Option<&(House, u8)> = self.captures.iter().find(|(from, _)| *from == house);
        capture.map(|&(_, seeds)| seeds)
    }

    /// The seeds captured in all.
    pub(crate) fn captured(&self) -> u8 {
        self.captures.iter().map(|&(_, seeds)| seeds).sum()
    }
}
