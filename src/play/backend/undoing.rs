//! Undo, redo and `goto`, with what is said of them.

use super::game::TwoPlayer;
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::numbering;
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::storage::archive::help::Help;

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn take_back(&mut self, out: &mut Output) -> bool {
        if self.before_deletion.is_some() {
            out.note(restored(self.lang()));
            return self.step_back();
        }
        let was_at_stake: bool = self.is_at_stake(out);
        let is_undone: bool = self.step(TwoPlayer::step_back, taken_back, out);
        if is_undone && !self.is_browsing() {
            self.note_help(Help::Undo, was_at_stake, out);
        }
        is_undone
    }

    pub(super) fn replay(&mut self, out: &mut Output) -> bool {
        self.step(TwoPlayer::step_forward, replayed, out)
    }

    /// Undoes or redoes, and says which moves that concerned.
    fn step(
        &mut self,
        step: fn(&mut Self) -> bool,
        done: fn(Lang, &str) -> String,
        out: &mut Output,
    ) -> bool {
        let (before, was_browsing): (Vec<String>, bool) = (self.move_names(), self.is_browsing());
        if !step(self) {
            return false;
        } else if was_browsing {
            self.describe_place(out);
            return true;
        }
        let mut lists: [Vec<String>; 2] = [before, self.move_names()];
        lists.sort_by_key(Vec::len);
        let [shorter, longer]: [Vec<String>; 2] = lists;
        if longer.len() > shorter.len() {
            out.note(done(self.lang(), &longer[shorter.len()..].join(", ")));
        } else if self.record().swap2_step().is_some() {
            out.note(choose_again(self.lang()));
        } else if self.saved.clock.is_some_and(|clock| clock.has_ended()) {
            out.note(goes_on_untimed(self.lang()));
        } else {
            out.note(play_goes_on(self.lang()));
        }
        true
    }

    pub(super) fn go_to_move(&mut self, number: &str, out: &mut Output) -> Effect<Self> {
        let last: usize = self.record().moves().len() + self.record().undone() + 1;
        let Some(number) =
            numbering::read(self.record(), number).filter(|number| (1..=last).contains(number))
        else {
            return Effect::refusal(which_move(self.lang(), last), out);
        };
        self.note_help(Help::Undo, self.is_at_stake(out), out);
        self.go_to(number - 1);
        if self.is_person(self.position().turn()) {
            out.note(before_move(
                self.lang(),
                &numbering::name(self.record(), number),
            ));
        }
        Effect::Changed
    }
}

messages! {
    taken_back(moves: &str) => "Taken back: {moves}.", "Annulé : {moves}.";
    replayed(moves: &str) => "Replayed: {moves}.", "Rétabli : {moves}.";
    which_move(last: usize) => "goto takes the number of a move, from 1 to {last}.", "aller attend le numéro d'un coup, de 1 à {last}.";
    before_move(number: &str) => "This is the position before move {number}.", "Voici la position avant le coup {number}.";
    restored() => "The deleted moves are back.", "Les coups supprimés sont rétablis.";
    choose_again() => "The choice is taken back.", "Le choix est annulé.";
    goes_on_untimed() => "The game goes on, without the clock.", "La partie reprend, sans pendule.";
    play_goes_on() => "The game goes on.", "La partie reprend.";
}
