//! Positions for the tests of this folder.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::cell::Cell;
use super::position::Position;
use super::stack::Stack;
use crate::game::Side;
use crate::random;

/// Boards with up to five stacks a side, anywhere: they meet rare cases sooner than games do.
pub(crate) fn scattered(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = random::seeded(seed);
    (0..count).map(move |_| {
        let stacks = rng.random_range(2..=10);
        let mut cells = Cell::all().sample(&mut rng, stacks);
        rand::seq::SliceRandom::shuffle(&mut cells[..], &mut rng);
        let turn = *Side::BOTH.choose(&mut rng).unwrap();
        let placed = cells.into_iter().zip(Side::BOTH.into_iter().cycle());
        let stacks = placed.map(|(cell, side)| (cell, side, *Stack::ALL.choose(&mut rng).unwrap()));
        Position::from_stacks(stacks, turn)
    })
}
