//! The computer players that every game has.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::action::Action;
use super::opponents::Opponents;
use super::player::{MoveRequest, Player, SeededPlayer};
use super::player_spec::PlayerKind;
use super::protocol::link::Fault;
use super::protocol::outside::Outside;
use super::settings::Settings;
use super::swap2::Opener;
use super::tables::LazyTables;
use crate::error::Failure;
use crate::game::{self, Game};
use crate::i18n::messages;
use crate::random::Rng;
use crate::record::Record;
use crate::record::swap2::Swap2Step;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, EngineConfig, SearchRequest};
use crate::search::heuristic::Heuristic;
use crate::search::level::{self, Difficulty, Level, Lookahead, Variety};
use crate::search::limits::Limits;
use crate::search::minimax::minimax;
use crate::search::score::Score;
use crate::search::searchable::Searchable;
use crate::search::transposition::NoMemory;

/// How many of the engine's best moves a level chooses among.
const VARIATIONS: usize = 4;

/// Against a person, the engine varies this many plies from the start of the game.
const VARIED_PLIES: usize = 6;

impl PlayerKind {
    /// A player of this kind, whose engine looks things up in `tables`.
    pub(crate) fn build<G: Opponents>(
        &self,
        seed: u64,
        tables: &LazyTables<G>,
    ) -> Result<SeededPlayer<G>, Failure> {
        let player: Box<dyn Player<G>> = match *self {
            PlayerKind::Random => Box::new(Random),
            PlayerKind::AlphaBeta {
                depth,
                heuristic,
                greed,
            } => Box::new(FixedDepthPlayer {
                depth,
                heuristic,
                pruning: Pruning::AlphaBeta { greed },
            }),
            PlayerKind::Minimax { depth, heuristic } => Box::new(FixedDepthPlayer {
                depth,
                heuristic,
                pruning: Pruning::None,
            }),
            PlayerKind::Engine(settings) => Box::new(EnginePlayer {
                engine: new_engine(settings.setup())?,
                settings,
                tables: tables.clone(),
            }),
            PlayerKind::Level(difficulty) => Box::new(LevelPlayer {
                difficulty,
                engine: None,
                tables: tables.clone(),
            }),
            PlayerKind::Outside { ref command, time } => {
                Box::new(Outside::<G>::start(command, time)?)
            }
            PlayerKind::Own {
                index,
                ref list,
                ref settings,
            } => (G::OWN_PLAYERS[index].build)(list, settings)?,
        };
        Ok(SeededPlayer::new(player, seed))
    }
}

pub(crate) fn new_engine(setup: EngineConfig) -> Result<Engine, Failure> {
    Engine::new(setup)
        .map_err(|NoMemory { megabytes }| Failure::trouble(move |lang| no_memory(lang, megabytes)))
}

/// `r1`.
struct Random;

impl<G: Game> Player<G> for Random {
    fn think(
        &mut self,
        game: &Record<G>,
        _: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let moves: G::Moves = game.position().legal_moves();
        Ok(Analysis::of_move(
            moves[rng.random_range(0..moves.len())],
            0,
        ))
    }
}

/// `r2`, `r3` and `minimax`.
struct FixedDepthPlayer {
    depth: u32,
    heuristic: Heuristic,
    pruning: Pruning,
}

#[derive(Clone, Copy)]
enum Pruning {
    None,
    AlphaBeta { greed: Option<u32> },
}

impl<G: Searchable> Player<G> for FixedDepthPlayer {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let depth: u32 = self.depth.min(request.limits.unwrap_or_default().deepest());
        let mut analysis: Analysis<G::Move> =
            within(request.time(), request.stop, |stop| match self.pruning {
                Pruning::None => minimax(game.line(), depth, self.heuristic, stop),
                Pruning::AlphaBeta { greed } => {
                    let floor =
                        |best: Score| greed.map(|greed| level::pool_floor(best, greed, G::PIECE));
                    alpha_beta(game.line(), depth, self.heuristic, floor, stop)
                }
            });
        level::draw_evenly(&mut analysis, rng);
        Ok(analysis)
    }
}

/// Runs a search that has no clock of its own, and stops it when `time` is up.
fn within<T>(
    time: Option<Duration>,
    stop: &AtomicBool,
    search: impl FnOnce(&AtomicBool) -> T,
) -> T {
    let Some(time) = time else {
        return search(stop);
    };
    let (started, over): (Instant, AtomicBool) = (Instant::now(), AtomicBool::new(false));
    thread::scope(|scope| {
        let timer: thread::ScopedJoinHandle<()> = scope.spawn(|| {
            while started.elapsed() < time
                && !stop.load(Ordering::Relaxed)
                && !over.load(Ordering::Relaxed)
            {
                thread::park_timeout(Duration::from_millis(2));
            }
            over.store(true, Ordering::Relaxed);
        });
        let answer: T = search(&over);
        over.store(true, Ordering::Relaxed);
        timer.thread().unpark();
        answer
    })
}

/// `r4`.
struct EnginePlayer<G: Searchable> {
    tables: LazyTables<G>,
    engine: Engine,
    settings: Settings,
}

impl<G: Searchable> Player<G> for EnginePlayer<G> {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let varied: bool = request.against_person && game.moves().len() < VARIED_PLIES;
        let variety: Variety = game.position().variety();
        let limits: Limits = request.limits_of(self.settings);
        let search: SearchRequest<G::Move> = SearchRequest {
            variations: if varied { variety.moves } else { 1 },
            ..limits.into()
        };
        let mut report = |analysis: &Analysis<G::Move>| {
            request.report.iter().for_each(|report| report(analysis))
        };
        if self.settings.uses_book(limits)
            && let Some(analysis) = book_move(game.line(), varied, rng)
        {
            report(&analysis);
            return Ok(analysis);
        }
        let mut analysis: Analysis<G::Move> = self.engine.search(
            game.line(),
            self.tables.get(),
            search,
            request.stop,
            &mut report,
        );
        level::draw_favouring_best(&mut analysis, variety.slack, rng);
        if varied && variety.is_even {
            level::draw_evenly(&mut analysis, rng);
        }
        // A search favours some of these by the accident of its order, and always the same ones.
        if varied
            && let Some(&image) = game
                .position()
                .mirror_images(analysis.best_move())
                .choose(rng)
        {
            analysis.variations[0].moves = vec![image];
        }
        Ok(analysis)
    }

    fn prepare(&mut self, _: &Record<G>, _: &MoveRequest<G::Move>) -> Result<(), Fault> {
        self.tables.get();
        Ok(())
    }

    fn open(
        &mut self,
        game: &Record<G>,
        step: Swap2Step,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Action<G::Move>, Fault> {
        let mut opener: Opener<G> = Opener {
            engine: &mut self.engine,
            tables: self.tables.get(),
            stop: request.stop,
        };
        Ok(opener.act(game, step, request.limits_of(self.settings), rng))
    }

    fn forget(&mut self) {
        self.engine.forget();
    }
}

/// Draws among the book's good moves. Where play must be `varied`, it takes a wider choice, and
/// leaves the book if that gives none.
fn book_move<G: Searchable>(line: &[G], varied: bool, rng: &mut Rng) -> Option<Analysis<G::Move>> {
    let position: &G = game::current(line);
    let mut analysis: Analysis<G::Move> = position.book()?.consult(line)?;
    let slack: Score = if varied {
        position.variety().slack
    } else {
        G::SLIGHT_LEAD / 8
    };
    level::draw_favouring_best(&mut analysis, slack, rng);
    (!varied || analysis.variations.len() > 1).then_some(analysis)
}

/// `easy`, `medium` and `hard`.
struct LevelPlayer<G: Searchable> {
    tables: LazyTables<G>,
    difficulty: Difficulty,
    engine: Option<Engine>,
}

impl<G: Searchable> Player<G> for LevelPlayer<G> {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let line: &[G] = game.line();
        let Level {
            lookahead,
            heuristic,
            slack,
            lapses,
        } = game::current(line).level(self.difficulty);
        let look_ahead = |depth: u32| {
            let floor = |best: Score| Some(level::floor_below(best, slack));
            within(request.time(), request.stop, |stop| {
                alpha_beta(line, depth, heuristic, floor, stop)
            })
        };
        let mut analysis: Analysis<G::Move> = match lookahead {
            _ if rng.random_ratio(lapses, 100) => look_ahead(1),
            Lookahead::Plies(depth) => look_ahead(depth),
            Lookahead::Nodes(nodes) => {
                let limits: Limits = Limits {
                    time: request.time(),
                    ..Limits::nodes(nodes)
                };
                if self.engine.is_none() {
                    self.engine = Engine::new(EngineConfig {
                        heuristic,
                        ..EngineConfig::fitting(Limits::nodes(nodes))
                    })
                    .ok();
                }
                let search: SearchRequest<G::Move> = SearchRequest {
                    variations: VARIATIONS,
                    ..limits.into()
                };
                let engine: Option<&mut Engine> = self.engine.as_mut();
                engine.map_or_else(
                    || look_ahead(2),
                    |engine| {
                        engine.search(line, self.tables.get(), search, request.stop, &mut |_| {})
                    },
                )
            }
        };
        level::draw_favouring_best(&mut analysis, slack, rng);
        Ok(analysis)
    }

    fn forget(&mut self) {
        self.engine.iter_mut().for_each(Engine::forget);
    }
}

messages! {
    no_memory(megabytes: usize) =>
        "a table of {megabytes} MB does not fit in memory: lower --hash",
        "une table de {megabytes} Mo ne tient pas en mémoire : réduisez --hash";
}
