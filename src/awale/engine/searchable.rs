//! What Awalé tells the shared searches.

use std::sync::{Arc, LazyLock};

use super::endgames::Endgames;
use super::evaluation::{SEED_SCORE, final_lead};
use super::levels;
use super::network::BUILT_IN;
use super::node::SearchNode;
use crate::awale::rules::board::{HOUSES, House};
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::search::book::Book;
use crate::search::forced_win::ForcedWins;
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, Level};
use crate::search::score::Score;
use crate::search::searchable::Searchable;

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::built_in(include_bytes!("book.bin")));

impl Searchable for Position {
    type Node = SearchNode;
    type Tables = Option<Arc<Endgames>>;

    const PIECE: Score = SEED_SCORE;
    const CLEAR_LEAD: Score = 9 * SEED_SCORE;
    const SLIGHT_LEAD: Score = 2 * SEED_SCORE;
    const MOVE_INDICES: usize = HOUSES;

    fn move_index(house: House) -> usize {
        house.index()
    }

    fn estimate(&self, heuristic: Heuristic) -> Score {
        match heuristic {
            Heuristic::Plain => SEED_SCORE * self.lead(),
            Heuristic::Best => final_lead(&BUILT_IN, self),
        }
    }

    fn book(&self) -> Option<&'static Book> {
        (self.rule() == Rule::Abapa).then(|| &*BOOK)
    }

    fn order_hint(&self, house: House) -> i32 {
        self.captures(house).into()
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        levels::named(difficulty)
    }

    fn ladder(&self) -> &'static [Level] {
        &levels::LADDER
    }
}

impl ForcedWins for Position {}
