//! What some rows leave possible: the digits of each place, and how often each digit may come.
//!
//! A proof asks this of many sets of rows, in games of up to 100 million codes. So codes are
//! taken by halves, as for the candidates, and those that could show nothing new are skipped.

use std::collections::{BTreeMap, HashMap};

use rand::Rng as _;

use super::fixed_rng;
use crate::mastermind::rules::code::{Attempt, ByDigit, Code, DigitSet, MAX_LENGTH, Tally};
use crate::mastermind::rules::variant::{ALL_DIGITS, Rules};
use crate::random::Rng;

/// The least and the most that a count can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least: u8,
    pub(crate) most: u8,
}

impl Bounds {
    /// Those of no count at all.
    const EMPTY: Bounds = Bounds {
        least: u8::MAX,
        most: 0,
    };

    pub(crate) fn contains(self, count: u8) -> bool {
        (self.least..=self.most).contains(&count)
    }

    pub(super) fn is_within(self, other: Bounds) -> bool {
        self.least >= other.least && self.most <= other.most
    }

    fn widen_to(&mut self, count: u8) {
        (self.least, self.most) = (self.least.min(count), self.most.max(count));
    }
}

/// The digits that each place may hold.
type Places = [DigitSet; MAX_LENGTH];

/// All that the codes which fit some rows may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Possibilities {
    pub(super) places: Places,
    pub(super) counts: ByDigit<Bounds>,
    /// The places taken by the digits of the group that is watched.
    pub(super) group: Bounds,
}

impl Possibilities {
    const NONE: Possibilities = Possibilities {
        places: [DigitSet::EMPTY; MAX_LENGTH],
        counts: [Bounds::EMPTY; ALL_DIGITS],
        group: Bounds::EMPTY,
    };

    /// These, and the codes of one tally whose digits stand in those places.
    fn with(mut self, tally: Tally, in_group: u8, places: [&Places; 2]) -> Possibilities {
        for (place, digits) in self.places.iter_mut().enumerate() {
            *digits = digits.union(places[0][place]).union(places[1][place]);
        }
        for (bounds, digit) in self.counts.iter_mut().zip(0..) {
            bounds.widen_to(tally.of(digit));
        }
        self.group.widen_to(in_group);
        self
    }
}

/// The halves of codes that share a tally.
struct Anagrams {
    tally: Tally,
    /// Each, with the places of its digits.
    halves: Vec<(Code, Places)>,
    /// The places of all together.
    places: Places,
}

/// Every code of a game, as any head followed by any tail.
pub(super) struct CodeSpace {
    rules: Rules,
    heads: Vec<Anagrams>,
    tails: Vec<Anagrams>,
    /// Each tally of a code, with the ways to share it between a head and a tail.
    tallies: Vec<(Tally, Vec<(u16, u16)>)>,
    group: DigitSet,
}

impl CodeSpace {
    /// The digits of `group` are counted together, as well as one by one.
    pub(super) fn new(rules: Rules, group: DigitSet) -> CodeSpace {
        let middle: usize = rules.length() / 2;
        let heads: Vec<Anagrams> = anagrams(rules.rows_of(middle), 0);
        let tails: Vec<Anagrams> = anagrams(rules.rows_of(rules.length() - middle), middle);
        let mut tallies: HashMap<Tally, Vec<(u16, u16)>> = HashMap::new();
        for (head, head_index) in heads.iter().zip(0..) {
            for (tail, tail_index) in tails.iter().zip(0..) {
                tallies
                    .entry(head.tally.plus(tail.tally))
                    .or_default()
                    .push((head_index, tail_index));
            }
        }
        tallies.retain(|tally, _| rules.repeats() || tally.repeated().is_none());
        CodeSpace {
            rules,
            heads,
            tails,
            tallies: tallies.into_iter().collect(),
            group,
        }
    }

    pub(super) fn possibilities(&self, rows: &[Attempt]) -> Possibilities {
        // Each row has a random weight, so that one sum checks the well placed digits of all.
        // At 64 bits, no wrong code has the right sum in practice.
        let mut rng: Rng = fixed_rng();
        let weights: Vec<u64> = rows.iter().map(|_| rng.next_u64()).collect();
        let target: u64 = weighted_sum(&weights, rows.iter().map(|row| row.pegs.exact));
        let middle: usize = self.rules.length() / 2;
        let (head_guesses, tail_guesses): (Vec<Code>, Vec<Code>) =
            rows.iter().map(|row| row.guess.split(middle)).unzip();
        let heads: Vec<Vec<(u64, Places)>> = by_sum(&self.heads, &head_guesses, &weights);
        let tails: Vec<Vec<(u64, Places)>> = by_sum(&self.tails, &tail_guesses, &weights);
        let totals: Vec<(Tally, u8)> = rows
            .iter()
            .map(|row| (row.guess.tally(), row.pegs.exact + row.pegs.near))
            .collect();

        let mut found: Possibilities = Possibilities::NONE;
        for &(tally, ref shares) in &self.tallies {
            if totals
                .iter()
                .any(|&(guess, pegs)| tally.shared(guess) != pegs)
            {
                continue;
            }
            let in_group: u8 = tally.among(self.group);
            for &(head, tail) in shares {
                let (head, tail): (usize, usize) = (head.into(), tail.into());
                if found.with(
                    tally,
                    in_group,
                    [&self.heads[head].places, &self.tails[tail].places],
                ) == found
                {
                    continue;
                }
                for (head_sum, head_places) in &heads[head] {
                    let missing: u64 = target.wrapping_sub(*head_sum);
                    if let Some((_, tail_places)) =
                        tails[tail].iter().find(|(sum, _)| *sum == missing)
                    {
                        found = found.with(tally, in_group, [head_places, tail_places]);
                    }
                }
            }
        }
        found
    }
}

/// Sorts halves, which start at place `first` of a code, by their tally.
fn anagrams(halves: Vec<Code>, first: usize) -> Vec<Anagrams> {
    let mut by_tally: BTreeMap<Tally, Anagrams> = BTreeMap::new();
    for half in halves {
        let mut places: Places = Places::default();
        for (place, &digit) in places[first..].iter_mut().zip(half.digits()) {
            *place = DigitSet::from_iter([digit]);
        }
        let tally: Tally = half.tally();
        let family: &mut Anagrams = by_tally.entry(tally).or_insert_with(|| Anagrams {
            tally,

            halves: Vec::new(),
            places,
        });
        merge(&mut family.places, &places);
        family.halves.push((half, places));
    }
    by_tally.into_values().collect()
}

/// For each set of anagrams, the sums that its halves make against the guesses, each with their places.
fn by_sum(families: &[Anagrams], guesses: &[Code], weights: &[u64]) -> Vec<Vec<(u64, Places)>> {
    let sums = |family: &Anagrams| {
        let mut sums: Vec<(u64, Places)> = Vec::new();
        for (half, places) in &family.halves {
            let sum: u64 = weighted_sum(weights, guesses.iter().map(|&guess| half.matches(guess)));
            match sums.iter_mut().find(|(own, _)| *own == sum) {
                Some((_, known)) => merge(known, places),
                None => sums.push((sum, *places)),
            }
        }
        sums
    };
    families.iter().map(sums).collect()
}

fn weighted_sum(weights: &[u64], counts: impl Iterator<Item = u8>) -> u64 {
    let terms = weights
        .iter()
        .zip(counts)
        .map(|(weight, count)| weight.wrapping_mul(u64::from(count)));
    terms.fold(0, u64::wrapping_add)
}

fn merge(places: &mut Places, others: &Places) {
    for (digits, &more) in places.iter_mut().zip(others) {
        *digits = digits.union(more);
    }
}
