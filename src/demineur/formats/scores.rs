//! The best times of each size of board.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::demineur::rules::{FirstClick, Setup, Size};
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::storage::atomic;
use crate::storage::folders::{no_home, set_aside, state_folder};
use crate::storage::save::Save;
use crate::storage::text::{Text, name_of, refuse_file};

/// Version 1 has no table for no-guess games.
const VERSION: u32 = 2;
const TITLE: &str = "demineur scores";
/// The key of a time on an ordinary board, and on one that needs no guess.
const KEYS: [&str; 2] = ["time", "no-guess"];
/// The times kept in each table.
const KEPT: usize = 5;

/// A game won without help. Scores sort by table, then from the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    pub(crate) size: Size,
    pub(crate) bombs: usize,
    pub(crate) no_guess: bool,
    pub(crate) time: Duration,
    pub(crate) bbbv: usize,
}

impl Score {
    pub(crate) fn new(setup: Setup, time: Duration, bbbv: usize) -> Score {
        let time: Duration = Duration::from_millis((time.as_millis() as u64).max(1));
        Score {
            size: setup.size(),
            bombs: setup.bombs(),
            no_guess: setup.first_click() == FirstClick::NoGuess,
            time,
            bbbv,
        }
    }

    /// 3BV a second.
    pub(crate) fn speed(self) -> f64 {
        self.bbbv as f64 / self.time.as_secs_f64()
    }

    /// False for a board that one click clears, whose time nobody can beat.
    pub(crate) fn is_ranked(&self) -> bool {
        self.bbbv > 1
    }

    /// Whether both belong to one table.
    pub(crate) fn rivals(&self, other: &Score) -> bool {
        (self.size, self.bombs, self.no_guess) == (other.size, other.bombs, other.no_guess)
    }

    fn parse(key: &str, line: &str) -> Option<Score> {
        let numbers: Vec<usize> = line
            .split_whitespace()
            .map(|word| word.parse().ok())
            .collect::<Option<_>>()?;
        let [rows, cols, bombs, milliseconds, bbbv]: [usize; 5] = numbers.try_into().ok()?;
        let setup: Setup = Setup::of(rows, cols, bombs).ok()?;
        let time: Duration = Duration::from_millis(milliseconds as u64);
        Some(Score {
            no_guess: key == KEYS[1],
            ..Score::new(setup, time, bbbv)
        })
    }
}

/// What became of a score.
#[derive(Debug)]
pub(crate) struct Entry {
    /// The best time before it, for the same board.
    pub(crate) former_best: Option<Duration>,
    /// Where a damaged table was set aside.
    damaged: Option<PathBuf>,
}

impl Entry {
    pub(crate) fn warning(&self, lang: Lang) -> Option<String> {
        self.damaged
            .as_deref()
            .map(|path| was_set_aside(lang, &name_of(path)))
    }
}

/// Every time kept, in order, with the unranked ones that an earlier release entered.
pub(crate) fn best_times() -> Result<Vec<Score>, Failure> {
    let Some(path) = table_path() else {
        return Ok(Vec::new());
    };
    read(&path)?.ok_or_else(|| refuse_file(&path, damaged))
}

/// Enters a score in the table.
pub(crate) fn enter(score: Score) -> Result<Entry, Failure> {
    let path: PathBuf = table_path().ok_or_else(|| Failure::trouble(no_home))?;
    // Held to the end, so that two games won at once both count.
    let _lock: File = lock(&path).map_err(|error| atomic::cannot_write_to(&path, error))?;
    let (mut scores, damaged): (Vec<Score>, Option<PathBuf>) = match read(&path)? {
        Some(scores) => (scores, None),
        None => (Vec::new(), Some(set_aside(&path))),
    };
    let former_best: Option<Duration> = scores
        .iter()
        .find(|old| old.is_ranked() && old.rivals(&score))
        .map(|old| old.time);
    scores.push(score);
    scores.sort_unstable();
    let mut table: Save = Save::new(VERSION);
    let (ranked, unranked): (Vec<Score>, Vec<Score>) =
        scores.into_iter().partition(Score::is_ranked);
    let best = ranked
        .chunk_by(Score::rivals)
        .flat_map(|rivals| rivals.iter().take(KEPT));
    for score in best.chain(&unranked) {
        let Score {
            size, bombs, bbbv, ..
        }: Score = *score;
        let (rows, cols, time): (usize, usize, u128) =
            (size.rows(), size.cols(), score.time.as_millis());
        table.put(
            KEYS[usize::from(score.no_guess)],
            format!("{rows} {cols} {bombs} {time} {bbbv}"),
        );
    }
    atomic::write(&path, table.to_text(TITLE).as_bytes())?;
    Ok(Entry {
        former_best,
        damaged,
    })
}

fn table_path() -> Option<PathBuf> {
    Some(state_folder()?.join("demineur-scores.txt"))
}

fn lock(path: &Path) -> std::io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file: File = File::create(path.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

/// `None` if the table is damaged.
fn read(path: &Path) -> Result<Option<Vec<Score>>, Failure> {
    if !path.exists() {
        return Ok(Some(Vec::new()));
    }
    let Some(table) = Save::from_text(TITLE, Text::open(path)?.body()) else {
        return Ok(None);
    };
    if table.version > VERSION {
        return Err(refuse_file(path, newer));
    }
    let mut scores: Option<Vec<Score>> = table
        .fields()
        .filter(|(key, _)| KEYS.contains(key))
        .map(|(key, line)| Score::parse(key, line))
        .collect();
    scores.iter_mut().for_each(|scores| scores.sort_unstable());
    Ok(scores)
}

messages! {
    damaged() =>
        "the table of best times is damaged; the next win sets it aside",
        "le tableau des meilleurs temps est abîmé ; la prochaine victoire le mettra de côté";
    newer() =>
        "it was written by a newer version of this program, and is left as it is",
        "il vient d'une version plus récente de ce programme, et reste tel quel";
    was_set_aside(path: &str) =>
        "the table of best times was damaged; it is set aside as {path}",
        "le tableau des meilleurs temps était abîmé ; il est mis de côté dans {path}";
}
