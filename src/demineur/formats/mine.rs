//! `.mine` positions: a heading `WIDTHxHEIGHTxBOMBS`, then rows of digits, `H` and `F`.

use std::str::FromStr;

use super::error::{Fault, FormatError};
use super::rows::{Rows, rows_of};
use crate::demineur::rules::{Board, Position, Setup, Size, Spot};
use crate::i18n::Phrase;
use crate::storage::text::Text;

const HEADING: Phrase = Phrase::new(
    "width, height and bombs, such as 30x16x99",
    "la largeur, la hauteur et les bombes, comme 30x16x99",
);
const CELL: Phrase = Phrase::new(
    "\"H\", \"F\" or a digit from 0 to 8",
    "« H », « F » ou un chiffre de 0 à 8",
);

/// Flags, and the other marks that JSMinesweeper writes, are read as plain hidden cells.
pub(crate) fn read_position(text: &Text) -> Result<Position, FormatError> {
    let mut lines = text.lines();
    let (line, heading): (usize, &str) = lines.next().ok_or(Fault::Empty)?;
    let [cols, rows, bombs]: [usize; 3] =
        read_heading(heading).ok_or_else(|| Fault::unexpected(heading, HEADING).at(line))?;
    let setup: Setup = Size::new(rows, cols)
        .and_then(|size| Setup::new(size, bombs))
        .map_err(|error| Fault::Setup(error).at(line))?;
    let grid: Rows = Rows::read(lines, "012345678HF?IO", CELL)?;
    if let Some((line, row)) = grid.0.first().filter(|(_, row)| row.len() != cols) {
        return Err(Fault::RowLength {
            found: row.len(),
            expected: cols,
        }
        .at(*line));
    } else if grid.0.len() != rows {
        return Err(Fault::RowCount {
            found: grid.0.len(),
            expected: rows,
        }
        .at(line));
    }
    Ok(Position::new(
        setup,
        grid.cells()
            .map(|cell| cell.is_ascii_digit().then(|| cell - b'0'))
            .collect(),
    ))
}

pub(super) fn read_heading(line: &str) -> Option<[usize; 3]> {
    let numbers = line
        .splitn(4, ['x', 'X', '×'])
        .map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<usize>>>()?.try_into().ok()
}

/// What the player sees of a board, marks included.
pub(crate) fn write_position(board: &Board) -> String {
    let symbol = |spot: Spot| match board[spot] {
        cell if cell.is_guess() => 'F',
        cell if cell.is_exposed() && !cell.is_bomb() => char::from(b'0' + cell.number()),
        _ => 'H',
    };
    let size: Size = board.size();
    format!(
        "{}x{}x{}\n{}\n",
        size.cols(),
        size.rows(),
        board.bombs(),
        rows_of(size, symbol).join("\n")
    )
}

impl FromStr for Position {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Position, FormatError> {
        read_position(&Text::decode("", text.as_bytes()))
    }
}
