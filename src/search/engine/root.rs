//! The top of the search: one depth after another, each ordering the moves of the next.

use std::cmp::Reverse;

use super::threat_search::ThreatSearch;
use super::tree::Tree;
use super::{SearchRequest, priors};
use crate::search::analysis::{Analysis, PrincipalVariation};
use crate::search::limits::Stopped;
use crate::search::score::{self, INFINITY, Score};
use crate::search::searchable::{Candidate, Node, Searchable};

/// Shallower scores swing too much for a narrow window to pay.
const FIRST_ASPIRING_DEPTH: i32 = 4;

/// With one move to choose from, this is deep enough to give it a score.
const ONLY_MOVE_DEPTH: u32 = 4;

/// The surprisal of a move that the game did not think worth searching.
const ADDED_MOVE_SURPRISAL: i32 = 6000;

impl<G: Searchable> Tree<'_, G> {
    /// Deepens until a limit is reached or nothing is left to learn. Thread 0 leads.
    pub(super) fn deepen(
        &mut self,
        position: &G,
        request: SearchRequest<G::Move>,
        thread: usize,
        report: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move> {
        let mut moves: Vec<PrincipalVariation<G::Move>> = self.root_moves(position, request);
        let wanted: usize = request.variations.clamp(1, moves.len());
        let mut analysis: Analysis<G::Move> = Analysis::of_move(moves[0].first(), 0);
        let mut threat_search: ThreatSearch<G::Move> = ThreatSearch::new();
        let hunts: bool = thread == 0 && wanted == 1 && request.also.is_none();

        for depth in 1..=request.limits.deepest() {
            // Helpers skip depths in turn, so that the threads do not walk in step.
            if thread > 0 && depth > 1 && (depth as usize + thread).is_multiple_of(2) {
                continue;
            }
            match self.search_depth(&mut moves, wanted, request.also, depth as i32) {
                Ok(variations) => (analysis.variations, analysis.depth) = (variations, depth),
                Err(Stopped) => {
                    // A move that has already beaten the old best is worth having.
                    if analysis.variations.len() == 1 && moves[0].first() != analysis.best_move() {
                        analysis.variations[0] = moves[0].clone();
                    }
                    break;
                }
            }
            self.counter.may_stop = true;
            let is_open: bool = hunts && analysis.mate().is_none();
            let out_of_time: bool = self.counter.flush()
                || (is_open && self.threat_search(&mut threat_search).is_err());
            threat_search.improve(&mut analysis, request.except);
            (analysis.nodes, analysis.elapsed) =
                (self.counter.budget.nodes(), self.counter.budget.elapsed());
            report(&analysis);
            let forced: bool =
                moves.len() == 1 && depth >= ONLY_MOVE_DEPTH && request.limits.depth.is_none();
            if out_of_time
                || forced
                || (request.stops_at_a_proof && analysis.mate().is_some())
                || analysis
                    .variations
                    .iter()
                    .all(|line| is_settled(line.score, depth))
            {
                break;
            }
        }
        threat_search.improve(&mut analysis, request.except);
        self.counter.flush();
        analysis
    }

    /// The game's choice of moves, with others added if the question needs more.
    fn root_moves(
        &mut self,
        position: &G,
        request: SearchRequest<G::Move>,
    ) -> Vec<PrincipalVariation<G::Move>> {
        let mut list: Vec<Candidate<G::Move>> = Vec::new();
        self.node.moves(&mut list);
        list.sort_by_key(|candidate| Reverse((candidate.forcing, candidate.order)));
        let mut moves: Vec<G::Move> = list.iter().map(|candidate| candidate.mv).collect();
        if self.tuning.priors.is_some() {
            priors::turn_into_surprisals(&mut list);
            self.root_surprisals = vec![ADDED_MOVE_SURPRISAL; G::MOVE_INDICES];
            for candidate in &list {
                self.root_surprisals[G::move_index(candidate.mv)] = candidate.order;
            }
        }
        let mut additions: Vec<G::Move> = request.also.into_iter().collect();
        let wanted: usize = request.variations.max(1) + request.except.len();
        if moves.len() < wanted {
            let candidates: G::Moves = position.candidates();
            additions.extend_from_slice(&candidates);
            if candidates.len() < wanted {
                let mut others: G::Moves = position.legal_moves();
                others.sort_by_key(|&mv| Reverse(position.order_hint(mv)));
                additions.extend(others.iter().take(2 * wanted));
            }
        }
        for mv in additions {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
            .into_iter()
            .filter(|mv| !request.except.contains(mv))
            .map(|mv| PrincipalVariation {
                moves: vec![mv],
                score: 0,
            })
            .collect()
    }

    /// The best `wanted` moves at one depth, followed by `also` if it is not among them.
    fn search_depth(
        &mut self,
        moves: &mut [PrincipalVariation<G::Move>],
        wanted: usize,
        also: Option<G::Move>,
        depth: i32,
    ) -> Result<Vec<PrincipalVariation<G::Move>>, Stopped> {
        for rank in 0..wanted {
            self.aspire(&mut moves[rank..], depth)?;
        }
        moves[..wanted].sort_by_key(|variation| Reverse(variation.score));
        let mut variations: Vec<PrincipalVariation<G::Move>> = moves[..wanted].to_vec();
        if let Some(rank) = (wanted..moves.len()).find(|&rank| Some(moves[rank].first()) == also) {
            self.aspire(&mut moves[rank..=rank], depth)?;
            variations.push(moves[rank].clone());
            variations.sort_by_key(|variation| Reverse(variation.score));
        }
        Ok(variations)
    }

    /// Brings the best move first, guessing that its score is near the last one.
    fn aspire(
        &mut self,
        moves: &mut [PrincipalVariation<G::Move>],
        depth: i32,
    ) -> Result<(), Stopped> {
        let guess: Score = moves[0].score;
        let mut width: Score = match self.tuning.aspiration {
            Some(width) if depth >= FIRST_ASPIRING_DEPTH && !score::is_proved(guess) => {
                width.max(1)
            }
            _ => 2 * INFINITY,
        };
        let (mut alpha, mut beta): (Score, Score) = (guess - width, guess + width);
        loop {
            let score: Score =
                self.search_root(moves, depth, alpha.max(-INFINITY), beta.min(INFINITY))?;
            width *= 2;
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Ok(());
            }
        }
    }

    fn search_root(
        &mut self,
        moves: &mut [PrincipalVariation<G::Move>],
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut best: Score = -INFINITY;
        for rank in 0..moves.len() {
            let mv: G::Move = moves[rank].first();
            let Some(reduction) = self.root_reduction(mv, rank, depth, best) else {
                continue;
            };
            let score: Score = self.try_move(mv, rank, 0, depth - 1, reduction, alpha..beta)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if let Some(surprisal) = self.root_surprisals.get_mut(G::move_index(mv)) {
                    *surprisal /= 2;
                }
                self.extend_line(0, mv);
                moves[rank] = PrincipalVariation {
                    moves: self.line_from_root(),
                    score,
                };
                moves[..=rank].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The plies that a move of the root loses, or `None` if it waits for a greater depth.
    fn root_reduction(&self, mv: G::Move, rank: usize, depth: i32, best: Score) -> Option<i32> {
        let Some(priors) = self.tuning.priors else {
            return Some((self.reduction(depth, rank) - 2).max(0));
        };
        let surprisal: i32 = self.root_surprisals[G::move_index(mv)];
        (surprisal <= priors.most_surprisal(depth + 3) || best <= -score::PROVED)
            .then(|| priors.reduction(surprisal) - 1)
    }
}

/// A proved end needs no deeper search once even reduced lines would have shown a sooner one.
fn is_settled(score: Score, depth: u32) -> bool {
    score::plies_to_end(score).is_some_and(|plies| depth >= 2 * plies.unsigned_abs())
}
