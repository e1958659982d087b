//! Where the board, its rulers, the counters and the words go in a window.

use std::ops::RangeInclusive;

use super::header::{DISPLAY_ROWS, DISPLAY_WIDTH};
use crate::demineur::rules::Size;
use crate::demineur::view::board::{Frame, Scale};
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;

const PANEL_WIDTHS: RangeInclusive<usize> = 26..=40;
/// The counters and the face need this width on their one line, however narrow the board.
const HEADER_WIDTH: usize = 34;
/// The lines kept for words under a board that has no panel.
const FOOT_ROWS: usize = 3;
/// A window that is lower or narrower than this has no rulers, and one line for words.
const SMALL_WINDOW: (usize, usize) = (10, 24);

/// The longest side of a small board.
const SMALL_BOARD: usize = 8;
/// In a lower window than this, even a tiny board keeps the coursework's grid.
const TALL_WINDOW: usize = 28;

/// Where all that is not the board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Panel(Rect),
    Foot(Rect),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) frame: Frame,
    /// The board with its frame. The rulers are just above it and left of it.
    pub(super) board: Rect,
    pub(super) has_rulers: bool,
    /// One line, or enough for the large counters.
    pub(super) header: Rect,
    pub(super) side: Side,
}

impl Layout {
    /// The largest cells that fit, with a panel if that costs them nothing but width to spare.
    pub(super) fn of(size: Size, window: Window) -> Layout {
        let with_panel =
            |scale: Scale| Layout::with_panel(Frame::at_scale(size, scale), size, window);
        let with_foot = |scale: Scale| {
            let frame: Frame = Frame::at_scale(size, scale);
            let fits: bool = frame.height() + 2 + FOOT_ROWS <= window.rows
                && frame.grid.width() + ruler_width(size) <= window.cols;
            fits.then(|| Layout::with_foot(frame, size, window, true))
        };
        let roomy: Option<Layout> = if window.display.paints() && !is_small_board(size) {
            let tiled = Scale::TILED.into_iter();
            tiled
                .clone()
                .find_map(with_panel)
                .or_else(|| tiled.clone().find_map(with_foot))
        } else {
            with_panel(Scale::LARGE)
                .filter(|_| window.rows >= TALL_WINDOW)
                .or_else(|| with_panel(Scale::COURSEWORK))
                .or_else(|| with_foot(Scale::COURSEWORK))
        };
        roomy
            .or_else(|| with_panel(Scale::WIDE))
            .or_else(|| with_panel(Scale::SMALLEST))
            .or_else(|| with_foot(Scale::WIDE))
            .unwrap_or_else(|| Layout::scrolling(size, window))
    }

    /// The same with a foot of so many lines, if the board can spare them. One more line takes
    /// the place of the frame's lower edge, and for more than that the board scrolls.
    pub(super) fn with_room_for(mut self, lines: usize, size: Size) -> Layout {
        let Side::Foot(foot) = self.side else {
            return self;
        };
        match lines.saturating_sub(foot.rows) {
            0 => return self,
            _ if !self.has_rulers => return self,
            1 if self.frame.grid.rows == size.rows() => self.board.rows -= 1,
            extra => {
                self.frame = self.frame.lowered(extra).unwrap_or(self.frame);
                self.board.rows = self.frame.height();
            }
        }
        let y: usize = self.board.bottom();
        self.side = Side::Foot(Rect {
            y,
            rows: foot.bottom().saturating_sub(y),
            ..foot
        });
        self
    }

    fn with_panel(frame: Frame, size: Size, window: Window) -> Option<Layout> {
        let (ruler, width): (usize, usize) = (ruler_width(size), frame.grid.width());
        let has_display: bool = window.display.paints()
            && window.has_symbols
            && width >= DISPLAY_WIDTH
            && frame.height() + 1 + DISPLAY_ROWS <= window.rows;
        let header_rows: usize = if has_display { DISPLAY_ROWS } else { 1 };
        let block: (usize, usize) = (
            header_rows + 1 + frame.height(),
            ruler + width.max(HEADER_WIDTH),
        );
        let (block, panel): (Rect, Rect) = widgets::beside_panel(window, block, PANEL_WIDTHS)?;
        let mut rest: Rect = Rect {
            x: block.x + ruler,
            cols: block.cols - ruler,
            ..block
        };
        let header: Rect = rest.take_top(header_rows);
        rest.take_top(1);
        Some(Layout {
            frame,
            board: rest.centred(frame.height(), width),
            has_rulers: true,
            header,
            side: Side::Panel(panel),
        })
    }

    fn with_foot(frame: Frame, size: Size, window: Window, has_rulers: bool) -> Layout {
        let (above, left): (usize, usize) = if has_rulers {
            (2, ruler_width(size))
        } else {
            (1, 0)
        };
        let block: Rect = window.area().centred(
            above + frame.height() + FOOT_ROWS,
            left + frame.grid.width(),
        );
        let board: Rect = Rect::new(
            block.y + above,
            block.x + left,
            frame.height(),
            frame.grid.width(),
        );
        let header: Rect = match board.cols >= HEADER_WIDTH {
            true => Rect {
                y: block.y,
                rows: 1,
                ..board
            },
            false => window.area().row(block.y).centred(1, HEADER_WIDTH),
        };
        let below: Rect = window
            .area()
            .take_bottom(window.rows.saturating_sub(board.bottom()));
        Layout {
            frame,
            board,
            has_rulers,
            header,
            side: Side::Foot(below),
        }
    }

    /// The smallest cells, and as many of them as fit.
    fn scrolling(size: Size, window: Window) -> Layout {
        let is_small: bool = window.rows < SMALL_WINDOW.0 || window.cols < SMALL_WINDOW.1;
        let (rows, cols): (usize, usize) = if is_small {
            (2, 0)
        } else {
            (2 + FOOT_ROWS, ruler_width(size))
        };
        let frame: Frame = Frame::fitting(
            size,
            window.rows.saturating_sub(rows),
            window.cols.saturating_sub(cols),
        );
        Layout::with_foot(frame, size, window, !is_small)
    }
}

/// The columns that the numbers of the rows take, with a space after them.
fn ruler_width(size: Size) -> usize {
    (size.rows() - 1).to_string().len() + 1
}

/// Whether a board is of the coursework's kind, and keeps its grid.
pub(super) fn is_small_board(size: Size) -> bool {
    size.rows().max(size.cols()) <= SMALL_BOARD
}
