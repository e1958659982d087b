//! An opening book: the scores of positions near the start, each backed up from deep searches.
//!
//! It holds no moves. A move is in the book when the position that it leads to is, so transpositions
//! and mirror images need no entry of their own.
//!
//! Inside its [`Envelope`], a file lists the entries by rising key: the key in 8 bytes, the score
//! in 2 and the depth in 1, little-endian.

use super::score::Score;
use crate::i18n::Phrase;
use crate::storage::envelope::{Envelope, EnvelopeError};

const ENVELOPE: Envelope = Envelope {
    signature: *b"LUDOBOOK",
    version: 1,
    name: Phrase::new("an opening book", "une bibliothèque d'ouvertures"),
};

const ENTRY_BYTES: usize = 11;

/// What a book knows of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookEntry {
    /// The `book_key` that its game gives it.
    pub(crate) key: u64,
    /// For the side to move.
    pub(crate) score: Score,
    /// The depth of its own search; 0 for a leaf, which has only been judged from the move before.
    pub(crate) depth: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Book {
    /// By rising key.
    entries: Vec<BookEntry>,
}

impl Book {
    pub(crate) fn new(mut entries: Vec<BookEntry>) -> Book {
        entries.sort_unstable_by_key(|entry| entry.key);
        Book { entries }
    }

    /// A book that ships with the program.
    pub(crate) fn built_in(file: &[u8]) -> Book {
        Book::from_bytes(file).expect("a built-in book is sound")
    }

    pub(super) fn entry(&self, key: u64) -> Option<BookEntry> {
        let place: usize = self
            .entries
            .binary_search_by_key(&key, |entry| entry.key)
            .ok()?;
        Some(self.entries[place])
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut body: Vec<u8> = Vec::new();
        for entry in &self.entries {
            body.extend(entry.key.to_le_bytes());
            body.extend((entry.score as i16).to_le_bytes());
            body.push(entry.depth);
        }
        ENVELOPE.seal(body)
    }

    pub(crate) fn from_bytes(file: &[u8]) -> Result<Book, EnvelopeError> {
        let (entries, []) = ENVELOPE.open(file)?.as_chunks() else {
            return Err(EnvelopeError::Damaged);
        };
        let entry = |&[key @ .., low, high, depth]: &[u8; ENTRY_BYTES]| BookEntry {
            key: u64::from_le_bytes(key),
            score: i16::from_le_bytes([low, high]).into(),
            depth,
        };
        Ok(Book::new(entries.iter().map(entry).collect()))
    }
}
