//! The numbers of the rows and columns, as messages use them. Those of the cursor stand out.

use crate::demineur::rules::Spot;
use crate::demineur::view::Frame;
use crate::session::screen::widgets::TITLE;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::style::{Line, Style};

pub(super) fn draw(canvas: &mut Canvas, frame: Frame, board: Rect, cursor: Spot) {
    let label = |number: usize, pointed: usize| {
        Line::styled(
            number.to_string(),
            if number == pointed { TITLE } else { Style::DIM },
        )
    };
    for row in 0..frame.grid.rows {
        let label: Line = label(frame.origin.row + row, cursor.row);
        canvas.write(
            board.y + frame.line_of(row),
            board.x - 1 - label.width(),
            &label,
        );
    }

    // A number ends above its cell's own figure.
    let place = |col: usize| {
        let width: usize = col.to_string().len();
        let figure: usize =
            frame.grid.columns_of(col - frame.origin.col).start + frame.margin() + 1;
        Rect::new(
            board.y - 1,
            (board.x + figure + 1).saturating_sub(width),
            1,
            width,
        )
    };
    // Narrow cells leave room for every other number only, and the cursor's comes first.
    let pitch: usize = frame.grid.cell_width + usize::from(frame.grid.inner_lines);
    let step: usize = (frame.last().col.to_string().len() + 1).div_ceil(pitch);
    let cols = frame.origin.col..=frame.last().col;
    let pointed: Option<Rect> = cols.contains(&cursor.col).then(|| place(cursor.col));
    let is_clear =
        |own: Rect| pointed.is_none_or(|other| own.right() < other.x || other.right() < own.x);
    for col in cols.filter(|&col| col == cursor.col || (col % step == 0 && is_clear(place(col)))) {
        canvas.write(board.y - 1, place(col).x, &label(col, cursor.col));
    }
}
