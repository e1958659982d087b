//! Giving a side to another player in mid-game.

use super::game::TwoPlayer;
use super::new_game::level_name;
use crate::i18n::{Lang, Localize, messages};
use crate::play::interactive::Interactive;
use crate::play::player_spec::PlayerSpec;
use crate::play::view::{side_name, side_named};
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::storage::archive::help::Help;

impl<G: Interactive> TwoPlayer<G> {
    /// `player 2 easy`: a side is named by its number or its name.
    pub(super) fn hand_over(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let lang: Lang = self.lang();
        let (name, spec): (&str, &str) = argument.split_once(' ').unwrap_or_default();
        let Some(side) = side_named::<G>(name) else {
            return Effect::refusal(which_player(lang), out);
        };
        let was_at_stake: bool = self.is_at_stake(out);
        if let Err(failure) = self.change_player(self.record().seat_of(side), spec) {
            return Effect::refusal(failure.localize(lang), out);
        }
        self.choose_rung(out);
        if !self.record().is_empty() {
            self.note_help(Help::Opponent, was_at_stake, out);
        }
        if let Some(caveat) = self.saved.engine_caveat(lang) {
            out.warn(caveat);
        }
        let player: &PlayerSpec = self.saved.player_of(side);
        let who: String = if player.is_person() {
            a_person(lang)
        } else {
            level_name(&player.label(), lang)
        };
        out.note(now_plays(lang, side_name::<G>(side, lang), &who));
        Effect::Changed
    }
}

messages! {
    which_player() =>
        "Type player, then 1 or 2, then h, auto, level1 to level20, easy, medium, hard or r1 to r4: player 2 easy",
        "Tapez joueur, puis 1 ou 2, puis h, auto, niveau1 à niveau20, facile, moyen, difficile ou r1 à r4 : joueur 2 facile";
    now_plays(side: &str, player: &str) => "{side} is now played by {player}.", "{side} est désormais joué par {player}.";
    a_person() => "a person", "une personne";
}
