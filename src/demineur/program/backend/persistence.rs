//! What Démineur gives to the session's files.

use std::path::Path;

use super::game::Demineur;
use crate::demineur::formats::mine::write_position;
use crate::demineur::formats::moves;
use crate::demineur::rules::game::Status;
use crate::session::backend::{Export, Persistence, SaveState};
use crate::session::command::FileKind;
use crate::storage::save::Save;

impl Persistence for Demineur {
    const HAS_SECRET: bool = true;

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
