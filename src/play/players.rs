//! The computer players that every game has.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::action::Action;
use super::fault::Fault;
use super::level_player::LevelPlayer;
use super::opponents::Opponents;
use super::player::{MoveRequest, Player, SeededPlayer};
use super::player_spec::PlayerKind;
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
use crate::search::level::{self, Variety};
use crate::search::limits::Limits;
use crate::search::minimax::minimax;
use crate::search::score::Score;
use crate::search::searchable::Searchable;
use crate::search::transposition::NoMemory;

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
            PlayerKind::Level(strength) => Box::new(LevelPlayer::new(strength)),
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
        let mut analysis: Analysis<G::Move> = request.within_time(|stop| match self.pruning {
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
        let varied: bool = request.must_vary(game);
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

messages! {
    no_memory(megabytes: usize) =>
        "a table of {megabytes} MB does not fit in memory: lower --hash",
        "une table de {megabytes} Mo ne tient pas en mémoire : réduisez --hash";
}
