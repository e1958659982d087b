//! The part of a board that fits, with its frame and labels.

use super::tile::{Symbols, Tile};
use crate::demineur::rules::{Size, Spot};
use crate::terminal::grid::Grid;
use crate::terminal::style::{DisplayOptions, Line, Style};

/// The part of a board that is drawn, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    size: Size,
    pub(crate) grid: Grid,
    /// The top left cell.
    pub(crate) origin: Spot,
}

impl Frame {
    /// The coursework's grid if it fits in `height` lines of `width` columns. Else the inner lines
    /// go, and then the cells that do not fit.
    pub(crate) fn fitting(size: Size, height: usize, width: usize) -> Frame {
        let mut grid: Grid = Grid {
            rows: size.rows(),
            cols: size.cols(),
            cell_width: 3,
            inner_lines: true,
        };
        if grid.height() > height || grid.width() > width {
            let rows: usize = height.saturating_sub(2).clamp(1, size.rows());
            let cols: usize = (width.saturating_sub(2) / 2).clamp(1, size.cols());
            grid = Grid {
                rows,
                cols,
                cell_width: 2,
                inner_lines: false,
            };
        }
        Frame {
            size,
            grid,
            origin: Spot::default(),
        }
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

    /// The cell drawn at a place, counted from the frame's top left corner.
    pub(crate) fn spot_at(self, y: usize, x: usize) -> Option<Spot> {
        self.grid
            .cell_at(y, x)
            .map(|(row, col)| self.spot(row, col))
    }

    /// Draws the tiles, with the one at `cursor` in reverse.
    pub(crate) fn draw(
        self,
        display: DisplayOptions,
        symbols: Symbols,
        cursor: Option<Spot>,
        tile: impl Fn(Spot) -> Tile,
    ) -> Vec<Line> {
        let mut lines: Vec<Line> = self.grid.draw(display, |row, col| {
            let spot: Spot = self.spot(row, col);
            let tile: Tile = tile(spot);
            let style: Style = if cursor == Some(spot) {
                tile.style().reversed()
            } else {
                tile.style()
            };
            let text: Line = Line::styled(symbols.text(tile, self.grid.inner_lines), style);
            let padding: String = " ".repeat(self.grid.cell_width - text.width());
            text.with(padding, style)
        });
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

    fn spot(self, row: usize, col: usize) -> Spot {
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
                (new, Style::BOLD)
            } else {
                old
            };
            line.with(letter.to_string(), style)
        })
}
