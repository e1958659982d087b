//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::game::{self, Game, Outcome};
use crate::play::action::{Action, TimedAction};
use crate::play::clock::game_clock::GameClock;
use crate::play::clock::share::Clocks;
use crate::play::fault::Fault;
use crate::play::opponents::Opponents;
use crate::record::result::GameResult;
use crate::record::seating::Seat;
use crate::record::time_control::TimeControl;
use crate::record::{MAX_PLIES, Record};

/// A finished game of a match.
#[derive(Clone, Debug)]
pub(crate) struct Played<G: Game> {
    /// From 0.
    pub(crate) number: usize,
    pub(crate) record: Record<G>,
    pub(crate) outcome: Outcome,
    /// Who lost and why, if the rules did not end the game.
    pub(crate) forfeit: Option<(Seat, Fault)>,
    /// For each seat, its time and its number of moves.
    pub(super) thinking: [(Duration, u32); 2],
}

/// Whether a game between two computers is stopped here as a draw, though the rules let it go on.
pub(crate) fn house_draw<G: Opponents>(record: &Record<G>) -> bool {
    let plies: usize = record.moves().len();
    let is_third_time = || game::occurrences(&record.line()[..plies], record.position()) >= 2;
    plies >= MAX_PLIES || G::HOUSE_DRAW_PLIES.is_some_and(|most| plies >= most || is_third_time())
}

/// Plays an opening out. `ask` gets each seat's action, given its clocks. `None` if it was stopped.
pub(super) fn play<G: Opponents>(
    number: usize,
    mut record: Record<G>,
    control: Option<TimeControl>,
    stop: &AtomicBool,
    mut ask: impl FnMut(Seat, &Record<G>, Option<Clocks>) -> TimedAction<G::Move>,
) -> Option<Played<G>> {
    let first: Seat = Seat::BOTH[number % 2];
    match record.swap2 {
        Some(_) => record.start_swap2(first),
        None => record.seating.first_side = first,
    }
    let mut clock: Option<GameClock> =
        control.map(|control| GameClock::set_for(&mut record, control));
    let mut thinking: [(Duration, u32); 2] = Default::default();
    let mut forfeit: Option<(Seat, Fault)> = None;
    let outcome: Outcome = loop {
        if let Some(result) = record.result() {
            break result.outcome;
        } else if house_draw(&record) {
            record.declare(GameResult::by_the_rules(Outcome::Draw));
            continue;
        }
        let seat: Seat = record.mover();
        let TimedAction { action, time } =
            ask(seat, &record, clock.map(|clock| clock.told_to::<G>(seat)));
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        thinking[seat.index()].0 += time;
        thinking[seat.index()].1 += 1;
        let is_in_time: bool = clock.as_mut().is_none_or(|clock| clock.charge(seat, time));
        let action = if is_in_time {
            action
        } else {
            Err(Fault::OutOfTime)
        };
        if let Err(fault) = action.and_then(|action| carry_out(action, &mut record, clock.as_mut()))
        {
            record.declare(GameResult::lost_by(
                record.position().turn(),
                fault.termination(),
            ));
            forfeit = Some((seat, fault));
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

fn carry_out<G: Game>(
    action: Action<G::Move>,
    record: &mut Record<G>,
    mut clock: Option<&mut GameClock>,
) -> Result<(), Fault> {
    let moves: Vec<G::Move> = match action {
        Action::Move(mv) => vec![mv],
        Action::Place(stones) => {
            record.choose_to_place();
            stones
        }
        Action::Take(side) => {
            record.take_side(side);
            Vec::new()
        }
    };
    for mv in moves {
        if !record.position().legal_moves().contains(&mv) {
            return Err(Fault::Illegal(format!("{mv:?}")));
        }
        if let Some(clock) = &mut clock {
            clock.press(record.mover());
        }
        record.note_move_in_swap2();
        record.play(mv);
    }
    Ok(())
}
