//! A layout as rows of text: `*` for a bomb, and `.` or its number for a safe cell.

use std::fmt;

use super::error::{Fault, FormatError};
use crate::demineur::rules::{Board, Size, Spot};
use crate::i18n::Phrase;

pub(super) const BOMB: char = '*';
/// What stands for a bomb in a layout that has no `*`.
const OTHER_BOMBS: [char; 5] = ['X', 'M', 'B', '9', '#'];
/// What may stand between the cells of a row.
pub(super) const SEPARATORS: [char; 4] = [' ', ',', ';', '"'];

const LAYOUT_CELL: Phrase = Phrase::new(
    "\"*\", \".\" or a digit from 0 to 8",
    "« * », « . » ou un chiffre de 0 à 8",
);

/// The text of a row, after the number of its line.
pub(super) type RowText<'a> = (usize, &'a str);

/// Rows of one length, each with the number of its line.
pub(super) struct Rows(pub(super) Vec<(usize, Vec<u8>)>);

impl Rows {
    /// Reads rows made of `symbols`, in either case. Cells may be spaced.
    pub(super) fn read<'a>(
        texts: impl Iterator<Item = RowText<'a>>,
        symbols: &str,
        expected: Phrase,
    ) -> Result<Rows, FormatError> {
        let mut rows: Vec<(usize, Vec<u8>)> = Vec::new();
        for (line, row) in texts {
            let symbol = |letter: char| match letter.to_ascii_uppercase() {
                upper if symbols.contains(upper) => Ok(upper as u8),
                _ => Err(Fault::unexpected(&letter.to_string(), expected).at(line)),
            };
            let cells: Vec<u8> = cells_of(row).map(symbol).collect::<Result<_, _>>()?;
            let first: Option<usize> = rows.first().map(|(_, first)| first.len());
            check_row(rows.len(), cells.len(), first).map_err(|fault| fault.at(line))?;
            rows.push((line, cells));
        }
        Ok(Rows(rows))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|(_, row)| row).copied()
    }

    fn board(&self, bomb: char) -> Result<Board, FormatError> {
        let (_, first): &(usize, Vec<u8>) = self.0.first().ok_or(Fault::Empty)?;
        let size: Size = Size::new(self.0.len(), first.len()).map_err(Fault::Setup)?;
        let bombs: Vec<bool> = self.cells().map(|cell| cell == bomb as u8).collect();
        Ok(Board::with_bombs(size, &bombs).map_err(Fault::Setup)?)
    }

    /// The board, if every digit is the count of the bombs around it.
    fn numbered_board(&self, bomb: char) -> Result<Board, FormatError> {
        let board: Board = self.board(bomb)?;
        let cells = board.size().spots().zip(self.cells());
        for (spot, cell) in cells.filter(|(_, cell)| (b'0'..=b'8').contains(cell)) {
            let (found, expected): (u8, u8) = (cell - b'0', board[spot].number());
            if found != expected {
                let fault: Fault = Fault::WrongNumber {
                    spot,
                    found,
                    expected,
                };
                return Err(fault.at(self.0[spot.row].0));
            }
        }
        Ok(board)
    }
}

/// Checks the length of a row that has `above` others over it, against that of the `first`.
pub(super) fn check_row(above: usize, found: usize, first: Option<usize>) -> Result<(), Fault> {
    match first {
        Some(expected) if expected != found => Err(Fault::RowLength { found, expected }),
        _ => Size::new(above + 1, found).map(drop).map_err(Fault::Setup),
    }
}

/// Whether a row has no cell, as a spreadsheet's empty row.
pub(super) fn is_blank(row: &str) -> bool {
    row.chars().all(|letter| SEPARATORS.contains(&letter))
}

/// The number of cells in a row.
pub(super) fn width(row: &str) -> usize {
    cells_of(row).count()
}

fn cells_of(row: &str) -> impl Iterator<Item = char> {
    let row: &str = row.trim_matches(SEPARATORS);
    // Only between single cells is a space surely no cell itself.
    let is_spaced: bool = row.split(SEPARATORS).all(|cell| cell.len() <= 1);
    row.chars()
        .filter(move |letter| !(is_spaced && SEPARATORS.contains(letter)))
}

/// Reads rows as we write them. Any digit must be the right one.
pub(super) fn read_plain<'a>(
    texts: impl Iterator<Item = RowText<'a>>,
) -> Result<Board, FormatError> {
    Rows::read(texts, "*.012345678", LAYOUT_CELL)?.numbered_board(BOMB)
}

/// Reads rows as anybody writes them, and gives the symbol that they have for a bomb.
pub(super) fn read_layout<'a>(
    texts: impl Iterator<Item = RowText<'a>> + Clone,
) -> Result<(Board, char), FormatError> {
    let is_used = |symbol: &char| {
        let cases: [char; 2] = [*symbol, symbol.to_ascii_lowercase()];
        texts.clone().any(|(_, row)| row.contains(cases))
    };
    let mut bombs = [BOMB].into_iter().chain(OTHER_BOMBS);
    let bomb: char = bombs.find(is_used).unwrap_or(BOMB);
    let rows: Rows = Rows::read(texts, &format!("{bomb}.012345678"), LAYOUT_CELL)?;
    let error: FormatError = match rows.numbered_board(bomb) {
        Ok(board) => return Ok((board, bomb)),
        Err(error) => error,
    };
    // Digits that cannot be counts may still tell bombs from safe cells: `*00`, or `100`.
    let is_zero_or = |symbol: &char| {
        rows.cells()
            .all(|cell| [b'0', *symbol as u8].contains(&cell))
    };
    let bomb: char = [bomb, '1'].into_iter().find(is_zero_or).ok_or(error)?;
    Ok((rows.board(bomb)?, bomb))
}

/// A string for each row, with one symbol a cell.
pub(crate) fn rows_of(size: Size, symbol: impl Fn(Spot) -> char) -> Vec<String> {
    let row = |row: usize| {
        (0..size.cols())
            .map(|col| symbol(Spot::new(row, col)))
            .collect()
    };
    (0..size.rows()).map(row).collect()
}

impl Board {
    /// The layout, as a string of `*` and `.` for each row.
    pub(crate) fn rows(&self) -> Vec<String> {
        rows_of(
            self.size(),
            |spot| if self[spot].is_bomb() { '*' } else { '.' },
        )
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows()
            .iter()
            .try_for_each(|row| writeln!(formatter, "{row}"))
    }
}
