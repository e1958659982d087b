//! Games that are played again move for move, once the openings of a file run out.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Played;
use crate::game::Game;

/// Counts the games that only repeat an earlier one, and so add nothing to what a match shows.
pub(super) struct Repeats<G: Game> {
    /// After so many games, the same opening comes back with the same sides. 0 if none ever does.
    period: usize,
    /// The first game to end at each place in that period.
    first_games: HashMap<usize, Vec<G::Move>>,
    count: usize,
}

impl<G: Game> Repeats<G> {
    /// `openings` is how many the file has, or 0 if they are drawn at random.
    pub(super) fn new(openings: usize) -> Repeats<G> {
        Repeats {
            period: 2 * openings,
            first_games: HashMap::new(),
            count: 0,
        }
    }

    pub(super) fn note(&mut self, played: &Played<G>) {
        let Some(place) = played.number.checked_rem(self.period) else {
            return;
        };
        let moves: &[G::Move] = played.record.moves();
        match self.first_games.entry(place) {
            Entry::Occupied(first) => self.count += usize::from(first.get() == moves),
            Entry::Vacant(free) => drop(free.insert(moves.to_vec())),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }
}
