//! One game of the archive, and the text of its file: its summaries, then the game's own save.

use super::summary::Summary;
use crate::storage::save::{Save, version_of};

/// The version of the format.
pub(super) const VERSION: u32 = 1;

/// What starts the keys of [`Entry::first`].
const FIRST: &str = "first-";

/// The key after which the game's save follows. Its value is the version of that.
const GAME: &str = "game";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The name of its file, without the extension.
    pub(crate) id: String,
    /// That of the game that is kept.
    pub(crate) summary: Summary,
    /// How the game ended at first, if that end was taken back.
    pub(crate) first: Option<Summary>,
}

/// Why a file gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

impl Entry {
    /// The ending that statistics count: taking an end back does not change a result.
    pub(crate) fn counted(&self) -> &Summary {
        self.first.as_ref().unwrap_or(&self.summary)
    }

    pub(super) fn fields(&self) -> Vec<(String, String)> {
        let last = self
            .summary
            .fields()
            .into_iter()
            .map(|(key, value)| (key.to_owned(), value));
        let first = self
            .first
            .iter()
            .flat_map(Summary::fields)
            .map(|(key, value)| (format!("{FIRST}{key}"), value));
        last.chain(first).collect()
    }

    pub(super) fn from_fields(id: &str, fields: &[(&str, &str)]) -> Option<Entry> {
        let mut first = fields
            .iter()
            .filter_map(|&(key, value)| Some((key.strip_prefix(FIRST)?, value)))
            .peekable();
        Some(Entry {
            id: id.to_owned(),
            summary: Summary::from_fields(fields.iter().copied())?,
            first: match first.peek() {
                Some(_) => Some(Summary::from_fields(first)?),
                None => None,
            },
        })
    }

    pub(super) fn to_text(&self, program: &str, game: &Save) -> String {
        let mut file: Save = Save::new(VERSION);
        self.fields()
            .iter()
            .for_each(|(key, value)| file.put(key, value));
        file.put(GAME, game.version);
        game.fields().for_each(|(key, value)| file.put(key, value));
        file.to_text(&title(program))
    }

    pub(super) fn from_text(
        id: &str,
        program: &str,
        text: &str,
    ) -> Result<(Entry, Save), Unreadable> {
        let title: String = title(program);
        if text
            .lines()
            .next()
            .and_then(|heading| version_of(&title, heading))
            > Some(VERSION)
        {
            return Err(Unreadable::Newer);
        }
        let read = |file: Save| {
            let fields: Vec<(&str, &str)> = file.fields().collect();
            let start: usize = fields.iter().position(|&(key, _)| key == GAME)?;
            let mut game: Save = Save::new(fields[start].1.parse().ok()?);
            fields[start + 1..]
                .iter()
                .for_each(|(key, value)| game.put(key, value));
            Some((Entry::from_fields(id, &fields[..start])?, game))
        };
        Save::from_text(&title, text)
            .and_then(read)
            .ok_or(Unreadable::Damaged)
    }
}

fn title(program: &str) -> String {
    format!("{program} archive")
}
