//! A review as a page of text, and as JSON.

use serde_json::json;

use super::Review;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::coach::assessment::{Assessment, Mark};
use crate::play::coach::chances::percent;
use crate::play::coach::chart;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::explain::Explain;
use crate::play::coach::wording::name;
use crate::play::numbering;
use crate::play::view::{Highlight, Scene, side_name};
use crate::record::Record;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};

impl<G: Explain> Review<G> {
    /// The chart, the marked moves, and the board at the turning point.
    pub(crate) fn lines(
        &self,
        display: DisplayOptions,
        viewer: Side,
        how_to_play_on: fn(Lang, &str) -> String,
    ) -> Vec<Line> {
        let lang: Lang = display.lang;
        if self.assessments().is_empty() {
            return vec![Line::from(nothing_to_review(lang))];
        }
        let turning_point: Option<usize> = self.turning_point();
        let mut lines: Vec<Line> = vec![Line::styled(chart_title(lang), Style::BOLD)];
        let sides: [&str; 2] = Side::BOTH.map(|side| side_name::<G>(side, lang));
        let number = |ply: usize| {
            numbering::label(&self.record, ply + 1)
                .trim_end_matches('.')
                .to_owned()
        };
        lines.extend(chart::draw(
            &self.course(),
            turning_point,
            sides,
            number,
            display,
        ));
        lines.extend(Side::BOTH.map(|side| Line::from(self.summary(side, lang))));
        lines.push(Line::default());

        let marked = (0..self.assessments().len())
            .filter(|&ply| self.assessments()[ply].mark() > Mark::Sound);
        let mut paragraphs: Vec<String> = marked.map(|ply| self.remark(ply, display)).collect();
        match self.loser() {
            Some(loser) => paragraphs.extend(self.story_of_the_loss(loser, display)),
            None if turning_point.is_none() => paragraphs.push(no_mistake(lang)),
            None => {}
        }
        paragraphs.extend(turning_point.map(|ply| {
            let label: String = numbering::label(&self.record, ply + 1);
            how_to_play_on(
                lang,
                if G::NUMBERS_PAIRS {
                    &label
                } else {
                    label.trim_end_matches('.')
                },
            )
        }));
        lines.extend(
            paragraphs
                .iter()
                .flat_map(|text| style::wrap(text, PAGE_WIDTH - 1)),
        );
        if let Some(ply) = turning_point {
            lines.push(Line::default());
            lines.extend(self.board_before(ply, display, viewer));
        }
        lines
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        let rounded = |chances: f64| (chances * 1000.0).round() / 1000.0;
        let written = |line: &Continuation<G>| -> Vec<String> {
            line.steps()
                .map(|(position, mv)| position.write_move(mv))
                .collect()
        };
        let entry = |assessment: &Assessment<G>| {
            let [played, best]: [Vec<String>; 2] =
                [&assessment.played, &assessment.best].map(written);
            json!({
                "move": played[0],
                "best": best[0],
                "loss": rounded(assessment.loss()),
                "mark": assessment.mark().sign(),
                "before": rounded(assessment.before()),
                "after": rounded(assessment.after()),
                "line": best,
                "refutation": played[1..],
                "reason": assessment.reason(DisplayOptions { lang: Lang::En, ..DisplayOptions::default() }),
            })
        };
        json!({
            "moves": self.assessments().iter().map(entry).collect::<Vec<serde_json::Value>>(),
            "turning_point": self.turning_point().map(|ply| ply + 1),
        })
    }

    /// The first side's chances after each move.
    fn course(&self) -> Vec<f64> {
        let chances = |(ply, assessment): (usize, &Assessment<G>)| match self.mover(ply) {
            Side::First => assessment.after(),
            Side::Second => 1.0 - assessment.after(),
        };
        self.assessments().iter().enumerate().map(chances).collect()
    }

    fn summary(&self, side: Side, lang: Lang) -> String {
        let [doubtful, mistakes, blunders]: [usize; 3] =
            [Mark::Doubtful, Mark::Mistake, Mark::Blunder].map(|mark| {
                self.plies_of(side)
                    .filter(|&ply| self.assessments()[ply].mark() == mark)
                    .count()
            });
        marks(
            lang,
            side_name::<G>(side, lang),
            doubtful,
            mistakes,
            blunders,
        )
    }

    /// What the marks leave unsaid of a loss: the small steps, or that no move was to blame.
    fn story_of_the_loss(&self, loser: Side, display: DisplayOptions) -> Vec<String> {
        let (lang, side): (Lang, &str) = (display.lang, side_name::<G>(loser, display.lang));
        let steps: Vec<usize> = self.small_steps();
        let is_marked = |ply: usize| self.assessments()[ply].mark() > Mark::Sound;
        if !steps.is_empty() {
            let remarks = steps.into_iter().map(|ply| self.remark(ply, display));
            return [small_steps(lang, side)]
                .into_iter()
                .chain(remarks)
                .collect();
        }
        let last: Option<usize> = self
            .plies_of(loser)
            .next_back()
            .filter(|_| !self.decline(loser).any(is_marked));
        Vec::from_iter(
            last.map(|ply| no_move_to_blame(lang, side, percent(self.assessments()[ply].after()))),
        )
    }

    fn remark(&self, ply: usize, display: DisplayOptions) -> String {
        let assessment: &Assessment<G> = &self.assessments()[ply];
        let played: String = format!(
            "{} {} {} {}",
            numbering::label(&self.record, ply + 1),
            side_name::<G>(self.mover(ply), display.lang),
            name(&assessment.played, display),
            assessment.mark().sign()
        );
        remark(
            display.lang,
            played.trim_end(),
            percent(assessment.before()),
            percent(assessment.after()),
            &assessment.reason_for_it(display),
        )
    }

    fn board_before(&self, ply: usize, display: DisplayOptions, viewer: Side) -> Vec<Line> {
        let mut record: Record<G> = self.record.clone();
        record.go_to(ply);
        G::draw(&Scene {
            viewer,
            highlight: Highlight::Advice(self.assessments()[ply].best.first()),
            notes: vec![turning_point(display.lang, &self.remark(ply, display))],
            ..Scene::of(&record, display)
        })
    }
}

messages! {
    nothing_to_review() => "No move has been played.", "Aucun coup n'a été joué.";
    chart_title() => "Winning chances, move by move", "Chances de gain, coup par coup";
    marks(side: &str, doubtful: usize, mistakes: usize, blunders: usize) =>
        "{side}: doubtful moves (?!) {doubtful}, mistakes (?) {mistakes}, blunders (??) {blunders}",
        "{side} : coups douteux (?!) {doubtful}, erreurs (?) {mistakes}, gaffes (??) {blunders}";
    remark(played: &str, before: u32, after: u32, reason: &str) =>
        "{played} ({before} % to {after} %). {reason}", "{played} (de {before} % à {after} %). {reason}";
    small_steps(side: &str) =>
        "{side} lost ground by small steps, too small for a mark. The largest:", "{side} a reculé à petits pas, sans marque. Les plus coûteux :";
    no_move_to_blame(side: &str, chances: u32) =>
        "No move of {side}'s explains the loss. After the last, the chances were {chances} %.",
        "Aucun coup de {side} n'explique la défaite. Après le dernier, ses chances étaient de {chances} %.";
    turning_point(remark: &str) => "The turning point: {remark}", "Le tournant : {remark}";
    no_mistake() => "No move gave up much.", "Aucun coup n'a beaucoup coûté.";
}
