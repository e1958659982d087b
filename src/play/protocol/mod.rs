//! Talking to other programs: being an engine, and playing one.

pub(crate) mod host;
pub(crate) mod link;
pub(crate) mod outside;
pub(crate) mod uci;
pub(crate) mod uci_server;

use std::time::Duration;

use self::link::Link;
use super::action::Action;
use super::clock::share::Clocks;
use crate::game::Game;
use crate::i18n::Lang;
use crate::play::fault::Fault;
use crate::record::Record;

/// The time that an engine is given.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Allowance {
    EachMove(Duration),
    /// It shares the game's time out by itself.
    Clocks(Clocks),
}

/// A game's engine protocol, from the referee's end.
pub(crate) trait EngineProtocol: Game {
    /// The line that asks an engine for its move now.
    const STOP: &'static str;

    /// The line that asks an engine to exit.
    const QUIT: &'static str;

    /// What an engine cannot be told of this position's variant, if anything.
    fn caveat(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Gets an engine ready for a new game. `is_fresh` if its process has just started.
    fn begin_game(
        link: &mut Link,
        game: &Record<Self>,
        time: Allowance,
        is_fresh: bool,
    ) -> Result<(), Fault>;

    /// Whether an engine in mid-game can be asked about `game` without starting over.
    fn can_follow(_link: &mut Link, _game: &Record<Self>) -> bool {
        true
    }

    /// Has an engine that has played from `previous` clear its board for `game`. If it cannot, it
    /// is launched again.
    fn restart(_link: &mut Link, _previous: &Self, _game: &Record<Self>) -> Result<bool, Fault> {
        Ok(true)
    }

    /// Sends the whole game, which may have been undone since last time, and reads a legal move.
    fn ask_move(link: &mut Link, game: &Record<Self>, time: Allowance)
    -> Result<Self::Move, Fault>;

    /// Asks for a step of Swap2, if the protocol has a request for it.
    fn ask_swap2(
        _link: &mut Link,
        _game: &Record<Self>,
        _time: Allowance,
    ) -> Option<Result<Action<Self::Move>, Fault>> {
        None
    }
}
