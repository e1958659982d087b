//! The player `engine:COMMAND`.

use std::time::{Duration, Instant};

use super::EngineProtocol;
use super::link::{Fault, Process};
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    JustStarted,
    BetweenGames,
    Playing,
}

/// An outside engine. After a fault its process is killed, and the next game starts another.
pub(crate) struct Outside {
    command: Vec<String>,
    time: Duration,
    quit_request: &'static str,
    running: Option<(Process, Phase)>,
}

impl Outside {
    /// Starts it at once, so that a wrong command is an error and not a string of forfeits.
    pub(crate) fn start<G: EngineProtocol>(
        command: &[String],
        time: Duration,
    ) -> Result<Outside, Failure> {
        let process: Process = Process::start(command, G::QUIT).map_err(|error| {
            let program: String = printable(&command[0]);
            Failure::trouble(move |lang| cannot_start(lang, &program, &error.localize(lang)))
        })?;
        Ok(Outside {
            command: command.to_vec(),
            time,
            quit_request: G::QUIT,
            running: Some((process, Phase::JustStarted)),
        })
    }
}

impl<G: EngineProtocol> Player<G> for Outside {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        _: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let (mut process, phase): (Process, Phase) = match self.running.take() {
            Some(running) => running,
            None => (
                Process::start(&self.command, self.quit_request).map_err(|_| Fault::Crashed)?,
                Phase::JustStarted,
            ),
        };
        let time: Duration = request
            .limits
            .and_then(|limits| limits.time)
            .unwrap_or(self.time);
        if phase != Phase::Playing {
            G::begin_game(
                &mut process.link(START_UP, request.stop, None),
                game,
                time,
                phase == Phase::JustStarted,
            )?;
        }
        let asked: Instant = Instant::now();
        let mv: G::Move = G::ask_move(
            &mut process.link(2 * time + GRACE, request.stop, Some(G::STOP)),
            game,
            time,
        )?;
        self.running = Some((process, Phase::Playing));
        Ok(Analysis {
            elapsed: asked.elapsed(),
            ..Analysis::of_move(mv, 0)
        })
    }

    fn forget(&mut self) {
        if let Some((_, phase @ Phase::Playing)) = &mut self.running {
            *phase = Phase::BetweenGames;
        }
    }
}

messages! {
    cannot_start(program: &str, cause: &str) =>
        "cannot start the engine {program}: {cause}", "impossible de lancer le moteur {program} : {cause}";
}
