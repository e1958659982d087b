//! The top of the search: one depth after another, each ordering the moves of the next.

use std::cmp::Reverse;

use super::threat_search::ThreatSearch;
use super::tree::Tree;
use super::{SearchRequest, priors};
use crate::search::analysis::{Analysis, PrincipalVariation};
use crate::search::limits::Stopped;
use crate::search::score::{self, INFINITY, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::tuning::Selection;

/// Shallower scores swing too much for a narrow window to pay.
const FIRST_ASPIRING_DEPTH: i32 = 4;

/// With one move to choose from, this is deep enough to give it a score.
const ONLY_MOVE_DEPTH: u32 = 4;

/// The surprisal of a move that the game did not think worth searching.
const ADDED_MOVE_SURPRISAL: i32 = 6000;

/// A move of the root, with the best play found after it.
struct RootMove<M> {
    variation: PrincipalVariation<M>,
    /// In a game with priors. It is halved each time that the move proves the best so far.
    surprisal: i32,
}

impl<M: Copy> RootMove<M> {
    fn new(mv: M, surprisal: i32) -> RootMove<M> {
        RootMove {
            variation: PrincipalVariation {
                moves: vec![mv],
                score: 0,
            },
            surprisal,
        }
    }

    fn mv(&self) -> M {
        self.variation.first()
    }
}

impl<G: Searchable> Tree<'_, G> {
    /// Deepens until a limit is reached or nothing is left to learn. Thread 0 leads.
    pub(super) fn deepen(
        &mut self,
        position: &G,
        request: SearchRequest<G::Move>,
        thread: usize,
        report: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move> {
        let mut moves: Vec<RootMove<G::Move>> = self.root_moves(position, request);
        let wanted: usize = request.variations.clamp(1, moves.len());
        let mut analysis: Analysis<G::Move> = Analysis::of_move(moves[0].mv(), 0);
        let mut threat_search: ThreatSearch<G::Move> = ThreatSearch::new();
        let runs_threat_search: bool = thread == 0
            && wanted == 1
            && request.also.is_none()
            && self.needs_threat_search(request.prefers_proofs);

        for depth in 1..=request.limits.deepest() {
            // Helpers skip depths in turn, so that the threads do not walk in step.
            if thread > 0 && depth > 1 && (depth as usize + thread).is_multiple_of(2) {
                continue;
            }
            match self.search_depth(&mut moves, wanted, request.also, depth as i32) {
                Ok(variations) => (analysis.variations, analysis.depth) = (variations, depth),
                Err(Stopped) => {
                    // A move that has already beaten the old best is worth having.
                    if analysis.variations.len() == 1 && moves[0].mv() != analysis.best_move() {
                        analysis.variations[0] = moves[0].variation.clone();
                    }
                    break;
                }
            }
            self.counter.may_stop = true;
            let is_open: bool = runs_threat_search && analysis.mate().is_none();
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
    ) -> Vec<RootMove<G::Move>> {
        let mut list: Vec<Candidate<G::Move>> = Vec::new();
        self.node.moves(&mut list);
        list.sort_by_key(|candidate| Reverse((candidate.forcing, candidate.order)));
        let best: i32 = list
            .iter()
            .map(|candidate| candidate.order)
            .max()
            .unwrap_or(0);
        let certainty: i32 = priors::certainty(&list, best);
        let mut moves: Vec<RootMove<G::Move>> = list
            .iter()
            .map(|candidate| RootMove::new(candidate.mv, certainty - candidate.order))
            .collect();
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
            if moves.iter().all(|known| known.mv() != mv) {
                moves.push(RootMove::new(mv, ADDED_MOVE_SURPRISAL));
            }
        }
        moves.retain(|known| !request.except.contains(&known.mv()));
        moves
    }

    /// The best `wanted` moves at one depth, followed by `also` if it is not among them.
    fn search_depth(
        &mut self,
        moves: &mut [RootMove<G::Move>],
        wanted: usize,
        also: Option<G::Move>,
        depth: i32,
    ) -> Result<Vec<PrincipalVariation<G::Move>>, Stopped> {
        for rank in 0..wanted {
            self.aspire(&mut moves[rank..], depth)?;
        }
        moves[..wanted].sort_by_key(|known| Reverse(known.variation.score));
        let mut variations: Vec<PrincipalVariation<G::Move>> = moves[..wanted]
            .iter()
            .map(|known| known.variation.clone())
            .collect();
        if let Some(rank) = (wanted..moves.len()).find(|&rank| Some(moves[rank].mv()) == also) {
            self.aspire(&mut moves[rank..=rank], depth)?;
            variations.push(moves[rank].variation.clone());
            variations.sort_by_key(|variation| Reverse(variation.score));
        }
        Ok(variations)
    }

    /// Aspiration windows: brings the best move first, guessing that its score is near the last one.
    fn aspire(&mut self, moves: &mut [RootMove<G::Move>], depth: i32) -> Result<(), Stopped> {
        let guess: Score = moves[0].variation.score;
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
        moves: &mut [RootMove<G::Move>],
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut best: Score = -INFINITY;
        for rank in 0..moves.len() {
            let RootMove { surprisal, .. } = moves[rank];
            let Some(reduction) = self.root_reduction(surprisal, rank, depth, best) else {
                continue;
            };
            let (mv, reduction): (G::Move, Option<i32>) =
                (moves[rank].mv(), (rank > 0).then_some(reduction));
            let score: Score = self.try_move(mv, 0, depth - 1, reduction, alpha..beta)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.extend_line(0, mv);
                moves[rank] = RootMove {
                    variation: PrincipalVariation {
                        moves: self.line_from_root(),
                        score,
                    },
                    surprisal: surprisal / 2,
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
    fn root_reduction(&self, surprisal: i32, rank: usize, depth: i32, best: Score) -> Option<i32> {
        match self.tuning.selection {
            Selection::ByRank(late) => Some(late.reduction(depth, rank) - 2),
            Selection::ByPrior(priors) => (surprisal <= priors.most_surprisal(depth + 3)
                || best <= -score::PROVED)
                .then(|| priors.reduction(surprisal) - 1),
        }
    }
}

/// A proved end needs no deeper search once even reduced lines would have shown a sooner one.
fn is_settled(score: Score, depth: u32) -> bool {
    score::plies_to_end(score).is_some_and(|plies| depth >= 2 * plies.unsigned_abs())
}
