//! The questions that the coach answers on another thread: hint, tutor, threat and review.

use std::sync::Arc;

use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::study::Mode;
use crate::play::coach::Coach;
use crate::play::coach::advice::Advice;
use crate::play::coach::assessment::Assessment;
use crate::play::coach::proofs::Proofs;
use crate::play::coach::review::Review;
use crate::play::coach::wording::name;
use crate::play::interactive::Interactive;
use crate::play::view::Highlight;
use crate::record::Record;
use crate::session::backend::Effect;
use crate::session::job::{Job, JobControl, JobProgress};
use crate::session::output::Output;
use crate::terminal::style::DisplayOptions;
use crate::terminal::viewport::Viewport;

/// The room that every board leaves for notes, in the smallest window.
const NOTE_ROWS: usize = 5;

impl<G: Interactive> TwoPlayer<G> {
    /// Has the coach `work` on a copy of the game, and gives its answer to `then`.
    pub(super) fn ask_coach<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Coach<G>, Record<G>, &JobControl) -> Result<T, Failure> + Send + 'static,
        then: impl FnOnce(&mut Self, T, &mut Output) -> Effect<Self> + Send + 'static,
    ) -> Effect<Self> {
        let (record, tables, hindsight) = (
            self.record().clone(),
            self.tables.clone(),
            self.coaching.findings.clone(),
        );
        let proofs: Proofs<G> = self.coaching.proofs.clone();
        Effect::Start(Job::new(
            move |control| {
                let mut coach: Coach<G> = Coach::new(tables, hindsight, &control.stop)?;
                coach.proofs = proofs;
                Ok((work(&mut coach, record, control)?, coach.proofs))
            },
            |game: &mut Self, answer: Result<(T, Proofs<G>), Failure>, out| {
                let (answer, proofs): (T, Proofs<G>) = answer?;
                game.coaching.proofs = proofs;
                Ok(then(game, answer, out))
            },
        ))
    }

    pub(super) fn hint(&self) -> Effect<Self> {
        let display: DisplayOptions = self.display;
        let room: usize = NOTE_ROWS + Viewport::of_stdout(display).spare_rows;
        self.ask_coach(
            move |coach, record, _| Ok(coach.advise(record.line(), room, display)),
            |game, advice: Advice<G::Move>, out| {
                game.coaching.subject = advice.mv.map(|mv| (game.position().clone(), mv));
                game.show_advice(advice, out)
            },
        )
    }

    pub(super) fn threat(&self) -> Effect<Self> {
        let display: DisplayOptions = self.display;
        self.ask_coach(
            move |coach, record, _| Ok(coach.warn(record.line(), display)),
            Self::show_advice,
        )
    }

    fn show_advice(&mut self, advice: Advice<G::Move>, out: &mut Output) -> Effect<Self> {
        self.highlight = advice.mv.map_or(Highlight::Nothing, Highlight::Advice);
        self.remarks = advice.notes;
        out.draw_board();
        Effect::Nothing
    }

    pub(super) fn tutor(&self, mv: G::Move) -> Effect<Self> {
        self.ask_coach(
            move |coach, record, _| Ok(coach.assess(record.line(), mv)),
            move |game, assessment: Assessment<G>, out| {
                let lang: Lang = game.lang();
                let Some(objection) = assessment
                    .objection(game.display)
                    .filter(|_| assessment.is_serious())
                else {
                    return Effect::Play(mv);
                };
                game.coaching.subject = Some((game.position().clone(), mv));
                game.remarks = vec![
                    objection,
                    if out.is_screen() {
                        play_it_again(lang, &name(&assessment.played, game.display))
                    } else {
                        ask_why(lang)
                    },
                ];
                out.draw_board();
                Effect::HoldBack {
                    mv,
                    question: tutor_question(lang),
                }
            },
        )
    }

    pub(super) fn review(&self) -> Effect<Self> {
        self.review_then(|game, review, out| {
            out.page(review.lines(game.display, game.saved.preferences.viewer, play_on));
            Effect::Nothing
        })
    }

    /// The line on the board, to its end. Moves that were taken back are no part of it.
    pub(super) fn game_to_review(&self) -> Record<G> {
        let mut record: Record<G> = self.record().clone();
        if self.saved.study.mode != Mode::TakenBack {
            record.go_to(usize::MAX);
        }
        record
    }

    /// Reviews the game and annotates it. `then` is not called if the review is stopped.
    pub(super) fn review_then(
        &self,
        then: impl FnOnce(&mut Self, &Review<G>, &mut Output) -> Effect<Self> + Send + 'static,
    ) -> Effect<Self> {
        let record: Record<G> = self.game_to_review();
        self.ask_coach(
            |coach, _, control| {
                coach.review(record, None, |share| {
                    control.report(JobProgress::Share(share))
                })
            },
            |game, review: Option<Review<G>>, out| {
                let Some(review) = review else {
                    return Effect::refusal(review_stopped(game.lang()), out);
                };
                game.coaching.findings = Some(Arc::clone(&review.findings));
                review.annotate(&mut game.saved.record, game.display);
                then(game, &review, out)
            },
        )
    }
}

messages! {
    play_on(number: &str) =>
        "retry offers the mistakes again, goto {number} plays on from before the turning point, and s FILE.pgn saves these notes.",
        "réessayer reprend les erreurs, aller {number} reprend la partie avant le tournant, et s FICHIER.pgn garde ces notes.";
    review_stopped() => "The review was stopped.", "L'analyse a été arrêtée.";
    play_it_again(mv: &str) =>
        "Play {mv} again to keep it; w shows why, ? gives a hint.", "Rejouez {mv} pour le garder ; w montre pourquoi, ? donne un indice.";
    ask_why() => "why shows it on the board.", "pourquoi le montre sur le plateau.";
    tutor_question() => "Keep it (k), think again (t) or see a hint (?):", "Le garder (g), réfléchir encore (t) ou voir un indice (?) :";
}
