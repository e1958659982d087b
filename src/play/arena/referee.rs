//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::game::{self, Game, Outcome, Side};
use crate::play::opponents::Opponents;
use crate::play::protocol::link::Fault;
use crate::record::result::{GameResult, Termination};
use crate::record::seating::Seat;
use crate::record::{MAX_PLIES, Record};

/// A finished game of a match.
#[derive(Clone, Debug)]
pub(crate) struct Played<G: Game> {
    /// From 0.
    pub(crate) number: usize,
    pub(crate) record: Record<G>,
    pub(crate) outcome: Outcome,
    /// Why the side to move lost, if the rules did not end the game.
    pub(crate) forfeit: Option<Fault>,
    /// For each seat, its time and its number of moves.
    pub(super) thinking: [(Duration, u32); 2],
}

/// Whether a game between two computers is stopped here as a draw, though the rules let it go on.
pub(crate) fn house_draw<G: Opponents>(record: &Record<G>) -> bool {
    let plies: usize = record.moves().len();
    let is_third_time = || game::occurrences(&record.line()[..plies], record.position()) >= 2;
    plies >= MAX_PLIES || G::HOUSE_DRAW_PLIES.is_some_and(|most| plies >= most || is_third_time())
}

/// Plays an opening out, asking `choose` for each seat's moves. `None` if it was stopped.
pub(super) fn play<G: Opponents>(
    number: usize,
    mut record: Record<G>,
    stop: &AtomicBool,
    mut choose: impl FnMut(Seat, &Record<G>) -> Result<G::Move, Fault>,
) -> Option<Played<G>> {
    record.seating.first_side = Seat::BOTH[number % 2];
    let mut thinking: [(Duration, u32); 2] = Default::default();
    let mut forfeit: Option<Fault> = None;
    let outcome: Outcome = loop {
        if let Some(result) = record.result() {
            break result.outcome;
        } else if house_draw(&record) {
            record.declare(GameResult::by_the_rules(Outcome::Draw));
            continue;
        }
        let side: Side = record.position().turn();
        let (seat, asked): (Seat, Instant) = (record.seating.seat_of(side), Instant::now());
        let choice: Result<G::Move, Fault> = choose(seat, &record);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        thinking[seat.index()].0 += asked.elapsed();
        thinking[seat.index()].1 += 1;
        match choice.and_then(|mv| checked(record.position(), mv)) {
            Ok(mv) => record.play(mv),
            Err(fault) => {
                record.declare(GameResult::lost_by(side, Termination::Forfeit));
                forfeit = Some(fault);
            }
        }
    };
    Some(Played {
        number,
        record,
        outcome,
        forfeit,
        thinking,
    })
}

fn checked<G: Game>(position: &G, mv: G::Move) -> Result<G::Move, Fault> {
    if position.legal_moves().contains(&mv) {
        Ok(mv)
    } else {
        Err(Fault::Illegal(format!("{mv:?}")))
    }
}
