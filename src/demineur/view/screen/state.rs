//! The full screen's own state, and its picture.

use super::header::{self, Mood};
use super::layout::{Layout, Side};
use super::mouse::TerminalMouse;
use super::rulers;
use super::sidebar::{Sidebar, Target};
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
        let layout: Layout = self.follow(game, window);
        let symbols: Symbols = Symbols::new(window.has_symbols, game.saved.preferences);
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
                Tile::Hidden | Tile::Chance(_) | Tile::Interior(_) | Tile::Guess(_)
                    if sunken.covers(spot) =>
                {
                    Tile::Sunken
                }
                // A field of like figures would drown those that differ.
                Tile::Interior(_) if !self.frame.grid.inner_lines => Tile::Hidden,
                tile => tile,
            };
            for (y, line) in
                (self.board.y..).zip(self.frame.draw(window.display, symbols, pointed, tile))
            {
                canvas.write(y, self.board.x, &line);
            }
            if layout.has_rulers {
                rulers::draw(&mut canvas, layout, pointed.unwrap_or(self.cursor));
            }
        }

        let sidebar: Sidebar = Sidebar {
            game,
            notes,
            window,
            symbols,
            cursor: self.cursor,
            is_roomy: self.frame.is_roomy(),
        };
        match layout.side {
            Side::Panel(area) => {
                sidebar.draw_panel(&mut canvas, area, layout.header.rows > 1, &mut self.targets)
            }
            Side::Foot(area) => {
                let cursor_line: usize =
                    self.board.y + self.frame.line_of(self.cursor.row - self.frame.origin.row);
                sidebar.draw_foot(&mut canvas, area, cursor_line, &mut self.targets);
            }
        }
        canvas.into_lines()
    }

    /// Fits the board to the window, and brings the cursor to the game's focus if that has moved.
    fn follow(&mut self, game: &Demineur, window: Window) -> Layout {
        if self.size != game.game().board().size() {
            *self = DemineurScreen::new(game);
        }
        let layout: Layout = Layout::of(self.size, window);
        (self.frame, self.board) = (
            layout.frame.from(self.frame.origin).showing(self.cursor, 0),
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
