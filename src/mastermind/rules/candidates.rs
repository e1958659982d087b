//! The codes that fit every answer so far.
//!
//! The largest game has 100 million codes, too many to try one by one. But white pegs add up over
//! the two halves of a code, and all pegs together depend only on its tally. So the halves are
//! sorted into families that score alike, and whole families are paired at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::seq::index;

use super::code::{Attempt, Code, DigitSet, Tally};
use super::variant::Rules;
use crate::random::Rng;

/// Halves of codes, lowest first, with one tally and the same white pegs against each guess.
type Family = Rc<[Code]>;

/// Families by their white pegs against each guess, then by their tally.
type Families = BTreeMap<Vec<u8>, Vec<(Tally, Family)>>;

/// The codes made of any of `heads` followed by any of `tails`.
struct Block {
    heads: Family,
    tails: Family,
    /// The number of codes in the blocks before this one.
    start: usize,
}

pub(crate) struct Candidates {
    blocks: Vec<Block>,
    count: usize,
}

impl Candidates {
    pub(crate) fn new(rules: Rules, attempts: &[Attempt]) -> Candidates {
        let mut attempts: Vec<Attempt> = attempts.to_vec();
        attempts.sort_unstable();
        attempts.dedup();
        let middle: usize = rules.length() / 2;
        let (head_guesses, tail_guesses): (Vec<Code>, Vec<Code>) =
            attempts.iter().map(|row| row.guess.split(middle)).unzip();
        let heads: Families = families(rules.rows_of(middle), &head_guesses);
        let tails: Families = families(rules.rows_of(rules.length() - middle), &tail_guesses);
        let totals: Vec<(Tally, u8)> = attempts
            .iter()
            .map(|row| (row.guess.tally(), row.pegs.exact + row.pegs.near))
            .collect();
        let fits = |tally: Tally| {
            (rules.repeats() || tally.repeated().is_none())
                && totals
                    .iter()
                    .all(|&(guess, pegs)| tally.shared(guess) == pegs)
        };

        let mut candidates: Candidates = Candidates {
            blocks: Vec::new(),
            count: 0,
        };
        for (whites, heads) in &heads {
            let Some(tails) = missing_whites(&attempts, whites).and_then(|rest| tails.get(&rest))
            else {
                continue;
            };
            for (head_tally, heads) in heads {
                for (_, tails) in tails.iter().filter(|tail| fits(head_tally.plus(tail.0))) {
                    candidates.add(heads, tails);
                }
            }
        }
        candidates
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn lowest(&self) -> Option<Code> {
        self.blocks.iter().map(|block| block.code(0)).min()
    }

    /// All of them, from the lowest up.
    pub(crate) fn all(&self) -> Vec<Code> {
        self.sorted(0..self.count)
    }

    /// All of them, in no order, without holding them all.
    pub(crate) fn each(&self) -> impl Iterator<Item = Code> {
        self.blocks.iter().flat_map(|Block { heads, tails, .. }| {
            heads
                .iter()
                .flat_map(|head| tails.iter().map(|&tail| head.join(tail)))
        })
    }

    /// At most `size` of them, drawn uniformly, from the lowest up.
    pub(crate) fn sample(&self, size: usize, rng: &mut Rng) -> Vec<Code> {
        self.sorted(index::sample(rng, self.count, size.min(self.count)))
    }

    /// The digits that the secret may hold.
    pub(crate) fn alive(&self) -> DigitSet {
        DigitSet::of(self.blocks.iter().map(|block| block.code(0)))
    }

    fn sorted(&self, ranks: impl IntoIterator<Item = usize>) -> Vec<Code> {
        let mut codes: Vec<Code> = ranks.into_iter().map(|rank| self.nth(rank)).collect();
        codes.sort_unstable();
        codes
    }

    fn nth(&self, rank: usize) -> Code {
        let after: usize = self.blocks.partition_point(|block| block.start <= rank);
        let block: &Block = &self.blocks[after - 1];
        block.code(rank - block.start)
    }

    fn add(&mut self, heads: &Family, tails: &Family) {
        self.blocks.push(Block {
            heads: Rc::clone(heads),
            tails: Rc::clone(tails),
            start: self.count,
        });
        self.count += heads.len() * tails.len();
    }
}

impl Block {
    fn code(&self, rank: usize) -> Code {
        self.heads[rank / self.tails.len()].join(self.tails[rank % self.tails.len()])
    }
}

fn families(halves: Vec<Code>, guesses: &[Code]) -> Families {
    let mut members: BTreeMap<(Vec<u8>, Tally), Vec<Code>> = BTreeMap::new();
    for half in halves {
        let whites: Vec<u8> = guesses.iter().map(|&guess| half.matches(guess)).collect();
        members
            .entry((whites, half.tally()))
            .or_default()
            .push(half);
    }
    let mut families: Families = Families::new();
    for ((whites, tally), halves) in members {
        families
            .entry(whites)
            .or_default()
            .push((tally, halves.into()));
    }
    families
}

/// The white pegs that a tail must earn after a head that earns `whites`.
fn missing_whites(attempts: &[Attempt], whites: &[u8]) -> Option<Vec<u8>> {
    let rows = attempts.iter().zip(whites);
    rows.map(|(row, &earned)| row.pegs.exact.checked_sub(earned))
        .collect()
}

/// The rows, counted from 0, of answers that cannot all be true, though without any one of them
/// the rest can. `None` if some code fits every answer.
pub(crate) fn contradiction(rules: Rules, attempts: &[Attempt]) -> Option<Vec<usize>> {
    let clash = |rows: &[usize]| {
        let chosen: Vec<Attempt> = rows.iter().map(|&row| attempts[row]).collect();
        Candidates::new(rules, &chosen).count() == 0
    };
    let mut rows: Vec<usize> = (0..attempts.len()).collect();
    if !clash(&rows) {
        return None;
    }
    // A pair is the easiest for a person to check, so look for one with the newest answer first.
    let newest: usize = attempts.len() - 1;
    if let Some(pair) = (0..newest)
        .map(|row| [row, newest])
        .find(|pair| clash(pair))
    {
        rows = pair.to_vec();
    }
    for row in rows.clone() {
        let others: Vec<usize> = rows.iter().copied().filter(|&other| other != row).collect();
        if clash(&others) {
            rows = others;
        }
    }
    Some(rows)
}
