//! The referee's end: asking an outside engine for moves.

use super::{read_cell, rule_code, split_keyword, swap2, write_cell};
use crate::game::Game;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::notation::MoveError;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::action::Action;
use crate::play::clock::share::Clocks;
use crate::play::fault::Fault;
use crate::play::protocol::Allowance;
use crate::play::protocol::link::Link;
use crate::record::Record;

/// Gives the engine the rule and its time, and a board if it `is_fresh` and has none.
pub(super) fn start(
    link: &mut Link,
    variant: Variant,
    time: Allowance,
    is_fresh: bool,
) -> Result<(), Fault> {
    if is_fresh {
        link.send(&format!("START {}", variant.size()));
        // Some engines greet before they answer.
        while !answer(link)?.eq_ignore_ascii_case("OK") {}
    }
    *link.held() = None;
    match time {
        Allowance::EachMove(time) => {
            link.send(&format!("INFO timeout_turn {}", time.as_millis()));
            link.send("INFO timeout_match 0");
            link.send(&format!("INFO time_left {}", i32::MAX));
        }
        Allowance::Clocks(Clocks { own, base, .. }) => {
            // No value of it means "no limit".
            link.send(&format!(
                "INFO timeout_turn {}",
                (base + own.increment).as_millis()
            ));
            link.send(&format!("INFO timeout_match {}", base.as_millis()));
            link.send(&format!(
                "INFO time_increment {}",
                own.increment.as_millis()
            ));
        }
    }
    link.send(&format!("INFO rule {}", rule_code(variant.rule())));
    Ok(())
}

/// On a clock, this comes before each request.
pub(super) fn tell_time_left(link: &mut Link, time: Allowance) {
    if let Allowance::Clocks(clocks) = time {
        link.send(&format!("INFO time_left {}", clocks.own.left.as_millis()));
    }
}

pub(super) fn ask_swap2(
    link: &mut Link,
    game: &Record<Position>,
    request: &[String],
) -> Result<Action<Cell>, Fault> {
    request.iter().for_each(|line| link.send(line));
    // Here `UNKNOWN` is the answer of an engine that does not play this opening.
    let line: String = answer_past(link, &["", "MESSAGE", "DEBUG"])?;
    swap2::read_answer(&line, game).ok_or(Fault::Refused(line))
}

/// Asks the engine to clear its board, and says whether it has.
pub(super) fn restart(link: &mut Link) -> Result<bool, Fault> {
    link.send("RESTART");
    loop {
        match split_keyword(&link.receive()?).0.as_str() {
            "OK" => return Ok(true),
            "UNKNOWN" | "ERROR" => return Ok(false),
            _ => {}
        }
    }
}

/// The last move, if that is all that the engine's board lacks.
pub(super) fn unheard_move(link: &mut Link, game: &Record<Position>) -> Option<Cell> {
    let (before, last): (&Position, Cell) = game.last_move()?;
    (*link.held() == Some(before.key()) && before.forced_pass().is_none()).then_some(last)
}

pub(super) fn ask_move(link: &mut Link, game: &Record<Position>) -> Result<Cell, Fault> {
    let position: &Position = game.position();
    // The protocol has no pass.
    if let Some(pass) = position.forced_pass() {
        return Ok(pass);
    }
    match unheard_move(link, game) {
        Some(last) => link.send(&format!("TURN {}", write_cell(last))),
        None => send_board(link, game),
    }
    let cell: Cell = read_move(link, position)?;
    let mut held: Position = position.clone();
    held.play(cell);
    *link.held() = Some(held.key());
    Ok(cell)
}

fn send_board(link: &mut Link, game: &Record<Position>) {
    let position: &Position = game.position();
    if position.stone_count() == 0 {
        return link.send("BEGIN");
    }
    link.send("BOARD");
    // A cell that stood for a pass may be empty, or come again.
    let mut unsent: CellSet = position.occupied();
    for cell in game.stones_in_order() {
        if !unsent.contains(cell) {
            continue;
        }
        unsent.toggle(cell);
        let owner: u8 = if position.stone(cell) == Some(position.turn()) {
            1
        } else {
            2
        };
        link.send(&format!("{},{owner}", write_cell(cell)));
    }
    link.send("DONE");
}

fn read_move(link: &mut Link, position: &Position) -> Result<Cell, Fault> {
    let line: String = answer(link)?;
    let (keyword, rest): (String, &str) = split_keyword(&line);
    let text: &str = if keyword == "SUGGEST" { rest } else { &line };
    let cell: Cell = match read_cell(text, position.variant()).map(|cell| position.check_move(cell))
    {
        Some(Ok(cell)) => cell,
        Some(Err(MoveError::Forbidden(_, foul))) => {
            return Err(Fault::Forbidden(line, foul.name()));
        }
        _ => return Err(Fault::Illegal(line)),
    };
    if keyword == "SUGGEST" {
        link.send(&format!("PLAY {}", write_cell(cell)));
        answer(link)?;
    }
    Ok(cell)
}

/// The next line that is not chatter. `UNKNOWN` is: it may come late, for a request to hurry.
fn answer(link: &mut Link) -> Result<String, Fault> {
    answer_past(link, &["", "MESSAGE", "DEBUG", "UNKNOWN"])
}

fn answer_past(link: &mut Link, chatter: &[&str]) -> Result<String, Fault> {
    loop {
        let line: String = link.receive()?;
        match split_keyword(&line).0.as_str() {
            "ERROR" => return Err(Fault::Refused(line)),
            keyword if chatter.contains(&keyword) => {}
            _ => return Ok(line),
        }
    }
}
