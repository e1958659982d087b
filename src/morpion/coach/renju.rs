//! What renju's forbidden points change in the meaning of a stone.
//!
//! A *trap* is a forbidden point that O can make the fifth point of a four.

use super::reason::Reason;
use crate::game::{Game, Side};
use crate::morpion::engine::shape::{Shape, Threat};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::renju::BLACK;
use crate::morpion::rules::variant::Rule;

/// The open threes that a stone would make, less those of X that may not become a straight four.
pub(super) fn real_threes(position: &Position, cell: Cell, side: Side) -> usize {
    let is_free: bool = side != BLACK || position.variant().rule() != Rule::Renju;
    let is_real = |line: usize| {
        let after: Position = with_stone(position, cell, side);
        (-3..=3)
            .filter_map(|steps| cell.step(Direction::ALL[line], steps, after.variant().size()))
            .filter(|&point| after.stone(point).is_none())
            .any(|point| {
                after.shapes(point, side)[line] == Shape::OpenFour
                    && after.threat(point, side) == Threat::DoubleFour
            })
    };
    let shapes = position.shapes(cell, side).into_iter().enumerate();
    shapes
        .filter(|&(line, shape)| shape == Shape::OpenThree && (is_free || is_real(line)))
        .count()
}

/// The trap that O's move has laid.
pub(super) fn trap_laid(before: &Position, after: &Position) -> Option<Reason> {
    let laid: Cell = (traps(after) - traps(before)).iter().next()?;
    (before.turn() != BLACK).then_some(Reason::LaysTrap(laid))
}

/// Whether X's move leaves a trap, or has undone the last one.
pub(super) fn answer_to_a_trap(before: &Position, after: &Position) -> Option<Reason> {
    if !before.is_restricted() {
        return None;
    }
    let left: Option<Cell> = traps(after).iter().next();
    left.map(Reason::LeavesTrap)
        .or_else(|| traps(before).iter().next().map(Reason::AvoidsTrap))
}

fn traps(position: &Position) -> CellSet {
    if position.variant().rule() != Rule::Renju {
        return CellSet::default();
    }
    let unblockable = |four: Cell| {
        let after: Position = with_stone(position, four, !BLACK);
        let fifths: CellSet = after.winning_cells(!BLACK);
        fifths.iter().find(|&fifth| after.foul(fifth).is_some())
    };
    let empty: CellSet = position.empty_cells();
    empty
        .iter()
        .filter(|&cell| position.threat(cell, !BLACK) >= Threat::Four)
        .filter_map(unblockable)
        .collect()
}

fn with_stone(position: &Position, cell: Cell, side: Side) -> Position {
    let mut after: Position = position.clone();
    after.put(cell, side);
    after
}
