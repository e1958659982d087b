//! The board with its seeds drawn as seeds, at the size that the window allows.

use crate::awale::rules::board::House;
use crate::awale::view::board::{self, Picture};
use crate::awale::view::frame::{Frame, centred};
use crate::game::Side;
use crate::session::screen::board_screen::Window;
use crate::terminal::grid::Grid;
use crate::terminal::style::{self, DisplayOptions, Line, Style};

/// The columns inside a store.
const STORE_WIDTH: usize = 7;

/// How the board fits a window.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) frame: Frame,
    /// Whether there is room to draw seeds and stores, or only numbers.
    is_roomy: bool,
    /// The column at which the frame starts. The top player's line is above it.
    pub(super) left: usize,
}

impl Layout {
    pub(super) fn of(window: Window, bottom: Side) -> Layout {
        let is_roomy: bool = window.rows >= 19 && window.cols >= 79;
        let frame: Frame = Frame {
            bottom,
            house_width: if is_roomy { 8 } else { 5 },
            house_height: if is_roomy { 4 } else { 1 },
        };
        Layout {
            frame,
            is_roomy,
            left: window.cols.saturating_sub(frame.width()) / 2,
        }
    }
}

/// The houses, between the two stores if there is room. Each store is on its owner's right.
pub(super) fn board(
    picture: &Picture,
    lit: Option<(House, Style)>,
    cursor: Option<House>,
    layout: Layout,
    display: DisplayOptions,
) -> Vec<Line> {
    let Layout {
        frame,
        is_roomy,
        left,
    } = layout;
    let label = |house: House| {
        let label: Line = picture.label(house);
        match cursor == Some(house) {
            true => Line::styled(
                format!(">{label}<"),
                board::side_style(house.owner()).bold().reversed(),
            ),
            false => label,
        }
    };
    let content = |house: House, line: usize| {
        let lit: Option<Style> = lit.filter(|lit| lit.0 == house).map(|lit| lit.1.reversed());
        // Counts lie along the outer edge, beside the labels.
        match if house.owner() == frame.bottom {
            frame.house_height - 1 - line
        } else {
            line
        } {
            0 => tally(picture, house, lit, is_roomy, display),
            line => {
                let style: Style = lit.unwrap_or(board::side_style(house.owner()));
                let size: (usize, usize) = (frame.house_height - 1, frame.house_width);
                heap(
                    picture.position.seeds(house),
                    line - 1,
                    size,
                    Style {
                        reverse: false,
                        ..style
                    },
                    display,
                )
            }
        }
    };
    let houses: Vec<Line> = frame.draw(display, label, content);
    if !is_roomy {
        return houses.iter().map(|line| indented(left, line)).collect();
    }
    let store = |side: Side| {
        store(
            picture.position.store(side),
            side,
            houses.len() - 4,
            display,
        )
    };
    let board: Vec<Line> = style::beside(
        style::beside(store(!frame.bottom), &houses, 0),
        &store(frame.bottom),
        0,
    );
    board
        .iter()
        .map(|line| indented(left - STORE_WIDTH - 2, line))
        .collect()
}

/// A house's count, and what the last move did to it.
fn tally(
    picture: &Picture,
    house: House,
    lit: Option<Style>,
    with_mark: bool,
    display: DisplayOptions,
) -> Line {
    let (mut count, mark): (Line, Line) = (picture.count(house), picture.mark(house, display));
    if let Some(style) = lit {
        return Line::styled(format!("({count})"), style);
    }
    if with_mark && mark.width() > 0 {
        count.push(" ", Style::PLAIN);
        count.append(&mark);
    }
    count
}

/// A store as tall as the houses, under a blank line that stands beside their labels.
fn store(seeds: u8, owner: Side, rows: usize, display: DisplayOptions) -> Vec<Line> {
    let grid: Grid = Grid {
        rows,
        cols: 1,
        cell_width: STORE_WIDTH,
        inner_lines: false,
    };
    let style: Style = board::side_style(owner);
    let cell = |row: usize, _| {
        let content: Line = match row {
            0 => Line::styled(format!("J{} {seeds}", owner.number()), style.bold()),
            _ => heap(
                seeds,
                rows - 1 - row,
                (rows - 1, STORE_WIDTH),
                style,
                display,
            ),
        };
        centred(&content, STORE_WIDTH)
    };
    [vec![Line::default()], grid.draw(display, cell)].concat()
}

/// One line of a heap of seeds in a space of `(lines, columns)`. They close up when they must.
fn heap(
    seeds: u8,
    line: usize,
    (lines, columns): (usize, usize),
    style: Style,
    display: DisplayOptions,
) -> Line {
    let loose: usize = columns.div_ceil(2);
    let (per_line, gap): (usize, &str) = match usize::from(seeds) <= lines * loose {
        true => (loose, " "),
        false => (columns, ""),
    };
    let here: usize = usize::from(seeds)
        .saturating_sub(line * per_line)
        .min(per_line);
    Line::styled(vec![display.glyph("●", "o"); here].join(gap), style)
}

pub(super) fn indented(columns: usize, line: &Line) -> Line {
    let mut indented: Line = Line::from(" ".repeat(columns));
    indented.append(line);
    indented
}
