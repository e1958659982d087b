//! A file that only grows, by one line at a time.
//!
//! Nothing in it is ever rewritten, so neither a crash nor a second copy of the program can harm
//! what it holds. Each line has a checksum and the version of its format.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::atomic;
use super::folders;
use super::text::{name_of, refuse_file};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::terminal::signals;

#[derive(Clone, Debug)]
pub(super) struct Journal {
    path: Option<PathBuf>,
    version: u32,
}

/// What a journal holds.
#[derive(Clone, Debug)]
pub(super) struct Entries<T> {
    /// Oldest first.
    pub(super) sound: Vec<T>,
    /// The file, and how many of its lines are damaged or of a newer version.
    left_out: Option<(PathBuf, usize)>,
}

impl Journal {
    /// Touches nothing on disk yet.
    pub(super) fn of(program: &str, name: &str, version: u32) -> Journal {
        Journal {
            path: folders::data_folder(program).map(|folder| folder.join(name)),
            version,
        }
    }

    pub(super) fn append(&self, fields: &[&str]) -> Result<(), Failure> {
        let path: &Path = self
            .path
            .as_deref()
            .ok_or_else(|| Failure::trouble(folders::no_home))?;
        // The newline comes first, so that a line that was cut short cannot spoil this one.
        let line: String = format!("\n{}", write_line(self.version, fields));
        // So that a limit on the size of files gives an error, and not a fatal signal.
        signals::watch();
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let mut file: fs::File = OpenOptions::new().create(true).append(true).open(path)?;
            file.write_all(line.as_bytes())?;
            file.sync_data()
        };
        write().map_err(|error: io::Error| atomic::cannot_write_to(path, error))
    }

    pub(super) fn read<T>(
        &self,
        parse: impl Fn(&[&str]) -> Option<T>,
    ) -> Result<Entries<T>, Failure> {
        let Some(path) = self.path.as_deref().filter(|path| path.is_file()) else {
            return Ok(Entries::default());
        };
        let bytes: Vec<u8> =
            fs::read(path).map_err(|error| refuse_file(path, move |lang| error.localize(lang)))?;
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter(|line| !line.is_empty());
        let sound: Vec<T> = (lines.clone())
            .filter_map(|line| parse(&read_line(self.version, line)?))
            .collect();
        let unsound: usize = lines.count() - sound.len();
        Ok(Entries {
            sound,
            left_out: (unsound > 0).then(|| (path.to_owned(), unsound)),
        })
    }
}

impl<T> Entries<T> {
    pub(super) fn warning(&self, lang: Lang) -> Option<String> {
        let (path, count): &(PathBuf, usize) = self.left_out.as_ref()?;
        Some(left_out(lang, &name_of(path), *count))
    }
}

impl<T> Default for Entries<T> {
    fn default() -> Entries<T> {
        Entries {
            sound: Vec::new(),
            left_out: None,
        }
    }
}

/// The checksum, the version and the fields, with tabs between them.
pub(super) fn write_line(version: u32, fields: &[impl AsRef<str>]) -> String {
    let mut line: String = version.to_string();
    for field in fields {
        line += &format!("\t{}", field.as_ref().replace(['\t', '\n', '\r'], " "));
    }
    format!("{:08x}\t{line}", crc32fast::hash(line.as_bytes()))
}

/// `None` if the line is damaged, or of another version.
pub(super) fn read_line(version: u32, line: &str) -> Option<Vec<&str>> {
    let (checksum, line): (&str, &str) = line.split_once('\t')?;
    let mut fields = line.split('\t');
    let is_sound: bool = u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(line.as_bytes()))
        && fields.next()?.parse() == Ok(version);
    is_sound.then(|| fields.collect())
}

messages! {
    left_out(path: &str, count: usize) =>
        "lines of {path} that are damaged or from a newer version are left out: {count}",
        "des lignes de {path}, abîmées ou d'une version plus récente, sont ignorées : {count}";
}
