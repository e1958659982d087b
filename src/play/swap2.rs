//! How our players open by Swap2: stones that leave the game even, and the better side of others'.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::action::Action;
use crate::game::Side;
use crate::random::Rng;
use crate::record::Record;
use crate::record::swap2::{Swap2, Swap2Step};
use crate::search::engine::{Engine, EngineConfig};
use crate::search::limits::Limits;
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// What a player that has no engine of its own spends on a step.
const GLANCE_NODES: u64 = 20_000;

/// A search shorter than this says little of an opening.
const LEAST_NODES: u64 = 1500;

/// Below what the engine does even on a slow machine, to plan a search that is limited by time.
const NODES_A_MILLISECOND: u64 = 200;

/// Each round of the contest between openings keeps one in so many.
const THINNING: usize = 3;
const MOST_ROUNDS: u32 = 5;

/// The step of a player that has no engine of its own.
pub(super) fn act_at_a_glance<G: Searchable>(
    game: &Record<G>,
    step: Swap2Step,
    time: Option<Duration>,
    stop: &AtomicBool,
    rng: &mut Rng,
) -> Action<G::Move> {
    let limits: Limits = Limits {
        time,
        ..Limits::nodes(GLANCE_NODES)
    };
    let Ok(mut engine) = Engine::new(EngineConfig::fitting(limits)) else {
        return match step {
            Swap2Step::Place(count) => Action::Place(
                random_stones(game, count, rng).moves()[game.moves().len()..].to_vec(),
            ),
            _ => Action::Take(game.position().turn()),
        };
    };
    Opener {
        engine: &mut engine,
        tables: &G::Tables::default(),
        stop,
    }
    .act(game, step, limits, rng)
}

/// An engine at work on an opening.
pub(super) struct Opener<'a, G: Searchable> {
    pub(super) engine: &'a mut Engine,
    pub(super) tables: &'a G::Tables,
    pub(super) stop: &'a AtomicBool,
}

impl<G: Searchable> Opener<'_, G> {
    pub(super) fn act(
        &mut self,
        game: &Record<G>,
        step: Swap2Step,
        limits: Limits,
        rng: &mut Rng,
    ) -> Action<G::Move> {
        let take_better = |lead: Score| {
            let turn: Side = game.position().turn();
            Action::Take(if lead >= 0 { turn } else { !turn })
        };
        match step {
            Swap2Step::Place(count) => Action::Place(self.even_stones(game, count, limits, rng)),
            Swap2Step::LastChoice => take_better(self.lead(game, limits)),
            Swap2Step::FirstChoice => match self.lead(game, limits.divided(2)) {
                // With nothing to gain by choosing, it leaves the opponent the chance to choose wrongly.
                lead if lead.abs() <= G::SLIGHT_LEAD / 4 => {
                    Action::Place(self.even_stones(game, Swap2::ADDED, limits.divided(2), rng))
                }
                lead => take_better(lead),
            },
        }
    }

    /// Successive halving: many random openings get a short search, and the most even of them a
    /// longer one, until one is left.
    fn even_stones(
        &mut self,
        game: &Record<G>,
        count: usize,
        limits: Limits,
        rng: &mut Rng,
    ) -> Vec<G::Move> {
        let started: Instant = Instant::now();
        let rounds: u32 = rounds_within(limits);
        let mut openings: Vec<Record<G>> = (0..THINNING.pow(rounds))
            .map(|_| random_stones(game, count, rng))
            .collect();
        for _ in 0..rounds {
            let each: Limits = limits.divided(rounds * openings.len() as u32);
            let is_late = || limits.time.is_some_and(|time| started.elapsed() >= time);
            openings.sort_by_cached_key(|opening| {
                if is_late() {
                    Score::MAX
                } else {
                    self.lead(opening, each).abs()
                }
            });
            openings.truncate(openings.len() / THINNING);
        }
        openings[0].moves()[game.moves().len()..].to_vec()
    }

    /// The lead of the side to move.
    fn lead(&mut self, game: &Record<G>, limits: Limits) -> Score {
        self.engine
            .search(
                game.line(),
                self.tables,
                limits.into(),
                self.stop,
                &mut |_| {},
            )
            .score()
    }
}

/// As many rounds as leave each search of the first one long enough.
fn rounds_within(limits: Limits) -> u32 {
    let by_time = |time: Duration| time.as_millis() as u64 * NODES_A_MILLISECOND;
    let nodes: Option<u64> = limits
        .time
        .map(by_time)
        .into_iter()
        .chain(limits.nodes)
        .min();
    let fits = |rounds: &u32| {
        let searches: u64 = u64::from(*rounds) * THINNING.pow(*rounds) as u64;
        searches * LEAST_NODES <= nodes.unwrap_or_default()
    };
    (2..=MOST_ROUNDS).rev().find(fits).unwrap_or(2)
}

/// The game with more stones: the first anywhere, and the others near those that stand.
fn random_stones<G: Searchable>(game: &Record<G>, count: usize, rng: &mut Rng) -> Record<G> {
    let mut opening: Record<G> = game.clone();
    for _ in 0..count {
        let cells: G::Moves = match opening.moves() {
            [] => opening.position().legal_moves(),
            _ => opening.position().candidates(),
        };
        cells
            .choose(rng)
            .into_iter()
            .for_each(|&cell| opening.play(cell));
    }
    opening
}
