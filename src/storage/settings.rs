//! The settings that a person chose in `ludotheque`, which every game then follows.

use std::fs;
use std::path::PathBuf;

use super::folders::{config_folder, no_home};
use super::save::Save;
use super::{atomic, text};
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::terminal::style::Notation;
use crate::terminal::theme::Theme;

const VERSION: u32 = 1;

/// What the heading of the file calls it.
const NAME: &str = "settings";

/// Each is `None` until it is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) theme: Option<Theme>,
    pub(crate) lang: Option<Lang>,
    pub(crate) notation: Option<Notation>,
}

impl Settings {
    /// Those that are remembered: none, if there is no file.
    pub(crate) fn load() -> Result<Settings, Failure> {
        Ok(read()?.map_or_else(Settings::default, |save| {
            Settings::from_words(|key| save.parsed(key))
        }))
    }

    /// From the word that each key has. One that is unknown counts as no choice.
    pub(crate) fn from_words(word_of: impl Fn(&str) -> Option<String>) -> Settings {
        let place = |key: &str, names: &[&str]| {
            names
                .iter()
                .position(|&name| Some(name) == word_of(key).as_deref())
        };
        Settings {
            theme: place("theme", &Theme::NAMES).map(|place| Theme::ALL[place]),
            lang: place("lang", &Lang::NAMES).map(|place| Lang::ALL[place]),
            notation: place("notation", &Notation::NAMES).map(|place| Notation::ALL[place]),
        }
    }

    /// These, and the others where these make no choice.
    pub(crate) fn or(self, others: Settings) -> Settings {
        Settings {
            theme: self.theme.or(others.theme),
            lang: self.lang.or(others.lang),
            notation: self.notation.or(others.notation),
        }
    }

    /// Each key, with its word if it is chosen.
    pub(crate) fn words(self) -> [(&'static str, Option<&'static str>); 3] {
        [
            (
                "theme",
                self.theme.map(|theme| Theme::NAMES[theme as usize]),
            ),
            ("lang", self.lang.map(|lang| Lang::NAMES[lang as usize])),
            (
                "notation",
                self.notation
                    .map(|notation| Notation::NAMES[notation as usize]),
            ),
        ]
    }

    /// Remembers them. Keys that a later version added stay in the file.
    pub(crate) fn store(self) -> Result<(), Failure> {
        let path: PathBuf = path().ok_or_else(|| Failure::trouble(no_home))?;
        let old: Save = read().ok().flatten().unwrap_or_else(|| Save::new(VERSION));
        let mut save: Save = Save::new(old.version);
        let others = old
            .fields()
            .filter(|&(key, _)| self.words().iter().all(|&(own, _)| own != key));
        let chosen = self
            .words()
            .into_iter()
            .filter_map(|(key, word)| Some((key, word?)));
        for (key, value) in chosen
            .collect::<Vec<(&str, &str)>>()
            .into_iter()
            .chain(others)
        {
            save.put(key, value);
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| atomic::cannot_write_to(folder, error))?;
        }
        atomic::write(&path, save.to_text(NAME).as_bytes())
    }
}

fn path() -> Option<PathBuf> {
    Some(config_folder()?.join(NAME))
}

fn read() -> Result<Option<Save>, Failure> {
    let Some(path) = path().filter(|path| path.is_file()) else {
        return Ok(None);
    };
    let save: Option<Save> = Save::from_text(NAME, &text::decode(&text::read_bytes(&path)?));
    save.map(Some)
        .ok_or_else(|| Failure::trouble(move |lang| damaged(lang, &text::name_of(&path))))
}

messages! {
    damaged(path: &str) =>
        "the settings in {path} are damaged: choose them again in ludotheque",
        "les réglages de {path} sont abîmés : choisissez-les à nouveau dans ludotheque";
}
