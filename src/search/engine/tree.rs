//! Principal-variation search below the root, and the forcing moves past its horizon.

use std::ops::Range;

use crate::game::Side;
use crate::search::limits::{Budget, NodeCounter, Stopped};
use crate::search::ordering::{self, HISTORY_RANGE, MAX_PLY, MoveOrdering};
use crate::search::score::{self, INFINITY, Score};
use crate::search::searchable::{Candidate, Node, Searchable};
use crate::search::transposition::{Bound, Entry, NO_MOVE, TranspositionTable};
use crate::search::tuning::Tuning;

/// What one ply of the current line keeps, so that the search never allocates.
struct Frame<M> {
    moves: Vec<Candidate<M>>,
    /// The best play found from here.
    line: Vec<M>,
    estimate: Score,
    passed: bool,
}

/// The position being searched, as far as the choice of what to skip goes.
#[derive(Clone, Copy)]
pub(super) struct NodeInfo {
    pub(super) ply: usize,
    pub(super) depth: i32,
    estimate: Score,
    /// Whether its exact score is wanted. Elsewhere a bound will do, and pruning is bolder.
    pub(super) is_pv_node: bool,
    pub(super) threatened: bool,
    pub(super) table_move: u16,
}

/// One thread's search. After a [`Stopped`] its node is left deep in the tree, and is not reused.
pub(super) struct Tree<'a, G: Searchable> {
    pub(super) node: G::Node,
    pub(super) tuning: Tuning,
    pub(super) counter: NodeCounter<'a>,
    root_side: Side,
    table: &'a TranspositionTable,
    pub(super) ordering_history: &'a mut MoveOrdering,
    /// The surprisal of each move of the root, by its index, if the game has priors.
    pub(super) root_surprisals: Vec<i32>,
    frames: Vec<Frame<G::Move>>,
    logarithms: [f32; 64],
}

impl<'a, G: Searchable> Tree<'a, G> {
    pub(super) fn new(
        node: G::Node,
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
            tuning: node.tuning(),
            node,
            counter: NodeCounter::new(budget),
            root_side,
            table,
            ordering_history,
            root_surprisals: Vec::new(),
            frames: (0..=MAX_PLY).map(frame).collect(),
            logarithms: std::array::from_fn(|n| (n.max(1) as f32).ln()),
        }
    }

    /// The worth of a move to its player, `depth` plies past it. Any move but the first is
    /// expected to fall short: it is tried cheaply, and searched in full only if it surprises.
    #[inline]
    pub(super) fn try_move(
        &mut self,
        mv: G::Move,
        rank: usize,
        ply: usize,
        depth: i32,
        reduction: i32,
        window: Range<Score>,
    ) -> Result<Score, Stopped> {
        let (alpha, beta): (Score, Score) = (window.start, window.end);
        self.node.make(mv);
        if depth > 0 {
            self.table.prefetch(self.node.key());
        }
        let mut score: Score = alpha + 1;
        if rank > 0 && reduction > 0 && depth > 1 {
            score = -self.search(ply + 1, (depth - reduction).max(1), -alpha - 1, -alpha)?;
        }
        if rank > 0 && score > alpha {
            score = -self.search(ply + 1, depth, -alpha - 1, -alpha)?;
        }
        if rank == 0 || (score > alpha && score < beta) {
            score = -self.search(ply + 1, depth, -beta, -alpha)?;
        }
        self.node.unmake();
        Ok(score)
    }

    pub(super) fn search(
        &mut self,
        ply: usize,
        mut depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if depth <= 0 {
            return self.quiescence_search(ply, 0, alpha, beta);
        }
        if let Some(score) = self.enter(ply)? {
            return Ok(score);
        }
        let is_pv_node: bool = beta - alpha > 1;

        // 1. No end can be nearer than one that is already proved.
        let (alpha, beta): (Score, Score) = (
            alpha.max(score::loss_in(ply + 1) - 1),
            beta.min(score::win_in(ply + 1) + 1),
        );
        if alpha >= beta {
            return Ok(alpha);
        }

        // 2. The table may hold the answer, or at least a move to try first.
        let key: u64 = self.node.key();
        let known: Option<Entry> = self.table.probe(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && !is_pv_node) {
            let score: Score = score::from_root(entry.score, ply);
            if entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }
        let table_move: u16 = known.map_or(NO_MOVE, |entry| entry.best);
        if self.tuning.internal_iterative_reduction && table_move == NO_MOVE && depth >= 4 {
            depth -= 1;
        }

        // 3. A position far outside the window may not be worth its moves.
        let threatened: bool = self.node.threatened();
        let estimate: Score = match known {
            Some(entry) => entry.estimate,
            // Nothing would read it.
            None if threatened && self.tuning.priors.is_some() => 0,
            None => self.node.evaluate(),
        };
        self.frames[ply].estimate = estimate;
        let info: NodeInfo = NodeInfo {
            ply,
            depth,
            estimate,
            is_pv_node,
            threatened,
            table_move,
        };
        if !is_pv_node
            && !info.threatened
            && !score::is_proved(beta)
            && let Some(score) = self.skip(info, beta)?
        {
            return Ok(score);
        }

        // 4. Search the moves, and remember the outcome.
        let (best, score): (u16, Score) = match self.tuning.priors {
            Some(priors) => self.search_likely_moves(priors, info, alpha, beta)?,
            None => self.search_moves(info, alpha, beta)?,
        };
        let bound: Bound = Bound::of(score, alpha, beta);
        self.table.store(
            key,
            Entry {
                best,
                score: score::from_position(score, ply),
                estimate,
                depth,
                bound,
            },
        );
        Ok(score)
    }

    /// Counts a node, and gives its score if it needs no search.
    #[inline]
    fn enter(&mut self, ply: usize) -> Result<Option<Score>, Stopped> {
        self.counter.tick()?;
        self.frames[ply].line.clear();
        Ok(match self.node.verdict() {
            Some(score) => Some(score::from_root(score, ply)),
            None => (ply + 1 >= MAX_PLY).then(|| self.node.evaluate()),
        })
    }

    /// A score for a calm position off the main line, if one can be had without its moves.
    fn skip(&mut self, info: NodeInfo, beta: Score) -> Result<Option<Score>, Stopped> {
        let NodeInfo {
            ply,
            depth,
            estimate,
            ..
        } = info;
        if let Some(margin) = self
            .tuning
            .reverse_futility_margin
            .and_then(|margin| margin.at(depth))
            && estimate - margin >= beta
        {
            return Ok(Some((estimate + beta) / 2));
        }
        if let Some(margin) = self.tuning.razor_margin.and_then(|margin| margin.at(depth))
            && estimate + margin < beta
        {
            let score: Score = self.quiescence_search(ply, 0, beta - 1, beta)?;
            if score < beta {
                return Ok(Some(score));
            }
        }
        if let Some(reduction) = self.tuning.null_move_reduction
            && depth >= 2
            && estimate >= beta
            && !self.frames[ply - 1].passed
            && self.node.pass()
        {
            self.frames[ply].passed = true;
            let score: Score =
                -self.search(ply + 1, depth - 1 - reduction - depth / 4, -beta, 1 - beta)?;
            self.frames[ply].passed = false;
            self.node.unmake();
            if score >= beta {
                // A pass is no move, so it proves no win.
                return Ok(Some(if score::is_proved(score) { beta } else { score }));
            }
        }
        Ok(None)
    }

    /// The index of the move that raised alpha, if any did, and the best score.
    fn search_moves(
        &mut self,
        info: NodeInfo,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(u16, Score), Stopped> {
        let NodeInfo { ply, depth, .. } = info;
        let side: Side = self.side_at(ply);
        let mut list: Vec<Candidate<G::Move>> = self.take_list(ply);
        self.node.moves(&mut list);
        self.ordering_history
            .rank::<G>(&mut list, side, ply, info.table_move);
        let extended: bool = self.tuning.extend_threats && info.threatened;
        let quiet_moves: usize = self.quiet_moves_worth_trying(info, alpha);

        let (mut best_move, mut best): (u16, Score) = (NO_MOVE, -INFINITY);
        let mut quiets_tried: usize = 0;
        for rank in 0..list.len() {
            ordering::bring_forward(&mut list, rank);
            let candidate: Candidate<G::Move> = list[rank];
            let mut reduction: i32 = 0;
            if !candidate.forcing {
                // A loss is proved only by trying everything.
                if quiets_tried >= quiet_moves && best > -score::PROVED {
                    break;
                }
                quiets_tried += 1;
                reduction = self.quiet_reduction(info, candidate, rank);
            }
            let left: i32 = depth - i32::from(!extended);
            let score: Score =
                self.try_move(candidate.mv, rank, ply, left, reduction, alpha..beta)?;
            best = best.max(score);
            if score > alpha {
                (best_move, alpha) = (G::move_index(candidate.mv) as u16, score);
                if info.is_pv_node {
                    self.extend_line(ply, candidate.mv);
                }
                if score >= beta {
                    self.ordering_history
                        .learn::<G>(&list[..=rank], side, ply, depth);
                    break;
                }
            }
        }
        self.return_list(ply, list);
        Ok((best_move, best))
    }

    fn quiet_moves_worth_trying(&self, info: NodeInfo, alpha: Score) -> usize {
        if info.is_pv_node || info.threatened || score::is_proved(alpha) {
            return usize::MAX;
        }
        self.tuning.late_move_pruning.map_or(usize::MAX, |late| {
            (late.base + late.growth * info.depth * info.depth) as usize
        })
    }

    /// The plies that the move tried at `rank` loses, all else being equal.
    #[inline]
    pub(super) fn reduction(&self, depth: i32, rank: usize) -> i32 {
        let lateness: f32 =
            self.logarithms[(depth as usize).min(63)] * self.logarithms[(rank + 1).min(63)];
        (lateness * self.tuning.reduction as f32 / 100.0 + 0.5) as i32
    }

    fn quiet_reduction(&self, info: NodeInfo, candidate: Candidate<G::Move>, rank: usize) -> i32 {
        if self.tuning.reduction == 0 || rank == 0 {
            return 0;
        }
        let is_not_improving: bool =
            info.ply >= 2 && info.estimate < self.frames[info.ply - 2].estimate;
        let history: i32 = self
            .ordering_history
            .history(self.side_at(info.ply), G::move_index(candidate.mv));
        self.reduction(info.depth, rank) + i32::from(is_not_improving)
            - i32::from(info.is_pv_node)
            - i32::from(info.threatened)
            - i32::from(ordering::is_favoured(&candidate))
            - 2 * history / HISTORY_RANGE
    }

    /// Follows forcing moves, `beyond` plies past the horizon, until the estimate can be trusted.
    fn quiescence_search(
        &mut self,
        ply: usize,
        beyond: usize,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if let Some(score) = self.enter(ply)? {
            return Ok(score);
        }
        let threatened: bool = self.node.threatened();
        let mut best: Score = if threatened {
            -INFINITY
        } else {
            self.node.evaluate()
        };
        if best >= beta {
            return Ok(best);
        }
        if let Some(score) = self.node.forced_win() {
            return Ok(score::from_root(score, ply));
        }
        alpha = alpha.max(best);

        let mut list: Vec<Candidate<G::Move>> = self.take_list(ply);
        if threatened {
            self.node.moves(&mut list);
        } else {
            self.node.forcing_moves(beyond, &mut list);
        }
        self.ordering_history
            .rank::<G>(&mut list, self.side_at(ply), ply, NO_MOVE);
        for rank in 0..list.len() {
            ordering::bring_forward(&mut list, rank);
            self.node.make(list[rank].mv);
            let score: Score = -self.quiescence_search(ply + 1, beyond + 1, -beta, -alpha)?;
            self.node.unmake();
            best = best.max(score);
            if score >= beta {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(ply, list[rank].mv);
            }
        }
        self.return_list(ply, list);
        Ok(best)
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
