//! The chequered board, with pieces as large as its cells allow.

use crate::game::Side;
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::stack::{Piece, Stack};
use crate::gounki::view::board::{Diagram, Mark, ink, symbols};
use crate::play::palette::{BLACK, WHITE};
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::grid::Grid;
use crate::terminal::shapes::Shape;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{Basic, Color};

/// The columns of the ranks' labels.
const MARGIN: usize = 2;

/// The lowest cell in which pieces are drawn rather than written.
const LEAST_ROWS_TO_DRAW: usize = 4;

const PIECES: [Color; 2] = [WHITE, BLACK.or_basic(Basic::Red, Basic::Red)];

/// The grounds of cells, each with an ink for signs. Both white and black pieces stand out on them.
const LIGHT_CELL: (Color, Color) = (Color::fixed(137), BLACK);
const DARK_CELL: (Color, Color) = (Color::fixed(94), WHITE);
/// Pieces on tiles bring their own ground, so their board can be lighter.
const PALE_CELL: (Color, Color) = (Color::fixed(180), BLACK);
const LAST_MOVE: (Color, Color) = (Color::fixed(64), BLACK);
const LEGAL_MOVE: (Color, Color) = (Color::fixed(66), BLACK);
const CAPTURE: (Color, Color) = (Color::fixed(167), BLACK);
const THREAT: (Color, Color) = (Color::fixed(131), WHITE);
const CHOSEN: (Color, Color) = (Color::fixed(97), WHITE);
const CURSOR: (Color, Color) = (Color::fixed(32), BLACK);

/// Where each cell is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// The cells, without their labels.
    pub(super) board: Rect,
    /// The rows of one cell. It has twice as many columns and one more, and at least five.
    rows: usize,
    viewer: Side,
}

impl Layout {
    /// The rows and columns that a board takes, with its labels.
    pub(super) fn size(rows: usize, display: DisplayOptions) -> (usize, usize) {
        (
            headroom(rows, display) + 8 * rows + 1,
            MARGIN + 8 * cell_width(rows, display) + usize::from(!display.paints()),
        )
    }

    pub(super) fn new(area: Rect, rows: usize, viewer: Side, display: DisplayOptions) -> Layout {
        Layout {
            board: Rect::new(
                area.y + headroom(rows, display),
                area.x + MARGIN,
                8 * rows,
                8 * cell_width(rows, display),
            ),
            rows,
            viewer,
        }
    }

    pub(super) fn cell(self, row: usize, col: usize) -> Cell {
        Cell::at(col, 7 - row).seen_by(self.viewer)
    }

    pub(super) fn row_and_col(self, cell: Cell) -> (usize, usize) {
        let seen: Cell = cell.seen_by(self.viewer);
        (7 - seen.rank(), seen.file())
    }

    pub(super) fn cell_at(self, y: usize, x: usize) -> Option<Cell> {
        self.board.contains(y, x).then(|| {
            self.cell(
                (y - self.board.y) / self.rows,
                (x - self.board.x) * 8 / self.board.cols,
            )
        })
    }

    fn place_of(self, cell: Cell) -> Rect {
        let ((row, col), cols): ((usize, usize), usize) =
            (self.row_and_col(cell), self.board.cols / 8);
        Rect::new(
            self.board.y + row * self.rows,
            self.board.x + col * cols,
            self.rows,
            cols,
        )
    }
}

/// The row above the board, for its top line or the top of cells that are two rows high.
fn headroom(rows: usize, display: DisplayOptions) -> usize {
    usize::from(rows == 2 || !display.paints())
}

/// Where nothing is painted, a cell has a line on its left.
fn cell_width(rows: usize, display: DisplayOptions) -> usize {
    (2 * rows + 1).max(5) + usize::from(!display.paints())
}

/// `position` may be a deployment half made, and `marks` gives each cell's mark.
pub(super) fn draw(
    canvas: &mut Canvas,
    layout: Layout,
    position: &Position,
    marks: &Diagram,
    cursor: Option<Cell>,
    display: DisplayOptions,
) {
    if !display.paints() && layout.rows > 1 {
        draw_lines(canvas, layout, display);
    }
    let is_drawn: bool =
        layout.rows >= LEAST_ROWS_TO_DRAW + usize::from(!display.paints()) && !display.ascii;
    for cell in Cell::all() {
        let mut place: Rect = layout.place_of(cell);
        let (mark, is_cursor): (Mark, bool) = (marks.mark_at(cell), cursor == Some(cell));
        let (ground, sign_ink): (Color, Color) = colors(cell, mark, is_cursor, is_drawn);
        if display.paints() {
            paint_cell(canvas, place, ground, display);
        } else {
            place = Rect::new(
                place.y,
                place.x + 1,
                (place.rows - 1).max(1),
                place.cols - 1,
            );
        }
        let middle: Rect = place.centred(1, place.cols);
        let style: Style = match display.paints() {
            true => Style::colored(sign_ink).bold(),
            false if is_cursor => Style::SELECTED,
            false => Style {
                ground: None,
                ..mark.style()
            },
        };

        match position.at(cell) {
            Some((side, stack)) if is_drawn => draw_stack(canvas, place, side, stack),
            Some((side, stack)) => drop(canvas.write_centred(middle, &tile(display, side, stack))),
            None => drop(canvas.write_centred(middle, &empty_cell(cell, mark, style, display))),
        }
        let signs: Option<[&str; 2]> = match mark {
            _ if is_cursor => Some(display.glyph(["▸", "◂"], ["{", "}"])),
            Mark::None => None,
            Mark::Threat | Mark::Drop | Mark::Target if position.owner(cell).is_none() => None,
            _ => Some(mark.signs()),
        };
        // The upper corners of a large cell are free of pieces.
        let y: usize = if is_drawn && position.owner(cell).is_some() {
            place.y
        } else {
            middle.y
        };
        for (sign, x) in signs
            .into_iter()
            .flatten()
            .zip([place.x, place.right() - 1])
        {
            canvas.write(y, x, &Line::styled(sign, style));
        }
    }
    draw_labels(canvas, layout, display);
}

fn colors(cell: Cell, mark: Mark, is_cursor: bool, is_drawn: bool) -> (Color, Color) {
    match mark {
        _ if is_cursor => CURSOR,
        Mark::Last => LAST_MOVE,
        Mark::Target => LEGAL_MOVE,
        Mark::Threat => THREAT,
        Mark::Capture => CAPTURE,
        Mark::Chosen | Mark::Exit => CHOSEN,
        Mark::None | Mark::Drop => {
            [PALE_CELL, LIGHT_CELL, DARK_CELL][usize::from(is_drawn) + usize::from(cell.is_dark())]
        }
    }
}

/// A cell of two rows has no middle one, so it is painted half a row higher: its first row then is.
fn paint_cell(canvas: &mut Canvas, place: Rect, ground: Color, display: DisplayOptions) {
    if place.rows != 2 || display.ascii {
        return canvas.fill(place, Style::PLAIN.on(ground));
    }
    canvas.fill(place.row(0), Style::PLAIN.on(ground));
    for x in place.x..place.right() {
        canvas.pixel(2 * place.y - 1, x, ground);
        canvas.pixel(2 * place.y + 2, x, ground);
    }
}

/// The last row of each cell is the line below it.
fn draw_lines(canvas: &mut Canvas, layout: Layout, display: DisplayOptions) {
    let grid: Grid = Grid {
        rows: 8,
        cols: 8,
        cell_width: layout.board.cols / 8 - 1,
        inner_lines: true,
    };
    let lines: Vec<Line> = grid.draw(display, |_, _| Line::default());
    for y in 0..=layout.board.rows {
        let index: usize = 2 * (y / layout.rows) + usize::from(y % layout.rows > 0);
        canvas.write(layout.board.y - 1 + y, layout.board.x, &lines[index]);
    }
}

fn draw_labels(canvas: &mut Canvas, layout: Layout, display: DisplayOptions) {
    for index in 0..8 {
        let cell: Cell = layout.cell(index, index);
        let (place, name): (Rect, String) = (layout.place_of(cell), cell.to_string());
        let (file, rank): (&str, &str) = name.split_at(1);
        canvas.write(
            Rect {
                rows: place.rows - usize::from(!display.paints()),
                ..place
            }
            .centred(1, 1)
            .y,
            layout.board.x - MARGIN,
            &Line::styled(rank, Style::DIM),
        );
        canvas.write(
            layout.board.bottom(),
            place.centred(1, 1).x + usize::from(!display.paints()),
            &Line::styled(file, Style::DIM),
        );
    }
}

fn empty_cell(cell: Cell, mark: Mark, style: Style, display: DisplayOptions) -> Line {
    match mark {
        Mark::Target => Line::styled(display.glyph("◆", "*"), style),
        Mark::Threat | Mark::Drop => Line::styled(mark.signs()[0], style),
        // The dots on the dark cells lead the eye along the diagonals.
        Mark::None if cell.is_dark() && !display.paints() => {
            Line::styled(display.glyph("·", "."), Style::DIM)
        }
        _ => Line::default(),
    }
}

/// A stack in three columns.
pub(super) fn tile(display: DisplayOptions, side: Side, stack: Stack) -> Line {
    let pieces: Vec<String> = stack
        .pieces()
        .map(|piece| symbols(display, side, Stack::single(piece)))
        .collect();
    Line::styled(
        format!(
            "{:^3}",
            pieces.join(if pieces.len() == 2 { " " } else { "" })
        ),
        ink(side),
    )
}

/// The pieces lie as the pips of a die do. White's are hollow, as their symbols are.
fn draw_stack(canvas: &mut Canvas, place: Rect, side: Side, stack: Stack) {
    let (height, width): (usize, usize) = (2 * place.rows, place.cols);
    let small: usize = ((width - 3) / 2).min((height - 1) / 2);
    // A single piece is a little larger, and odd like its cell, to stand in the middle.
    let size: usize = if stack.height() == 1 {
        (small + 1) | 1
    } else {
        small
    };
    let (top, left): (usize, usize) = ((height - size) / 2, (width - size) / 2);
    let [west, east]: [usize; 2] = [(width / 2).saturating_sub(size), width / 2 + 1];
    let north: usize = height
        .saturating_sub(2 * size)
        .div_ceil(2)
        .saturating_sub(usize::from(height < 2 * size + 3));
    let corners: &[(usize, usize)] = match stack.height() {
        1 => &[(top, left)],
        2 => &[(top, west), (top, east)],
        _ => &[
            (north + size + 1, west),
            (north + size + 1, east),
            (north, left),
        ],
    };
    for (piece, &(y, x)) in stack.pieces().zip(corners) {
        let shape: Shape = match (piece, side) {
            (Piece::Square, Side::First) => Shape::HollowSquare,
            (Piece::Square, Side::Second) => Shape::Square,
            (Piece::Round, Side::First) => Shape::Ring,
            (Piece::Round, Side::Second) => Shape::Disc,
        };
        canvas.sprite(
            2 * place.y + y,
            place.x + x,
            &shape.picture(size),
            PIECES[side.index()],
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::contrast;

    #[test]
    fn pieces_and_signs_stand_out_on_every_ground() {
        for (ground, sign) in [
            LIGHT_CELL, DARK_CELL, LAST_MOVE, LEGAL_MOVE, CAPTURE, THREAT, CHOSEN, CURSOR,
        ] {
            assert!(contrast(sign, ground) >= 4.5, "{ground:?}");
            for piece in PIECES {
                assert!(contrast(piece, ground) >= 3.0, "{piece:?} on {ground:?}");
            }
        }
    }
}
