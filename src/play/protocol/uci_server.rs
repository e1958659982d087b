//! `--engine` for the games that speak the UCI-like protocol.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::host::{self, EngineServer, Host, Responder, SearchAnswer, Urgency};
use super::uci::Uci;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::error::{Failure, Message};
use crate::game::Side;
use crate::i18n::{Lang, Localize, excerpt};
use crate::play::clock::share::Clock;
use crate::play::formats::Formats;
use crate::play::opponents::Opponents;
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::player_spec::PlayerKind;
use crate::play::{loading, options};
use crate::record::{MAX_PLIES, Record};
use crate::search::analysis::Analysis;
use crate::search::engine::EngineConfig;
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::threads::MAX_THREADS;

impl<G: Uci + Opponents + Formats> EngineServer for G {
    fn start_options() -> Vec<Opt> {
        options::of_the_start::<G>()
    }

    fn serve(host: Host<G>, invocation: &Invocation) -> Result<(), Failure> {
        let start: G = loading::load::<G>(invocation)?.position().clone();
        host.run(Server {
            name: invocation.console.program,
            game: Some(Record::new(start.clone())),
            start,
            pondered: None,
        })
    }
}

struct Server<G: Uci> {
    name: &'static str,
    start: G,
    /// `None` after a `position` that was refused.
    game: Option<Record<G>>,
    /// While it ponders, the other words of that `go`: the search that `ponderhit` asks for.
    pondered: Option<Vec<String>>,
}

impl<G: Uci + Opponents> Responder<G> for Server<G> {
    fn urgency(&self, line: &str) -> Urgency {
        match line.split_whitespace().collect::<Vec<&str>>()[..] {
            ["ponderhit"] if self.pondered.is_some() => Urgency::AtOnce,
            ["stop" | "ponderhit" | "quit"] => Urgency::Stop,
            ["ucinewgame" | "setoption" | "position" | "go" | "wait", ..] => Urgency::InTurn,
            _ => Urgency::AtOnce,
        }
    }

    fn answer(&mut self, line: &str, host: &mut Host<G>) -> Result<ControlFlow<()>, Failure> {
        if self.urgency(line) != Urgency::AtOnce {
            self.pondered = None;
        }
        match line.split_whitespace().collect::<Vec<&str>>()[..] {
            ["quit"] => return Ok(ControlFlow::Break(())),
            ["uci"] => self.introduce(host.kind())?,
            ["isready"] => host::send("readyok")?,
            ["ucinewgame"] => host.new_game(),
            ["setoption", "name", name, "value", value] => {
                set_option(host, name, value)
                    .or_else(|failure| complain(&failure.localize(Lang::En)))?;
            }
            ["position", ref rest @ ..] => {
                let game: Result<Record<G>, String> = read_game(&self.start, rest);
                self.game = game.as_ref().ok().cloned();
                game.map_or_else(|error| complain(&error), |_| Ok(()))?;
            }
            ["go", ref rest @ ..] => self.go(rest, host)?,
            ["ponderhit"] => {
                if let Some(words) = self.pondered.take() {
                    host.withdraw_search(self)?;
                    self.go(&Vec::from_iter(words.iter().map(String::as_str)), host)?;
                }
            }
            [] | ["stop"] | ["debug" | "ucinewgame" | "setoption" | "wait", ..] => {}
            [word, ..] => complain(&format!("unknown request \"{}\"", excerpt(word)))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn refuse(&mut self, why: &str) -> Result<(), Failure> {
        self.pondered = None;
        complain(why)
    }
}

impl<G: Uci + Opponents> Server<G> {
    fn introduce(&self, kind: &PlayerKind) -> Result<(), Failure> {
        host::send(&format!(
            "id name Ludotheque {} {}",
            self.name,
            env!("CARGO_PKG_VERSION")
        ))?;
        host::send("id author the Ludotheque maintainers")?;
        if let PlayerKind::Engine(settings) = kind {
            let EngineConfig {
                megabytes, threads, ..
            } = settings.setup();
            host::send(&format!(
                "option name Hash type spin default {megabytes} min 1 max 65536"
            ))?;
            host::send(&format!(
                "option name Threads type spin default {threads} min 1 max {MAX_THREADS}"
            ))?;
            host::send(&format!(
                "option name OwnBook type check default {}",
                settings.book.unwrap_or(true)
            ))?;
        }
        host::send("uciok")
    }

    fn go(&mut self, words: &[&str], host: &mut Host<G>) -> Result<(), Failure> {
        let others = words.iter().filter(|&&word| word != "ponder");
        self.pondered = words
            .contains(&"ponder")
            .then(|| others.map(|&word| word.to_owned()).collect());
        let game: Option<Record<G>> = self.game.clone().filter(|game| game.outcome().is_none());
        let turn: Side = game
            .as_ref()
            .map_or(Side::First, |game| game.position().turn());
        let limits: Option<Limits> =
            read_limits::<G>(words, turn).or_else(|error| complain(&error).map(|()| None))?;
        host.start_search(
            words.contains(&"ponder") || words.contains(&"infinite"),
            move |computer, stop| {
                let best: Option<String> =
                    game.and_then(|game| think_aloud(computer, &game, limits, stop));
                SearchAnswer {
                    line: format!("bestmove {}", best.as_deref().unwrap_or("0000")),
                    mv: None,
                }
            },
        )
    }
}

/// Options that we never announced are accepted, and mean nothing.
fn set_option<G: Opponents>(host: &mut Host<G>, name: &str, value: &str) -> Result<(), Failure> {
    let key: &str = match name.to_lowercase().as_str() {
        "hash" => "hash",
        "threads" => "threads",
        "ownbook" => "book",
        _ => return Ok(()),
    };
    if let &PlayerKind::Engine(mut settings) = host.kind() {
        settings.set(key, name, value)?;
        host.set_kind(PlayerKind::Engine(settings))?;
    }
    Ok(())
}

/// Searches, with an `info` line for each depth, and gives the move's text.
fn think_aloud<G: Uci>(
    computer: &mut SeededPlayer<G>,
    game: &Record<G>,
    limits: Option<Limits>,
    stop: &AtomicBool,
) -> Option<String> {
    let report = |analysis: &Analysis<G::Move>| {
        let mate: String = analysis.mate().map_or(String::new(), |plies| {
            format!("mate {} ", (plies + plies.signum()) / 2)
        });
        // Aualé shows `cp` alone, and takes a score without it for a level game.
        let score: String = format!("{mate}cp {}", analysis.score());
        let line: String = game.notation_after(analysis.line()).join(G::SEPARATOR);
        let (depth, nodes, time): (u32, u64, u128) =
            (analysis.depth, analysis.nodes, analysis.elapsed.as_millis());
        // A closed pipe shows when the move is written.
        let _ = host::send(&format!(
            "info depth {depth} score {score} nodes {nodes} time {time} pv {line}"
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
fn read_limits<G: Opponents>(words: &[&str], turn: Side) -> Result<Option<Limits>, String> {
    if words.contains(&"ponder") {
        // Thinking would take a core from the opponent, so it waits for `ponderhit`.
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
        number("movestogo")?.unwrap_or(G::MOVES_TO_GO.into()),
    );
    let share = |left: u64| {
        Clock {
            left: Duration::from_millis(left),
            increment: Duration::from_millis(increment),
            moves_to_go: u32::try_from(moves).unwrap_or(u32::MAX),
        }
        .time_for_a_move()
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
    host::send(&format!("info string error: {error}"))
}
