//! The steps of the ladder that read one number, or a few that touch. Each gives all that it finds.

use super::deduction::{Argument, Clue, Deduction, Rule, need_of};
use super::frontier::Frontier;
use crate::demineur::rules::Spot;

/// A number is set against at most so many others at once.
const LARGEST_GROUP: usize = 3;

pub(super) fn single_number(frontier: &Frontier) -> Vec<Deduction> {
    let read = |clue: &Clue| {
        let (argument, bombs, safe): (Argument, Vec<Spot>, Vec<Spot>) = match clue.need() {
            0 => (
                Argument::Satisfied(clue.clone()),
                Vec::new(),
                clue.cells.clone(),
            ),
            need if need == clue.cells.len() => {
                (Argument::Full(clue.clone()), clue.cells.clone(), Vec::new())
            }
            _ => return None,
        };
        Some(Deduction {
            rule: Rule::SingleNumber,
            argument,
            bombs,
            safe,
        })
    };
    frontier.clues().filter_map(read).collect()
}

pub(super) fn one_one(frontier: &Frontier) -> Vec<Deduction> {
    pairs(frontier, |more, less| {
        let rule: Rule = if is_hole(more, less) {
            Rule::Hole
        } else {
            Rule::OneOne
        };
        (more.need() == less.need()).then_some(rule)
    })
}

pub(super) fn one_two(frontier: &Frontier) -> Vec<Deduction> {
    pairs(frontier, |more, less| {
        (more.need() > less.need()).then_some(Rule::OneTwo)
    })
}

/// Compares every two numbers that share a cell, and to which `rule` gives a name.
fn pairs(frontier: &Frontier, rule: fn(&Clue, &Clue) -> Option<Rule>) -> Vec<Deduction> {
    let with_others = |more| {
        let others = frontier.overlapping(more).into_iter();
        others.filter_map(move |less| compare(rule(more, less)?, &[more], &[less]))
    };
    frontier.clues().flat_map(with_others).collect()
}

/// Whether `outside` sees only the two cells that flank `inside`, which sees further.
fn is_hole(outside: &Clue, inside: &Clue) -> bool {
    let Spot { row, col }: Spot = inside.spot;
    matches!(outside.cells[..], [one, other] if one.row + other.row == 2 * row && one.col + other.col == 2 * col)
}

/// If `more` needs as many bombs beyond those of `less` as it has cells of its own, those are
/// bombs, and the cells that only `less` has are safe. With no such bomb this is 1-1, else 1-2.
fn compare(rule: Rule, more: &[&Clue], less: &[&Clue]) -> Option<Deduction> {
    let own_cells = |ours: &[&Clue], theirs: &[&Clue]| -> Vec<Spot> {
        let cells = ours.iter().flat_map(|clue| clue.cells.iter().copied());
        cells
            .filter(|cell| theirs.iter().all(|clue| !clue.cells.contains(cell)))
            .collect()
    };
    let excess: usize = need_of(more.iter().copied()).checked_sub(need_of(less.iter().copied()))?;
    let bombs: Vec<Spot> = Some(own_cells(more, less)).filter(|own| own.len() == excess)?;
    let safe: Vec<Spot> = own_cells(less, more);
    (bombs.len() + safe.len() > 0).then(|| Deduction {
        rule,
        argument: Argument::Comparison {
            more: owned(more),
            less: owned(less),
        },
        bombs,
        safe,
    })
}

fn owned(clues: &[&Clue]) -> Vec<Clue> {
    clues.iter().copied().cloned().collect()
}

/// 1-2-1 and 1-2-2-1, across or down, with the wall on either side.
pub(super) fn walls(frontier: &Frontier) -> Vec<Deduction> {
    let mut found: Vec<Deduction> = Vec::new();
    for first in frontier.clues().filter(|clue| clue.need() == 1) {
        for (along, facing) in [
            ((0, 1), (-1, 0)),
            ((0, 1), (1, 0)),
            ((1, 0), (0, -1)),
            ((1, 0), (0, 1)),
        ] {
            found.extend(wall(frontier, first, along, facing));
        }
    }
    found
}

/// The pattern that starts at a 1 and runs `along`, with its hidden cells in the direction `facing`.
fn wall(
    frontier: &Frontier,
    first: &Clue,
    along: (isize, isize),
    facing: (isize, isize),
) -> Option<Deduction> {
    let moved = |spot: Spot, (down, right): (isize, isize), times: isize| {
        Spot::new(
            spot.row.wrapping_add_signed(down * times),
            spot.col.wrapping_add_signed(right * times),
        )
    };
    let clue = |rank: isize| frontier.clue(moved(first.spot, along, rank));
    let faced = |rank: isize| moved(moved(first.spot, along, rank), facing, 1);
    let is_one = |rank: isize| clue(rank).is_some_and(|one| one.need() == 1);
    let is_two = |rank: isize| {
        clue(rank).is_some_and(|two| {
            two.need() == 2 && two.cells == [rank - 1, rank, rank + 1].map(faced)
        })
    };
    let (rule, last, bombs): (Rule, isize, [Spot; 2]) = if is_two(1) && is_one(2) {
        (Rule::OneTwoOne, 2, [0, 2].map(faced))
    } else if is_two(1) && is_two(2) && is_one(3) {
        (Rule::OneTwoTwoOne, 3, [1, 2].map(faced))
    } else {
        return None;
    };
    let clues: Vec<Clue> = (0..=last).filter_map(clue).cloned().collect();
    let cells = clues.iter().flat_map(|clue| clue.cells.iter().copied());
    let mut safe: Vec<Spot> = cells.filter(|cell| !bombs.contains(cell)).collect();
    safe.sort_unstable();
    safe.dedup();
    Some(Deduction {
        rule,
        argument: Argument::Wall(clues),
        bombs: bombs.to_vec(),
        safe,
    })
}

/// 1-1 and 1-2, with one side made of several numbers that share no cell.
pub(super) fn several_numbers(frontier: &Frontier) -> Vec<Deduction> {
    let mut found: Vec<Deduction> = Vec::new();
    for clue in frontier.clues() {
        each_group(&frontier.overlapping(clue), &mut Vec::new(), &mut |group| {
            found.extend(compare(Rule::SeveralNumbers, group, &[clue]));
            found.extend(compare(Rule::SeveralNumbers, &[clue], group));
        });
    }
    found
}

/// Visits every way to grow `group` into two numbers or more that share no cell.
fn each_group<'a>(
    candidates: &[&'a Clue],
    group: &mut Vec<&'a Clue>,
    visit: &mut impl FnMut(&[&Clue]),
) {
    if group.len() >= 2 {
        visit(group);
    }
    for (rank, &clue) in candidates.iter().enumerate() {
        if group.len() < LARGEST_GROUP && !group.iter().any(|own| own.overlaps(clue)) {
            group.push(clue);
            each_group(&candidates[rank + 1..], group, visit);
            group.pop();
        }
    }
}
