//! `--engine`: the engine's end, on standard input and output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;
use std::{io, thread};

use super::info::Info;
use super::{read_cell, split_keyword, write_cell};
use crate::cli::invocation::Invocation;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, excerpt, to_ascii};
use crate::morpion::program::options::CONNECT;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::notation::{read_number, read_pair};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::player_spec::PlayerKind;
use crate::play::protocol::EngineProtocol;
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::limits::Limits;
use crate::terminal::console;
use crate::terminal::input::{self, LineError};

/// The protocol names no colours, and the rules treat them alike: our stones are always X's.
const US: Side = Side::First;
const THEM: Side = Side::Second;

/// Against a person, moves are varied until the board holds this many stones.
const VARIED_STONES: usize = 6;

/// The line to answer with, or the cause to give after `ERROR`.
type Answer = Result<String, String>;

/// The stones on the board. A request works on a copy, so that an error changes nothing.
#[derive(Clone, Copy)]
struct Stones {
    variant: Variant,
    sets: [CellSet; 2],
}

impl Stones {
    fn none(variant: Variant) -> Stones {
        Stones {
            variant,
            sets: Default::default(),
        }
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        read_cell(text, self.variant)
            .ok_or_else(|| format!("\"{}\" is not a cell of the board", excerpt(text)))
    }

    fn add(&mut self, text: &str, side: Side) -> Result<Cell, String> {
        let cell: Cell = self.cell(text)?;
        if self.sets.iter().any(|set| set.contains(cell)) {
            return Err(format!("{} is taken", write_cell(cell)));
        }
        self.sets[side.index()].insert(cell);
        Ok(cell)
    }

    /// Adds a line of `BOARD`.
    fn add_listed(&mut self, line: &str) -> Result<Cell, String> {
        match line
            .rsplit_once(',')
            .map(|(cell, owner)| (cell, read_number(owner)))
        {
            Some((cell, Some(1))) if cell.contains(',') => self.add(cell, US),
            Some((cell, Some(2))) if cell.contains(',') => self.add(cell, THEM),
            _ => Err(format!(
                "expected x,y,1 or x,y,2 or DONE, found \"{}\"",
                excerpt(line)
            )),
        }
    }

    fn remove(&mut self, text: &str) -> Result<(), String> {
        let cell: Cell = self.cell(text)?;
        let set: Option<&mut CellSet> = self.sets.iter_mut().find(|set| set.contains(cell));
        set.map(|set| set.toggle(cell))
            .ok_or_else(|| format!("{} is empty", write_cell(cell)))
    }
}

struct Server {
    requests: Receiver<Result<String, LineError>>,
    hurry: Arc<AtomicBool>,
    info: Info,
    /// `None` before the first `START`.
    stones: Option<Stones>,
    /// That of `--connect`.
    connect: Option<usize>,
    /// As the command line gave it.
    kind: PlayerKind,
    /// The computer, and the kind that it was built with once `info` had its say.
    computer: (SeededPlayer<Position>, PlayerKind),
    seed: u64,
}

/// Answers requests until `END` or the end of the input.
pub(super) fn serve(
    variant: Variant,
    kind: &PlayerKind,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let (sender, requests) = mpsc::sync_channel(64);
    let mut server: Server = Server {
        requests,
        hurry: Arc::default(),
        info: Info::new(variant.rule()),
        stones: None,
        connect: invocation.args.has(&CONNECT).then_some(variant.connect()),
        kind: kind.clone(),
        computer: (SeededPlayer::new(kind, invocation.seed)?, kind.clone()),
        seed: invocation.seed,
    };
    let hurry: Arc<AtomicBool> = Arc::clone(&server.hurry);
    thread::Builder::new()
        .spawn(move || listen(&sender, &hurry))
        .map_err(|error| Failure::Trouble(Message::of(LineError::Io(error))))?;

    while let Ok(request) = server.requests.recv() {
        let answer: Answer = match request {
            Ok(line) if split_keyword(&line).0 == Position::QUIT => break,
            Ok(line) => server.answer(&line),
            Err(error @ LineError::TooLong) => Err(error.localize(Lang::En)),
            Err(error) => return Err(Failure::Trouble(Message::of(error))),
        };
        let text: String = answer.unwrap_or_else(|cause| format!("ERROR {cause}"));
        if !text.is_empty() {
            console::write_out(&format!("{}\n", to_ascii(&text)))?;
        }
    }
    Ok(())
}

/// Reads ahead of the search, which must hear at once of a request to hurry.
fn listen(requests: &SyncSender<Result<String, LineError>>, hurry: &AtomicBool) {
    while let Some(request) = input::read_line(&mut io::stdin().lock()).transpose() {
        if request
            .as_ref()
            .is_ok_and(|line| split_keyword(line).0 == Position::STOP)
        {
            hurry.store(true, Ordering::Relaxed);
        }
        let is_last: bool = matches!(request, Err(LineError::Endless | LineError::Io(_)));
        if requests.send(request).is_err() || is_last {
            return;
        }
    }
}

impl Server {
    fn answer(&mut self, line: &str) -> Answer {
        let (keyword, rest): (String, &str) = split_keyword(line);
        let board = || {
            self.stones
                .ok_or_else(|| "no board yet: START comes first".to_owned())
        };
        match keyword.as_str() {
            "" => {}
            "INFO" => self.info.set(rest),
            Position::STOP => self.hurry.store(false, Ordering::Relaxed),
            "ABOUT" => {
                return Ok(format!(
                    "name=\"Ludotheque\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                ));
            }
            "START" => return self.start(read_number(rest)),
            "RECTSTART" => {
                return self.start(
                    read_pair(rest)
                        .filter(|(w, h)| w == h)
                        .map(|(side, _)| side),
                );
            }
            "RESTART" => return self.start(Some(board()?.variant.size() as i64)),
            "BEGIN" => return self.play(board()?),
            "TURN" => {
                let mut stones: Stones = board()?;
                stones.add(rest, THEM)?;
                return self.play(stones);
            }
            "BOARD" => {
                let empty: Result<Stones, String> = board().map(|old| Stones::none(old.variant));
                let add = |stones: Result<Stones, String>, line: String| {
                    stones.and_then(|mut stones| stones.add_listed(&line).map(|_| stones))
                };
                if let Some(stones) = self.until_done(empty, add) {
                    return self.play(stones?);
                }
            }
            "TAKEBACK" | "PLAY" => {
                let mut stones: Stones = board()?;
                let answer: String = match keyword.as_str() {
                    "PLAY" => write_cell(stones.add(rest, US)?),
                    _ => stones.remove(rest).map(|()| "OK".to_owned())?,
                };
                self.stones = Some(stones);
                return Ok(answer);
            }
            "SWAP2BOARD" => {
                self.until_done((), |(), _| ());
                return Ok("UNKNOWN the Swap2 opening is not played".to_owned());
            }
            _ => return Ok(format!("UNKNOWN request \"{}\"", excerpt(&keyword))),
        }
        Ok(String::new())
    }

    /// Folds the lines up to `DONE`. `None` if the input ends first.
    fn until_done<T>(&self, mut folded: T, fold: impl Fn(T, String) -> T) -> Option<T> {
        loop {
            let line: String = self
                .requests
                .recv()
                .ok()?
                .unwrap_or_else(|error| error.localize(Lang::En));
            match split_keyword(&line).0.as_str() {
                "" => {}
                Position::STOP => self.hurry.store(false, Ordering::Relaxed),
                "DONE" => return Some(folded),
                _ => folded = fold(folded, line),
            }
        }
    }

    fn start(&mut self, size: Option<i64>) -> Answer {
        let mut variant: Variant = size
            .and_then(|size| Variant::new(size.try_into().ok()?).ok())
            .ok_or("the board must be a square from 3x3 to 26x26")?;
        if let Some(connect) = self.connect {
            variant = variant
                .with_connect(connect)
                .map_err(|error| error.to_string())?;
        }
        self.stones = Some(Stones::none(variant));
        self.seed = self.seed.wrapping_add(1);
        self.computer.0.new_game(self.seed);
        self.info.new_game();
        Ok("OK".to_owned())
    }

    /// Chooses our move among these stones, which then become the board.
    fn play(&mut self, mut stones: Stones) -> Answer {
        let asked: Instant = Instant::now();
        let rule: Rule = self.info.rule().ok_or_else(|| {
            format!(
                "rule {} is not played: 0 is freestyle and 1 exactly five",
                self.info.rule
            )
        })?;
        let position: Position =
            Position::with_stones(stones.variant.with_rule(rule), stones.sets, US);
        if position.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let limits: Limits = self
            .prepare()
            .map_err(|failure| failure.localize(Lang::En))?;
        let request: MoveRequest<Cell> = MoveRequest {
            limits: Some(limits),
            against_person: self.info.against_person && position.stone_count() < VARIED_STONES,
            ..MoveRequest::new(&self.hurry)
        };
        let thought = self.computer.0.think(&Record::new(position), &request);
        let analysis: Analysis<Cell> = thought.map_err(|fault| fault.localize(Lang::En))?;
        stones.sets[US.index()].insert(analysis.best_move());
        self.stones = Some(stones);
        self.info.spend(asked.elapsed());
        Ok(write_cell(analysis.best_move()))
    }

    /// Fits the computer to the referee's memory and threads, and gives the limits of its move.
    fn prepare(&mut self) -> Result<Limits, Failure> {
        let PlayerKind::Engine(own) = self.kind else {
            return Ok(self.info.limits(Limits::default()));
        };
        let kind: PlayerKind = PlayerKind::Engine(self.info.settings(own));
        if kind != self.computer.1 {
            self.computer = (SeededPlayer::new(&kind, self.seed)?, kind);
        }
        Ok(self.info.limits(own.limits()))
    }
}
