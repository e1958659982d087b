//! `--engine`: the engine's end, on standard input and output.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::info::{self, Info};
use super::stones::{Stones, THEM, US};
use super::{split_keyword, swap2, write_cell};
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::{Lang, Localize, excerpt};
use crate::morpion::program::options::{self, CONNECT, RULE};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::notation::{read_number, read_pair};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::player_spec::PlayerKind;
use crate::play::protocol::EngineProtocol;
use crate::play::protocol::host::{self, EngineServer, Host, Responder, SearchAnswer, Urgency};
use crate::record::Record;
use crate::search::limits::Limits;

/// Against a person, moves are varied until the board holds this many stones.
const VARIED_STONES: usize = 6;

/// The line to answer with, empty for none, or the cause to give after `ERROR`.
type Answer = Result<String, String>;

/// A request of several lines, up to `DONE`.
enum Listing {
    /// The stones so far, or the first thing that was wrong.
    Board(Result<Stones, String>),
    /// The same from Yixin-Board, which asks for no move.
    QuietBoard(Result<Stones, String>),
    Swap2(Result<Record<Position>, String>),
}

struct Server {
    info: Info,
    /// `None` before the first `START`.
    stones: Option<Stones>,
    /// The stones that are being thought about. They become the board once a move is found.
    searched: Option<Stones>,
    listing: Option<Listing>,
    /// That of `--connect`.
    connect: Option<usize>,
    /// The player as the command line gave it, before `info` has its say.
    kind: PlayerKind,
}

impl EngineServer for Position {
    fn start_options() -> Vec<Opt> {
        vec![CONNECT, RULE]
    }

    fn serve(host: Host<Position>, invocation: &Invocation) -> Result<(), Failure> {
        let server: Server = Server {
            info: Info::new(options::rule(&invocation.args)?.unwrap_or_default()),
            stones: None,
            searched: None,
            listing: None,
            connect: options::connect(&invocation.args)?,
            kind: host.kind().clone(),
        };
        host.run(server)
    }
}

impl Responder<Position> for Server {
    fn urgency(&self, line: &str) -> Urgency {
        let (keyword, rest): (String, &str) = split_keyword(line);
        match keyword.as_str() {
            Position::STOP => Urgency::Stop,
            "INFO" if info::leaves_no_time(rest) => Urgency::Stop,
            Position::QUIT => Urgency::Abandon,
            "" | "INFO" => Urgency::AtOnce,
            _ => Urgency::InTurn,
        }
    }

    fn answer(
        &mut self,
        line: &str,
        host: &mut Host<Position>,
    ) -> Result<ControlFlow<()>, Failure> {
        let answer: Answer = match (self.listing.take(), split_keyword(line).0.as_str()) {
            (listing, "" | Position::STOP) => {
                self.listing = listing;
                Ok(String::new())
            }
            (_, Position::QUIT) => return Ok(ControlFlow::Break(())),
            (None, _) => self.answer_request(line, host),
            (Some(Listing::Board(stones)), "DONE") => {
                stones.and_then(|stones| self.play(stones, host))
            }
            (Some(Listing::QuietBoard(stones)), "DONE") => stones.map(|stones| {
                self.stones = Some(Stones { turn: US, ..stones });
                String::new()
            }),
            (Some(Listing::Swap2(game)), "DONE") => game
                .and_then(swap2::listed)
                .and_then(|game| self.open(game, host)),
            (Some(listing), _) => {
                self.listing = Some(listing.with(line));
                Ok(String::new())
            }
        };
        match answer {
            Ok(text) if text.is_empty() => {}
            Ok(text) => host::send(&text)?,
            Err(cause) => self.refuse(&cause)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn refuse(&mut self, why: &str) -> Result<(), Failure> {
        match self.listing.take() {
            Some(listing) => self.listing = Some(listing.with(why)),
            None => host::send(&format!("ERROR {why}"))?,
        }
        Ok(())
    }

    fn moved(&mut self, cell: Cell, time: Duration) {
        if let Some(mut stones) = self.searched.take() {
            stones.sets[US.index()].insert(cell);
            self.stones = Some(Stones {
                turn: THEM,
                ..stones
            });
        }
        self.info.spend(time);
    }
}

impl Listing {
    fn with(self, line: &str) -> Listing {
        let add = |mut stones: Stones| stones.add_listed(line).map(|_| stones);
        match self {
            Listing::Board(stones) => Listing::Board(stones.and_then(add)),
            Listing::QuietBoard(stones) => Listing::QuietBoard(stones.and_then(add)),
            Listing::Swap2(game) => {
                Listing::Swap2(game.and_then(|game| swap2::with_listed(game, line)))
            }
        }
    }
}

impl Server {
    fn answer_request(&mut self, line: &str, host: &mut Host<Position>) -> Answer {
        let (keyword, rest): (String, &str) = split_keyword(line);
        let board: Result<Stones, String> = self
            .stones
            .ok_or_else(|| "no board yet: START comes first".to_owned());
        match keyword.as_str() {
            "INFO" => self.info.set(rest),
            "ABOUT" => {
                return Ok(format!(
                    "name=\"Ludotheque\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                ));
            }
            // Yixin-Board gives START a width and a height.
            "START" | "RECTSTART" => {
                let square: Option<(i64, i64)> =
                    read_pair(rest).filter(|(width, height)| width == height);
                return self.start(square.map(|(side, _)| side).or(read_number(rest)), host);
            }
            "RESTART" => return self.start(Some(board?.variant.size() as i64), host),
            "BEGIN" | "YXNBEST" => return self.play(board?, host),
            "TURN" => {
                let mut stones: Stones = board?;
                stones.add(rest, THEM)?;
                return self.play(stones, host);
            }
            "BOARD" => {
                self.listing = Some(Listing::Board(board.map(|old| Stones::none(old.variant))))
            }
            "YXBOARD" => {
                self.listing = Some(Listing::QuietBoard(
                    board.map(|old| Stones::none(old.variant)),
                ))
            }
            "YXSHOWFORBID" => return Ok(self.forbidden_points()),
            "YXHASHCLEAR" => host.new_game(),
            "YXSHOWINFO" => {}
            swap2::REQUEST => {
                let variant =
                    board.and_then(|old| old.variant_under(self.info.rule().unwrap_or_default()));
                self.listing = Some(Listing::Swap2(variant.and_then(swap2::empty_board)));
            }
            "TAKEBACK" | "PLAY" => {
                let mut stones: Stones = board?;
                let answer: String = match keyword.as_str() {
                    "PLAY" => write_cell(stones.add(rest, US)?),
                    _ => stones.remove(rest).map(|()| "OK".to_owned())?,
                };
                self.stones = Some(stones);
                return Ok(answer);
            }
            _ => return Ok(format!("UNKNOWN request \"{}\"", excerpt(&keyword))),
        }
        Ok(String::new())
    }

    fn start(&mut self, size: Option<i64>, host: &mut Host<Position>) -> Answer {
        let mut variant: Variant = size
            .and_then(|size| Variant::new(size.try_into().ok()?).ok())
            .ok_or("the board must be a square from 3x3 to 26x26")?;
        if let Some(connect) = self.connect {
            variant = variant
                .with_connect(connect)
                .map_err(|error| error.to_string())?;
        }
        self.stones = Some(Stones::none(variant));
        host.new_game();
        self.info.new_game();
        Ok("OK".to_owned())
    }

    /// Those of the side to move, each as its column and its row in two digits.
    fn forbidden_points(&self) -> String {
        let position = || self.stones?.position(self.info.rule()?).ok();
        let points: CellSet = position()
            .map(|own| own.forbidden_points())
            .unwrap_or_default();
        let digits = |cell: Cell| format!("{:02}{:02}", cell.col(), cell.row());
        format!("FORBID {}.", points.iter().map(digits).collect::<String>())
    }

    /// Starts the search for our move among these stones. It sends the answer itself.
    fn play(&mut self, stones: Stones, host: &mut Host<Position>) -> Answer {
        let rule: Rule = self.info.rule().ok_or_else(|| {
            format!(
                "rule {} is not played: 0 is freestyle, 1 exactly five and 4 renju",
                self.info.rule
            )
        })?;
        let position: Position = Stones { turn: US, ..stones }.position(rule)?;
        if position.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let in_english = |failure: Failure| failure.localize(Lang::En);
        let limits: Limits = self.prepare(host).map_err(in_english)?;
        let against_person: bool =
            self.info.against_person && position.stone_count() < VARIED_STONES;
        let think = move |computer: &mut SeededPlayer<Position>, stop: &AtomicBool| {
            let request: MoveRequest<Cell> = MoveRequest {
                limits: Some(limits),
                against_person,
                ..MoveRequest::new(stop)
            };
            match computer
                .think(&Record::new(position), &request)
                .map(|analysis| analysis.best_move())
            {
                Ok(cell) => SearchAnswer {
                    line: write_cell(cell),
                    mv: Some(cell),
                },
                Err(fault) => SearchAnswer {
                    line: format!("ERROR {}", fault.localize(Lang::En)),
                    mv: None,
                },
            }
        };
        self.searched = Some(stones);
        self.info.start_clock();
        host.start_search(false, think).map_err(in_english)?;
        Ok(String::new())
    }

    /// Starts the search for our step of Swap2. It sends the answer itself.
    fn open(&mut self, game: Record<Position>, host: &mut Host<Position>) -> Answer {
        let in_english = |failure: Failure| failure.localize(Lang::En);
        let limits: Limits = self.prepare(host).map_err(in_english)?;
        let think = move |computer: &mut SeededPlayer<Position>, stop: &AtomicBool| SearchAnswer {
            line: swap2::answer(computer, game, limits, stop)
                .unwrap_or_else(|fault| format!("ERROR {}", fault.localize(Lang::En))),
            mv: None,
        };
        host.start_search(false, think).map_err(in_english)?;
        Ok(String::new())
    }

    /// Fits the computer to the referee's memory and threads, and gives the limits of its move.
    fn prepare(&self, host: &mut Host<Position>) -> Result<Limits, Failure> {
        let PlayerKind::Engine(own) = self.kind else {
            return Ok(self.info.limits(Limits::default()));
        };
        host.set_kind(PlayerKind::Engine(self.info.settings(own)))?;
        Ok(self.info.limits(own.limits()))
    }
}
