//! What a computer player is.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::action::{Action, TimedAction};
use super::clock::share::Clocks;
use super::fault::Fault;
use super::settings::Settings;
use super::swap2;
use crate::game::Game;
use crate::random::{self, Rng};
use crate::record::Record;
use crate::record::swap2::Swap2Step;
use crate::search::analysis::Analysis;
use crate::search::limits::Limits;
use crate::search::searchable::Searchable;

/// Against a person, an engine varies this many plies from the start of the game.
const VARIED_PLIES: usize = 6;

type Listener<'a, M> = &'a (dyn Fn(&Analysis<M>) + Sync);

/// The circumstances of one move.
pub(crate) struct MoveRequest<'a, M> {
    /// A referee's limits, which replace the player's own.
    pub(crate) limits: Option<Limits>,
    /// The time left in a game on a clock.
    pub(crate) clocks: Option<Clocks>,
    /// Raised to ask for the move now.
    pub(crate) stop: &'a AtomicBool,
    /// Hears of each depth that the engine finishes.
    pub(crate) report: Option<Listener<'a, M>>,
    /// A person must not be able to repeat a game that they won.
    pub(crate) against_person: bool,
}

impl<'a, M> MoveRequest<'a, M> {
    pub(crate) fn new(stop: &'a AtomicBool) -> MoveRequest<'a, M> {
        MoveRequest {
            limits: None,
            stop,
            report: None,
            against_person: false,
            clocks: None,
        }
    }

    /// The most that this move may take, if a referee or a clock says.
    pub(crate) fn time(&self) -> Option<Duration> {
        let share = || Some(self.clocks?.own.time_for_a_move());
        self.limits.map_or_else(share, |limits| limits.time)
    }

    /// Runs a search that has no clock of its own, and stops it when `time` is up.
    pub(super) fn within_time<T>(&self, search: impl FnOnce(&AtomicBool) -> T) -> T {
        let stop: &AtomicBool = self.stop;
        let Some(time) = self.time() else {
            return search(stop);
        };
        let (started, over): (Instant, AtomicBool) = (Instant::now(), AtomicBool::new(false));
        thread::scope(|scope| {
            let timer: thread::ScopedJoinHandle<()> = scope.spawn(|| {
                while started.elapsed() < time
                    && !stop.load(Ordering::Relaxed)
                    && !over.load(Ordering::Relaxed)
                {
                    thread::park_timeout(Duration::from_millis(2));
                }
                over.store(true, Ordering::Relaxed);
            });
            let answer: T = search(&over);
            over.store(true, Ordering::Relaxed);
            timer.thread().unpark();
            answer
        })
    }

    /// Whether the game is so young that a person could learn it by heart.
    pub(super) fn must_vary<G: Game>(&self, game: &Record<G>) -> bool {
        self.against_person && game.moves().len() < VARIED_PLIES
    }

    /// The limits of an engine with these settings. A clock replaces its usual time, but not one
    /// that was set.
    pub(crate) fn limits_of(&self, own: Settings) -> Limits {
        match (self.limits, self.time()) {
            (Some(limits), _) => limits,
            (None, None) => own.limits(),
            (None, Some(share)) => Limits {
                time: Some(own.time.map_or(share, |time| time.min(share))),
                ..own.limits()
            },
        }
    }
}

/// One way of choosing moves.
pub(crate) trait Player<G: Game>: Send {
    /// Chooses a legal move in an unfinished game. Only an outside program can fail to.
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault>;

    /// Does what its clock is not to pay for, such as starting a program.
    fn prepare(&mut self, _game: &Record<G>, _request: &MoveRequest<G::Move>) -> Result<(), Fault> {
        Ok(())
    }

    /// Does what a step of Swap2 asks.
    fn open(
        &mut self,
        game: &Record<G>,
        step: Swap2Step,
        request: &MoveRequest<G::Move>,
        rng: &mut Rng,
    ) -> Result<Action<G::Move>, Fault>
    where
        G: Searchable,
    {
        Ok(swap2::act_at_a_glance(
            game,
            step,
            request.time(),
            request.stop,
            rng,
        ))
    }

    /// Forgets the game just played.
    fn forget(&mut self) {}
}

/// A player with its own random numbers.
pub(crate) struct SeededPlayer<G: Game> {
    player: Box<dyn Player<G>>,
    rng: Rng,
}

impl<G: Game> SeededPlayer<G> {
    pub(crate) fn new(player: Box<dyn Player<G>>, seed: u64) -> SeededPlayer<G> {
        SeededPlayer {
            player,
            rng: random::seeded(seed),
        }
    }

    pub(crate) fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
    ) -> Result<Analysis<G::Move>, Fault> {
        self.player.think(game, request, &mut self.rng)
    }

    /// Does whatever the game asks of it now.
    pub(crate) fn act(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
    ) -> TimedAction<G::Move>
    where
        G: Searchable,
    {
        let prepared: Result<(), Fault> = self.player.prepare(game, request);
        let asked: Instant = Instant::now();
        let action: Result<Action<G::Move>, Fault> =
            prepared.and_then(|()| match game.swap2_step() {
                Some(step) => self.player.open(game, step, request, &mut self.rng),
                None => Ok(Action::Move(self.think(game, request)?.best_move())),
            });
        TimedAction {
            action,
            time: asked.elapsed(),
        }
    }

    pub(crate) fn new_game(&mut self, seed: u64) {
        self.player.forget();
        self.rng = random::seeded(seed);
    }
}
