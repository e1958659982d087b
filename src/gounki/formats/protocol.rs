//! Gounki's notation within the engine protocol.

use super::read_with_turn;
use crate::error::Message;
use crate::gounki::rules::position::Position;
use crate::play::formats::Formats;
use crate::play::protocol::uci::Uci;

impl Uci for Position {
    fn to_fen(&self) -> Option<String> {
        (*self != Position::start()).then(|| self.to_saved())
    }

    fn read_fen(&self, fen: Option<&str>) -> Result<Position, Message> {
        fen.map_or(Ok(Position::start()), read_with_turn)
    }
}
