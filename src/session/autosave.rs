//! When a game's automatic save is written, kept and dropped, in every game.

use super::backend::{Backend, SaveState};
use super::output::Output;
use crate::i18n::{Lang, messages};
use crate::storage::save::Save;
use crate::storage::saves::Saves;

/// The automatic save of the game being played.
pub(super) struct Autosave {
    /// `None` for a session that keeps nothing, such as a lesson.
    saves: Option<Saves>,
    /// The game as it was last written, or as it was loaded if that needs no writing.
    known: Option<Save>,
    lang: Lang,
}

impl Autosave {
    pub(super) fn new<B: Backend>(game: &B, saves: Option<Saves>, lang: Lang) -> Autosave {
        let known: Option<Save> = if B::HAS_SECRET || game.is_online() {
            None
        } else {
            game.to_save()
        };
        Autosave { saves, known, lang }
    }

    /// Brings the save in line with the game. One without a move, or without a person, would
    /// only push out older ones.
    pub(super) fn update<B: Backend>(&mut self, game: &B, out: &mut Output) {
        match game.save_state() {
            SaveState::Unfinished if game.has_person() || self.is_stored() => self.store(game, out),
            SaveState::NotBegun | SaveState::Unfinished => {}
            SaveState::Finished => {
                self.known = None;
                self.saves.iter_mut().for_each(Saves::discard);
            }
        }
    }

    /// Keeps a game whose own file could not be written, even a finished one.
    pub(super) fn rescue<B: Backend>(&mut self, game: &B, out: &mut Output) {
        self.known = None;
        self.store(game, out);
    }

    /// The name of the game being played, which stays the same when it is resumed.
    pub(super) fn id(&self) -> Option<&str> {
        Some(&self.saves.as_ref()?.id)
    }

    /// Another game starts. The last one, if unfinished, stays for `--resume`.
    pub(super) fn shelve(&mut self) {
        self.known = None;
        self.saves.iter_mut().for_each(Saves::shelve);
    }

    /// Whether `--resume` would find the game being played.
    pub(super) fn is_stored(&self) -> bool {
        self.saves.as_ref().is_some_and(Saves::is_stored)
    }

    /// The line that says so.
    pub(super) fn kept_game(&self) -> Option<String> {
        let saves: &Saves = self.saves.as_ref().filter(|saves| saves.is_stored())?;
        Some(game_kept(self.lang, saves.program))
    }

    /// The line that tells of another unfinished game, unless this one is itself being resumed.
    pub(super) fn waiting_game(&self) -> Option<String> {
        let saves: &Saves = self.saves.as_ref().filter(|saves| !saves.is_stored())?;
        saves
            .is_one_waiting()
            .then(|| game_waits(self.lang, saves.program))
    }

    fn store<B: Backend>(&mut self, game: &B, out: &mut Output) {
        if let (Some(saves), Some(save)) = (&mut self.saves, game.to_save())
            && self.known.as_ref() != Some(&save)
        {
            if let Some(trouble) = saves.store(&save, self.lang) {
                out.warn(trouble);
            }
            self.known = saves.is_stored().then_some(save);
        }
    }
}

messages! {
    game_waits(program: &str) =>
        "An unfinished game waits: {program} --resume", "Une partie inachevée vous attend : {program} --resume";
    game_kept(program: &str) =>
        "The game is kept: {program} --resume goes on with it.", "La partie est gardée : {program} --resume la reprend.";
}
