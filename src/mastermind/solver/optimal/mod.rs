//! The strategy with the fewest guesses over all secrets, by branch and bound.
//!
//! The cost of a set of codes is the number of guesses needed to find each, added up. A guess
//! costs the size of the set plus the costs of the parts that it leaves. Nearly all guesses are
//! poor, so the search spends its effort on showing that cheaply: it raises the lower bounds of
//! all the parts by ever dearer means, and drops the guess once their sum passes the best so far.

mod bound;
mod memo;
mod table;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use self::bound::{Bound, Effort, after_guess, forest};
use self::memo::{Key, Memo};
use self::table::{Id, ReplyTable};
use super::batch::MAX_REPLIES;
use super::progress::{Monitor, Stopped};
use super::symmetry::Symmetry;
use crate::mastermind::rules::code::{Code, DigitSet};
use crate::mastermind::rules::variant::Rules;

/// A budget that no set reaches.
const UNLIMITED: u32 = u32::MAX / 2;

// The sizes of set at which each tool saves more time than it takes, as measured on 4x7.
const MEMO_FROM: usize = 6;
const SYMMETRY_FROM: usize = 12;
const MEMBERS_UP_TO: usize = 24;
const SIZES_FROM: usize = 50;

pub(super) struct Search {
    rules: Rules,
    table: ReplyTable,
    memo: Memo,
    /// The guesses that lead to the set being searched.
    played: Vec<Code>,
    /// For each guess, its number of losing parts in the set last counted.
    parts: Vec<u8>,
}

/// A guess worth trying. The most promising is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Guess {
    least_cost: u32,
    /// The sum of the squares of its parts' sizes: even splits tend to be the best.
    unevenness: u32,
    guess: Id,
}

/// The guesses that may cost less than a budget, and the least that any other may cost.
struct Shortlist {
    open: BinaryHeap<Reverse<Guess>>,
    least_closed: u32,
}

/// The codes that give one reply to a guess.
struct Part<'a> {
    set: &'a [Id],
    key: Option<Key>,
    bound: Bound,
}

impl Search {
    pub(super) fn new(rules: Rules) -> Search {
        let table: ReplyTable = ReplyTable::new(rules);
        Search {
            rules,
            memo: Memo::new(table.len()),
            table,
            played: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// The best guess against the codes that fit the answers to `played`, and one of them if it can be.
    pub(super) fn best(
        &mut self,
        codes: &[Code],
        played: &[Code],
        monitor: Monitor,
    ) -> Result<Code, Stopped> {
        let set: Vec<Id> = self.enter(codes, played);
        let tells_all =
            |&&id: &&Id| usize::from(self.table.member_parts(id, &set)) + 1 == set.len();
        if let Some(&member) = set.iter().take(MAX_REPLIES).find(tells_all) {
            return Ok(self.table.code(member));
        }
        let mut part: Part = self.recall(&set, self.table.win() as u8);
        let budget: u32 = match part.bound.effort {
            Effort::Exact => part.bound.cost + 1,
            _ => UNLIMITED,
        };
        let best: Option<Id> = self.solve(&set, &mut part.bound, budget, monitor)?;
        let mut best: Id = best.expect("some guess meets the cost of the set");
        self.remember(&part);
        if !set.contains(&best) {
            let end: Monitor = monitor.share(1, 0, 1);
            best = self.member_as_good(&set, part.bound, end)?.unwrap_or(best);
        }
        Ok(self.table.code(best))
    }

    /// The cost of those codes if `guess` comes next, and perfect play after it.
    pub(super) fn cost(
        &mut self,
        codes: &[Code],
        played: &[Code],
        guess: Code,
        monitor: Monitor,
    ) -> Result<u32, Stopped> {
        let set: Vec<Id> = self.enter(codes, played);
        let branching: u8 = self.table.win() as u8;
        self.try_guess(&set, self.table.id(guess), branching, UNLIMITED, monitor)
    }

    /// A member of the set that meets its exact cost: people expect a guess that may win.
    fn member_as_good(
        &mut self,
        set: &[Id],
        exact: Bound,
        monitor: Monitor,
    ) -> Result<Option<Id>, Stopped> {
        let symmetry: Symmetry = self.symmetry(set);
        for &member in set {
            if symmetry.is_lowest(self.table.code(member))
                && self.try_guess(set, member, exact.branching, exact.cost + 1, monitor)?
                    == exact.cost
            {
                return Ok(Some(member));
            }
        }
        Ok(None)
    }

    fn enter(&mut self, codes: &[Code], played: &[Code]) -> Vec<Id> {
        self.played = played.to_vec();
        codes.iter().map(|&code| self.table.id(code)).collect()
    }

    /// Makes `bound` exact and gives the best guess, or else raises it to `budget` at least.
    fn solve(
        &mut self,
        set: &[Id],
        bound: &mut Bound,
        mut budget: u32,
        monitor: Monitor,
    ) -> Result<Option<Id>, Stopped> {
        monitor.report()?;
        let mut shortlist: Shortlist = self.shortlist(set, bound, budget);
        let count: usize = shortlist.open.len();
        let mut least: u32 = shortlist.least_closed;
        let mut best: Option<Id> = None;
        while let Some(Reverse(bounded)) = shortlist.open.pop() {
            if bounded.least_cost.max(bound.cost) >= budget {
                least = least.min(bounded.least_cost);
                break;
            }
            let done: usize = count - shortlist.open.len() - 1;
            let share: Monitor = monitor.share(done, 1, count);
            let cost: u32 = self.try_guess(set, bounded.guess, bound.branching, budget, share)?;
            least = least.min(cost);
            if cost < budget {
                (budget, best) = (cost, Some(bounded.guess));
            }
        }
        (bound.cost, bound.effort) = match best {
            Some(_) => (budget, Effort::Exact),
            None => (bound.cost.max(least), Effort::Sizes),
        };
        Ok(best)
    }

    /// Bounds every guess by its number of parts, then the survivors by their parts' sizes.
    fn shortlist(&mut self, set: &[Id], bound: &mut Bound, budget: u32) -> Shortlist {
        let branching: u8 = self.count_parts(set);
        bound.branching = branching;
        let by_parts: Vec<[u32; 2]> = (0..=branching)
            .map(|parts| {
                [false, true].map(|member| after_guess(set.len(), member, parts, branching))
            })
            .collect();
        let by_size: Vec<u32> = (0..=set.len() as u32)
            .map(|size| forest(size, 1, branching))
            .collect();
        let symmetry: Option<Symmetry> = (set.len() >= SYMMETRY_FROM).then(|| self.symmetry(set));
        let mut members = set.iter().peekable();
        let mut open: Vec<Reverse<Guess>> = Vec::new();
        let mut least_closed: u32 = UNLIMITED;
        for (guess, &parts) in (0..).zip(&self.parts) {
            let is_member: bool = members.next_if_eq(&&guess).is_some();
            let mut least_cost: u32 = by_parts[usize::from(parts)][usize::from(is_member)];
            if least_cost < budget {
                let tells_nothing: bool = parts == 1 && !is_member;
                let has_twin = |symmetry: &Symmetry| !symmetry.is_lowest(self.table.code(guess));
                if tells_nothing || symmetry.as_ref().is_some_and(has_twin) {
                    continue;
                }
                let bounded: Guess = self.bounded_guess(set, guess, &by_size);
                if bounded.least_cost < budget {
                    open.push(Reverse(bounded));
                    continue;
                }
                least_cost = bounded.least_cost;
            }
            least_closed = least_closed.min(least_cost);
        }
        Shortlist {
            open: BinaryHeap::from(open),
            least_closed,
        }
    }

    fn bounded_guess(&self, set: &[Id], guess: Id, by_size: &[u32]) -> Guess {
        let sizes: &[u16] = &self.table.part_sizes(guess, set)[..self.table.win()];
        let parts: u32 = sizes.iter().map(|&size| by_size[usize::from(size)]).sum();
        Guess {
            least_cost: set.len() as u32 + parts,
            unevenness: sizes.iter().map(|&size| u32::from(size).pow(2)).sum(),
            guess,
        }
    }

    /// The cost of `guess` if that is under `budget`, or else a lower bound that is not.
    fn try_guess(
        &mut self,
        set: &[Id],
        guess: Id,
        branching: u8,
        budget: u32,
        monitor: Monitor,
    ) -> Result<u32, Stopped> {
        let mut sorted: Vec<Id> = vec![0; set.len()];
        let mut unsettled: ArrayVec<Part, MAX_REPLIES> = ArrayVec::new();
        let mut total: u32 = set.len() as u32;
        for codes in self.table.split(guess, set, &mut sorted) {
            let part: Part = self.recall(codes, branching);
            total += part.bound.cost;
            if part.bound.effort != Effort::Exact {
                unsettled.push(part);
            }
        }
        // The largest parts have the loosest bounds.
        unsettled.sort_unstable_by_key(|part| Reverse(part.set.len()));
        self.played.push(self.table.code(guess));
        'raising: for effort in [Effort::Members, Effort::Parts, Effort::Sizes, Effort::Exact] {
            let mut done: usize = 0;
            for part in unsettled
                .iter_mut()
                .filter(|part| part.bound.effort < effort)
            {
                if total >= budget {
                    break 'raising;
                }
                let others: u32 = total - part.bound.cost;
                let share: Monitor = monitor.share(done, part.set.len(), set.len());
                self.raise(part, effort, budget - others, share)?;
                total = others + part.bound.cost;
                done += part.set.len();
            }
        }
        self.played.pop();
        Ok(total)
    }

    fn raise(
        &mut self,
        part: &mut Part,
        effort: Effort,
        budget: u32,
        monitor: Monitor,
    ) -> Result<(), Stopped> {
        let (set, bound): (&[Id], &mut Bound) = (part.set, &mut part.bound);
        match effort {
            Effort::Members if set.len() <= MEMBERS_UP_TO => {
                let parts = set.iter().map(|&id| self.table.member_parts(id, set));
                bound.learn_parts(set.len(), parts.fold(0, u8::max), effort);
            }
            Effort::Parts => {
                bound.branching = self.count_parts(set);
                let parts = set.iter().map(|&id| self.parts[usize::from(id)]);
                bound.learn_parts(set.len(), parts.fold(0, u8::max), effort);
            }
            Effort::Sizes if set.len() >= SIZES_FROM => {
                let shortlist: Shortlist = self.shortlist(set, bound, budget);
                let first: Option<u32> = shortlist.open.peek().map(|bounded| bounded.0.least_cost);
                bound.cost = bound.cost.max(first.unwrap_or(shortlist.least_closed));
                bound.effort = effort;
            }
            Effort::Exact => _ = self.solve(set, bound, budget, monitor)?,
            _ => return Ok(()),
        }
        self.remember(part);
        Ok(())
    }

    /// Counts the losing parts of every guess, and gives the highest count.
    fn count_parts(&mut self, set: &[Id]) -> u8 {
        self.table.count_parts(set, &mut self.parts);
        self.parts.iter().copied().fold(1, u8::max)
    }

    fn symmetry(&self, set: &[Id]) -> Symmetry {
        let alive: DigitSet = DigitSet::of(set.iter().map(|&id| self.table.code(id)));
        Symmetry::new(self.rules, &self.played, alive)
    }

    fn recall<'a>(&self, set: &'a [Id], branching: u8) -> Part<'a> {
        let key: Option<Key> = (set.len() >= MEMO_FROM).then(|| self.memo.key(set));
        let known: Option<Bound> = key.and_then(|key| self.memo.get(key));
        let bound: Bound = known.unwrap_or_else(|| Bound::of_size(set.len(), branching));
        Part { set, key, bound }
    }

    fn remember(&mut self, part: &Part) {
        if let Some(key) = part.key {
            self.memo.put(key, part.bound);
        }
    }
}
