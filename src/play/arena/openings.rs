//! Random openings that leave neither side clearly ahead.

use std::sync::atomic::AtomicBool;

use rand::seq::IndexedRandom;

use crate::play::opponents::Opponents;
use crate::random::Rng;
use crate::record::Record;
use crate::search::engine::{Engine, EngineConfig};
use crate::search::limits::Limits;
use crate::search::score::{INFINITY, Score};

/// After this many lopsided openings, the least lopsided is taken.
const ATTEMPTS: usize = 20;

/// The search that judges an opening.
const JUDGING_NODES: u64 = 1500;

/// `start`, an unfinished game, played on for a few plies and still unfinished.
pub(super) fn balanced<G: Opponents>(
    start: &Record<G>,
    tables: &G::Tables,
    rng: &mut Rng,
) -> Record<G> {
    let limits: Limits = Limits::nodes(JUDGING_NODES);
    let Ok(mut judge) = Engine::new(EngineConfig::fitting(limits)) else {
        return start.clone();
    };
    let mut fairest: (Record<G>, Score) = (start.clone(), INFINITY);
    for _ in 0..ATTEMPTS {
        let mut opening: Record<G> = start.clone();
        for _ in 0..start.position().opening_plies() {
            if opening.outcome().is_none()
                && let Some(&mv) = opening.position().candidates().choose(rng)
            {
                opening.play(mv);
            }
        }
        if opening.outcome().is_some() {
            continue;
        }
        let lead: Score = judge
            .search(
                opening.line(),
                tables,
                limits.into(),
                &AtomicBool::new(false),
                &mut |_| {},
            )
            .score()
            .abs();
        if lead <= G::SLIGHT_LEAD {
            return opening;
        }
        if lead < fairest.1 {
            fairest = (opening, lead);
        }
    }
    fairest.0
}
