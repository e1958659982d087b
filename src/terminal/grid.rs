//! The one drawer of boards made of rows and columns.

use std::ops::Range;

use super::style::{DisplayOptions, Line, Style};

/// The upright line of a grid, in either alphabet, for those who read a drawing back.
pub(crate) const WALLS: [char; 2] = ['│', '|'];

/// The shape of a framed grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// The columns of text that one cell takes.
    pub(crate) cell_width: usize,
    /// Whether lines run between the cells, or only around them all.
    pub(crate) inner_lines: bool,
}

impl Grid {
    /// The columns of text that it takes, frame included.
    pub(crate) fn width(self) -> usize {
        self.cols * (self.cell_width + self.rule()) + 2 - self.rule()
    }

    /// The lines of text that it takes, frame included.
    pub(crate) fn height(self) -> usize {
        self.rows * (1 + self.rule()) + 2 - self.rule()
    }

    /// The line, from the top of the frame, that holds a row of cells.
    pub(crate) fn line_of(self, row: usize) -> usize {
        1 + row * (1 + self.rule())
    }

    /// The columns of text, from the left of the frame, that hold a column of cells.
    pub(crate) fn columns_of(self, col: usize) -> Range<usize> {
        let start: usize = 1 + col * (self.cell_width + self.rule());
        start..start + self.cell_width
    }

    /// Draws the grid. `cell` gives the content of each, which is padded to the cell's width.
    pub(crate) fn draw(
        self,
        display: DisplayOptions,
        mut cell: impl FnMut(usize, usize) -> Line,
    ) -> Vec<Line> {
        let wall: &str = display.glyph("│", "|");
        let mut lines: Vec<Line> = vec![self.border(display, ["┌", "┬", "┐"])];
        for row in 0..self.rows {
            if row > 0 && self.inner_lines {
                lines.push(self.border(display, ["├", "┼", "┤"]));
            }
            let mut line: Line = Line::styled(wall, Style::DIM);
            for col in 0..self.cols {
                let mut content: Line = cell(row, col);
                content.pad_to(self.cell_width);
                line.append(&content);
                if self.inner_lines || col + 1 == self.cols {
                    line.push(wall, Style::DIM);
                }
            }
            lines.push(line);
        }
        lines.push(self.border(display, ["└", "┴", "┘"]));
        lines
    }

    /// Puts a label before each row of a drawn grid, and makes room for it on the other lines.
    pub(crate) fn label_rows(
        self,
        lines: &mut [Line],
        width: usize,
        label: impl Fn(usize) -> String,
    ) {
        let mut labels: Vec<String> = vec![String::new(); lines.len()];
        for row in 0..self.rows {
            labels[self.line_of(row)] = label(row);
        }
        for (line, label) in lines.iter_mut().zip(labels) {
            let mut labelled: Line = Line::from(format!("{label:>width$} "));
            labelled.append(line);
            *line = labelled;
        }
    }

    /// A line of labels centred on the columns, for a frame that starts `indent` columns in.
    pub(crate) fn column_labels(self, indent: usize, label: impl Fn(usize) -> String) -> Line {
        let mut text: String = String::new();
        for col in 0..self.cols {
            let label: String = label(col);
            let slack: usize = self.cell_width.saturating_sub(label.len());
            let start: usize = indent + self.columns_of(col).start + slack / 2;
            text.push_str(&" ".repeat(start.saturating_sub(text.len())));
            text.push_str(&label);
        }
        Line::from(text)
    }

    fn rule(self) -> usize {
        usize::from(self.inner_lines)
    }

    fn border(self, display: DisplayOptions, corners: [&str; 3]) -> Line {
        let [left, joint, right]: [&str; 3] = display.glyph(corners, ["+"; 3]);
        let edge: String = display.glyph("─", "-").repeat(self.cell_width);
        let middle: String = vec![edge; self.cols].join(if self.inner_lines { joint } else { "" });
        Line::styled(format!("{left}{middle}{right}"), Style::DIM)
    }
}
