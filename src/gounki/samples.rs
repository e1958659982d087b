//! Positions for the tests of this folder.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::cell::Cell;
use super::position::Position;
use super::stack::Stack;
use crate::chance;
use crate::game::Side;

/// Boards with up to five stacks a side, anywhere: they meet rare cases sooner than games do.
pub(super) fn scattered(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut chance = chance::seeded(seed);
    (0..count).map(move |_| {
        let stacks = chance.random_range(2..=10);
        let mut cells = Cell::all().sample(&mut chance, stacks);
        rand::seq::SliceRandom::shuffle(&mut cells[..], &mut chance);
        let turn = *Side::BOTH.choose(&mut chance).unwrap();
        let placed = cells.into_iter().zip(Side::BOTH.into_iter().cycle());
        let stacks =
            placed.map(|(cell, side)| (cell, side, *Stack::ALL.choose(&mut chance).unwrap()));
        Position::from_stacks(stacks, turn)
    })
}
