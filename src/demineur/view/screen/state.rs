//! The full screen's own state, and its picture.

use super::header::{self, Mood};
use super::layout::{Layout, Side, is_small_board};
use super::mouse::TerminalMouse;
use super::sidebar::{Sidebar, Target};
use super::{large_signs, rulers};
use crate::demineur::program::backend::game::{Demineur, Focus};
use crate::demineur::program::viewer::Viewer;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::mouse::Sunken;
use crate::demineur::rules::{Size, Spot};
use crate::demineur::view::{Frame, Symbols, Tile};
use crate::session::screen::board_screen::Window;
use crate::session::screen::cursor::{self, Offset};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::style::Line;

/// The cells kept in sight around the cursor when the keys move it.
const SCROLL_MARGIN: usize = 2;

pub(crate) struct DemineurScreen {
    /// As last drawn, which is what a click refers to.
    pub(super) frame: Frame,
    pub(super) board: Rect,
    pub(super) targets: Targets<Target>,
    pub(super) cursor: Spot,
    /// One who plays with the mouse is not shown the cursor.
    pub(super) shows_cursor: bool,
    pub(super) mouse: TerminalMouse,
    /// The game's focus when the cursor last followed it.
    focus: Focus,
    pub(super) size: Size,
}

impl DemineurScreen {
    pub(crate) fn new(game: &Demineur) -> DemineurScreen {
        let size: Size = game.game().board().size();
        DemineurScreen {
            frame: Frame::fitting(size, 0, 0),
            board: Rect::default(),
            targets: Targets::default(),
            cursor: game.focus.spot,
            shows_cursor: true,
            mouse: TerminalMouse::default(),
            focus: game.focus,
            size,
        }
    }

    pub(super) fn draw(&mut self, game: &Demineur, notes: &[String], window: Window) -> Vec<Line> {
        let layout: Layout = self.follow(game, notes, window);
        let sidebar: Sidebar = self.sidebar(game, notes, window, self.frame);
        let symbols: Symbols = sidebar.symbols;
        let (pointed, sunken): (Option<Spot>, Sunken) = self.pointer(game);
        let mut canvas: Canvas = window.canvas();
        self.targets.clear();

        let mood: Mood = Mood::of(game.shown().status(), sunken != Sunken::Nothing);
        self.targets.add(
            header::draw(&mut canvas, window, layout.header, game, mood),
            Target::Face,
        );
        if !game.is_paused || game.is_autoplayed() {
            let tile = |spot: Spot| match game.tile(spot) {
                Tile::Hidden
                | Tile::Shared
                | Tile::Chance(_)
                | Tile::Interior(_)
                | Tile::Guess(_)
                    if sunken.covers(spot) =>
                {
                    Tile::Sunken
                }
                // A field of like figures would drown those that differ.
                Tile::Interior(_)
                    if !(self.frame.grid.inner_lines && is_small_board(self.size)) =>
                {
                    Tile::Hidden
                }
                tile => tile,
            };
            canvas.write_block(
                self.board,
                &self.frame.draw(window.display, symbols, pointed, tile),
            );
            if window.display.paints() && window.has_symbols {
                large_signs::draw(&mut canvas, self.frame, self.board, symbols, pointed, tile);
            }
            if layout.has_rulers {
                rulers::draw(
                    &mut canvas,
                    layout.frame,
                    layout.board,
                    pointed.unwrap_or(self.cursor),
                );
            }
        }

        match layout.side {
            Side::Panel(area) => {
                sidebar.draw_panel(&mut canvas, area, layout.header.rows > 1, &mut self.targets)
            }
            Side::Foot(area) => sidebar.draw_foot(&mut canvas, area, &mut self.targets),
        }
        canvas.into_lines()
    }

    fn sidebar<'a>(
        &self,
        game: &'a Demineur,
        notes: &'a [String],
        window: Window,
        frame: Frame,
    ) -> Sidebar<'a> {
        Sidebar {
            game,
            notes,
            window,
            symbols: Symbols::of_screen(window.has_symbols, game.saved.preferences),
            cursor: self.cursor,
            is_roomy: frame.is_roomy(),
        }
    }

    /// Fits the board to the window, and brings the cursor to the game's focus if that has moved.
    fn follow(&mut self, game: &Demineur, notes: &[String], window: Window) -> Layout {
        if self.size != game.game().board().size() {
            *self = DemineurScreen::new(game);
        }
        let mut layout: Layout = Layout::of(self.size, window);
        if let Side::Foot(foot) = layout.side {
            let lines: usize = self
                .sidebar(game, notes, window, layout.frame)
                .foot_rows(foot);
            layout = layout.with_room_for(lines, self.size);
        }
        // A board that gives way to words keeps in sight the cells that they speak of.
        let margin: usize = if layout.frame.grid.rows < self.frame.grid.rows {
            SCROLL_MARGIN
        } else {
            0
        };
        (self.frame, self.board) = (
            layout
                .frame
                .from(self.frame.origin)
                .showing(self.cursor, margin),
            layout.board,
        );
        if std::mem::replace(&mut self.focus, game.focus) != game.focus
            && game.focus.spot != self.cursor
        {
            self.point_at(game.focus.spot);
        }
        Layout {
            frame: self.frame,
            ..layout
        }
    }

    /// The cell to point out, and those that are pushed in.
    fn pointer(&self, game: &Demineur) -> (Option<Spot>, Sunken) {
        let is_on: bool = game.shown().status() == Status::Playing;
        match &game.viewer {
            Some(Viewer::Review(viewer)) => (Some(viewer.click().spot), Sunken::Nothing),
            Some(Viewer::Replay(replay)) if is_on => {
                (replay.pointer().spot, replay.pointer().sunken)
            }
            None if is_on => (
                self.shows_cursor.then_some(self.cursor),
                self.mouse.sunken(),
            ),
            // Once the game is over, the cursor serves only to scroll.
            _ => (
                (self.shows_cursor && !self.frame.is_whole()).then_some(self.cursor),
                Sunken::Nothing,
            ),
        }
    }

    /// Moves the frame, and the cursor only if it would be left behind.
    pub(super) fn scroll(&mut self, offset: Offset) {
        self.frame = self.frame.from(self.shifted(self.frame.origin, offset));
        let (first, last): (Spot, Spot) = (self.frame.origin, self.frame.last());
        self.cursor = Spot::new(
            self.cursor.row.clamp(first.row, last.row),
            self.cursor.col.clamp(first.col, last.col),
        );
    }

    pub(super) fn walk(&mut self, offset: Offset) {
        self.point_at(self.shifted(self.cursor, offset));
    }

    fn point_at(&mut self, spot: Spot) {
        self.cursor = spot;
        self.frame = self.frame.showing(spot, SCROLL_MARGIN);
    }

    fn shifted(&self, spot: Spot, offset: Offset) -> Spot {
        let (row, col): (usize, usize) = cursor::moved(
            (spot.row, spot.col),
            offset,
            (self.size.rows(), self.size.cols()),
        );
        Spot::new(row, col)
    }
}
