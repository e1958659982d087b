//! Writing the files that a person asks for.

use std::fs;
use std::path::{Path, PathBuf};

use super::backend::{Export, Persistence};
use super::command::FileKind;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::storage::atomic;
use crate::storage::text::name_of;

/// One of a game's files, as it would be written now.
pub(super) struct GameFile {
    path: PathBuf,
    export: Export,
    /// Whether it is a list of moves that has none.
    is_empty: bool,
}

/// What came of a write that did not fail.
pub(super) enum Written {
    /// With what the person must know to load the file again.
    Done(Option<String>),
    /// An empty record never replaces a file.
    Spared,
}

impl GameFile {
    pub(super) fn of(game: &impl Persistence, kind: FileKind, path: &Path) -> GameFile {
        GameFile {
            path: path.to_owned(),
            export: game.export(kind, path),
            is_empty: kind == FileKind::Moves && !has_moves(game),
        }
    }

    /// The file of `-s`, if there is one.
    pub(super) fn of_output(game: &impl Persistence) -> Option<GameFile> {
        Some(GameFile::of(game, FileKind::Moves, &game.output_file()?))
    }

    pub(super) fn would_erase(&self) -> bool {
        self.is_empty && fs::metadata(&self.path).is_ok_and(|old| old.is_file() && old.len() > 0)
    }

    pub(super) fn write(&self) -> Result<Written, Failure> {
        if self.would_erase() {
            return Ok(Written::Spared);
        }
        atomic::write(&self.path, self.export.content.as_bytes())?;
        Ok(Written::Done(self.export.remark.clone()))
    }

    pub(super) fn why_spared(&self, lang: Lang) -> String {
        spared(lang, &name_of(&self.path))
    }
}

/// The plain file of a game's moves.
pub(super) fn move_list(game: &impl Persistence) -> String {
    game.export(FileKind::Moves, Path::new("")).content
}

/// The same in few lines: its header, then all the moves on one.
pub(super) fn compact_move_list(game: &impl Persistence) -> String {
    let list: String = move_list(game);
    let (mut lines, moves): (Vec<&str>, Vec<&str>) =
        list.lines().partition(|line| line.starts_with('#'));
    let moves: String = moves.join(" ");
    lines.push(&moves);
    lines.join("\n")
}

pub(super) fn has_moves(game: &impl Persistence) -> bool {
    move_list(game)
        .lines()
        .any(|line| !line.is_empty() && !line.starts_with('#'))
}

messages! {
    spared(path: &str) =>
        "No move has been played, so {path} is left as it is.", "Aucun coup n'a été joué : {path} reste tel quel.";
}
