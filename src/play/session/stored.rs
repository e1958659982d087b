//! A game in the form that `--resume` brings back.

use std::path::PathBuf;

use super::preferences::Preferences;
use crate::game::Side;
use crate::play::player_spec::{PlayerSpec, Settings};
use crate::play::program::Program;
use crate::record::Record;
use crate::storage::record_fields;
use crate::storage::save::Save;

/// The version of the format.
pub(crate) const VERSION: u32 = 2;

/// A game with its players and settings, before anyone sits down to it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame<G: Program> {
    pub(crate) record: Record<G>,
    pub(crate) players: [PlayerSpec; 2],
    /// Those of the command line, which also apply to a player who joins later.
    pub(crate) settings: Settings,
    pub(crate) preferences: Preferences,
}

impl<G: Program> SavedGame<G> {
    pub(crate) fn write(&self) -> Save {
        let SavedGame {
            record,
            players,
            settings,
            preferences,
        } = self;
        let mut save: Save = Save::new(VERSION);
        save.put("start", record.start().to_saved());
        save.put("p1", &players[0].spec);
        save.put("p2", &players[1].spec);
        save.put("settings", settings);
        save.put("legend", preferences.legend);
        save.put("value", preferences.value);
        save.put("tutor", preferences.tutor);
        save.put("viewer", preferences.viewer.number());
        save.put("offer", preferences.offer);
        if let Some(path) = &preferences.save_to {
            save.put(
                "save-to",
                std::path::absolute(path).as_ref().unwrap_or(path).display(),
            );
        }
        record_fields::write(record, &mut save);
        save
    }

    /// `None` if anything in it is wrong.
    pub(crate) fn read(save: &Save) -> Option<SavedGame<G>> {
        let settings: Settings = Settings::default()
            .with(save.get("settings")?, &Settings::KEYS)
            .ok()?;
        let player = |key: &str| PlayerSpec::parse::<G>(save.get(key)?, settings).ok();
        let preferences: Preferences = Preferences {
            legend: save.parsed("legend")?,
            value: save.parsed("value")?,
            tutor: save.parsed("tutor")?,
            viewer: Side::BOTH
                .into_iter()
                .find(|side| Some(side.number()) == save.parsed("viewer"))?,
            offer: save.parsed("offer")?,
            save_to: save.get("save-to").map(PathBuf::from),
        };
        let record: Record<G> = record_fields::read(G::from_saved(save.get("start")?)?, save)?;
        Some(SavedGame {
            record,
            players: [player("p1")?, player("p2")?],
            settings,
            preferences,
        })
    }
}
