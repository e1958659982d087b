//! Starting another game: its variant, the opponent, and the person's side.

use super::game::TwoPlayer;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::play::interactive::Interactive;
use crate::play::player_spec::PlayerSpec;
use crate::play::view::side_name;
use crate::session::form::{Choice, Form};

const OPPONENT: &str = "opponent";
const SIDE: &str = "side";

/// The word for an opponent who is none of those offered, and stays.
const SAME: &str = "same";
/// The word for taking no side.
const WATCH: &str = "none";

/// Each as `-n` names it, with its label and what to expect of it.
#[rustfmt::skip]
const OPPONENTS: [(&str, Phrase, Phrase); 5] = [
    ("h", Phrase::new("a friend", "un ami"), Phrase::new("Two people take turns at this keyboard.", "Deux personnes se relaient à ce clavier.")),
    ("easy", Phrase::new("easy", "facile"), Phrase::new("The computer, for a first game.", "L'ordinateur, pour une première partie.")),
    ("medium", Phrase::new("medium", "moyen"), Phrase::new("The computer, which sees simple threats.", "L'ordinateur, qui voit les menaces simples.")),
    ("hard", Phrase::new("hard", "difficile"), Phrase::new("The computer, which seldom errs.", "L'ordinateur, qui se trompe rarement.")),
    ("r4", Phrase::new("strongest", "maximum"), Phrase::new("The full engine, r4.", "Le moteur complet, r4.")),
];

/// A player's name in a language, if it is a level.
pub(crate) fn level_name(player: &str, lang: Lang) -> &str {
    OPPONENTS
        .iter()
        .find(|(_, label, _)| label.en == player)
        .map_or(player, |(_, label, _)| label.get(lang))
}

impl<G: Interactive> TwoPlayer<G> {
    /// The choices for a new game, set as they are for this one.
    pub(super) fn form(&self) -> Form {
        let lang: Lang = self.lang();
        let offered = |(word, label, caption): (&str, Phrase, Phrase)| {
            Choice::new(word, label.get(lang)).meaning(caption.get(lang))
        };
        let mut opponents: Vec<Choice> = OPPONENTS.map(offered).into();
        let current: &PlayerSpec = self.opponent();
        let is_current = |choice: &&Choice| [&choice.word, &choice.label].contains(&&current.spec);
        let opponent: String = opponents
            .iter()
            .find(is_current)
            .map_or(SAME.to_owned(), |choice| choice.word.clone());
        if opponent == SAME {
            opponents.push(Choice::new(SAME, current.label()).meaning(&current.spec));
        }
        let sides: Vec<Choice> = vec![
            Choice::new("1", side_name::<G>(Side::First, lang)).meaning(moves_first(lang)),
            Choice::new("2", side_name::<G>(Side::Second, lang)).meaning(moves_second(lang)),
            Choice::new(WATCH, watch(lang)).meaning(plays_itself(lang)),
        ];
        let side: String = self
            .own_side()
            .map_or(WATCH.to_owned(), |side| side.number().to_string());
        self.position()
            .variant_fields(Form::for_new_game(lang), lang)
            .choice(OPPONENT, opponent_label(lang), opponents, &opponent)
            .choice(SIDE, side_label(lang), sides, &side)
    }

    /// Without settings, the same players start again from the same position.
    pub(super) fn start_another(&mut self, settings: &str) -> Result<(), Failure> {
        if settings.is_empty() {
            self.start_game(self.record().start().clone());
            return Ok(());
        }
        let (old, new): (Form, Form) = (self.form(), self.form().filled(settings)?);
        let opponent: String = match new.word(OPPONENT) {
            word if word == SAME => self.opponent().spec.clone(),
            word => word,
        };
        let own: Option<Side> = Side::BOTH
            .into_iter()
            .find(|side| side.number().to_string() == new.word(SIDE));
        self.start_game(G::start_of(&new)?);
        if [OPPONENT, SIDE]
            .iter()
            .any(|key| old.word(key) != new.word(key))
        {
            for side in Side::BOTH {
                let player: &str = if Some(side) == own { "h" } else { &opponent };
                self.change_player(self.record().seating.seat_of(side), player)?;
            }
            self.saved.preferences.viewer = own.filter(|_| G::CAN_TURN).unwrap_or(Side::First);
        }
        Ok(())
    }

    /// The side of the person; the first, if there are two.
    fn own_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_person(side))
    }

    fn opponent(&self) -> &PlayerSpec {
        self.saved
            .player_of(!self.own_side().unwrap_or(Side::First))
    }
}

messages! {
    opponent_label() => "Opponent", "Adversaire";
    side_label() => "Your side", "Votre camp";
    watch() => "watch", "regarder";
    moves_first() => "You move first.", "Vous jouez en premier.";
    moves_second() => "You move second.", "Vous jouez en second.";
    plays_itself() => "The opponent plays both sides.", "L'adversaire joue les deux camps.";
}
