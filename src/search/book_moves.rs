//! The moves of an opening book, found from the positions that it holds.

use std::cmp::Reverse;
use std::time::Duration;

use super::analysis::{Analysis, PrincipalVariation};
use super::book::{Book, BookEntry};
use super::score::Score;
use super::searchable::Searchable;
use crate::game;

impl Book {
    /// The book's moves at the end of `line`, best first and each with its main line. `None` out
    /// of the book.
    pub(crate) fn consult<G: Searchable>(&self, line: &[G]) -> Option<Analysis<G::Move>> {
        let depth: u8 = self.entry(game::current(line).book_key())?.depth;
        let variations: Vec<PrincipalVariation<G::Move>> = self
            .moves(line)
            .into_iter()
            .map(|(mv, score)| PrincipalVariation {
                moves: self.main_line(line, mv),
                score,
            })
            .collect();
        (!variations.is_empty()).then_some(Analysis {
            variations,
            depth: depth.into(),
            nodes: 0,
            elapsed: Duration::ZERO,
        })
    }

    /// Whether it holds a move, and finds it about as good as its best.
    pub(crate) fn recommends<G: Searchable>(&self, position: &G, mv: G::Move) -> bool {
        let moves: Vec<(G::Move, Score)> = self.moves(std::slice::from_ref(position));
        moves
            .iter()
            .any(|&(own, score)| own == mv && score >= moves[0].1 - position.variety().slack)
    }

    /// The book's moves at the end of `line` with their scores, best first. None goes back to an
    /// earlier position.
    pub(crate) fn moves<G: Searchable>(&self, line: &[G]) -> Vec<(G::Move, Score)> {
        let position: &G = game::current(line);
        if self
            .entry(position.book_key())
            .is_none_or(|entry| entry.depth == 0)
        {
            return Vec::new();
        }
        let scored = |&mv: &G::Move| {
            let next: G = game::successor(line, mv);
            let entry: BookEntry = self
                .entry(next.book_key())
                .filter(|_| !line.contains(&next))?;
            Some((mv, -entry.score))
        };
        let mut moves: Vec<(G::Move, Score)> =
            position.legal_moves().iter().filter_map(scored).collect();
        moves.sort_by_key(|&(_, score)| Reverse(score));
        moves
    }

    fn main_line<G: Searchable>(&self, line: &[G], first: G::Move) -> Vec<G::Move> {
        let (mut line, mut moves): (Vec<G>, Vec<G::Move>) = (line.to_vec(), Vec::new());
        let mut next: Option<G::Move> = Some(first);
        while let Some(mv) = next {
            moves.push(mv);
            line.push(game::successor(&line, mv));
            next = self.moves(&line).first().map(|&(mv, _)| mv);
        }
        moves
    }
}
