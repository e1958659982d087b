//! The numbers that still have something to say, given the bombs proved so far.

use std::collections::{BTreeMap, BTreeSet};

use super::deduction::Clue;
use crate::demineur::rules::{Position, Spot};

pub(super) struct Frontier<'a> {
    pub(super) position: &'a Position,
    pub(super) bombs: BTreeSet<Spot>,
    clues: BTreeMap<Spot, Clue>,
}

impl<'a> Frontier<'a> {
    /// Nothing is proved yet.
    pub(super) fn of(position: &'a Position) -> Frontier<'a> {
        let clue = |spot: Spot| {
            let number: usize = position.number(spot)?.into();
            let around = position.size().around(spot);
            let cells: Vec<Spot> = around
                .filter(|&near| position.number(near).is_none())
                .collect();
            (!cells.is_empty()).then_some((
                spot,
                Clue {
                    spot,
                    number,
                    cells,
                    bombs: Vec::new(),
                },
            ))
        };
        Frontier {
            position,
            bombs: BTreeSet::new(),
            clues: position.size().spots().filter_map(clue).collect(),
        }
    }

    /// Takes a proved bomb off the numbers around it.
    pub(super) fn reduce(&mut self, bomb: Spot) {
        if !self.bombs.insert(bomb) {
            return;
        }
        for near in self.position.size().around(bomb) {
            let Some(clue) = self.clues.get_mut(&near) else {
                continue;
            };
            clue.cells.retain(|&cell| cell != bomb);
            clue.bombs.push(bomb);
            if clue.cells.is_empty() {
                self.clues.remove(&near);
            }
        }
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.clues.values()
    }

    pub(super) fn clue(&self, spot: Spot) -> Option<&Clue> {
        self.clues.get(&spot)
    }

    /// The other numbers that share a cell with one.
    pub(super) fn overlapping(&self, clue: &Clue) -> Vec<&Clue> {
        let around = clue
            .cells
            .iter()
            .flat_map(|&cell| self.position.size().around(cell));
        let spots: BTreeSet<Spot> = around.filter(|&spot| spot != clue.spot).collect();
        spots
            .into_iter()
            .filter_map(|spot| self.clue(spot))
            .collect()
    }

    /// The hidden cells that are not proved bombs.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Spot> {
        let is_undecided =
            |spot: &Spot| self.position.number(*spot).is_none() && !self.bombs.contains(spot);
        self.position.size().spots().filter(is_undecided)
    }
}
