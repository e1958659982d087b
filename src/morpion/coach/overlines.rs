//! What a line that is too long changes in the meaning of a stone.

use super::reason::Reason;
use crate::game::{Game, Side};
use crate::morpion::engine::shape::Shape;
use crate::morpion::rules::cell::{Cell, Direction};
use crate::morpion::rules::position::Position;

/// How a winning stone wins.
pub(super) fn win(position: &Position, cell: Cell) -> Reason {
    let us: Side = position.turn();
    match position.overline(cell, us) {
        Some(length) if !position.variant().goal(us).is_exact => Reason::WinsByOverline(length),
        _ => Reason::Wins,
    }
}

/// The win that a stone seems to make, or to threaten beside a four, but for an overline.
pub(super) fn false_win(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let beside_a_four = |(line, gap): (usize, Cell)| {
        let length: usize = after.run(gap, Direction::ALL[line], us);
        let is_false: bool = position.shapes(cell, us)[line] == Shape::Four
            && after.stone(gap).is_none()
            && length > position.variant().connect()
            && !after.wins_at(gap, us);
        is_false.then_some(Reason::OverlineAt(gap, length))
    };
    (position.overline(cell, us).map(Reason::Overline))
        .or_else(|| in_line_with(position, cell).find_map(beside_a_four))
}

/// The harm that a stone does to a three or more of its own side. Only an overline can cause that.
pub(super) fn self_harm(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let is_spoilt = |&(line, stone): &(usize, Cell)| {
        let [was, is]: [Shape; 2] = [position, after].map(|board| board.shapes(stone, us)[line]);
        position.stone(stone) == Some(us) && was >= Shape::Three && is < was
    };
    let spoilt = || in_line_with(position, cell).find(is_spoilt);
    (position.overline(cell, us).map(Reason::Overline))
        .or_else(|| spoilt().map(|(_, stone)| Reason::Spoils(stone)))
}

/// The cells that a stone bears on, nearest first, each after the index of its direction.
fn in_line_with(position: &Position, cell: Cell) -> impl Iterator<Item = (usize, Cell)> {
    let (size, connect): (usize, usize) = (position.variant().size(), position.variant().connect());
    let offsets = (1..=connect as isize).flat_map(|steps| [-steps, steps]);
    offsets.flat_map(move |steps| {
        let lines = Direction::ALL.into_iter().enumerate();
        lines.filter_map(move |(line, direction)| Some((line, cell.step(direction, steps, size)?)))
    })
}
