//! What Gounki tells the shared searches.

use std::sync::LazyLock;

use super::levels;
use super::node::SearchNode;
use crate::game::Game;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::search::book::Book;
use crate::search::forced_win::ForcedWins;
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, Level};
use crate::search::score::{PROVED, Score, loss_in, win_in};
use crate::search::searchable::Searchable;

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::built_in(include_bytes!("book.bin")));

impl ForcedWins for Position {
    fn has_winning_move(&self) -> bool {
        self.wins_at_once()
    }
}

impl Searchable for Position {
    type Node = SearchNode;
    type Tables = ();

    const PIECE: Score = 100;
    /// Twice what the engine needs against itself, or the tutor would object to every slow move.
    const CLEAR_LEAD: Score = 300;
    const SLIGHT_LEAD: Score = 75;
    const MOVE_INDICES: usize = Move::COUNT;

    #[inline]
    fn move_index(mv: Move) -> usize {
        usize::from(mv.0)
    }

    #[inline]
    fn estimate(&self, heuristic: Heuristic) -> Score {
        match heuristic {
            Heuristic::Plain => self.material_and_advance(),
            Heuristic::Best => self.learnt_estimate(),
        }
    }

    fn book(&self) -> Option<&'static Book> {
        Some(&BOOK)
    }

    fn level(&self, difficulty: Difficulty) -> Level {
        levels::named(difficulty)
    }

    fn ladder(&self) -> &'static [Level] {
        &levels::LADDER
    }

    /// Under heuristic 1 a move never costs its player anything, so in the last two plies only
    /// the moves that gain enough need a look.
    #[inline]
    fn shortcut(&self, depth: i32, heuristic: Heuristic, bar: Score) -> Option<Score> {
        if self.wins_at_once() {
            return Some(win_in(1));
        }
        if heuristic != Heuristic::Plain || depth > 2 {
            return None;
        }
        let wanted: Score = bar - self.material_and_advance();
        let reaches: bool = if depth == 1 {
            self.can_gain(wanted)
        } else {
            self.can_keep(wanted)
        };
        Some(match reaches {
            true => bar.max(1 - PROVED),
            false if bar <= -PROVED => loss_in(2),
            false => bar.min(PROVED) - 1,
        })
    }

    #[inline]
    fn order_hint(&self, mv: Move) -> i32 {
        let route: &Route = mv.route();
        match route.action {
            Action::Exit => 1000,
            _ if route.goal & self.army(!self.turn()) == 0 => 0,
            _ => 100 * self.stack(route.to()).height() as i32 - route.stack.height() as i32,
        }
    }
}
