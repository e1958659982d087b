//! What Démineur gives to the archive.

use super::game::{Demineur, Player};
use crate::demineur::formats::save::{self, Preferences, SavedGame};
use crate::demineur::formats::scores::Score;
use crate::demineur::program::summary::{BBBV, BBBV_SOLVED, CLICKS, Level, Loss, MILLISECONDS};
use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::replay::Recording;
use crate::error::Failure;
use crate::session::backend::FinishedGame;
use crate::storage::archive::help::{Help, HelpUsed};
use crate::storage::archive::summary::{Summary, Verdict};
use crate::storage::archive::{Archive, Entry};

impl Demineur {
    pub(super) fn finished_game(&self) -> Option<FinishedGame> {
        (self.game().status() != Status::Playing).then(|| {
            let game: SavedGame = SavedGame {
                preferences: Preferences::default(),
                ..self.saved.clone()
            };
            game.to_save().into()
        })
    }

    pub(super) fn summarize(&self) -> Summary {
        let SavedGame {
            game,
            log,
            stopwatch,
            helped,
            seeded,
            ..
        }: &SavedGame = &self.saved;
        let figures: Figures = Figures::of(game, log);
        let score: Score = Score::new(game.board().setup(), stopwatch.elapsed(), figures.bbbv);
        let (verdict, reason): (Verdict, &str) = match game.status() {
            Status::Won => (Verdict::Won, "cleared"),
            Status::Lost | Status::Playing => (Verdict::Lost, Loss::of(game).name()),
        };
        let counts: [(&str, u64); 4] = [
            (MILLISECONDS, score.time.as_millis() as u64),
            (BBBV, figures.bbbv as u64),
            (BBBV_SOLVED, figures.bbbv_solved as u64),
            (CLICKS, figures.clicks.total() as u64),
        ];
        let is_known: bool = *seeded || matches!(game.deal(), Deal::Given { .. });
        Summary {
            result: verdict.name().to_owned(),
            verdict: Some(verdict),
            reason: reason.to_owned(),
            variant: Level::of(&score).to_string(),
            moves: game.moves().len(),
            help: HelpUsed::default()
                .with(Help::Other, *helped)
                .with(Help::Start, is_known),
            figures: counts.map(|(name, count)| (name.to_owned(), count)).into(),
            ..Summary::default()
        }
    }

    /// It is shown as a replay is, so that its time is not entered again.
    pub(super) fn open_from(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        let recording: Recording = archive
            .open(entry, save::VERSION, SavedGame::from_archive)?
            .recording();
        self.replace(SavedGame::of_recording(&recording));
        self.player = Player::Recorded(Box::new(recording));
        Ok(())
    }
}
