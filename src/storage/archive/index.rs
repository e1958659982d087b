//! The summaries of an archive in one file, so that a list need not open every game.
//!
//! It is only a cache, which needs no lock. A line counts if its checksum is right and its game's
//! file still has the size and time that it states. Any other game is read from its file.

use std::fs::{self, Metadata, OpenOptions};
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::entry::{Entry, VERSION};
use crate::storage::{atomic, journal};

const NAME: &str = "index";

/// What changes when a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    bytes: u64,
    nanoseconds: i128,
}

impl Stamp {
    pub(super) fn of(file: &Metadata) -> Stamp {
        Stamp {
            bytes: file.len(),
            nanoseconds: i128::from(file.mtime()) * 1_000_000_000 + i128::from(file.mtime_nsec()),
        }
    }
}

pub(super) struct Index {
    entries: FxHashMap<String, (Entry, Stamp)>,
    /// How many lines the file has, sound or not.
    pub(super) lines: usize,
}

impl Index {
    pub(super) fn read(folder: &Path) -> Index {
        let bytes: Vec<u8> = fs::read(folder.join(NAME)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let entries = text.lines().filter_map(read_line);
        Index {
            entries: entries.map(|line| (line.0.id.clone(), line)).collect(),
            lines: text.lines().count(),
        }
    }

    /// The entry of a file, unless that has changed.
    pub(super) fn take(&mut self, id: &str, stamp: Stamp) -> Option<Entry> {
        let (entry, own): (Entry, Stamp) = self.entries.remove(id)?;
        (own == stamp).then_some(entry)
    }
}

/// A failure costs only time, so it is not reported.
pub(super) fn append(folder: &Path, entry: &Entry, stamp: Stamp) {
    if let Ok(mut file) = OpenOptions::new()
        .create(true)
        .append(true)
        .open(folder.join(NAME))
    {
        let _ = file.write_all(write_line(entry, stamp).as_bytes());
    }
}

pub(super) fn replace(folder: &Path, entries: &[(Entry, Stamp)]) {
    let text: String = entries
        .iter()
        .map(|(entry, stamp)| write_line(entry, *stamp))
        .collect();
    let _ = atomic::write(&folder.join(NAME), text.as_bytes());
}

/// The file and its stamp, then the fields, in a line like those of a journal.
fn write_line(entry: &Entry, Stamp { bytes, nanoseconds }: Stamp) -> String {
    let mut fields: Vec<String> =
        vec![entry.id.clone(), bytes.to_string(), nanoseconds.to_string()];
    fields.extend(
        entry
            .fields()
            .iter()
            .map(|(key, value)| format!("{key} {value}")),
    );
    journal::write_line(VERSION, &fields) + "\n"
}

fn read_line(line: &str) -> Option<(Entry, Stamp)> {
    let parts: Vec<&str> = journal::read_line(VERSION, line)?;
    let ([id, bytes, nanoseconds], fields): (&[&str; 3], &[&str]) = parts.split_first_chunk()?;
    let stamp: Stamp = Stamp {
        bytes: bytes.parse().ok()?,
        nanoseconds: nanoseconds.parse().ok()?,
    };
    let fields: Vec<(&str, &str)> = fields
        .iter()
        .filter_map(|field| field.split_once(' '))
        .collect();
    Some((Entry::from_fields(id, &fields)?, stamp))
}
