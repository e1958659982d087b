//! The panel beside the board: the game, then its review, figures, odds or best times, then the messages.

use super::header;
use super::sidebar::{Sidebar, Target};
use crate::demineur::coach::review::ReviewedClick;
use crate::demineur::formats::scores::Score;
use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::{ReviewViewer, Viewer};
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::game::Status;
use crate::demineur::view::{figures, narration, palette, review};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::style::{self, Line, Style};

impl Sidebar<'_> {
    /// The messages get all the room that they need, and the middle part what is left.
    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        with_counters: bool,
        targets: &mut Targets<Target>,
    ) {
        let (game, lang): (&Demineur, Lang) = (self.game, self.game.lang);
        let mut room: Rect = widgets::panel(canvas, self.window, area, "Démineur");
        let mut top: Vec<Line> = style::wrap_in(
            &narration::game_title(lang, game.game()),
            room.cols,
            Style::BOLD,
        );
        top.extend(
            header::counters(game)
                .map(Line::from)
                .into_iter()
                .filter(|_| with_counters),
        );
        if game.game().status() == Status::Playing {
            top.push(narration::cursor_at(lang, self.cursor).into());
            top.extend(
                game.saved
                    .preferences
                    .tutor
                    .then(|| Line::styled(tutor_is_on(lang), Style::DIM)),
            );
        }
        let messages: Vec<Line> = self.messages(room.cols, true);
        top.truncate(room.rows.saturating_sub(messages.len() + 1));
        canvas.write_block(room.take_top(top.len()), &top);

        let mut middle: Rect = room;
        middle.take_bottom(if messages.is_empty() {
            0
        } else {
            messages.len() + 1
        });
        let used: usize = if middle.rows > 2 {
            self.draw_middle(canvas, middle, targets)
        } else {
            0
        };
        room.take_top(used);
        if !messages.is_empty() {
            widgets::divider(canvas, self.window, room.take_top(1), "");
            canvas.write_block(room, &messages);
        }
    }

    /// Draws the list of the review, the figures, the scale of the odds or the best times, and
    /// gives the rows that it took.
    fn draw_middle(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        targets: &mut Targets<Target>,
    ) -> usize {
        let (game, lang, top): (&Demineur, Lang, usize) = (self.game, self.game.lang, area.y);
        let heading: Rect = area.take_top(1);
        let (title, lines): (&str, Vec<Line>) = match (&game.viewer, &game.ending, &game.odds) {
            (Some(Viewer::Review(viewer)), ..) => (
                lang.pick("Review", "Analyse"),
                self.review_list(viewer, area, targets),
            ),
            (Some(Viewer::Replay(replay)), ..) => {
                self.draw_timeline(canvas, area.take_top(1), replay, targets);
                (
                    lang.pick("Replay", "Enregistrement"),
                    figures::table(lang, replay.figures, area.cols),
                )
            }
            (None, Some(ending), _) => (
                lang.pick("Figures", "Chiffres"),
                figures::table(lang, ending.figures, area.cols),
            ),
            (None, None, Some(_)) => (lang.pick("Odds", "Risques"), self.heat_scale()),
            (None, None, None) if !game.best_times.is_empty() => (
                lang.pick("Best times", "Meilleurs temps"),
                self.best_times(area.cols),
            ),
            (None, None, None) => (
                lang.pick("How to play", "Comment jouer"),
                self.reminders(area.cols),
            ),
        };
        widgets::divider(canvas, self.window, heading, title);
        canvas.write_block(area.take_top(lines.len()), &lines);
        area.y - top
    }

    /// The clicks around the one shown.
    fn review_list(
        &self,
        viewer: &ReviewViewer,
        area: Rect,
        targets: &mut Targets<Target>,
    ) -> Vec<Line> {
        let clicks: &[ReviewedClick] = &viewer.review.clicks;
        // A list of fixed length stays under the pointer as the comment below it changes.
        let rows: usize = area.rows.min(self.window.rows / 3);
        let first: usize = viewer
            .place
            .saturating_sub(rows / 2)
            .min(clicks.len().saturating_sub(rows));
        let digits: usize = clicks.len().to_string().len();
        let mut lines: Vec<Line> = Vec::new();
        for (place, click) in clicks.iter().enumerate().skip(first).take(rows) {
            let verdict = click.judgement.verdict;
            let mut line: Line = Line::styled(format!("{:>digits$} ", place + 1), Style::DIM)
                .with(format!("{:<7} ", format!("[{}]", click.spot)), Style::PLAIN)
                .with(verdict.name(self.game.lang), review::style_of(verdict));
            let wait: String = figures::seconds(self.game.lang, click.wait, 1);
            if digits + 24 + wait.len() <= area.cols {
                line.pad_to(area.cols - wait.len());
                line.push(wait, Style::DIM);
            }
            line.pad_to(area.cols);
            targets.add(area.row(lines.len()), Target::Reviewed(place));
            lines.push(if place == viewer.place {
                Line::styled(line.to_string(), Style::SELECTED)
            } else {
                line
            });
        }
        lines
    }

    fn heat_scale(&self) -> Vec<Line> {
        let lang: Lang = self.game.lang;
        let entry = |&(most, style): &(f64, Style)| {
            let (sign, meaning): (String, String) = match (most, self.symbols.bands) {
                (0.0, _) => (
                    self.symbols.safe.to_owned(),
                    lang.pick("safe", "sûre").to_owned(),
                ),
                (1.0, _) => ("!".to_owned(), lang.pick("bomb", "bombe").to_owned()),
                (_, bands) => (
                    bands
                        .filter(|_| !self.is_roomy)
                        .map_or('%', |bands| bands[palette::band_of(most) - 1])
                        .to_string(),
                    up_to(lang, &percent(lang, most, 0)),
                ),
            };
            Line::styled(format!(" {sign} "), style).with(format!(" {meaning}"), Style::PLAIN)
        };
        palette::HEAT.iter().map(entry).collect()
    }

    fn best_times(&self, width: usize) -> Vec<Line> {
        let entry = |(rank, score): (usize, &Score)| {
            let time: String =
                figures::seconds(self.game.lang, score.time.as_millis() as Millis, 2);
            figures::entry(&format!("{rank}. 3BV {}", score.bbbv), &time, width)
        };
        (1..).zip(&self.game.best_times).map(entry).collect()
    }

    fn reminders(&self, width: usize) -> Vec<Line> {
        let rows: [(&str, &str); 4] = self.game.lang.pick(
            [
                ("open", "click, Space"),
                ("mark", "right click, f"),
                ("chord", "click a number"),
                ("move", "arrows, hjkl"),
            ],
            [
                ("ouvrir", "clic, Espace"),
                ("marquer", "clic droit, f"),
                ("accord", "clic sur nombre"),
                ("bouger", "flèches, hjkl"),
            ],
        );
        rows.iter()
            .map(|(what, keys)| figures::entry(what, keys, width))
            .collect()
    }
}

messages! {
    tutor_is_on() => "The tutor is on.", "Le tuteur veille.";
    up_to(chance: &str) => "up to {chance}", "jusqu'à {chance}";
}
