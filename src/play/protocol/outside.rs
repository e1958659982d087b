//! The player `engine:COMMAND`.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::link::{Link, Process};
use super::{Allowance, EngineProtocol};
use crate::error::Failure;
use crate::i18n::{Localize, messages, printable};
use crate::play::action::Action;
use crate::play::fault::Fault;
use crate::play::player::{MoveRequest, Player};
use crate::play::swap2;
use crate::random::Rng;
use crate::record::Record;
use crate::record::swap2::Swap2Step;
use crate::search::analysis::Analysis;
use crate::search::searchable::Searchable;

/// How long an engine has to get ready: a virtual machine may have to start.
const START_UP: Duration = Duration::from_secs(10);

/// An engine hangs when it takes twice its time and this much more. It is no test of its clock.
const GRACE: Duration = Duration::from_secs(3);

/// How long an engine has to clear its board.
const RESTART: Duration = Duration::from_secs(2);

/// How far an engine has got. A game is known by its start.
enum Phase<G> {
    JustStarted,
    /// It has been prepared for the request that comes next.
    Ready,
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
        time: Allowance,
        stop: &AtomicBool,
    ) -> Result<Process, Fault> {
        let kept: Option<(Process, bool)> = match self.running.take() {
            Some((process, Phase::Ready)) => return Ok(process),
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

    fn allowance(&self, request: &MoveRequest<G::Move>) -> Allowance {
        match request.clocks {
            Some(clocks) => Allowance::Clocks(clocks),
            None => Allowance::EachMove(request.time().unwrap_or(self.time)),
        }
    }

    /// One request and its answer. The process outlives it only if it has no fault.
    fn exchange<T>(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        ask: impl FnOnce(&mut Link, Allowance) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let time: Allowance = self.allowance(request);
        let patience: Duration = match time {
            Allowance::EachMove(time) => 2 * time + GRACE,
            Allowance::Clocks(clocks) => clocks.own.left,
        };
        let mut process: Process = self.ready(game, time, request.stop)?;
        let answer: T = ask(
            &mut process.link(patience, request.stop, Some(G::STOP)),
            time,
        )?;
        self.running = Some((process, Phase::Playing(game.start().clone())));
        Ok(answer)
    }
}

impl<G: EngineProtocol> Player<G> for Outside<G> {
    fn prepare(&mut self, game: &Record<G>, request: &MoveRequest<G::Move>) -> Result<(), Fault> {
        let process: Process = self.ready(game, self.allowance(request), request.stop)?;
        self.running = Some((process, Phase::Ready));
        Ok(())
    }

    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        _: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        self.exchange(game, request, |link, time| {
            let asked: Instant = Instant::now();
            let analysis: Analysis<G::Move> = Analysis::of_move(G::ask_move(link, game, time)?, 0);
            Ok(Analysis {
                elapsed: asked.elapsed(),
                ..analysis
            })
        })
    }

    fn open(
        &mut self,
        game: &Record<G>,
        step: Swap2Step,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Action<G::Move>, Fault>
    where
        G: Searchable,
    {
        let answer: Option<Action<G::Move>> = self.exchange(game, request, |link, time| {
            G::ask_swap2(link, game, time).transpose()
        })?;
        // It may have taken over from a person half-way through a step.
        Ok(answer.unwrap_or_else(|| {
            swap2::act_at_a_glance(game, step, request.time(), request.stop, rng)
        }))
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
