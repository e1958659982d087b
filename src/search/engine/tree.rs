//! Principal-variation search below the root.

use std::ops::Range;

use crate::game::Side;
use crate::search::limits::{Budget, NodeCounter, Stopped};
use crate::search::ordering::{MAX_PLY, MoveOrdering};
use crate::search::score::{self, INFINITY, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::transposition::{Bound, Entry, NO_MOVE, TranspositionTable};
use crate::search::tuning::{Selection, Tuning};

/// What one ply of the current line keeps, so that the search never allocates.
pub(super) struct Frame<M> {
    moves: Vec<Candidate<M>>,
    /// The best play found from here.
    line: Vec<M>,
    pub(super) estimate: Score,
    pub(super) passed: bool,
}

/// The position being searched, as far as the choice of what to skip goes.
#[derive(Clone, Copy)]
pub(super) struct NodeInfo {
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) estimate: Score,
    /// Whether its exact score is wanted. Elsewhere a bound will do, and pruning is bolder.
    pub(super) is_pv_node: bool,
    pub(super) threatened: bool,
}

/// How the moves of one position have fared so far.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    pub(super) best: Score,
    /// The index of the move that raised alpha, if any did.
    pub(super) best_move: u16,
    /// The index of the table's move, if that has been tried.
    pub(super) tried: u16,
}

impl Standing {
    fn new(alpha: Score, beta: Score) -> Standing {
        Standing {
            alpha,
            beta,
            best: -INFINITY,
            best_move: NO_MOVE,
            tried: NO_MOVE,
        }
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.best >= self.beta
    }

    /// A loss is proved only by trying everything.
    pub(super) fn may_prune(&self) -> bool {
        self.best > -score::PROVED
    }
}

/// One thread's search. After a [`Stopped`] its node is left deep in the tree, and is not reused.
pub(super) struct Tree<'a, G: Searchable> {
    pub(super) node: G::Node,
    pub(super) tuning: Tuning,
    pub(super) counter: NodeCounter<'a>,
    root_side: Side,
    table: &'a TranspositionTable,
    pub(super) ordering_history: &'a mut MoveOrdering,
    pub(super) frames: Vec<Frame<G::Move>>,
}

impl<'a, G: Searchable> Tree<'a, G> {
    pub(super) fn new(
        node: G::Node,
        tuning: Tuning,
        root_side: Side,
        table: &'a TranspositionTable,
        ordering_history: &'a mut MoveOrdering,
        budget: &'a Budget<'a>,
    ) -> Tree<'a, G> {
        ordering_history.fade();
        let frame = |_| Frame {
            moves: Vec::new(),
            line: Vec::new(),
            estimate: INFINITY,
            passed: false,
        };
        Tree {
            tuning,
            node,
            counter: NodeCounter::new(budget),
            root_side,
            table,
            ordering_history,
            frames: (0..=MAX_PLY).map(frame).collect(),
        }
    }

    /// The worth of a move to its player, `depth` plies past it. Any move but the first is
    /// expected to fall short: it is tried cheaply, with its `reduction`, and searched in full
    /// only if it surprises.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        mv: G::Move,
        ply: usize,
        depth: i32,
        reduction: Option<i32>,
        window: Range<Score>,
    ) -> Result<Score, Stopped> {
        let (alpha, beta): (Score, Score) = (window.start, window.end);
        self.node.make(mv);
        let mut score: Score = alpha + 1;
        if let Some(plies @ 1..) = reduction
            && depth > 1
        {
            score = -self.search(ply + 1, (depth - plies).max(1), -alpha - 1, -alpha)?;
        }
        if reduction.is_some() && score > alpha {
            score = -self.search(ply + 1, depth, -alpha - 1, -alpha)?;
        }
        if reduction.is_none() || (score > alpha && score < beta) {
            score = -self.search(ply + 1, depth, -beta, -alpha)?;
        }
        self.node.unmake();
        Ok(score)
    }

    /// The score of the node, `depth` plies from the horizon.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if depth <= 0 {
            self.quiescence_search(ply, 0, alpha, beta)
        } else {
            self.full_search(ply, depth, alpha, beta)
        }
    }

    fn full_search(
        &mut self,
        ply: usize,
        mut depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if let Some(score) = self.enter(ply)? {
            return Ok(score);
        }
        let is_pv_node: bool = beta - alpha > 1;

        // 1. Mate-distance pruning: no end can be nearer than one that is already proved.
        let (alpha, beta): (Score, Score) = (
            alpha.max(score::loss_in(ply + 1) - 1),
            beta.min(score::win_in(ply + 1) + 1),
        );
        if alpha >= beta {
            return Ok(alpha);
        }

        // 2. The table may hold the answer, or at least a move to try first.
        let key: u64 = self.node.key();
        let uses_table: bool = depth >= self.tuning.table_from;
        let known: Option<Entry> =
            uses_table
                .then(|| self.table.probe(key))
                .flatten()
                .map(|entry| Entry {
                    score: score::from_root(entry.score, ply),
                    ..entry
                });
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && !is_pv_node)
            && entry.bound.settles(entry.score, alpha, beta)
        {
            return Ok(entry.score);
        }
        let has_move: bool = known.is_some_and(|entry| entry.best != NO_MOVE);
        if self.tuning.internal_iterative_reduction && !has_move && depth >= 4 {
            depth -= 1;
        }

        // 3. A position far outside the window may not be worth its moves.
        let threatened: bool = self.node.threatened();
        let estimate: Score = match known {
            Some(entry) => entry.estimate,
            None if threatened => self.frames[ply.saturating_sub(2)].estimate,
            None => self.node.evaluate(),
        };
        self.frames[ply].estimate = estimate;
        let info: NodeInfo = NodeInfo {
            ply,
            depth,
            estimate: known.map_or(estimate, Entry::best_estimate),
            is_pv_node,
            threatened,
        };
        if !is_pv_node
            && !threatened
            && !score::is_proved(beta)
            && let Some(score) = self.prune(info, beta)?
        {
            return Ok(score);
        }

        // 4. Search the moves, and remember the outcome.
        let mut standing: Standing = Standing::new(alpha, beta);
        if let Some(entry) = known.filter(|_| has_move) {
            self.search_table_move(info, entry.best, &mut standing)?;
        }
        if !standing.is_cut_off() {
            self.search_other_moves(info, &mut standing)?;
        }
        if uses_table {
            self.table.store(
                key,
                Entry {
                    best: standing.best_move,
                    score: score::from_position(standing.best, ply),
                    estimate,
                    depth,
                    bound: Bound::of(standing.best, alpha, beta),
                },
            );
        }
        Ok(standing.best)
    }

    /// Counts a node, and gives its score if it needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, ply: usize) -> Result<Option<Score>, Stopped> {
        self.counter.tick()?;
        self.frames[ply].line.clear();
        Ok(match self.node.verdict() {
            Some(score) => Some(score::from_root(score, ply)),
            None => (ply + 1 >= MAX_PLY).then(|| self.node.evaluate()),
        })
    }

    /// The table's move is so often enough that it is tried before the others are even listed.
    fn search_table_move(
        &mut self,
        info: NodeInfo,
        index: u16,
        standing: &mut Standing,
    ) -> Result<(), Stopped> {
        let Some(candidate) = self.node.move_at(usize::from(index)) else {
            return Ok(());
        };
        self.prefetch(info, &[candidate]);
        self.search_move(info, candidate.mv, 0, standing)?;
        standing.tried = index;
        if standing.is_cut_off() {
            self.remember_cutoff(info, &[candidate]);
        }
        Ok(())
    }

    /// Searches every move but the one that was `tried`, until one cuts the search off.
    #[inline]
    fn search_other_moves(
        &mut self,
        info: NodeInfo,
        standing: &mut Standing,
    ) -> Result<(), Stopped> {
        let mut list: Vec<Candidate<G::Move>> = self.take_list(info.ply);
        self.node.moves(&mut list);
        match self.tuning.selection {
            Selection::ByRank(late) => self.search_by_rank(late, info, &mut list, standing)?,
            Selection::ByPrior(priors) => {
                self.search_by_prior(priors, info, &mut list, standing)?
            }
        }
        self.return_list(info.ply, list);
        Ok(())
    }

    /// Searches one move. Unless it is the first, it is tried first so many `plies` less deep.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        info: NodeInfo,
        mv: G::Move,
        plies: i32,
        standing: &mut Standing,
    ) -> Result<(), Stopped> {
        let is_free: bool = info.threatened && self.tuning.extend_threats;
        let reduction: Option<i32> = (standing.best > -INFINITY).then_some(plies);
        let score: Score = self.try_move(
            mv,
            info.ply,
            info.depth - i32::from(!is_free),
            reduction,
            standing.alpha..standing.beta,
        )?;
        standing.best = standing.best.max(score);
        if score > standing.alpha {
            (standing.best_move, standing.alpha) = (G::move_index(mv) as u16, score);
            if info.is_pv_node {
                self.extend_line(info.ply, mv);
            }
        }
        Ok(())
    }

    /// Starts to fetch what the table holds of the positions after these moves, so that the search
    /// will not wait for the memory.
    #[inline]
    pub(super) fn prefetch(&self, info: NodeInfo, candidates: &[Candidate<G::Move>]) {
        if info.depth > self.tuning.table_from {
            for candidate in candidates {
                self.table.prefetch(self.node.key_after(candidate.mv));
            }
        }
    }

    /// The last move of `tried` cut the search off; the others did not.
    pub(super) fn remember_cutoff(&mut self, info: NodeInfo, tried: &[Candidate<G::Move>]) {
        let side: Side = self.side_at(info.ply);
        self.ordering_history
            .learn::<G>(tried, side, info.ply, info.depth);
    }

    /// The best play from `ply` becomes `mv`, then the best play found after it.
    pub(super) fn extend_line(&mut self, ply: usize, mv: G::Move) {
        let (here, below) = self.frames[ply..].split_at_mut(1);
        here[0].line.clear();
        here[0].line.push(mv);
        here[0].line.extend_from_slice(&below[0].line);
    }

    pub(super) fn line_from_root(&self) -> Vec<G::Move> {
        self.frames[0].line.clone()
    }

    /// The empty move list of a ply, to be given back for its next position.
    #[inline]
    pub(super) fn take_list(&mut self, ply: usize) -> Vec<Candidate<G::Move>> {
        std::mem::take(&mut self.frames[ply].moves)
    }

    #[inline]
    pub(super) fn return_list(&mut self, ply: usize, mut list: Vec<Candidate<G::Move>>) {
        list.clear();
        self.frames[ply].moves = list;
    }

    pub(super) fn side_at(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) {
            self.root_side
        } else {
            !self.root_side
        }
    }
}
