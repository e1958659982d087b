//! Growing an opening book, by Lincke's drop-out expansion.
//!
//! Each position that has been searched keeps one leaf: its best move that the book does not follow
//! yet. Scores are backed up from the leaves, and the next leaf to be searched is the one that a game
//! is likeliest to reach. So good lines grow deep, and a line drops out as it turns out worse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;

use crate::game::{self, Side};
use crate::search::analysis::Analysis;
use crate::search::book::{Book, BookEntry};
use crate::search::engine::{Engine, SearchRequest};
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::search::score::{self, Score};
use crate::search::searchable::Searchable;

/// What each ply adds to the remoteness of a leaf.
const PLY: i32 = 100;

/// What a move adds for each better one, and for a whole [`Searchable::SLIGHT_LEAD`] that it gives up.
const RANK: i32 = 100;
const SLIGHT_DROP: i32 = 500;

/// The book chooses its own moves, so it strays this many times less readily than its opponent.
const OWN_STRICTNESS: i32 = 3;

struct Opening<G: Searchable> {
    /// One way to it from the start.
    line: Vec<G>,
    /// For the side to move: from the search before it, or backed up from its `replies`.
    score: Score,
    depth: u8,
    /// The openings that its known moves lead to.
    replies: Vec<usize>,
}

/// A book being grown. The same start and searches always give the same book.
pub(crate) struct BookGrower<'a, G: Searchable> {
    engine: Engine,
    tables: G::Tables,
    limits: Limits,
    stop: &'a AtomicBool,
    /// The start comes first.
    openings: Vec<Opening<G>>,
    places: FxHashMap<u64, usize>,
    /// Where the customary move leads from the start. To play it is not to stray.
    customary: Option<usize>,
}

impl<'a, G: Searchable> BookGrower<'a, G> {
    /// `line` is an unfinished game. Each search has so many `nodes`, unless `stop` hurries it.
    pub(crate) fn new(
        line: &[G],
        engine: Engine,
        nodes: u64,
        stop: &'a AtomicBool,
    ) -> BookGrower<'a, G> {
        let mut grower: BookGrower<G> = BookGrower {
            engine,
            tables: G::Tables::default(),
            // With a depth to reach, even an only move is searched in earnest.
            limits: Limits {
                depth: Some(MAX_DEPTH),
                ..Limits::nodes(nodes)
            },
            stop,
            openings: Vec::new(),
            places: FxHashMap::default(),
            customary: None,
        };
        grower.add(line.to_vec(), 0);
        if let Some(mv) = game::current(line).customary_move() {
            let place: usize = grower.add([line, &[game::successor(line, mv)]].concat(), 0);
            grower.add_leaf(place);
            grower.customary = Some(place);
        }
        grower
    }

    /// Searches one more position. False if no leaf is left whose result is open.
    pub(crate) fn grow(&mut self) -> bool {
        let nearest = Side::BOTH
            .into_iter()
            .filter_map(|side| self.nearest_leaf(side));
        let Some((_, leaf)) = nearest.min() else {
            return false;
        };
        self.add_leaf(leaf);
        for parent in 0..self.openings.len() {
            let replies: &[usize] = &self.openings[parent].replies;
            if replies.contains(&leaf) && !replies.iter().any(|&reply| self.is_leaf(reply)) {
                self.add_leaf(parent);
            }
        }
        self.back_up(0, &mut vec![false; self.openings.len()]);
        true
    }

    pub(crate) fn book(&self) -> Book {
        let entry = |opening: &Opening<G>| BookEntry {
            key: game::current(&opening.line).book_key(),
            score: opening.score,
            depth: opening.depth,
        };
        Book::new(self.openings.iter().map(entry).collect())
    }

    fn is_leaf(&self, place: usize) -> bool {
        self.openings[place].depth == 0
    }

    /// The place of the position at the end of `line`, which gets this score if it is new.
    fn add(&mut self, line: Vec<G>, score: Score) -> usize {
        *self
            .places
            .entry(game::current(&line).book_key())
            .or_insert_with(|| {
                self.openings.push(Opening {
                    line,
                    score,
                    depth: 0,
                    replies: Vec::new(),
                });
                self.openings.len() - 1
            })
    }

    /// Searches the moves of an opening that the book does not know, and makes the best a leaf.
    fn add_leaf(&mut self, place: usize) {
        let line: Vec<G> = self.openings[place].line.clone();
        let position: &G = game::current(&line);
        let mut known: Vec<G::Move> = Vec::new();
        for &mv in position.legal_moves().iter() {
            if let Some(&reply) = self.places.get(&game::successor(&line, mv).book_key()) {
                known.push(mv);
                self.link(place, reply);
            }
        }
        self.openings[place].depth = self.openings[place].depth.max(1);
        if known.len() == position.count_moves() {
            return;
        }
        let request: SearchRequest<G::Move> = SearchRequest {
            except: &known,
            // A line that loses by force must not stay in the book.
            prefers_proofs: true,
            ..self.limits.into()
        };
        let analysis: Analysis<G::Move> =
            self.engine
                .search(&line, &self.tables, request, self.stop, &mut |_| {});
        self.openings[place].depth = self.openings[place].depth.max(analysis.depth as u8);
        let next: G = game::successor(&line, analysis.best_move());
        let leaf: usize = self.add([line, vec![next]].concat(), -analysis.score());
        self.link(place, leaf);
    }

    fn link(&mut self, place: usize, reply: usize) {
        if !self.openings[place].replies.contains(&reply) {
            self.openings[place].replies.push(reply);
        }
    }

    /// Negamax. Where a line comes back on itself, the score from before stands.
    fn back_up(&mut self, place: usize, seen: &mut [bool]) -> Score {
        if !std::mem::replace(&mut seen[place], true) {
            let replies: Vec<usize> = self.openings[place].replies.clone();
            if let Some(best) = replies
                .into_iter()
                .map(|reply| -self.back_up(reply, seen))
                .max()
            {
                self.openings[place].score = best;
            }
        }
        self.openings[place].score
    }

    /// The remoteness and the place of the nearest open leaf, when the book plays `side`: Dijkstra's search.
    fn nearest_leaf(&self, side: Side) -> Option<(i32, usize)> {
        let mut seen: Vec<bool> = vec![false; self.openings.len()];
        let mut queue: BinaryHeap<Reverse<(i32, usize)>> = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((remoteness, place))) = queue.pop() {
            let opening: &Opening<G> = &self.openings[place];
            let position: &G = game::current(&opening.line);
            let is_decided: bool = position.outcome().is_some() || score::is_proved(opening.score);
            if std::mem::replace(&mut seen[place], true) || is_decided {
                continue;
            } else if self.is_leaf(place) {
                return Some((remoteness, place));
            }
            let strictness: i32 = if position.turn() == side {
                OWN_STRICTNESS
            } else {
                1
            };
            let mut replies: Vec<usize> = opening.replies.clone();
            replies.sort_by_key(|&reply| self.openings[reply].score);
            for (rank, reply) in (0..).zip(replies) {
                let drop: Score = (opening.score + self.openings[reply].score).max(0);
                let straying: i32 = match self.customary == Some(reply) {
                    true => 0,
                    false => RANK * rank + SLIGHT_DROP * drop / G::SLIGHT_LEAD,
                };
                queue.push(Reverse((remoteness + PLY + strictness * straying, reply)));
            }
        }
        None
    }
}
