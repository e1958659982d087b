//! Boards as text: 64 codes such as `B1`, `N7` and `V0`, from a1 to h8.

use std::fmt;

use super::cell::Cell;
use super::position::{ARMY, Position};
use super::stack::Stack;
use crate::game::Side;

/// Why a text is not a board. It displays as a sentence that says what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(pub(crate) BoardErrorKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardErrorKind {
    /// What stood where the code of this cell was due.
    Code(Cell, String),
    /// The board stops after so many codes.
    TooShort(usize),
    /// What follows the last code.
    TooLong(String),
    /// This side has so many pieces, more than an army.
    Crowded(Side, usize),
    Deserted,
}

/// A board being read, one word after another.
#[derive(Default)]
pub(crate) struct BoardReader {
    cells: usize,
    stacks: Vec<(Cell, Side, Stack)>,
}

impl BoardReader {
    /// Takes one code, or several that are joined.
    pub(crate) fn read(&mut self, word: &str) -> Result<(), BoardError> {
        let mut rest: &str = word;
        while !rest.is_empty() {
            let Some(cell) = Cell::all().nth(self.cells) else {
                return Err(BoardError(BoardErrorKind::TooLong(rest.to_owned())));
            };
            let content: Option<(Side, Stack)> = match rest.as_bytes() {
                [b'V' | b'v', b'0', ..] => None,
                [b'B' | b'b', digit @ b'1'..=b'9', ..] => Some((Side::First, stack_of(*digit))),
                [b'N' | b'n', digit @ b'1'..=b'9', ..] => Some((Side::Second, stack_of(*digit))),
                _ => return Err(BoardError(BoardErrorKind::Code(cell, rest.to_owned()))),
            };
            self.stacks
                .extend(content.map(|(side, stack)| (cell, side, stack)));
            self.cells += 1;
            rest = &rest[2..];
        }
        Ok(())
    }

    pub(crate) fn finish(self, turn: Side) -> Result<Position, BoardError> {
        if self.cells < 64 {
            return Err(BoardError(BoardErrorKind::TooShort(self.cells)));
        }
        if self.stacks.is_empty() {
            return Err(BoardError(BoardErrorKind::Deserted));
        }
        for side in Side::BOTH {
            let own = self.stacks.iter().filter(|(_, owner, _)| *owner == side);
            let pieces: usize = own.map(|(_, _, stack)| stack.height()).sum();
            if pieces > ARMY {
                return Err(BoardError(BoardErrorKind::Crowded(side, pieces)));
            }
        }
        Ok(Position::from_stacks(self.stacks, turn))
    }
}

fn stack_of(digit: u8) -> Stack {
    Stack::ALL[usize::from(digit - b'1')]
}

impl Position {
    /// Reads the 64 codes of a board file, joined or separated by white space.
    ///
    /// A board on which one side has no piece is a game that the other has won.
    ///
    /// ```
    /// use ludotheque::gounki::Position;
    /// use ludotheque::{Game, Side};
    ///
    /// let codes = format!("N1{}B2", "V0".repeat(62));
    /// let position = Position::from_codes(&codes, Side::Second)?;
    /// assert!(position.read_move("a1#").is_ok());
    /// # Ok::<(), ludotheque::gounki::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If a code is wrong, missing or left over, or if the board is empty or a side has more
    /// than 16 pieces.
    pub fn from_codes(codes: &str, turn: Side) -> Result<Position, BoardError> {
        let mut reader: BoardReader = BoardReader::default();
        for word in codes.split_whitespace() {
            reader.read(word)?;
        }
        reader.finish(turn)
    }

    /// A board of our own, written as `d4:B7 e5:N1`, with White to move.
    pub(crate) fn sketch(stacks: &str) -> Position {
        let placed = stacks.split(' ').map(|entry| {
            let cell: Cell = Cell::read(&entry[..2]).expect("a sketch names real cells");
            let side: Side = Side::BOTH[usize::from(&entry[3..4] == "N")];
            (cell, side, stack_of(entry.as_bytes()[4]))
        });
        Position::from_stacks(placed, Side::First)
    }

    /// The code of each cell, from a1 to h8.
    pub(crate) fn codes(&self) -> impl Iterator<Item = String> {
        Cell::all().map(|cell| {
            let letter: char = self
                .owner(cell)
                .map_or('V', |side| ['B', 'N'][side.index()]);
            format!("{letter}{}", self.stack(cell).digit())
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.codes().try_for_each(|code| formatter.write_str(&code))
    }
}
