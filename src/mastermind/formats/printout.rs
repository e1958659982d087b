//! Guesses with their pegs, as the program prints them: the list of `c`, and the drawn board.

use crate::error::Failure;
use crate::i18n::{Lang, Phrase, messages};
use crate::mastermind::rules::variant::{ALL_DIGITS, Scoring, TRIES};
use crate::mastermind::view::words::{Noun, peg_names};
use crate::storage::text::{Commas, Text, words_of};
use crate::terminal::grid::WALLS;

/// The rows that a board has at least, if it has as many tries.
const ROWS_AHEAD: usize = 12;
/// More words than a guess and its pegs take.
const MOST_WORDS: usize = 32;
/// How the line under the board starts, once the person has given up.
const RESIGNATIONS: [&str; 4] = [
    "You give up",
    "Vous abandonnez",
    "The game is abandoned",
    "La partie est abandonn",
];
const ROW: Phrase = Phrase::new(
    "a guess with its pegs, such as \"1122  1 white, 0 red\"",
    "un essai et ses pions, comme « 1122  1 blanc, 0 rouge »",
);
const SAME_PEGS: Phrase = Phrase::new("the pegs that are drawn", "les pions qui sont dessinés");

/// A row, not yet checked against any rules.
pub(crate) struct PrintedRow {
    pub(crate) line: usize,
    pub(crate) guess: String,
    /// Well placed, then misplaced.
    pub(crate) pegs: String,
    /// What its words call them, if it has any.
    pub(crate) scoring: Option<Scoring>,
}

/// All that a printout tells. A list has only its rows.
#[derive(Default)]
pub(crate) struct Printout {
    pub(crate) rows: Vec<PrintedRow>,
    pub(crate) secret: Option<String>,
    pub(crate) length: Option<usize>,
    pub(crate) digits: Option<usize>,
    pub(crate) tries: Option<usize>,
    pub(crate) is_resigned: bool,
}

impl Printout {
    /// `None` if the text is a plain list of moves.
    pub(super) fn read(text: &Text) -> Result<Option<Printout>, Failure> {
        if is_drawing(text) {
            return Printout::read_drawing(text).map(Some);
        } else if !text.lines().any(|(_, line)| is_row(line)) {
            return Ok(None);
        }
        let row = |(number, line): (usize, &str)| {
            read_row(number, line).ok_or_else(|| text.unexpected(number, line, ROW))
        };
        let has_words =
            |(_, line): &(usize, &str)| words_of(line, Commas::Separate).next().is_some();
        let rows = text
            .lines()
            .filter(has_words)
            .take(TRIES.end() + 1)
            .map(row);
        let rows: Vec<PrintedRow> = rows.collect::<Result<_, _>>()?;
        Ok(Some(Printout {
            length: rows.first().map(|row| row.guess.len()),
            rows,
            ..Printout::default()
        }))
    }

    fn read_drawing(text: &Text) -> Result<Printout, Failure> {
        let mut printout: Printout = Printout::default();
        let mut drawn_rows: usize = 0;
        for (number, line) in text.lines() {
            printout.digits = printout.digits.or_else(|| read_palette(line));
            let Some((label, inside, beside)) = split_frame(line) else {
                if is_secret(line) && drawn_rows == 0 {
                    let secret: String = line.replace(' ', "");
                    printout.length = Some(secret.len());
                    printout.secret = Some(secret).filter(|secret| !secret.contains('?'));
                }
                printout.tries = printout.tries.or_else(|| read_tries(line));
                printout.is_resigned |= RESIGNATIONS.iter().any(|words| line.starts_with(words));
                continue;
            };
            drawn_rows += 1;
            if label != drawn_rows {
                return Err(
                    text.refuse_line(number, move |lang| row_missing(lang, label, drawn_rows))
                );
            }
            let guess: String = inside
                .matches(|digit: char| digit.is_ascii_digit())
                .collect();
            let has_pegs: bool = inside.contains(['○', '●', 'o', 'x', '·', '.']);
            // The other rows are empty, or hold a guess that waits for its pegs.
            if !guess.is_empty() && has_pegs && printout.rows.len() <= *TRIES.end() {
                let words: Option<PrintedRow> = read_row(number, beside);
                let scoring: Option<Scoring> = words.as_ref().and_then(|words| words.scoring);
                let (hollow, full): (usize, usize) = (
                    inside.matches(['○', 'o']).count(),
                    inside.matches(['●', 'x']).count(),
                );
                let pegs: String = match scoring.unwrap_or_default() {
                    Scoring::WhiteRed => format!("{hollow} {full}"),
                    Scoring::BlackWhite | Scoring::BullsAndCows => format!("{full} {hollow}"),
                };
                let row: PrintedRow = PrintedRow {
                    line: number,
                    guess,
                    pegs,
                    scoring,
                };
                if words.is_some_and(|words| words.pegs != row.pegs) {
                    return Err(text.unexpected(number, beside.trim(), SAME_PEGS));
                }
                printout.length.get_or_insert(row.guess.len());
                printout.rows.push(row);
            }
        }
        let is_lost: bool = printout.secret.is_some()
            && !printout.is_resigned
            && printout.rows.len() == drawn_rows
            && printout.rows.last().map(|row| &row.guess) != printout.secret.as_ref();
        if is_lost || drawn_rows < ROWS_AHEAD {
            printout.tries.get_or_insert(drawn_rows);
        }
        Ok(printout)
    }
}

pub(super) fn is_drawing(text: &Text) -> bool {
    // Looking for a wall first spares most files a pass over their lines.
    WALLS.iter().any(|&wall| text.body().contains(wall))
        && text.lines().any(|(_, line)| split_frame(line).is_some())
}

/// Whether a line is the one above a drawn board: the secret, or a `?` for each of its digits.
pub(super) fn is_secret(line: &str) -> bool {
    line.contains(' ')
        && line
            .split(' ')
            .all(|word| matches!(word.as_bytes(), [b'0'..=b'9' | b'?']))
}

/// Whether a line is a guess with its pegs.
pub(super) fn is_row(line: &str) -> bool {
    read_row(0, line).is_some()
}

/// `1122  1 white, 0 red` in the words of any scoring, `0123 1A2B`, or a spreadsheet's `1122,1,0`.
fn read_row(line: usize, text: &str) -> Option<PrintedRow> {
    let words: Vec<&str> = words_of(text, Commas::Separate).take(MOST_WORDS).collect();
    let is_number = |word: &&str| word.bytes().all(|digit| digit.is_ascii_digit());
    let (before, pegs, scoring): (&[&str], String, Option<Scoring>) = match words[..] {
        // A code of two digits and two more digits would be two guesses.
        [guess, exact, near]
            if guess.len() > 2
                && exact.len() == 1
                && near.len() == 1
                && words.iter().all(is_number) =>
        {
            (&words[..1], format!("{exact} {near}"), None)
        }
        [guess, answer]
            if is_number(&guess)
                && matches!(answer.as_bytes(), [_, b'A' | b'a', _, b'B' | b'b']) =>
        {
            (&words[..1], answer.to_owned(), Some(Scoring::BullsAndCows))
        }
        _ => words.windows(4).enumerate().find_map(|(place, four)| {
            let scoring: Scoring = scoring_of(four[1], four[3])
                .filter(|_| is_number(&four[0]) && is_number(&four[2]))?;
            Some((
                &words[..place],
                format!("{} {}", four[0], four[2]),
                Some(scoring),
            ))
        })?,
    };
    let has_digit = |word: &&str| word.contains(|digit: char| digit.is_ascii_digit());
    let guess = before.iter().map(|word| word.trim_end_matches(':'));
    Some(PrintedRow {
        line,
        guess: guess.filter(has_digit).collect(),
        pegs,
        scoring,
    })
}

/// The scoring that has these names for the two kinds of peg, in either language.
fn scoring_of(exact: &str, near: &str) -> Option<Scoring> {
    let names = |word: &str, scoring: Scoring, kind: usize| {
        let nouns: [Noun; 2] = [Lang::En, Lang::Fr].map(|lang| peg_names(lang, scoring)[kind]);
        nouns.iter().any(|noun| {
            word.get(..noun.one.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(noun.one))
        })
    };
    Scoring::ALL
        .into_iter()
        .find(|&scoring| names(exact, scoring, 0) && names(near, scoring, 1))
}

/// The number of a row of the board, what is inside the frame, and what is beside it.
fn split_frame(line: &str) -> Option<(usize, &str, &str)> {
    let (label, rest): (&str, &str) = line.split_once(WALLS)?;
    let (inside, beside): (&str, &str) = rest.split_once(WALLS)?;
    Some((label.trim().parse().ok()?, inside, beside))
}

/// The number of digits in the legend's `digits 1 2 3 4 5 6`.
fn read_palette(line: &str) -> Option<usize> {
    if ["digits 0 1", "chiffres 0 1"]
        .iter()
        .any(|start| line.contains(start))
    {
        return Some(ALL_DIGITS);
    }
    let (_, others): (&str, &str) = ["digits 1 2", "chiffres 1 2"]
        .iter()
        .find_map(|start| line.split_once(start))?;
    Some(2 + others.split_whitespace().count())
}

/// The last number of `Try 3 of 12`.
fn read_tries(line: &str) -> Option<usize> {
    let (_, rest): (&str, &str) = line
        .split_once("Try ")
        .or_else(|| line.split_once("Essai "))?;
    let tries: &str = rest.split(' ').nth(2)?;
    tries.trim_end_matches(['.', ':']).parse().ok()
}

messages! {
    row_missing(found: usize, expected: usize) =>
        "found row {found} of the board, expected row {expected}", "trouvé la ligne {found} du plateau, attendu la ligne {expected}";
}
