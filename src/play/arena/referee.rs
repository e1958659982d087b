//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::game::{self, Game, Outcome, Side};
use crate::play::program::Program;
use crate::play::protocol::link::Fault;
use crate::record::{MAX_PLIES, Record};

/// A finished game of a match. Its players are 0 and 1, whichever side they had.
#[derive(Clone, Debug)]
pub(crate) struct Played<G: Game> {
    /// From 0.
    pub(crate) number: usize,
    pub(crate) record: Record<G>,
    pub(crate) outcome: Outcome,
    /// Why the side to move lost, if the rules did not end the game.
    pub(crate) forfeit: Option<Fault>,
    /// For each player, its time and its number of moves.
    pub(super) thinking: [(Duration, u32); 2],
}

impl<G: Game> Played<G> {
    /// Player 0 has the first side in even games.
    pub(crate) fn player_of(&self, side: Side) -> usize {
        side.index() ^ (self.number % 2)
    }
}

/// Whether a game between two computers is stopped here as a draw, though the rules let it go on.
pub(crate) fn house_draw<G: Program>(record: &Record<G>) -> bool {
    let plies: usize = record.moves().len();
    let is_third_time = || game::occurrences(&record.line()[..plies], record.position()) >= 2;
    plies >= MAX_PLIES || G::HOUSE_DRAW_PLIES.is_some_and(|most| plies >= most || is_third_time())
}

/// Plays an opening out, asking `choose` for each player's moves. `None` if it was stopped.
pub(super) fn play<G: Program>(
    number: usize,
    opening: Record<G>,
    stop: &AtomicBool,
    mut choose: impl FnMut(usize, &Record<G>) -> Result<G::Move, Fault>,
) -> Option<Played<G>> {
    let mut played: Played<G> = Played {
        number,
        record: opening,
        outcome: Outcome::Draw,
        forfeit: None,
        thinking: Default::default(),
    };
    while played.record.outcome().is_none() && !house_draw(&played.record) {
        let side: Side = played.record.position().turn();
        let player: usize = played.player_of(side);
        let asked: Instant = Instant::now();
        let choice: Result<G::Move, Fault> = choose(player, &played.record);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        played.thinking[player].0 += asked.elapsed();
        played.thinking[player].1 += 1;
        let is_legal = |mv: &G::Move| played.record.position().legal_moves().contains(mv);
        match choice.and_then(|mv| {
            if is_legal(&mv) {
                Ok(mv)
            } else {
                Err(Fault::Illegal(format!("{mv:?}")))
            }
        }) {
            Ok(mv) => played.record.play(mv),
            Err(fault) => {
                return Some(Played {
                    outcome: Outcome::Win(!side),
                    forfeit: Some(fault),
                    ..played
                });
            }
        }
    }
    Some(Played {
        outcome: played.record.outcome().unwrap_or(Outcome::Draw),
        ..played
    })
}
