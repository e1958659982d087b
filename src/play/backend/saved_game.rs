//! A game in the form that `--resume` brings back.

use std::path::{Path, PathBuf};

use super::new_game::level_name;
use super::preferences::Preferences;
use super::study::{self, Changes, Mode, Study};
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::clock::game_clock::GameClock;
use crate::play::export::export;
use crate::play::interactive::Interactive;
use crate::play::player_spec::{PlayerKind, PlayerSpec};
use crate::play::settings::Settings;
use crate::play::view::Scene;
use crate::record::Record;
use crate::record::result::{GameResult, Termination};
use crate::session::backend::Export;
use crate::storage::archive::help::{Help, HelpUsed};
use crate::storage::record_fields;
use crate::storage::save::Save;
use crate::terminal::style::DisplayOptions;

/// The version of the format.
pub(crate) const VERSION: u32 = 2;

/// A game with its players and settings, before anyone sits down to it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame<G: Interactive> {
    pub(crate) record: Record<G>,
    /// For each seat.
    pub(crate) players: [PlayerSpec; 2],
    /// Those of the command line, which also apply to a player who joins later.
    pub(crate) settings: Settings,
    pub(crate) preferences: Preferences,
    pub(crate) study: Study,
    pub(crate) clock: Option<GameClock>,
    pub(crate) help: HelpUsed,
}

impl<G: Interactive> SavedGame<G> {
    pub(crate) fn player_of(&self, side: Side) -> &PlayerSpec {
        &self.players[self.record.seat_of(side).index()]
    }

    /// The warning that is due if an outside engine plays a variant that it cannot be told of.
    pub(crate) fn engine_caveat(&self, lang: Lang) -> Option<String> {
        let is_outside =
            |player: &PlayerSpec| matches!(player.kind, Some(PlayerKind::Outside { .. }));
        let caveat: Option<String> = self.record.start().caveat(lang);
        caveat.filter(|_| self.players.iter().any(is_outside))
    }

    /// The bare board, as its players and preferences have it drawn.
    pub(crate) fn scene(&self, display: DisplayOptions) -> Scene<'_, G> {
        Scene {
            players: Side::BOTH.map(|side| level_name(&self.player_of(side).label(), display.lang)),
            viewer: self.preferences.viewer,
            legend: self.preferences.legend,
            ..Scene::of(&self.record, display)
        }
    }

    /// The file of the moves, whose name may choose the format.
    pub(crate) fn move_file(&self, path: &Path, lang: Lang) -> Export {
        let players: [&str; 2] = Side::BOTH.map(|side| {
            self.players[self.record.seating.seat_of(side).index()]
                .spec
                .as_str()
        });
        let mut file: Export = export(self.study.record_to_file(&self.record), path, players, lang);
        let taken_back = self
            .record
            .following()
            .filter(|_| self.study.mode == Mode::TakenBack);
        if taken_back.is_some_and(|id| study::is_worth_keeping(&self.record, id)) {
            let earlier: String = file.remark.map_or_else(String::new, |remark| remark + " ");
            file.remark = Some(earlier + &drops_taken_back(lang));
        }
        file
    }

    /// Lifts an engine's forfeit, or the draw that stopped two computers. Neither says how the
    /// game would end with other players, or the same ones mended.
    pub(super) fn reopen_unless_decided(&mut self) {
        let is_open = |result: GameResult| {
            matches!(
                result.termination,
                Termination::Forfeit | Termination::Rules
            )
        };
        if self.record.declared_result().is_some_and(is_open) {
            self.record.reopen();
        }
    }

    pub(crate) fn write(&self) -> Save {
        let SavedGame {
            record,
            players,
            settings,
            preferences,
            study,
            clock,
            help,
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
        if !preferences.rated {
            save.put("unrated", true);
        }
        if preferences.full_screen {
            save.put("screen", true);
        }
        if let Some(path) = &preferences.save_to {
            save.put(
                "save-to",
                std::path::absolute(path).as_ref().unwrap_or(path).display(),
            );
        }
        help.write(&mut save);
        clock.iter().for_each(|clock| clock.write(&mut save));
        study.write(&mut save, record.following().is_some());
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
            rated: save.parsed("unrated") != Some(true),
            offer: save.parsed("offer")?,
            full_screen: save.parsed("screen") == Some(true),
            save_to: save.get("save-to").map(PathBuf::from),
            saves_over_source: false,
        };
        let record: Record<G> = record_fields::read(G::from_saved(save.get("start")?)?, save)?;
        let mut game: SavedGame<G> = SavedGame {
            record,
            players: [player("p1")?, player("p2")?],
            settings,
            preferences,
            study: Study::read(save),
            clock: match save.get("clock") {
                Some(_) => Some(GameClock::read(save)?),
                None => None,
            },
            help: HelpUsed::of_save(save).with(Help::Other, save.version == 1),
        };
        if !game.study.is_browsing() && game.study.changes != Changes::Notes {
            game.reopen_unless_decided();
        }
        Some(game)
    }

    /// The same for a game of the archive, which is opened to be looked at.
    pub(crate) fn read_archived(save: &Save) -> Option<SavedGame<G>> {
        let mut game: SavedGame<G> = SavedGame::read(save)?;
        game.study.changes = Changes::None;
        game.help.add(Help::Loaded);
        Some(game)
    }
}

messages! {
    drops_taken_back() =>
        "The moves that were taken back are not in the file; prev steps back and keeps them.",
        "Les coups annulés ne sont pas dans le fichier ; précédent recule en les gardant.";
}
