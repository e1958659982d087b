//! Awalé's notation within the engine protocol.

use std::time::Duration;

use super::board::House;
use super::game::Position;
use super::notation::MoveError;
use crate::game::Game;
use crate::play::player::Method;
use crate::play::protocol::link::{Fault, Link};
use crate::play::protocol::uci::{self, Uci};
use crate::play::protocol::{Spoken, uci_server};
use crate::record::game::Record;
use crate::terminal::failure::{Failure, Reason};
use crate::terminal::program::Invocation;

impl Uci for Position {
    const SEPARATOR: &'static str = "";

    fn to_fen(&self) -> Option<String> {
        (!self.is_start()).then(|| self.to_string())
    }

    fn read_fen(&self, fen: Option<&str>) -> Result<Position, Reason> {
        let position: Position = fen
            .map_or(Ok(Position::default()), str::parse)
            .map_err(Reason::of)?;
        Ok(position.with_rule(self.rule()))
    }

    /// Here the case of a letter says whose house it is, and numbers are no moves.
    fn read_strict(&self, text: &str) -> Result<House, MoveError> {
        match House::all().find(|house| house.to_string() == text) {
            None => Err(MoveError::NotAHouse(text.to_owned())),
            Some(house) if house.owner() != self.turn() => Err(MoveError::OutOfTurn(house)),
            Some(_) => self.read_move(text),
        }
    }
}

impl Spoken for Position {
    const HURRY: &'static str = uci::HURRY;
    const FAREWELL: &'static str = uci::FAREWELL;

    fn serve(start: Position, method: &Method, invocation: &Invocation) -> Result<(), Failure> {
        uci_server::serve(start, method, invocation)
    }

    fn begin_game(
        link: &mut Link,
        _: &Record<Position>,
        _: Duration,
        is_fresh: bool,
    ) -> Result<(), Fault> {
        uci::begin_game(link, is_fresh)
    }

    fn ask_move(link: &mut Link, game: &Record<Position>, time: Duration) -> Result<House, Fault> {
        uci::ask_move(link, game, time)
    }
}
