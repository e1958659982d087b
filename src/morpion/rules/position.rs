//! The rules: stones on a board, and the line that wins.

use arrayvec::ArrayVec;

use super::cell::{Cell, CellSet, Direction, MAX_SIZE};
use super::variant::{Goal, Rule, Variant};
use crate::game::{Outcome, Side};

/// A list of cells that lives on the stack.
pub(crate) type Moves = ArrayVec<Cell, { MAX_SIZE * MAX_SIZE }>;

/// The stones on the board, and whose turn it is. X is [`Side::First`].
///
/// ```
/// use ludotheque::morpion::Position;
/// use ludotheque::{Game, Outcome, Side};
///
/// let mut position = Position::default();
/// for text in ["0 0", "1 0", "0,1", "b2", "0 2"] {
///     position.play(position.read_move(text)?);
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Win(Side::First)));
/// assert_eq!(position.to_string(), "XXX/OO./...");
/// # Ok::<(), ludotheque::morpion::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) stones: [CellSet; 2],
    pub(super) key: u64,
    pub(super) stone_count: u16,
    pub(super) variant: Variant,
    pub(super) turn: Side,
    pub(super) outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, with X to play.
    pub fn new(variant: Variant) -> Position {
        let rule: usize = match variant.rule() {
            Rule::Freestyle => 0,
            Rule::Exact => 1,
            Rule::Renju => 1 << 16,
        };
        let rules: usize = (variant.size() * 32 + variant.connect()) * 2 + rule;
        Position {
            stones: [CellSet::default(); 2],
            key: mix((rules as u64) << 32),
            stone_count: 0,
            variant,
            turn: Side::First,
            outcome: None,
        }
    }

    /// Any stones on distinct cells of the board, whether or not a game could lead to them.
    pub(crate) fn with_stones(variant: Variant, stones: [CellSet; 2], turn: Side) -> Position {
        let mut position: Position = Position::new(variant);
        for side in Side::BOTH {
            for cell in stones[side.index()].iter() {
                position.put(cell, side);
            }
        }
        if turn != position.turn {
            position.pass();
        }
        let winner: Option<Side> = [!turn, turn]
            .into_iter()
            .find(|&side| !position.winning_stones(side).is_empty());
        position.outcome = winner.map(Outcome::Win).or(position.draw_if_full());
        position
    }

    /// The game that is played.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Whose stone stands on a cell.
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.stones(side).contains(cell))
    }

    pub(crate) const fn stones(&self, side: Side) -> &CellSet {
        &self.stones[side.index()]
    }

    pub(crate) const fn stone_count(&self) -> usize {
        self.stone_count as usize
    }

    pub(crate) fn occupied(&self) -> CellSet {
        self.stones[0] | self.stones[1]
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        CellSet::square(self.variant.size()) - self.occupied()
    }

    /// The stones of every winning line that a side has.
    pub(crate) fn winning_stones(&self, side: Side) -> CellSet {
        self.stones(side)
            .iter()
            .filter(|&cell| self.wins_at(cell, side))
            .collect()
    }

    /// Whether a stone of `side` on `cell` is, or would be, part of a winning line.
    pub(crate) fn wins_at(&self, cell: Cell, side: Side) -> bool {
        let goal: Goal = self.variant.goal(side);
        Direction::ALL
            .into_iter()
            .any(|direction| goal.is_met_by(self.run(cell, direction, side)))
    }

    /// The length of the longest run that a stone of `side` on `cell` would make, if it is longer
    /// than a winning line need be.
    pub(crate) fn overline(&self, cell: Cell, side: Side) -> Option<usize> {
        let runs: [usize; 4] = Direction::ALL.map(|direction| self.run(cell, direction, side));
        (runs.into_iter().max()).filter(|&run| run > self.variant.connect())
    }

    /// The length of the unbroken run through `cell`, were a stone of `side` there.
    pub(crate) fn run(&self, cell: Cell, direction: Direction, side: Side) -> usize {
        let stones_towards = |sign: isize| {
            (1..)
                .map_while(|steps| cell.step(direction, sign * steps, self.variant.size()))
                .take_while(|&next| self.stones(side).contains(next))
                .count()
        };
        stones_towards(-1) + 1 + stones_towards(1)
    }

    /// Adds a stone, and leaves the turn and the outcome alone.
    pub(crate) fn put(&mut self, cell: Cell, side: Side) {
        self.toggle(cell, side);
        self.stone_count += 1;
    }

    /// Undoes [`Position::put`].
    pub(crate) fn lift(&mut self, cell: Cell, side: Side) {
        self.toggle(cell, side);
        self.stone_count -= 1;
    }

    /// Gives the turn to the other side.
    pub(crate) fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= TURN_KEY;
    }

    /// The key once the side to move has played on an empty cell.
    pub(crate) const fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.turn) ^ TURN_KEY
    }

    /// The key of the position under each of the eight symmetries of the board.
    pub(crate) fn keys_of_images(&self) -> [u64; 8] {
        let mut keys: [u64; 8] = [self.key; 8];
        for side in Side::BOTH {
            for stone in self.stones(side).iter() {
                for (key, image) in keys.iter_mut().zip(stone.images(self.variant.size())) {
                    *key ^= stone_key(stone, side) ^ stone_key(image, side);
                }
            }
        }
        keys
    }

    pub(crate) const fn is_full(&self) -> bool {
        self.stone_count() == self.variant.size() * self.variant.size()
    }

    fn toggle(&mut self, cell: Cell, side: Side) {
        self.stones[side.index()].toggle(cell);
        self.key ^= stone_key(cell, side);
    }

    pub(super) fn draw_if_full(&self) -> Option<Outcome> {
        self.is_full().then_some(Outcome::Draw)
    }
}

const TURN_KEY: u64 = mix(u64::MAX);

const fn stone_key(cell: Cell, side: Side) -> u64 {
    mix((cell.index() * 2 + side.number()) as u64)
}

/// The finaliser of SplitMix64: it stands in for a table of random keys.
const fn mix(seed: u64) -> u64 {
    let mut word: u64 = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Default for Position {
    fn default() -> Position {
        Position::new(Variant::default())
    }
}
