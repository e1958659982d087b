//! The part of a board that fits, with its frame and labels.

use std::ops::RangeInclusive;

use super::palette;
use super::tile::{Symbols, Tile};
use crate::demineur::rules::{Size, Spot};
use crate::terminal::canvas::Rect;
use crate::terminal::grid::Grid;
use crate::terminal::style::{DisplayOptions, Line, PAGE_WIDTH, Style};

/// How large a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    lines: usize,
    columns: usize,
    inner_lines: bool,
}

impl Scale {
    pub(super) const COURSEWORK: Scale = Scale {
        inner_lines: true,
        ..Scale::WIDE
    };
    /// The coursework's grid, enlarged.
    pub(super) const LARGE: Scale = Scale {
        inner_lines: true,
        ..Scale::unlined(3, 7)
    };
    /// Tiles that only their paint tells apart, from the largest. All of a tile takes a click.
    pub(super) const TILED: [Scale; 4] = [
        Scale::unlined(4, 9),
        Scale::unlined(3, 7),
        Scale::unlined(2, 5),
        Scale::unlined(2, 4),
    ];
    pub(super) const WIDE: Scale = Scale::unlined(1, 3);
    pub(super) const SMALLEST: Scale = Scale::unlined(1, 2);

    const fn unlined(lines: usize, columns: usize) -> Scale {
        Scale {
            lines,
            columns,
            inner_lines: false,
        }
    }
}

/// The part of a board that is drawn, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    size: Size,
    pub(crate) grid: Grid,
    /// The lines of text that one cell takes.
    cell_height: usize,
    /// The top left cell.
    pub(crate) origin: Spot,
}

impl Frame {
    /// All of a board.
    pub(super) fn at_scale(size: Size, scale: Scale) -> Frame {
        let grid: Grid = Grid {
            rows: size.rows(),
            cols: size.cols(),
            cell_width: scale.columns,
            inner_lines: scale.inner_lines,
        };
        Frame {
            size,
            grid,
            cell_height: scale.lines,
            origin: Spot::default(),
        }
    }

    /// The coursework's grid if it fits in `height` lines of `width` columns. Else the inner lines
    /// go, and then the cells that do not fit.
    pub(crate) fn fitting(size: Size, height: usize, width: usize) -> Frame {
        let ruled: Frame = Frame::at_scale(size, Scale::COURSEWORK);
        if ruled.height() <= height && ruled.grid.width() <= width {
            return ruled;
        }
        let mut frame: Frame = Frame::at_scale(size, Scale::SMALLEST);
        frame.grid.rows = height.saturating_sub(2).clamp(1, size.rows());
        frame.grid.cols = (width.saturating_sub(2) / 2).clamp(1, size.cols());
        frame
    }

    /// All of a board, with its inner lines if they fit the page.
    pub(crate) fn whole(size: Size) -> Frame {
        Frame::fitting(size, usize::MAX, PAGE_WIDTH.max(2 * size.cols() + 2))
    }

    pub(super) fn height(self) -> usize {
        self.grid.height() + self.grid.rows * (self.cell_height - 1)
    }

    /// The line, from the top of the frame, through the middle of a row of cells.
    pub(super) fn line_of(self, row: usize) -> usize {
        self.place_of(row, 0).y + (self.cell_height - 1) / 2
    }

    /// The place, from the top left of the frame, of a cell counted from the first one shown.
    pub(super) fn place_of(self, row: usize, col: usize) -> Rect {
        Rect::new(
            self.grid.line_of(row) + row * (self.cell_height - 1),
            self.grid.columns_of(col).start,
            self.cell_height,
            self.grid.cell_width,
        )
    }

    /// The blank columns before a cell's text.
    pub(super) fn margin(self) -> usize {
        self.grid.cell_width.saturating_sub(3) / 2
    }

    /// The same frame, lower by at least so many lines. `None` if that takes over half its rows.
    pub(super) fn lowered(mut self, lines: usize) -> Option<Frame> {
        let rows: usize = lines.div_ceil(self.cell_height + usize::from(self.grid.inner_lines));
        (2 * rows <= self.grid.rows).then(|| {
            self.grid.rows -= rows;
            self
        })
    }

    pub(super) fn style_of(self, spot: Spot, tile: Tile, is_pointed: bool, paints: bool) -> Style {
        match is_pointed {
            true => tile.pointed_style(paints),
            false if self.grid.inner_lines => tile.style(0),
            false => tile.style((spot.row + spot.col) % 2),
        }
    }

    /// Whether a cell has room for a percentage.
    pub(crate) fn is_roomy(self) -> bool {
        self.grid.cell_width >= 3
    }

    pub(crate) fn is_whole(self) -> bool {
        (self.grid.rows, self.grid.cols) == (self.size.rows(), self.size.cols())
    }

    /// The same frame from `origin`, or as near to it as the board allows.
    pub(crate) fn from(self, origin: Spot) -> Frame {
        let row: usize = origin.row.min(self.size.rows() - self.grid.rows);
        let col: usize = origin.col.min(self.size.cols() - self.grid.cols);
        Frame {
            origin: Spot::new(row, col),
            ..self
        }
    }

    /// Scrolls as little as will show `spot` and, room allowing, `margin` cells all round it.
    pub(crate) fn showing(self, spot: Spot, margin: usize) -> Frame {
        let scroll = |first: usize, shown: usize, wanted: usize| {
            let margin: usize = margin.min((shown - 1) / 2);
            first.clamp(
                (wanted + margin + 1).saturating_sub(shown),
                wanted.saturating_sub(margin),
            )
        };
        self.from(Spot::new(
            scroll(self.origin.row, self.grid.rows, spot.row),
            scroll(self.origin.col, self.grid.cols, spot.col),
        ))
    }

    /// The bottom right cell.
    pub(crate) fn last(self) -> Spot {
        self.spot(self.grid.rows - 1, self.grid.cols - 1)
    }

    /// The cell at a place within the frame, counted from its top left corner. A place on a line
    /// goes to the nearer cell, so to none if it lies midway between two.
    pub(super) fn spot_at(self, y: usize, x: usize) -> Option<Spot> {
        let [rows, cols]: [RangeInclusive<usize>; 2] = self.nearest(y, x);
        (rows.start() == rows.end() && cols.start() == cols.end())
            .then(|| self.spot(*rows.start(), *cols.start()))
    }

    /// The rows and the columns of the cells that are nearest to a place.
    fn nearest(self, y: usize, x: usize) -> [RangeInclusive<usize>; 2] {
        let rule: usize = usize::from(self.grid.inner_lines);
        [
            (y, self.cell_height, self.grid.rows),
            (x, self.grid.cell_width, self.grid.cols),
        ]
        .map(|(place, side, count)| {
            let cell = |place: usize| (place.saturating_sub(1) / (side + rule)).min(count - 1);
            cell(place)..=cell(place + rule)
        })
    }

    pub(crate) fn draw(
        self,
        display: DisplayOptions,
        symbols: Symbols,
        cursor: Option<Spot>,
        tile: impl Fn(Spot) -> Tile,
    ) -> Vec<Line> {
        let rows_of_cells = |has_text: bool| {
            self.grid.draw(display, |row, col| {
                let spot: Spot = self.spot(row, col);
                let tile: Tile = tile(spot);
                let style: Style =
                    self.style_of(spot, tile, cursor == Some(spot), display.paints());
                let margin: String = " ".repeat(self.margin());
                let text: String = if has_text {
                    symbols.text(tile, self.is_roomy())
                } else {
                    String::new()
                };
                let text: Line = Line::styled(margin + &text, style);
                let padding: String = " ".repeat(self.grid.cell_width - text.width());
                text.with(padding, style)
            })
        };
        let mut lines: Vec<Line> = rows_of_cells(true);
        if self.cell_height > 1 {
            // A tall cell has blank lines of its own colour above and below its text.
            let grow = |(y, (text, blank)): (usize, (Line, Line))| {
                let is_row: bool = (0..self.grid.rows).any(|row| self.grid.line_of(row) == y);
                let blanks: usize = if is_row { self.cell_height - 1 } else { 0 };
                let mut grown: Vec<Line> = vec![blank; blanks];
                grown.insert(blanks / 2, text);
                grown
            };
            lines = lines
                .into_iter()
                .zip(rows_of_cells(false))
                .enumerate()
                .flat_map(grow)
                .collect();
        }
        if display.paints() {
            lines = lines
                .into_iter()
                .map(|line| line.painted(palette::GAP))
                .collect();
        }
        self.add_arrows(&mut lines, symbols);
        lines
    }

    /// Numbers the rows and columns of a drawing, and points to those of `last`.
    pub(crate) fn label(self, mut lines: Vec<Line>, last: Option<Spot>) -> Vec<Line> {
        let digits = |number: usize| number.to_string().len();
        let indent: usize = digits(self.last().row) + 1;
        self.grid.label_rows(&mut lines, indent, |row| {
            let row: usize = self.origin.row + row;
            format!(
                "{}{row}",
                if last.is_some_and(|last| last.row == row) {
                    ">"
                } else {
                    ""
                }
            )
        });
        // Narrow cells have their numbers written downwards, a digit a line.
        let places: usize = if self.grid.inner_lines {
            1
        } else {
            digits(self.last().col)
        };
        let heading = |place: usize| {
            self.grid
                .column_labels(indent + 1, |col| match self.origin.col + col {
                    col if self.grid.inner_lines => col.to_string(),
                    col => format!(" {}", &format!("{col:>places$}")[place..=place]),
                })
        };
        let pointer = |col: usize| {
            if last.is_some_and(|last| last.col == self.origin.col + col) {
                " ^ "
            } else {
                ""
            }
        };
        lines.extend(last.map(|_| {
            self.grid.column_labels(indent + 1, |col| {
                pointer(col).chars().take(self.grid.cell_width).collect()
            })
        }));
        (0..places).map(heading).chain(lines).collect()
    }

    pub(super) fn spot(self, row: usize, col: usize) -> Spot {
        Spot::new(self.origin.row + row, self.origin.col + col)
    }

    /// Puts an arrow on each side of the frame beyond which the board goes on.
    fn add_arrows(self, lines: &mut [Line], symbols: Symbols) {
        let [up, down, left, right]: [char; 4] = symbols.arrows;
        let (bottom, middle): (usize, usize) = (lines.len() - 1, lines.len() / 2);
        let centre: usize = self.grid.width() / 2;
        for (hidden, y, x, arrow) in [
            (self.origin.row > 0, 0, Some(centre), up),
            (
                self.last().row + 1 < self.size.rows(),
                bottom,
                Some(centre),
                down,
            ),
            (self.origin.col > 0, middle, Some(0), left),
            (self.last().col + 1 < self.size.cols(), middle, None, right),
        ] {
            if hidden {
                lines[y] = with_letter(&lines[y], x, arrow);
            }
        }
    }
}

/// The line with one character replaced: the one of that rank, or else the last.
fn with_letter(line: &Line, rank: Option<usize>, new: char) -> Line {
    let letters = line
        .spans
        .iter()
        .flat_map(|span| span.text.chars().map(|letter| (letter, span.style)));
    let rank: usize = rank.unwrap_or_else(|| letters.clone().count() - 1);
    letters
        .enumerate()
        .fold(Line::default(), |line, (place, old)| {
            let (letter, style): (char, Style) = if place == rank {
                (
                    new,
                    Style {
                        ground: old.1.ground,
                        ..Style::BOLD
                    },
                )
            } else {
                old
            };
            line.with(letter.to_string(), style)
        })
}
