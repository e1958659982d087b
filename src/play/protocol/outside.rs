//! The player `engine:COMMAND`.

use std::time::{Duration, Instant};

use super::Spoken;
use super::link::{Fault, Process};
use crate::chance::Chance;
use crate::play::computer::{Mind, Request};
use crate::record::game::Record;
use crate::search::analysis::Analysis;
use crate::terminal::failure::Failure;
use crate::terminal::language::{Localize, messages, printable};

/// How long an engine has to get ready: a virtual machine may have to start.
const START_UP: Duration = Duration::from_secs(10);

/// An engine hangs when it takes twice its time and this much more. It is no test of its clock.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    JustStarted,
    BetweenGames,
    Playing,
}

/// An outside engine. After a fault its process is killed, and the next game starts another.
pub(crate) struct Outside {
    command: Vec<String>,
    time: Duration,
    farewell: &'static str,
    running: Option<(Process, Stage)>,
}

impl Outside {
    /// Starts it at once, so that a wrong command is an error and not a string of forfeits.
    pub(crate) fn start<G: Spoken>(command: &[String], time: Duration) -> Result<Outside, Failure> {
        let process: Process = Process::start(command, G::FAREWELL).map_err(|error| {
            let program: String = printable(&command[0]);
            Failure::trouble(move |lang| cannot_start(lang, &program, &error.localize(lang)))
        })?;
        Ok(Outside {
            command: command.to_vec(),
            time,
            farewell: G::FAREWELL,
            running: Some((process, Stage::JustStarted)),
        })
    }
}

impl<G: Spoken> Mind<G> for Outside {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &Request<G::Move>,
        _: &mut Chance,
    ) -> Result<Analysis<G::Move>, Fault> {
        let (mut process, stage): (Process, Stage) = match self.running.take() {
            Some(running) => running,
            None => (
                Process::start(&self.command, self.farewell).map_err(|_| Fault::Crashed)?,
                Stage::JustStarted,
            ),
        };
        let time: Duration = request
            .limits
            .and_then(|limits| limits.time)
            .unwrap_or(self.time);
        if stage != Stage::Playing {
            G::begin_game(
                &mut process.link(START_UP, request.stop, None),
                game,
                time,
                stage == Stage::JustStarted,
            )?;
        }
        let asked: Instant = Instant::now();
        let mv: G::Move = G::ask_move(
            &mut process.link(2 * time + GRACE, request.stop, Some(G::HURRY)),
            game,
            time,
        )?;
        self.running = Some((process, Stage::Playing));
        Ok(Analysis {
            elapsed: asked.elapsed(),
            ..Analysis::of_move(mv, 0)
        })
    }

    fn forget(&mut self) {
        if let Some((_, stage @ Stage::Playing)) = &mut self.running {
            *stage = Stage::BetweenGames;
        }
    }
}

messages! {
    cannot_start(program: &str, cause: &str) =>
        "cannot start the engine {program}: {cause}", "impossible de lancer le moteur {program} : {cause}";
}
