//! The player `engine:COMMAND`.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::EngineProtocol;
use super::link::{Fault, Link, Process};
use crate::error::Failure;
use crate::i18n::{Localize, messages, printable};
use crate::play::player::{MoveRequest, Player};
use crate::random::Rng;
use crate::record::Record;
use crate::search::analysis::Analysis;

/// How long an engine has to get ready: a virtual machine may have to start.
const START_UP: Duration = Duration::from_secs(10);

/// An engine hangs when it takes twice its time and this much more. It is no test of its clock.
const GRACE: Duration = Duration::from_secs(3);

/// How long an engine has to clear its board.
const RESTART: Duration = Duration::from_secs(2);

/// How far an engine has got. A game is known by its start.
enum Phase<G> {
    JustStarted,
    Playing(G),
    Played(G),
}

/// An outside engine. After a fault its process is killed, and the next game starts another.
pub(crate) struct Outside<G> {
    command: Vec<String>,
    time: Duration,
    /// It once left a request to restart unanswered, and is not waited for again.
    ignores_restart: bool,
    running: Option<(Process, Phase<G>)>,
}

impl<G: EngineProtocol> Outside<G> {
    /// Starts it at once, so that a wrong command is an error and not a string of forfeits.
    pub(crate) fn start(command: &[String], time: Duration) -> Result<Outside<G>, Failure> {
        let process: Process = Process::start(command, G::QUIT).map_err(|error| {
            let program: String = printable(&command[0]);
            Failure::trouble(move |lang| cannot_start(lang, &program, &error.localize(lang)))
        })?;
        Ok(Outside {
            command: command.to_vec(),
            time,
            ignores_restart: false,
            running: Some((process, Phase::JustStarted)),
        })
    }

    /// A process that can be asked for a move in `game`.
    fn ready(
        &mut self,
        game: &Record<G>,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Process, Fault> {
        let kept: Option<(Process, bool)> = match self.running.take() {
            Some((process, Phase::JustStarted)) => Some((process, true)),
            Some((mut process, phase)) => {
                let mut link: Link = process.link(RESTART, stop, None);
                match phase {
                    Phase::Playing(_) if G::can_follow(&mut link, game) => return Ok(process),
                    Phase::Playing(previous) | Phase::Played(previous) if !self.ignores_restart => {
                        let restarted: Result<bool, Fault> = G::restart(&mut link, &previous, game);
                        self.ignores_restart = restarted == Err(Fault::Hung);
                        (restarted == Ok(true)).then_some((process, false))
                    }
                    _ => None,
                }
            }
            None => None,
        };
        let (mut process, is_fresh): (Process, bool) = match kept {
            Some(kept) => kept,
            None => (
                Process::start(&self.command, G::QUIT).map_err(|_| Fault::Crashed)?,
                true,
            ),
        };
        G::begin_game(
            &mut process.link(START_UP, stop, None),
            game,
            time,
            is_fresh,
        )?;
        Ok(process)
    }
}

impl<G: EngineProtocol> Player<G> for Outside<G> {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        _: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let time: Duration = request
            .limits
            .and_then(|limits| limits.time)
            .unwrap_or(self.time);
        let mut process: Process = self.ready(game, time, request.stop)?;
        let asked: Instant = Instant::now();
        let mv: G::Move = G::ask_move(
            &mut process.link(2 * time + GRACE, request.stop, Some(G::STOP)),
            game,
            time,
        )?;
        self.running = Some((process, Phase::Playing(game.start().clone())));
        Ok(Analysis {
            elapsed: asked.elapsed(),
            ..Analysis::of_move(mv, 0)
        })
    }

    fn forget(&mut self) {
        if let Some((_, phase)) = &mut self.running
            && let Phase::Playing(start) = phase
        {
            *phase = Phase::Played(start.clone());
        }
    }
}

messages! {
    cannot_start(program: &str, cause: &str) =>
        "cannot start the engine {program}: {cause}", "impossible de lancer le moteur {program} : {cause}";
}
