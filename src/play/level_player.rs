//! The opponents for people: `easy`, `medium`, `hard`, and the rungs of the ladder.

use rand::RngExt;

use super::fault::Fault;
use super::player::{MoveRequest, Player};
use crate::game;
use crate::random::Rng;
use crate::record::Record;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, EngineConfig, SearchRequest};
use crate::search::level::{self, Difficulty, Level, Lookahead};
use crate::search::limits::Limits;
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// How many of the engine's best moves a level chooses among.
const VARIATIONS: usize = 4;

/// Which of a game's levels is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Named(Difficulty),
    /// From 1. Where the ladder is shorter, it stands for the top.
    Rung(usize),
}

impl Strength {
    fn level<G: Searchable>(self, position: &G) -> Level {
        match (self, position.ladder()) {
            (Strength::Named(difficulty), _) => position.level(difficulty),
            (Strength::Rung(rung), ladder) => ladder[rung.min(ladder.len()) - 1],
        }
    }
}

/// It uses no table of endgames, so that it is the same on every machine.
pub(super) struct LevelPlayer {
    strength: Strength,
    engine: Option<Engine>,
}

impl LevelPlayer {
    pub(super) fn new(strength: Strength) -> LevelPlayer {
        LevelPlayer {
            strength,
            engine: None,
        }
    }
}

impl<G: Searchable> Player<G> for LevelPlayer {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        let line: &[G] = game.line();
        let position: &G = game::current(line);
        let Level {
            lookahead,
            heuristic,
            slack,
            lapses,
        } = self.strength.level(position);
        let slack: Score = match slack {
            0 if request.must_vary(game) => position.variety().slack,
            slack => slack,
        };
        let look_ahead = |depth: u32| {
            let floor = |best: Score| Some(level::floor_below(best, slack));
            request.within_time(|stop| alpha_beta(line, depth, heuristic, floor, stop))
        };
        let mut analysis: Analysis<G::Move> = match lookahead {
            _ if rng.random_ratio(lapses, 100) => look_ahead(1),
            Lookahead::Plies(depth) => look_ahead(depth),
            Lookahead::Nodes(nodes) => {
                let limits: Limits = Limits::nodes(nodes);
                if self.engine.is_none() {
                    let config: EngineConfig = EngineConfig {
                        heuristic,
                        ..EngineConfig::fitting(limits)
                    };
                    self.engine = Engine::new(config).ok();
                }
                let search: SearchRequest<G::Move> = SearchRequest {
                    variations: if slack > 0 { VARIATIONS } else { 1 },
                    ..Limits {
                        time: request.time(),
                        ..limits
                    }
                    .into()
                };
                match &mut self.engine {
                    Some(engine) => engine.search(
                        line,
                        &G::Tables::default(),
                        search,
                        request.stop,
                        &mut |_| {},
                    ),
                    None => look_ahead(2),
                }
            }
        };
        level::draw_favouring_best(&mut analysis, slack, rng);
        Ok(analysis)
    }

    fn forget(&mut self) {
        self.engine.iter_mut().for_each(Engine::forget);
    }
}
