//! The protocol of Oware engines, modelled on chess's UCI. Gounki speaks it too.

use std::time::Duration;

use super::link::{Fault, Link};
use crate::error::Message;
use crate::game::Game;
use crate::i18n::Localize;
use crate::record::Record;

/// A game's notation within the protocol.
pub(crate) trait Uci: Game<MoveError: Localize> {
    /// What stands between the moves of a list. Empty if each is one letter.
    const SEPARATOR: &'static str;

    /// The text after `position fen`, or `None` for the position that `startpos` means.
    fn to_fen(&self) -> Option<String>;

    /// The position of `position fen TEXT`, or of `position startpos`, in this one's variant.
    fn read_fen(&self, fen: Option<&str>) -> Result<Self, Message>;

    /// Reads a move without the allowances that are made for people.
    fn read_strict(&self, text: &str) -> Result<Self::Move, Self::MoveError> {
        self.read_move(text)
    }
}

/// See [`EngineProtocol::STOP`](super::Spoken::HURRY).
pub(crate) const STOP: &str = "stop";

/// See [`EngineProtocol::QUIT`](super::Spoken::FAREWELL).
pub(crate) const QUIT: &str = "quit";

/// See [`EngineProtocol::begin_game`](super::Spoken::begin_game).
pub(crate) fn begin_game(link: &mut Link, is_fresh: bool) -> Result<(), Fault> {
    if is_fresh {
        link.send("uci");
        while link.receive()? != "uciok" {}
    }
    link.send("ucinewgame");
    link.send("isready");
    while link.receive()? != "readyok" {}
    Ok(())
}

/// See [`EngineProtocol::ask_move`](super::Spoken::ask_move).
pub(crate) fn ask_move<G: Uci>(
    link: &mut Link,
    game: &Record<G>,
    time: Duration,
) -> Result<G::Move, Fault> {
    let start: String = game
        .start()
        .to_fen()
        .map_or("startpos".to_owned(), |fen| format!("fen {fen}"));
    match game.notation().join(G::SEPARATOR).as_str() {
        "" => link.send(&format!("position {start}")),
        moves => link.send(&format!("position {start} moves {moves}")),
    }
    link.send(&format!("go movetime {}", time.as_millis()));
    loop {
        if let Some(answer) = link.receive()?.strip_prefix("bestmove") {
            let mv: &str = answer.split_whitespace().next().unwrap_or_default();
            return game
                .position()
                .read_strict(mv)
                .map_err(|_| Fault::Illegal(mv.to_owned()));
        }
    }
}
