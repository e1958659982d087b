//! The ladder of deductions: the named patterns that players learn, tried from the easiest.

mod bomb_count;
pub(crate) mod deduction;
mod frontier;
mod patterns;

use std::collections::{BTreeMap, BTreeSet};

use self::deduction::{Deduction, Rule};
use self::frontier::Frontier;
use crate::demineur::rules::{Position, Spot};

/// 1-2-1 and 1-2-2-1 follow from 1-2, so they must be sought before it to get their names.
const STEPS: [fn(&Frontier) -> Vec<Deduction>; 6] = [
    patterns::single_number,
    patterns::one_one,
    patterns::walls,
    patterns::one_two,
    patterns::several_numbers,
    bomb_count::bomb_count,
];

/// A longer line of bombs, each proved from the last, would teach nothing.
const MOST_ROUNDS: usize = 12;
/// Within so many cells of the player's, a shorter argument is better than a nearer one.
const FIELD_OF_VIEW: usize = 30;

/// The easiest way to a safe cell: deductions that prove bombs, then one that uses them.
/// The position must be possible, and `proved` are bombs that need no more proof.
pub(super) fn climb(position: &Position, proved: &[Spot], near: Spot) -> Option<Vec<Deduction>> {
    let mut frontier: Frontier = Frontier::of(position);
    proved.iter().for_each(|&bomb| frontier.reduce(bomb));
    let mut lemmas: Lemmas = Lemmas::default();
    for _ in 0..MOST_ROUNDS {
        let mut found: Vec<Deduction> = STEPS
            .iter()
            .map(|step| step(&frontier))
            .find(|found| !found.is_empty())?;
        let difficulty = |last: &Deduction| {
            let distance: usize = last.safe.iter().map(|safe| safe.distance(near)).min()?;
            let chain: Vec<&Deduction> = lemmas.leading_to(last);
            let hardest: Option<Rule> = chain.iter().map(|step| step.rule).max();
            let numbers: usize = chain.iter().map(|step| step.clues().count()).sum();
            Some((hardest, distance / FIELD_OF_VIEW, numbers, distance))
        };
        let ranked = found
            .iter()
            .filter_map(|last| Some((difficulty(last)?, last)));
        if let Some((_, last)) = ranked.min_by_key(|&(difficulty, _)| difficulty) {
            return Some(lemmas.leading_to(last).into_iter().cloned().collect());
        }
        // A bomb that can be proved in several ways keeps the one with the least to read.
        found.sort_by_key(|lemma| lemma.clues().map(|clue| clue.number).sum::<usize>());
        for lemma in found {
            lemma.bombs.iter().for_each(|&bomb| frontier.reduce(bomb));
            lemmas.push(lemma);
        }
    }
    None
}

/// The easiest way to prove one bomb: the deductions that it rests on, then its own.
pub(super) fn climb_to_bomb(
    position: &Position,
    proved: &[Spot],
    bomb: Spot,
) -> Option<Vec<Deduction>> {
    let mut frontier: Frontier = Frontier::of(position);
    proved.iter().for_each(|&known| frontier.reduce(known));
    let mut lemmas: Lemmas = Lemmas::default();
    let bombs_only = |mut deduction: Deduction| {
        deduction.safe.clear();
        (!deduction.bombs.is_empty()).then_some(deduction)
    };
    for _ in 0..MOST_ROUNDS {
        let mut found: Vec<Deduction> = STEPS
            .iter()
            .map(|step| Vec::from_iter(step(&frontier).into_iter().filter_map(bombs_only)))
            .find(|found| !found.is_empty())?;
        found.sort_by_key(|lemma| lemma.clues().map(|clue| clue.number).sum::<usize>());
        let chains = found.iter().filter(|last| last.bombs.contains(&bomb));
        if let Some(chain) = chains
            .map(|last| lemmas.leading_to(last))
            .min_by_key(Vec::len)
        {
            return Some(chain.into_iter().cloned().collect());
        }
        for lemma in found {
            lemma.bombs.iter().for_each(|&known| frontier.reduce(known));
            lemmas.push(lemma);
        }
    }
    None
}

/// The deductions that proved only bombs, oldest first.
#[derive(Default)]
struct Lemmas {
    all: Vec<Deduction>,
    /// The rank of the first that proves each bomb.
    by_bomb: BTreeMap<Spot, usize>,
}

impl Lemmas {
    fn push(&mut self, lemma: Deduction) {
        for &bomb in &lemma.bombs {
            self.by_bomb.entry(bomb).or_insert(self.all.len());
        }
        self.all.push(lemma);
    }

    /// Those that a deduction rests on, in order, then itself. A count rests on every bomb of the
    /// board, which is too much to tell.
    fn leading_to<'a>(&'a self, last: &'a Deduction) -> Vec<&'a Deduction> {
        let mut ranks: BTreeSet<usize> = BTreeSet::new();
        let mut waiting: Vec<(&Deduction, usize)> = vec![(last, self.all.len())];
        while let Some((deduction, own_rank)) = waiting.pop() {
            if deduction.rule == Rule::BombCount {
                continue;
            }
            let mut needed: Vec<(usize, Spot)> = deduction
                .premises()
                .into_iter()
                .filter_map(|bomb| Some((*self.by_bomb.get(&bomb)?, bomb)))
                .collect();
            // Later lemmas prove more at once, and may make an earlier one needless.
            needed.sort_unstable();
            for (rank, bomb) in needed.into_iter().rev() {
                if !ranks
                    .range(..own_rank)
                    .any(|&told| self.all[told].bombs.contains(&bomb))
                {
                    ranks.insert(rank);
                    waiting.push((&self.all[rank], rank));
                }
            }
        }
        ranks
            .into_iter()
            .map(|rank| &self.all[rank])
            .chain([last])
            .collect()
    }
}

#[cfg(test)]
mod tests;
