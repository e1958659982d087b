//! Awalé's notation within the engine protocol.

use crate::awale::rules::board::House;
use crate::awale::rules::notation::MoveError;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::error::Message;
use crate::game::Game;
use crate::play::protocol::uci::Uci;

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

    fn unusual_rule(&self) -> Option<&'static str> {
        (self.rule() != Rule::Abapa).then(|| self.rule().name())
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
