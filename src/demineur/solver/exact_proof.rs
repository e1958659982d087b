//! The proof of a cell that no named step reaches: the opposite is shown to be impossible.

use std::collections::BTreeSet;

use super::knowledge::{Knowledge, Site, State};
use super::player::Solver;
use super::probabilities::LayoutCounter;
use crate::demineur::rules::{Position, Size, Spot};

/// The shortest proof is sought among this many safe cells, the nearest ones.
const CELLS_TRIED: usize = 16;
/// A proof is sought among the numbers within each of these distances in turn.
const RADII: [usize; 6] = [1, 2, 4, 8, 16, 32];
/// A shorter proof than the trimmed one is sought among the numbers this near, and so many sets of them.
const SHORT_RADIUS: usize = 7;
const MOST_SETS_TRIED: usize = 20_000;

/// Numbers that no layout can fit, once the opposite is supposed of some cell.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ExactProof {
    pub(super) spot: Spot,
    /// In reading order. Without the total, none can be spared.
    pub(super) clues: Vec<Spot>,
    /// If the total of bombs is part of the argument, those that single numbers take off it.
    pub(super) counted: Option<Vec<Spot>>,
}

/// The shortest proof for a cell around `near`, among those that `player` has found safe.
pub(super) fn exact_proof(
    position: &Position,
    mut player: Solver,
    near: Spot,
) -> Option<ExactProof> {
    player.knowledge.deduce().ok()?;
    let knowledge: &Knowledge = &player.knowledge;
    let is_safe = |&&site: &&Site| knowledge.state(site) == State::Safe;
    let mut safe: Vec<Spot> = knowledge
        .settled()
        .iter()
        .filter(is_safe)
        .map(|&site| knowledge.spot(site))
        .collect();
    safe.sort_by_key(|&spot| (spot.distance(near), spot));
    safe.truncate(CELLS_TRIED);
    let mut counter: LayoutCounter = LayoutCounter::default();
    let local: Option<ExactProof> = RADII.into_iter().find_map(|radius| {
        let proofs = safe.iter().filter_map(|&spot| {
            Window::around(position, spot, State::Bomb, radius)?.prove(&mut counter)
        });
        // Wide proofs are slow to trim, and none of them is easy.
        proofs
            .take(if radius <= 4 { CELLS_TRIED } else { 1 })
            .min_by_key(|proof| proof.clues.len())
    });
    Some(match local {
        Some(proof) => shorter(position, &safe, proof.clues.len(), &mut counter).unwrap_or(proof),
        None => by_total(position, safe[0]),
    })
}

/// The proof of a cell that is known to hold a bomb.
pub(super) fn exact_bomb_proof(position: &Position, bomb: Spot) -> ExactProof {
    let mut counter: LayoutCounter = LayoutCounter::default();
    RADII
        .into_iter()
        .find_map(|radius| Window::around(position, bomb, State::Safe, radius)?.prove(&mut counter))
        .unwrap_or_else(|| by_total(position, bomb))
}

/// The shortest proof of fewer numbers than `length`, for any of the `safe` cells.
///
/// A trimmed proof has no number to spare, yet other numbers may do with fewer. So sets of one
/// number are tried, then of two, each grown by a number that shares a hidden cell with it.
fn shorter(
    position: &Position,
    safe: &[Spot],
    length: usize,
    counter: &mut LayoutCounter,
) -> Option<ExactProof> {
    let mut searches: Vec<(Window, BTreeSet<ClueSet>)> = safe
        .iter()
        .filter_map(|&spot| Window::around(position, spot, State::Bomb, SHORT_RADIUS))
        .map(|window| (window, BTreeSet::from([ClueSet::new()])))
        .collect();
    let mut budget: usize = MOST_SETS_TRIED;
    for _ in 1..length {
        for (window, sets) in &mut searches {
            *sets = sets.iter().flat_map(|set| window.grown(set)).collect();
            budget = budget.checked_sub(sets.len())?;
            if let Some(set) = sets
                .iter()
                .find(|set| window.is_contradictory(set, counter))
            {
                return Some(window.proof(set));
            }
        }
    }
    None
}

/// A proof from the total and the numbers that single clues leave unsatisfied.
fn by_total(position: &Position, spot: Spot) -> ExactProof {
    let mut knowledge: Knowledge = Knowledge::of(position);
    let sound: bool = knowledge.read_clues().is_ok();
    let clues = knowledge
        .clues()
        .filter(|_| sound)
        .map(|clue| knowledge.spot(clue.site));
    let mut clues: Vec<Spot> = clues.collect();
    clues.sort_unstable();
    let bombs = knowledge
        .settled()
        .iter()
        .filter(|&&site| knowledge.state(site) == State::Bomb);
    ExactProof {
        spot,
        clues,
        counted: Some(bombs.map(|&site| knowledge.spot(site)).collect()),
    }
}

/// An open number: its place on the board and in a window, and its value.
type OpenNumber = (Spot, Site, u8);
/// Numbers in reading order.
type ClueSet = Vec<OpenNumber>;

/// A piece of a position, in which one cell is supposed to hold a bomb, or to hold none.
struct Window {
    spot: Spot,
    /// Knows which cells are open, but none of their numbers.
    blank: Knowledge,
    /// The numbers that touch a hidden cell, the farthest first.
    clues: Vec<OpenNumber>,
}

impl Window {
    fn around(position: &Position, spot: Spot, supposed: State, radius: usize) -> Option<Window> {
        let reach: usize = radius + 1;
        let origin: Spot = Spot::new(
            spot.row.saturating_sub(reach),
            spot.col.saturating_sub(reach),
        );
        let rows: usize = position.size().rows().min(spot.row + reach + 1) - origin.row;
        let cols: usize = position.size().cols().min(spot.col + reach + 1) - origin.col;
        let size: Size = Size::new(rows, cols).ok()?;
        let mut blank: Knowledge = Knowledge::new(size, 0);
        let mut clues: Vec<OpenNumber> = Vec::new();
        for inner in size.spots() {
            let outer: Spot = Spot::new(origin.row + inner.row, origin.col + inner.col);
            if let Some(number) = position.number(outer) {
                blank.settle(blank.site(inner), State::Safe);
                clues.push((outer, blank.site(inner), number));
            }
        }
        clues.retain(|&(clue, site, _)| {
            clue.distance(spot) <= radius && blank.unknown_around(site).next().is_some()
        });
        clues.sort_by_key(|&(clue, ..)| std::cmp::Reverse(clue.distance(spot)));
        blank.settle(
            blank.site(Spot::new(spot.row - origin.row, spot.col - origin.col)),
            supposed,
        );
        Some(Window { spot, blank, clues })
    }

    /// Drops every number that the contradiction can do without, in ever smaller batches.
    fn prove(mut self, counter: &mut LayoutCounter) -> Option<ExactProof> {
        if !self.is_contradictory(&self.clues, counter) {
            return None;
        }
        let mut batch: usize = self.clues.len();
        while batch > 1 {
            batch = batch.div_ceil(4);
            let mut start: usize = 0;
            while start < self.clues.len() {
                let end: usize = self.clues.len().min(start + batch);
                let fewer: Vec<OpenNumber> = [&self.clues[..start], &self.clues[end..]].concat();
                if self.is_contradictory(&fewer, counter) {
                    self.clues = fewer;
                } else {
                    start = end;
                }
            }
        }
        Some(self.proof(&self.clues))
    }

    /// The sets of one more number. The first must touch the supposed bomb.
    fn grown(&self, set: &ClueSet) -> Vec<ClueSet> {
        let share_a_cell = |one: &OpenNumber, other: &OpenNumber| {
            let touches_other = |cell: Site| self.blank.around(other.1).any(|near| near == cell);
            one.0.distance(other.0) <= 2 && self.blank.unknown_around(one.1).any(touches_other)
        };
        let joins = |clue: &&OpenNumber| match set[..] {
            [] => clue.0.distance(self.spot) == 1,
            _ => !set.contains(clue) && set.iter().any(|own| share_a_cell(own, clue)),
        };
        let with = |&clue: &OpenNumber| {
            let mut grown: ClueSet = [set, &[clue][..]].concat();
            grown.sort_unstable();
            grown
        };
        self.clues.iter().filter(joins).map(with).collect()
    }

    fn proof(&self, clues: &[OpenNumber]) -> ExactProof {
        let mut clues: Vec<Spot> = clues.iter().map(|&(clue, ..)| clue).collect();
        clues.sort_unstable();
        ExactProof {
            spot: self.spot,
            clues,
            counted: None,
        }
    }

    fn is_contradictory(&self, clues: &[OpenNumber], counter: &mut LayoutCounter) -> bool {
        let mut knowledge: Knowledge = self.blank.clone();
        clues
            .iter()
            .for_each(|&(_, site, number)| knowledge.open(site, number));
        counter.refutes(&mut knowledge)
    }
}
