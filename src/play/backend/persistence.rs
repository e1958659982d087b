//! What a two-player game puts in files.

use std::path::{Path, PathBuf};

use super::game::TwoPlayer;
use super::study::{Changes, Study};
use crate::i18n::{Phrase, messages};
use crate::play::interactive::Interactive;
use crate::play::remote::friend::Remote;
use crate::play::statistics::archive_view;
use crate::record::result::Termination;
use crate::session::archive::view::ArchiveView;
use crate::session::backend::{Export, FinishedGame, Persistence, SaveState};
use crate::session::command::FileKind;
use crate::storage::archive::summary::Summary;
use crate::storage::save::Save;

impl<G: Interactive> Persistence for TwoPlayer<G> {
    const USUAL_FILE: Phrase = Phrase::new("game.pgn", "partie.pgn");

    const ARCHIVE: ArchiveView = archive_view::<G>();

    fn save_state(&self) -> SaveState {
        let study: Study = self.saved.study;
        match self.record().result() {
            _ if self.remote().is_some_and(Remote::is_worth_saving) => SaveState::Unfinished,
            // Nobody came.
            _ if self.live_remote().is_some() => SaveState::Finished,
            _ if study.changes == Changes::Notes => SaveState::Unfinished,
            // Looking through a game is no reason to push another out of the saves.
            _ if study.is_browsing() && study.changes < Changes::Moves => SaveState::NotBegun,
            _ if study.is_browsing() => SaveState::Unfinished,
            _ if study.changes == Changes::None && (study.stays_open || self.is_over()) => {
                SaveState::NotBegun
            }
            // An engine's fault may be mended, so its game stays to be resumed.
            Some(result) if result.termination != Termination::Forfeit => SaveState::Finished,
            _ if self.record().is_empty() => SaveState::NotBegun,
            _ => SaveState::Unfinished,
        }
    }

    fn to_save(&self) -> Option<Save> {
        let mut save: Save = self.saved.write();
        if let Some(remote) = self.remote().filter(|remote| remote.is_worth_saving()) {
            remote.write(&mut save);
        }
        Some(save)
    }

    fn finished(&self) -> Option<FinishedGame> {
        self.finished_game()
    }

    fn summary(&self) -> Summary {
        self.summarize().unwrap_or_default()
    }

    fn export(&self, kind: FileKind, path: &Path) -> Export {
        let position: &G = self.position();
        match kind {
            FileKind::Moves => self.saved.move_file(path, self.lang()),
            FileKind::Position => Export {
                content: position.position_file(),
                remark: (!position.file_holds_turn())
                    .then(|| needs_turn(self.lang(), position.turn().number())),
            },
        }
    }

    fn offers_to_save(&self) -> bool {
        let study: Study = self.saved.study;
        self.saved.preferences.offer && !(study.stays_open && study.changes == Changes::None)
    }

    fn is_loaded_from_output(&self) -> bool {
        self.saved.preferences.saves_over_source
    }

    fn output_file(&self) -> Option<PathBuf> {
        self.saved.preferences.save_to.clone()
    }
}

messages! {
    needs_turn(side: usize) =>
        "The file cannot say whose turn it is: load it with --turn {side}.",
        "Le fichier ne peut pas dire qui a le trait : chargez-le avec --turn {side}.";
}
