//! Plain lists of moves, however people and spreadsheets write them.

use super::setup::{Key, Setup};
use crate::cli::options::MOVES;
use crate::error::Failure;
use crate::i18n::{excerpt, messages};
use crate::morpion::rules::cell::MAX_SIZE;
use crate::morpion::rules::notation::{MoveError, read_cell, read_number};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::formats;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::{self, Commas, Text};

/// Enough to refuse a list: more than the largest board has cells, with a number and a result.
const MOST_WORDS: usize = MAX_SIZE * MAX_SIZE + 3;

/// What may close a list, as it closes a game of chess.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// Fewer moves on a line are a turn, and not a game.
const SHORTEST_GAME: usize = 3;

/// The games of a match's file, or of a file that has one a line.
pub(super) fn games(text: &Text) -> Box<dyn Iterator<Item = Text> + '_> {
    if has_a_game_a_line(text) && formats::games_of_a_match(text).nth(1).is_none() {
        Box::new(text.lines().map(|(number, line)| text.part(number, line)))
    } else {
        Box::new(formats::games_of_a_match(text))
    }
}

/// Whether the second line cannot go on from the first, and more than a slip is to blame.
fn has_a_game_a_line(text: &Text) -> bool {
    let lines: Vec<Vec<String>> = text
        .lines()
        .take(2)
        .map(|(_, line)| moves_of(line))
        .collect();
    let [first, second] = lines.as_slice() else {
        return false;
    };
    let replayed: usize = second
        .iter()
        .filter(|mv| is_cell(mv) && first.contains(mv))
        .count();
    first.len().min(second.len()) >= SHORTEST_GAME
        && (replayed > 1 || (replayed == 1 && first[0] == second[0]))
        // A header speaks of one game.
        && Key::ALL.iter().all(|key| key.field(text).is_none())
}

pub(super) fn set_up(text: &Text, setup: &mut Setup) -> Result<(), Failure> {
    setup.apply_titled_header(text, could_hold_a_move, &MOVES)
}

/// Plays a list from `start`, whose size may be the default for want of any other.
pub(super) fn read(
    start: Position,
    text: &Text,
    is_size_given: bool,
) -> Result<Loaded<Position>, Failure> {
    let text: Text = text.without_title(could_hold_a_move);
    let rows = text.lines().map(|(number, line)| (number, moves_of(line)));
    let mut moves: Vec<(usize, String)> = (1..)
        .zip(rows.filter(|(_, moves)| !moves.is_empty()))
        .flat_map(|(rank, (number, mut moves)): (i64, (usize, Vec<String>))| {
            // A spreadsheet numbers its rows without a dot.
            if moves.len() > 1 && read_number(&moves[0]) == Some(rank) && is_cell(&moves[1]) {
                moves.remove(0);
            }
            moves.into_iter().map(move |mv| (number, mv))
        })
        .take(MOST_WORDS)
        .collect();
    if moves.len() > 1
        && let Some((line, result)) = moves.pop_if(|(_, last)| RESULTS.contains(&last.as_str()))
    {
        text.note_line(line, move |lang| result_skipped(lang, &result));
    }
    let is_off_board = |mv: &str| {
        matches!(
            read_cell(mv, start.variant()),
            Err(MoveError::OffBoard { .. })
        )
    };
    if !is_size_given && let Some((line, mv)) = moves.iter().find(|(_, mv)| is_off_board(mv)) {
        let (found, size): (String, usize) = (excerpt(mv), start.variant().size());
        return Err(text.refuse_line(*line, move |lang| needs_size(lang, &found, size)));
    }
    Loaded::from_moves(start, &text, moves.into_iter(), PastTheEnd::Refuse)
}

/// A line without its comment, and with no space beside a comma.
pub(super) fn tighten(line: &str) -> String {
    let data: &str = line.split_once('#').map_or(line, |(data, _)| data);
    let mut tight: String = data
        .split(',')
        .flat_map(|part| [part.trim(), ","])
        .collect();
    tight.pop();
    tight
}

/// The moves on a line. What is no move is kept as it stands, to be refused.
fn moves_of(line: &str) -> Vec<String> {
    let line: String = tighten(line);
    let moves: Vec<String> = text::words_of(&line, Commas::Belong)
        .flat_map(moves_of_word)
        .take(MOST_WORDS)
        .collect();
    match &moves[..] {
        // One move, as it is typed at the prompt.
        [row, col] if is_number(row) && is_number(col) => vec![format!("{row},{col}")],
        _ => moves,
    }
}

/// Commas join two numbers into a cell, and part everything else.
fn moves_of_word(word: &str) -> Vec<String> {
    let word: &str = word.trim_matches(',');
    let word: String = match word
        .strip_prefix('(')
        .and_then(|inside| inside.strip_suffix(')'))
    {
        Some(inside) => inside.replace("),(", ","),
        None => word.to_owned(),
    };
    let parts: Vec<&str> = text::words_of(&word, Commas::Separate)
        .take(2 * MOST_WORDS)
        .collect();
    // Nothing tells which of three numbers is not the cell's.
    if parts.len() % 2 == 1 && parts.len() > 1 && parts.iter().all(|part| is_number(part)) {
        return vec![word];
    }
    let (mut moves, mut parts) = (Vec::new(), parts.into_iter().peekable());
    while let Some(part) = parts.next() {
        if let Some(col) = parts.next_if(|next| is_number(part) && is_number(next)) {
            moves.push(format!("{part},{col}"));
        } else if let Some(cells) = lettered_cells(part) {
            moves.extend(cells.into_iter().map(str::to_owned));
        } else if is_number(part)
            && parts
                .peek()
                .is_none_or(|next| lettered_cells(next).is_some())
        {
            moves.push(part.to_owned());
        } else {
            return vec![word];
        }
    }
    moves
}

/// The cells of `h8`, `h8i9j10` or `h8_i9_i7`.
fn lettered_cells(mut string: &str) -> Option<Vec<&str>> {
    let mut cells: Vec<&str> = Vec::new();
    while !string.is_empty() && cells.len() < MOST_WORDS {
        let rank: &str = string.strip_prefix(|first: char| first.is_ascii_alphabetic())?;
        let digits: usize = rank.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return None;
        }
        let (cell, rest): (&str, &str) = string.split_at(1 + digits);
        cells.push(cell);
        string = rest.strip_prefix(['_', '-']).unwrap_or(rest);
    }
    Some(cells)
}

fn is_number(word: &str) -> bool {
    read_number(word).is_some()
}

/// Whether a word names a cell of some board.
fn is_cell(word: &str) -> bool {
    Variant::new(MAX_SIZE).is_ok_and(|largest| read_cell(word, largest).is_ok())
}

/// Whether a line has a move, or what may be meant for one, such as `7,l` or `O,O`.
fn could_hold_a_move(line: &str) -> bool {
    let digits: usize = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut letters = line.split(|sign: char| !sign.is_alphabetic());
    let has_a_word: bool = letters.any(|run| run.chars().count() > 2);
    // A spreadsheet's error in place of the row: `NaN,7`.
    let is_half_a_cell: bool = line.split_once([',', ';']).is_some_and(|(row, col)| {
        !row.trim().contains(' ') && col.trim().len() <= 2 && is_number(col)
    });
    let is_figure = |sign: char| sign.is_ascii_digit() || "OolI".contains(sign);
    let signs = || line.chars().filter(|sign| sign.is_alphanumeric());
    let is_garbled: bool = line.contains(|sign: char| sign.is_ascii_digit())
        || signs().count() == 1
        || (signs().next().is_some() && signs().all(is_figure));
    (matches!(digits, 1 | 2) && line[digits..].starts_with([',', ';', ' ', '.', ')']))
        || is_half_a_cell
        || (!has_a_word && is_garbled)
        || moves_of(line).iter().any(|mv| is_cell(mv))
}

messages! {
    result_skipped(result: &str) =>
        "\"{result}\" is taken for a result, and skipped", "« {result} » est pris pour un résultat, et ignoré";
    needs_size(found: &str, size: usize) =>
        "{found} is off the board of {size}x{size}: the file does not give its size, so give --size",
        "{found} est hors du plateau de {size}x{size} : le fichier ne donne pas sa taille, indiquez-la avec --size";
}
