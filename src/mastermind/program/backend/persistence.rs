//! What a game of Mastermind writes: its save, its file of moves, and its entry in the archive.

use std::path::Path;

use super::game::Mastermind;
use crate::i18n::messages;
use crate::mastermind::formats::moves;
use crate::mastermind::formats::save::{self};
use crate::mastermind::program::statistics::ARCHIVE_VIEW;
use crate::session::archive::view::ArchiveView;
use crate::session::backend::{Export, FinishedGame, Persistence, SaveState};
use crate::session::command::FileKind;
use crate::storage::archive::summary::Summary;
use crate::storage::save::Save;

impl Persistence for Mastermind {
    const HAS_SECRET: bool = true;

    const ARCHIVE: ArchiveView = ARCHIVE_VIEW;

    fn save_state(&self) -> SaveState {
        if self.game.is_over() {
            SaveState::Finished
        } else if self.game.attempts().is_empty()
            && self.game.undone().is_empty()
            && !self.game.is_secret_seen()
        {
            SaveState::NotBegun
        } else {
            SaveState::Unfinished
        }
    }

    fn to_save(&self) -> Option<Save> {
        Some(save::write(&self.game, self.settings))
    }

    fn finished(&self) -> Option<FinishedGame> {
        self.finished_game()
    }

    fn summary(&self) -> Summary {
        self.summarize()
    }

    fn export(&self, _: FileKind, _: &Path) -> Export {
        let has_secret: bool = self.game.roles().secret().is_some() && !self.game.is_over();
        Export {
            content: moves::write(&self.game, self.settings.strategy),
            remark: has_secret.then(|| holds_the_secret(self.lang)),
        }
    }
}

messages! {
    holds_the_secret() =>
        "The file holds the secret, so -t goes on with the same game.",
        "Le fichier contient le secret : -t reprend donc la même partie.";
}
