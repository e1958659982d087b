//! The person's own blunders, which come back as puzzles until they are solved.

use std::collections::VecDeque;

use super::puzzle::{Puzzle, PuzzleSource};
use crate::storage::archive::{Archive, Entry};
use crate::storage::progress::{Event, Progress};
use crate::terminal::style::DisplayOptions;

/// Older games than so many are left alone.
const RECENT_GAMES: usize = 50;

/// So many games are looked through for one puzzle, which must not be waited for.
const GAMES_AT_A_TIME: usize = 2;

/// Where a puzzle comes from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    /// The name under which it is noted as done.
    pub(super) key: String,
    /// The game's number in the archive.
    pub(super) game: usize,
}

#[derive(Clone)]
pub(super) struct Blunders<E> {
    archive: Archive,
    /// The games to look through, newest first, each after its number.
    games: VecDeque<(usize, Entry)>,
    found: VecDeque<(Origin, Puzzle<E>)>,
}

impl<E: PuzzleSource> Blunders<E> {
    /// An archive that cannot be read says so when it is listed.
    pub(super) fn of(program: &'static str, progress: &Progress) -> Blunders<E> {
        let archive: Archive = Archive::of(program);
        let entries: Vec<Entry> = archive.contents().unwrap_or_default().entries;
        let games = (1..).zip(entries).take(RECENT_GAMES);
        Blunders {
            games: games
                .filter(|(_, entry)| {
                    entry.summary.verdict.is_some() && !progress.is_done(&entry.id)
                })
                .collect(),
            archive,
            found: VecDeque::new(),
        }
    }

    pub(super) fn next(
        &mut self,
        progress: &mut Progress,
        display: DisplayOptions,
    ) -> Option<(Origin, Puzzle<E>)> {
        for _ in 0..GAMES_AT_A_TIME {
            if !self.found.is_empty() {
                break;
            }
            let (game, entry): (usize, Entry) = self.games.pop_front()?;
            for (number, puzzle) in E::blunders(&self.archive, &entry, display) {
                let key: String = format!("{} {number}", entry.id);
                if !progress.is_done(&key) {
                    self.found.push_back((Origin { key, game }, puzzle));
                }
            }
            if self.found.is_empty() {
                // A failure costs only the time of looking again.
                let _ = progress.add(Event::Done(entry.id));
            }
        }
        self.found.pop_front()
    }
}
