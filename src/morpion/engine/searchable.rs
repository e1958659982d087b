//! What Morpion tells the shared searches.

use super::evaluation::{LARGEST_ESTIMATE, LINE_WORTH, PLAIN_WORTH};
use super::node::SearchNode;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::{Cell, Direction};
use crate::morpion::rules::position::{Moves, Position};
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, Level, Lookahead};
use crate::search::score::Score;
use crate::search::searchable::Searchable;

impl Searchable for Position {
    type Node = SearchNode;
    type Tables = ();

    const PIECE: Score = 100;
    const CLEAR_LEAD: Score = 220;
    const MOVE_INDICES: usize = Cell::INDICES;

    fn move_index(cell: Cell) -> usize {
        cell.index()
    }

    fn estimate(&self, heuristic: Heuristic) -> Score {
        let [ours, theirs]: [[Score; 4]; 2] = match heuristic {
            Heuristic::Plain => [PLAIN_WORTH; 2],
            Heuristic::Best => LINE_WORTH,
        };
        let lead: Score =
            self.lines_worth(self.turn(), ours) - self.lines_worth(!self.turn(), theirs);
        lead.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    /// The winning cells, else those that stop a win, else the cells near the stones.
    fn candidates(&self) -> Moves {
        if self.outcome().is_some() {
            return Moves::new();
        }
        [self.turn(), !self.turn()]
            .into_iter()
            .map(|side| self.winning_cells(side))
            .find(|cells| !cells.is_empty())
            .unwrap_or_else(|| self.near_cells())
            .iter()
            .collect()
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        let (lookahead, slack, lapses): (Lookahead, Score, u32) =
            match (self.variant().is_small(), difficulty) {
                (true, Difficulty::Easy) => (Lookahead::Plies(1), 150, 0),
                (true, Difficulty::Medium) => (Lookahead::Plies(4), 60, 20),
                (true, Difficulty::Hard) => (Lookahead::Nodes(20_000), 10, 0),
                (false, Difficulty::Easy) => (Lookahead::Plies(1), 90, 0),
                (false, Difficulty::Medium) => (Lookahead::Plies(3), 40, 10),
                (false, Difficulty::Hard) => (Lookahead::Nodes(600), 40, 0),
            };
        Level {
            lookahead,
            heuristic: Heuristic::Best,
            slack,
            lapses,
        }
    }

    /// Cells that lengthen or cut long runs come first.
    fn order_hint(&self, cell: Cell) -> i32 {
        let weight = |side: Side| -> usize {
            Direction::ALL
                .into_iter()
                .map(|direction| (self.run(cell, direction, side) - 1).pow(2))
                .sum()
        };
        (3 * weight(self.turn()) + 2 * weight(!self.turn())) as i32
    }
}
