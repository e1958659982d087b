//! Awalé's notation within the engine protocol.

use std::time::Duration;

use crate::awale::rules::board::House;
use crate::awale::rules::notation::MoveError;
use crate::awale::rules::position::Position;
use crate::cli::invocation::Invocation;
use crate::error::{Failure, Message};
use crate::game::Game;
use crate::play::player_spec::PlayerKind;
use crate::play::protocol::link::{Fault, Link};
use crate::play::protocol::uci::{self, Uci};
use crate::play::protocol::{EngineProtocol, uci_server};
use crate::record::Record;

impl Uci for Position {
    const SEPARATOR: &'static str = "";

    fn to_fen(&self) -> Option<String> {
        (!self.is_start()).then(|| self.to_string())
    }

    fn read_fen(&self, fen: Option<&str>) -> Result<Position, Message> {
        let position: Position = fen
            .map_or(Ok(Position::default()), str::parse)
            .map_err(Message::of)?;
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

impl EngineProtocol for Position {
    const STOP: &'static str = uci::STOP;
    const QUIT: &'static str = uci::QUIT;

    fn serve(start: Position, kind: &PlayerKind, invocation: &Invocation) -> Result<(), Failure> {
        uci_server::serve(start, kind, invocation)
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
