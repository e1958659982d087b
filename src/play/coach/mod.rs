//! The coach: hints, warnings and reviews, all drawn from the engine.
//!
//! All three rest on one [`judgement`] of a position. This file has the searches that it is made of.
//! Unless a review is given a time, each stops at a number of nodes, so it finds the same on any machine.

pub(crate) mod advice;
#[cfg(test)]
pub(crate) mod agreement;
pub(crate) mod assessment;
pub(crate) mod chances;
mod chart;
pub(crate) mod continuation;
pub(crate) mod contrast;
pub(crate) mod explain;
mod judgement;
pub(crate) mod lines;
pub(crate) mod material;
mod objection;
mod opening;
mod parry;
pub(crate) mod proofs;
pub(crate) mod review;
mod threats;
pub(crate) mod wording;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use self::assessment::Findings;
use self::continuation::{Continuation, LONGEST};
use self::explain::Explain;
use self::proofs::Proofs;
use super::players::new_engine;
use super::tables::LazyTables;
use crate::error::Failure;
use crate::game;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, EngineConfig, SearchRequest};
use crate::search::limits::{Limits, MAX_DEPTH};

/// The sizes of the coach's searches, in scans. This one finds the next moves of a proved line.
const GLANCE: f64 = 0.25;
/// The first look at a position.
const SCAN: f64 = 1.0;
/// The search of the position that a candidate leaves.
const VERIFICATION: f64 = 2.0;
/// The search for a better candidate.
const CHALLENGE: f64 = 4.0;
/// The search that settles whether a game is won or lost by force.
const PROOF: f64 = 12.0;
/// The same, where that one leaves the game all but decided.
const LONG_PROOF: f64 = 32.0;

const TABLE_MEGABYTES: usize = 4;

/// How long a scan is.
#[derive(Clone, Copy, Debug)]
enum Pace {
    /// This share of the game's usual nodes.
    Nodes(f64),
    Time(Duration),
}

/// An engine of the coach's own, so that asking for help does not change the opponent's play.
pub(crate) struct Coach<'a, G: Explain> {
    tables: LazyTables<G>,
    engine: Engine,
    stop: &'a AtomicBool,
    pace: Pace,
    /// What a review has found, which knew how the game went on.
    hindsight: Option<Arc<Findings<G>>>,
    /// What it has proved in answer to earlier questions.
    pub(crate) proofs: Proofs<G>,
    /// Whether the searches only look for proofs: each starts from what the one before it found,
    /// and ends at the first.
    is_proving: bool,
    /// The size of all its searches so far, in scans.
    spent: f64,
}

impl<'a, G: Explain> Coach<'a, G> {
    pub(crate) fn new(
        tables: LazyTables<G>,
        hindsight: Option<Arc<Findings<G>>>,
        stop: &'a AtomicBool,
    ) -> Result<Coach<'a, G>, Failure> {
        let config: EngineConfig = EngineConfig {
            megabytes: TABLE_MEGABYTES,
            ..EngineConfig::fitting(Limits::default())
        };
        Ok(Coach {
            tables,
            engine: new_engine(config)?,
            stop,
            pace: Pace::Nodes(1.0),
            hindsight,
            proofs: Proofs::new(),
            is_proving: false,
            spent: 0.0,
        })
    }

    /// The line of a move, by a search of the position that it leaves, unless that one is solved.
    fn verify(&mut self, line: &[G], mv: G::Move, size: f64) -> Continuation<G> {
        let next: Vec<G> = [line, &[game::successor(line, mv)]].concat();
        let is_open: bool = game::current(&next).outcome().is_none();
        let known: Option<Continuation<G>> = self.proofs.solution(game::current(&next)).cloned();
        let reply: Option<Continuation<G>> =
            is_open.then(|| known.unwrap_or_else(|| self.search(&next, size)));
        Continuation::starting_with(line, mv, reply.as_ref())
    }

    /// Runs searches that look for proofs. They share a table, since what refutes one move refutes
    /// most of the others.
    fn proving<T>(&mut self, searches: impl FnOnce(&mut Self) -> T) -> T {
        self.start_afresh();
        self.is_proving = true;
        let found: T = searches(self);
        self.is_proving = false;
        found
    }

    /// Plays a proved line out to the end of the game. The engine stops where it knows the result.
    fn complete(&mut self, line: &[G], mut known: Continuation<G>) -> Continuation<G> {
        while known.is_proved() && known.end().outcome().is_none() && known.moves().len() < LONGEST
        {
            let so_far: Vec<G> = [line, &known.positions()[1..]].concat();
            let mut rest: Continuation<G> = self.search(&so_far, GLANCE);
            // A proof with no line to show deserves a longer look.
            if !rest.is_proved() && known.moves().len() <= 2 {
                rest = self.search(&so_far, CHALLENGE);
            }
            let winner_moves: bool = known.is_win() == known.moves().len().is_multiple_of(2);
            if !rest.is_proved() || rest.is_win() != winner_moves {
                break;
            }
            known = known.going_on(line, known.moves().len(), &rest);
        }
        known
    }

    fn search(&mut self, line: &[G], size: f64) -> Continuation<G> {
        self.others(line, &[], 1, size).swap_remove(0)
    }

    /// The lines of the best moves other than `except`: as many as `count`, if there are so many.
    fn others(
        &mut self,
        line: &[G],
        except: &[G::Move],
        count: usize,
        size: f64,
    ) -> Vec<Continuation<G>> {
        let position: &G = game::current(line);
        if position.count_moves() == except.len() {
            return Vec::new();
        }
        self.start_afresh();
        let mut limits: Limits = Limits {
            // With a depth to reach, even an only move is searched in earnest.
            depth: Some(MAX_DEPTH),
            time: None,
            nodes: None,
        };
        let scan_nodes = |share: f64| position.scan_nodes() as f64 * share;
        match self.pace {
            Pace::Nodes(share) => limits.nodes = Some((scan_nodes(share) * size) as u64),
            Pace::Time(time) => limits.time = Some(time.mul_f64(size)),
        }
        let request: SearchRequest<G::Move> = SearchRequest {
            variations: count,
            except,
            prefers_proofs: true,
            stops_at_a_proof: self.is_proving,
            ..limits.into()
        };
        let analysis: Analysis<G::Move> =
            self.engine
                .search(line, self.tables.get(), request, self.stop, &mut |_| {});
        self.spent += match self.pace {
            Pace::Nodes(share) => analysis.nodes as f64 / scan_nodes(share),
            Pace::Time(time) => analysis.elapsed.div_duration_f64(time),
        };
        let follow = |variation| {
            let mut found: Continuation<G> = Continuation::of(line, variation);
            found.effort = size;
            found
        };
        analysis.variations.iter().map(follow).collect()
    }

    /// Empties the table, so that what a search finds does not depend on what was asked before.
    fn start_afresh(&mut self) {
        if !self.is_timed() && !self.is_proving {
            self.engine.forget();
        }
    }

    fn is_timed(&self) -> bool {
        matches!(self.pace, Pace::Time(_))
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
