//! A rectangle of text that is drawn on in any order, and the places on it that can be clicked.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::style::{Line, Style};
use super::theme::Color;
use crate::i18n::printable;

/// Some rows and columns of text, from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) y: usize,
    pub(crate) x: usize,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Rect {
    pub(crate) const fn new(y: usize, x: usize, rows: usize, cols: usize) -> Rect {
        Rect { y, x, rows, cols }
    }

    /// The first row below it.
    pub(crate) fn bottom(self) -> usize {
        self.y + self.rows
    }

    /// The first column right of it.
    pub(crate) fn right(self) -> usize {
        self.x + self.cols
    }

    pub(crate) fn contains(self, y: usize, x: usize) -> bool {
        (self.y..self.bottom()).contains(&y) && (self.x..self.right()).contains(&x)
    }

    /// A rectangle in its middle, of that size or as much as fits.
    pub(crate) fn centred(self, rows: usize, cols: usize) -> Rect {
        let (rows, cols): (usize, usize) = (rows.min(self.rows), cols.min(self.cols));
        Rect::new(
            self.y + (self.rows - rows) / 2,
            self.x + (self.cols - cols) / 2,
            rows,
            cols,
        )
    }

    /// What is left inside a margin on each side.
    pub(crate) fn inset(self, rows: usize, cols: usize) -> Rect {
        Rect::new(
            self.y + rows,
            self.x + cols,
            self.rows.saturating_sub(2 * rows),
            self.cols.saturating_sub(2 * cols),
        )
    }

    /// One of its rows, counted from its top.
    pub(crate) fn row(self, row: usize) -> Rect {
        Rect::new(self.y + row, self.x, 1, self.cols)
    }

    /// Cuts some rows off its top, and gives them.
    pub(crate) fn take_top(&mut self, rows: usize) -> Rect {
        let top: Rect = Rect {
            rows: rows.min(self.rows),
            ..*self
        };
        (self.y, self.rows) = (top.bottom(), self.rows - top.rows);
        top
    }

    /// Cuts some rows off its bottom, and gives them.
    pub(crate) fn take_bottom(&mut self, rows: usize) -> Rect {
        let rows: usize = rows.min(self.rows);
        self.rows -= rows;
        Rect::new(self.bottom(), self.x, rows, self.cols)
    }
}

/// What one column of one row holds.
#[derive(Clone, Debug, PartialEq)]
enum Glyph {
    Blank,
    Letter(String),
    /// The right half of a wide letter.
    Covered,
    /// The upper and the lower half, each of which is about square.
    Pixels([Option<Color>; 2]),
}

/// A drawing. What falls outside it is cut off.
#[derive(Clone, Debug)]
pub(crate) struct Canvas {
    rows: Vec<Vec<(Glyph, Style)>>,
}

impl Canvas {
    pub(crate) fn new(rows: usize, cols: usize) -> Canvas {
        Canvas {
            rows: vec![vec![(Glyph::Blank, Style::PLAIN); cols]; rows],
        }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    /// Blanks a rectangle, and gives it a style.
    pub(crate) fn fill(&mut self, area: Rect, style: Style) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.set(y, x, Glyph::Blank, style);
            }
        }
    }

    /// Writes a line, and gives the place that it takes. Text without a ground keeps the one there.
    pub(crate) fn write(&mut self, y: usize, x: usize, line: &Line) -> Rect {
        let mut place: Rect = Rect::new(y, x, 1, 0);
        for span in &line.spans {
            for letter in printable(&span.text)
                .graphemes(true)
                .filter(|letter| letter.width() > 0)
            {
                let (x, width): (usize, usize) = (place.right(), letter.width());
                place.cols += width;
                if y >= self.rows.len() || x + width > self.rows[y].len() {
                    continue;
                }
                let style: Style = Style {
                    ground: span.style.ground.or(self.rows[y][x].1.ground),
                    ..span.style
                };
                self.set(y, x, Glyph::Letter(letter.to_owned()), style);
                (1..width).for_each(|more| self.set(y, x + more, Glyph::Covered, style));
            }
        }
        place
    }

    /// Writes a line in the middle of a rectangle, and gives the place that it takes.
    pub(crate) fn write_centred(&mut self, area: Rect, line: &Line) -> Rect {
        let place: Rect = area.centred(1, line.width());
        self.write(place.y, place.x, line)
    }

    /// Writes as much of some lines as a rectangle holds.
    pub(crate) fn write_block(&mut self, area: Rect, lines: &[Line]) {
        for (y, line) in (area.y..area.bottom()).zip(lines) {
            self.write(y, area.x, &line.clone().cut_to(area.cols));
        }
    }

    /// Colours half a cell: `half_row` is twice the row for the upper half, and one more for the lower.
    pub(crate) fn pixel(&mut self, half_row: usize, x: usize, color: Color) {
        let Some((glyph, style)) = self.rows.get(half_row / 2).and_then(|row| row.get(x)) else {
            return;
        };
        let mut halves: [Option<Color>; 2] = match glyph {
            Glyph::Pixels(halves) => *halves,
            _ => [None; 2],
        };
        halves[half_row % 2] = Some(color);
        self.set(half_row / 2, x, Glyph::Pixels(halves), *style);
    }

    /// Colours the pixels that a picture marks with `#`, from its top left corner.
    pub(crate) fn sprite(
        &mut self,
        half_row: usize,
        x: usize,
        picture: &[impl AsRef<str>],
        color: Color,
    ) {
        for (down, row) in picture.iter().enumerate() {
            for (right, _) in row.as_ref().match_indices('#') {
                self.pixel(half_row + down, x + right, color);
            }
        }
    }

    pub(crate) fn into_lines(self) -> Vec<Line> {
        let line = |row: Vec<(Glyph, Style)>| {
            let mut line: Line = Line::default();
            for (glyph, style) in row {
                match glyph {
                    Glyph::Blank => line.push(" ", style),
                    Glyph::Letter(letter) => line.push(letter, style),
                    Glyph::Covered => {}
                    Glyph::Pixels(halves) => {
                        let (block, style): (&str, Style) = half_blocks(halves, style.ground);
                        line.push(block, style);
                    }
                }
            }
            line
        };
        self.rows.into_iter().map(line).collect()
    }

    fn set(&mut self, y: usize, x: usize, glyph: Glyph, style: Style) {
        let Some(row) = self.rows.get_mut(y).filter(|row| x < row.len()) else {
            return;
        };
        // A wide letter goes whole.
        if row[x].0 == Glyph::Covered && glyph != Glyph::Covered {
            row[x - 1].0 = Glyph::Blank;
        }
        if let Some((next @ Glyph::Covered, _)) = row.get_mut(x + 1) {
            *next = Glyph::Blank;
        }
        row[x] = (glyph, style);
    }
}

fn half_blocks(halves: [Option<Color>; 2], ground: Option<Color>) -> (&'static str, Style) {
    let (block, color, ground): (&str, Option<Color>, Option<Color>) = match halves {
        [upper, lower] if upper == lower => ("█", upper, lower),
        [None, lower] => ("▄", lower, ground),
        [upper, lower] => ("▀", upper, lower.or(ground)),
    };
    (
        block,
        Style {
            color,
            ground,
            ..Style::PLAIN
        },
    )
}

/// What a click means at each place of the last drawing.
#[derive(Clone, Debug)]
pub(crate) struct Targets<T>(Vec<(Rect, T)>);

impl<T> Default for Targets<T> {
    fn default() -> Targets<T> {
        Targets(Vec::new())
    }
}

impl<T> Targets<T> {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// It lies over those added before.
    pub(crate) fn add(&mut self, place: Rect, target: T) {
        self.0.push((place, target));
    }

    pub(crate) fn at(&self, y: usize, x: usize) -> Option<&T> {
        self.0
            .iter()
            .rfind(|(place, _)| place.contains(y, x))
            .map(|(_, target)| target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(canvas: Canvas) -> Vec<String> {
        canvas.into_lines().iter().map(Line::to_string).collect()
    }

    #[test]
    fn wide_letters_are_cut_and_covered_whole() {
        let mut canvas = Canvas::new(2, 5);
        canvas.write(0, 0, &"五目並".into());
        canvas.write(1, 0, &"五目e\u{301}".into());
        canvas.write(1, 1, &"x".into());
        assert_eq!(text(canvas), ["五目 ", " x目e\u{301}"]);
    }

    #[test]
    fn two_rows_of_pixels_make_one_of_text() {
        let mut canvas = Canvas::new(1, 4);
        canvas.sprite(0, 0, &["##  #", " ## #", "####"], Color::fixed(16));
        assert_eq!(text(canvas), ["▀█▄ "]);
    }
}
