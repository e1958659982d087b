//! The Gomocup protocol. Its cells are `x,y`: the column first, both from 0.

mod client;
mod info;
mod server;
mod stones;
mod swap2;

use crate::i18n::{Lang, messages};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::notation::{cell_at, read_pair};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::action::Action;
use crate::play::fault::Fault;
use crate::play::protocol::link::Link;
use crate::play::protocol::{Allowance, EngineProtocol};
use crate::record::Record;

impl EngineProtocol for Position {
    const STOP: &'static str = "YXSTOP";
    const QUIT: &'static str = "END";

    fn caveat(&self, lang: Lang) -> Option<String> {
        let variant: Variant = self.variant();
        (!variant.has_usual_connect()).then(|| cannot_name_length(lang, variant.connect()))
    }

    fn begin_game(
        link: &mut Link,
        game: &Record<Position>,
        time: Allowance,
        is_fresh: bool,
    ) -> Result<(), Fault> {
        client::start(link, game.position().variant(), time, is_fresh)
    }

    fn can_follow(link: &mut Link, game: &Record<Position>) -> bool {
        client::unheard_move(link, game).is_some()
    }

    fn restart(
        link: &mut Link,
        previous: &Position,
        game: &Record<Position>,
    ) -> Result<bool, Fault> {
        // RESTART keeps the size, and not every engine clears its board on a second START.
        Ok(previous.variant().size() == game.start().variant().size() && client::restart(link)?)
    }

    fn ask_move(link: &mut Link, game: &Record<Position>, time: Allowance) -> Result<Cell, Fault> {
        client::tell_time_left(link, time);
        client::ask_move(link, game)
    }

    fn ask_swap2(
        link: &mut Link,
        game: &Record<Position>,
        time: Allowance,
    ) -> Option<Result<Action<Cell>, Fault>> {
        client::tell_time_left(link, time);
        Some(client::ask_swap2(link, game, &swap2::request(game)?))
    }
}

/// The value of `INFO rule`.
fn rule_code(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Exact => 1,
        Rule::Renju => 4,
    }
}

fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.col(), cell.row())
}

fn read_cell(text: &str, variant: Variant) -> Option<Cell> {
    let (x, y): (i64, i64) = read_pair(text).filter(|_| text.contains(','))?;
    cell_at(variant, y, x)
}

/// The first word of a line in capitals, and the rest.
fn split_keyword(line: &str) -> (String, &str) {
    let line: &str = line.trim();
    let (word, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

messages! {
    cannot_name_length(connect: usize) =>
        "the protocol cannot tell an outside engine that {connect} in a row wins: it may play another game",
        "le protocole ne peut pas dire à un moteur externe qu'il faut aligner {connect} pions : il risque de jouer à un autre jeu";
}
