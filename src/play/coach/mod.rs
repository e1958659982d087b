//! The coach: hints, warnings and reviews, all drawn from the engine.
//!
//! All three choose the best move by one procedure, [`Coach::best_after`]. Each of its searches starts
//! from an empty table and stops at a number of nodes, so it finds the same whoever asks, on any machine.

pub(crate) mod advice;
pub(crate) mod assessment;
pub(crate) mod chances;
mod chart;
pub(crate) mod continuation;
pub(crate) mod contrast;
pub(crate) mod explain;
pub(crate) mod lines;
pub(crate) mod material;
mod proofs;
pub(crate) mod review;
mod threats;
pub(crate) mod wording;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use self::assessment::{Assessment, Findings, NEGLIGIBLE, cost};
use self::continuation::{Continuation, LONGEST};
use self::explain::Explain;
use super::players::new_engine;
use super::tables::LazyTables;
use crate::error::Failure;
use crate::game;
use crate::search::analysis::{Analysis, PrincipalVariation};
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
const LONG_PROOF: f64 = 36.0;
/// All the searches for a move that escapes a forced loss, in one position.
const MOST_FOR_A_DEFENCE: f64 = 120.0;

/// The most candidates that are verified in one position.
const MOST_CANDIDATES: usize = 6;

const TABLE_MEGABYTES: usize = 4;

/// An engine of the coach's own, so that asking for help does not change the opponent's play.
pub(crate) struct Coach<'a, G: Explain> {
    tables: LazyTables<G>,
    engine: Engine,
    stop: &'a AtomicBool,
    /// The length of a scan, when time takes the place of nodes.
    scan_time: Option<Duration>,
    /// What a review has found, which knew how the game went on.
    hindsight: Option<Arc<Findings<G>>>,
    /// Whether a search starts from what the one before it found.
    keeps_table: bool,
    /// The nodes of all its searches so far.
    nodes: u64,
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
            scan_time: None,
            hindsight,
            keeps_table: false,
            nodes: 0,
        })
    }

    /// A legal move at the end of `line`, beside the best one.
    pub(crate) fn assess(&mut self, line: &[G], mv: G::Move) -> Assessment<G> {
        let best: Continuation<G> = self.best(line);
        let played: Continuation<G> = if mv == best.first() {
            best.clone()
        } else {
            self.verify(line, mv, VERIFICATION)
        };
        let mut assessment: Assessment<G> = Assessment::new(played, best);
        // What a review said of a move stands.
        let is_reviewed: bool = self
            .recall(line)
            .is_some_and(|known| known.played.first() == mv);
        if !is_reviewed && assessment.misses_win() {
            assessment = self.look_for_a_slower_win(line, assessment, LONG_PROOF);
        } else if assessment.loses_by_force() && self.recall(line).is_none() {
            assessment = self.look_for_a_defence(line, assessment, MOST_FOR_A_DEFENCE);
        }
        self.completed(line, assessment)
    }

    /// The best line from the end of `line`, an unfinished game.
    fn best(&mut self, line: &[G]) -> Continuation<G> {
        if let Some(known) = self.recall(line) {
            return known.best.clone();
        }
        let scan: Continuation<G> = self.search(line, SCAN);
        self.best_after(line, scan, None, VERIFICATION)
    }

    /// Verifies the move of `scan`, then any other that promises clearly more. `known` is a line
    /// that needs no verification.
    fn best_after(
        &mut self,
        line: &[G],
        scan: Continuation<G>,
        known: Option<&Continuation<G>>,
        size: f64,
    ) -> Continuation<G> {
        if scan.is_loss() || scan.moves_to_end().is_some_and(|moves| moves <= 2) {
            return scan;
        }
        let verified = |coach: &mut Self, candidate: Continuation<G>| match known {
            _ if candidate.is_proved() => candidate,
            Some(known) if known.first() == candidate.first() => known.clone(),
            _ => coach.verify(line, candidate.first(), size),
        };
        let mut tried: Vec<G::Move> = vec![scan.first()];
        let mut best: Continuation<G> = verified(self, scan);
        // A win is challenged once, for a shorter one.
        while !best.is_win() || tried.len() == 1 {
            let search_size: f64 = if tried.len() == 1 {
                CHALLENGE
            } else {
                VERIFICATION
            };
            let Some(candidate) = self.others(line, &tried, 1, search_size).pop() else {
                break;
            };
            if !is_clearly_better(&candidate, &best) {
                break;
            } else if tried.len() == MOST_CANDIDATES {
                // A loss is not proved while a move is left that may hold.
                return if best.is_loss() { candidate } else { best };
            }
            tried.push(candidate.first());
            let candidate: Continuation<G> = verified(self, candidate);
            if is_clearly_better(&candidate, &best) {
                best = candidate;
            }
        }
        best
    }

    /// The line of a move, by a search of the position that it leaves.
    fn verify(&mut self, line: &[G], mv: G::Move, size: f64) -> Continuation<G> {
        if let Some(known) = self.recall(line).filter(|known| known.played.first() == mv) {
            return known.played.clone();
        }
        let next: Vec<G> = [line, &[game::successor(line, mv)]].concat();
        let is_open: bool = game::current(&next).outcome().is_none();
        let reply: Option<Continuation<G>> = is_open.then(|| self.search(&next, size));
        Continuation::starting_with(line, mv, reply.as_ref())
    }

    fn recall(&self, line: &[G]) -> Option<&Assessment<G>> {
        self.hindsight.as_ref()?.after(line)
    }

    fn completed(&mut self, line: &[G], assessment: Assessment<G>) -> Assessment<G> {
        Assessment {
            played: self.complete(line, assessment.played),
            best: self.complete(line, assessment.best),
        }
    }

    /// Plays a proved line out to the end of the game. The engine stops where it knows the result.
    fn complete(&mut self, line: &[G], mut known: Continuation<G>) -> Continuation<G> {
        while known.is_proved() && known.end().outcome().is_none() && known.moves().len() < LONGEST
        {
            let rest: Continuation<G> =
                self.search(&[line, &known.positions()[1..]].concat(), GLANCE);
            let winner_moves: bool = known.is_win() == known.moves().len().is_multiple_of(2);
            if !rest.is_proved() || rest.is_win() != winner_moves {
                break;
            }
            let variation: PrincipalVariation<G::Move> = PrincipalVariation {
                moves: [known.moves(), rest.moves()].concat(),
                score: known.score,
            };
            let effort: f64 = known.effort;
            known = Continuation::of(line, &variation);
            known.effort = effort;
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
        } else if self.scan_time.is_none() && !self.keeps_table {
            self.engine.forget();
        }
        let limits: Limits = Limits {
            // With a depth to reach, even an only move is searched in earnest.
            depth: Some(MAX_DEPTH),
            time: self.scan_time.map(|time| time.mul_f64(size)),
            nodes: self
                .scan_time
                .is_none()
                .then(|| (position.scan_nodes() as f64 * size) as u64),
        };
        let request: SearchRequest<G::Move> = SearchRequest {
            variations: count,
            except,
            ..limits.into()
        };
        let analysis: Analysis<G::Move> =
            self.engine
                .search(line, self.tables.get(), request, self.stop, &mut |_| {});
        self.nodes += analysis.nodes;
        let follow = |variation| {
            let mut found: Continuation<G> = Continuation::of(line, variation);
            found.effort = size;
            found
        };
        analysis.variations.iter().map(follow).collect()
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// A move keeps its place against one that is about equal, so that advice does not waver.
fn is_clearly_better<G: Explain>(challenger: &Continuation<G>, holder: &Continuation<G>) -> bool {
    challenger.score > holder.score
        && (challenger.is_proved()
            || holder.is_proved()
            || cost::<G>(challenger.score, holder.score) > NEGLIGIBLE)
}
