//! A file of layouts as text: where each board starts, and in which form it is written.

use std::str::FromStr;

use super::error::{Fault, FormatError};
use super::rows::{self, RowText, SEPARATORS};
use super::{blanks, drawing, mine, tatham};
use crate::demineur::rules::{Board, Size, Spot};
use crate::i18n::{excerpt, messages};
use crate::storage::text::Text;

/// The words that, with a number, make a comment the heading of a board.
const BOARD_WORDS: [&str; 5] = ["board", "game", "field", "grille", "partie"];
/// The line that ends a file of programming-contest boards.
const END_OF_BOARDS: &str = "0 0";

/// The boards of a file.
pub(super) fn boards(text: &Text) -> Box<dyn Iterator<Item = Text> + '_> {
    if drawing::is_in(text) {
        return Box::new(drawing::boards(text));
    }
    let mut data = text.lines().map(|(_, line)| line);
    // A size line could pass for a row of spaced numbers, unless the rows have no spaces.
    let has_size_lines: bool = data
        .find(|line| could_be_data(line))
        .is_some_and(|first| read_size_line(first).is_some())
        && data.next().is_some_and(|row| !row.contains(SEPARATORS));
    let starts_board = move |line: &str| {
        is_heading(line) || tatham::is_id(line) || has_size_lines && read_size_line(line).is_some()
    };
    Box::new(text.split_before(starts_board).filter(move |piece| {
        let is_end = |line: &str| has_size_lines && line == END_OF_BOARDS;
        piece
            .all_lines()
            .any(|(_, line)| !is_end(line) && is_row_or_data(line))
    }))
}

/// One board, and its starting cell if it names one.
pub(super) fn read(text: &Text) -> Result<(Board, Option<Spot>), FormatError> {
    if drawing::is_in(text) {
        return Ok((drawing::read_layout(text)?, None));
    }
    let text: Text = text.without_title(could_be_data);
    let first: Option<(usize, &str)> = text.lines().next();
    match first {
        Some((_, first)) if tatham::is_id(first) => tatham::read(&text),
        Some((line, first)) if mine::read_heading(first).is_some() => read_rows(&text)
            .map(|board| (board, None))
            .map_err(|_| Fault::NotALayout.at(line)),
        _ => read_rows(&text).map(|board| (board, None)),
    }
}

/// Rows of cells, under a size line or not.
fn read_rows(text: &Text) -> Result<Board, FormatError> {
    let lines: Vec<RowText> = row_texts(text);
    let Some(top) = lines.iter().position(|(_, row)| !rows::is_blank(row)) else {
        return Err(Fault::Empty.into());
    };
    let ((line, first), below): (RowText, &[RowText]) = (lines[top], &lines[top + 1..]);
    let whole: Result<Reading, FormatError> = read_cells(&lines);
    let Some(stated) = read_size_line(first) else {
        return Ok(whole?.noted(text));
    };
    let as_size: Result<Reading, FormatError> = read_cells(below);
    let fits: bool = as_size.as_ref().is_ok_and(|own| stated.fits(&own.board));
    // A row of numbers stands above others of its kind, where a size line stands alone.
    let has_its_like: bool = below.iter().any(|(_, row)| {
        row.trim().contains(SEPARATORS) && row.contains(|cell: char| matches!(cell, '2'..='8'))
    });
    let found: String = excerpt(first.trim());
    match whole {
        Ok(reading) if !fits => Ok(reading.noted(text)),
        Ok(reading) if has_its_like => {
            text.note_line(line, move |lang| taken_for_a_row(lang, &found));
            Ok(reading.noted(text))
        }
        Ok(_) => {
            text.note_line(line, move |lang| taken_for_the_size(lang, &found));
            Ok(as_size?.noted(text))
        }
        Err(_) if fits => Ok(as_size?.noted(text)),
        Err(error) if has_its_like || below.is_empty() => Err(error),
        Err(_) => {
            let board: Board = as_size?.board;
            Err(Fault::WrongSize(found, board.setup()).at(line))
        }
    }
}

/// A board, and what was assumed to read it.
struct Reading {
    board: Board,
    /// The symbol that was taken for a bomb.
    bomb: char,
    has_blank_cells: bool,
    /// A blank line that may have been meant to part two boards.
    gap: Option<usize>,
}

impl Reading {
    fn noted(self, text: &Text) -> Board {
        let (bomb, size): (char, Size) = (self.bomb, self.board.size());
        if bomb != rows::BOMB {
            text.note(move |lang| taken_for_a_bomb(lang, bomb));
        }
        if self.has_blank_cells {
            text.note(move |lang| blanks_are_cells(lang, size.rows(), size.cols()));
        }
        if let Some(line) = self.gap {
            text.note_line(line, one_board);
        }
        self.board
    }
}

fn read_cells(lines: &[RowText]) -> Result<Reading, FormatError> {
    let filled = lines.iter().copied();
    let tight: Result<(Board, char), FormatError> =
        rows::read_layout(filled.filter(|(_, row)| !rows::is_blank(row)));
    let (board, bomb, has_blank_cells): (Board, char, bool) = match (blanks::read(lines), tight) {
        (Some((wide, _)), Ok((board, bomb))) if wide == board => (board, bomb, false),
        (Some((wide, bomb)), _) => (wide, bomb, true),
        (None, tight) => tight.map(|(board, bomb)| (board, bomb, false))?,
    };
    let mut blocks = lines
        .split(|(_, row)| rows::is_blank(row))
        .filter(|block| !block.is_empty());
    let gap: Option<usize> = match (blocks.next(), blocks.next()) {
        (Some([_, .., (last, _)]), Some([_, _, ..])) if !has_blank_cells => Some(last + 1),
        _ => None,
    };
    Ok(Reading {
        board,
        bomb,
        has_blank_cells,
        gap,
    })
}

/// The rows with their spaces, blank ones included, and no more of them than a refusal needs.
fn row_texts(text: &Text) -> Vec<RowText<'_>> {
    let numbers = text.all_lines().map(|(number, _)| number);
    let width: Option<usize> = text
        .lines()
        .filter_map(|(_, line)| line.rsplit('/').next())
        .filter(|row| !rows::is_blank(row))
        .last()
        .map(rows::width);
    let has_stars: bool = text.lines().any(|(_, line)| line.contains(rows::BOMB));
    // `#` starts a comment, but is also some people's bomb.
    let is_comment = |number: usize, line: &str| {
        let is_ruler: bool = has_stars && !line.contains(['.', rows::BOMB]);
        if !line.starts_with('#') {
            return false;
        } else if !is_made_of_cells(line) || is_ruler {
            return true;
        }
        let first_row: &str = line.split('/').next().unwrap_or(line);
        let is_row: bool = width.is_none_or(|width| width == rows::width(first_row));
        if !is_row && line.contains('.') {
            text.note_line(number, taken_for_a_comment);
        }
        !is_row
    };
    let mut blank_rows: usize = 0;
    let is_kept = |(_, row): &RowText| {
        blank_rows += usize::from(rows::is_blank(row));
        !rows::is_blank(row) || blank_rows <= Size::LONGEST_SIDE
    };
    numbers
        .zip(text.body().lines())
        .filter(|&(number, line)| !is_comment(number, line.trim()))
        .flat_map(|(number, line)| {
            let slash: &str = if line.contains(" / ") { " / " } else { "/" };
            line.split(slash).map(move |row| (number, row))
        })
        .filter(is_kept)
        .take(3 * Size::LONGEST_SIDE)
        .collect()
}

/// `ROWS COLS` or `COLS ROWS`, and perhaps the bombs.
#[derive(Clone, Copy)]
struct SizeLine {
    sides: [usize; 2],
    bombs: Option<usize>,
}

impl SizeLine {
    fn fits(self, board: &Board) -> bool {
        let (rows, cols): (usize, usize) = (board.size().rows(), board.size().cols());
        [[rows, cols], [cols, rows]].contains(&self.sides)
            && self.bombs.is_none_or(|bombs| bombs == board.bombs())
    }
}

fn read_size_line(line: &str) -> Option<SizeLine> {
    let words = line
        .split([' ', ',', ';', 'x', 'X', '×'])
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.take(4).map(|word| word.parse().ok()).collect();
    match numbers?[..] {
        [first, second, ref bombs @ ..] if bombs.len() <= 1 => Some(SizeLine {
            sides: [first, second],
            bombs: bombs.first().copied(),
        }),
        _ => None,
    }
}

/// The comment that `--generate` puts above a board, or one such as `# board 2`.
fn is_heading(line: &str) -> bool {
    let Some(comment) = line.strip_prefix('#') else {
        return false;
    };
    let mut words = comment.split_whitespace();
    let is_board_word = |word: &str| BOARD_WORDS.iter().any(|own| own.eq_ignore_ascii_case(word));
    comment.contains(", 3BV ")
        || words.next().is_some_and(is_board_word)
            && words
                .next()
                .is_some_and(|rank| rank.starts_with(|digit: char| digit.is_ascii_digit()))
}

fn is_made_of_cells(line: &str) -> bool {
    line.chars()
        .all(|cell| cell.is_ascii_digit() || "#.*/".contains(cell) || SEPARATORS.contains(&cell))
}

fn is_row_or_data(line: &str) -> bool {
    if line.starts_with('#') {
        is_made_of_cells(line) && line.contains('.')
    } else {
        !line.is_empty() && could_be_data(line)
    }
}

/// A title has words, which take several letters that are nobody's cells; or it underlines one.
fn could_be_data(line: &str) -> bool {
    let mut letters = line
        .chars()
        .filter(|letter| letter.is_alphabetic() && !"XMBHFxmbhf".contains(*letter));
    let has_words: bool = letters
        .next()
        .is_some_and(|first| letters.any(|letter| letter != first));
    let is_mostly_cells: bool = 2 * line.matches(['.', rows::BOMB]).count() >= line.len();
    let is_underline: bool = line.chars().all(|letter| "=-".contains(letter));
    tatham::is_id(line) || !is_underline && (!has_words || is_mostly_cells)
}

impl FromStr for Board {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Board, FormatError> {
        let text: Text = Text::decode("", text.as_bytes());
        if boards(&text).nth(1).is_some() {
            return Err(Fault::SeveralBoards.into());
        }
        read(&text).map(|(board, _)| board)
    }
}

messages! {
    taken_for_a_row(found: &str) =>
        "\"{found}\" is taken for a row of numbers, though it could be the size",
        "« {found} » est pris pour une rangée de nombres, mais pourrait être la taille";
    taken_for_the_size(found: &str) =>
        "\"{found}\" is taken for the size, though it could be a row of numbers",
        "« {found} » est pris pour la taille, mais pourrait être une rangée de nombres";
    taken_for_a_bomb(bomb: char) => "each \"{bomb}\" is taken for a bomb", "chaque « {bomb} » est pris pour une bombe";
    taken_for_a_comment() =>
        "this is taken for a comment, as it is not as long as a row",
        "cette ligne est prise pour un commentaire, car elle n'a pas la longueur d'une rangée";
    blanks_are_cells(rows: usize, cols: usize) =>
        "blanks are taken for cells that touch no bomb, which makes the board {rows}x{cols}",
        "les blancs sont pris pour des cases sans bombe voisine, ce qui donne une grille de {rows}x{cols}";
    one_board() =>
        "the board goes on after this blank line; a line \"# board 2\" would start another",
        "la grille continue après cette ligne vide ; une ligne « # grille 2 » en commencerait une autre";
}
