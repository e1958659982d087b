//! The searches for a plain game: one that brings only its rules and an evaluation.

use super::heuristic::Heuristic;
use super::score::{self, Score};
use super::searchable::{Candidate, Node, Searchable};
use super::tuning::Tuning;
use crate::game::{self, Game};

/// A game of your own that our computer players can play: see [`Computer`](crate::Computer).
///
/// `examples/connect_four.rs` implements it, with the rules, for Connect Four.
pub trait Evaluate: Game {
    /// One more than the largest [`Evaluate::move_index`]; at most 65,535.
    const MOVE_INDICES: usize;

    /// A small number for a move: different for each legal move of one position, and the same for
    /// the same move in other positions.
    fn move_index(mv: Self::Move) -> usize;

    /// The worth of an unfinished game to the side to move, where 100 is a small but real lead.
    /// Values beyond ±10,000 count as that.
    fn evaluate(&self) -> i32;

    /// How early a move is tried: the higher, the sooner. It changes only the speed of a search.
    fn order_hint(&self, _mv: Self::Move) -> i32 {
        0
    }
}

/// Keeps an estimate clear of the scores that mean a proved result.
const LARGEST_ESTIMATE: Score = 10_000;

impl<G: Evaluate> Searchable for G {
    type Node = PlainNode<G>;
    type Tables = ();

    const PIECE: Score = 100;
    const CLEAR_LEAD: Score = 300;
    const MOVE_INDICES: usize = {
        assert!(
            <G as Evaluate>::MOVE_INDICES <= u16::MAX as usize,
            "a move's index must fit 16 bits"
        );
        <G as Evaluate>::MOVE_INDICES
    };

    fn move_index(mv: G::Move) -> usize {
        <G as Evaluate>::move_index(mv)
    }

    fn estimate(&self, _: Heuristic) -> Score {
        self.evaluate().clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    fn order_hint(&self, mv: G::Move) -> i32 {
        Evaluate::order_hint(self, mv).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

/// The default node: a copy of the position for each ply, and no pruning that could lose a move.
#[derive(Clone)]
pub(crate) struct PlainNode<G> {
    line: Vec<G>,
    heuristic: Heuristic,
}

impl<G: Searchable> Node for PlainNode<G> {
    type Game = G;

    fn new(line: &[G], heuristic: Heuristic, _: &G::Tables) -> PlainNode<G> {
        PlainNode {
            line: line.to_vec(),
            heuristic,
        }
    }

    fn tuning(&self) -> Tuning {
        Tuning::EXACT
    }

    fn key(&self) -> u64 {
        game::current(&self.line).key()
    }

    fn key_after(&self, mv: G::Move) -> u64 {
        game::successor(&self.line, mv).key()
    }

    fn make(&mut self, mv: G::Move) {
        self.line.push(game::successor(&self.line, mv));
    }

    fn unmake(&mut self) {
        self.line.pop();
    }

    fn verdict(&mut self) -> Option<Score> {
        let (position, earlier): (&G, &[G]) = self.line.split_last()?;
        // Going round in a circle gains nothing.
        score::of_ending(position, 0)
            .or_else(|| (game::occurrences(earlier, position) > 0).then_some(0))
    }

    fn evaluate(&mut self) -> Score {
        game::current(&self.line).estimate(self.heuristic)
    }

    fn moves(&mut self, list: &mut Vec<Candidate<G::Move>>) {
        let position: &G = game::current(&self.line);
        list.extend(position.candidates().iter().map(|&mv| Candidate {
            mv,
            order: position.order_hint(mv),
            forcing: false,
        }));
    }
}
