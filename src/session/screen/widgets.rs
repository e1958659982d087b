//! What all screens are made of: frames, buttons, headings, and a board beside its panel.

use std::ops::RangeInclusive;

use super::board_screen::Window;
use crate::i18n::messages;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme;

pub(crate) const TITLE: Style = Style::colored(theme::ACCENT).bold();
const BORDER: Style = Style {
    dim: true,
    ..Style::colored(theme::BORDER)
};

/// The columns between a board and its panel.
const GAP: usize = 2;

/// The places of a board of `(rows, columns)` and of a panel on its right, centred together.
/// The panel is as wide as it may be. `None` if they do not fit.
pub(crate) fn beside_panel(
    window: Window,
    (rows, cols): (usize, usize),
    widths: RangeInclusive<usize>,
) -> Option<(Rect, Rect)> {
    /// A panel is at least this tall, if the window is.
    const PANEL_ROWS: usize = 23;
    let room: usize = window
        .cols
        .checked_sub(cols + widths.start())
        .filter(|_| rows <= window.rows)?;
    // What is to spare goes to the gap first, then to the panel and the margins.
    let gap: usize = room.min(GAP);
    let width: usize = (widths.start() + (room - gap).saturating_sub(2)).min(*widths.end());
    let whole: Rect = window
        .area()
        .centred(rows.max(PANEL_ROWS), cols + gap + width);
    let board: Rect = Rect { cols, ..whole }.centred(rows, cols);
    Some((
        board,
        Rect {
            x: board.right() + gap,
            cols: width,
            ..whole
        },
    ))
}

/// The first of some `sizes` of a board that fits beside a panel, with the places of both. Each of
/// the `widths` of the panel is tried in turn.
pub(crate) fn largest_beside_panel(
    window: Window,
    sizes: &[(usize, usize)],
    widths: [RangeInclusive<usize>; 2],
) -> Option<(usize, Rect, Rect)> {
    widths.into_iter().find_map(|widths| {
        sizes.iter().enumerate().find_map(|(scale, &size)| {
            let (board, panel): (Rect, Rect) = beside_panel(window, size, widths.clone())?;
            Some((scale, board, panel))
        })
    })
}

/// Draws a panel with a frame and a title, and gives the place for its text.
pub(crate) fn panel(canvas: &mut Canvas, window: Window, area: Rect, title: &str) -> Rect {
    canvas.fill(area, Style::PLAIN.on(theme::PANEL));
    if area.rows < 2 || area.cols < 4 {
        return area;
    }
    for y in area.y..area.bottom() {
        for x in [area.x, area.right() - 1] {
            canvas.write(y, x, &Line::styled(window.display.glyph("│", "|"), BORDER));
        }
    }
    rule(canvas, window, area.row(0), ["╭", "╮"], title);
    rule(canvas, window, area.row(area.rows - 1), ["╰", "╯"], "");
    area.inset(1, 2)
}

/// Draws a line with a title across a panel. `row` is a row of the place for the panel's text.
pub(crate) fn divider(canvas: &mut Canvas, window: Window, row: Rect, title: &str) {
    if row.rows > 0 && row.x >= 2 {
        rule(
            canvas,
            window,
            Rect::new(row.y, row.x - 2, 1, row.cols + 4),
            ["├", "┤"],
            title,
        );
    }
}

fn rule(canvas: &mut Canvas, window: Window, row: Rect, ends: [&str; 2], title: &str) {
    let [left, right]: [&str; 2] = window.display.glyph(ends, ["+"; 2]);
    let edge: String = window.display.glyph("─", "-").repeat(row.cols - 2);
    canvas.write(
        row.y,
        row.x,
        &Line::styled(format!("{left}{edge}{right}"), BORDER),
    );
    if !title.is_empty() {
        canvas.write_block(
            row.inset(0, 2),
            &[Line::styled(format!(" {title} "), TITLE)],
        );
    }
}

/// Something to click. Brackets show it where nothing is painted.
pub(crate) fn button(window: Window, label: &str, is_selected: bool) -> Line {
    let style: Style = if is_selected {
        Style::SELECTED
    } else {
        Style::BOLD.on(theme::BUTTON)
    };
    match window.display.paints() {
        true => Line::styled(format!("  {label}  "), style),
        false => Line::styled(format!("[ {label} ]"), style),
    }
}

/// Draws, in one column, which part of `total` lines is in sight from line `top`, unless all are.
pub(crate) fn scroll_bar(
    canvas: &mut Canvas,
    window: Window,
    column: Rect,
    top: usize,
    total: usize,
) {
    if total <= column.rows || column.rows == 0 {
        return;
    }
    let length: usize = (column.rows * column.rows / total).max(1);
    let start: usize = (top * (column.rows - length)).div_ceil(total - column.rows);
    for y in start..start + length {
        canvas.write(
            column.y + y,
            column.x,
            &Line::styled(window.symbol("┃", "#"), TITLE),
        );
    }
}

/// What is shown in place of a board that does not fit.
pub(crate) fn too_small(window: Window) -> Vec<Line> {
    style::wrap(&window_too_small(window.display.lang), window.cols.max(1))
}

messages! {
    window_too_small() => "The window is too small.", "La fenêtre est trop petite.";
}
