//! The kinds of help that a person may have had in a game.

use std::fmt;

use crate::storage::save::Save;

/// Its key in an automatic save.
const KEY: &str = "help";

/// Something that keeps a result from being the person's own, against the usual odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Tutor,
    /// Any other word from the engine or the solver, such as `lines`, `why` or the value.
    Analysis,
    /// A move was taken back, or tried in a variation.
    Undo,
    /// The first moves came from a file.
    Loaded,
    /// The start was not the usual one, or the secret could be known.
    Start,
    /// A player was changed on the way.
    Opponent,
    /// Help of a kind that was not recorded.
    Other,
}

impl Help {
    const NAMES: [(Help, &str); 8] = [
        (Help::Hint, "hint"),
        (Help::Tutor, "tutor"),
        (Help::Analysis, "analysis"),
        (Help::Undo, "undo"),
        (Help::Loaded, "loaded"),
        (Help::Start, "start"),
        (Help::Opponent, "opponent"),
        (Help::Other, "other"),
    ];
}

/// All the help of one game. It is written as names with spaces between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HelpUsed(u8);

impl HelpUsed {
    /// A name that a later version has added is still help.
    pub(super) fn read(names: &str) -> HelpUsed {
        let named = |name: &str| {
            let known = Help::NAMES.into_iter().find(|&(_, own)| own == name);
            known.map_or(Help::Other, |(help, _)| help)
        };
        names
            .split_whitespace()
            .map(named)
            .fold(HelpUsed::default(), |used, help| used.with(help, true))
    }

    pub(crate) fn of_save(save: &Save) -> HelpUsed {
        HelpUsed::read(save.get(KEY).unwrap_or_default())
    }

    /// Adds its field to the save of an unfinished game, if it needs one.
    pub(crate) fn write(self, save: &mut Save) {
        if !self.is_empty() {
            save.put(KEY, self);
        }
    }

    pub(crate) fn add(&mut self, help: Help) {
        *self = self.with(help, true);
    }

    /// This and one more kind, if that was used.
    pub(crate) fn with(self, help: Help, was_used: bool) -> HelpUsed {
        HelpUsed(self.0 | u8::from(was_used) << help as u8)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn names(self) -> Vec<&'static str> {
        let used = Help::NAMES
            .into_iter()
            .filter(|&(help, _)| self.with(help, true) == self);
        used.map(|(_, name)| name).collect()
    }
}

impl fmt::Display for HelpUsed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.names().join(" "))
    }
}
