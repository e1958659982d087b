//! The state of a two-player game being played: its record, its players and its coach.

use std::time::{Duration, Instant};

use rand::RngExt;

use super::coaching::state::Coaching;
use super::computer::SeatedComputer;
use super::network::intent::Intent;
use super::saved_game::SavedGame;
use super::study::{Mode, Study};
use crate::error::Failure;
use crate::game::{Outcome, Side};
use crate::i18n::Lang;
use crate::play::arena::referee::house_draw;
use crate::play::clock::game_clock::GameClock;
use crate::play::fault::Fault;
use crate::play::interactive::Interactive;
use crate::play::player_spec::{PlayerKind, PlayerSpec};
use crate::play::remote::friend::Remote;
use crate::play::tables::LazyTables;
use crate::play::view::Highlight;
use crate::random::{self, Rng};
use crate::record::result::GameResult;
use crate::record::seating::Seat;
use crate::record::time_control::TimeControl;
use crate::record::{MAX_PLIES, Record};
use crate::storage::archive::help::{Help, HelpUsed};
use crate::terminal::style::DisplayOptions;

/// What a person may be asked, to answer yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// By the side to move. It lapses with the turn.
    DrawOffer,
    RatingReset,
}

/// A game between two seats.
pub(crate) struct TwoPlayer<G: Interactive> {
    pub(super) saved: SavedGame<G>,
    /// For each seat; `None` where a person sits.
    computers: [Option<SeatedComputer<G>>; 2],
    /// What went wrong with the engine that has forfeited.
    pub(super) fault: Option<Fault>,
    pub(super) highlight: Highlight<G::Move>,
    /// The words that go with the highlight, or the tutor's objection.
    pub(super) remarks: Vec<String>,
    /// The game as it was before `delete`, until anything else changes it.
    pub(super) before_deletion: Option<Record<G>>,
    pub(super) coaching: Coaching<G>,
    /// The link to the other seat, if that is across a network.
    pub(super) remote: Option<Remote<G>>,
    /// The name of the program, by which the two ends of a link know that they play the same game.
    pub(super) program: &'static str,
    /// What the dialogue for this game has chosen, until the person is asked for an address.
    pub(super) intent: Option<Intent>,
    pub(super) unanswered: Option<Question>,
    /// When the side to move got the turn.
    pub(super) turn_began: Instant,
    pub(super) tables: LazyTables<G>,
    rng: Rng,
    /// The pause before each move, when two computers play.
    pub(super) pace: Duration,
    pub(super) display: DisplayOptions,
}

impl<G: Interactive> TwoPlayer<G> {
    pub(crate) fn new(
        saved: SavedGame<G>,
        tables: LazyTables<G>,
        seed: u64,
        display: DisplayOptions,
    ) -> Result<TwoPlayer<G>, Failure> {
        let mut game: TwoPlayer<G> = TwoPlayer {
            saved,
            computers: [None, None],
            fault: None,
            highlight: Highlight::Nothing,
            remarks: Vec::new(),
            before_deletion: None,
            coaching: Coaching::new(),
            remote: None,
            program: "",
            intent: None,
            unanswered: None,
            turn_began: Instant::now(),
            tables,
            rng: random::seeded(seed),
            pace: Duration::ZERO,
            display,
        };
        for seat in Seat::BOTH {
            game.seat_player(seat, game.saved.players[seat.index()].clone())?;
        }
        game.begin_turn();
        Ok(game)
    }

    pub(crate) fn paced(self, pace: Duration) -> TwoPlayer<G> {
        TwoPlayer { pace, ..self }
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.saved.record
    }

    pub(super) fn position(&self) -> &G {
        self.record().position()
    }

    pub(super) fn lang(&self) -> Lang {
        self.display.lang
    }

    pub(super) fn is_over(&self) -> bool {
        self.record().result().is_some()
    }

    pub(super) fn is_person(&self, side: Side) -> bool {
        self.saved.player_of(side).is_person()
    }

    pub(super) fn has_a_person(&self) -> bool {
        self.saved.players.iter().any(PlayerSpec::is_person)
    }

    /// The computer whose turn it is, and the game to think about.
    pub(super) fn computer_to_move(&mut self) -> Option<(&mut SeatedComputer<G>, &Record<G>)> {
        let seat: Seat = self.record().mover();
        Some((self.computers[seat.index()].as_mut()?, &self.saved.record))
    }

    /// Whether a person is stepping through the game, so that no computer or clock may run.
    pub(crate) fn is_browsing(&self) -> bool {
        self.saved.study.is_browsing()
    }

    /// Another game from the same position, with the same clock and opening.
    pub(super) fn start_again(&mut self) {
        let mut record: Record<G> = Record::new(self.record().start().clone());
        if let Some(swap2) = self.record().swap2 {
            record.start_swap2(swap2.opener);
        }
        self.open_game(record, self.time_control());
    }

    /// A record that has its times goes on with them; any other gets those of `control`.
    pub(super) fn open_game(&mut self, mut record: Record<G>, control: Option<TimeControl>) {
        self.remote.take().iter_mut().for_each(Remote::hang_up);
        self.saved.clock = GameClock::of_record(&record)
            .or_else(|| Some(GameClock::set_for(&mut record, control?)));
        (self.saved.record, self.saved.study, self.fault) = (record, Study::default(), None);
        self.saved.help = HelpUsed::default().with(Help::Loaded, !self.record().is_empty());
        for computer in self.computers.iter_mut().flatten() {
            computer.new_game(self.rng.random());
        }
        self.begin_turn();
    }

    /// Gives a seat to the player that `spec` names.
    pub(super) fn change_player(&mut self, seat: Seat, spec: &str) -> Result<(), Failure> {
        self.seat_player(seat, PlayerSpec::parse::<G>(spec, self.saved.settings)?)?;
        self.saved.reopen_unless_decided();
        if self.is_browsing() {
            self.saved.study.mode = Mode::Playing;
        }
        self.begin_turn();
        Ok(())
    }

    pub(super) fn seat_player(&mut self, seat: Seat, player: PlayerSpec) -> Result<(), Failure> {
        let seed: u64 = self.rng.random();
        let computer = |kind: &PlayerKind| kind.build(seed, &self.tables).map(SeatedComputer::new);
        self.computers[seat.index()] = player.kind.as_ref().map(computer).transpose()?;
        self.saved.players[seat.index()] = player;
        Ok(())
    }

    /// Starts the mover's time, unless the game could go on for ever and is stopped here.
    pub(super) fn begin_turn(&mut self) {
        (self.turn_began, self.before_deletion) = (Instant::now(), None);
        self.unanswered
            .take_if(|question| *question == Question::DrawOffer);
        let may_be_stopped: bool = !self.has_a_person() || self.record().moves().len() >= MAX_PLIES;
        if may_be_stopped && !self.is_browsing() && !self.is_over() && house_draw(self.record()) {
            self.saved
                .record
                .declare(GameResult::by_the_rules(Outcome::Draw));
        }
        self.follow_with_clock();
    }
}
