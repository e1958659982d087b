//! `SWAP2BOARD`, from both ends. The number of stones listed says which step is asked for, and
//! `SWAP` always takes Black.

use std::sync::atomic::AtomicBool;

use super::{read_cell, write_cell};
use crate::game::{Game, Side};
use crate::i18n::excerpt;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::action::Action;
use crate::play::fault::Fault;
use crate::play::opponents::Opponents;
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::record::Record;
use crate::record::seating::Seat;
use crate::record::swap2::{Swap2, Swap2Step};
use crate::search::limits::Limits;

pub(super) const REQUEST: &str = "SWAP2BOARD";
const SWAP: &str = "SWAP";

/// The lines of the request, unless the game stands in the middle of a step.
pub(super) fn request(game: &Record<Position>) -> Option<Vec<String>> {
    let stones = game.moves().iter().map(|&cell| write_cell(cell));
    is_askable(game).then(|| {
        [REQUEST.to_owned()]
            .into_iter()
            .chain(stones)
            .chain(["DONE".to_owned()])
            .collect()
    })
}

/// What an engine's answer does, if the step allows it and its cells are free.
pub(super) fn read_answer(line: &str, game: &Record<Position>) -> Option<Action<Cell>> {
    let step: Swap2Step = game.swap2_step()?;
    if line.eq_ignore_ascii_case(SWAP) {
        return (!matches!(step, Swap2Step::Place(_))).then_some(Action::Take(Side::First));
    }
    let (mut position, mut cells): (Position, Vec<Cell>) = (game.position().clone(), Vec::new());
    for word in line.replace(", ", ",").split_whitespace() {
        let cell: Cell = position
            .check_move(read_cell(word, position.variant())?)
            .ok()?;
        position.play(cell);
        cells.push(cell);
    }
    match (step, cells.len()) {
        (Swap2Step::Place(wanted), count) => (count == wanted).then_some(Action::Place(cells)),
        (Swap2Step::FirstChoice, Swap2::ADDED) => Some(Action::Place(cells)),
        (_, 1) => Some(Action::Move(cells[0])),
        _ => None,
    }
}

/// The opening before any stone of a request is listed.
pub(super) fn empty_board(variant: Variant) -> Result<Record<Position>, String> {
    let mut game: Record<Position> = Record::new(Position::new(variant));
    game.start_swap2(Seat::One);
    if game.start().allows_swap2() {
        Ok(game)
    } else {
        Err("Swap2 needs five in a row, on 6x6 or more".to_owned())
    }
}

/// Adds a line of the request. Some referees give each stone its owner, as in `BOARD`.
pub(super) fn with_listed(
    mut game: Record<Position>,
    line: &str,
) -> Result<Record<Position>, String> {
    if game.swap2_step() == Some(Swap2Step::LastChoice) {
        return Err(wrong_count());
    }
    let text: &str = line
        .match_indices(',')
        .nth(1)
        .map_or(line, |(end, _)| &line[..end]);
    let cell: Cell = read_cell(text, game.start().variant())
        .and_then(|cell| game.position().check_move(cell).ok())
        .ok_or_else(|| format!("\"{}\" is not a free cell of the board", excerpt(line)))?;
    game.choose_to_place();
    game.play(cell);
    Ok(game)
}

/// The opening of a whole request, if it lists the stones of a step.
pub(super) fn listed(game: Record<Position>) -> Result<Record<Position>, String> {
    is_askable(&game).then_some(game).ok_or_else(wrong_count)
}

/// Our answer. A choice gets half the time, since taking White goes with a move.
pub(super) fn answer(
    computer: &mut SeededPlayer<Position>,
    mut game: Record<Position>,
    limits: Limits,
    stop: &AtomicBool,
) -> Result<String, Fault> {
    let request: MoveRequest<Cell> = MoveRequest {
        limits: Some(if game.is_empty() {
            limits
        } else {
            limits.divided(2)
        }),
        ..MoveRequest::new(stop)
    };
    let cells: Vec<Cell> = match computer.act(&game, &request).action? {
        Action::Take(Side::First) => return Ok(SWAP.to_owned()),
        Action::Take(Side::Second) => {
            game.take_side(Side::Second);
            vec![computer.think(&game, &request)?.best_move()]
        }
        Action::Move(cell) => vec![cell],
        Action::Place(cells) => cells,
    };
    Ok(cells
        .into_iter()
        .map(write_cell)
        .collect::<Vec<String>>()
        .join(" "))
}

fn is_askable(game: &Record<Position>) -> bool {
    game.moves().is_empty() || game.is_choosing_side()
}

fn wrong_count() -> String {
    format!("{REQUEST} lists 0, 3 or 5 stones")
}
