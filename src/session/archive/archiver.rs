//! When a game goes into the archive, in every game.

use jiff::Timestamp;

use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::session::backend::{Backend, FinishedGame, Turn};
use crate::session::output::{Interface, Output};
use crate::storage::archive::summary::Summary;
use crate::storage::archive::{Archive, Entry};

/// Archives the game being played.
pub(in crate::session) struct Archiver {
    pub(in crate::session) archive: Archive,
    /// False for a game that was over when it was opened: whatever is tried in it is only study.
    is_own_game: bool,
    /// The game as it was last archived.
    kept: Option<FinishedGame>,
    /// Whether it is game 1 of the archive.
    is_newest: bool,
    has_failed: bool,
    lang: Lang,
}

impl Archiver {
    pub(in crate::session) fn new(program: &'static str, lang: Lang) -> Archiver {
        Archiver {
            archive: Archive::of(program),
            is_own_game: false,
            kept: None,
            is_newest: false,
            has_failed: false,
            lang,
        }
    }

    pub(in crate::session) fn begin<B: Backend>(&mut self, game: &B) {
        (self.is_own_game, self.kept) = (game.turn() != Turn::Over, None);
    }

    /// Archives a game that has just ended. It keeps its `id`, so it has one entry however often it ends.
    pub(in crate::session) fn update<B: Backend>(
        &mut self,
        game: &mut B,
        id: &str,
        out: &mut Output,
    ) {
        if game.turn() != Turn::Over {
            // A rematch over a network takes the place of the last game without a new beginning.
            self.is_own_game |= game.is_online();
            return;
        } else if !self.is_own_game || out.interface == Interface::Piped || !game.has_person() {
            return;
        }
        let Some(finished) = game
            .finished()
            .filter(|finished| self.kept.as_ref() != Some(finished))
        else {
            return;
        };
        let summary: Summary = Summary {
            ended: Timestamp::now(),
            ..game.summary()
        };
        let id: String = match finished.rematches {
            0 => id.to_owned(),
            count => format!("{id}-{count}"),
        };
        game.rate(&id, &summary, out);
        let written = self.archive.add(&id, summary, &finished.save);
        (self.kept, self.is_newest) = (Some(finished), written.is_ok());
        self.has_failed = written.is_err();
        if let Err(failure) = written {
            out.warn(cannot_archive(self.lang, &failure.localize(self.lang)));
        }
    }

    /// Whether the game is over, and could not be archived.
    pub(in crate::session) fn has_missed<B: Backend>(&self, game: &B) -> bool {
        self.kept.is_some() && self.has_failed && game.turn() == Turn::Over
    }

    pub(in crate::session) fn delete(&mut self, entry: &Entry) -> Result<(), Failure> {
        self.is_newest = false;
        self.archive.delete(entry)
    }

    /// The line that says where the game is, if it is over and archived.
    pub(in crate::session) fn kept_game<B: Backend>(&self, game: &B) -> Option<String> {
        let is_kept: bool = self.kept.is_some() && self.is_newest && game.turn() == Turn::Over;
        is_kept.then(|| game_archived(self.lang, self.archive.program))
    }
}

messages! {
    game_archived(program: &str) =>
        "The game is in the archive: {program} --open 1 shows it.", "La partie est archivée : {program} --open 1 la rouvre.";
    cannot_archive(cause: &str) => "the game cannot be archived ({cause})", "la partie ne peut pas être archivée ({cause})";
}
