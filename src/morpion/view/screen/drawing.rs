//! The board at any scale: letters in small cells, drawn crosses and rings in large ones.

use std::ops::Range;

use crate::game::Side;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::position::Position;
use crate::morpion::view::board::{BoardView, Mark, STONES, column_label, row_label};
use crate::play::palette::{self, GRAIN, SURFACE, WHITE};
use crate::play::view::Scene;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::shapes::Shape;
use crate::terminal::style::{DisplayOptions, Line, Notation, Style};

/// The columns of the rows' labels.
const MARGIN: usize = 3;

/// From this many rows a cell has lines round it, as in noughts and crosses.
const LEAST_ROWS_FOR_LINES: usize = 4;

/// The rows and columns of a cell. Its first column is a gap, which holds the signs of marks.
pub(super) type CellSize = (usize, usize);

/// Where each cell is.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The cells in sight, without their labels.
    board: Rect,
    cell: CellSize,
    size: usize,
    /// The rows in sight: all, unless the board is taller than the window.
    pub(super) rows: Range<usize>,
}

impl Layout {
    /// The rows and columns that a whole board takes, with its labels.
    pub(super) fn size(size: usize, cell: CellSize, notation: Notation) -> (usize, usize) {
        (
            label_rows(size, cell, notation) + size * cell.0,
            MARGIN + size * cell.1 + 1,
        )
    }

    /// As many rows as `area` holds, from `first` or as near to it as can be.
    pub(super) fn new(
        mut area: Rect,
        size: usize,
        cell: CellSize,
        first: usize,
        notation: Notation,
    ) -> Layout {
        area.take_top(label_rows(size, cell, notation));
        let count: usize = (area.rows / cell.0).min(size);
        let first: usize = first.min(size - count);
        Layout {
            board: Rect::new(area.y, area.x + MARGIN, count * cell.0, size * cell.1 + 1),
            cell,
            size,
            rows: first..first + count,
        }
    }

    pub(super) fn cell_at(&self, y: usize, x: usize) -> Option<Cell> {
        self.board.contains(y, x).then(|| {
            let col: usize = (x - self.board.x) / self.cell.1;
            Cell::at(
                self.rows.start + (y - self.board.y) / self.cell.0,
                col.min(self.size - 1),
            )
        })
    }

    /// The place of a cell, between the gaps on either side.
    fn place_of(&self, cell: Cell) -> Rect {
        let (rows, cols): CellSize = self.cell;
        Rect::new(
            self.board.y + (cell.row() - self.rows.start) * rows,
            self.board.x + cell.col() * cols + 1,
            rows,
            cols - 1,
        )
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(|row| (0..self.size).map(move |col| Cell::at(row, col)))
    }
}

/// Labels of two digits would touch in the smallest cells, so they take two lines in turn.
fn label_rows(size: usize, cell: CellSize, notation: Notation) -> usize {
    1 + usize::from(cell.1 == 2 && size > 10 && notation == Notation::Numbers)
}

/// With `is_numbered`, each stone that was played shows the number of its move.
pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    scene: &Scene<Position>,
    marks: &BoardView,
    is_numbered: bool,
) {
    let display: DisplayOptions = scene.display;
    canvas.fill(layout.board, SURFACE);
    let mut marked: Vec<(Mark, Cell)> = layout
        .cells()
        .filter_map(|cell| Some((marks.mark_at(cell.row(), cell.col())?, cell)))
        .collect();
    marked.sort_by_key(|&(mark, _)| mark);
    let has_lines: bool = layout.cell.0 >= LEAST_ROWS_FOR_LINES;
    for &(mark, cell) in &marked {
        let Rect { y, x, rows, cols } = layout.place_of(cell);
        let ground: Rect = if has_lines {
            Rect::new(y, x, rows, cols)
        } else {
            Rect::new(y, x - 1, rows, cols + 2)
        };
        canvas.fill(ground, mark.style());
    }
    if has_lines {
        draw_lines(canvas, layout, display);
    }
    for cell in layout.cells() {
        let place: Rect = layout.place_of(cell);
        let number: Option<usize> = scene
            .record
            .moves()
            .iter()
            .position(|&played| played == cell)
            .filter(|_| is_numbered);
        match (scene.record.position().stone(cell), number) {
            (Some(side), Some(index)) => draw_number(canvas, place, side, index + 1),
            (Some(side), None) => draw_stone(canvas, place, side, display),
            (None, _) if marks.has(cell, Mark::Advice) => drop(canvas.write_centred(
                place,
                &Line::styled("?", Style::colored(palette::GOOD_SIGN).bold()),
            )),
            (None, _) if has_lines => {}
            (None, _) => drop(canvas.write_centred(
                place,
                &Line::styled(
                    display.glyph("·", "."),
                    Style {
                        dim: true,
                        ..Style::colored(GRAIN)
                    },
                ),
            )),
        }
    }
    for (mark, cell) in marked {
        let place: Rect = layout.place_of(cell);
        let inset: usize = usize::from(has_lines);
        let hides_a_digit: bool = is_numbered && layout.cell.1 < 4 && mark < Mark::Advice;
        for (sign, x) in mark
            .signs()
            .into_iter()
            .zip([place.x + inset - 1, place.right() - inset])
            .filter(|_| !hides_a_digit)
        {
            canvas.write(
                place.centred(1, 1).y,
                x,
                &Line::styled(
                    sign,
                    Style {
                        stands_out: mark == Mark::Cursor,
                        ..mark.style()
                    },
                ),
            );
        }
    }
    draw_labels(canvas, layout, display);
}

/// The lines run in the gaps, and in the last half row of each cell.
fn draw_lines(canvas: &mut Canvas, layout: &Layout, display: DisplayOptions) {
    let Rect {
        y: top, x: left, ..
    } = layout.board;
    let (rows, cols): CellSize = layout.cell;
    for half_row in 2 * top..2 * layout.board.bottom() - 1 {
        for x in left + 1..layout.board.right() - 1 {
            let (is_level, is_upright): (bool, bool) = (
                (half_row + 1 - 2 * top) % (2 * rows) == 0,
                (x - left) % cols == 0,
            );
            match (is_level, is_upright, display.ascii) {
                (false, false, _) => {}
                (_, _, false) => canvas.pixel(half_row, x, GRAIN),
                (_, _, true) => drop(canvas.write(
                    half_row / 2,
                    x,
                    &Line::styled(
                        if is_upright { "|" } else { "_" },
                        Style::colored(palette::BLACK),
                    ),
                )),
            }
        }
    }
}

fn draw_stone(canvas: &mut Canvas, place: Rect, side: Side, display: DisplayOptions) {
    if place.rows == 1 || display.ascii {
        canvas.write_centred(
            place,
            &Line::styled(
                letter(side).to_string(),
                Style::colored(STONES[side.index()]).bold(),
            ),
        );
        return;
    }
    let margin: usize = if place.rows >= LEAST_ROWS_FOR_LINES {
        place.cols / 6
    } else {
        0
    };
    let shape: Shape = [Shape::Cross, Shape::Ring][side.index()];
    canvas.sprite(
        2 * place.y + margin,
        place.x + margin,
        &shape.picture(place.cols - 2 * margin),
        STONES[side.index()],
    );
}

/// A number on a tile of its side's colour; O's is in reverse where nothing is painted. In the
/// smallest cells it takes the gap too, and loses its hundreds.
fn draw_number(canvas: &mut Canvas, place: Rect, side: Side, number: usize) {
    let style: Style = Style {
        stands_out: side == Side::Second,
        ..Style::colored(WHITE).on(STONES[side.index()]).bold()
    };
    if place.cols < 3 {
        canvas.write(
            place.y,
            place.right() - 2,
            &Line::styled(format!("{:>2}", number % 100), style),
        );
    } else {
        canvas.write_centred(place, &Line::styled(format!("{number:^3}"), style));
    }
}

fn draw_labels(canvas: &mut Canvas, layout: &Layout, display: DisplayOptions) {
    let lines: usize = label_rows(layout.size, layout.cell, display.notation);
    for col in 0..layout.size {
        let label: String = column_label(col, display.notation);
        let x: usize = layout
            .place_of(Cell::at(layout.rows.start, col))
            .centred(1, 1)
            .x
            + 1
            - label.len();
        canvas.write(
            layout.board.y - lines + col % lines,
            x,
            &Line::styled(label, Style::DIM),
        );
    }
    for row in layout.rows.clone() {
        let label: String = match row {
            _ if row == layout.rows.start && row > 0 => display.glyph("▲", "^").to_owned(),
            _ if row + 1 == layout.rows.end && row + 1 < layout.size => {
                display.glyph("▼", "v").to_owned()
            }
            _ => row_label(row, layout.size, display.notation),
        };
        let y: usize = layout.place_of(Cell::at(row, 0)).centred(1, 1).y;
        canvas.write(
            y,
            layout.board.x - MARGIN,
            &Line::styled(format!("{label:>2}"), Style::DIM),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::contrast;

    #[test]
    fn stones_can_be_read_on_every_ground() {
        let marks = [Mark::Last, Mark::Winning, Mark::Advice, Mark::Cursor].map(Mark::style);
        for ground in marks
            .into_iter()
            .chain([SURFACE])
            .map(|style| style.ground.unwrap())
            .chain([WHITE])
        {
            assert!(
                STONES.iter().all(|&stone| contrast(stone, ground) >= 4.5),
                "{ground:?}"
            );
        }
    }
}
