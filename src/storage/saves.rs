//! The automatic saves behind `--resume`: one file for each unfinished game.
//!
//! While a program plays a game, it holds the lock of a file beside the save, so that a second
//! copy neither resumes nor deletes it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::atomic;
use super::folders::{no_home, set_aside, state_folder};
use super::save::{Save, version_of};
use super::text::{self, name_of};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::terminal::console::Console;

/// How many unfinished games are kept for each program.
const KEPT: usize = 10;

/// So many of the newest are kept however short they are.
const RECENT: usize = 5;

/// A save that this program alone is playing.
struct Claim {
    path: PathBuf,
    _lock: Option<File>,
}

impl Claim {
    /// `None` if another copy holds it. Where no lock can be made, no copy can write either.
    fn of(path: &Path) -> Option<Claim> {
        let lock: Option<File> = File::create(path.with_extension("lock")).ok();
        let taken: bool = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)));
        (!taken).then(|| Claim {
            path: path.to_owned(),
            _lock: lock,
        })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// An unfinished game on disk.
#[derive(Clone, Debug)]
pub(crate) struct WaitingGame {
    pub(crate) save: Save,
    /// The time since it was last played.
    pub(crate) age: Duration,
    path: PathBuf,
}

impl WaitingGame {
    /// Deletes it, unless someone has begun to play it meanwhile.
    pub(crate) fn delete(&self) -> Result<(), Failure> {
        let _claim: Claim = Claim::of(&self.path).ok_or_else(|| Failure::trouble(in_use))?;
        fs::remove_file(&self.path).map_err(|error| atomic::cannot_write_to(&self.path, error))
    }

    /// Makes it the newest, which is the one that `--resume` takes.
    pub(crate) fn put_first(&self) -> Result<(), Failure> {
        File::open(&self.path)
            .and_then(|file| file.set_modified(SystemTime::now()))
            .map_err(|error| atomic::cannot_write_to(&self.path, error))
    }
}

/// One program's unfinished games, and the one of them that is being played.
pub(crate) struct Saves {
    pub(crate) program: &'static str,
    /// The newest version of the format that this program reads.
    version: u32,
    folder: Option<PathBuf>,
    /// The name of the game being played: that of its save, and later of its file in the archive.
    pub(crate) id: String,
    current: Option<Claim>,
    has_failed: bool,
}

impl Saves {
    /// Touches nothing on disk yet.
    pub(crate) fn of(program: &'static str, version: u32) -> Saves {
        let folder: Option<PathBuf> = state_folder().map(|folder| folder.join(program));
        Saves {
            program,
            version,
            folder,
            id: new_id(),
            current: None,
            has_failed: false,
        }
    }

    /// Whether `--resume` would find a game, other than the one being played.
    pub(crate) fn is_one_waiting(&self) -> bool {
        self.newest_first()
            .iter()
            .any(|path| Claim::of(path).is_some())
    }

    /// The games that nobody is playing, newest first.
    pub(crate) fn waiting(&self) -> Vec<WaitingGame> {
        let open = |path: PathBuf| {
            Claim::of(&path)?;
            let save: Save = Save::from_text(self.program, &read(&path).ok()?)?;
            let age: Duration = fs::metadata(&path)
                .ok()?
                .modified()
                .ok()?
                .elapsed()
                .unwrap_or_default();
            (save.version <= self.version).then_some(WaitingGame { save, age, path })
        };
        self.newest_first().into_iter().filter_map(open).collect()
    }

    /// The newest game that `load` accepts, which becomes the one being played.
    ///
    /// A damaged save is set aside, and one from a newer version left alone; both are reported.
    pub(crate) fn resume<T>(
        &mut self,
        console: &Console,
        load: impl Fn(&Save) -> Option<T>,
    ) -> Option<T> {
        self.resume_among(console, |_| true, load)
    }

    /// The same, passing over the sound saves that are not wanted.
    pub(crate) fn resume_among<T>(
        &mut self,
        console: &Console,
        is_wanted: impl Fn(&Save) -> bool,
        load: impl Fn(&Save) -> Option<T>,
    ) -> Option<T> {
        for path in self.newest_first() {
            let save: Option<Save> = read(&path)
                .ok()
                .and_then(|text| Save::from_text(self.program, &text));
            if save.is_some_and(|save| !is_wanted(&save)) {
                continue;
            }
            let Some(claim) = Claim::of(&path) else {
                continue;
            };
            let damaged = |lang: Lang| damaged_and_set_aside(lang, &name_of(&set_aside(&path)));
            if let Some(game) = self.open(&path, console, &load, damaged) {
                self.id = path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                self.current = Some(claim);
                return Some(game);
            }
        }
        None
    }

    /// The same game for a command that prints and exits, which must change nothing on disk.
    pub(crate) fn peek<T>(
        &self,
        console: &Console,
        load: impl Fn(&Save) -> Option<T>,
    ) -> Option<T> {
        let open = |path: &PathBuf| {
            self.open(path, console, &load, |lang| {
                damaged_save(lang, &name_of(path))
            })
        };
        self.newest_first().iter().find_map(open)
    }

    /// Loads one save, or reports why not. `damaged` deals with a damaged one, and words that.
    fn open<T>(
        &self,
        path: &Path,
        console: &Console,
        load: impl Fn(&Save) -> Option<T>,
        damaged: impl FnOnce(Lang) -> String,
    ) -> Option<T> {
        let lang: Lang = console.lang();
        let why: String = match read(path) {
            Err(failure) => failure.localize(lang),
            Ok(text) if self.is_newer(&text) => newer_save(lang, &name_of(path)),
            Ok(text) => match Save::from_text(self.program, &text).and_then(|save| load(&save)) {
                Some(game) => return Some(game),
                None => damaged(lang),
            },
        };
        console.warn(&why);
        None
    }

    /// Saves the game being played, and gives what the person must be told: that an older game
    /// had to go, or that saving fails, the first time it does.
    #[must_use]
    pub(crate) fn store(&mut self, save: &Save, lang: Lang) -> Option<String> {
        let is_new: bool = self.current.is_none();
        if let Err(failure) = self.try_store(save) {
            let is_first: bool = !std::mem::replace(&mut self.has_failed, true);
            return is_first.then(|| cannot_keep(lang, &failure.localize(lang)));
        }
        self.has_failed = false;
        (is_new && self.prune()).then(|| one_dropped(lang, KEPT))
    }

    /// The error for a `--resume` that has found no game.
    pub(crate) fn nothing_to_resume(&self) -> Failure {
        let is_played: bool = self
            .newest_first()
            .iter()
            .any(|path| Claim::of(path).is_none());
        Failure::trouble(if is_played { in_use } else { nothing_to_resume })
    }

    /// Whether the game being played is on disk.
    pub(crate) fn is_stored(&self) -> bool {
        !self.has_failed && self.current.is_some()
    }

    /// The game being played is over: its save goes.
    pub(crate) fn discard(&mut self) {
        if let Some(claim) = self.current.take() {
            let _ = fs::remove_file(&claim.path);
        }
    }

    /// Another game starts. The one being played stays, for `--resume`.
    pub(crate) fn shelve(&mut self) {
        (self.id, self.current) = (new_id(), None);
    }

    fn try_store(&mut self, save: &Save) -> Result<(), Failure> {
        let claim: Claim = match self.current.take() {
            Some(claim) => claim,
            None => self.claim_new()?,
        };
        // A save may hold the code of a game over a network.
        atomic::write_private(
            &self.current.insert(claim).path,
            save.to_text(self.program).as_bytes(),
        )
    }

    fn claim_new(&self) -> Result<Claim, Failure> {
        let folder: &Path = self
            .folder
            .as_deref()
            .ok_or_else(|| Failure::trouble(no_home))?;
        fs::create_dir_all(folder).map_err(|error| atomic::cannot_write_to(folder, error))?;
        let path: PathBuf = folder.join(format!("{}.save", self.id));
        Claim::of(&path)
            .ok_or_else(|| atomic::cannot_write_to(&path, io::ErrorKind::ResourceBusy.into()))
    }

    /// Makes room for a new game, and says whether another was deleted. The shortest of the older
    /// saves go, as they took the least effort.
    fn prune(&self) -> bool {
        self.delete_old_drafts();
        let saves: Vec<PathBuf> = self.newest_first();
        let mut older: Vec<(Claim, String)> = saves
            .iter()
            .skip(RECENT)
            .filter_map(|path| Some((Claim::of(path)?, read(path).ok()?)))
            .filter(|(_, text)| !self.is_newer(text))
            .collect();
        older.sort_by_key(|(_, text)| Reverse(effort(text)));
        let mut has_deleted: bool = false;
        for (claim, text) in older.iter().skip(KEPT - RECENT) {
            match Save::from_text(self.program, text) {
                Some(_) => has_deleted |= fs::remove_file(&claim.path).is_ok(),
                None => drop(set_aside(&claim.path)),
            }
        }
        has_deleted
    }

    /// Those that a crash left.
    fn delete_old_drafts(&self) {
        for (path, written) in self.files() {
            let is_draft: bool = path
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(atomic::DRAFT_PREFIX));
            if is_draft
                && written
                    .elapsed()
                    .is_ok_and(|age| age > Duration::from_secs(3600))
            {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn is_newer(&self, text: &str) -> bool {
        text.lines()
            .next()
            .and_then(|heading| version_of(self.program, heading))
            .is_some_and(|version| version > self.version)
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let mut saves: Vec<(PathBuf, SystemTime)> = self.files();
        saves.retain(|(path, _)| text::has_extension(path, "save"));
        saves.sort_by_key(|(path, written)| Reverse((*written, path.clone())));
        saves.into_iter().map(|(path, _)| path).collect()
    }

    fn files(&self) -> Vec<(PathBuf, SystemTime)> {
        let entries = self
            .folder
            .iter()
            .filter_map(|folder| fs::read_dir(folder).ok())
            .flatten()
            .flatten();
        entries
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
            .collect()
    }
}

fn new_id() -> String {
    let now: Duration = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("{}-{}", now.as_micros(), std::process::id())
}

/// The size of a save's moves and board. How many digits its times and seed have does not count.
fn effort(save: &str) -> usize {
    let words = save.split_whitespace();
    words
        .map(|word| {
            if word.parse::<u64>().is_ok() {
                1
            } else {
                word.len()
            }
        })
        .sum()
}

/// A save is not tidied as other text is: it may hold file names, which must stay as they are.
fn read(path: &Path) -> Result<String, Failure> {
    Ok(text::decode(&text::read_bytes(path)?).replace('\r', "\n"))
}

messages! {
    nothing_to_resume() => "there is no unfinished game to resume", "il n'y a aucune partie inachevée à reprendre";
    in_use() =>
        "the unfinished game is in use: another copy of this program is playing it",
        "la partie inachevée est déjà ouverte dans une autre instance du programme";
    one_dropped(kept: usize) =>
        "note: {kept} unfinished games are kept, so the shortest of the older ones is deleted",
        "remarque : {kept} parties inachevées sont gardées ; la plus courte des anciennes est donc effacée";
    damaged_save(path: &str) => "the saved game {path} is damaged", "la sauvegarde {path} est abîmée";
    damaged_and_set_aside(path: &str) =>
        "a saved game is damaged; it is set aside as {path}", "une sauvegarde est abîmée ; elle est mise de côté dans {path}";
    newer_save(path: &str) =>
        "{path} was saved by a newer version of this program, and is left as it is",
        "{path} vient d'une version plus récente de ce programme, et reste tel quel";
    cannot_keep(cause: &str) =>
        "the game cannot be saved automatically, but goes on ({cause})",
        "la partie ne peut pas être sauvegardée automatiquement, mais continue ({cause})";
}
