//! A person's clicks: played, held back by the tutor, or wasted.

use super::game::{Demineur, Player};
use crate::demineur::coach::judgement;
use crate::demineur::rules::click::Click;
use crate::demineur::rules::game::{Game, Move, MoveError, Status};
use crate::i18n::{Localize, sentence};
use crate::session::output::Output;

/// What came of the clicks of one line.
#[derive(Default)]
pub(super) struct Played {
    pub(super) has_changed: bool,
    /// The click that the tutor stopped at, and why.
    pub(super) held_back: Option<(Move, String)>,
}

impl Demineur {
    /// Plays the clicks of a line, as far as they can be played. In a review, they play on from there.
    pub(super) fn play_clicks(
        &mut self,
        clicks: Vec<Move>,
        is_tutored: bool,
        out: &mut Output,
    ) -> Played {
        let mut played: Played = Played::default();
        if self.viewer.is_some()
            && clicks
                .first()
                .is_some_and(|&first| self.shown().clone().play(first).is_ok())
        {
            played.has_changed = self.play_on(out);
        }
        for click in clicks {
            if let Some(why) = is_tutored.then(|| self.objection(click)).flatten() {
                played.held_back = Some((click, why));
                break;
            }
            let tried: Result<(), MoveError> = match self.viewer {
                Some(_) => self.shown().clone().play(click),
                None => self.saved.game.play(click),
            };
            if let Err(error) = tried {
                self.refuse(click, error, out);
                break;
            }
            self.point_at(click.spot());
            self.follow_game(out);
            played.has_changed = true;
        }
        played
    }

    /// Counts a click that did nothing, while the clock runs.
    pub(super) fn waste(&mut self, click: Click) {
        if self.game().has_begun() && self.game().status() == Status::Playing {
            self.saved.log.waste(click, self.saved.stopwatch.millis());
        }
    }

    /// Undoes or redoes a click. The solver's game is its own, and stays as it is.
    pub(super) fn retrace(
        &mut self,
        step: fn(&mut Game) -> Option<Move>,
        out: &mut Output,
    ) -> bool {
        let Some(click) = (!self.is_autoplayed())
            .then(|| step(&mut self.saved.game))
            .flatten()
        else {
            return false;
        };
        self.point_at(click.spot());
        self.take_over(out);
        true
    }

    /// The game has gone back to some moment, from which it is the person's, and counts for no best time.
    pub(super) fn take_over(&mut self, out: &mut Output) {
        self.player = Player::Person;
        self.saved.helped = true;
        self.follow_game(out);
    }

    fn objection(&mut self, click: Move) -> Option<String> {
        let game: &Game = &self.saved.game;
        let Move::Open(spot) = click else { return None };
        if game.status() != Status::Playing
            || game.is_first_click_safe()
            || !game.board().size().contains(spot)
        {
            return None;
        }
        // Its silence tells as much as its objection.
        self.saved.helped = true;
        judgement::objection(self.lang, game.board(), spot)
    }

    fn refuse(&mut self, click: Move, error: MoveError, out: &mut Output) {
        if !matches!(error, MoveError::Outside(..)) {
            self.waste(Click::of(click, self.game().board()));
        }
        // On the screen, a stray click needs no comment.
        if !(out.is_screen() && matches!(error, MoveError::Over | MoveError::AlreadyOpen(_))) {
            out.refuse(sentence(&error.localize(self.lang)));
        }
    }
}
