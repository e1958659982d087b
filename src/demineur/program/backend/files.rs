//! The files that the command line asks for: the layout of `--save`, the replay of `--record`.

use std::path::{Path, PathBuf};

use crate::demineur::formats::{replay, save_layout};
use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::game::Game;
use crate::demineur::rules::replay::Recording;
use crate::demineur::view::narration;
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::session::output::Output;
use crate::storage::folders;
use crate::storage::text::name_of;

/// A file that is written during the session. A failure is told at once, and again as the exit status.
struct OutputFile {
    path: PathBuf,
    /// How the last write went.
    outcome: Option<Result<(), Failure>>,
}

impl OutputFile {
    fn report(&mut self, outcome: Result<(), Failure>, lang: Lang, out: &mut Output) {
        if let Err(failure) = &outcome {
            out.warn(failure.localize(lang));
        }
        self.outcome = Some(outcome);
    }
}

pub(crate) struct OutputFiles {
    layout: Option<OutputFile>,
    /// The deal whose layout was last written.
    deal: Option<Deal>,
    replay: Option<OutputFile>,
    lang: Lang,
}

impl OutputFiles {
    pub(crate) fn new(layout: Option<PathBuf>, replay: Option<PathBuf>, lang: Lang) -> OutputFiles {
        let unwritten = |path: PathBuf| OutputFile {
            path,
            outcome: None,
        };
        OutputFiles {
            layout: layout.map(unwritten),
            deal: None,
            replay: replay.map(unwritten),
            lang,
        }
    }

    /// Writes the layout, if it is laid and has changed.
    pub(super) fn write_layout(&mut self, game: &Game, out: &mut Output) {
        if let Some(file) = &mut self.layout
            && game.is_laid()
            && self.deal.replace(game.deal()) != Some(game.deal())
        {
            file.report(save_layout(&file.path, game.board()), self.lang, out);
        }
    }

    /// Another board comes, whose deal may look like the last.
    pub(super) fn forget_deal(&mut self) {
        self.deal = None;
    }

    /// Writes the replay of a game that has opened something.
    pub(super) fn write_replay(&mut self, recording: impl FnOnce() -> Recording, out: &mut Output) {
        if let Some(file) = &mut self.replay
            && let Some(recording) = Some(recording()).filter(|own| own.game.has_begun())
        {
            let outcome: Result<(), Failure> = save_replay(&file.path, &recording, self.lang)
                .map(|kept| kept.into_iter().for_each(|kept| out.say(kept)));
            file.report(outcome, self.lang, out);
        }
    }

    /// Says what became of each file. If no game has ended, the replay is that of the one left.
    pub(super) fn finish(
        &mut self,
        unfinished: impl FnOnce() -> Recording,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if self
            .replay
            .as_ref()
            .is_some_and(|file| file.outcome.is_none())
        {
            self.write_replay(unfinished, out);
        }
        match self.layout.take().map(|file| file.outcome) {
            Some(Some(outcome)) => outcome?,
            Some(None) => out.say(narration::nothing_laid(self.lang)),
            None => {}
        }
        match self.replay.take() {
            Some(OutputFile {
                path,
                outcome: Some(outcome),
            }) => outcome.map(|()| out.say(replay_saved(self.lang, &name_of(&path))))?,
            Some(_) => out.say(nothing_to_record(self.lang)),
            None => {}
        }
        Ok(())
    }
}

/// The replay that it replaces may be someone's best game, so a copy of that is kept. It gives the
/// line that says where.
pub(crate) fn save_replay(
    path: &Path,
    recording: &Recording,
    lang: Lang,
) -> Result<Option<String>, Failure> {
    folders::replace(path, || replay::save(path, recording), |_| true, lang)
}

messages! {
    replay_saved(path: &str) => "The replay is saved to {path}.", "L'enregistrement est sauvegardé dans {path}.";
    nothing_to_record() =>
        "No replay was saved, as no cell was opened.", "Rien n'a été enregistré, car aucune case n'a été ouverte.";
}
