//! Writing the files that a person asks for.

use std::fs;
use std::path::{Path, PathBuf};

use super::backend::{Export, Persistence};
use super::command::FileKind;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::storage::atomic;
use crate::storage::folders;
use crate::storage::text::name_of;

/// One of a game's files, as it would be written now.
pub(crate) struct GameFile {
    path: PathBuf,
    export: Export,
    /// Whether it is a list of moves that has none.
    is_empty: bool,
}

/// What came of a write that did not fail.
pub(crate) enum Written {
    /// With what the person must know of the new file, and of the old.
    Done(Vec<String>),
    /// An empty record never replaces a file.
    Spared,
}

impl GameFile {
    pub(super) fn of(game: &impl Persistence, kind: FileKind, path: &Path) -> GameFile {
        let export: Export = game.export(kind, path);
        GameFile {
            path: path.to_owned(),
            is_empty: kind == FileKind::Moves && !(has_data(&export.content) && has_moves(game)),
            export,
        }
    }

    /// A file of moves that no session holds.
    pub(crate) fn of_moves(path: &Path, export: Export, is_empty: bool) -> GameFile {
        GameFile {
            path: path.to_owned(),
            export,
            is_empty,
        }
    }

    pub(super) fn content(&self) -> &str {
        &self.export.content
    }

    pub(super) fn would_erase(&self) -> bool {
        self.is_empty && fs::metadata(&self.path).is_ok_and(|old| old.is_file() && old.len() > 0)
    }

    pub(crate) fn write(&self, lang: Lang) -> Result<Written, Failure> {
        if self.would_erase() {
            return Ok(Written::Spared);
        }
        let new: &[u8] = self.content().as_bytes();
        let kept: Option<String> = folders::replace(
            &self.path,
            || atomic::write(&self.path, new),
            |old| !new.starts_with(old),
            lang,
        )?;
        Ok(Written::Done(
            self.export.remark.iter().cloned().chain(kept).collect(),
        ))
    }

    pub(crate) fn why_spared(&self, lang: Lang) -> String {
        spared(lang, &name_of(&self.path))
    }
}

/// The file of a game's moves, in the plainest format that holds all of it.
pub(super) fn move_list(game: &impl Persistence) -> String {
    game.export(FileKind::Moves, Path::new("")).content
}

/// The same in few lines: its header, then all the moves on one, unless it has tags and notes.
pub(super) fn compact_move_list(game: &impl Persistence) -> String {
    let list: String = move_list(game);
    if list.starts_with('[') {
        return list;
    }
    let (mut lines, moves): (Vec<&str>, Vec<&str>) =
        list.lines().partition(|line| line.starts_with('#'));
    let moves: String = moves.join(" ");
    lines.push(&moves);
    lines.join("\n")
}

pub(super) fn has_moves(game: &impl Persistence) -> bool {
    has_data(&move_list(game))
}

fn has_data(file: &str) -> bool {
    file.lines()
        .any(|line| !line.is_empty() && !line.starts_with('#'))
}

messages! {
    spared(path: &str) =>
        "No move has been played, so {path} is left as it is.", "Aucun coup n'a été joué : {path} reste tel quel.";
}
