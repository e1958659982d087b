//! The board at the prompt, with its labels and marks.

use crate::game::{Game, Outcome, Side};
use crate::morpion::messages::FORBIDDEN;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::notation::file_letter;
use crate::morpion::rules::position::Position;
use crate::play::palette;
use crate::play::view::{Highlight, Scene};
use crate::record::Record;
use crate::terminal::grid::Grid;
use crate::terminal::style::{self, DisplayOptions, Line, Notation, Style};
use crate::terminal::theme::{self, Basic, Color};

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
    pub(crate) fn signs(self) -> [&'static str; 2] {
        match self {
            Mark::Last => ["[", "]"],
            Mark::Winning => ["*", "*"],
            Mark::Advice => ["(", ")"],
            Mark::Cursor => [">", "<"],
        }
    }

    /// The look of the signs, whose ground is that of the cell.
    pub(crate) fn style(self) -> Style {
        let (ink, ground): (Color, Color) = match self {
            Mark::Last => (palette::BLACK, palette::LAST_MOVE),
            Mark::Winning => (palette::GOOD_SIGN, palette::VICTORY),
            Mark::Advice => (palette::GOOD_SIGN, palette::ADVICE),
            Mark::Cursor => (palette::BLACK, palette::CURSOR),
        };
        Style {
            stands_out: self == Mark::Cursor,
            ..Style::colored(ink).on(ground).bold()
        }
    }

    /// The mark round some text, as a legend shows it.
    pub(crate) fn around(self, inside: &Line) -> Line {
        let [before, after]: [&str; 2] = self.signs();
        let mut line: Line = Line::styled(before, self.style());
        line.append(inside);
        line.with(after, self.style()).painted(self.style())
    }
}

/// The colours of X and O on the board.
pub(crate) const STONES: [Color; 2] = [
    Color::fixed(88).or_basic(Basic::Red, Basic::Red),
    Color::fixed(18),
];

/// The look of a forbidden point's sign.
pub(crate) const FORBIDDEN_STYLE: Style = Style::colored(palette::BAD_SIGN)
    .on(palette::CAPTURE)
    .bold();

/// The look of X or O off the board.
pub(crate) fn ink(side: Side) -> Style {
    Style::colored([theme::BAD, theme::ACCENT][side.index()]).bold()
}

/// The cell of the last move, unless that was a pass.
pub(crate) fn last_stone(record: &Record<Position>) -> Option<Cell> {
    let (before, cell): (&Position, Cell) = record.last_move()?;
    before.forced_pass().is_none().then_some(cell)
}

/// How a row is labelled.
pub(crate) fn row_label(row: usize, size: usize, notation: Notation) -> String {
    match notation {
        Notation::Numbers => row,
        Notation::Letters => size - row,
    }
    .to_string()
}

pub(crate) fn column_label(col: usize, notation: Notation) -> String {
    match notation {
        Notation::Numbers => col.to_string(),
        Notation::Letters => file_letter(col).to_string(),
    }
}

/// How much room a cell gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Two columns, the marks standing in the gaps: 19 rows fit 23 lines and leave half the page.
    Tight,
    /// A box of its own.
    Boxed,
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
    pub(crate) forbidden: CellSet,
}

impl<'a> BoardView<'a> {
    /// The position with its winning line or its forbidden points marked, if it has any.
    pub(crate) fn new(position: &'a Position) -> BoardView<'a> {
        let winning: CellSet = match position.outcome() {
            Some(Outcome::Win(winner)) => position.winning_stones(winner),
            _ => CellSet::default(),
        };
        BoardView {
            position,
            scale: Scale::of_size(position.variant().size()),
            marks: winning.iter().map(|cell| (cell, Mark::Winning)).collect(),
            forbidden: position.forbidden_points(),
        }
    }

    pub(crate) fn mark(&mut self, cell: Cell, mark: Mark) {
        self.marks.push((cell, mark));
    }

    /// The scene's position, with its last move and what the coach points at.
    pub(crate) fn of_scene(scene: &Scene<'a, Position>) -> BoardView<'a> {
        let mut view: BoardView = BoardView::new(scene.record.position());
        if let Some(last) = last_stone(scene.record) {
            view.mark(last, Mark::Last);
        }
        match &scene.highlight {
            Highlight::Nothing => {}
            Highlight::Advice(cell) => view.mark(*cell, Mark::Advice),
            Highlight::Choices(cells) => {
                cells.iter().for_each(|&cell| view.mark(cell, Mark::Advice))
            }
        }
        view
    }

    pub(crate) fn draw(&self, display: DisplayOptions) -> Vec<Line> {
        let (grid, size): (Grid, usize) = (self.grid(), self.position.variant().size());
        let ruled: Vec<Line> = grid.draw(display, |row, col| match self.scale {
            Scale::Tight => self.tight(row, col, display),
            Scale::Boxed => self.boxed(Cell::at(row, col), display),
        });
        let mut lines: Vec<Line> = ruled
            .into_iter()
            .map(|line| line.painted(palette::SURFACE))
            .collect();
        grid.label_rows(&mut lines, INDENT - 1, |row| {
            row_label(row, size, display.notation)
        });
        [self.column_labels(display.notation), lines].concat()
    }

    /// The lines above the first row of cells.
    pub(crate) fn header_height(&self, notation: Notation) -> usize {
        self.column_labels(notation).len() + 1
    }

    /// At the tight scale, the even columns of the grid are the gaps.
    fn grid(&self) -> Grid {
        let size: usize = self.position.variant().size();
        let (cols, cell_width): (usize, usize) = match self.scale {
            Scale::Tight => (2 * size + 1, 1),
            Scale::Boxed => (size, 3),
        };
        Grid {
            rows: size,
            cols,
            cell_width,
            inner_lines: self.scale != Scale::Tight,
        }
    }

    /// Labels of two digits would touch at the tight scale, so they take two lines in turn.
    fn column_labels(&self, notation: Notation) -> Vec<Line> {
        if self.scale != Scale::Tight {
            return vec![
                self.grid()
                    .column_labels(INDENT, |col| column_label(col, notation)),
            ];
        }
        let size: usize = self.position.variant().size();
        let lines: usize = if size > 10 && notation == Notation::Numbers {
            2
        } else {
            1
        };
        let line = |first: usize| {
            let mut text: String = String::new();
            for col in (first..size).step_by(lines) {
                let width: usize = INDENT + self.grid().columns_of(2 * col + 1).end - text.len();
                text += &format!("{:>width$}", column_label(col, notation));
            }
            Line::from(text)
        };
        (0..lines).map(line).collect()
    }

    pub(crate) fn has(&self, cell: Cell, mark: Mark) -> bool {
        self.marks.contains(&(cell, mark))
    }

    pub(crate) fn mark_at(&self, row: usize, col: usize) -> Option<Mark> {
        let here = |&&(cell, _): &&(Cell, Mark)| (cell.row(), cell.col()) == (row, col);
        self.marks.iter().filter(here).map(|&(_, mark)| mark).max()
    }

    fn content(&self, cell: Cell, display: DisplayOptions) -> Line {
        let (text, style): (char, Style) = match self.position.stone(cell) {
            Some(side) => (letter(side), Style::colored(STONES[side.index()]).bold()),
            None if self.has(cell, Mark::Advice) => ('?', Mark::Advice.style()),
            None if self.forbidden.contains(cell) => (FORBIDDEN, FORBIDDEN_STYLE),
            None if self.scale == Scale::Tight => (display.glyph('·', '.'), Style::DIM),
            None => (' ', Style::PLAIN),
        };
        let ground: Option<Color> = self
            .mark_at(cell.row(), cell.col())
            .map_or(style.ground, |mark| mark.style().ground);
        Line::styled(
            text.to_string(),
            Style {
                ground,
                stands_out: self.has(cell, Mark::Winning),
                ..style
            },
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
        let content: Line = self.content(cell, display);
        match self.mark_at(cell.row(), cell.col()) {
            Some(mark) => mark.around(&content),
            None => style::beside(vec![Line::default()], &[content], 1).swap_remove(0),
        }
    }
}
