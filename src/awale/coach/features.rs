//! What can be read off a row: its captures, its weak houses and its waiting moves.

use std::collections::BTreeSet;

use crate::awale::rules::board::{HOUSES, House, ROW};
use crate::awale::rules::position::Position;
use crate::game::{Game, Side};

/// A move that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    pub(super) house: House,
    /// The seeds that it lifts.
    pub(super) sown: u8,
    pub(super) taken: u8,
}

impl Capture {
    pub(super) fn of(position: &Position, house: House) -> Capture {
        Capture {
            house,
            sown: position.seeds(house),
            taken: position.captures(house),
        }
    }

    /// The most that the player to move can capture at once.
    pub(super) fn best(position: &Position) -> Option<Capture> {
        let captures = position
            .legal_moves()
            .into_iter()
            .map(|house| Capture::of(position, house));
        captures
            .filter(|capture| capture.taken > 0)
            .max_by_key(|capture| capture.taken)
    }

    pub(super) fn laps(self) -> bool {
        usize::from(self.sown) >= HOUSES
    }
}

/// Whether a house holds enough to go round the board.
pub(super) fn can_lap(position: &Position, house: House) -> bool {
    usize::from(position.seeds(house)) >= HOUSES
}

/// Whether one more seed would make two or three.
pub(super) fn is_weak(position: &Position, house: House) -> bool {
    matches!(position.seeds(house), 1 | 2)
}

/// Whether a house of the other row has seeds enough to sow as far as this one.
pub(super) fn is_in_reach(position: &Position, house: House) -> bool {
    let reaches = |place: usize| {
        usize::from(position.row(!house.owner()).seeds(place)) >= ROW - place + house.place()
    };
    (0..ROW).any(reaches)
}

/// The most moves that a side could make without a seed crossing, were its row left alone.
pub(super) fn reserve(position: &Position, side: Side) -> usize {
    type Row = [usize; ROW];
    let sow = |mut row: Row, place: usize| {
        let seeds: usize = std::mem::take(&mut row[place]);
        row.get_mut(place + 1..=place + seeds)?
            .iter_mut()
            .for_each(|house| *house += 1);
        (seeds > 0).then_some(row)
    };
    let next = |rows: &BTreeSet<Row>| {
        let sown = rows
            .iter()
            .flat_map(|&row| (0..ROW).filter_map(move |place| sow(row, place)));
        Some(sown.collect::<BTreeSet<Row>>()).filter(|rows| !rows.is_empty())
    };
    let row: Row = std::array::from_fn(|place| position.row(side).seeds(place).into());
    std::iter::successors(Some(BTreeSet::from([row])), next).count() - 1
}
