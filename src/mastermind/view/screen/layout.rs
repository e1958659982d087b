//! Where each part of the board goes: the largest pegs that show enough rows.

use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;

const WIDEST_PANEL: usize = 48;
/// The least width of the panel. Beside the smallest pegs it gives way: to what the notes on ten
/// digits need, and then further.
const NARROWEST_PANELS: [usize; 3] = [30, 25, 22];
/// The rows that a new game shows at least: enough for most games.
const ROWS_AHEAD: usize = 7;
/// Where a panel does not fit beside the board, the lines for words under it.
const LINES_UNDER: usize = 4;
/// The width that the buttons need, in either language.
const BUTTONS_WIDTH: usize = 34;
/// The columns for a word before the counts of an answer, and for each count.
pub(super) const COUNT_LABEL: usize = 14;
pub(super) const COUNT_WIDTH: usize = 4;
/// The columns from one large peg of an answer to the next.
pub(super) const KEY_PITCH: usize = 5;

/// A size of peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// One line, and no gap between rows.
    Tight,
    Small,
    Medium,
    Large,
    /// With digits drawn in pixels.
    Huge,
}

impl Scale {
    const LARGEST_FIRST: [Scale; 5] = [
        Scale::Huge,
        Scale::Large,
        Scale::Medium,
        Scale::Small,
        Scale::Tight,
    ];

    /// The lines and the columns of a peg.
    pub(super) fn peg(self) -> (usize, usize) {
        match self {
            Scale::Tight | Scale::Small => (1, 3),
            Scale::Medium => (3, 5),
            Scale::Large => (3, 7),
            Scale::Huge => (5, 9),
        }
    }

    /// The lines and the columns from one peg to the next.
    pub(super) fn pitch(self) -> (usize, usize) {
        match self {
            Scale::Tight => (1, 4),
            Scale::Small => (2, 5),
            Scale::Medium => (3, 6),
            Scale::Large => (4, 9),
            Scale::Huge => (6, 11),
        }
    }

    /// Whether rows have a line between them, which the row being played uses for its marks.
    fn has_gap(self) -> bool {
        self.pitch().0 > self.peg().0
    }

    /// The place of the peg at `index` in a row that starts at `y` and `x`.
    pub(super) fn place(self, y: usize, x: usize, index: usize) -> Rect {
        Rect::new(y, x + index * self.pitch().1, self.peg().0, self.peg().1)
    }

    /// The columns of so many pegs in a row.
    pub(super) fn width(self, pegs: usize) -> usize {
        (pegs - 1) * self.pitch().1 + self.peg().1
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) scale: Scale,
    pub(super) tray_scale: Scale,
    /// The whole board, with its frame. The next three are inside it, from the top down.
    pub(super) frame: Rect,
    pub(super) secret: Rect,
    pub(super) rows: Rect,
    pub(super) tray: Rect,
    /// How many rows are in sight.
    pub(super) visible: usize,
    /// The columns where the pegs of a row start, and where its answer does.
    pub(super) pegs_x: usize,
    pub(super) keys_x: usize,
    pub(super) keys_width: usize,
    pub(super) panel: Rect,
    /// Whether the panel is beside the board, rather than a few lines under it.
    pub(super) is_beside: bool,
}

impl Layout {
    /// Rows scroll only once the smallest pegs cannot show them all.
    pub(super) fn choose(game: &Game, window: Window) -> Option<Layout> {
        let wanted: usize = (game.attempts().len() + 1)
            .max(ROWS_AHEAD)
            .min(game.rules().tries());
        let suits = |layout: &Layout| layout.visible >= wanted || layout.scale == Scale::Tight;
        let can_draw =
            |&scale: &Scale| scale != Scale::Huge || window.display.paints() && window.has_symbols;
        [true, false].into_iter().find_map(|is_beside| {
            let scales = Scale::LARGEST_FIRST.into_iter().filter(can_draw);
            scales
                .filter_map(|scale| Layout::at(scale, is_beside, game, window))
                .find(suits)
        })
    }

    fn at(scale: Scale, is_beside: bool, game: &Game, window: Window) -> Option<Layout> {
        let rules: Rules = game.rules();
        let (peg_lines, pitch): (usize, usize) = (scale.peg().0, scale.pitch().0);
        let is_large: bool = peg_lines > 1;
        let margin: usize = if is_large { 2 } else { 0 };
        // A row's number, its pegs, then its answer: in words too where there is a line for them.
        let label: usize = margin + rules.tries().to_string().len().max(2) + 2 + margin / 2;
        let keys_width: usize = if is_large {
            let key_pitch: usize = if scale == Scale::Medium { 2 } else { KEY_PITCH };
            (key_pitch * rules.length() - 1).max("2 taureaux, 2 vaches".len())
        } else {
            2 * rules.length() - 1
        };
        let keys_offset: usize =
            label + scale.width(rules.length()) + scale.pitch().1 - scale.peg().1 + margin;
        let row_width: usize = keys_offset + keys_width + 2;

        let mut smaller = Scale::LARGEST_FIRST
            .into_iter()
            .skip_while(|&own| own != scale);
        let fits = |own: &Scale| {
            own.width(rules.digits()) + 2 <= row_width.max(BUTTONS_WIDTH) + 4 * margin
        };
        let tray_scale: Scale = smaller.find(fits).unwrap_or(Scale::Tight);
        // The pegs and their marks, or the two counts of an answer; then the buttons.
        let (tray_lines, tray_width): (usize, usize) = match game.roles() {
            Roles::PersonAnswers => (
                3 + margin,
                COUNT_LABEL + COUNT_WIDTH * (rules.length() + 1) + 2,
            ),
            _ => (
                tray_scale.peg().0 + 2 + margin / 2,
                tray_scale.width(rules.digits()) + 2 + margin,
            ),
        };
        let width: usize = row_width.max(tray_width).max(BUTTONS_WIDTH);

        // Two edges, two dividers, and one line above the rows or for the marks among them.
        let fixed: usize = 5 + peg_lines + tray_lines;
        let room: usize = window
            .rows
            .checked_sub(fixed + if is_beside { 0 } else { LINES_UNDER })?;
        let visible: usize = (room / pitch).min(rules.tries());
        let size: (usize, usize) = (fixed + visible * pitch, width + 2);
        if visible == 0 || size.1 > window.cols {
            return None;
        }
        let (frame, panel): (Rect, Rect) = if is_beside {
            let mut widths =
                NARROWEST_PANELS
                    .into_iter()
                    .take(if scale == Scale::Tight { 3 } else { 1 });
            widths.find_map(|least| widgets::beside_panel(window, size, least..=WIDEST_PANEL))?
        } else {
            let mut area: Rect = window.area();
            (area.take_top(size.0).centred(size.0, size.1), area)
        };
        let mut inside: Rect = frame.inset(1, 1);
        let secret: Rect = inside.take_top(peg_lines);
        let tray: Rect = inside.take_bottom(tray_lines);
        let left: usize = inside.centred(1, row_width).x;
        Some(Layout {
            scale,
            tray_scale,
            frame,
            secret,
            rows: inside.inset(1, 0),
            tray,
            visible,
            pegs_x: left + label,
            keys_x: left + keys_offset,
            keys_width,
            panel,
            is_beside,
        })
    }

    /// The lines of the row that is `index`th in sight. `marked` is the one with a line of marks.
    pub(super) fn row(&self, index: usize, marked: Option<usize>) -> Rect {
        let is_pushed_down: bool =
            self.scale.has_gap() || marked.is_some_and(|marked| marked < index);
        let y: usize = self.rows.y + index * self.scale.pitch().0 + usize::from(is_pushed_down);
        Rect {
            y,
            rows: self.scale.peg().0,
            ..self.rows
        }
    }
}
