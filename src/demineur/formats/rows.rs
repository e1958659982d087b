//! A layout as rows of text: `*` for a bomb, and `.` or its number for a safe cell.

use std::fmt;
use std::str::FromStr;

use super::error::{Fault, FormatError};
use crate::demineur::rules::{Board, Size, Spot};
use crate::i18n::Phrase;
use crate::storage::text::Text;

const LAYOUT_CELL: Phrase = Phrase::new(
    "\"*\", \".\" or a digit from 0 to 8",
    "« * », « . » ou un chiffre de 0 à 8",
);

/// Rows of one length, each with the number of its line.
pub(super) struct Rows(pub(super) Vec<(usize, Vec<u8>)>);

impl Rows {
    /// Reads rows made of `symbols`, in either case. Rows may be joined by `/`, and cells spaced.
    pub(super) fn read<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
        symbols: &str,
        expected: Phrase,
    ) -> Result<Rows, FormatError> {
        let mut rows: Vec<(usize, Vec<u8>)> = Vec::new();
        for (line, row) in
            lines.flat_map(|(line, text)| text.split('/').map(move |row| (line, row.trim())))
        {
            // Only between single cells is a space surely no cell itself.
            let spaced: bool = row.split([' ', ',', ';']).all(|cell| cell.len() <= 1);
            let mut cells: Vec<u8> = Vec::new();
            for letter in row
                .chars()
                .filter(|letter| !(spaced && " ,;".contains(*letter)))
            {
                if !symbols.contains(letter.to_ascii_uppercase()) {
                    return Err(Fault::unexpected(&letter.to_string(), expected).at(line));
                }
                cells.push(letter.to_ascii_uppercase() as u8);
            }
            if let Some((_, first)) = rows.first().filter(|(_, first)| first.len() != cells.len()) {
                return Err(Fault::RowLength {
                    found: cells.len(),
                    expected: first.len(),
                }
                .at(line));
            }
            Size::new(rows.len() + 1, cells.len()).map_err(|error| Fault::Setup(error).at(line))?;
            rows.push((line, cells));
        }
        Ok(Rows(rows))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|(_, row)| row).copied()
    }
}

/// Reads a layout from numbered lines. Any digit must be the right one.
pub(crate) fn read_rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Board, FormatError> {
    let rows: Rows = Rows::read(lines, "*.012345678", LAYOUT_CELL)?;
    let (_, first): &(usize, Vec<u8>) = rows.0.first().ok_or(Fault::Empty)?;
    let size: Size = Size::new(rows.0.len(), first.len()).map_err(Fault::Setup)?;
    let bombs: Vec<bool> = rows.cells().map(|cell| cell == b'*').collect();
    let board: Board = Board::with_bombs(size, &bombs).map_err(Fault::Setup)?;
    for (spot, cell) in size
        .spots()
        .zip(rows.cells())
        .filter(|(_, cell)| cell.is_ascii_digit())
    {
        let (found, expected): (u8, u8) = (cell - b'0', board[spot].number());
        if found != expected {
            return Err(Fault::WrongNumber {
                spot,
                found,
                expected,
            }
            .at(rows.0[spot.row].0));
        }
    }
    Ok(board)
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

impl FromStr for Board {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Board, FormatError> {
        read_rows(Text::decode("", text.as_bytes()).lines())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows()
            .iter()
            .try_for_each(|row| writeln!(formatter, "{row}"))
    }
}
