//! Where the cells of a board are, at each scale.

use std::ops::Range;

use crate::morpion::rules::cell::Cell;
use crate::terminal::canvas::Rect;
use crate::terminal::style::Notation;

/// The columns of the rows' labels.
pub(super) const MARGIN: usize = 3;

/// The largest board that is drawn as noughts and crosses.
const LARGEST_WITH_BOXES: usize = 6;

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Drawn crosses and rings, in boxes of so many rows.
    Boxes(usize),
    /// Round stones on the crossings of lines, so many rows apart.
    Stones(usize),
    /// A letter for each stone, in so many columns.
    Letters(usize),
}

impl Scale {
    /// Those that suit a board, from the largest. Numbers get a third column where there is room.
    pub(super) fn all(size: usize, is_numbered: bool) -> Vec<Scale> {
        let boxes = (4..=12)
            .rev()
            .map(Scale::Boxes)
            .filter(|_| size <= LARGEST_WITH_BOXES);
        let stones = (2..=5)
            .rev()
            .map(Scale::Stones)
            .filter(|&scale| size > LARGEST_WITH_BOXES || scale.cell().0 < 4);
        boxes
            .chain(stones)
            .chain(is_numbered.then_some(Scale::Letters(3)))
            .chain([Scale::Letters(2)])
            .collect()
    }

    /// The rows and columns from one cell to the next.
    fn cell(self) -> (usize, usize) {
        match self {
            Scale::Boxes(rows) => (rows, 2 * rows),
            Scale::Stones(rows) => (rows, 2 * rows + 1),
            Scale::Letters(cols) => (1, cols),
        }
    }

    /// Labels of two digits would touch in the smallest cells, so they take two lines in turn.
    pub(super) fn label_rows(self, size: usize, notation: Notation) -> usize {
        1 + usize::from(self == Scale::Letters(2) && size > 10 && notation == Notation::Numbers)
    }

    /// A stone an even number of rows high starts half a row above its cell.
    fn overhang(self) -> usize {
        usize::from(matches!(self, Scale::Stones(rows) if rows % 2 == 0))
    }

    /// The rows and columns that a whole board takes, with its labels.
    pub(super) fn size(self, size: usize, notation: Notation) -> (usize, usize) {
        let (rows, cols): (usize, usize) = self.cell();
        (
            self.label_rows(size, notation) + self.overhang() + size * rows,
            MARGIN + size * cols + 1 + usize::from(matches!(self, Scale::Stones(_))),
        )
    }
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The board, without its labels.
    pub(super) board: Rect,
    pub(super) scale: Scale,
    pub(super) size: usize,
    /// The rows in sight: all, unless the board is taller than the window.
    pub(super) rows: Range<usize>,
}

impl Layout {
    /// As many rows as `area` holds, from `first` or as near to it as can be.
    pub(super) fn new(
        mut area: Rect,
        size: usize,
        scale: Scale,
        first: usize,
        notation: Notation,
    ) -> Layout {
        area.take_top(scale.label_rows(size, notation));
        let count: usize = (area.rows / scale.cell().0).min(size);
        let first: usize = first.min(size - count);
        Layout {
            board: Rect {
                x: area.x + MARGIN,
                cols: area.cols - MARGIN,
                ..area
            },
            scale,
            size,
            rows: first..first + count,
        }
    }

    /// The place of a cell. Boxes and letters have a gap on either side of it.
    pub(super) fn place_of(&self, cell: Cell) -> Rect {
        let (rows, cols): (usize, usize) = self.scale.cell();
        let y: usize = self.board.y + self.scale.overhang() + (cell.row() - self.rows.start) * rows;
        Rect::new(
            y,
            self.board.x + cell.col() * cols + 1,
            rows,
            cols - usize::from(!matches!(self.scale, Scale::Stones(_))),
        )
    }

    /// A gap goes with the cell on its right.
    pub(super) fn cell_at(&self, y: usize, x: usize) -> Option<Cell> {
        let (rows, cols): (usize, usize) = self.scale.cell();
        let border: usize = usize::from(matches!(self.scale, Scale::Stones(_)));
        self.board.contains(y, x).then(|| {
            let row: usize = (y - self.board.y).saturating_sub(self.scale.overhang()) / rows;
            Cell::at(
                self.rows.start + row,
                ((x - self.board.x).saturating_sub(border) / cols).min(self.size - 1),
            )
        })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(|row| (0..self.size).map(move |col| Cell::at(row, col)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_anywhere_in_a_cell_finds_it_at_every_scale() {
        for (size, scale) in [3, 6, 15, 26].into_iter().flat_map(|size| {
            Scale::all(size, true)
                .into_iter()
                .map(move |scale| (size, scale))
        }) {
            let (rows, cols) = scale.size(size, Notation::Numbers);
            let layout = Layout::new(
                Rect::new(2, 5, rows, cols),
                size,
                scale,
                0,
                Notation::Numbers,
            );
            assert_eq!(layout.cells().count(), size * size);
            for cell in layout.cells() {
                let place = layout.place_of(cell);
                assert_eq!(layout.cell_at(place.y, place.x), Some(cell));
                assert_eq!(
                    layout.cell_at(place.bottom() - 1, place.right() - 1),
                    Some(cell)
                );
            }
            assert_eq!(layout.cell_at(2, 12), None);
        }
    }
}
