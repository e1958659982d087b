//! Gounki's notation within the engine protocol.

use std::time::Duration;

use super::read_with_turn;
use crate::cli::invocation::Invocation;
use crate::error::{Failure, Message};
use crate::gounki::rules::position::Position;
use crate::play::formats::Formats;
use crate::play::player_spec::PlayerKind;
use crate::play::protocol::link::{Fault, Link};
use crate::play::protocol::uci::{self, Uci};
use crate::play::protocol::{EngineProtocol, uci_server};
use crate::record::Record;

impl Uci for Position {
    const SEPARATOR: &'static str = " ";

    fn to_fen(&self) -> Option<String> {
        (*self != Position::start()).then(|| self.to_saved())
    }

    fn read_fen(&self, fen: Option<&str>) -> Result<Position, Message> {
        fen.map_or(Ok(Position::start()), read_with_turn)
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

    fn ask_move(
        link: &mut Link,
        game: &Record<Position>,
        time: Duration,
    ) -> Result<Self::Move, Fault> {
        uci::ask_move(link, game, time)
    }
}
