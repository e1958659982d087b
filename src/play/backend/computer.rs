//! A computer at its seat, which thinks on another thread.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::game::Game;
use crate::play::clock::share::Clocks;
use crate::play::coach::explain::Explain;
use crate::play::coach::wording::thought;
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::session::job::{self, JobControl, JobProgress};
use crate::terminal::style::DisplayOptions;

/// [`SeededPlayer::act`], or [`SeededPlayer::think`] where the whole analysis is wanted.
type Request<G, T> = fn(&mut SeededPlayer<G>, &Record<G>, &MoveRequest<<G as Game>::Move>) -> T;

/// A player that a job can borrow.
pub(crate) struct SeatedComputer<G: Game> {
    player: Arc<Mutex<SeededPlayer<G>>>,
    /// The seed of a new game that the player has yet to hear of, as it may still be thinking.
    new_game: Option<u64>,
}

impl<G: Explain> SeatedComputer<G> {
    pub(crate) fn new(player: SeededPlayer<G>) -> SeatedComputer<G> {
        SeatedComputer {
            player: Arc::new(Mutex::new(player)),
            new_game: None,
        }
    }

    pub(super) fn new_game(&mut self, seed: u64) {
        self.new_game = Some(seed);
    }

    /// The work of answering `ask`, for a [`Job`](crate::session::job::Job).
    pub(crate) fn search<T>(
        &mut self,
        record: &Record<G>,
        against_person: bool,
        clocks: Option<Clocks>,
        display: DisplayOptions,
        ask: Request<G, T>,
    ) -> impl FnOnce(&JobControl) -> T + Send + use<G, T> {
        let player: Arc<Mutex<SeededPlayer<G>>> = Arc::clone(&self.player);
        let (record, new_game): (Record<G>, Option<u64>) = (record.clone(), self.new_game.take());
        move |control| {
            let mut player: MutexGuard<SeededPlayer<G>> = job::lock(&player);
            new_game.into_iter().for_each(|seed| player.new_game(seed));
            let report = |analysis: &Analysis<G::Move>| {
                control.report(JobProgress::Thought(thought(
                    record.line(),
                    analysis,
                    display,
                )));
            };
            let request: MoveRequest<G::Move> = MoveRequest {
                report: Some(&report),
                against_person,
                clocks,
                ..MoveRequest::new(&control.stop)
            };
            ask(&mut player, &record, &request)
        }
    }
}
