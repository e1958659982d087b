//! Giving a side to another player in mid-game.

use super::game::TwoPlayer;
use super::new_game::level_name;
use crate::game::Side;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::play::interactive::Interactive;
use crate::play::player_spec::PlayerSpec;
use crate::play::view::side_name;
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::storage::archive::help::Help;

impl<G: Interactive> TwoPlayer<G> {
    /// `player 2 easy`: a side is named by its number or its name.
    pub(super) fn hand_over(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let lang: Lang = self.lang();
        let (name, spec): (&str, &str) = argument.split_once(' ').unwrap_or_default();
        let is_named = |side: &Side| {
            let Phrase { en, fr } = G::SIDES[side.index()];
            [en, fr, &side.number().to_string()]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(name))
        };
        let Some(side) = Side::BOTH.into_iter().find(is_named) else {
            return Effect::refusal(which_player(lang), out);
        };
        if let Err(failure) = self.change_player(self.record().seat_of(side), spec) {
            return Effect::refusal(failure.localize(lang), out);
        }
        self.choose_rung(out);
        self.saved.help = self
            .saved
            .help
            .with(Help::Opponent, !self.record().is_empty());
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
