//! The state of a game being played, and all that can be done to it. Nothing here reads input.

use std::path::Path;

use rand::RngExt;

use super::preferences::Preferences;
use super::stored::SavedGame;
use super::words;
use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::game::{Outcome, Side};
use crate::i18n::{Lang, Localize};
use crate::play::arena;
use crate::play::coach::Coach;
use crate::play::player::SeededPlayer;
use crate::play::player_spec::PlayerSpec;
use crate::play::program::Program;
use crate::play::protocol::link::Fault;
use crate::play::view::{Highlight, Scene, side_name};
use crate::random::{self, Rng};
use crate::record::{MAX_PLIES, Record};
use crate::storage::atomic;
use crate::storage::saves::{self, Saves};
use crate::terminal::console::Console;
use crate::terminal::style::DisplayOptions;

/// A game, its players at their seats, and its automatic save.
pub(crate) struct Table<G: Program> {
    pub(super) game: SavedGame<G>,
    /// `None` where a person sits.
    pub(super) computers: [Option<SeededPlayer<G>>; 2],
    /// Why the side to move has lost, although the rules would let it play on.
    pub(super) forfeit: Option<Fault>,
    /// What has happened since a person last acted, to be shown with the board.
    pub(super) news: Vec<String>,
    /// A failure of the automatic save, until it has been shown.
    pub(super) warning: Option<String>,
    /// Whether a move file holds the game as it stands, or there is nothing new to put in one.
    pub(super) is_filed: bool,
    coach: Option<Coach>,
    saves: Saves,
    rng: Rng,
    lang: Lang,
}

impl<G: Program> Table<G> {
    pub(crate) fn new(
        game: SavedGame<G>,
        saves: Saves,
        invocation: &Invocation,
    ) -> Result<Table<G>, Failure> {
        let lang: Lang = invocation.console.lang();
        let mut table: Table<G> = Table {
            is_filed: game.record.moves().is_empty(),
            game,
            computers: [None, None],
            forfeit: None,
            news: Vec::new(),
            warning: None,
            coach: None,
            saves,
            rng: random::seeded(invocation.seed),
            lang,
        };
        for side in Side::BOTH {
            table.computers[side.index()] =
                table.computer_of(&table.game.players[side.index()].clone())?;
        }
        if let Some(Err(failure)) = table
            .game
            .preferences
            .save_to
            .as_deref()
            .map(atomic::check_writable)
        {
            // Said now, while it can be mended; the write at the end decides the exit status.
            table.warning = Some(failure.localize(lang));
        }
        Ok(table)
    }

    pub(super) fn record(&self) -> &Record<G> {
        &self.game.record
    }

    pub(super) fn turn(&self) -> Side {
        self.record().position().turn()
    }

    pub(super) fn is_person(&self, side: Side) -> bool {
        self.game.players[side.index()].is_person()
    }

    pub(super) fn has_person(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_person(side))
    }

    /// The line that tells of an unfinished game other than this one, if one waits.
    pub(super) fn waiting_game(&self) -> Option<String> {
        (self.has_person() && !self.saves.is_stored() && self.saves.is_one_waiting())
            .then(|| saves::game_waits(self.lang, G::NAME))
    }

    /// The result, by the rules, a forfeit, or the draw that stops two computers.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let may_be_stopped: bool = !self.has_person() || self.record().moves().len() >= MAX_PLIES;
        let stopped =
            || (may_be_stopped && arena::house_draw(self.record())).then_some(Outcome::Draw);
        self.record()
            .outcome()
            .or(self.forfeit.as_ref().map(|_| Outcome::Win(!self.turn())))
            .or_else(stopped)
    }

    /// The board as it should be drawn now, with the news and, at the end, the result.
    pub(super) fn scene(
        &self,
        display: DisplayOptions,
        highlight: Highlight<G::Move>,
    ) -> Scene<'_, G> {
        let SavedGame {
            record,
            players,
            settings,
            preferences,
        } = &self.game;
        let mut notes: Vec<String> = self.news.clone();
        notes.extend(self.outcome().map(|_| self.ending()));
        if preferences.value && self.outcome().is_none() {
            let value: i32 = record
                .position()
                .estimate(settings.heuristic.unwrap_or_default());
            notes.push(words::value(
                self.lang,
                side_name::<G>(self.turn(), self.lang),
                value,
            ));
        }
        Scene {
            record,
            display,
            players: players.each_ref().map(PlayerSpec::label),
            viewer: preferences.viewer,
            legend: preferences.legend,
            highlight,
            is_over: self.outcome().is_some(),
            notes,
        }
    }

    /// Plays a legal move, and adds it to the news.
    pub(super) fn play(&mut self, mv: G::Move) {
        let (position, lang): (&G, Lang) = (self.record().position(), self.lang);
        let mover: String = words::seat::<G>(
            position.turn(),
            &self.game.players[position.turn().index()],
            lang,
        );
        let played: String = words::plays(lang, &mover, &position.write_for_people(mv));
        let told: String = position
            .narrate(mv, lang)
            .map_or(format!("{played}."), |effect| {
                words::and_so(lang, &played, &effect)
            });
        self.news.push(told);
        self.game.record.play(mv);
        self.changed();
    }

    /// The side to move gives up, or its engine has failed.
    pub(super) fn concede(&mut self, why: Fault) {
        // An engine's fault may be mended, so its game stays to be resumed.
        if why == Fault::Resigned {
            self.saves.discard();
        }
        self.forfeit = Some(why);
    }

    /// Goes back to the last turn of a person, or by one move if there is none. False if it cannot.
    pub(super) fn undo(&mut self) -> bool {
        if self.forfeit.is_some() && self.is_person(self.turn()) {
            self.go_to(self.record().moves().len());
            return true;
        }
        let was_theirs = |position: &G| self.is_person(position.turn()) || !self.has_person();
        let target: Option<usize> = self.record().line()[..self.record().moves().len()]
            .iter()
            .rposition(was_theirs);
        target.inspect(|&plies| self.go_to(plies)).is_some()
    }

    /// Replays what one [`Table::undo`] took back. False if there is nothing.
    pub(super) fn redo(&mut self) -> bool {
        if self.game.record.redo().is_none() {
            return false;
        }
        while self.has_person() && !self.is_person(self.turn()) && self.game.record.redo().is_some()
        {
        }
        self.go_to(self.record().moves().len());
        true
    }

    pub(super) fn go_to(&mut self, plies: usize) {
        self.game.record.go_to(plies);
        self.forfeit = None;
        self.news.clear();
        self.changed();
    }

    /// Starts another game. The old one, if unfinished, stays for `--resume`.
    pub(super) fn restart(&mut self, start: G) {
        self.saves.shelve();
        self.game.record = Record::new(start);
        (self.forfeit, self.is_filed) = (None, true);
        self.news.clear();
        for computer in self.computers.iter_mut().flatten() {
            computer.new_game(self.rng.random());
        }
    }

    /// Gives a side to another player.
    pub(super) fn seat(&mut self, side: Side, spec: &str) -> Result<(), Failure> {
        let player: PlayerSpec = PlayerSpec::parse::<G>(spec, self.game.settings)?;
        self.computers[side.index()] = self.computer_of(&player)?;
        self.game.players[side.index()] = player;
        self.forfeit = None;
        self.keep();
        Ok(())
    }

    /// Changes the preferences, in the automatic save too.
    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.game.preferences);
        self.keep();
    }

    /// The coach, who is called in on first need, and the game to ask about.
    pub(super) fn coach(&mut self) -> Result<(&mut Coach, &Record<G>), Failure> {
        let coach: Coach = self.coach.take().map_or_else(Coach::new, Ok)?;
        Ok((self.coach.insert(coach), &self.game.record))
    }

    pub(super) fn write_moves(&mut self, path: &Path) -> Result<(), Failure> {
        let players: [&str; 2] = self
            .game
            .players
            .each_ref()
            .map(|player| player.spec.as_str());
        atomic::write(
            path,
            G::write_record(self.record(), path, players).as_bytes(),
        )?;
        self.is_filed = true;
        Ok(())
    }

    /// Writes the file of `-s`, however the game was left, and says that an unfinished one is kept.
    pub(crate) fn leave(
        mut self,
        console: &Console,
        played: Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.warning
            .take()
            .iter()
            .for_each(|warning| console.warn(warning));
        if let Some(Err(failure)) = self
            .game
            .preferences
            .save_to
            .clone()
            .map(|path| self.write_moves(&path))
        {
            // The moves must survive somewhere, even those of a finished game.
            let _ = self.saves.store(&self.game.write(), self.lang);
            let rescue: String = match self.saves.is_stored() {
                true => saves::game_kept(self.lang, G::NAME),
                false => self.record().notation().join(" "),
            };
            return Err(Failure::trouble(move |lang| {
                format!("{}\n{rescue}", failure.localize(lang))
            }));
        }
        played?;
        if self.record().outcome().is_some() {
            self.saves.discard();
        }
        if self.saves.is_stored() {
            console.say(&saves::game_kept(self.lang, G::NAME))
        } else {
            Ok(())
        }
    }

    fn ending(&self) -> String {
        let [mover, other]: [&str; 2] =
            [self.turn(), !self.turn()].map(|side| side_name::<G>(side, self.lang));
        match &self.forfeit {
            _ if self.record().outcome().is_some() => G::ending(self.record(), self.lang),
            Some(Fault::Resigned) => words::resigns(self.lang, mover, other),
            Some(fault) => words::forfeits(self.lang, mover, &fault.localize(self.lang), other),
            None => match self.record().moves().len() {
                plies if plies >= G::HOUSE_DRAW_PLIES.unwrap_or(MAX_PLIES) => {
                    words::too_long(self.lang, plies)
                }
                _ => words::third_time(self.lang),
            },
        }
    }

    fn computer_of(&mut self, player: &PlayerSpec) -> Result<Option<SeededPlayer<G>>, Failure> {
        let seed: u64 = self.rng.random();
        player
            .kind
            .as_ref()
            .map(|kind| SeededPlayer::new(kind, seed))
            .transpose()
    }

    fn changed(&mut self) {
        self.is_filed = false;
        self.keep();
    }

    /// Brings the automatic save up to date. A game without a move would only push out older ones.
    fn keep(&mut self) {
        let is_begun: bool = !self.record().is_empty();
        if self.outcome().is_some() {
            self.saves.discard();
        } else if is_begun && (self.has_person() || self.saves.is_stored()) {
            self.warning = self
                .saves
                .store(&self.game.write(), self.lang)
                .or(self.warning.take());
        }
    }
}
