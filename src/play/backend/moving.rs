//! How the position on the board changes, and what becomes of the moves after it.

use std::time::Duration;

use super::game::TwoPlayer;
use super::study::{self, Changes, Mode, Study};
use crate::game::Side;
use crate::play::fault::Fault;
use crate::play::interactive::Interactive;
use crate::play::player_spec::PlayerSpec;
use crate::record::Record;
use crate::record::result::{GameResult, Termination};
use crate::record::seating::Seat;
use crate::record::tree::MoveId;

impl<G: Interactive> TwoPlayer<G> {
    /// Plays a legal move, and notes the time that it took.
    pub(super) fn make_move(&mut self, mv: G::Move) {
        if self.is_browsing() && !self.asks_for_a_reply(mv) {
            if self.record().find_next(mv).is_none() {
                self.saved.study.note(Changes::Notes);
            }
            self.saved.record.add(mv);
            return self.browse_to(self.record().current());
        }
        let mover: Seat = self.record().mover();
        let left: Option<Duration> = self.clock().map(|clock| clock.press(mover));
        self.saved.record.note_move_in_swap2();
        let Study { mode, .. } = self.saved.study;
        self.saved.study.note(if mode == Mode::Browsing {
            Changes::Notes
        } else {
            Changes::Moves
        });
        self.saved.study.mode = Mode::Playing;
        match self
            .record()
            .following()
            .filter(|_| mode == Mode::TakenBack)
        {
            Some(taken_back) => self.replace(taken_back, mv),
            None => self.saved.record.add(mv),
        }
        if let Some(annotation) = self.saved.record.annotation_mut() {
            (annotation.time, annotation.clock) = (Some(self.turn_began.elapsed()), left);
        }
        self.begin_turn();
        self.note_ending();
    }

    /// Whether a move that is tried while browsing is the person's own, and new to the computer.
    pub(super) fn asks_for_a_reply(&self, mv: G::Move) -> bool {
        let mover: Side = self.position().turn();
        self.is_person(mover) && !self.is_person(!mover) && self.record().find_next(mv).is_none()
    }

    /// Plays a move in place of one that was taken back, which may stay as a variation.
    fn replace(&mut self, taken_back: MoveId, mv: G::Move) {
        let is_kept: bool = study::is_worth_keeping(self.record(), taken_back);
        let record: &mut Record<G> = &mut self.saved.record;
        record.add(mv);
        let played: MoveId = record.current();
        record.promote(played, taken_back);
        match (played == taken_back, is_kept) {
            (true, true) => self.saved.study.mode = Mode::TakenBack,
            (true, false) => {
                record.cut();
                record.reopen();
            }
            (false, true) => {}
            (false, false) => {
                record.delete(taken_back);
                record.go_to_move(played);
            }
        }
    }

    /// The side to move loses, without a move.
    pub(super) fn concede(&mut self, termination: Termination) {
        self.end_game(GameResult::lost_by(self.position().turn(), termination));
    }

    /// Ends the game here, although the rules would let it go on.
    pub(super) fn end_game(&mut self, result: GameResult) {
        if self.saved.study.mode == Mode::TakenBack {
            self.saved.record = self.saved.study.record_to_file(self.record());
        }
        self.saved.record.declare(result);
        self.saved.study.note(if self.is_browsing() {
            Changes::Notes
        } else {
            Changes::Moves
        });
        self.before_deletion = None;
        self.follow_with_clock();
        self.note_ending();
    }

    /// The computer to move has failed, or was too slow.
    pub(super) fn forfeit(&mut self, fault: Fault) {
        self.concede(fault.termination());
        self.fault = Some(fault);
    }

    /// A game that is played to its end closes as any does, however it was studied on the way.
    fn note_ending(&mut self) {
        let is_at_the_end = || self.record().current() == self.record().tree().end_of_main_line();
        if self.is_over() && !self.is_browsing() && is_at_the_end() {
            self.saved.study = Study {
                changes: Changes::Finished,
                ..Study::default()
            };
        }
    }

    /// Shows the position after a move. Play goes on only at the end of a game that has no result.
    pub(super) fn browse_to(&mut self, id: MoveId) {
        self.withdraw_early_result();
        self.saved.record.go_to_move(id);
        let record: &Record<G> = self.record();
        let goes_on: bool = !self.is_over()
            && record.tags.stated_outcome().is_none()
            && id == record.tree().end_of_main_line();
        self.saved.study.mode = if goes_on {
            Mode::Playing
        } else {
            Mode::Browsing
        };
        self.saved.study.stays_open = true;
        self.begin_turn();
    }

    /// A result in the middle of a line holds only as long as one stays there.
    fn withdraw_early_result(&mut self) {
        if self.record().following().is_some() {
            self.saved.record.reopen();
        }
    }

    /// Goes back to the last turn of a person, or by one move if there is none. False if it cannot.
    pub(super) fn step_back(&mut self) -> bool {
        if let Some(record) = self.before_deletion.take() {
            self.saved.record = record;
            return true;
        } else if self.is_browsing() {
            let before: MoveId = self.record().tree().parent(self.record().current());
            let moves: bool = before != self.record().current();
            self.browse_to(before);
            return moves;
        }
        if self.is_over()
            && self.record().outcome().is_none()
            && self.is_person(self.position().turn())
        {
            self.saved.record.reopen();
            self.saved.study.note(Changes::Moves);
            return true;
        }
        let is_person: [bool; 2] = self.saved.players.each_ref().map(PlayerSpec::is_person);
        if self
            .saved
            .record
            .take_back_choice(|seat| is_person[seat.index()])
        {
            self.begin_turn();
            return true;
        }
        let was_theirs = |&plies: &usize| {
            is_person[self.record().mover_after(plies).index()] || !self.has_a_person()
        };
        let target: Option<usize> = (0..self.record().moves().len()).rfind(was_theirs);
        let Some(plies) = target else {
            return false;
        };
        let (record, end): (&Record<G>, MoveId) =
            (self.record(), self.record().bookmark().end_of_line);
        // Going back past a fork, or from the middle of a line, leaves other moves standing.
        let fork: usize = record
            .tree()
            .start_of_variation(end)
            .map_or(0, |id| record.tree().ply(id) - 1);
        let takes_back: bool =
            plies >= fork && (self.saved.study.mode == Mode::TakenBack || end == record.current());
        self.go_to(plies);
        if takes_back {
            self.saved.study.mode = Mode::TakenBack;
        }
        true
    }

    /// Replays what one [`TwoPlayer::step_back`] took back. False if there is nothing.
    pub(super) fn step_forward(&mut self) -> bool {
        let Some(following) = self.record().following() else {
            return false;
        };
        if self.is_browsing() {
            self.browse_to(following);
            return true;
        }
        self.withdraw_early_result();
        self.saved.record.redo();
        while self.has_a_person()
            && !self.is_person(self.position().turn())
            && self.saved.record.redo().is_some()
        {}
        self.begin_turn();
        if self.saved.study.changes != Changes::Notes {
            self.note_ending();
        }
        true
    }

    /// Plays on from a ply of the current line, whose later moves stay in the game.
    pub(super) fn go_to(&mut self, plies: usize) {
        self.saved.reopen_unless_decided();
        self.withdraw_early_result();
        self.saved.record.go_to(plies);
        self.saved.study.mode = Mode::Playing;
        self.saved.study.note(Changes::Moves);
        self.begin_turn();
    }
}
