//! Offering a draw, and the answer of a person or a computer.

use super::game::{Question, TwoPlayer};
use crate::game::Side;
use crate::i18n::answer::{Answer, yes_or_no};
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::player_spec::PlayerKind;
use crate::play::players::new_engine;
use crate::play::view::side_name;
use crate::record::Record;
use crate::record::result::GameResult;
use crate::search::engine::{Engine, EngineConfig};
use crate::search::limits::Limits;
use crate::search::score::Score;
use crate::session::backend::{Acted, Effect};
use crate::session::job::Job;
use crate::session::output::Output;

/// The search by which a computer weighs an offer.
const JUDGING_NODES: u64 = 100_000;

/// Before this many plies a computer plays on in a game that is merely about even.
const EARLIEST_PLIES: usize = 30;

impl<G: Interactive> TwoPlayer<G> {
    /// The person to move offers a draw. At one keyboard, the same command again accepts it.
    pub(super) fn offer_draw(&mut self, out: &mut Output) -> Acted<Self> {
        let (lang, mover): (Lang, Side) = (self.lang(), self.position().turn());
        if !G::HAS_DRAWS {
            return Ok(Effect::refusal(no_draws(lang, G::TITLE), out));
        }
        match self.saved.player_of(!mover).kind {
            _ if self.unanswered == Some(Question::DrawOffer) => {
                Ok(self.answer_draw_offer(Answer::Yes, out))
            }
            Some(PlayerKind::Outside { .. }) => Ok(Effect::refusal(engine_cannot_hear(lang), out)),
            Some(_) => self.have_computer_weigh_draw(),
            None => {
                self.unanswered = Some(Question::DrawOffer);
                let [offerer, other]: [&str; 2] =
                    [mover, !mover].map(|side| side_name::<G>(side, lang));
                Ok(Effect::Ask(yes_or_no(lang, &offers(lang, offerer, other))))
            }
        }
    }

    pub(super) fn answer_draw_offer(&mut self, answer: Answer, out: &mut Output) -> Effect<Self> {
        self.unanswered = None;
        if answer == Answer::Yes {
            self.end_game(GameResult::AGREED_DRAW);
            return Effect::Changed;
        }
        out.say(declines(
            self.lang(),
            side_name::<G>(!self.position().turn(), self.lang()),
        ));
        Effect::Nothing
    }

    fn have_computer_weigh_draw(&self) -> Acted<Self> {
        let limits: Limits = Limits::nodes(JUDGING_NODES);
        let mut engine: Engine = new_engine(EngineConfig::fitting(limits))?;
        let (record, tables): (Record<G>, _) = (self.record().clone(), self.tables.clone());
        Ok(Effect::Start(Job::new(
            move |control| {
                let lead: Score = engine
                    .search(
                        record.line(),
                        tables.get(),
                        limits.into(),
                        &control.stop,
                        &mut |_| {},
                    )
                    .score();
                computer_answer::<G>(-lead, record.moves().len())
            },
            |game: &mut Self, answer, out| Ok(game.answer_draw_offer(answer, out)),
        )))
    }
}

/// A computer takes a draw when it is behind, when best play leads to one, or when a long game
/// has brought it no lead.
fn computer_answer<G: Interactive>(lead: Score, plies: usize) -> Answer {
    let is_drawn: bool = lead == 0 && plies > 0;
    if lead < -G::SLIGHT_LEAD || is_drawn || (lead <= 0 && plies >= EARLIEST_PLIES) {
        Answer::Yes
    } else {
        Answer::No
    }
}

messages! {
    no_draws(game: &str) => "{game} has no draws: play on, or resign.", "Il n'y a pas de partie nulle au {game} : continuez, ou abandonnez.";
    engine_cannot_hear() =>
        "An outside engine cannot be offered a draw: its protocol has no such request.",
        "On ne peut pas proposer la nulle à un moteur externe : son protocole ne le prévoit pas.";
    offers(offerer: &str, other: &str) =>
        "{offerer} offers a draw. {other}, do you accept?", "{offerer} propose la nulle. {other}, acceptez-vous ?";
    declines(side: &str) => "{side} declines the draw.", "{side} refuse la nulle.";
}
