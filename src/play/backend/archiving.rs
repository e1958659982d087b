//! What a two-player game gives to the archive, and the help that is noted for it on the way.

use super::game::TwoPlayer;
use super::new_game::english_name;
use super::preferences::Preferences;
use super::rating::no_longer_rated;
use super::saved_game::{self, SavedGame};
use super::study::{Changes, Mode, Study};
use crate::error::Failure;
use crate::game::{Outcome, Side};
use crate::play::interactive::Interactive;
use crate::play::player_spec::{PlayerKind, PlayerSpec};
use crate::play::remote::friend::Remote;
use crate::play::statistics::{FRIEND, REMOTE};
use crate::record::Record;
use crate::record::result::{GameResult, Termination};
use crate::record::seating::Seat;
use crate::session::backend::FinishedGame;
use crate::session::form::Form;
use crate::session::output::Output;
use crate::storage::archive::help::{Help, HelpUsed};
use crate::storage::archive::summary::{Summary, Verdict};
use crate::storage::archive::{Archive, Entry};

impl<G: Interactive> TwoPlayer<G> {
    /// `was_at_stake` is whether the rating depended on the game until now.
    pub(super) fn note_help(&mut self, help: Help, was_at_stake: bool, out: &mut Output) {
        self.saved.help.add(help);
        if was_at_stake {
            out.say(no_longer_rated(self.lang()));
        }
    }

    /// Notes the help that is on while a person moves.
    pub(super) fn note_standing_help(&mut self) {
        let Preferences { tutor, value, .. }: Preferences = self.saved.preferences;
        let is_analysed: bool = value || self.live_lines().is_some();
        self.saved.help = (self.saved.help)
            .with(Help::Tutor, tutor)
            .with(Help::Analysis, is_analysed)
            .with(Help::Undo, self.is_browsing());
    }

    /// An engine's fault may be mended, so a forfeit is no end.
    pub(super) fn finished_game(&self) -> Option<FinishedGame> {
        let result: GameResult = self.record().result()?;
        let is_played_out: bool =
            matches!(self.saved.study.changes, Changes::Finished | Changes::Moves);
        (is_played_out && !self.is_browsing() && result.termination != Termination::Forfeit).then(
            || FinishedGame {
                save: self.to_archive().write(),
                rematches: self.remote().map_or(0, Remote::rematches),
            },
        )
    }

    pub(super) fn summarize(&self) -> Option<Summary> {
        let (record, side): (&Record<G>, Option<Side>) = (self.record(), self.persons_side());
        let result: GameResult = record.result()?;
        let verdict = |side: Side| match result.outcome {
            Outcome::Draw => Verdict::Drawn,
            Outcome::Win(winner) if winner == side => Verdict::Won,
            Outcome::Win(_) => Verdict::Lost,
        };
        let figures = [
            (
                "clock_seconds",
                self.time_control().map(|control| control.base.as_secs()),
            ),
            ("swap2", record.swap2.map(|_| 1)),
        ];
        Some(Summary {
            result: result.outcome.name().to_owned(),
            verdict: side.map(verdict),
            reason: result.termination.name().to_owned(),
            variant: record.start().variant_words(),
            opponent: side.map_or(FRIEND.to_owned(), |side| self.name_for_statistics(!side)),
            side,
            moves: record.moves().len(),
            help: self.help_used(),
            figures: figures
                .into_iter()
                .filter_map(|(name, count)| Some((name.to_owned(), count?)))
                .collect(),
            ..Summary::default()
        })
    }

    pub(super) fn help_used(&self) -> HelpUsed {
        let record: &Record<G> = self.record();
        let variant: Form = record
            .start()
            .variant_fields(Form::for_new_game(self.lang()), self.lang());
        let is_usual_start: bool =
            G::start_of(&variant).is_ok_and(|usual| usual == *record.start());
        let help: HelpUsed = match self.remote() {
            Some(remote) => HelpUsed::default().with(Help::Undo, remote.has_taken_back()),
            None => self.saved.help,
        };
        help.with(Help::Start, !is_usual_start)
    }

    pub(super) fn open_from(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        let archived: SavedGame<G> =
            archive.open(entry, saved_game::VERSION, SavedGame::read_archived)?;
        self.open_game(archived.record, None);
        for (seat, player) in Seat::BOTH.into_iter().zip(archived.players) {
            self.seat_player(seat, player)?;
        }
        (self.saved.study, self.saved.help) = (archived.study, archived.help);
        self.saved.preferences.viewer = archived.preferences.viewer;
        self.begin_turn();
        Ok(())
    }

    /// The game without what may be gone when it is opened again: files, and outside programs.
    fn to_archive(&self) -> SavedGame<G> {
        let mut game: SavedGame<G> = SavedGame {
            preferences: Preferences {
                viewer: self
                    .persons_side()
                    .filter(|_| G::CAN_TURN)
                    .unwrap_or(Side::First),
                ..Preferences::default()
            },
            study: Study {
                mode: Mode::Browsing,
                ..Study::default()
            },
            clock: None,
            help: HelpUsed::default(),
            ..self.saved.clone()
        };
        for side in Side::BOTH {
            let player: &mut PlayerSpec = &mut game.players[self.record().seat_of(side).index()];
            if needs_files(player) {
                game.record
                    .tags
                    .set(G::PLAYER_TAGS[side.index()], &player.label());
                *player = PlayerSpec {
                    spec: FRIEND.to_owned(),
                    kind: None,
                };
            }
        }
        game
    }

    /// `None` if both sides are played at this keyboard.
    pub(super) fn persons_side(&self) -> Option<Side> {
        match self.remote() {
            Some(remote) => Some(remote.side_of(remote.role())),
            None => Side::BOTH
                .into_iter()
                .find(|&side| self.is_person(side) && !self.is_person(!side)),
        }
    }

    /// One name for a player, in whichever language it was chosen.
    fn name_for_statistics(&self, side: Side) -> String {
        let player: &PlayerSpec = self.saved.player_of(side);
        match self.remote() {
            Some(remote) => format!(
                "{REMOTE}{}",
                remote.name_of(remote.role_of(side)).unwrap_or_default()
            ),
            None if needs_files(player) || player.rung().is_some() => player.label(),
            None => english_name(&player.spec.to_lowercase()).to_owned(),
        }
    }
}

fn needs_files(player: &PlayerSpec) -> bool {
    matches!(
        player.kind,
        Some(PlayerKind::Outside { .. } | PlayerKind::Own { .. })
    )
}
