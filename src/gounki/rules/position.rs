//! The board, and what a move does to it.

use super::cell::{Cell, Cells, each};
use super::routes::Move;
use super::stack::{Piece, Stack};
use crate::game::{Game, Side};

/// The pieces that each side starts with.
pub(crate) const ARMY: usize = 16;

/// A Gounki board with the side to move. It is played through the [`Game`] trait.
///
/// It displays as the 64 codes of a board file, joined.
///
/// ```
/// use ludotheque::Game;
/// use ludotheque::gounki::Position;
///
/// let mut position = Position::start();
/// assert_eq!(position.legal_moves().len(), 36);
/// position.play(position.read_move("a1-a2")?);
/// assert!(position.to_string().starts_with("V0B2"));
/// # Ok::<(), ludotheque::gounki::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cells of each side.
    pub(super) armies: [Cells; 2],
    /// Plane `n` holds bit `n` of every cell's [`Stack`].
    pub(super) planes: [Cells; 4],
    pub(super) pieces: [u8; 2],
    /// The ranks that each side's pieces stand from home, summed.
    pub(super) advance: [u8; 2],
    pub(super) turn: Side,
    pub(super) winner: Option<Side>,
}

impl Position {
    /// The start of a game: squares on the dark cells, rounds on the light ones, White to move.
    pub fn start() -> Position {
        let stacks = Side::BOTH.into_iter().flat_map(|side| {
            let home = Cell::all().filter(move |cell| cell.advance(side) < 2);
            home.map(move |cell| match cell.is_dark() {
                true => (cell, side, Stack::single(Piece::Square)),
                false => (cell, side, Stack::single(Piece::Round)),
            })
        });
        Position::from_stacks(stacks, Side::First)
    }

    /// A board of these stacks, which are on different cells and within the size of an army.
    pub(crate) fn from_stacks(
        stacks: impl IntoIterator<Item = (Cell, Side, Stack)>,
        turn: Side,
    ) -> Position {
        let mut position: Position = Position {
            armies: [0; 2],
            planes: [0; 4],
            pieces: [0; 2],
            advance: [0; 2],
            turn,
            winner: None,
        };
        for (cell, side, stack) in stacks {
            position.pile(cell, side, stack);
            position.pieces[side.index()] += stack.height() as u8;
            position.advance[side.index()] += (stack.height() * cell.advance(side)) as u8;
        }
        position.winner = Side::BOTH
            .into_iter()
            .find(|&side| position.army(!side) == 0);
        position
    }

    /// Every stack on the board, with its cell and its owner.
    pub(crate) fn stacks(&self) -> impl Iterator<Item = (Cell, Side, Stack)> {
        Side::BOTH.into_iter().flat_map(move |side| {
            each(self.army(side)).map(move |cell| (cell, side, self.stack(cell)))
        })
    }

    #[inline]
    pub(crate) fn army(&self, side: Side) -> Cells {
        self.armies[side.index()]
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Cells {
        self.armies[0] | self.armies[1]
    }

    #[inline]
    pub(crate) fn pieces(&self, side: Side) -> usize {
        usize::from(self.pieces[side.index()])
    }

    /// The ranks that a side's pieces stand from home, summed.
    #[inline]
    pub(crate) fn advance(&self, side: Side) -> usize {
        usize::from(self.advance[side.index()])
    }

    /// What stands on a cell, and whose it is.
    ///
    /// ```
    /// use ludotheque::gounki::{Cell, Piece, Position};
    /// use ludotheque::{Game, Side};
    ///
    /// let mut position = Position::start();
    /// let mv = position.read_move("b1-c2")?;
    /// assert_eq!(Some(mv.origin()), Cell::read("b1"));
    /// position.play(mv);
    /// let (owner, stack) = position.at(mv.landings()[0]).expect("a stack stands on c2");
    /// assert_eq!((owner, stack.height(), stack.count(Piece::Round)), (Side::First, 2, 2));
    /// assert_eq!(position.at(mv.origin()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at(&self, cell: Cell) -> Option<(Side, Stack)> {
        Some((self.owner(cell)?, self.stack(cell)))
    }

    #[inline]
    pub(crate) fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.army(side) & cell.bit() != 0)
    }

    /// What stands on a cell: a stack of no height if it is empty.
    #[inline]
    pub(crate) fn stack(&self, cell: Cell) -> Stack {
        let bit = |plane: usize| ((self.planes[plane] >> cell.index()) as u8 & 1) << plane;
        Stack::from_bits(bit(0) | bit(1) | bit(2) | bit(3))
    }

    /// The cells that hold at least one, two and three pieces of a kind.
    #[inline]
    pub(crate) fn holding(&self, piece: Piece) -> [Cells; 3] {
        let (odd, two): (Cells, Cells) = match piece {
            Piece::Square => (self.planes[0], self.planes[1]),
            Piece::Round => (self.planes[2], self.planes[3]),
        };
        [odd | two, two, odd & two]
    }

    /// The cells that hold two pieces or three.
    #[inline]
    pub(crate) fn tall(&self) -> Cells {
        self.planes[1] | self.planes[3] | (self.planes[0] & self.planes[2])
    }

    /// The cells that hold three pieces.
    #[inline]
    pub(crate) fn triples(&self) -> Cells {
        (self.planes[1] | self.planes[3]) & (self.planes[0] | self.planes[2])
    }

    /// The cells whose content is not the same on the other board.
    #[inline]
    pub(crate) fn differences(&self, other: &Position) -> Cells {
        let planes = self.planes.iter().zip(other.planes);
        planes.fold(self.armies[0] ^ other.armies[0], |all, (mine, theirs)| {
            all | (mine ^ theirs)
        })
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut next: Position = *self;
        next.play(mv);
        next
    }

    /// The same board with the other side to move.
    #[inline]
    pub(crate) fn passed(&self) -> Position {
        Position {
            turn: !self.turn,
            ..*self
        }
    }

    /// The same position with the wings exchanged, which the rules cannot tell apart.
    pub(crate) fn mirrored(&self) -> Position {
        let mirror = |cells: Cells| cells.reverse_bits().swap_bytes();
        Position {
            armies: self.armies.map(mirror),
            planes: self.planes.map(mirror),
            ..*self
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, cell: Cell, side: Side) {
        self.armies[side.index()] &= !cell.bit();
        for plane in &mut self.planes {
            *plane &= !cell.bit();
        }
    }

    /// Adds a stack to a cell: two 2-bit additions, one for each kind of piece.
    #[inline]
    pub(super) fn pile(&mut self, cell: Cell, side: Side, stack: Stack) {
        let bit = |plane: usize| (stack.bits() as Cells >> plane & 1) << cell.index();
        for low in [0, 2] {
            self.planes[low + 1] |= bit(low + 1) | (self.planes[low] & bit(low));
            self.planes[low] ^= bit(low);
        }
        self.armies[side.index()] |= cell.bit();
    }

    pub(super) fn capture(&mut self, cell: Cell, victim: Side) {
        let height: u8 = self.stack(cell).height() as u8;
        self.clear(cell, victim);
        self.pieces[victim.index()] -= height;
        self.advance[victim.index()] -= height * cell.advance(victim) as u8;
        if self.army(victim) == 0 {
            self.winner = Some(!victim);
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start()
    }
}
