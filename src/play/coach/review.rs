//! Going over a game: where the chances were lost, and what was better.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use super::{Assessment, Coach, Mark, chart, percent};
use crate::error::Failure;
use crate::game::{Outcome, Side};
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::numbering;
use crate::play::tables::LazyTables;
use crate::play::view::{Highlight, Scene, side_name};
use crate::record::Record;
use crate::search::limits::Limits;
use crate::terminal::style::{self, DisplayOptions, Line, Notation, PAGE_WIDTH, Style};

/// The search of each move.
const LIMITS: Limits = Limits {
    depth: None,
    time: Some(Duration::from_secs(1)),
    nodes: Some(100_000),
};

/// The judgement of every move of a game.
pub(crate) struct Review<G: Interactive> {
    record: Record<G>,
    assessments: Vec<Assessment<G::Move>>,
}

impl<G: Interactive> Review<G> {
    /// `None` if it was stopped. `report` hears what share of the work is done.
    pub(crate) fn of(
        record: Record<G>,
        tables: LazyTables<G>,
        stop: &AtomicBool,
        report: impl Fn(f64),
    ) -> Result<Option<Review<G>>, Failure> {
        let mut coach: Coach<G> = Coach::new(tables)?;
        let mut assessments: Vec<Assessment<G::Move>> = Vec::new();
        // From the end, so that the table already knows where each move led.
        for (ply, &mv) in record.moves().iter().enumerate().rev() {
            report(assessments.len() as f64 / record.moves().len() as f64);
            assessments.push(coach.assess(&record.line()[..=ply], mv, LIMITS, stop));
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
        }
        assessments.reverse();
        Ok(Some(Review {
            record,
            assessments,
        }))
    }

    /// The marked moves, the chart, and the board at the turning point.
    pub(crate) fn lines(
        &self,
        display: DisplayOptions,
        viewer: Side,
        how_to_play_on: fn(Lang, &str) -> String,
    ) -> Vec<Line> {
        let lang: Lang = display.lang;
        if self.assessments.is_empty() {
            return vec![Line::from(nothing_to_review(lang))];
        }
        let mut lines: Vec<Line> = vec![Line::styled(chart_title(lang), Style::BOLD)];
        let sides: [&str; 2] = Side::BOTH.map(|side| side_name::<G>(side, lang));
        let first_sides_chances =
            |(ply, assessment): (usize, &Assessment<G::Move>)| match self.mover(ply) {
                Side::First => assessment.after,
                Side::Second => 1.0 - assessment.after,
            };
        let course: Vec<f64> = self
            .assessments
            .iter()
            .enumerate()
            .map(first_sides_chances)
            .collect();
        lines.extend(chart::draw(&course, self.turning_point(), sides, display));
        lines.extend(Side::BOTH.map(|side| Line::from(self.summary(side, lang))));
        lines.push(Line::default());
        for ply in (0..course.len()).filter(|&ply| self.assessments[ply].mark() > Mark::Sound) {
            lines.extend(style::wrap(&self.remark(ply, lang), PAGE_WIDTH - 1));
        }
        match self.turning_point() {
            Some(ply) => {
                let number: String = if G::NUMBERS_PAIRS {
                    numbering::label(&self.record, ply + 1)
                } else {
                    "N".to_owned()
                };
                lines.extend(style::wrap(&how_to_play_on(lang, &number), PAGE_WIDTH - 1));
                lines.push(Line::default());
                lines.extend(self.board_before(ply, display, viewer));
            }
            None => lines.push(Line::from(no_mistake(lang))),
        }
        lines
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        let entry = |(position, assessment): (&G, &Assessment<G::Move>)| {
            json!({
                "move": position.write_move(assessment.played.first()),
                "best": position.write_move(assessment.best.first()),
                "loss": (assessment.loss() * 1000.0).round() / 1000.0,
                "mark": assessment.mark().sign(),
            })
        };
        json!({ "moves": self.record.line().iter().zip(&self.assessments).map(entry).collect::<Vec<serde_json::Value>>() })
    }

    fn mover(&self, ply: usize) -> Side {
        self.record.line()[ply].turn()
    }

    /// The marked move that gave up the most, the latest if several did; the loser's, if they made any.
    fn turning_point(&self) -> Option<usize> {
        let is_losers = |ply: usize| self.record.outcome() == Some(Outcome::Win(!self.mover(ply)));
        let marked =
            (0..self.assessments.len()).filter(|&ply| self.assessments[ply].mark() > Mark::Sound);
        marked.max_by_key(|&ply| (is_losers(ply), percent(self.assessments[ply].loss())))
    }

    fn summary(&self, side: Side, lang: Lang) -> String {
        let count = |mark: Mark| {
            (0..self.assessments.len())
                .filter(|&ply| self.mover(ply) == side && self.assessments[ply].mark() == mark)
                .count()
        };
        marks(
            lang,
            side_name::<G>(side, lang),
            count(Mark::Doubtful),
            count(Mark::Mistake),
            count(Mark::Blunder),
        )
    }

    fn remark(&self, ply: usize, lang: Lang) -> String {
        let (assessment, line): (&Assessment<G::Move>, &[G]) =
            (&self.assessments[ply], &self.record.line()[..=ply]);
        let side: &str = side_name::<G>(self.mover(ply), lang);
        let played: String = format!(
            "{} {side} {} {}",
            numbering::label(&self.record, ply + 1),
            line[ply].write_for_people(assessment.played.first(), Notation::Numbers),
            assessment.mark().sign()
        );
        let best: String = line[ply].write_for_people(assessment.best.first(), Notation::Numbers);
        better_was(
            lang,
            &played,
            percent(assessment.before),
            percent(assessment.after),
            &best,
            &G::reason(line, &assessment.best, lang),
        )
    }

    fn board_before(&self, ply: usize, display: DisplayOptions, viewer: Side) -> Vec<Line> {
        let mut record: Record<G> = self.record.clone();
        record.go_to(ply);
        G::draw(&Scene {
            viewer,
            highlight: Highlight::Advice(self.assessments[ply].best.first()),
            notes: vec![turning_point(display.lang, &self.remark(ply, display.lang))],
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
    better_was(played: &str, before: u32, after: u32, best: &str, reason: &str) =>
        "{played} ({before} % to {after} %). Better was {best}, which {reason}.",
        "{played} (de {before} % à {after} %). Mieux valait {best}, qui {reason}.";
    turning_point(remark: &str) => "The turning point: {remark}", "Le tournant : {remark}";
    no_mistake() => "No move gave up much.", "Aucun coup n'a beaucoup coûté.";
}
