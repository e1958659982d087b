//! `--engine`, whatever the protocol: requests are read while a search runs on another thread.

use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::error::{Failure, Message};
use crate::game::Game;
use crate::i18n::{Lang, Localize, to_ascii};
use crate::play::opponents::Opponents;
use crate::play::player::SeededPlayer;
use crate::play::player_spec::PlayerKind;
use crate::play::tables::LazyTables;
use crate::terminal::console;
use crate::terminal::input::{self, LineError};
use crate::threads;

/// A script writes its lines within this time of each other. A referee waits for its answer.
const TOGETHER: Duration = Duration::from_millis(50);

/// How a game is served as an engine on standard input and output.
pub(crate) trait EngineServer: Opponents {
    /// The options of the start that its protocol obeys.
    fn start_options() -> Vec<Opt>;

    fn serve(host: Host<Self>, invocation: &Invocation) -> Result<(), Failure>;
}

/// What a request does to a search that is running when it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// It is answered while the search goes on.
    AtOnce,
    /// It has the search answer now.
    Stop,
    /// It waits, as a script may send its next request early.
    InTurn,
    /// It ends the search with no answer, unless it came together with the request for that search.
    Abandon,
}

/// Standard input, and when its latest bytes came.
struct Requests {
    arrived: Instant,
}

impl Read for Requests {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin()
            .read(buffer)
            .inspect(|_| self.arrived = Instant::now())
    }
}

/// One protocol's requests and answers.
pub(crate) trait Responder<G: Opponents> {
    fn urgency(&self, line: &str) -> Urgency;

    /// Answers a request, and says whether to read another.
    fn answer(&mut self, line: &str, host: &mut Host<G>) -> Result<ControlFlow<()>, Failure>;

    /// Answers a line that could not be read.
    fn refuse(&mut self, why: &str) -> Result<(), Failure>;

    /// Hears of the move that a search has sent, and of the time that it took.
    fn moved(&mut self, _mv: G::Move, _time: Duration) {}
}

/// What a search sends to the referee, and the move that this names, if it does.
pub(crate) struct SearchAnswer<M> {
    pub(crate) line: String,
    pub(crate) mv: Option<M>,
}

/// What a search's thread gives back.
struct Finished<G: Game> {
    computer: SeededPlayer<G>,
    mv: Option<G::Move>,
    time: Duration,
    written: Result<(), Failure>,
}

struct Search<G: Game> {
    thread: JoinHandle<Finished<G>>,
    stop: Arc<AtomicBool>,
    /// Raised if its answer is no longer wanted.
    is_withdrawn: Arc<AtomicBool>,
    waits_for_stop: bool,
    started: Instant,
}

/// The computer behind a protocol.
pub(crate) struct Host<G: Opponents> {
    /// Away while a search has it.
    computer: Option<SeededPlayer<G>>,
    search: Option<Search<G>>,
    kind: PlayerKind,
    tables: LazyTables<G>,
    seed: u64,
}

impl<G: Opponents> Host<G> {
    pub(crate) fn new(
        kind: &PlayerKind,
        tables: LazyTables<G>,
        seed: u64,
    ) -> Result<Host<G>, Failure> {
        Ok(Host {
            computer: Some(kind.build(seed, &tables)?),
            search: None,
            kind: kind.clone(),
            tables,
            seed,
        })
    }

    /// Answers requests until one says to exit, or the input ends.
    pub(crate) fn run(mut self, mut responder: impl Responder<G>) -> Result<(), Failure> {
        let mut requests: BufReader<Requests> = BufReader::new(Requests {
            arrived: Instant::now(),
        });
        loop {
            match input::read_line(&mut requests) {
                Ok(Some(line)) => {
                    let came_later =
                        |search: &Search<G>| requests.get_ref().arrived > search.started + TOGETHER;
                    match responder.urgency(&line) {
                        Urgency::Abandon if self.search.as_ref().is_some_and(came_later) => {
                            self.withdraw_search(&mut responder)?
                        }
                        urgency => self.make_way(urgency, &mut responder)?,
                    }
                    if responder.answer(&line, &mut self)?.is_break() {
                        return Ok(());
                    }
                }
                Ok(None) => return self.make_way(Urgency::InTurn, &mut responder),
                Err(error @ LineError::TooLong) => {
                    self.make_way(Urgency::InTurn, &mut responder)?;
                    responder.refuse(&error.localize(Lang::En))?;
                }
                Err(error) => return Err(Failure::Trouble(Message::of(error))),
            }
        }
    }

    pub(crate) fn kind(&self) -> &PlayerKind {
        &self.kind
    }

    /// Builds the computer anew, if the referee's settings make it another.
    pub(crate) fn set_kind(&mut self, kind: PlayerKind) -> Result<(), Failure> {
        if kind != self.kind {
            self.computer = Some(kind.build(self.seed, &self.tables)?);
            self.kind = kind;
        }
        Ok(())
    }

    pub(crate) fn new_game(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.computer
            .iter_mut()
            .for_each(|computer| computer.new_game(self.seed));
    }

    /// Starts a search, which sends its own answer: at its end or, if it `waits_for_stop`, not
    /// before it is told to.
    pub(crate) fn start_search(
        &mut self,
        waits_for_stop: bool,
        think: impl FnOnce(&mut SeededPlayer<G>, &AtomicBool) -> SearchAnswer<G::Move> + Send + 'static,
    ) -> Result<(), Failure> {
        let Some(mut computer) = self.computer.take() else {
            return Ok(());
        };
        let (stop, asked): (Arc<AtomicBool>, Instant) = (Arc::default(), Instant::now());
        let flag: Arc<AtomicBool> = Arc::clone(&stop);
        let is_withdrawn: Arc<AtomicBool> = Arc::default();
        let keeps_quiet: Arc<AtomicBool> = Arc::clone(&is_withdrawn);
        let search = move || {
            let SearchAnswer { line, mv } = think(&mut computer, &flag);
            while waits_for_stop && !flag.load(Ordering::Acquire) {
                thread::park();
            }
            Finished {
                computer,
                mv,
                time: asked.elapsed(),
                written: if keeps_quiet.load(Ordering::Relaxed) {
                    Ok(())
                } else {
                    send(&line)
                },
            }
        };
        let thread: JoinHandle<Finished<G>> = thread::Builder::new()
            .spawn(search)
            .map_err(threads::cannot_start)?;
        self.search = Some(Search {
            thread,
            stop,
            is_withdrawn,
            waits_for_stop,
            started: Instant::now(),
        });
        Ok(())
    }

    /// Ends the search, and sends no answer for it.
    pub(crate) fn withdraw_search(
        &mut self,
        responder: &mut impl Responder<G>,
    ) -> Result<(), Failure> {
        if let Some(search) = &self.search {
            search.is_withdrawn.store(true, Ordering::Relaxed);
        }
        self.make_way(Urgency::Stop, responder)
    }

    /// Ends the search, if there is one and the request cannot be answered beside it.
    fn make_way(
        &mut self,
        urgency: Urgency,
        responder: &mut impl Responder<G>,
    ) -> Result<(), Failure> {
        let Some(search) = self.search.take_if(|_| urgency != Urgency::AtOnce) else {
            return Ok(());
        };
        if urgency == Urgency::Stop || search.waits_for_stop {
            search.stop.store(true, Ordering::Release);
            search.thread.thread().unpark();
        }
        let finished: Finished<G> = search
            .thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.computer = Some(finished.computer);
        finished
            .mv
            .into_iter()
            .for_each(|mv| responder.moved(mv, finished.time));
        finished.written
    }
}

/// Sends one line to the referee. Protocols are in ASCII.
pub(crate) fn send(line: &str) -> Result<(), Failure> {
    console::write_out(&format!("{}\n", to_ascii(line)))
}
