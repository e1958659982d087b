//! Drawing the board, or a part of it, with marks on some cells.

use std::ops::Range;

use crate::game::Side;
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::gounki::rules::stack::{Piece, Stack};
use crate::i18n::Lang;
use crate::play::palette;
use crate::play::view::{Highlight, Scene};
use crate::terminal::grid::Grid;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{Basic, Color};

/// What a cell's two outer columns point out. Where several apply, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    None,
    /// The last move began or ended here.
    Last,
    /// An enemy stack could reach it.
    Threat,
    /// Only a deployment reaches it.
    Drop,
    Target,
    Capture,
    /// The stack being talked about.
    Chosen,
    /// The stack leaves the board from here.
    Exit,
}

impl Mark {
    /// The two signs around a stack.
    pub(crate) fn signs(self) -> [&'static str; 2] {
        match self {
            Mark::None => [" ", " "],
            Mark::Last => ["[", "]"],
            Mark::Threat => ["!", "!"],
            Mark::Drop => ["+", "+"],
            Mark::Target => [">", "<"],
            Mark::Capture => ["x", "x"],
            Mark::Chosen => ["(", ")"],
            Mark::Exit => ["#", "#"],
        }
    }

    /// The look of the signs, whose ground is that of the whole cell.
    pub(crate) fn style(self) -> Style {
        let (ink, ground): (Color, Color) = match self {
            Mark::None => return Style::PLAIN,
            Mark::Last => (palette::LAST_SIGN, palette::LAST_MOVE),
            Mark::Threat | Mark::Capture => (palette::BAD_SIGN, palette::CAPTURE),
            Mark::Drop | Mark::Target => (palette::GOOD_SIGN, palette::LEGAL_MOVE),
            Mark::Chosen => (palette::GOOD_SIGN, palette::ADVICE),
            Mark::Exit => (palette::GOOD_SIGN, palette::VICTORY),
        };
        Style::colored(ink).on(ground).bold()
    }
}

/// A side's pieces stand on a tile of their own colour, whatever the ground of their cell. Where
/// nothing is painted, they have the two inks that show on any background.
pub(crate) fn ink(side: Side) -> Style {
    match side {
        Side::First => Style::colored(palette::BLACK).on(palette::WHITE),
        Side::Second => {
            Style::colored(Color::fixed(250).or_basic(Basic::Red, Basic::Red)).on(palette::BLACK)
        }
    }
    .bold()
}

/// A stack, one symbol a piece: hollow for White and solid for Black, or else capitals and not.
pub(crate) fn symbols(display: DisplayOptions, side: Side, stack: Stack) -> String {
    let letters: [&str; 2] = match display.lang {
        Lang::En => ["S", "s"],
        Lang::Fr => ["C", "c"],
    };
    let symbol = |piece: Piece| match piece {
        Piece::Square => display.glyph(["□", "■"], letters)[side.index()],
        Piece::Round => display.glyph(["○", "●"], ["R", "r"])[side.index()],
    };
    stack.pieces().map(symbol).collect()
}

/// A position ready to be drawn.
pub(crate) struct Diagram<'a> {
    position: &'a Position,
    marks: [Mark; 64],
}

impl<'a> Diagram<'a> {
    pub(crate) fn of(position: &'a Position) -> Diagram<'a> {
        Diagram {
            position,
            marks: [Mark::None; 64],
        }
    }

    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub(crate) fn mark_at(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    /// The scene's position, with its hint or else its last move.
    pub(crate) fn of_scene(scene: &Scene<'a, Position>) -> Diagram<'a> {
        let mut diagram: Diagram = Diagram::of(scene.record.position());
        match (&scene.highlight, scene.record.last_move()) {
            (Highlight::Advice(mv), _) => diagram.mark_choice(*mv),
            (Highlight::Choices(moves), _) => moves.iter().for_each(|&mv| diagram.mark_choice(mv)),
            (Highlight::Nothing, Some((_, mv))) => diagram.mark_last(mv),
            (Highlight::Nothing, None) => {}
        }
        diagram
    }

    pub(crate) fn mark(&mut self, cell: Cell, mark: Mark) {
        self.marks[cell.index()] = mark.max(self.marks[cell.index()]);
    }

    /// Marks the move that led to the position.
    pub(crate) fn mark_last(&mut self, mv: Move) {
        let route: &Route = mv.route();
        if route.action == Action::Exit {
            return self.mark(route.from, Mark::Exit);
        }
        for &cell in route.drops().iter().chain([&route.from]) {
            self.mark(cell, Mark::Last);
        }
    }

    /// Marks a move that could be played.
    pub(crate) fn mark_choice(&mut self, mv: Move) {
        let route: &Route = mv.route();
        let [mover, target]: [Option<Side>; 2] =
            [route.from, route.to()].map(|cell| self.position.owner(cell));
        let is_capture: bool = target.is_some() && target != mover;
        self.mark(route.from, Mark::Chosen);
        match route.action {
            Action::Exit => self.mark(route.from, Mark::Exit),
            Action::Move if is_capture => self.mark(route.to(), Mark::Capture),
            Action::Move => self.mark(route.to(), Mark::Target),
            Action::Deploy(_) => {
                for &cell in route.drops() {
                    self.mark(cell, Mark::Drop);
                }
            }
        }
    }

    /// The whole board, with `viewer`'s home at the bottom.
    pub(crate) fn draw(&self, display: DisplayOptions, viewer: Side) -> Vec<Line> {
        self.draw_part(display, viewer, 0..8, 0..8)
    }

    /// Some files and ranks, as `viewer` counts them.
    pub(crate) fn draw_part(
        &self,
        display: DisplayOptions,
        viewer: Side,
        files: Range<usize>,
        ranks: Range<usize>,
    ) -> Vec<Line> {
        let grid: Grid = Grid {
            rows: ranks.len(),
            cols: files.len(),
            cell_width: Stack::TALLEST + 2,
            inner_lines: true,
        };
        let cell = |row: usize, col: usize| {
            Cell::at(files.start + col, ranks.end - 1 - row).seen_by(viewer)
        };
        let ruled: Vec<Line> = grid.draw(display, |row, col| self.content(display, cell(row, col)));
        let mut lines: Vec<Line> = ruled
            .into_iter()
            .map(|line| line.painted(palette::SURFACE))
            .collect();
        grid.label_rows(&mut lines, 1, |row| (cell(row, 0).rank() + 1).to_string());
        lines.push(grid.column_labels(2, |col| cell(0, col).to_string()[..1].to_owned()));
        lines
    }

    fn content(&self, display: DisplayOptions, cell: Cell) -> Line {
        let mark: Mark = self.marks[cell.index()];
        let (inside, style): (String, Style) = match self.position.owner(cell) {
            Some(side) => (symbols(display, side, self.position.stack(cell)), ink(side)),
            // The dots on the dark cells lead the eye along the diagonals.
            None if cell.is_dark() && mark == Mark::None => {
                (display.glyph("·", ".").into(), Style::DIM)
            }
            None => (String::new(), Style::PLAIN),
        };
        let [left, right]: [&str; 2] = mark.signs();
        Line::styled(left, mark.style())
            .with(format!("{inside:^3}"), style)
            .with(right, mark.style())
            .painted(Style {
                ground: mark.style().ground,
                ..Style::PLAIN
            })
    }
}
