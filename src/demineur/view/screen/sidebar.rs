//! All the words around the board: in a panel beside it, or on the lines under it.

use super::header;
use crate::demineur::coach::review::ReviewedClick;
use crate::demineur::formats::scores::Score;
use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::{ReplayViewer, ReviewViewer, Viewer};
use crate::demineur::rules::Spot;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Status;
use crate::demineur::solver::Odds;
use crate::demineur::view::{Symbols, figures, narration, palette, review};
use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, messages};
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};
use crate::terminal::theme;

/// What can be clicked beside the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Face,
    /// A click of the review, by its place.
    Reviewed(usize),
    /// A moment of the replay.
    Moment(Millis),
}

/// One frame's worth of what the words depend on.
pub(super) struct Sidebar<'a> {
    pub(super) game: &'a Demineur,
    pub(super) notes: &'a [String],
    pub(super) window: Window,
    pub(super) symbols: Symbols,
    pub(super) cursor: Spot,
    /// Whether the cells have room for a percentage.
    pub(super) is_roomy: bool,
}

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

    /// Words that need more than the foot cover the end of the board that is far from the cursor.
    pub(super) fn draw_foot(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        cursor_line: usize,
        targets: &mut Targets<Target>,
    ) {
        area = area.centred(area.rows, PAGE_WIDTH.max(area.cols * 2 / 3));
        if let Some(replay) = self.game.replay().filter(|replay| !replay.is_at_end()) {
            self.draw_timeline(canvas, area.take_top(1).inset(0, 2), replay, targets);
        }
        let lines: Vec<Line> = self.messages(area.cols.max(1), false);
        let extra: usize = lines.len().saturating_sub(area.rows);
        if extra > 0 && area.y > 3 * extra + area.rows {
            let y: usize = if cursor_line + 3 < area.y - extra {
                area.y - extra
            } else {
                0
            };
            area = Rect {
                y,
                rows: lines.len(),
                ..area
            };
            canvas.fill(area, Style::PLAIN.on(theme::PANEL));
        }
        if let [only] = &lines[..] {
            canvas.write_centred(area.take_top(1), only);
        } else {
            canvas.write_block(area.centred(area.rows, style::block_width(&lines)), &lines);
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
            let start: String = format!("{:>digits$}. {:<6}", place + 1, click.spot.to_string());
            let mut line: Line =
                Line::from(start).with(verdict.name(self.game.lang), review::style_of(verdict));
            let wait: String = figures::seconds(self.game.lang, click.wait, 1);
            if digits + 23 + wait.len() <= area.cols {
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

    /// Whether the replay runs, how fast, and a bar of its time to click on.
    fn draw_timeline(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        replay: &ReplayViewer,
        targets: &mut Targets<Target>,
    ) {
        let (window, lang): (Window, Lang) = (self.window, self.game.lang);
        let sign: &str = if replay.is_running() {
            window.symbol("▶", ">")
        } else {
            window.symbol("‖", "=")
        };
        let speed: String = decimal(lang, self.game.speed, 3);
        let speed: &str = speed.trim_end_matches('0').trim_end_matches(['.', ',']);
        let end: String = format!(" {}", narration::clock_face(replay.length()));
        let start: usize = canvas
            .write(
                row.y,
                row.x,
                &Line::styled(format!("{sign} x{speed} "), widgets::TITLE),
            )
            .right();
        let cols: usize = row.right().saturating_sub(start + end.len());
        for col in 0..cols {
            let moment: Millis =
                replay.length().saturating_mul(col as Millis) / (cols as Millis - 1).max(1);
            let piece: Line = match moment <= replay.figures.millis {
                true => Line::styled(window.symbol("━", "="), widgets::TITLE),
                false => Line::styled(window.symbol("─", "-"), Style::DIM),
            };
            targets.add(
                canvas.write(row.y, start + col, &piece),
                Target::Moment(moment),
            );
        }
        canvas.write(row.y, start + cols, &end.into());
    }

    fn heat_scale(&self) -> Vec<Line> {
        let lang: Lang = self.game.lang;
        let entry = |&(most, style): &(f64, Style)| {
            let (sign, meaning): (&str, String) = match most {
                0.0 => (self.symbols.safe, lang.pick("safe", "sûre").to_owned()),
                1.0 => ("!", lang.pick("bomb", "bombe").to_owned()),
                _ => ("%", up_to(lang, &percent(lang, most, 0))),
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

    /// What there is to say now. Without a panel, it takes in the figures.
    fn messages(&self, width: usize, has_panel: bool) -> Vec<Line> {
        let (game, lang): (&Demineur, Lang) = (self.game, self.game.lang);
        let plain = |text: String| (text, Style::PLAIN);
        let summary = |own: Figures| (!has_panel).then(|| plain(figures::summary(lang, own)));
        let mut texts: Vec<(String, Style)> = Vec::new();
        match (&game.viewer, &game.ending) {
            _ if game.is_paused => texts.push((narration::paused(lang), Style::BOLD)),
            (Some(Viewer::Review(viewer)), _) => {
                let (heading, instead): (String, Option<String>) =
                    review::comment(lang, &viewer.review, viewer.place);
                texts.push((heading, review::style_of(viewer.click().judgement.verdict)));
                let rest: String = instead
                    .unwrap_or_else(|| review::conclusions(lang, &viewer.review).swap_remove(0));
                texts.extend(self.notes.is_empty().then(|| plain(rest)));
            }
            (Some(Viewer::Replay(replay)), _) if !replay.is_at_end() => {
                texts.extend(summary(replay.figures))
            }
            (_, Some(ending)) => {
                let color = if game.game().status() == Status::Won {
                    theme::GOOD
                } else {
                    theme::BAD
                };
                texts.push((ending.verdict.clone(), Style::colored(color).bold()));
                texts.extend(summary(ending.figures));
            }
            (_, None) => {}
        }
        texts.extend(self.notes.iter().cloned().map(plain));
        if texts.is_empty() {
            texts.extend(game.odds.as_ref().map(|odds| plain(self.about_odds(odds))));
            texts.extend(game.shows_legend.then(|| {
                plain(narration::legend(
                    lang,
                    self.symbols.mark,
                    self.symbols.bomb,
                ))
            }));
        }
        texts
            .iter()
            .flat_map(|(text, style)| style::wrap_in(text, width, *style))
            .collect()
    }

    fn about_odds(&self, odds: &Odds) -> String {
        let lang: Lang = self.game.lang;
        let parts: [Option<String>; 3] = [
            Some(narration::odds_key(
                lang,
                self.symbols,
                self.is_roomy,
                odds.is_exact(),
            )),
            odds.interior()
                .map(|chance| narration::risk_elsewhere(lang, &percent(lang, chance, 1))),
            odds.chance(self.cursor)
                .map(|chance| narration::risk_here(lang, &percent(lang, chance, 1))),
        ];
        parts
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join(" ")
    }
}

messages! {
    tutor_is_on() => "The tutor is on.", "Le tuteur veille.";
    up_to(chance: &str) => "up to {chance}", "jusqu'à {chance}";
}
