//! The pegs that answer a guess.

use super::layout::{KEY_PITCH, Layout};
use super::state::Scene;
use crate::mastermind::rules::code::Pegs;
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::view::board;
use crate::mastermind::view::palette::{self, KeyColors};
use crate::mastermind::view::words::pegs_in_words;
use crate::terminal::canvas::Rect;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::Color;

type Picture = [&'static str; 2];

const FULL: Picture = ["▟██▙", "▜██▛"];
const HOLLOW: Picture = ["▞▀▀▚", "▚▄▄▞"];

impl Scene<'_> {
    /// Black pegs stand on a strip of their own, lest they look like gaps in the board.
    pub(super) fn draw_answer_ground(&mut self, layout: &Layout, lines: Rect) {
        if let Some(ground) = palette::keys(self.mastermind.game.rules().scoring()).ground {
            let strip: Rect = Rect {
                x: layout.keys_x - 1,
                cols: layout.keys_width + 2,
                ..lines
            };
            self.canvas.fill(strip, Style::PLAIN.on(ground));
        }
    }

    /// Large pegs where they fit, and words under them where there is a line.
    pub(super) fn draw_answer(&mut self, area: Rect, pegs: Pegs) {
        let (rules, display): (Rules, DisplayOptions) =
            (self.mastermind.game.rules(), self.window.display);
        let colors: KeyColors = palette::keys(rules.scoring());
        let ink: Style = colors
            .ground
            .map_or(palette::MUTED, |_| Style::colored(colors.near));
        let y: usize = area.centred(1, area.cols).y;
        if area.rows > 1 {
            self.canvas.write(
                y + 1,
                area.x,
                &Line::styled(pegs_in_words(display.lang, rules.scoring(), pegs), ink),
            );
        }
        let has_room: bool = area.rows > 1 && area.cols + 1 >= KEY_PITCH * rules.length();
        if !(has_room && display.paints() && self.window.has_symbols) {
            self.canvas.write(
                y,
                area.x,
                &board::pegs(display, rules.scoring(), pegs, rules.length(), " "),
            );
            return;
        }
        let (exact, near): (Picture, Picture) = if rules.scoring() == Scoring::WhiteRed {
            (HOLLOW, FULL)
        } else {
            (FULL, HOLLOW)
        };
        for hole in 0..rules.length() {
            let x: usize = area.x + KEY_PITCH * hole;
            let (picture, color): (Picture, Color) = match hole {
                _ if hole < pegs.exact() => (exact, colors.exact),
                _ if hole < pegs.exact() + pegs.near() => (near, colors.near),
                _ => {
                    self.canvas
                        .write(y, x + 1, &Line::styled(board::hole(display), ink));
                    continue;
                }
            };
            self.canvas.write_block(
                Rect::new(y - 1, x, 2, KEY_PITCH - 1),
                &picture.map(|row| Line::styled(row, Style::colored(color))),
            );
        }
    }
}
