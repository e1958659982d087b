//! The outline of the board at the prompt.

use crate::awale::rules::board::{House, ROW};
use crate::game::Side;
use crate::play::palette;
use crate::terminal::grid::Grid;
use crate::terminal::style::{DisplayOptions, Line, Style};

/// The lines of a house: its count, and what the last move did to it.
const HOUSE_HEIGHT: usize = 2;

/// Two rows of houses between their labels, with an arrow at each end for the way of sowing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The side whose row is at the bottom.
    pub(crate) bottom: Side,
    pub(crate) house_width: usize,
}

impl Frame {
    /// The columns that an arrow takes.
    pub(crate) const MARGIN: usize = 3;

    fn grid(self) -> Grid {
        Grid {
            rows: 2 * HOUSE_HEIGHT,
            cols: ROW,
            cell_width: self.house_width,
            inner_lines: true,
        }
    }

    /// Draws the board. `content` gives each line of each house, and lines are centred.
    pub(crate) fn draw(
        self,
        display: DisplayOptions,
        label: impl Fn(House) -> Line,
        content: impl Fn(House, usize) -> Line,
    ) -> Vec<Line> {
        let cell = |line: usize, col: usize| {
            let content: Line = content(
                house_in(self.bottom, line / HOUSE_HEIGHT, col),
                line % HOUSE_HEIGHT,
            );
            centred(&content, self.house_width)
        };
        // A house spans several rows of the grid, so the rules between those go.
        let ruled = self.grid().draw(display, cell).into_iter().enumerate();
        let houses = ruled.filter(|(y, _)| y % 2 == 1 || y / 2 % HOUSE_HEIGHT == 0);

        let mut lines: Vec<Line> = vec![self.labels(0, &label)];
        for (y, (_, houses)) in houses.enumerate() {
            let [left, right]: [&str; 2] = arrows(display, y as isize - HOUSE_HEIGHT as isize - 1);
            let mut line: Line = Line::styled(left, Style::DIM);
            line.append(&houses.painted(palette::SURFACE));
            line.push(right, Style::DIM);
            lines.push(line);
        }
        lines.push(self.labels(1, &label));
        lines
    }

    fn labels(self, row: usize, label: impl Fn(House) -> Line) -> Line {
        let mut line: Line = Line::default();
        for col in 0..ROW {
            line.pad_to(Frame::MARGIN + self.grid().columns_of(col).start);
            line.append(&centred(
                &label(house_in(self.bottom, row, col)),
                self.house_width,
            ));
        }
        line
    }
}

/// The house in a column of the top (0) or bottom (1) row. Sowing runs anticlockwise.
pub(crate) fn house_in(bottom: Side, row: usize, col: usize) -> House {
    match row {
        0 => House::at(!bottom, ROW - 1 - col),
        _ => House::at(bottom, col),
    }
}

/// The pieces of the two arrows, so many lines below the middle of the board.
fn arrows(display: DisplayOptions, below_middle: isize) -> [&'static str; 2] {
    match below_middle {
        -1 => display.glyph(["┌─ ", " ←┐"], [".- ", " <."]),
        0 => display.glyph(["↓  ", "  ↑"], ["v  ", "  ^"]),
        1 => display.glyph(["└→ ", " ─┘"], ["'> ", " -'"]),
        _ => ["   ", ""],
    }
}

/// The line with enough spaces before it to stand in the middle of `width` columns.
fn centred(content: &Line, width: usize) -> Line {
    let mut line: Line = Line::default();
    line.pad_to(width.saturating_sub(content.width()) / 2);
    line.append(content);
    line
}
