//! The features that part two stones.

use std::collections::BTreeSet;

use super::overlines::self_harm;
use super::purpose::reasons;
use super::reason::Reason;
use crate::game::{Game, Side};
use crate::morpion::engine::shape::{Shape, Threat};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::coach::continuation;
use crate::play::coach::explain::{Fact, Weight};

pub(super) type Continuation = continuation::Continuation<Position>;

/// The threats of two lines are counted over so many plies.
const OUTLOOK: usize = 8;

/// What tells against a stone, beside a better one.
pub(super) fn drawback(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let is_a_threat = |line: &Continuation| {
        let reasons: Vec<Reason> = reasons(line.before(), line.first());
        reasons
            .into_iter()
            .any(|reason| reason.is_forcing() || matches!(reason, Reason::Four(_)))
    };
    let spent = || {
        let block: Continuation = worse.skipping(1)?;
        let is_single: bool = matches!(
            reasons(worse.before(), worse.first())[0],
            Reason::Four(_) | Reason::OpenThree
        );
        let blocks: bool = reasons(block.before(), block.first())[0].is_a_forced_defence();
        (is_single && blocks && !is_a_threat(better))
            .then_some(Reason::SpendsAThreat(block.first()))
    };
    let strays = || {
        let [far, near]: [Option<usize>; 2] =
            [worse, better].map(|line| Some(nearest_stone(line)?.0));
        // A stone two cells from its fellow still makes an open two.
        let is_idle: bool = reasons(worse.before(), worse.first())[0].weight() == Weight::Slight;
        far.filter(|&far| far > 1 && near == Some(1) && is_idle)
            .map(Reason::Strays)
    };
    let harm = |line: &Continuation| self_harm(line.before(), line.first(), line.after());
    (harm(worse).filter(|_| harm(better).is_none()))
        .or_else(spent)
        .or_else(strays)
        .or_else(|| threatens_more(worse, better, 1).map(Reason::AllowsAttack))
}

/// What tells for a stone, beside a worse one.
pub(super) fn merit(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let comes_first: bool = worse.moves().get(1) == Some(&better.first());
    let touches = || {
        let ((near, stone), (far, _)) = (nearest_stone(better)?, nearest_stone(worse)?);
        (near == 1 && far > 1).then_some(Reason::Touches(stone))
    };
    follow_up(better)
        .or(comes_first.then_some(Reason::TakesItFirst))
        .or_else(|| potential(worse.after(), better.after()))
        .or_else(|| threatens_more(better, worse, 0).map(Reason::Attacks))
        .or_else(touches)
        .or_else(|| (room(better) > room(worse)).then_some(Reason::MoreRoom))
}

/// The threat that a line's first stone makes possible, if its next move carries that out.
fn follow_up(line: &Continuation) -> Option<Reason> {
    let (next, us): (Cell, Side) = (*line.moves().get(2)?, line.before().turn());
    let [without, with]: [Threat; 2] = [0, 2].map(|ply| line.positions()[ply].threat(next, us));
    (without == Threat::None && with > Threat::None).then_some(Reason::PreparesThreat(next))
}

/// The side whose lines to threaten on differ more between two moves, if that favours the better.
fn potential(worse: &Position, better: &Position) -> Option<Reason> {
    let lines = |side: Side| [better, worse].map(|position| lines_to_threaten_on(position, side));
    let ([own, own_else], [theirs, theirs_else]) = (lines(!better.turn()), lines(better.turn()));
    if own + theirs_else <= own_else + theirs {
        None
    } else if own + theirs > own_else + theirs_else {
        Some(Reason::MoreLines(own, own_else))
    } else {
        Some(Reason::FewerLines(theirs, theirs_else))
    }
}

/// How many rows, columns and diagonals have a cell where `side` would make an open three or more.
fn lines_to_threaten_on(position: &Position, side: Side) -> usize {
    let mut lines: BTreeSet<((isize, isize), isize)> = BTreeSet::new();
    for cell in position.empty_cells().iter() {
        for (direction, shape) in Direction::ALL.into_iter().zip(position.shapes(cell, side)) {
            let (down, right): (isize, isize) = direction.step();
            if shape >= Shape::OpenThree {
                // The cross product is the same all along a line.
                let offset: isize = cell.row() as isize * right - cell.col() as isize * down;
                lines.insert(((down, right), offset));
            }
        }
    }
    lines.len()
}

/// The first two threats of the side that moves at ply `first`, if it makes more of them along one
/// line than along the other.
fn threatens_more(one: &Continuation, other: &Continuation, first: usize) -> Option<[Cell; 2]> {
    let [many, few]: [Vec<Cell>; 2] = [one, other].map(|line| {
        let steps = line.steps().take(one.shared_plies(other, OUTLOOK));
        let own = steps.skip(first).step_by(2);
        own.filter(|(position, cell)| position.threat(*cell, position.turn()) > Threat::None)
            .map(|(_, cell)| cell)
            .collect()
    });
    many.first_chunk()
        .copied()
        .filter(|_| many.len() > few.len())
}

/// The stone nearest to a line's first move, after its distance in steps.
fn nearest_stone(line: &Continuation) -> Option<(usize, Cell)> {
    let (position, cell): (&Position, Cell) = (line.before(), line.first());
    let stones: CellSet = CellSet::square(position.variant().size()) - position.empty_cells();
    let distance = |stone: Cell| {
        let [rows, cols]: [usize; 2] = [
            stone.row().abs_diff(cell.row()),
            stone.col().abs_diff(cell.col()),
        ];
        (rows.max(cols), stone)
    };
    stones.iter().map(distance).min_by_key(|&(steps, _)| steps)
}

/// How far a line's first move is from the nearest edge, as far as a winning line can tell.
fn room(line: &Continuation) -> usize {
    let (variant, cell): (Variant, Cell) = (line.before().variant(), line.first());
    let to_the_edge = |index: usize| index.min(variant.size() - 1 - index);
    to_the_edge(cell.row())
        .min(to_the_edge(cell.col()))
        .min(variant.connect())
}
