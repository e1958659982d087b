//! `retry`: each mistake of a review, offered again. An attempt is judged, and never played.

use std::collections::BTreeSet;

use super::demonstration::back_to_the_game;
use super::state::Exercises;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::study::Mode;
use crate::play::coach::assessment::{Assessment, Findings, Mark};
use crate::play::coach::wording::name;
use crate::play::interactive::Interactive;
use crate::play::numbering;
use crate::play::view::{side_name, side_named};
use crate::record::{Bookmark, Record};
use crate::session::backend::Effect;
use crate::session::output::Output;

impl<G: Interactive> TwoPlayer<G> {
    pub(crate) fn is_retrying(&self) -> bool {
        self.coaching.has_exercise_at(self.record().line())
    }

    /// Starts on the mistakes of the side that is named, or else of the people. Once started, it
    /// gives the answer and goes on to the next.
    pub(super) fn retry(&mut self, side: &str, out: &mut Output) -> Effect<Self> {
        let mut sides: Vec<Side> = Side::BOTH.to_vec();
        if !side.is_empty() {
            sides = Vec::from_iter(side_named::<G>(side));
        } else if let Some(mistake) = self.exercise() {
            out.note(mistake.reason(self.display));
            return self.next_exercise(out);
        } else if self.has_a_person() {
            sides.retain(|&own| self.is_person(own));
        }
        if sides.is_empty() {
            return Effect::refusal(which_side(self.lang()), out);
        }
        let whole: Record<G> = self.game_to_review();
        match self
            .coaching
            .findings
            .clone()
            .filter(|findings| findings.are_of(whole.line()))
        {
            Some(findings) => self.begin_exercises(&findings, &sides, out),
            None => self.review_then(move |game, review, out| {
                game.begin_exercises(&review.findings, &sides, out)
            }),
        }
    }

    pub(super) fn judge_attempt(&self, mv: G::Move) -> Effect<Self> {
        self.ask_coach(
            move |coach, record, _| Ok(coach.assess(record.line(), mv)),
            move |game, attempt: Assessment<G>, out| {
                let lang: Lang = game.lang();
                let is_right: bool = attempt.mark() == Mark::Sound;
                if let Some(exercises) = &mut game.coaching.exercises {
                    exercises.tried.insert(exercises.current);
                    exercises.solved += usize::from(is_right);
                }
                if is_right {
                    out.note(well_found(lang, &attempt.praise(game.display)));
                    return game.next_exercise(out);
                }
                game.coaching.subject = Some((game.position().clone(), mv));
                game.remarks = Vec::from_iter(attempt.objection(game.display));
                game.remarks.push(try_again(lang));
                out.draw_board();
                Effect::Nothing
            },
        )
    }

    pub(super) fn leave_retry(&mut self, out: &mut Output) -> Effect<Self> {
        if let Some(exercises) = self.coaching.exercises.take() {
            out.note(match exercises.tried.len() {
                0 => back_to_the_game(self.lang()),
                tried => score(self.lang(), tried, exercises.plies.len(), exercises.solved),
            });
            let (plies, mode): (usize, Mode) = exercises.came_from;
            self.show_ply(plies);
            self.saved.study.mode = mode;
            self.follow_with_clock();
        }
        Effect::Changed
    }

    /// The mistake that is on offer.
    fn exercise(&self) -> Option<&Assessment<G>> {
        self.coaching
            .findings
            .as_ref()?
            .after(self.record().line())
            .filter(|_| self.is_retrying())
    }

    fn begin_exercises(
        &mut self,
        findings: &Findings<G>,
        sides: &[Side],
        out: &mut Output,
    ) -> Effect<Self> {
        let is_offered = |&ply: &usize| {
            let assessment: &Assessment<G> = &findings.assessments[ply];
            assessment.mark() > Mark::Sound && sides.contains(&assessment.played.before().turn())
        };
        let plies: Vec<usize> = (0..findings.assessments.len()).filter(is_offered).collect();
        if plies.is_empty() {
            let lang: Lang = self.lang();
            let theirs: Option<Side> = (findings.assessments.iter())
                .find(|assessment| assessment.mark() > Mark::Sound)
                .map(|mistake| mistake.played.before().turn());
            out.say(match theirs {
                Some(side) => only_theirs(lang, side_name::<G>(side, lang), side.number()),
                None => nothing_to_retry(lang),
            });
            return Effect::Nothing;
        }
        let earlier: Option<(usize, Mode)> = self
            .coaching
            .exercises
            .as_ref()
            .map(|exercises| exercises.came_from);
        self.coaching.exercises = Some(Exercises {
            plies,
            current: 0,
            came_from: earlier.unwrap_or((self.record().moves().len(), self.saved.study.mode)),
            tried: BTreeSet::new(),
            solved: 0,
        });
        self.offer_exercise(out)
    }

    fn next_exercise(&mut self, out: &mut Output) -> Effect<Self> {
        match &mut self.coaching.exercises {
            Some(exercises) if exercises.current + 1 < exercises.plies.len() => {
                exercises.current += 1;
                self.offer_exercise(out)
            }
            _ => self.leave_retry(out),
        }
    }

    fn offer_exercise(&mut self, out: &mut Output) -> Effect<Self> {
        let Some(Exercises { plies, current, .. }) = &self.coaching.exercises else {
            return Effect::Nothing;
        };
        let (ply, number, count): (usize, usize, usize) =
            (plies[*current], current + 1, plies.len());
        self.show_ply(ply);
        if let Some(mistake) = self.exercise() {
            let played: String = format!(
                "{} {}{}",
                numbering::label(self.record(), ply + 1),
                name(&mistake.played, self.display),
                mistake.mark().sign()
            );
            let side: &str = side_name::<G>(self.position().turn(), self.lang());
            out.note(find_better(self.lang(), number, count, side, &played));
            self.coaching.subject = Some((self.position().clone(), mistake.played.first()));
        }
        Effect::Changed
    }

    /// Browses to a ply of the current line, and stays on that line.
    fn show_ply(&mut self, plies: usize) {
        self.saved.record.go_to(plies);
        let place: Bookmark = self.record().bookmark();
        self.browse_to(self.record().current());
        self.saved.record.return_to(place);
    }
}

messages! {
    which_side() => "retry takes a side, 1 or 2, or nothing for your own.", "réessayer attend un camp, 1 ou 2, ou rien pour le vôtre.";
    nothing_to_retry() => "The review found no mistake to retry.", "L'analyse n'a trouvé aucune erreur à reprendre.";
    only_theirs(side: &str, number: usize) =>
        "Only {side} made mistakes; retry {number} offers them.", "Les erreurs sont toutes du camp adverse ({side}) ; réessayer {number} les reprend.";
    find_better(number: usize, count: usize, side: &str, played: &str) =>
        "Mistake {number} of {count}: {side} played {played} Find a better move (retry skips, back leaves).",
        "Erreur {number} sur {count} : {side} a joué {played} Trouvez mieux (réessayer passe, reculer quitte).";
    well_found(praise: &str) => "Right: {praise}", "Bien vu : {praise}";
    try_again() => "Try another move; why shows the line, and ? gives a hint.", "Essayez un autre coup ; pourquoi montre la suite, et ? donne un indice.";
    score(tried: usize, count: usize, solved: usize) =>
        "You tried {tried} of {count}, and mended {solved}. Back to the game.",
        "Vous en avez repris {tried} sur {count}, et corrigé {solved}. Retour à la partie.";
}
