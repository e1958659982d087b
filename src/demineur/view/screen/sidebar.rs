//! All the words around the board: in a panel beside it, or on the lines under it.

use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::{ReplayViewer, Viewer};
use crate::demineur::rules::Spot;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Status;
use crate::demineur::solver::Odds;
use crate::demineur::view::{Symbols, figures, narration, review};
use crate::i18n::Lang;
use crate::i18n::numbers::{decimal, percent};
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
    /// The lines that the words need under the board.
    pub(super) fn foot_rows(&self, area: Rect) -> usize {
        let has_timeline: bool = self.game.replay().is_some_and(|replay| !replay.is_at_end());
        usize::from(has_timeline) + self.messages(text_column(area).cols.max(1), false).len()
    }

    pub(super) fn draw_foot(&self, canvas: &mut Canvas, area: Rect, targets: &mut Targets<Target>) {
        let mut area: Rect = text_column(area);
        if let Some(replay) = self.game.replay().filter(|replay| !replay.is_at_end()) {
            self.draw_timeline(canvas, area.take_top(1).inset(0, 2), replay, targets);
        }
        let lines: Vec<Line> = self.messages(area.cols.max(1), false);
        if let [only] = &lines[..] {
            canvas.write_centred(area.take_top(1), only);
        } else {
            canvas.write_block(area.centred(area.rows, style::block_width(&lines)), &lines);
        }
    }

    /// Whether the replay runs, how fast, and a bar of its time to click on.
    pub(super) fn draw_timeline(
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

    /// What there is to say now. Without a panel, it takes in the figures.
    pub(super) fn messages(&self, width: usize, has_panel: bool) -> Vec<Line> {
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
                let rest: String = instead.unwrap_or_else(|| review::summary(lang, &viewer.review));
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
        if texts.is_empty() && !has_panel && game.game().status() == Status::Playing {
            texts.push((narration::cursor_at(lang, self.cursor), Style::DIM));
        }
        texts
            .iter()
            .flat_map(|(text, style)| style::wrap_in(&narration::unbroken(text), width, *style))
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

/// The middle of a wide foot, as long lines are hard to read.
fn text_column(foot: Rect) -> Rect {
    foot.centred(foot.rows, PAGE_WIDTH.max(foot.cols * 2 / 3))
}
