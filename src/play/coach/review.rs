//! Going over a game: where the chances were lost, and what was better.

use std::time::Duration;

use serde_json::json;

use super::{Coach, Judgement, Mark, chart, percent};
use crate::game::{Outcome, Side};
use crate::play::scene::{Highlight, Scene, side_name};
use crate::play::tabletop::Tabletop;
use crate::record::game::Record;
use crate::search::limits::Limits;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::language::{Lang, messages};
use crate::terminal::program::Invocation;
use crate::terminal::progress::Progress;
use crate::terminal::signals::Catcher;
use crate::terminal::style::{self, Line, Look, PAGE_WIDTH, Style};

/// The search of each move.
const LIMITS: Limits = Limits {
    depth: None,
    time: Some(Duration::from_secs(1)),
    nodes: Some(100_000),
};

/// `--review`.
pub(crate) fn run<G: Tabletop>(invocation: &Invocation, record: &Record<G>) -> Result<(), Failure> {
    let review: Review<G> =
        Review::of(record, &invocation.console)?.ok_or_else(|| Failure::trouble(interrupted))?;
    let lines: Vec<Line> = review.lines(invocation.console.look, Side::First, how_to_load);
    invocation.report(&review.json(), &lines)
}

/// The judgement of every move of a game.
pub(crate) struct Review<'a, G: Tabletop> {
    record: &'a Record<G>,
    judgements: Vec<Judgement<G::Move>>,
}

impl<'a, G: Tabletop> Review<'a, G> {
    /// `None` if Ctrl-C stopped it.
    pub(crate) fn of(
        record: &'a Record<G>,
        console: &Console,
    ) -> Result<Option<Review<'a, G>>, Failure> {
        let (mut coach, interrupt): (Coach, Catcher) = (Coach::new()?, Catcher::of_interrupt());
        let progress: Progress = Progress::bar(console, record.moves().len() as u64);
        let mut judgements: Vec<Judgement<G::Move>> = Vec::new();
        // From the end, so that the table already knows where each move led.
        for (ply, &mv) in record.moves().iter().enumerate().rev() {
            judgements.push(coach.judge(&record.line()[..=ply], mv, LIMITS, interrupt.flag()));
            if interrupt.is_raised() {
                return Ok(None);
            }
            progress.advance(1);
        }
        judgements.reverse();
        Ok(Some(Review { record, judgements }))
    }

    /// The marked moves, the chart, and the board at the turning point.
    pub(crate) fn lines(
        &self,
        look: Look,
        viewer: Side,
        how_to_play_on: fn(Lang) -> String,
    ) -> Vec<Line> {
        let lang: Lang = look.lang;
        if self.judgements.is_empty() {
            return vec![Line::from(nothing_to_review(lang))];
        }
        let mut lines: Vec<Line> = vec![Line::styled(chart_title(lang), Style::BOLD)];
        let sides: [&str; 2] = Side::BOTH.map(|side| side_name::<G>(side, lang));
        let first_sides_chances =
            |(ply, judgement): (usize, &Judgement<G::Move>)| match self.mover(ply) {
                Side::First => judgement.after,
                Side::Second => 1.0 - judgement.after,
            };
        let course: Vec<f64> = self
            .judgements
            .iter()
            .enumerate()
            .map(first_sides_chances)
            .collect();
        lines.extend(chart::draw(&course, self.turning_point(), sides, look));
        lines.extend(Side::BOTH.map(|side| Line::from(self.summary(side, lang))));
        lines.push(Line::default());
        for ply in (0..course.len()).filter(|&ply| self.judgements[ply].mark() > Mark::Sound) {
            lines.extend(style::wrap(&self.remark(ply, lang), PAGE_WIDTH - 1));
        }
        match self.turning_point() {
            Some(ply) => {
                lines.extend(style::wrap(&how_to_play_on(lang), PAGE_WIDTH - 1));
                lines.push(Line::default());
                lines.extend(self.board_before(ply, look, viewer));
            }
            None => lines.push(Line::from(no_mistake(lang))),
        }
        lines
    }

    fn json(&self) -> serde_json::Value {
        let entry = |(position, judgement): (&G, &Judgement<G::Move>)| {
            json!({
                "move": position.write_move(judgement.played.first()),
                "best": position.write_move(judgement.best.first()),
                "loss": (judgement.loss() * 1000.0).round() / 1000.0,
                "mark": judgement.mark().sign(),
            })
        };
        json!({ "moves": self.record.line().iter().zip(&self.judgements).map(entry).collect::<Vec<serde_json::Value>>() })
    }

    fn mover(&self, ply: usize) -> Side {
        self.record.line()[ply].turn()
    }

    /// The marked move that gave up the most, the latest if several did; the loser's, if they made any.
    fn turning_point(&self) -> Option<usize> {
        let is_losers = |ply: usize| self.record.outcome() == Some(Outcome::Win(!self.mover(ply)));
        let marked =
            (0..self.judgements.len()).filter(|&ply| self.judgements[ply].mark() > Mark::Sound);
        marked.max_by_key(|&ply| (is_losers(ply), percent(self.judgements[ply].loss())))
    }

    fn summary(&self, side: Side, lang: Lang) -> String {
        let count = |mark: Mark| {
            (0..self.judgements.len())
                .filter(|&ply| self.mover(ply) == side && self.judgements[ply].mark() == mark)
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
        let (judgement, line): (&Judgement<G::Move>, &[G]) =
            (&self.judgements[ply], &self.record.line()[..=ply]);
        let side: &str = side_name::<G>(self.mover(ply), lang);
        let played: String = format!(
            "{}. {side} {} {}",
            ply + 1,
            line[ply].write_spoken(judgement.played.first()),
            judgement.mark().sign()
        );
        let best: String = line[ply].write_spoken(judgement.best.first());
        better_was(
            lang,
            &played,
            percent(judgement.before),
            percent(judgement.after),
            &best,
            &G::reason(line, &judgement.best, lang),
        )
    }

    fn board_before(&self, ply: usize, look: Look, viewer: Side) -> Vec<Line> {
        let mut record: Record<G> = self.record.clone();
        record.go_to(ply);
        G::draw(&Scene {
            viewer,
            highlight: Highlight::Advice(self.judgements[ply].best.first()),
            notes: vec![turning_point(look.lang, &self.remark(ply, look.lang))],
            ..Scene::of(&record, look)
        })
    }
}

messages! {
    interrupted() => "the review was interrupted", "l'analyse a été interrompue";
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
    how_to_load() =>
        "To play on from move N, load the game without --review and type goto N.",
        "Pour reprendre au coup N, chargez la partie sans --review et tapez aller N.";
}
