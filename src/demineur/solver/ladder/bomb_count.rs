//! The last step of the ladder: numbers that share no cell, against the count of bombs left.

use std::cmp::Reverse;

use super::deduction::{Argument, Clue, Deduction, Rule};
use super::frontier::Frontier;
use crate::demineur::rules::Spot;

/// Nobody adds up more numbers than this, or picks them out of more than so many.
const MOST_NUMBERS: usize = 12;
const MOST_CANDIDATES: usize = 60;
const MOST_SETS_TRIED: usize = 50_000;

pub(super) fn bomb_count(frontier: &Frontier) -> Vec<Deduction> {
    let undecided: Vec<Spot> = frontier.undecided().collect();
    let left: usize = frontier.position.bombs() - frontier.bombs.len();
    // Numbers that hold all the bombs leave the other cells safe, and the other way round.
    let deduce = |weight: fn(&Clue) -> usize, target: usize, are_others_safe: bool| {
        let mut candidates: Vec<&Clue> = frontier.clues().take(MOST_CANDIDATES).collect();
        candidates.sort_by_key(|clue| Reverse(weight(clue)));
        let mut search: Search = Search {
            weight,
            chosen: Vec::new(),
            budget: MOST_SETS_TRIED,
        };
        search.reach(&candidates, target).then_some(())?;
        let clues: Vec<Clue> = search.chosen.into_iter().cloned().collect();
        let is_other = |cell: &Spot| clues.iter().all(|clue| !clue.cells.contains(cell));
        let others: Vec<Spot> = undecided.iter().copied().filter(is_other).collect();
        let (bombs, safe): (Vec<Spot>, Vec<Spot>) = match (others.is_empty(), are_others_safe) {
            (true, _) => return None,
            (false, true) => (Vec::new(), others),
            (false, false) => (others, Vec::new()),
        };
        let proved: Vec<Spot> = frontier.bombs.iter().copied().collect();
        Some(Deduction {
            rule: Rule::BombCount,
            argument: Argument::Count {
                clues,
                left,
                proved,
            },
            bombs,
            safe,
        })
    };
    deduce(Clue::need, left, true)
        .or_else(|| {
            deduce(
                |clue| clue.cells.len() - clue.need(),
                undecided.len() - left,
                false,
            )
        })
        .into_iter()
        .collect()
}

/// A search for numbers that share no cell and whose weights make a given sum.
struct Search<'a> {
    weight: fn(&Clue) -> usize,
    chosen: Vec<&'a Clue>,
    budget: usize,
}

impl<'a> Search<'a> {
    /// Whether some of `candidates`, which come heaviest first, add `missing` to those chosen.
    fn reach(&mut self, candidates: &[&'a Clue], missing: usize) -> bool {
        if missing == 0 {
            return true;
        }
        for (rank, &clue) in candidates.iter().enumerate() {
            let heaviest = candidates[rank..]
                .iter()
                .take(MOST_NUMBERS - self.chosen.len());
            if self.budget == 0 || heaviest.map(|clue| (self.weight)(clue)).sum::<usize>() < missing
            {
                break;
            }
            self.budget -= 1;
            let rest: Vec<&Clue> = candidates[rank + 1..]
                .iter()
                .copied()
                .filter(|other| !other.overlaps(clue))
                .collect();
            self.chosen.push(clue);
            if missing
                .checked_sub((self.weight)(clue))
                .is_some_and(|missing| self.reach(&rest, missing))
            {
                return true;
            }
            self.chosen.pop();
        }
        false
    }
}
