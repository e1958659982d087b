//! The `.psq` game file of Piskvork and Gomocup: a header, then `x,y,ms` counted from 1.

use crate::error::Failure;
use crate::i18n::{Phrase, excerpt, messages};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::notation::{cell_at, read_number};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::record::Record;
use crate::storage::text::Text;

const MAGIC: &str = "Piskvorky";

const HEADER: Phrase = Phrase::new(
    "a header such as \"Piskvorky 19x19, 11:11, 0\"",
    "un en-tête comme « Piskvorky 19x19, 11:11, 0 »",
);
const MOVE: Phrase = Phrase::new("a move such as 10,10,0", "un coup comme 10,10,0");

/// Whether a file is named or starts as a `.psq` file.
pub(crate) fn is_psq(text: &Text) -> bool {
    let starts_so = |(_, line): (usize, &str)| after_magic(line).is_some();
    text.has_extension("psq") || text.lines().next().is_some_and(starts_so)
}

fn after_magic(line: &str) -> Option<&str> {
    let (start, rest): (&str, &str) = line.split_at_checked(MAGIC.len())?;
    start.eq_ignore_ascii_case(MAGIC).then_some(rest)
}

/// The freestyle game on the header's board. The file does not say which rule was played.
pub(crate) fn variant(text: &Text) -> Result<Variant, Failure> {
    let (number, line): (usize, &str) = text.lines().next().unwrap_or((1, ""));
    let sides = || {
        let (width, height): (&str, &str) = after_magic(line)?
            .split(',')
            .next()?
            .split_once(['x', 'X', '×'])?;
        read_number(width).zip(read_number(height))
    };
    let (width, height): (i64, i64) =
        sides().ok_or_else(|| text.unexpected(number, line, HEADER))?;
    usize::try_from(width)
        .ok()
        .filter(|_| width == height)
        .and_then(|size| Variant::new(size).ok())
        .ok_or_else(|| text.refuse_line(number, move |lang| bad_board(lang, width, height)))
}

/// The moves, each with its line.
pub(crate) fn moves(text: &Text, variant: Variant) -> Result<Vec<(usize, Cell)>, Failure> {
    let mut moves: Vec<(usize, Cell)> = Vec::new();
    let mut lines = text.lines().skip(1);
    while let Some((number, line)) = lines.next() {
        let Some([x, y]) = read_move(line) else {
            // The footer is free text, but a damaged move must not pass for the start of it.
            let is_cut_short: bool = line.contains(',') && !line.contains(char::is_alphabetic);
            let has_time = |line: &str| read_move(line).is_some() && line.matches(',').count() == 2;
            if is_cut_short || lines.any(|(_, later)| has_time(later)) {
                return Err(text.unexpected(number, line, MOVE));
            }
            break;
        };
        let cell: Cell = cell_at(variant, y - 1, x - 1).ok_or_else(|| {
            let found: String = excerpt(line);
            text.refuse_line(number, move |lang| off_board(lang, &found, variant.size()))
        })?;
        if moves.iter().any(|&(_, earlier)| earlier == cell) {
            let found: String = excerpt(line);
            return Err(text.refuse_line(number, move |lang| played_twice(lang, &found)));
        }
        moves.push((number, cell));
    }
    Ok(moves)
}

/// `x,y` or `x,y,ms`.
fn read_move(line: &str) -> Option<[i64; 2]> {
    let numbers: Vec<i64> = line
        .splitn(4, ',')
        .map(read_number)
        .collect::<Option<_>>()?;
    match numbers[..] {
        [x, y] | [x, y, _] => Some([x, y]),
        _ => None,
    }
}

/// The file of a game. The stones that it started from, if any, open it.
pub(crate) fn write(record: &Record<Position>) -> String {
    let size: usize = record.start().variant().size();
    let mut file: String = format!("{MAGIC} {size}x{size}, 11:11, 0\n");
    for cell in record.stones_in_order() {
        file += &format!("{},{},0\n", cell.col() + 1, cell.row() + 1);
    }
    file + "-1\n"
}

messages! {
    bad_board(width: i64, height: i64) =>
        "the board is {width}x{height}, expected a square from 3x3 to 26x26",
        "le plateau mesure {width}x{height}, attendu un carré de 3x3 à 26x26";
    off_board(found: &str, size: usize) =>
        "\"{found}\" is off the board: this format counts from 1 to {size}",
        "« {found} » est hors du plateau : ce format compte de 1 à {size}";
    played_twice(found: &str) =>
        "\"{found}\" names a cell that is taken, expected an empty one",
        "« {found} » désigne une case déjà prise, attendu une case vide";
}
