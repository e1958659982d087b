//! What a search found.

use std::time::Duration;

use super::score::{self, Score};

/// A move, the play expected after it, and what that is worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PrincipalVariation<M> {
    /// Never empty.
    pub(crate) moves: Vec<M>,
    pub(crate) score: Score,
}

impl<M: Copy> PrincipalVariation<M> {
    pub(crate) fn first(&self) -> M {
        self.moves[0]
    }
}

/// A computer player's move, and what it saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    /// The move to play comes first. Never empty.
    pub(crate) variations: Vec<PrincipalVariation<M>>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl<M: Copy> Analysis<M> {
    /// A move chosen without a search.
    pub(crate) fn of_move(mv: M, score: Score) -> Analysis<M> {
        Analysis {
            variations: vec![PrincipalVariation {
                moves: vec![mv],
                score,
            }],
            depth: 0,
            nodes: 0,
            elapsed: Duration::ZERO,
        }
    }

    /// The move to play.
    pub fn best_move(&self) -> M {
        self.variations[0].first()
    }

    /// The play that the search expects, from the move itself on.
    pub fn line(&self) -> &[M] {
        &self.variations[0].moves
    }

    /// The move's worth to the side that plays it, in the units of the game's heuristic.
    pub fn score(&self) -> i32 {
        self.variations[0].score
    }

    /// Plies to a proved end: positive for a win, negative for a loss.
    pub fn mate(&self) -> Option<i32> {
        score::plies_to_end(self.score())
    }

    /// The depth searched, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
