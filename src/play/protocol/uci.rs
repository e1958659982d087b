//! The protocol of Oware engines, modelled on chess's UCI. Gounki speaks it too.

use super::link::Link;
use super::{Allowance, EngineProtocol};
use crate::error::Message;
use crate::game::{Game, Side};
use crate::i18n::{Lang, messages};
use crate::play::clock::share::Clocks;
use crate::play::fault::Fault;
use crate::record::Record;
use crate::search::plain::Evaluate;

/// A game's notation within the protocol. The defaults suit a game with one start.
pub(crate) trait Uci: Game {
    /// What stands between the moves of a list. Empty if each is one letter.
    const SEPARATOR: &'static str = " ";

    /// The text after `position fen`, or `None` for the position that `startpos` means.
    fn to_fen(&self) -> Option<String> {
        None
    }

    /// The position of `position fen TEXT`, or of `position startpos`, in this one's variant.
    fn read_fen(&self, fen: Option<&str>) -> Result<Self, Message> {
        match fen {
            None => Ok(self.clone()),
            Some(_) => Err(Message::new(|_| "this game has only startpos".to_owned())),
        }
    }

    /// The rule in force, if it is not the one that engines assume.
    fn unusual_rule(&self) -> Option<&'static str> {
        None
    }

    /// Reads a move without the allowances that are made for people.
    fn read_strict(&self, text: &str) -> Result<Self::Move, Self::MoveError> {
        self.read_move(text)
    }
}

impl<G: Evaluate> Uci for G {}

impl<G: Uci> EngineProtocol for G {
    const STOP: &'static str = "stop";
    const QUIT: &'static str = "quit";

    fn caveat(&self, lang: Lang) -> Option<String> {
        self.unusual_rule().map(|rule| cannot_name_rule(lang, rule))
    }

    fn begin_game(
        link: &mut Link,
        _: &Record<G>,
        _: Allowance,
        is_fresh: bool,
    ) -> Result<(), Fault> {
        if is_fresh {
            link.send("uci");
            while link.receive()? != "uciok" {}
        }
        link.send("ucinewgame");
        link.send("isready");
        while link.receive()? != "readyok" {}
        Ok(())
    }

    fn ask_move(link: &mut Link, game: &Record<G>, time: Allowance) -> Result<G::Move, Fault> {
        let start: String = game
            .start()
            .to_fen()
            .map_or("startpos".to_owned(), |fen| format!("fen {fen}"));
        match game.notation().join(G::SEPARATOR).as_str() {
            "" => link.send(&format!("position {start}")),
            moves => link.send(&format!("position {start} moves {moves}")),
        }
        link.send(&go(time, game.position().turn()));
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
}

fn go(time: Allowance, turn: Side) -> String {
    match time {
        Allowance::EachMove(time) => format!("go movetime {}", time.as_millis()),
        Allowance::Clocks(Clocks {
            own, opponent_left, ..
        }) => {
            let left = |side: Side| {
                if side == turn {
                    own.left
                } else {
                    opponent_left
                }
                .as_millis()
            };
            let [first, second]: [u128; 2] = Side::BOTH.map(left);
            let increment: u128 = own.increment.as_millis();
            format!("go wtime {first} btime {second} winc {increment} binc {increment}")
        }
    }
}

messages! {
    cannot_name_rule(rule: &str) =>
        "warning: the protocol cannot name the rule {rule}; an engine that was not started under it may forfeit through no fault of its own",
        "attention : le protocole ne peut pas indiquer la règle {rule} ; un moteur lancé sans elle risque un forfait immérité";
}
