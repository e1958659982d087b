//! The board with its labels and marks, and the cell that lies under a click.

use crate::game::{Game, Outcome, Side};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::position::Position;
use crate::terminal::grid::Grid;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme;

/// The columns of text left of the frame: a row's label and a space.
const INDENT: usize = 3;

/// What points a cell out, by a sign on either side of it. A later one hides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Last,
    Winning,
    Advice,
    Cursor,
}

impl Mark {
    fn signs(self) -> [&'static str; 2] {
        match self {
            Mark::Last => ["[", "]"],
            Mark::Winning => ["*", "*"],
            Mark::Advice => ["(", ")"],
            Mark::Cursor => [">", "<"],
        }
    }

    fn style(self) -> Style {
        match self {
            Mark::Last | Mark::Cursor => Style::BOLD,
            Mark::Winning => Style::colored(theme::WARNING).bold(),
            Mark::Advice => Style::colored(theme::GOOD).bold(),
        }
    }

    /// The mark round some text, as a legend shows it.
    pub(crate) fn around(self, inside: &Line) -> Line {
        let [before, after]: [&str; 2] = self.signs();
        let mut line: Line = Line::styled(before, self.style());
        line.append(inside);
        line.with(after, self.style())
    }
}

pub(crate) fn ink(side: Side) -> Style {
    Style::colored([theme::BAD, theme::ACCENT][side.index()]).bold()
}

/// How much room a cell gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Two columns, the marks standing in the gaps: 19 rows fit 23 lines and leave half the page.
    Tight,
    /// A box of its own.
    Boxed,
    /// A box three lines high, easy to click.
    Large,
}

impl Scale {
    /// The scale at which a board fits a page.
    pub(crate) fn of_size(size: usize) -> Scale {
        if size <= 7 {
            Scale::Boxed
        } else {
            Scale::Tight
        }
    }
}

/// A position, ready to be drawn.
pub(crate) struct BoardView<'a> {
    position: &'a Position,
    scale: Scale,
    marks: Vec<(Cell, Mark)>,
}

impl<'a> BoardView<'a> {
    /// The position with its winning line marked, if it has one.
    pub(crate) fn new(position: &'a Position, scale: Scale) -> BoardView<'a> {
        let winning: CellSet = match position.outcome() {
            Some(Outcome::Win(winner)) => position.winning_stones(winner),
            _ => CellSet::default(),
        };
        BoardView {
            position,
            scale,
            marks: winning.iter().map(|cell| (cell, Mark::Winning)).collect(),
        }
    }

    pub(crate) fn mark(&mut self, cell: Cell, mark: Mark) {
        self.marks.push((cell, mark));
    }

    pub(crate) fn draw(&self, display: DisplayOptions) -> Vec<Line> {
        let grid: Grid = self.grid();
        let layer = |height: usize| {
            let mut lines: Vec<Line> = grid.draw(display, |row, col| match self.scale {
                Scale::Tight => self.tight(row, col, display),
                Scale::Boxed => self.boxed(Cell::at(row, col), display),
                Scale::Large => self.large(Cell::at(row, col), height, display),
            });
            let label = |row: usize| {
                if height == 1 {
                    row.to_string()
                } else {
                    String::new()
                }
            };
            grid.label_rows(&mut lines, INDENT - 1, label);
            lines
        };
        let mut lines: Vec<Line> = self.column_labels();
        if self.scale != Scale::Large {
            lines.extend(layer(1));
            return lines;
        }
        let layers: [Vec<Line>; 3] = [0, 1, 2].map(layer);
        for index in 0..grid.height() {
            let copies: usize = if index % 2 == 0 { 1 } else { 3 };
            lines.extend(layers[..copies].iter().map(|layer| layer[index].clone()));
        }
        lines
    }

    /// The lines above the first row of cells.
    pub(crate) fn header_height(&self) -> usize {
        self.column_labels().len() + 1
    }

    /// The line of the drawing that holds a row's label.
    pub(crate) fn line_of(&self, row: usize) -> usize {
        self.header_height()
            + match self.scale {
                Scale::Tight => row,
                Scale::Boxed => 2 * row,
                Scale::Large => 4 * row + 1,
            }
    }

    /// The cell at a place in the drawing. A gap goes with the cell on its right.
    pub(crate) fn cell_at(&self, y: usize, x: usize) -> Option<Cell> {
        let mut y: usize = y.checked_sub(self.column_labels().len())?;
        if self.scale == Scale::Large {
            y = y / 4 * 2 + usize::from(!y.is_multiple_of(4));
        }
        let (row, col): (usize, usize) = self.grid().cell_at(y, x.checked_sub(INDENT)?)?;
        let col: usize = if self.scale == Scale::Tight {
            col / 2
        } else {
            col
        };
        self.position.variant().cell(row, col)
    }

    /// At the tight scale, the even columns of the grid are the gaps.
    fn grid(&self) -> Grid {
        let size: usize = self.position.variant().size();
        let (cols, cell_width): (usize, usize) = match self.scale {
            Scale::Tight => (2 * size + 1, 1),
            Scale::Boxed => (size, 3),
            Scale::Large => (size, 9),
        };
        Grid {
            rows: size,
            cols,
            cell_width,
            inner_lines: self.scale != Scale::Tight,
        }
    }

    /// Labels of two digits would touch at the tight scale, so they take two lines in turn.
    fn column_labels(&self) -> Vec<Line> {
        if self.scale != Scale::Tight {
            return vec![self.grid().column_labels(INDENT, |col| col.to_string())];
        }
        let size: usize = self.position.variant().size();
        let lines: usize = if size > 10 { 2 } else { 1 };
        let line = |first: usize| {
            let mut text: String = String::new();
            for col in (first..size).step_by(lines) {
                let width: usize = INDENT + self.grid().columns_of(2 * col + 1).end - text.len();
                text += &format!("{col:>width$}");
            }
            Line::from(text)
        };
        (0..lines).map(line).collect()
    }

    fn has(&self, cell: Cell, mark: Mark) -> bool {
        self.marks.contains(&(cell, mark))
    }

    fn mark_at(&self, row: usize, col: usize) -> Option<Mark> {
        let here = |&&(cell, _): &&(Cell, Mark)| (cell.row(), cell.col()) == (row, col);
        self.marks.iter().filter(here).map(|&(_, mark)| mark).max()
    }

    fn content(&self, cell: Cell, display: DisplayOptions) -> Line {
        let (text, style): (char, Style) = match self.position.stone(cell) {
            Some(side) => (letter(side), ink(side)),
            None if self.has(cell, Mark::Advice) => ('?', Mark::Advice.style()),
            None if self.scale == Scale::Tight => (display.glyph('·', '.'), Style::DIM),
            None => (' ', Style::PLAIN),
        };
        let stands_out: bool = self.has(cell, Mark::Winning) || self.has(cell, Mark::Cursor);
        Line::styled(
            text.to_string(),
            if stands_out { style.reversed() } else { style },
        )
    }

    fn tight(&self, row: usize, place: usize, display: DisplayOptions) -> Line {
        let col: usize = place / 2;
        if place % 2 == 1 {
            return self.content(Cell::at(row, col), display);
        }
        let opening = self.mark_at(row, col).map(|mark| (mark, 0));
        let closing = self.mark_at(row, col.wrapping_sub(1)).map(|mark| (mark, 1));
        opening
            .max(closing)
            .map_or_else(Line::default, |(mark, which)| {
                Line::styled(mark.signs()[which], mark.style())
            })
    }

    fn boxed(&self, cell: Cell, display: DisplayOptions) -> Line {
        self.framed(cell, &self.content(cell, display))
    }

    /// One of the three lines of a large cell. The letter stays at the heart of its drawing.
    fn large(&self, cell: Cell, height: usize, display: DisplayOptions) -> Line {
        let side: Option<Side> = self.position.stone(cell);
        let drawing: [[&str; 3]; 3] = match side {
            Some(Side::First) => display.glyph(
                [[" ╲", " ", "╱ "], ["  ", "", "  "], [" ╱", " ", "╲ "]],
                [[" \\", " ", "/ "], ["  ", "", "  "], [" /", " ", "\\ "]],
            ),
            Some(Side::Second) => display.glyph(
                [["╭─", "─", "─╮"], ["│ ", "", " │"], ["╰─", "─", "─╯"]],
                [[" .", "-", ". "], ["( ", "", " )"], [" '", "-", "' "]],
            ),
            None => [["  ", " ", "  "]; 3],
        };
        let style: Style = side.map_or(Style::PLAIN, ink);
        let mut line: Line = Line::from(" ");
        if height == 1 {
            let mut inside: Line = Line::styled(drawing[1][0], style);
            inside.append(&self.content(cell, display));
            line.append(&self.framed(cell, &inside.with(drawing[1][2], style)));
        } else {
            line.push(format!(" {}", drawing[height].concat()), style);
        }
        line
    }

    /// Some text between the signs of a cell's mark, or between spaces.
    fn framed(&self, cell: Cell, inside: &Line) -> Line {
        let Some(mark) = self.mark_at(cell.row(), cell.col()) else {
            let mut line: Line = Line::from(" ");
            line.append(inside);
            return line;
        };
        mark.around(inside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::rules::variant::Variant;

    #[test]
    fn a_click_on_a_stone_finds_its_cell_at_every_scale() {
        for (size, scale) in [
            (3, Scale::Large),
            (7, Scale::Boxed),
            (9, Scale::Tight),
            (26, Scale::Tight),
        ] {
            let empty = Position::new(Variant::new(size).unwrap());
            for cell in empty.legal_moves() {
                let mut position = empty.clone();
                position.play(cell);
                let view = BoardView::new(&position, scale);
                let y = view.line_of(cell.row());
                let line = view.draw(DisplayOptions::default())[y].to_string();
                let x = line.chars().position(|letter| letter == 'X').unwrap();
                assert_eq!(view.cell_at(y, x), Some(cell));
                assert_eq!(view.cell_at(0, x), None);
            }
        }
    }
}
