//! `.mine` positions: a heading `WIDTHxHEIGHTxBOMBS`, then rows of digits, `H` and `F`.

use std::str::FromStr;

use super::drawing;
use super::error::{Fault, FormatError};
use super::rows::{self, Rows, SEPARATORS, rows_of};
use crate::demineur::rules::{Board, MarkedPosition, Position, Setup, Size, Spot};
use crate::i18n::{Phrase, excerpt, messages};
use crate::storage::text::Text;

const HEADING: Phrase = Phrase::new(
    "width, height and bombs, such as 30x16x99",
    "la largeur, la hauteur et les bombes, comme 30x16x99",
);
const CELL: Phrase = Phrase::new(
    "\"H\", \"F\" or a digit from 0 to 8",
    "« H », « F » ou un chiffre de 0 à 8",
);
/// Open numbers, then all that is hidden: JSMinesweeper's marks, and the mines of Hill's boards.
const SYMBOLS: &str = "012345678HF?IOM";

/// The positions of a file, each under its heading or in its frame.
pub(super) fn positions(text: &Text) -> Box<dyn Iterator<Item = Text> + '_> {
    if drawing::is_in(text) {
        return Box::new(drawing::boards(text));
    }
    let is_heading = |line: &str| read_heading(line).is_some();
    // What stands above the first heading is a title, and stays with it.
    let mut has_begun: bool = text
        .all_lines()
        .next()
        .is_some_and(|(_, line)| is_heading(line));
    Box::new(
        text.split_before(move |line| is_heading(line) && std::mem::replace(&mut has_begun, true)),
    )
}

/// `F` is a mark. The other signs of other programs are plain hidden cells.
pub(super) fn read_position(text: &Text) -> Result<MarkedPosition, FormatError> {
    if drawing::is_in(text) {
        return drawing::read_position(text);
    }
    let text: Text = text.without_title(|line| {
        is_row(line) || line.matches(char::is_alphabetic).count() <= "xx".len()
    });
    let mut lines = text
        .lines()
        .flat_map(|(line, rows)| rows.split('/').map(move |row| (line, row.trim())))
        .filter(|(_, row)| !rows::is_blank(row));
    let (line, heading): (usize, &str) = lines.next().ok_or(Fault::Empty)?;
    let [cols, rows, bombs]: [usize; 3] =
        read_heading(heading).ok_or_else(|| Fault::unexpected(heading, HEADING).at(line))?;
    let setup: Setup =
        Setup::of(rows, cols, bombs).map_err(|error| Fault::Setup(error).at(line))?;
    let grid: Rows = Rows::read(lines.by_ref().take(rows), SYMBOLS, CELL)?;
    let mut below = lines.peekable();
    let found: usize =
        grid.0.len() + std::iter::from_fn(|| below.next_if(|(_, row)| is_row(row))).count();
    if let Some((line, row)) = grid.0.first().filter(|(_, row)| row.len() != cols) {
        return Err(Fault::RowLength {
            found: row.len(),
            expected: cols,
        }
        .at(*line));
    } else if found != rows {
        return Err(Fault::RowCount {
            found,
            expected: rows,
        }
        .at(line));
    }
    if let Some((line, footer)) = below.next() {
        let footer: String = excerpt(footer);
        text.note_line(line, move |lang| footer_skipped(lang, &footer));
    }
    let numbers: Vec<Option<u8>> = grid
        .cells()
        .map(|cell| cell.is_ascii_digit().then(|| cell - b'0'))
        .collect();
    Ok(MarkedPosition::new(
        Position::new(setup, numbers),
        grid.cells().map(|cell| cell.eq_ignore_ascii_case(&b'F')),
    ))
}

fn is_row(line: &str) -> bool {
    line.chars()
        .all(|cell| SYMBOLS.contains(cell.to_ascii_uppercase()) || SEPARATORS.contains(&cell))
}

pub(super) fn read_heading(line: &str) -> Option<[usize; 3]> {
    let numbers = line
        .trim_matches(SEPARATORS)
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
        read_position(&Text::decode("", text.as_bytes())).map(|marked| marked.position)
    }
}

messages! {
    footer_skipped(footer: &str) =>
        "all from \"{footer}\" on follows the last row, and is skipped",
        "après la dernière rangée, tout est ignoré à partir de « {footer} »";
}
