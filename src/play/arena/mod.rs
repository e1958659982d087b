//! Matches between computers.

mod openings;
pub(crate) mod referee;
mod repeats;
mod report;
mod sprt;
pub(crate) mod subcommand;
pub(crate) mod tally;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

pub(crate) use self::referee::Played;
use self::tally::{Scorer, Tally};
use super::action::{Action, TimedAction};
use super::agent::{Agent, Playable};
use super::clock::share::Clocks;
use super::fault::Fault;
use super::opponents::Opponents;
use super::player::{MoveRequest, SeededPlayer};
use super::player_spec::PlayerKind;
use super::tables::LazyTables;
use crate::error::Failure;
use crate::random;
use crate::record::Record;
use crate::record::seating::Seat;
use crate::record::time_control::TimeControl;
use std::ops::ControlFlow;

/// The games of a match. Each opening is played twice, the players changing sides.
pub(crate) struct Schedule<G: Opponents> {
    /// Random openings are played on from here.
    pub(crate) start: Record<G>,
    /// Taken in turn; if there are none, they are drawn at random.
    pub(crate) openings: Vec<Record<G>>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) games: usize,
    pub(crate) seed: u64,
    pub(crate) tables: LazyTables<G>,
}

impl<G: Opponents> Schedule<G> {
    pub(crate) fn new(start: G, games: usize, seed: u64) -> Schedule<G> {
        Schedule {
            start: Record::new(start),
            openings: Vec::new(),
            clock: None,
            games,
            seed,
            tables: LazyTables::none(),
        }
    }

    /// Plays the games on `jobs` cores, until done or stopped. `heard` gets each as it ends, and
    /// may break the match off.
    pub(crate) fn play(
        &self,
        kinds: [&PlayerKind; 2],
        jobs: usize,
        stop: &AtomicBool,
        mut heard: impl FnMut(Played<G>, &Tally) -> ControlFlow<()>,
    ) -> Result<Tally, Failure> {
        let pair = |_| {
            Ok([
                kinds[0].build(0, &self.tables)?,
                kinds[1].build(0, &self.tables)?,
            ])
        };
        let pairs: Vec<[SeededPlayer<G>; 2]> = (0..jobs.min(self.games))
            .map(pair)
            .collect::<Result<_, Failure>>()?;
        let next_game: AtomicUsize = AtomicUsize::new(0);
        let (finished, results) = mpsc::channel::<Played<G>>();
        let mut scorer: Scorer = Scorer::default();
        thread::scope(|scope| {
            for mut computers in pairs {
                let (finished, next): (mpsc::Sender<Played<G>>, &AtomicUsize) =
                    (finished.clone(), &next_game);
                scope.spawn(move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    for number in numbers.take_while(|&number| number < self.games) {
                        for (player, computer) in computers.iter_mut().enumerate() {
                            computer.new_game(self.seed_of(number, player));
                        }
                        let ask = |seat: Seat, game: &Record<G>, clocks: Option<Clocks>| {
                            computers[seat.index()].act(
                                game,
                                &MoveRequest {
                                    clocks,
                                    ..MoveRequest::new(stop)
                                },
                            )
                        };
                        let Some(played) =
                            referee::play(number, self.opening_of(number), self.clock, stop, ask)
                        else {
                            return;
                        };
                        let _ = finished.send(played);
                    }
                });
            }
            drop(finished);
            for played in results {
                scorer.count(&played);
                if heard(played, &scorer.tally).is_break() {
                    next_game.store(self.games, Ordering::Relaxed);
                    break;
                }
            }
        });
        Ok(scorer.tally)
    }

    fn opening_of(&self, game: usize) -> Record<G> {
        match self.openings.len() {
            // Its players find their own.
            0 if self.start.swap2.is_some() => self.start.clone(),
            0 => openings::balanced(
                &self.start,
                self.tables.get(),
                &mut random::seeded(self.seed_of(game - game % 2, 2)),
            ),
            count => self.openings[game / 2 % count].clone(),
        }
    }

    /// A seed for either player of a game, or as stream 2 for its opening.
    fn seed_of(&self, game: usize, stream: usize) -> u64 {
        random::seed_of_job(self.seed, (3 * game + stream) as u64)
    }
}

/// Plays `games` games from `start`, and counts them for `one`.
///
/// Openings are random and balanced, and each is played from both sides. The same seed gives
/// the same match, unless a player is limited by time.
pub fn play_match<G: Playable>(
    start: &G,
    one: &mut dyn Agent<G>,
    other: &mut dyn Agent<G>,
    games: usize,
    seed: u64,
) -> Tally {
    let schedule: Schedule<G> = Schedule::new(start.clone(), games, seed);
    let mut scorer: Scorer = Scorer::default();
    for number in 0..games {
        one.new_game(schedule.seed_of(number, 0));
        other.new_game(schedule.seed_of(number, 1));
        let choose = |seat: Seat, game: &Record<G>, _| {
            let asked: Instant = Instant::now();
            let choice: Option<G::Move> = match seat {
                Seat::One => one.choose(game),
                Seat::Two => other.choose(game),
            };
            TimedAction {
                action: choice.map(Action::Move).ok_or(Fault::Resigned),
                time: asked.elapsed(),
            }
        };
        if let Some(played) = referee::play(
            number,
            schedule.opening_of(number),
            None,
            &AtomicBool::new(false),
            choose,
        ) {
            scorer.count(&played);
        }
    }
    scorer.tally
}
