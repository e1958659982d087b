//! What a two-player game is, to the search, the turn loop and the match runner.

use std::fmt::Debug;
use std::ops::{DerefMut, Not};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// White, South or X.
    First,
    /// Black, North or O.
    Second,
}

impl Side {
    /// Both sides, in the order of play.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// 0 for the first player and 1 for the second, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as options and JSON count the players.
    pub(crate) const fn number(self) -> usize {
        self.index() + 1
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl Outcome {
    pub(crate) const ALL: [Outcome; 3] = [
        Outcome::Win(Side::First),
        Outcome::Win(Side::Second),
        Outcome::Draw,
    ];

    /// Its name in saves and in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Outcome::Win(Side::First) => "p1",
            Outcome::Win(Side::Second) => "p2",
            Outcome::Draw => "draw",
        }
    }
}

/// A position of a two-player game, with the rules that lead to the next one.
///
/// Turns alternate, and a position has a legal move exactly when it has no outcome. It carries
/// its own variant (board size, rule), and is cheap to clone: undoing is keeping the old one.
pub trait Game: Clone + Eq + Debug + Send + Sync + 'static {
    /// One turn of one player.
    type Move: Copy + Eq + Debug + Send + Sync + 'static;

    /// A list of moves that lives on the stack.
    type Moves: DerefMut<Target = [Self::Move]>;

    /// Why a text is not a legal move.
    type MoveError: std::error::Error + Send + Sync + 'static;

    /// The fewest plies after which a position can come back: even, and at least 2.
    const SHORTEST_CYCLE: usize = 2;

    /// Whether the rules end the game when a position comes back. See [`Game::end_by_repetition`].
    const REPETITION_ENDS_GAME: bool = false;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The result, once the rules have ended the game.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move, once each; none when the game is over.
    fn legal_moves(&self) -> Self::Moves;

    /// How many legal moves there are, for a game that can count faster than it lists.
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// Plays a move, which must be legal, and passes the turn, even if the game ends.
    ///
    /// A position has no memory, so this cannot see a repetition; [`Record`](crate::Record) does.
    fn play(&mut self, mv: Self::Move);

    /// A well-mixed hash of the position, the side to move included.
    fn key(&self) -> u64;

    /// Reads a move in the game's notation, and checks that it is legal here.
    ///
    /// # Errors
    /// If the text is not a move, or names one that breaks a rule.
    fn read_move(&self, text: &str) -> Result<Self::Move, Self::MoveError>;

    /// Whether a move that is refused with this error loses the game when a record holds it, as
    /// one on a forbidden point does in renju. Any other makes the record unreadable.
    fn is_forfeit(_error: &Self::MoveError) -> bool {
        false
    }

    /// A legal move of this position, in the notation of move files.
    fn write_move(&self, mv: Self::Move) -> String;

    /// False when something irreversible, such as a capture, has happened since `earlier`.
    ///
    /// This only bounds the look for a repetition, so `true` is always safe. The default suits
    /// a game in which no position ever comes back.
    fn can_return_to(&self, _earlier: &Self) -> bool {
        false
    }

    /// Ends the game because this position has occurred before.
    fn end_by_repetition(&mut self) {}
}

/// How many times `position` has stood in `earlier`, the positions that led to it.
#[inline]
pub(crate) fn occurrences<G: Game>(earlier: &[G], position: &G) -> usize {
    let mut count: usize = 0;
    let mut plies_ago: usize = G::SHORTEST_CYCLE;
    while let Some(before) = earlier.get(earlier.len().wrapping_sub(plies_ago))
        && position.can_return_to(before)
    {
        count += usize::from(before == position);
        plies_ago += 2;
    }
    count
}

/// The position after `mv`, repetition rule included. `line` ends with the position played from.
#[inline]
pub(crate) fn successor<G: Game>(line: &[G], mv: G::Move) -> G {
    let mut next: G = current(line).clone();
    next.play(mv);
    if G::REPETITION_ENDS_GAME && occurrences(line, &next) > 0 {
        next.end_by_repetition();
    }
    next
}

/// The position that a line of play has reached.
#[inline]
pub(crate) fn current<G>(line: &[G]) -> &G {
    line.last().expect("a line holds at least its start")
}

/// The sequences of exactly `depth` plies from the end of `line`. A game that ends on the last
/// ply counts 1, and one that ends sooner counts 0.
pub(crate) fn perft<G: Game>(line: &[G], depth: u32) -> u64 {
    count_sequences(&mut line.to_vec(), depth)
}

fn count_sequences<G: Game>(line: &mut Vec<G>, depth: u32) -> u64 {
    let position: &G = current(line);
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        // The last two plies are most of the work, and need no place in the line.
        2 => {
            let replies = |&mv: &G::Move| successor(line, mv).count_moves() as u64;
            position.legal_moves().iter().map(replies).sum()
        }
        _ => {
            let mut sequences: u64 = 0;
            for &mv in position.legal_moves().iter() {
                line.push(successor(line, mv));
                sequences += count_sequences(line, depth - 1);
                line.pop();
            }
            sequences
        }
    }
}
