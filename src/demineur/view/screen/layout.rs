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
        let [large, ruled, wide, small]: [Frame; 4] =
            Scale::ALL.map(|scale| Frame::at_scale(size, scale));
        let with_panel = |frame: Frame| Layout::with_panel(frame, size, window);
        let with_foot = |frame: Frame| {
            let fits: bool = frame.height() + 2 + FOOT_ROWS <= window.rows
                && frame.grid.width() + ruler_width(size) <= window.cols;
            fits.then(|| Layout::with_foot(frame, size, window, true))
        };
        with_panel(large)
            .filter(|_| window.rows >= TALL_WINDOW)
            .or_else(|| with_panel(ruled))
            .or_else(|| with_foot(ruled))
            .or_else(|| with_panel(wide))
            .or_else(|| with_panel(small))
            .or_else(|| with_foot(wide))
            .unwrap_or_else(|| Layout::scrolling(size, window))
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
