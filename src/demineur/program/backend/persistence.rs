//! What Démineur gives to the session's files.

use std::path::Path;

use super::game::Demineur;
use crate::demineur::formats::mine::write_position;
use crate::demineur::formats::moves;
use crate::demineur::program::statistics::ARCHIVE_VIEW;
use crate::demineur::rules::game::Status;
use crate::session::archive::view::ArchiveView;
use crate::session::backend::{Export, FinishedGame, Persistence, SaveState};
use crate::session::command::FileKind;
use crate::storage::archive::summary::Summary;
use crate::storage::save::Save;

impl Persistence for Demineur {
    const HAS_SECRET: bool = true;

    const ARCHIVE: ArchiveView = ARCHIVE_VIEW;

    fn save_state(&self) -> SaveState {
        match self.game().status() {
            Status::Playing
                if self.game().moves().is_empty() && self.game().undone().is_empty() =>
            {
                SaveState::NotBegun
            }
            Status::Playing => SaveState::Unfinished,
            Status::Won | Status::Lost => SaveState::Finished,
        }
    }

    fn to_save(&self) -> Option<Save> {
        Some(self.saved.to_save())
    }

    fn finished(&self) -> Option<FinishedGame> {
        self.finished_game()
    }

    fn summary(&self) -> Summary {
        self.summarize()
    }

    fn export(&self, kind: FileKind, _: &Path) -> Export {
        let content: String = match kind {
            FileKind::Moves => moves::write(self.game()),
            FileKind::Position => write_position(self.shown().board()),
        };
        Export {
            content,
            remark: None,
        }
    }
}
