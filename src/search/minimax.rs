//! Plain minimax: slow, obviously right, and the reference for the other searches.

use std::sync::atomic::AtomicBool;

use super::analysis::{Analysis, PrincipalVariation};
use super::heuristic::Heuristic;
use super::limits::{Budget, Limits, NodeCounter, Stopped};
use super::score::{self, Score};
use super::searchable::Searchable;
use crate::game;

/// Looks at every sequence of `depth` plies from the end of `line`, an unfinished game.
/// If stopped, it answers with the best of the moves that it got through.
pub(crate) fn minimax<G: Searchable>(
    line: &[G],
    depth: u32,
    heuristic: Heuristic,
    stop: &AtomicBool,
) -> Analysis<G::Move> {
    let budget: Budget = Budget::start(Limits::default(), stop);
    let mut search: Minimax<G> = Minimax {
        line: line.to_vec(),
        heuristic,
        counter: NodeCounter::new(&budget),
    };
    search.counter.may_stop = true;

    let moves: G::Moves = game::current(line).candidates();
    let mut best: Option<PrincipalVariation<G::Move>> = None;
    for &mv in moves.iter() {
        let Ok(score) = search.value_of(mv, depth - 1, 1) else {
            break;
        };
        if best.as_ref().is_none_or(|best| score > best.score) {
            best = Some(PrincipalVariation {
                moves: vec![mv],
                score,
            });
        }
    }
    search.counter.flush();
    let best: PrincipalVariation<G::Move> = best.unwrap_or(PrincipalVariation {
        moves: vec![moves[0]],
        score: 0,
    });
    Analysis {
        variations: vec![best],
        depth,
        nodes: budget.nodes(),
        elapsed: budget.elapsed(),
    }
}

struct Minimax<'a, G> {
    line: Vec<G>,
    heuristic: Heuristic,
    counter: NodeCounter<'a>,
}

impl<G: Searchable> Minimax<'_, G> {
    /// The worth of a move to the side that plays it, looking `depth` plies past it.
    fn value_of(&mut self, mv: G::Move, depth: u32, ply: usize) -> Result<Score, Stopped> {
        self.counter.tick()?;
        let next: G = game::successor(&self.line, mv);
        if let Some(score) = score::of_ending(&next, ply) {
            return Ok(-score);
        }
        if depth == 0 {
            return Ok(-next.estimate(self.heuristic));
        }
        let replies: G::Moves = next.candidates();
        self.line.push(next);
        let mut best_reply: Score = -score::INFINITY;
        for &reply in replies.iter() {
            best_reply = best_reply.max(self.value_of(reply, depth - 1, ply + 1)?);
        }
        self.line.pop();
        Ok(-best_reply)
    }
}
