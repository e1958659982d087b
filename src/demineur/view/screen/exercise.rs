//! The board of a lesson or a puzzle on the full screen.

use std::time::Duration;

use super::{PLAYING, large_signs, rulers};
use crate::demineur::coach::exercise::Sweep;
use crate::demineur::rules::game::Move;
use crate::demineur::rules::{Size, Spot};
use crate::demineur::view::board::Scale;
use crate::demineur::view::{Frame, Symbols, narration};
use crate::i18n::Phrase;
use crate::session::event::Event;
use crate::session::practice::PracticeCommand;
use crate::session::practice::screen::{ExerciseBoard, Words, beside_words};
use crate::session::screen::board_screen::{Input, Window};
use crate::session::screen::cursor;
use crate::terminal::canvas::Rect;
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::Line;

/// The rows and columns that the rulers and the counter add to a board.
const MARGINS: (usize, usize) = (2, 2);

#[rustfmt::skip]
const CONTROLS: [(Phrase, Phrase); 3] = [
    (Phrase::new("Click, Space, Enter", "Clic, Espace, Entrée"), Phrase::new("open a cell, or around a number", "ouvrir une case, ou autour d'un nombre")),
    (Phrase::new("Right click, f", "Clic droit, f"), Phrase::new("mark a cell", "marquer une case")),
    (Phrase::new("Arrows, h j k l", "Flèches, h j k l"), Phrase::new("move the cursor", "déplacer le curseur")),
];

#[derive(Default)]
pub(crate) struct PracticeBoard {
    /// As last drawn, which is what a click refers to.
    drawn: Option<(Frame, Rect)>,
    cursor: Spot,
    /// One who plays with the mouse is not shown the cursor.
    shows_cursor: bool,
}

impl PracticeBoard {
    fn spot_at(&self, y: usize, x: usize) -> Option<Spot> {
        let (frame, area): (Frame, Rect) = self.drawn.filter(|(_, area)| area.contains(y, x))?;
        frame.spot_at(y - area.y, x - area.x)
    }

    fn walk(&mut self, offset: cursor::Offset, size: Size) {
        let (row, col): (usize, usize) = cursor::moved(
            (self.cursor.row, self.cursor.col),
            offset,
            (size.rows(), size.cols()),
        );
        self.cursor = Spot::new(row, col);
    }
}

impl ExerciseBoard<Sweep> for PracticeBoard {
    fn paint(
        &mut self,
        sweep: &Sweep,
        words: &Words,
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        let size: Size = sweep.game.board().size();
        self.walk((0, 0), size);
        let frames: [Frame; 3] = [Scale::LARGE, Scale::COURSEWORK, Scale::WIDE]
            .map(|scale| Frame::at_scale(size, scale));
        let sizes: [(usize, usize); 3] =
            frames.map(|frame| (frame.height() + MARGINS.0, frame.grid.width() + MARGINS.1));
        self.drawn = None;
        beside_words(window, words, &sizes, |canvas, scale, area| {
            let frame: Frame = frames[scale];
            let board: Rect = Rect::new(
                area.y + 1,
                area.x + MARGINS.1,
                frame.height(),
                frame.grid.width(),
            );
            let (symbols, pointed): (Symbols, Option<Spot>) = (
                Symbols::of_screen(window.has_symbols, Default::default()),
                self.shows_cursor.then_some(self.cursor),
            );
            let tile = |spot: Spot| sweep.tile(spot);
            canvas.write_block(board, &frame.draw(window.display, symbols, pointed, tile));
            if window.display.paints() && window.has_symbols {
                large_signs::draw(canvas, frame, board, symbols, pointed, tile);
            }
            rulers::draw(canvas, frame, board, self.cursor);
            canvas.write(
                board.bottom(),
                board.x,
                &narration::counter(window.display.lang, &sweep.game).into(),
            );
            self.drawn = Some((frame, board));
            String::new()
        })
    }

    fn react(&mut self, sweep: &Sweep, _: Window, event: ScreenEvent) -> Input<PracticeCommand> {
        let click: Move = match event {
            ScreenEvent::Click { button, y, x } => {
                let Some(spot) = self.spot_at(y, x) else {
                    return Input::Absorbed;
                };
                (self.cursor, self.shows_cursor) = (spot, false);
                if button == Button::Right {
                    Move::Mark(spot)
                } else {
                    Move::Open(spot)
                }
            }
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) if !self.shows_cursor => {
                self.shows_cursor = true;
                return Input::Absorbed;
            }
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => Move::Open(self.cursor),
            ScreenEvent::Key(Key::Char('f')) => {
                self.shows_cursor = true;
                Move::Mark(self.cursor)
            }
            ScreenEvent::Key(key) => {
                let Some(offset) = cursor::offset_of(key, (1, 1)) else {
                    return Input::Ignored;
                };
                self.walk(offset, sweep.game.board().size());
                self.shows_cursor = true;
                return Input::Absorbed;
            }
            _ => return Input::Absorbed,
        };
        Input::Event(Event::Move(click.to_string()))
    }

    fn controls(&self, _: &Sweep) -> Vec<(Phrase, Phrase)> {
        CONTROLS.to_vec()
    }

    fn keys(&self) -> &'static [(Phrase, Phrase)] {
        &PLAYING
    }
}
