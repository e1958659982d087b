//! The coach's commands in a two-player game.

use super::game::TwoPlayer;
use super::presentation::{game_is_over, not_your_turn};
use crate::i18n::{Lang, messages};
use crate::play::coach::Advice;
use crate::play::coach::review::Review;
use crate::play::interactive::Interactive;
use crate::play::tables::LazyTables;
use crate::play::view::Highlight;
use crate::record::Record;
use crate::session::backend::{Acted, Backend, Effect, Turn};
use crate::session::command::{self, CommandName};
use crate::session::job::{self, Job, JobProgress};
use crate::session::output::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachCommand {
    Hint,
    Review,
    Tutor,
}

const TUTOR: CommandName = CommandName::new(
    "",
    ["tutor", "tuteur"],
    [
        "turn the warnings before a blunder on or off",
        "activer ou couper les alertes avant une faute",
    ],
);

pub(super) const COACH_COMMANDS: &[(CoachCommand, CommandName)] = &[
    (CoachCommand::Hint, command::HINT),
    (CoachCommand::Review, command::REVIEW),
    (CoachCommand::Tutor, TUTOR),
];

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn consult(&mut self, command: CoachCommand, out: &mut Output) -> Acted<Self> {
        let lang: Lang = self.lang();
        match (command, self.turn()) {
            (CoachCommand::Hint, Turn::Person) => self.hint(),
            (CoachCommand::Hint, Turn::Over) => Ok(Effect::refusal(game_is_over(lang), out)),
            (CoachCommand::Hint, _) => Ok(Effect::refusal(not_your_turn(lang), out)),
            (CoachCommand::Review, _) => Ok(self.review()),
            (CoachCommand::Tutor, _) => {
                self.saved.preferences.tutor ^= true;
                out.note(if self.saved.preferences.tutor {
                    tutor_on(lang)
                } else {
                    tutor_off(lang)
                });
                Ok(Effect::Redraw)
            }
        }
    }

    pub(super) fn ask_tutor(&mut self, mv: G::Move) -> Acted<Self> {
        if !self.saved.preferences.tutor {
            return Ok(Effect::Play(mv));
        }
        let ((coach, record), lang) = (self.coach()?, self.lang());
        Ok(Effect::Start(Job::new(
            move |control| job::lock(&coach).object(&record, mv, lang, &control.stop),
            move |game: &mut Self, objection: Option<String>, out| {
                let Some(objection) = objection else {
                    return Ok(Effect::Play(mv));
                };
                game.remarks = vec![objection];
                game.remarks
                    .extend(out.is_screen().then(|| play_it_again(lang)));
                out.draw_board();
                Ok(Effect::HoldBack {
                    mv,
                    question: tutor_question(lang),
                })
            },
        )))
    }

    fn hint(&mut self) -> Acted<Self> {
        let ((coach, record), lang) = (self.coach()?, self.lang());
        Ok(Effect::Start(Job::new(
            move |control| job::lock(&coach).advise(&record, lang, &control.stop),
            |game: &mut Self, advice: Advice<G::Move>, out| {
                game.highlight = Highlight::Advice(advice.best);
                game.remarks = advice.notes;
                out.draw_board();
                Ok(Effect::Nothing)
            },
        )))
    }

    fn review(&self) -> Effect<Self> {
        let (record, tables): (Record<G>, LazyTables<G>) =
            (self.record().clone(), self.tables.clone());
        Effect::Start(Job::new(
            move |control| {
                Review::of(record, tables, &control.stop, |share| {
                    control.report(JobProgress::Share(share))
                })
            },
            |game: &mut Self, review, out| {
                if let Some(review) = review? {
                    out.page(review.lines(game.display, game.saved.preferences.viewer, play_on));
                }
                Ok(Effect::Nothing)
            },
        ))
    }
}

messages! {
    play_on(number: &str) => "goto {number} plays on from before that move.", "aller {number} reprend la partie avant ce coup.";
    play_it_again() => "Play it again to keep it, or ? for a hint.", "Rejouez-le pour le garder, ou ? pour un indice.";
    tutor_on() => "The tutor is on.", "Le tuteur est activé.";
    tutor_off() => "The tutor is off.", "Le tuteur est désactivé.";
    tutor_question() => "Keep it (k), think again (t) or see a hint (?):", "Le garder (g), réfléchir encore (t) ou voir un indice (?) :";
}
