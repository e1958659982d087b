//! What Morpion tells the shared searches.

use std::sync::LazyLock;

use super::evaluation::{LARGEST_ESTIMATE, LINE_WORTH, PLAIN_WORTH};
use super::node::SearchNode;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::{Moves, Position};
use crate::morpion::rules::variant::Rule;
use crate::search::book::Book;
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, Level, Lookahead, Variety};
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// A large board has many sound openings, and a person soon learns the first few.
const VARIETY: Variety = Variety {
    moves: 8,
    slack: 90,
    is_even: true,
};

/// With more cells than this to try, three plies keep a person waiting.
const CROWDED: usize = 200;

/// The same for lines over five, where most cells are worth the same and alpha-beta cuts little.
const CROWDED_FOR_LONG_LINES: usize = 60;

impl Position {
    /// How far `medium` sees above 5x5, where it must still answer at once.
    fn medium_lookahead(&self) -> Lookahead {
        let crowded: usize = if self.variant().connect() > 5 {
            CROWDED_FOR_LONG_LINES
        } else {
            CROWDED
        };
        if self.near_cells().len() > crowded {
            Lookahead::Nodes(200)
        } else {
            Lookahead::Plies(3)
        }
    }
}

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

    /// The winning cells, else those that stop a win, else the cells near the stones: of each
    /// kind, those that are not forbidden.
    fn candidates(&self) -> Moves {
        if self.outcome().is_some() {
            return Moves::new();
        }
        let allowed = |cells: CellSet| Some(self.allowed(cells)).filter(|cells| !cells.is_empty());
        [self.turn(), !self.turn()]
            .into_iter()
            .find_map(|side| allowed(self.winning_cells(side)))
            .or_else(|| allowed(self.near_cells()))
            .map_or_else(|| self.legal_moves(), |cells| cells.iter().collect())
    }

    fn variety(&self) -> Variety {
        if self.variant().is_small() {
            Variety::usual(Self::SLIGHT_LEAD)
        } else {
            VARIETY
        }
    }

    fn mirror_images(&self, cell: Cell) -> Vec<Cell> {
        let size: usize = self.variant().size();
        let keeps_the_stones = |&symmetry: &usize| {
            let stays = |stone: Cell| self.stone(stone.images(size)[symmetry]) == self.stone(stone);
            self.occupied().iter().all(stays)
        };
        let images: [Cell; 8] = cell.images(size);
        (0..images.len())
            .filter(keeps_the_stones)
            .map(|symmetry| images[symmetry])
            .collect()
    }

    fn book(&self) -> Option<&'static Book> {
        static FREESTYLE_15: LazyLock<Book> =
            LazyLock::new(|| Book::built_in(include_bytes!("book-15.bin")));
        static FREESTYLE_19: LazyLock<Book> =
            LazyLock::new(|| Book::built_in(include_bytes!("book-19.bin")));
        match (
            self.variant().rule(),
            self.variant().connect(),
            self.variant().size(),
        ) {
            (Rule::Freestyle, 5, 15) => Some(&FREESTYLE_15),
            (Rule::Freestyle, 5, 19) => Some(&FREESTYLE_19),
            _ => None,
        }
    }

    fn book_key(&self) -> u64 {
        self.keys_of_images().into_iter().fold(u64::MAX, u64::min)
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        let (lookahead, slack, lapses): (Lookahead, Score, u32) =
            match (self.variant().is_small(), difficulty) {
                (true, Difficulty::Easy) => (Lookahead::Plies(1), 150, 0),
                (true, Difficulty::Medium) => (Lookahead::Plies(4), 60, 20),
                (true, Difficulty::Hard) => (Lookahead::Nodes(20_000), 10, 0),
                (false, Difficulty::Easy) => (Lookahead::Plies(1), 90, 0),
                (false, Difficulty::Medium) => (self.medium_lookahead(), 40, 10),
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
