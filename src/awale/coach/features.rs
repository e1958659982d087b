//! What can be read off a row: its captures, its weak and large houses, and its waiting moves.

use std::collections::BTreeSet;

use crate::awale::rules::board::{HOUSES, House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};

/// A move that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    pub(super) house: House,
    /// The seeds that it lifts.
    pub(super) sown: u8,
    pub(super) taken: u8,
    /// Whether each house of the board is captured.
    emptied: [bool; HOUSES],
}

impl Capture {
    pub(super) fn of(position: &Position, house: House) -> Capture {
        let mut emptied: [bool; HOUSES] = [false; HOUSES];
        for (captured, _) in Sowing::of(position, house).captures {
            emptied[captured.index()] = true;
        }
        Capture {
            house,
            emptied,
            sown: position.seeds(house),
            taken: position.captures(house),
        }
    }

    /// The most that the player to move can capture at once.
    pub(super) fn best(position: &Position) -> Option<Capture> {
        let houses = position.legal_moves().into_iter();
        houses
            .filter(|&house| position.captures(house) > 0)
            .max_by_key(|&house| position.captures(house))
            .map(|house| Capture::of(position, house))
    }

    /// The houses that it captures.
    pub(super) fn prey(self) -> impl Iterator<Item = House> {
        House::all().filter(move |house| self.emptied[house.index()])
    }

    pub(super) fn shares_prey_with(self, other: Capture) -> bool {
        self.prey().any(|house| other.emptied[house.index()])
    }

    pub(super) fn laps(self) -> bool {
        usize::from(self.sown) >= HOUSES
    }
}

/// The most seeds that the player to move can capture at once.
pub(super) fn most_at_once(position: &Position) -> u8 {
    Capture::best(position).map_or(0, |capture| capture.taken)
}

/// Whether a house holds enough to go round the board.
pub(super) fn can_lap(position: &Position, house: House) -> bool {
    usize::from(position.seeds(house)) >= HOUSES
}

/// Whether a large house ends its sowing in the other row, where it can capture.
pub(super) fn is_aimed(position: &Position, house: House) -> bool {
    let last: Option<House> = house.path().take(position.seeds(house).into()).last();
    can_lap(position, house) && last.is_some_and(|last| last.owner() != house.owner())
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
pub(super) fn waiting_moves(position: &Position, side: Side) -> usize {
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
