//! What Morpion tells the shared searches.

use std::sync::LazyLock;

use super::evaluation::{LARGEST_ESTIMATE, LINE_WORTH, PLAIN_WORTH};
use super::levels;
use super::node::SearchNode;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::{Moves, Position};
use crate::morpion::rules::variant::Rule;
use crate::search::book::Book;
use crate::search::forced_win::ForcedWins;
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, Level, Variety};
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// A large board has many sound openings, and a person soon learns the first few.
const VARIETY: Variety = Variety {
    moves: 8,
    slack: 90,
    is_even: true,
};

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

    fn customary_move(&self) -> Option<Cell> {
        (self.stone_count() == 0).then(|| self.variant().centre())
    }

    fn book_key(&self) -> u64 {
        self.keys_of_images().into_iter().fold(u64::MAX, u64::min)
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        levels::named(self, difficulty)
    }

    fn ladder(&self) -> &'static [Level] {
        match self.variant().is_small() {
            true => &levels::SHORT_LADDER,
            false => &levels::LADDER,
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

impl ForcedWins for Position {
    fn has_winning_move(&self) -> bool {
        !self.winning_cells(self.turn()).is_empty()
    }

    /// A stone matters on a line that the attacker can still complete in time, or on which the
    /// defender can make a four before that. Where a stone can harm its owner, as it can with an
    /// overline or a forbidden point, only the last moves are narrowed so.
    fn relevant_moves(&self, attacker: Side, moves: u32) -> Moves {
        let (mover, moves): (Side, usize) = (self.turn(), moves as usize);
        let urgent: Option<CellSet> = [mover, !mover]
            .into_iter()
            .map(|side| self.allowed(self.winning_cells(side)))
            .find(|cells| !cells.is_empty());
        let is_freestyle: bool = self.variant().rule() == Rule::Freestyle;
        let cells: CellSet = match urgent {
            Some(cells) => cells,
            None if mover == attacker && moves <= 2 => {
                return self
                    .allowed(self.cells_of_lines(mover, moves))
                    .iter()
                    .collect();
            }
            None if !is_freestyle || moves >= self.variant().connect() => {
                return self.legal_moves();
            }
            None => {
                self.cells_of_lines(attacker, moves)
                    | self.cells_of_lines(!attacker, moves - usize::from(mover == attacker))
            }
        };
        match cells.is_empty() {
            true => self.legal_moves(),
            false => cells.iter().collect(),
        }
    }
}
