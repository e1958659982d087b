//! Pieces, and the nine stacks that they make.

/// The two kinds of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Steps forward, left or right.
    Square,
    /// Steps diagonally forward.
    Round,
}

impl Piece {
    pub(crate) const BOTH: [Piece; 2] = [Piece::Square, Piece::Round];

    pub(crate) const fn other(self) -> Piece {
        match self {
            Piece::Square => Piece::Round,
            Piece::Round => Piece::Square,
        }
    }

    /// The sign of a deployment that starts with this kind.
    pub(crate) const fn sign(self) -> char {
        match self {
            Piece::Square => '+',
            Piece::Round => '*',
        }
    }
}

/// All that stands on one cell: up to three pieces.
// Two bits count the squares, and two more the rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(u8);

impl Stack {
    /// The most pieces that a cell holds.
    pub(crate) const TALLEST: usize = 3;

    /// One more than the largest [`Stack::bits`].
    pub(crate) const SLOTS: usize = 16;

    /// The stacks in the order of their digits in a board file, from 1.
    pub(crate) const ALL: [Stack; 9] = [
        Stack::new(1, 0),
        Stack::new(0, 1),
        Stack::new(2, 0),
        Stack::new(0, 2),
        Stack::new(3, 0),
        Stack::new(0, 3),
        Stack::new(1, 1),
        Stack::new(2, 1),
        Stack::new(1, 2),
    ];

    const DIGITS: [u8; Stack::SLOTS] = {
        let mut digits: [u8; Stack::SLOTS] = [0; Stack::SLOTS];
        let mut index: usize = 0;
        while index < Stack::ALL.len() {
            digits[Stack::ALL[index].bits()] = index as u8 + 1;
            index += 1;
        }
        digits
    };

    pub(crate) const fn new(squares: u8, rounds: u8) -> Stack {
        Stack(squares | rounds << 2)
    }

    pub(crate) const fn single(piece: Piece) -> Stack {
        match piece {
            Piece::Square => Stack::new(1, 0),
            Piece::Round => Stack::new(0, 1),
        }
    }

    pub(crate) const fn from_bits(bits: u8) -> Stack {
        Stack(bits)
    }

    pub(crate) const fn bits(self) -> usize {
        self.0 as usize % Stack::SLOTS
    }

    /// Its digit in a board file; 0 for an empty cell.
    pub(crate) const fn digit(self) -> usize {
        Stack::DIGITS[self.bits()] as usize
    }

    /// How many of its pieces are of one kind.
    pub const fn count(self, piece: Piece) -> usize {
        match piece {
            Piece::Square => self.bits() & 3,
            Piece::Round => self.bits() >> 2,
        }
    }

    /// How many pieces it has.
    pub const fn height(self) -> usize {
        self.count(Piece::Square) + self.count(Piece::Round)
    }

    /// The most ranks that it gains by a move: a step for each piece of one kind.
    #[inline]
    pub(crate) fn pace(self) -> usize {
        self.count(Piece::Square).max(self.count(Piece::Round))
    }

    /// Its pieces, squares first.
    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::BOTH
            .into_iter()
            .flat_map(move |piece| std::iter::repeat_n(piece, self.count(piece)))
    }
}
