//! The board at any scale: crosses and rings in boxes, round stones on lines, or bare letters.

use super::layout::{Layout, MARGIN, Scale};
use crate::game::Side;
use crate::morpion::messages::FORBIDDEN;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::position::Position;
use crate::morpion::view::board::{
    BoardView, FORBIDDEN_STYLE, Mark, STONES, column_label, row_label,
};
use crate::play::palette::{self, GRAIN, SURFACE, WHITE};
use crate::play::view::Scene;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::shapes::Shape;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{Basic, Color};

const LINES: Style = Style {
    dim: true,
    ..Style::colored(GRAIN)
};

/// Neighbouring stones of one side differ a little in shade, or they would merge.
const LIGHTER_STONES: [Color; 2] = [
    Color::fixed(124).or_basic(Basic::Red, Basic::Red),
    Color::fixed(20),
];

/// What one cell shows.
#[derive(Clone, Copy, Debug)]
struct Content {
    stone: Option<Side>,
    /// That of the stone's move, if it is to be shown.
    number: Option<usize>,
    mark: Option<Mark>,
    is_forbidden: bool,
    /// The colours of X and O there.
    shades: [Color; 2],
}

impl Content {
    /// The stone's number or letter, or what stands for none.
    fn text(self, empty: &str) -> String {
        match (self.stone, self.number, self.mark) {
            (Some(_), Some(number), _) => number.to_string(),
            (Some(side), None, _) => letter(side).to_string(),
            (None, _, Some(Mark::Advice)) => "?".to_owned(),
            (None, ..) if self.is_forbidden => FORBIDDEN.to_string(),
            (None, ..) => empty.to_owned(),
        }
    }

    fn ink(self) -> Style {
        match (self.stone, self.mark) {
            (Some(side), _) => Style::colored(STONES[side.index()]).bold(),
            (None, Some(mark)) => mark.style(),
            (None, None) if self.is_forbidden => FORBIDDEN_STYLE,
            (None, None) => LINES,
        }
    }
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
    let content = |cell: Cell| Content {
        stone: scene.record.position().stone(cell),
        // Earlier, the cell may have stood for a pass.
        number: (scene.record.moves().iter())
            .rposition(|&played| is_numbered && played == cell)
            .map(|ply| ply + 1),
        mark: marks.mark_at(cell.row(), cell.col()),
        is_forbidden: marks.forbidden.contains(cell),
        shades: [STONES, LIGHTER_STONES][(cell.row() + cell.col()) % 2],
    };
    // Where the signs of two marks meet, the later one must win.
    let mut cells: Vec<(Rect, Content)> = layout
        .cells()
        .map(|cell| (layout.place_of(cell), content(cell)))
        .collect();
    cells.sort_by_key(|(_, content)| content.mark);
    canvas.fill(layout.board, SURFACE);
    if let Scale::Stones(_) = layout.scale {
        draw_crossings(canvas, layout, display);
    }
    for (place, content) in cells {
        match layout.scale {
            Scale::Boxes(_) => draw_in_box(canvas, place, content, display),
            Scale::Stones(_) => draw_stone(canvas, place, content, display),
            Scale::Letters(_) => draw_letter(canvas, place, content, display),
        }
    }
    if let Scale::Boxes(rows) = layout.scale {
        draw_boxes(canvas, layout, rows, display);
    }
    draw_labels(canvas, layout, display);
}

/// The lines run in the gaps, and in the last half row of each cell.
fn draw_boxes(canvas: &mut Canvas, layout: &Layout, rows: usize, display: DisplayOptions) {
    let Rect {
        y: top, x: left, ..
    } = layout.board;
    let cols: usize = 2 * rows;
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

fn draw_in_box(canvas: &mut Canvas, place: Rect, content: Content, display: DisplayOptions) {
    if let Some(mark) = content.mark {
        canvas.fill(place, mark.style());
        draw_signs(canvas, place.centred(1, place.cols), mark);
    }
    match content.stone {
        Some(side) if !display.ascii => {
            let (shape, margin): (Shape, usize) =
                ([Shape::Cross, Shape::Ring][side.index()], place.cols / 6);
            canvas.sprite(
                2 * place.y + margin,
                place.x + margin,
                &shape.picture(place.cols - 2 * margin),
                STONES[side.index()],
            );
            if let Some(number) = content.number {
                canvas.write(
                    place.y,
                    place.x,
                    &Line::styled(number.to_string(), content.ink()),
                );
            }
        }
        _ => drop(canvas.write_centred(place, &Line::styled(content.text(""), content.ink()))),
    }
}

fn draw_crossings(canvas: &mut Canvas, layout: &Layout, display: DisplayOptions) {
    const JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let crossing = |index: usize| layout.place_of(Cell::at(index, index)).centred(1, 1);
    let (first, last): (Rect, Rect) = (crossing(0), crossing(layout.size - 1));
    let pitch: (usize, usize) = (crossing(1).y - first.y, crossing(1).x - first.x);
    let third = |place: usize, start: usize, end: usize| {
        usize::from(place > start) + usize::from(place == end)
    };
    for (y, x) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (y, x))) {
        let line: &str = match ((y - first.y) % pitch.0, (x - first.x) % pitch.1) {
            (0, 0) => display.glyph(
                JOINTS[third(y, first.y, last.y)][third(x, first.x, last.x)],
                "+",
            ),
            (0, _) => display.glyph("─", " "),
            (_, 0) => display.glyph("│", " "),
            _ => continue,
        };
        canvas.write(y, x, &Line::styled(line, LINES));
    }
}

/// A disc with its letter or number on it. A marked cell that is empty has one of the mark's colour.
fn draw_stone(canvas: &mut Canvas, place: Rect, content: Content, display: DisplayOptions) {
    let mark_ground: Option<Color> = content
        .mark
        .and_then(|mark| mark.style().ground)
        .filter(|_| display.paints());
    // Stones two rows high share half a row, which takes two colours.
    let has_disc: bool = !display.ascii && (display.paints() || place.rows % 2 == 1);
    if let Some(color) = content
        .stone
        .map(|side| content.shades[side.index()])
        .or(mark_ground)
        .filter(|_| has_disc)
    {
        let disc: Rect = place.inset(0, usize::from(place.rows > 2));
        canvas.sprite(
            2 * disc.y - usize::from(disc.rows.is_multiple_of(2)),
            disc.x,
            &Shape::Disc.stretched(2 * disc.rows, disc.cols),
            color,
        );
    }
    let text: String = content.text(display.glyph("┼", "+"));
    let label: Line = match (content.stone, content.mark) {
        (None, None) if content.is_forbidden => Line::styled(format!("{text:^3}"), content.ink()),
        (None, None) => return,
        (_, Some(mark)) => mark.around(&Line::styled(text, content.ink())),
        (Some(side), None) if has_disc => Line::styled(
            text,
            Style::colored(content.shades[side.index()])
                .on(WHITE)
                .bold()
                .reversed(),
        ),
        (Some(_), None) => Line::styled(format!("{text:^3}"), content.ink()),
    };
    canvas.write_centred(place, &label);
}

/// Numbers lie on tiles of their side's colour. In two columns they take the gap too, and lose
/// their hundreds.
fn draw_letter(canvas: &mut Canvas, place: Rect, content: Content, display: DisplayOptions) {
    let ground: Option<Color> = content.mark.and_then(|mark| mark.style().ground);
    let Some((side, number)) = content.stone.zip(content.number) else {
        let centre: Rect = canvas.write(
            place.y,
            place.right() - 1,
            &Line::styled(
                content.text(display.glyph("·", ".")),
                Style {
                    ground: ground.or(content.ink().ground),
                    ..content.ink()
                },
            ),
        );
        return content
            .mark
            .into_iter()
            .for_each(|mark| draw_signs(canvas, Rect::new(centre.y, centre.x - 1, 1, 3), mark));
    };
    let style: Style = match ground {
        Some(ground) => content.ink().on(ground),
        None if display.paints() => Style::colored(WHITE).on(content.shades[side.index()]),
        None => Style {
            reverse: side == Side::Second,
            ..content.ink()
        },
    };
    let digits: usize = place.cols + 1;
    canvas.write(
        place.y,
        place.x - 1,
        &Line::styled(
            format!("{:>digits$}", number % 10_usize.pow(digits as u32)),
            style,
        ),
    );
}

/// The signs of a mark, at the two ends of a row.
fn draw_signs(canvas: &mut Canvas, row: Rect, mark: Mark) {
    for (sign, x) in mark.signs().into_iter().zip([row.x, row.right() - 1]) {
        canvas.write(row.y, x, &Line::styled(sign, mark.style()));
    }
}

fn draw_labels(canvas: &mut Canvas, layout: &Layout, display: DisplayOptions) {
    let lines: usize = layout.scale.label_rows(layout.size, display.notation);
    for col in 0..layout.size {
        let label: String = column_label(col, display.notation);
        let x: usize = layout
            .place_of(Cell::at(layout.rows.start, col))
            .centred(1, 1)
            .x
            + usize::from(layout.scale == Scale::Letters(3))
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
