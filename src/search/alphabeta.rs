//! Alpha-beta to a fixed depth: exactly minimax's value, for a small part of its work.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::analysis::{Analysis, PrincipalVariation};
use super::heuristic::Heuristic;
use super::limits::{Budget, Limits, NodeCounter, Stopped};
use super::ordering::{self, MoveOrdering};
use super::score::{self, INFINITY, Score};
use super::searchable::{Candidate, Searchable};
use super::transposition::{Bound, Entry, NO_MOVE, TranspositionTable};
use crate::game::{self, Side};

/// Searches `depth` plies from the end of `line`, an unfinished game.
///
/// Given the best score, `floor` may name a lower one: every move that reaches it is then
/// listed too, best first. If stopped, it answers from the last depth that it finished.
pub(crate) fn alpha_beta<G: Searchable>(
    line: &[G],
    depth: u32,
    heuristic: Heuristic,
    floor: impl Fn(Score) -> Option<Score>,
    stop: &AtomicBool,
) -> Analysis<G::Move> {
    let budget: Budget = Budget::start(Limits::default(), stop);
    let mut search: AlphaBeta<G> = AlphaBeta {
        line: line.to_vec(),
        root: line.len() - 1,
        heuristic,
        table: TranspositionTable::new(table_kilobytes::<G>(depth)).ok(),
        ordering_history: MoveOrdering::new::<G>(),
        lists: vec![Vec::new(); depth as usize],
        counter: NodeCounter::new(&budget),
    };
    let mut moves: Vec<G::Move> = game::current(line).candidates().to_vec();
    let (mut best, mut reached): (Score, i32) = (0, 0);

    // Each depth orders the moves of the next, which more than repays it. A proved end is the
    // same at any greater depth.
    while reached < depth as i32 && !score::is_proved(best) {
        let Ok(score) = search.bring_best_first(&mut moves, reached + 1) else {
            break;
        };
        (best, reached) = (score, reached + 1);
        search.counter.may_stop = true;
    }

    let mut variations: Vec<PrincipalVariation<G::Move>> = vec![PrincipalVariation {
        moves: search.expected_line(moves[0], reached),
        score: best,
    }];
    if let Some(floor) = floor(best) {
        for &mv in &moves[1..] {
            match search.value_of(mv, reached - 1, floor - 1, best + 1) {
                Ok(score) if score >= floor => variations.push(PrincipalVariation {
                    moves: vec![mv],
                    score,
                }),
                Ok(_) => {}
                Err(Stopped) => break,
            }
        }
        variations.sort_by_key(|variation| Reverse(variation.score));
    }
    search.counter.flush();
    let depth: u32 = if score::is_proved(best) {
        depth
    } else {
        reached as u32
    };
    Analysis {
        variations,
        depth,
        nodes: budget.nodes(),
        elapsed: budget.elapsed(),
    }
}

/// A search that is shallow, or has few moves to try, is over before a large table has been cleared.
fn table_kilobytes<G: Searchable>(depth: u32) -> usize {
    let by_depth: usize = 1 << (2 * depth).min(14);
    // With good ordering, alpha-beta branches at every other ply only.
    let by_moves: usize = 64 + G::MOVE_INDICES.saturating_pow(depth.div_ceil(2)) / 256;
    by_depth.min(by_moves)
}

struct AlphaBeta<'a, G: Searchable> {
    line: Vec<G>,
    /// The place in `line` of the position asked about.
    root: usize,
    heuristic: Heuristic,
    /// Without the memory for it the search is slower, and no less right.
    table: Option<TranspositionTable>,
    ordering_history: MoveOrdering,
    /// A move list for each ply, kept to avoid allocating.
    lists: Vec<Vec<Candidate<G::Move>>>,
    counter: NodeCounter<'a>,
}

impl<G: Searchable> AlphaBeta<'_, G> {
    fn bring_best_first(&mut self, moves: &mut [G::Move], depth: i32) -> Result<Score, Stopped> {
        let mut best: (usize, Score) = (0, -INFINITY);
        for (rank, &mv) in moves.iter().enumerate() {
            let score: Score = self.scout(mv, rank, depth - 1, best.1, INFINITY)?;
            if score > best.1 {
                best = (rank, score);
            }
        }
        moves[..=best.0].rotate_right(1);
        Ok(best.1)
    }

    /// Any move but the first is expected to fall short, which a null window shows cheaply.
    #[inline]
    fn scout(
        &mut self,
        mv: G::Move,
        rank: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if rank > 0 && depth > 0 && beta - alpha > 1 {
            let score: Score = self.value_of(mv, depth, alpha, alpha + 1)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        self.value_of(mv, depth, alpha, beta)
    }

    /// The worth of a move to its player, `depth` plies past it; exact between the two bounds.
    #[inline]
    fn value_of(
        &mut self,
        mv: G::Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.counter.tick()?;
        let next: G = game::successor(&self.line, mv);
        if let Some(score) = score::of_ending(&next, self.line.len() - self.root) {
            return Ok(-score);
        }
        if depth == 0 {
            return Ok(-next.estimate(self.heuristic));
        }
        let ply: usize = self.line.len() - self.root;
        if beta - alpha == 1
            && let Some(score) =
                next.shortcut(depth, self.heuristic, score::from_position(-alpha, ply))
        {
            return Ok(-score::from_root(score, ply));
        }
        self.line.push(next);
        let reply: Result<Score, Stopped> = self.search(depth, -beta, -alpha);
        self.line.pop();
        Ok(-reply?)
    }

    fn search(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        let ply: usize = self.line.len() - 1 - self.root;
        let position: &G = game::current(&self.line);
        let (key, side): (u64, Side) = (position.key(), position.turn());
        let known: Option<Entry> = self.probe(key);
        // A deeper result would not be minimax's, and where repetition ends the game a value
        // depends on the way that the position was reached.
        if let Some(entry) = known.filter(|entry| entry.depth == depth && !G::REPETITION_ENDS_GAME)
        {
            let score: Score = score::from_root(entry.score, ply);
            if entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }

        let mut list: Vec<Candidate<G::Move>> = std::mem::take(&mut self.lists[ply]);
        list.clear();
        list.extend(position.candidates().iter().map(|&mv| {
            let order: i32 = position.order_hint(mv);
            Candidate {
                mv,
                order,
                forcing: order > 0,
            }
        }));
        self.ordering_history.rank::<G>(
            &mut list,
            side,
            ply,
            known.map_or(NO_MOVE, |entry| entry.best),
        );

        let mut best: (G::Move, Score) = (list[0].mv, -INFINITY);
        for rank in 0..list.len() {
            // At the horizon, trying a move costs less than sorting it.
            if depth > 1 || rank < ordering::PICKED {
                ordering::bring_forward(&mut list, rank);
            }
            let score: Score =
                self.scout(list[rank].mv, rank, depth - 1, alpha.max(best.1), beta)?;
            if score > best.1 {
                best = (list[rank].mv, score);
            }
            if score >= beta {
                self.ordering_history
                    .learn::<G>(&list[..=rank], side, ply, depth);
                break;
            }
        }
        self.lists[ply] = list;

        if let Some(table) = &self.table {
            let entry: Entry = Entry {
                best: G::move_index(best.0) as u16,
                score: score::from_position(best.1, ply),
                estimate: 0,
                depth,
                bound: Bound::of(best.1, alpha, beta),
            };
            table.store(key, entry);
        }
        Ok(best.1)
    }

    fn probe(&self, key: u64) -> Option<Entry> {
        self.table.as_ref()?.probe(key)
    }

    /// The move and the best replies to it, as far as the table still holds them.
    fn expected_line(&self, first: G::Move, depth: i32) -> Vec<G::Move> {
        let mut line: Vec<G> = self.line.clone();
        let mut moves: Vec<G::Move> = vec![first];
        while moves.len() < depth as usize {
            let next: G = game::successor(&line, moves[moves.len() - 1]);
            let Some(entry) = self.probe(next.key()) else {
                break;
            };
            let legal: G::Moves = next.legal_moves();
            let Some(&reply) = legal
                .iter()
                .find(|&&mv| G::move_index(mv) == usize::from(entry.best))
            else {
                break;
            };
            moves.push(reply);
            line.push(next);
        }
        moves
    }
}
