//! `--engine` for the games that speak the UCI-like protocol.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::uci::Uci;
use crate::cli::invocation::Invocation;
use crate::error::{Failure, Message};
use crate::game::Side;
use crate::i18n::{Lang, Localize, excerpt, to_ascii};
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::player_spec::{PlayerKind, Settings};
use crate::play::program::Program;
use crate::record::{MAX_PLIES, Record};
use crate::search::analysis::Analysis;
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::terminal::console;
use crate::terminal::input::{self, LineError};
use crate::threads::MAX_THREADS;

/// Kept back from a clock, for the pipes and the referee.
const LAG: Duration = Duration::from_millis(20);

/// How many more moves a clock is shared among, when the referee does not say.
const MOVES_TO_GO: u64 = 25;

/// Answers requests until `quit` or the end of the input.
pub(crate) fn serve<G: Uci + Program>(
    start: G,
    kind: &PlayerKind,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let mut server: Server<G> = Server {
        computer: Some(SeededPlayer::new(kind, invocation.seed)?),
        search: None,
        kind: kind.clone(),
        seed: invocation.seed,
        game: Some(Record::new(start.clone())),
        start,
    };
    loop {
        match input::read_line(&mut io::stdin().lock()) {
            Ok(Some(line)) if line.trim() == "quit" => return server.end_search(Ending::Now),
            Ok(Some(line)) => server.answer(&line.split_whitespace().collect::<Vec<&str>>())?,
            Ok(None) => return server.end_search(Ending::InItsTime),
            Err(error @ LineError::TooLong) => complain(&error.localize(Lang::En))?,
            Err(error) => return Err(Failure::Trouble(Message::of(error))),
        }
    }
}

struct Server<G: Uci> {
    /// Away while a search has it.
    computer: Option<SeededPlayer<G>>,
    search: Option<Search<G>>,
    kind: PlayerKind,
    seed: u64,
    start: G,
    /// `None` after a `position` that was refused.
    game: Option<Record<G>>,
}

struct Search<G: Uci> {
    thread: JoinHandle<(SeededPlayer<G>, Result<(), Failure>)>,
    stop: Arc<AtomicBool>,
    waits_for_stop: bool,
}

#[derive(PartialEq, Eq)]
enum Ending {
    Now,
    /// A script may send its next request early. A search that only `stop` ends is stopped.
    InItsTime,
}

impl<G: Uci + Program> Server<G> {
    fn answer(&mut self, words: &[&str]) -> Result<(), Failure> {
        match words {
            [] | ["debug", ..] => return Ok(()),
            ["isready"] => return console::write_out("readyok\n"),
            ["stop" | "ponderhit"] => return self.end_search(Ending::Now),
            ["uci"] => return self.introduce(),
            ["ucinewgame" | "setoption" | "position" | "go" | "wait", ..] => {
                self.end_search(Ending::InItsTime)?
            }
            [word, ..] => return complain(&format!("unknown request \"{}\"", excerpt(word))),
        }
        match words {
            ["ucinewgame"] => {
                self.seed = self.seed.wrapping_add(1);
                self.computer
                    .iter_mut()
                    .for_each(|computer| computer.new_game(self.seed));
                Ok(())
            }
            ["setoption", "name", name, "value", value] => self
                .set_option(name, value)
                .or_else(|failure| complain(&failure.localize(Lang::En))),
            ["position", rest @ ..] => {
                let game: Result<Record<G>, String> = read_game(&self.start, rest);
                self.game = game.as_ref().ok().cloned();
                game.map_or_else(|error| complain(&error), |_| Ok(()))
            }
            ["go", rest @ ..] => self.go(rest),
            _ => Ok(()),
        }
    }

    fn introduce(&self) -> Result<(), Failure> {
        let mut text: String = format!(
            "id name Ludotheque {} {}\nid author the Ludotheque maintainers\n",
            G::NAME,
            env!("CARGO_PKG_VERSION")
        );
        if let PlayerKind::Engine(settings) = self.kind {
            text += &format!(
                "option name Hash type spin default {} min 1 max 65536\n",
                settings.setup().megabytes
            );
            text += &format!(
                "option name Threads type spin default {} min 1 max {MAX_THREADS}\n",
                settings.setup().threads
            );
        }
        console::write_out(&(text + "uciok\n"))
    }

    /// Options that we never announced are accepted, and mean nothing.
    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let key: String = name.to_lowercase();
        if let (PlayerKind::Engine(settings), "hash" | "threads") = (&self.kind, key.as_str()) {
            let mut settings: Settings = *settings;
            settings.set(&key, name, value)?;
            self.computer = Some(SeededPlayer::new(&PlayerKind::Engine(settings), self.seed)?);
            self.kind = PlayerKind::Engine(settings);
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), Failure> {
        let game: Option<Record<G>> = self.game.clone().filter(|game| game.outcome().is_none());
        let turn: Side = game
            .as_ref()
            .map_or(Side::First, |game| game.position().turn());
        let limits: Option<Limits> =
            read_limits(words, turn).or_else(|error| complain(&error).map(|()| None))?;
        let waits_for_stop: bool = words.contains(&"ponder") || words.contains(&"infinite");
        let Some(mut computer) = self.computer.take() else {
            return Ok(());
        };
        let stop: Arc<AtomicBool> = Arc::default();
        let flag: Arc<AtomicBool> = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let best: Option<String> =
                game.and_then(|game| think_aloud(&mut computer, &game, limits, &flag));
            while waits_for_stop && !flag.load(Ordering::Relaxed) {
                thread::park();
            }
            (
                computer,
                console::write_out(&format!("bestmove {}\n", best.as_deref().unwrap_or("0000"))),
            )
        });
        self.search = Some(Search {
            thread,
            stop,
            waits_for_stop,
        });
        Ok(())
    }

    fn end_search(&mut self, ending: Ending) -> Result<(), Failure> {
        let Some(search) = self.search.take() else {
            return Ok(());
        };
        if ending == Ending::Now || search.waits_for_stop {
            search.stop.store(true, Ordering::Relaxed);
            search.thread.thread().unpark();
        }
        let (computer, written) = search
            .thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.computer = Some(computer);
        written
    }
}

/// Searches, with an `info` line for each depth, and gives the move's text.
fn think_aloud<G: Uci>(
    computer: &mut SeededPlayer<G>,
    game: &Record<G>,
    limits: Option<Limits>,
    stop: &AtomicBool,
) -> Option<String> {
    let report = |analysis: &Analysis<G::Move>| {
        let score: String = match analysis.mate() {
            Some(plies) => format!("mate {}", (plies + plies.signum()) / 2),
            None => format!("cp {}", analysis.score()),
        };
        let line: String = game.notation_after(analysis.line()).join(G::SEPARATOR);
        let (depth, nodes, time): (u32, u64, u128) =
            (analysis.depth, analysis.nodes, analysis.elapsed.as_millis());
        // A closed pipe shows when the move is written.
        let _ = console::write_out(&format!(
            "info depth {depth} score {score} nodes {nodes} time {time} pv {line}\n"
        ));
    };
    let analysis: Analysis<G::Move> = computer
        .think(
            game,
            &MoveRequest {
                limits,
                report: Some(&report),
                ..MoveRequest::new(stop)
            },
        )
        .ok()?;
    Some(game.position().write_move(analysis.best_move()))
}

/// The words after `position`.
fn read_game<G: Uci>(variant: &G, words: &[&str]) -> Result<Record<G>, String> {
    let (setup, moves): (&[&str], &[&str]) = words.split_at(
        words
            .iter()
            .position(|&word| word == "moves")
            .unwrap_or(words.len()),
    );
    let start: Result<G, Message> = match setup {
        ["startpos"] => variant.read_fen(None),
        ["fen", fen @ ..] => variant.read_fen(Some(&fen.join(" "))),
        _ => {
            return Err(
                "expected \"position startpos\" or \"position fen\", then \"moves\"".to_owned(),
            );
        }
    };
    let mut game: Record<G> = Record::new(start.map_err(|reason| reason.localize(Lang::En))?);
    for text in moves
        .iter()
        .skip(1)
        .flat_map(|word| word.split(G::SEPARATOR))
        .filter(|text| !text.is_empty())
    {
        if game.moves().len() == MAX_PLIES {
            return Err(format!("the game is longer than {MAX_PLIES} plies"));
        }
        let mv: G::Move = game
            .position()
            .read_strict(text)
            .map_err(|error| format!("cannot play \"{}\": {error}", excerpt(text)))?;
        game.play(mv);
    }
    Ok(game)
}

/// The words after `go`. `None` leaves the player its own limits.
fn read_limits(words: &[&str], turn: Side) -> Result<Option<Limits>, String> {
    if words.contains(&"ponder") {
        // No referee uses the answer, and thinking would take a core from the opponent.
        return Ok(Some(Limits::depth(1)));
    }
    let number = |key: &str| -> Result<Option<u64>, String> {
        let Some(place) = words.iter().position(|&word| word == key) else {
            return Ok(None);
        };
        let value: &str = words.get(place + 1).unwrap_or(&"");
        // A clock may have run below zero.
        let number: i64 = value
            .parse()
            .map_err(|_| format!("{key} takes a number, not \"{}\"", excerpt(value)))?;
        Ok(Some(number.max(0) as u64))
    };
    let [clock, increment]: [&str; 2] = [["wtime", "winc"], ["btime", "binc"]][turn.index()];
    let (increment, moves): (u64, u64) = (
        number(increment)?.unwrap_or(0),
        number("movestogo")?.unwrap_or(MOVES_TO_GO).max(1),
    );
    let share = |left: u64| {
        Duration::from_millis(left / moves + increment / 4 * 3)
            .min(Duration::from_millis(left / 4 * 3).saturating_sub(LAG))
    };
    let limits: Limits = Limits {
        // Referees send a huge depth to mean no limit.
        depth: number("depth")?.map(|depth| depth.clamp(1, MAX_DEPTH.into()) as u32),
        time: number("movetime")?
            .map(Duration::from_millis)
            .into_iter()
            .chain(number(clock)?.map(share))
            .min(),
        nodes: number("nodes")?,
    };
    Ok((limits != Limits::default() || words.contains(&"infinite")).then_some(limits))
}

/// The protocol has no errors, only remarks.
fn complain(error: &str) -> Result<(), Failure> {
    console::write_out(&format!("info string error: {}\n", to_ascii(error)))
}
