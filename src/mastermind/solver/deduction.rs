//! What the rows prove about the secret, and which of them are needed to prove it.

use std::collections::HashMap;

pub(crate) use super::possibilities::Bounds;
use super::possibilities::{CodeSpace, Possibilities};
use crate::mastermind::rules::code::{Attempt, Code, DigitSet};
use crate::mastermind::rules::variant::Rules;

/// A place with more digits left than this is described by those that it has lost.
const MOST_CHOICES_NAMED: usize = 3;
/// The search for a shortest proof tries so many sets of rows, and fewer as the halves of codes,
/// which are all scored for each set, grow in number.
const MOST_SETS_TRIED: usize = 300;
const MOST_HALVES_SCORED: usize = 150_000;

/// Something that is true of every code that fits. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// None of these digits is in the code.
    Absent(DigitSet),
    OneOf {
        place: usize,
        digits: DigitSet,
    },
    NoneOf {
        place: usize,
        digits: DigitSet,
    },
    /// How many places these digits take together.
    Count {
        digits: DigitSet,
        bounds: Bounds,
    },
}

impl Fact {
    pub(crate) fn holds_for(self, code: Code) -> bool {
        match self {
            Fact::Absent(digits) => code.tally().among(digits) == 0,
            Fact::OneOf { place, digits } => digits.contains(code.digits()[place]),
            Fact::NoneOf { place, digits } => !digits.contains(code.digits()[place]),
            Fact::Count { digits, bounds } => bounds.contains(code.tally().among(digits)),
        }
    }

    fn follows_from(self, possible: &Possibilities) -> bool {
        let count = |digit: u8| possible.counts[usize::from(digit)];
        match self {
            Fact::Absent(digits) => digits.iter().all(|digit| count(digit).most == 0),
            Fact::OneOf { place, digits } => possible.places[place].without(digits).is_empty(),
            Fact::NoneOf { place, digits } => digits.without(possible.places[place]) == digits,
            Fact::Count { digits, bounds } if digits.len() > 1 => possible.group.is_within(bounds),
            Fact::Count { digits, bounds } => {
                digits.iter().all(|digit| count(digit).is_within(bounds))
            }
        }
    }

    /// The lower, the more it helps a player.
    fn rank(self) -> usize {
        match self {
            Fact::Absent(_) => 0,
            Fact::OneOf { digits, .. } if digits.len() == 1 => 1,
            Fact::Count { bounds, .. } if bounds.least > 0 => 2,
            Fact::OneOf { digits, .. } => 1 + digits.len(),
            Fact::NoneOf { .. } => 2 + MOST_CHOICES_NAMED,
            Fact::Count { .. } => 3 + MOST_CHOICES_NAMED,
        }
    }
}

/// A fact, with rows that prove it. Without any one of them, the others do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) fact: Fact,
    /// From 0, in order.
    pub(crate) rows: Vec<usize>,
}

/// Finds facts and their proofs, in a game whose answers some code fits.
pub(crate) struct Prover<'a> {
    rules: Rules,
    attempts: &'a [Attempt],
    untried: DigitSet,
    space: CodeSpace,
    known: HashMap<Vec<usize>, Possibilities>,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(rules: Rules, attempts: &'a [Attempt]) -> Prover<'a> {
        let tried: DigitSet = DigitSet::of(attempts.iter().map(|attempt| attempt.guess));
        let untried: DigitSet = DigitSet::from_iter(rules.each_digit()).without(tried);
        Prover {
            rules,
            attempts,
            untried,
            space: CodeSpace::new(rules, untried),
            known: HashMap::new(),
        }
    }

    /// The `most` facts that help most, with their proofs.
    pub(crate) fn deductions(&mut self, most: usize) -> Vec<Deduction> {
        let mut deductions: Vec<Deduction> = Vec::new();
        for fact in self.facts() {
            if deductions.len() == most {
                break;
            }
            let new: Deduction = self.prove(fact);
            // Digits that the same rows rule out are told together.
            match (deductions.iter_mut().find(|old| old.rows == new.rows), fact) {
                (
                    Some(Deduction {
                        fact: Fact::Absent(others),
                        ..
                    }),
                    Fact::Absent(digits),
                ) => *others = others.union(digits),
                _ => deductions.push(new),
            }
        }
        deductions
    }

    /// The most helpful fact that `code` goes against, if there is one.
    pub(crate) fn refutation(&mut self, code: Code) -> Option<Deduction> {
        let fact: Fact = self
            .facts()
            .into_iter()
            .find(|fact| !fact.holds_for(code))?;
        Some(self.prove(fact))
    }

    /// What the rows add to the rules, the most helpful first. No fact repeats a plainer one.
    fn facts(&mut self) -> Vec<Fact> {
        let possible: Possibilities = self.possibilities((0..self.attempts.len()).collect());
        let mut facts: Vec<Fact> = self.facts_on_counts(&possible);
        facts.extend(self.facts_on_places(&possible));
        let from_the_rules: Possibilities = self.possibilities(Vec::new());
        facts.retain(|fact| !fact.follows_from(&from_the_rules));
        facts.sort_by_key(|fact| fact.rank());
        facts
    }

    fn facts_on_counts(&self, possible: &Possibilities) -> Vec<Fact> {
        let length: u8 = self.rules.length() as u8;
        let has_a_wide_place: bool = possible
            .places
            .iter()
            .any(|digits| digits.len() > MOST_CHOICES_NAMED);
        let mut facts: Vec<Fact> = Vec::new();
        for digit in self.rules.each_digit() {
            let digits: DigitSet = DigitSet::from_iter([digit]);
            let Bounds { least, most }: Bounds = possible.counts[usize::from(digit)];
            let placed: usize = possible.places.iter().filter(|&&own| own == digits).count();
            let open: usize = possible
                .places
                .iter()
                .filter(|own| own.contains(digit))
                .count();
            let bounds: Bounds = match (least, most) {
                (_, 0) => {
                    facts.push(Fact::Absent(digits));
                    continue;
                }
                (0, 1) if !self.untried.contains(digit) => Bounds { least, most },
                // That a digit has no place but those known is news only where it could have had one.
                _ if placed == open && has_a_wide_place && self.rules.repeats() => {
                    Bounds { least, most }
                }
                _ if usize::from(least) == placed => continue,
                _ if least == most => Bounds { least, most },
                _ => Bounds {
                    least,
                    most: length,
                },
            };
            facts.push(Fact::Count { digits, bounds });
        }
        let Bounds { least, most }: Bounds = possible.group;
        if self.untried.len() > 1 && least > 0 && least < length {
            let most: u8 = if least == most { most } else { length };
            facts.push(Fact::Count {
                digits: self.untried,
                bounds: Bounds { least, most },
            });
        }
        facts
    }

    fn facts_on_places(&self, possible: &Possibilities) -> Vec<Fact> {
        let places: &[DigitSet] = &possible.places[..self.rules.length()];
        let alive: DigitSet = places.iter().flat_map(|digits| digits.iter()).collect();
        // The digits that still have a place to find: that the others are not here goes without saying.
        let is_open = |digits: &&DigitSet| digits.len() > 1;
        let unplaced: DigitSet = places
            .iter()
            .filter(is_open)
            .flat_map(|digits| digits.iter())
            .collect();
        let fact = |(place, &digits): (usize, &DigitSet)| {
            let lost: DigitSet = unplaced.without(digits);
            match digits.len() {
                2.. if digits == alive => None,
                ..=MOST_CHOICES_NAMED => Some(Fact::OneOf { place, digits }),
                _ if lost.is_empty() => None,
                _ => Some(Fact::NoneOf {
                    place,
                    digits: lost,
                }),
            }
        };
        places.iter().enumerate().filter_map(fact).collect()
    }

    /// The fewest rows that prove a fact if there is time to find them, or else rows that are all needed.
    fn prove(&mut self, fact: Fact) -> Deduction {
        let halves: usize = self
            .rules
            .digits()
            .pow(self.rules.length().div_ceil(2) as u32);
        let budget: usize = (MOST_HALVES_SCORED / halves).min(MOST_SETS_TRIED);
        let shortest: Option<Vec<usize>> = smallest_sets(self.attempts.len(), budget)
            .into_iter()
            .find(|rows| fact.follows_from(&self.possibilities(rows.clone())));
        Deduction {
            fact,
            rows: shortest.unwrap_or_else(|| self.needed_rows(fact)),
        }
    }

    /// The row that completes the proof is needed. Then so is the one that completes it with
    /// that row's help, and so on: each is found by bisection.
    fn needed_rows(&mut self, fact: Fact) -> Vec<usize> {
        let mut needed: Vec<usize> = Vec::new();
        loop {
            let prefixes: Vec<usize> =
                (0..needed.first().copied().unwrap_or(self.attempts.len())).collect();
            let too_short: usize = prefixes.partition_point(|&length| {
                !fact.follows_from(
                    &self.possibilities((0..length).chain(needed.iter().copied()).collect()),
                )
            });
            match too_short.checked_sub(1) {
                Some(row) => needed.insert(0, row),
                None => return needed,
            }
        }
    }

    fn possibilities(&mut self, rows: Vec<usize>) -> Possibilities {
        *self.known.entry(rows).or_insert_with_key(|rows| {
            let attempts: Vec<Attempt> = rows.iter().map(|&row| self.attempts[row]).collect();
            self.space.possibilities(&attempts)
        })
    }
}

/// The first `most` sets of numbers below `count`: singles, then pairs, and so on.
fn smallest_sets(count: usize, most: usize) -> Vec<Vec<usize>> {
    let mut sets: Vec<Vec<usize>> = (0..count).map(|row| vec![row]).collect();
    let mut extended: usize = 0;
    while sets.len() < most
        && let Some(set) = sets.get(extended).cloned()
    {
        sets.extend((set[set.len() - 1] + 1..count).map(|row| [&set[..], &[row]].concat()));
        extended += 1;
    }
    sets.truncate(most);
    sets
}
