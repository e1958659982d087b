//! The archive: a file for each game that a person has finished.
//!
//! Each is written whole under a name of its own, so neither a crash nor a second copy of the
//! program can harm another game.

mod entry;
pub(crate) mod help;
mod index;
pub(crate) mod summary;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::entry::Entry;
use self::entry::Unreadable;
use self::index::{Index, Stamp};
use self::summary::Summary;
use super::save::Save;
use super::text::{self, name_of, refuse_file};
use super::{atomic, saves};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::storage::folders;

const EXTENSION: &str = ".game";

/// One program's finished games.
#[derive(Clone, Debug)]
pub(crate) struct Archive {
    pub(crate) program: &'static str,
    folder: Option<PathBuf>,
}

/// What an archive holds.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// Newest first, so that game N is at place N - 1.
    pub(crate) entries: Vec<Entry>,
    unreadable: Vec<(PathBuf, Unreadable)>,
}

impl Archive {
    /// Touches nothing on disk yet.
    pub(crate) fn of(program: &'static str) -> Archive {
        Archive {
            program,
            folder: folders::data_folder(program).map(|folder| folder.join("archive")),
        }
    }

    /// Keeps a game. One that has ended before under this `id` is replaced, but for its first summary.
    pub(crate) fn add(&self, id: &str, summary: Summary, game: &Save) -> Result<(), Failure> {
        let (folder, path): (&Path, PathBuf) = (self.folder()?, self.path(id)?);
        fs::create_dir_all(folder).map_err(|error| atomic::cannot_write_to(folder, error))?;
        let entry: Entry = Entry {
            id: id.to_owned(),
            summary,
            first: self
                .read(id, &path)
                .ok()
                .map(|(old, _)| old.counted().clone()),
        };
        atomic::write(&path, entry.to_text(self.program, game).as_bytes())?;
        if let Ok(file) = fs::metadata(&path) {
            index::append(folder, &entry, Stamp::of(&file));
        }
        Ok(())
    }

    /// Reads only the games that the index does not know, and mends the index if it must.
    pub(crate) fn contents(&self) -> Result<Contents, Failure> {
        let Some(folder) = self.folder.as_deref().filter(|folder| folder.exists()) else {
            return Ok(Contents::default());
        };
        let files = fs::read_dir(folder)
            .map_err(|error| refuse_file(folder, move |lang| error.localize(lang)))?;
        let mut index: Index = Index::read(folder);
        let (mut found, mut unreadable) = (Vec::<(Entry, Stamp)>::new(), Vec::new());
        let mut is_incomplete: bool = false;
        for file in files.flatten() {
            let name = file.file_name();
            let id: Option<&str> = name.to_str().and_then(|name| name.strip_suffix(EXTENSION));
            // Another copy may have deleted it meanwhile.
            let (Some(id), Ok(stamp)) = (id, file.metadata().map(|file| Stamp::of(&file))) else {
                continue;
            };
            let read = || {
                self.read(id, &file.path())
                    .inspect(|_| is_incomplete = true)
                    .map(|(entry, _)| entry)
            };
            match index.take(id, stamp).map_or_else(read, Ok) {
                Ok(entry) => found.push((entry, stamp)),
                Err(why) => unreadable.push((file.path(), why)),
            }
        }
        if is_incomplete || index.lines != found.len() {
            index::replace(folder, &found);
        }
        let mut entries: Vec<Entry> = found.into_iter().map(|(entry, _)| entry).collect();
        entries.sort_by_cached_key(|entry| (entry.summary.ended, entry.id.clone()));
        entries.reverse();
        Ok(Contents {
            entries,
            unreadable,
        })
    }

    /// The game of an entry, as `load` makes it of its save. `version` is the newest that it reads.
    pub(crate) fn open<T>(
        &self,
        entry: &Entry,
        version: u32,
        load: impl FnOnce(&Save) -> Option<T>,
    ) -> Result<T, Failure> {
        let path: PathBuf = self.path(&entry.id)?;
        let game: Result<T, Unreadable> = self.read(&entry.id, &path).and_then(|(_, save)| {
            if save.version > version {
                return Err(Unreadable::Newer);
            }
            load(&save).ok_or(Unreadable::Damaged)
        });
        match game {
            Ok(game) => Ok(game),
            Err(_) if !path.exists() => Err(Failure::trouble(is_gone)),
            Err(why) => Err(Failure::trouble(move |lang| explain(lang, &path, why))),
        }
    }

    pub(crate) fn delete(&self, entry: &Entry) -> Result<(), Failure> {
        let path: PathBuf = self.path(&entry.id)?;
        match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(atomic::cannot_write_to(&path, error))
            }
            _ => Ok(()),
        }
    }

    fn read(&self, id: &str, path: &Path) -> Result<(Entry, Save), Unreadable> {
        let bytes: Option<Vec<u8>> = atomic::old_content(path);
        Entry::from_text(
            id,
            self.program,
            &text::decode(&bytes.ok_or(Unreadable::Damaged)?),
        )
    }

    fn folder(&self) -> Result<&Path, Failure> {
        self.folder
            .as_deref()
            .ok_or_else(|| Failure::trouble(folders::no_home))
    }

    fn path(&self, id: &str) -> Result<PathBuf, Failure> {
        Ok(self.folder()?.join(format!("{id}{EXTENSION}")))
    }
}

impl Contents {
    /// Game `number`, from 1.
    pub(crate) fn numbered(&self, number: usize) -> Result<&Entry, Failure> {
        let count: usize = self.entries.len();
        let entry: Option<&Entry> = number
            .checked_sub(1)
            .and_then(|place| self.entries.get(place));
        entry.ok_or_else(|| {
            Failure::trouble(move |lang| match count {
                0 => is_empty(lang),
                _ => no_such_game(lang, number, count, lang.plural(count)),
            })
        })
    }

    /// The endings that statistics count, oldest first.
    pub(crate) fn counted(&self) -> Vec<&Summary> {
        let mut endings: Vec<&Summary> = self.entries.iter().rev().map(Entry::counted).collect();
        endings.sort_by_key(|ending| ending.ended);
        endings
    }

    /// What the person must know of the files that are left out, if any is.
    pub(crate) fn warning(&self, lang: Lang) -> Option<String> {
        let (path, why): &(PathBuf, Unreadable) = self.unreadable.first()?;
        let first: String = explain(lang, path, *why);
        Some(match self.unreadable.len() {
            1 => one_left_out(lang, &first),
            count => several_left_out(lang, count, &first),
        })
    }
}

fn explain(lang: Lang, path: &Path, why: Unreadable) -> String {
    match why {
        Unreadable::Damaged => damaged(lang, &name_of(path)),
        Unreadable::Newer => saves::newer_save(lang, &name_of(path)),
    }
}

messages! {
    is_empty() => "there is no game in the archive yet", "il n'y a encore aucune partie dans les archives";
    no_such_game(number: usize, count: usize, s: &str) =>
        "there is no game {number}: the archive holds {count} game{s}",
        "il n'y a pas de partie {number} : les archives comptent {count} partie{s}";
    is_gone() => "that game is no longer in the archive", "cette partie n'est plus dans les archives";
    damaged(path: &str) => "the archived game {path} is damaged", "la partie archivée {path} est abîmée";
    one_left_out(why: &str) => "one game is left out: {why}", "une partie est ignorée : {why}";
    several_left_out(count: usize, why: &str) =>
        "{count} games are left out; for one, {why}", "{count} parties sont ignorées ; par exemple, {why}";
}
