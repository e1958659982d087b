//! Puzzles: a few rows, which only one code fits.

use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::exercise::NextRow;
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::mastermind::formats::save;
use crate::mastermind::program::options::{self, BULLS_AND_COWS, DIGITS, LENGTH, NO_REPEATS, PEGS};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::Game;
use crate::mastermind::rules::variant::Rules;
use crate::random::Rng;
use crate::session::practice::puzzle::{Puzzle, PuzzleSource};
use crate::storage::archive::{Archive, Entry};
use crate::terminal::style::DisplayOptions;

/// With more codes than this, a puzzle is long to find and longer to solve.
const MOST_CODES: usize = 100_000;

/// So many puzzles are drawn for each grade, to be ranked.
const DRAWS: usize = 4;

/// Room for the rows of a puzzle, and the answer.
const TRIES: usize = 12;

impl PuzzleSource for NextRow {
    type Variant = Rules;

    const OPTIONS: &'static [Opt] = &[LENGTH, DIGITS, NO_REPEATS, BULLS_AND_COWS, PEGS];
    const GRADES: usize = 5;

    fn variant(args: &Args) -> Result<Rules, Failure> {
        let rules: Rules = options::rules(args)?;
        match rules.code_count() {
            ..=MOST_CODES => Ok(rules),
            count => Err(Failure::usage(move |lang| {
                too_many_codes(lang, count, MOST_CODES)
            })),
        }
    }

    /// A grade is a rank among puzzles drawn at random, so it means the same under any rules.
    fn find(
        &rules: &Rules,
        grade: usize,
        rng: &mut Rng,
        display: DisplayOptions,
    ) -> Puzzle<NextRow> {
        let draws = std::iter::repeat_with(|| {
            let secret: Code = rules.random_code(rng);
            (secret, telling_rows(rules, secret, rng))
        });
        let mut drawn: Vec<(Code, Vec<Attempt>)> = draws
            .filter(|(_, rows)| rows.len() < TRIES)
            .take(DRAWS * Self::GRADES)
            .collect();
        drawn.sort_by_cached_key(|(_, rows)| (left_by_two_rows(rules, rows), rows.len()));
        let (secret, rows): &(Code, Vec<Attempt>) =
            &drawn[(grade - 1) * (drawn.len() - 1) / (Self::GRADES - 1)];
        pose(rules, *secret, rows, grade, display.lang)
    }

    /// The first guess that missed the one code left.
    fn blunders(
        archive: &Archive,
        entry: &Entry,
        display: DisplayOptions,
    ) -> Vec<(usize, Puzzle<NextRow>)> {
        let missed = |game: Game| {
            let (rules, rows, secret): (Rules, &[Attempt], Code) =
                (game.rules(), game.attempts(), game.roles().secret()?);
            let row: usize =
                (1..rows.len()).find(|&row| Candidates::new(rules, &rows[..row]).count() == 1)?;
            (rows[row].guess != secret).then(|| {
                (
                    row + 1,
                    pose(rules, secret, &rows[..row], Self::GRADES / 2, display.lang),
                )
            })
        };
        let game = archive.open(entry, save::VERSION, save::read_archived);
        game.ok()
            .and_then(|(game, _)| missed(game))
            .into_iter()
            .collect()
    }
}

/// Rows that only the secret fits, each of which is needed. None of them is the secret.
fn telling_rows(rules: Rules, secret: Code, rng: &mut Rng) -> Vec<Attempt> {
    let fitting = |rows: &[Attempt]| Candidates::new(rules, rows).count();
    let (mut rows, mut left): (Vec<Attempt>, usize) = (Vec::new(), rules.code_count());
    while left > 1 {
        let guess: Code = rules.random_code(rng);
        rows.push(Attempt::against(secret, guess));
        match fitting(&rows) {
            fewer if fewer < left && guess != secret => left = fewer,
            _ => drop(rows.pop()),
        }
    }
    rows.shuffle(rng);
    for row in (0..rows.len()).rev() {
        let taken: Attempt = rows.remove(row);
        if fitting(&rows) > 1 {
            rows.insert(row, taken);
        }
    }
    rows
}

/// The codes that the two most telling rows leave: the more, the more rows must be held in mind at once.
fn left_by_two_rows(rules: Rules, rows: &[Attempt]) -> usize {
    let pairs = (0..rows.len()).flat_map(|one| (0..one).map(move |other| [rows[one], rows[other]]));
    pairs
        .map(|pair| Candidates::new(rules, &pair).count())
        .min()
        .unwrap_or(1)
}

fn pose(rules: Rules, secret: Code, rows: &[Attempt], grade: usize, lang: Lang) -> Puzzle<NextRow> {
    let row = |row: &Attempt| json!({ "guess": row.guess.to_string(), "exact": row.pegs.exact(), "near": row.pegs.near() });
    let guesses: Vec<Code> = rows.iter().map(|row| row.guess).collect();
    Puzzle {
        exercise: NextRow::to_fit(
            // With a row to spare, a wrong code does not end the game and show the secret.
            rules.with_tries(rows.len() + 2).unwrap_or(rules),
            secret,
            &guesses,
            lang,
        ),
        grade,
        task: task(lang),
        solution: vec![secret.to_string()],
        json: json!({ "position": rows.iter().map(row).collect::<Value>(), "length": rules.length(), "digits": rules.digits() }),
    }
}

messages! {
    task() => "Only one code fits these rows. Play it.", "Un seul code convient à ces lignes. Jouez-le.";
    too_many_codes(count: usize, most: usize) =>
        "these rules have {count} codes, and puzzles are set for {most} at most",
        "ces règles ont {count} codes, or les problèmes en admettent {most} au plus";
}
