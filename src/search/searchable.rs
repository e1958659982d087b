//! What a game tells the searches, beyond its rules.

use super::book::Book;
use super::heuristic::Heuristic;
use super::level::{self, Difficulty, Level, Variety};
use super::score::Score;
use super::tuning::Tuning;
use crate::game::Game;

/// A game that the computer can play.
pub(crate) trait Searchable: Game {
    /// The engine's working copy of the position.
    type Node: Node<Game = Self>;

    /// What the engine may look up, such as an endgame table. The default value holds none.
    type Tables: Default + Send + Sync;

    /// One piece's worth under either heuristic: the least that the pool of `-a` is a share of.
    const PIECE: Score;

    /// A lead of this much in the engine's score wins about three games in four between people.
    const CLEAR_LEAD: Score;

    /// The most that a side may lead by after a balanced opening.
    const SLIGHT_LEAD: Score = Self::CLEAR_LEAD / 2;

    /// One more than the largest [`Searchable::move_index`]; at most 65,535.
    const MOVE_INDICES: usize;

    /// A small number for a move, different for each legal move of one position, and the same
    /// for the same move in other positions. It indexes the history and goes in the table.
    fn move_index(mv: Self::Move) -> usize;

    /// The worth of an unfinished game to the side to move, strictly within `±PROVED`.
    fn estimate(&self, heuristic: Heuristic) -> Score;

    /// The moves that the fixed-depth players look at; never empty in an unfinished game.
    fn candidates(&self) -> Self::Moves {
        self.legal_moves()
    }

    /// How early the fixed-depth search tries a move: 0 for a quiet one, more for a capture or
    /// a threat. It changes the speed of the search, never its value.
    fn order_hint(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// What a search of `depth` plies would say of whether this position reaches `bar`, if the
    /// game can tell without one: a score from `bar` up that minimax's value is no less than, or
    /// a lower one that it is no more than.
    fn shortcut(&self, _depth: i32, _heuristic: Heuristic, _bar: Score) -> Option<Score> {
        None
    }

    /// How `r4` varies its first moves against a person.
    fn variety(&self) -> Variety {
        Variety::usual(Self::SLIGHT_LEAD)
    }

    /// The moves that a symmetry of this position makes as good as `mv`, if the game knows of any.
    fn mirror_images(&self, _mv: Self::Move) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The opening book of this position's variant, if it has one.
    fn book(&self) -> Option<&'static Book> {
        None
    }

    /// The move that nearly everyone plays here, which a book must answer however it rates it.
    fn customary_move(&self) -> Option<Self::Move> {
        None
    }

    /// A key that positions share only if a symmetry makes them the same.
    fn book_key(&self) -> u64 {
        self.key()
    }

    /// How `easy`, `medium` and `hard` play this game.
    fn level(&self, difficulty: Difficulty) -> Level {
        match difficulty {
            Difficulty::Easy => Level::plies(2, Self::PIECE / 2).plain().lapsing(25),
            Difficulty::Medium => Level::plies(3, Self::PIECE / 3),
            Difficulty::Hard => Level::nodes(20_000, Self::PIECE / 8),
        }
    }

    /// How `level1` and those above it play this position's variant. Never empty.
    fn ladder(&self) -> &'static [Level] {
        &const { level::untuned_ladder(Self::PIECE) }
    }
}

/// The move type of a [`Node`].
pub(crate) type MoveOf<N> = <<N as Node>::Game as Game>::Move;

/// A position as the engine walks it, with whatever the game keeps up to date move by move.
///
/// Every score is for the side to move, with distances counted from this position.
pub(crate) trait Node: Clone + Send + Sized {
    /// The game searched.
    type Game: Searchable;

    /// Starts at the last position of `line`, the game so far.
    fn new(
        line: &[Self::Game],
        heuristic: Heuristic,
        tables: &<Self::Game as Searchable>::Tables,
    ) -> Self;

    /// How boldly the search may prune in this game.
    fn tuning(&self) -> Tuning;

    /// A well-mixed hash of the position.
    fn key(&self) -> u64;

    /// What [`Node::key`] would be after a move. It only tells the table what to fetch ahead.
    fn key_after(&self, mv: MoveOf<Self>) -> u64;

    /// Plays a legal move.
    fn make(&mut self, mv: MoveOf<Self>);

    /// Takes back the latest [`Node::make`] or [`Node::pass`].
    fn unmake(&mut self);

    /// Gives up the turn, to test whether the opponent threatens anything. False if the game
    /// declines, as it must where having to move is often a burden.
    fn pass(&mut self) -> bool {
        false
    }

    /// The exact score, where no search is needed: the game is over or has repeated, a win
    /// cannot be stopped, or a table knows the ending. Never asked at the root.
    fn verdict(&mut self) -> Option<Score>;

    /// An estimate, strictly within `±PROVED`.
    fn evaluate(&mut self) -> Score;

    /// Whether the side to move must answer a threat, so that the estimate cannot be trusted.
    fn threatened(&self) -> bool {
        false
    }

    /// Appends the moves worth searching. Leaving out moves that lose at once is welcome, but
    /// an unfinished game needs at least one.
    fn moves(&mut self, list: &mut Vec<Candidate<MoveOf<Self>>>);

    /// The move with this [`Searchable::move_index`], if it can be played here. A game may find it
    /// faster than by listing them all.
    fn move_at(&mut self, index: usize) -> Option<Candidate<MoveOf<Self>>> {
        let mut list: Vec<Candidate<MoveOf<Self>>> = Vec::new();
        self.moves(&mut list);
        list.into_iter()
            .find(|candidate| Self::Game::move_index(candidate.mv) == index)
    }

    /// Appends the moves to try past the horizon, `plies` beyond it. The side to move may
    /// decline them all, unless it is [`Node::threatened`]: then [`Node::moves`] is asked.
    fn forcing_moves(&mut self, _plies: usize, _list: &mut Vec<Candidate<MoveOf<Self>>>) {}

    /// While this is on, the side now to move plays only threats, and has failed when they run
    /// out. Such positions need keys of their own. See [`Tuning::threat_search`].
    fn allow_only_threats(&mut self, _on: bool) {}

    /// A win that the game's own narrow search proves at the horizon, such as a series of fours.
    fn forced_win(&mut self) -> Option<Score> {
        None
    }
}

/// A move offered to the engine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<M> {
    pub(crate) mv: M,
    /// Higher is tried sooner. A quiet move's history, within ±8192, is added to it.
    pub(crate) order: i32,
    /// A capture or a threat: tried before the quiet moves, and neither reduced nor pruned.
    pub(crate) forcing: bool,
}

impl<M> Candidate<M> {
    pub(crate) const fn quiet(mv: M, order: i32) -> Candidate<M> {
        Candidate {
            mv,
            order,
            forcing: false,
        }
    }
}
