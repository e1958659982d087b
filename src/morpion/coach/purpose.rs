//! What a stone threatens, stops or prepares.

use std::cmp::Reverse;

use super::overlines::{false_win, self_harm, win};
use super::reason::Reason;
use super::renju::{answer_to_a_trap, real_threes, trap_laid};
use crate::game::{Game, Outcome, Side};
use crate::morpion::engine::node::SearchNode;
use crate::morpion::engine::shape::{Shape, Threat};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::Position;
use crate::play::coach::explain::{Fact, Weight};
use crate::search::searchable::Node;

/// The most pressing thing that a stone on `cell` does, and the next if it both attacks and defends.
pub(super) fn reasons(position: &Position, cell: Cell) -> Vec<Reason> {
    let mut after: Position = position.clone();
    after.play(cell);
    let (us, them): (Side, Side) = (position.turn(), after.turn());
    let told = |reason: Reason| -> Vec<Reason> {
        [reason]
            .into_iter()
            .chain(false_win(position, cell, &after))
            .collect()
    };
    if after.outcome() == Some(Outcome::Win(us)) {
        return vec![win(position, cell)];
    } else if position.forced_pass().is_some() {
        return vec![Reason::Passes];
    } else if let Some(left) = after.winning_cells(them).iter().next() {
        return told(if position.forbidden_points().contains(left) {
            Reason::MayNotBlock(left)
        } else {
            Reason::LetsWin(left)
        });
    }
    let four: Option<Reason> = four(position, cell, &after);
    let answer: Option<Reason> = match (
        answer_to_a_fork(position, &after),
        answer_to_a_trap(position, &after),
    ) {
        (
            Some(Reason::StopsOpenThree | Reason::StopsFork(_)),
            left @ Some(Reason::LeavesTrap(_)),
        ) => left,
        (fork, trap) => fork.or(trap),
    };
    let defence: Option<Reason> = match answer {
        _ if position.wins_at(cell, them) => Some(Reason::Blocks),
        _ if four.is_some() => None,
        Some(lets @ (Reason::LetsFork(_) | Reason::LeavesTrap(_))) => return told(lets),
        stops => stops.or_else(|| hindering(position, cell, &after)),
    };
    let attack: Option<Reason> = four.or_else(|| match real_threes(position, cell, us) {
        0 => trap_laid(position, &after).or_else(|| building(position, cell, &after)),
        1 => Some(Reason::OpenThree),
        _ => Some(Reason::TwoThrees),
    });
    let mut both: Vec<Reason> = attack.into_iter().chain(defence).collect();
    both.sort_by_key(|&reason| Reverse((reason.weight(), reason.is_a_forced_defence())));
    let counts = |reason: Reason| reason.weight() > Weight::Slight;
    match (&both[..], self_harm(position, cell, &after)) {
        (&[_, second], _) if counts(second) => both,
        (&[first, ..], _) if counts(first) => told(first),
        (_, Some(harm)) => vec![harm],
        (&[first, ..], None) if !position.variant().is_central(cell) => vec![first],
        _ => vec![placement(position, cell)],
    }
}

fn count(position: &Position, cell: Cell, side: Side, shape: Shape) -> usize {
    position
        .shapes(cell, side)
        .into_iter()
        .filter(|&own| own == shape)
        .count()
}

/// The empty cells on which a stone of `side` would make one of these threats.
fn cells_making(position: &Position, side: Side, threats: &[Threat]) -> CellSet {
    let makes_one = |&cell: &Cell| threats.contains(&position.threat(cell, side));
    position.empty_cells().iter().filter(makes_one).collect()
}

fn double_threats(position: &Position, side: Side) -> CellSet {
    let with_a_three: CellSet =
        cells_making(position, side, &[Threat::DoubleThree, Threat::FourThree]);
    let is_real = |&cell: &Cell| real_threes(position, cell, side) > 0;
    cells_making(position, side, &[Threat::DoubleFour])
        | with_a_three.iter().filter(is_real).collect()
}

fn four(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let winning: CellSet = after.winning_cells(us) - position.winning_cells(us);
    let block: Cell = winning.iter().next()?;
    if position.shapes(cell, us).contains(&Shape::OpenFour) {
        return Some(Reason::OpenFour);
    } else if winning.len() > 1 {
        return Some(Reason::TwoWaysToWin);
    } else if let Some(foul) = after.foul(block).filter(|_| after.is_restricted()) {
        return Some(Reason::Unblockable(block, foul));
    } else if real_threes(position, cell, us) > 0 && position.variant().connect() == 5 {
        return Some(Reason::FourThree);
    }
    let mut node: SearchNode = SearchNode::with_network(after, None);
    node.make(block);
    Some(match node.verdict().or_else(|| node.forced_win()) {
        Some(1..) => Reason::SeriesOfFours(block),
        _ => Reason::Four(block),
    })
}

fn answer_to_a_fork(position: &Position, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    let forks = |position: &Position| cells_making(position, them, &[Threat::DoubleFour]);
    if let Some(fork) = forks(after).iter().next() {
        return Some(Reason::LetsFork(fork));
    }
    let fork: Cell = forks(position).iter().next()?;
    Some(
        match position.shapes(fork, them).contains(&Shape::OpenFour) {
            true if position.variant().connect() == 5 => Reason::StopsOpenThree,
            _ => Reason::StopsFork(fork),
        },
    )
}

/// What a stone that threatens nothing adds to its own side's lines.
fn building(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let prepared: CellSet = double_threats(after, us) - double_threats(position, us);
    match (
        prepared.iter().next(),
        count(position, cell, us, Shape::OpenTwo),
    ) {
        (Some(next), _) => Some(Reason::PreparesDoubleThreat(next)),
        (None, twos @ 2..) if position.variant().connect() == 5 => Some(Reason::OpenTwos(twos)),
        _ => partner(position, cell, us).map(|(shape, stone)| Reason::Joins(shape, stone)),
    }
}

/// What it takes from the opponent's.
fn hindering(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    let stopped: CellSet = double_threats(position, them) - double_threats(after, them);
    let named: Option<Cell> = stopped
        .iter()
        .max_by_key(|&own| (position.threat(own, them), own == cell));
    (named.map(Reason::StopsDoubleThreat))
        .or_else(|| partner(position, cell, them).map(|(shape, stone)| Reason::Cuts(shape, stone)))
}

/// The best shape that `side` would make on `cell` with a stone of its own, and the nearest such stone.
fn partner(position: &Position, cell: Cell, side: Side) -> Option<(Shape, Cell)> {
    let (size, connect): (usize, isize) = (
        position.variant().size(),
        position.variant().connect() as isize,
    );
    let nearest = |direction: Direction, sign: isize| {
        let (steps, stone): (isize, Cell) = (1..connect)
            .map_while(|steps| Some((steps, cell.step(direction, sign * steps, size)?)))
            .find(|&(_, next)| position.stone(next).is_some())?;
        (position.stone(stone) == Some(side)).then_some((steps, stone))
    };
    let lines = Direction::ALL.into_iter().zip(position.shapes(cell, side));
    lines
        .filter(|&(_, shape)| shape > Shape::Dead)
        .flat_map(|(direction, shape)| [-1, 1].map(|sign| Some((shape, nearest(direction, sign)?))))
        .flatten()
        .max_by_key(|&(shape, (steps, _))| (shape, -steps))
        .map(|(shape, (_, stone))| (shape, stone))
}

fn placement(position: &Position, cell: Cell) -> Reason {
    let is_dead = |side: Side| count(position, cell, side, Shape::Dead) == Direction::ALL.len();
    let empty: Position = Position::new(position.variant());
    let lines = |cell: Cell| -> usize {
        Direction::ALL
            .map(|line| empty.lines_through(cell, line, Side::First))
            .iter()
            .sum()
    };
    let is_edge = |index: usize| index == 0 || index + 1 == position.variant().size();
    if Side::BOTH.into_iter().all(is_dead) {
        Reason::Dead
    } else if position.variant().is_central(cell) {
        Reason::Centre
    } else if is_edge(cell.row()) && is_edge(cell.col()) && position.variant().is_small() {
        Reason::Corner
    } else if lines(cell) < lines(position.variant().centre()) && !position.variant().is_small() {
        Reason::Edge
    } else {
        Reason::Apart
    }
}
