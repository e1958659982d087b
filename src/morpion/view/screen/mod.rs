//! Morpion on the full screen: click a cell.

mod drawing;
mod layout;

use self::layout::{Layout, Scale};
use super::board::{BoardView, Mark, STONES};
use super::{game_name, picture};
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::morpion::messages as say;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::palette::WOOD;
use crate::play::screen::board::{BoardInput, Placement, ScreenBoard};
use crate::play::view::{Highlight, Scene, View};
use crate::session::screen::board_screen::Window;
use crate::session::screen::cursor;
use crate::terminal::canvas::Canvas;
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{Line, Style};

/// The rows and columns that Page Down and End move the cursor by.
const PAGE: (usize, usize) = (5, 5);

/// The fewest lines in which a board that must scroll is worth showing.
const LEAST_ROWS: usize = 6;

const NUMBERS_KEY: char = '#';

#[rustfmt::skip]
const CONTROLS: [(Phrase, Phrase); 2] = [
    (Phrase::new("click, or arrows and Enter", "clic, ou flèches et Entrée"), Phrase::new("put a stone on a cell", "poser un pion sur une case")),
    (Phrase::new("#", "#"), Phrase::new("number the stones, in the order of play", "numéroter les pions, dans l'ordre du jeu")),
];
const KEYS: [(Phrase, Phrase); 1] = [(Phrase::new("#", "#"), Phrase::new("numbers", "numéros"))];

pub(crate) struct MorpionBoard {
    asks_first: bool,
    is_numbered: bool,
    cursor: Cell,
    /// False until the keys are used, and while the mouse is.
    shows_cursor: bool,
    /// The game and the hint that the cursor was placed for.
    seen: (Option<Variant>, Option<Cell>),
    /// The last move when the board last scrolled to it.
    last_move: Option<Cell>,
    /// The first row to show, of a board that is taller than the window.
    first_row: usize,
    layout: Option<Layout>,
}

impl MorpionBoard {
    pub(crate) fn new(asks_first: bool) -> MorpionBoard {
        MorpionBoard {
            asks_first,
            is_numbered: false,
            cursor: Cell::at(0, 0),
            shows_cursor: false,
            seen: (None, None),
            last_move: None,
            first_row: 0,
            layout: None,
        }
    }

    /// Puts the cursor in the middle of a new board and on a new hint, and gives the cell that
    /// has just become worth seeing.
    fn follow(&mut self, scene: &Scene<Position>) -> Option<Cell> {
        let variant: Variant = scene.record.position().variant();
        let advice: Option<Cell> = scene.highlight.advice();
        let last: Option<Cell> = scene.record.moves().last().copied();
        let has_moved: bool = std::mem::replace(&mut self.last_move, last) != last;
        self.cursor = match std::mem::replace(&mut self.seen, (Some(variant), advice)) {
            (before, _) if before != Some(variant) => {
                // Or one Enter too many would play there.
                self.shows_cursor &= before.is_none();
                variant.centre()
            }
            (_, before) if before != advice => advice.unwrap_or(self.cursor),
            _ => return last.filter(|_| has_moved),
        };
        Some(self.cursor)
    }

    /// Whether the cell that Enter would play can be seen.
    fn is_aimed(&self, scene: &Scene<Position>) -> bool {
        self.shows_cursor || scene.highlight == Highlight::Advice(self.cursor)
    }

    /// Scrolls as little as shows a row, with one more on either side.
    fn show_row(&mut self, row: usize, rows_in_sight: usize) {
        self.first_row = self
            .first_row
            .max((row + 2).saturating_sub(rows_in_sight))
            .min(row.saturating_sub(1));
    }
}

impl ScreenBoard<Position> for MorpionBoard {
    fn title(&self, scene: &Scene<Position>) -> String {
        format!(
            "{}, {}",
            Position::TITLE,
            game_name(scene.record.position().variant(), scene.display.lang)
        )
    }

    fn sizes(&self, scene: &Scene<Position>, window: Window) -> Vec<(usize, usize)> {
        let size: usize = scene.record.position().variant().size();
        let whole = |scale: Scale| scale.size(size, scene.display.notation);
        let mut sizes: Vec<(usize, usize)> = Scale::all(size, self.is_numbered)
            .into_iter()
            .map(whole)
            .collect();
        if let Some((rows, _)) = sizes.last_mut() {
            *rows = window.rows.max(LEAST_ROWS).min(*rows);
        }
        sizes
    }

    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene<Position>, placement: Placement) {
        let size: usize = scene.record.position().variant().size();
        let scale: Scale = Scale::all(size, self.is_numbered)[placement.scale];
        let layout_from =
            |first: usize| Layout::new(placement.area, size, scale, first, scene.display.notation);
        if let Some(cell) = self.follow(scene) {
            self.show_row(cell.row(), layout_from(0).rows.len());
        }
        let layout: Layout = layout_from(self.first_row);
        let mut marks: BoardView = BoardView::of_scene(scene);
        if self.shows_cursor && !scene.is_over && !marks.has(self.cursor, Mark::Advice) {
            marks.mark(self.cursor, Mark::Cursor);
        }
        drawing::draw(canvas, &layout, scene, &marks, self.is_numbered);
        (self.first_row, self.layout) = (layout.rows.start, Some(layout));
    }

    fn react(&mut self, scene: &Scene<Position>, event: ScreenEvent) -> BoardInput<Cell> {
        let Some(layout) = self.layout.clone() else {
            return BoardInput::Ignored;
        };
        let size: usize = scene.record.position().variant().size();
        match event {
            ScreenEvent::Key(Key::Char(NUMBERS_KEY)) => self.is_numbered ^= true,
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) if self.is_aimed(scene) => {
                return BoardInput::Play(self.cursor);
            }
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => self.shows_cursor = true,
            ScreenEvent::Key(Key::WheelUp) if layout.rows.len() < size => {
                self.first_row = self.first_row.saturating_sub(1)
            }
            ScreenEvent::Key(Key::WheelDown) if layout.rows.len() < size => self.first_row += 1,
            ScreenEvent::Key(Key::WheelUp | Key::WheelDown) => return BoardInput::Ignored,
            ScreenEvent::Key(key) if let Some(offset) = cursor::offset_of(key, PAGE) => {
                let (row, col): (usize, usize) =
                    cursor::moved((self.cursor.row(), self.cursor.col()), offset, (size, size));
                (self.cursor, self.shows_cursor) = (Cell::at(row, col), true);
                self.show_row(row, layout.rows.len());
            }
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } if let Some(cell) = layout.cell_at(y, x) => {
                (self.cursor, self.shows_cursor) = (cell, false);
                return BoardInput::Play(cell);
            }
            _ => return BoardInput::Ignored,
        }
        BoardInput::Absorbed
    }

    fn guidance(&self, scene: &Scene<Position>) -> String {
        let lang: Lang = scene.display.lang;
        let position: &Position = scene.record.position();
        let is_playable: bool = self.is_aimed(scene) && position.check_move(self.cursor).is_ok();
        let advice: Option<String> = match is_playable {
            _ if !scene.legend || !scene.awaits_person => None,
            _ if position.forced_pass().is_some() => Some(say::must_pass(lang)),
            true => Some(enter_plays(
                lang,
                &position.write_for_people(self.cursor, scene.display.notation),
            )),
            false => Some(how_to_play(lang)),
        };
        let legend: Option<String> = (!position.forbidden_points().is_empty())
            .then(|| say::marks_forbidden(lang, say::FORBIDDEN));
        Vec::from_iter(legend.into_iter().chain(advice)).join(" ")
    }

    fn emblem(&self, _: &Scene<Position>, side: Side) -> Line {
        Line::styled(
            format!(" {} ", letter(side)),
            Style::colored(STONES[side.index()]).on(WOOD).bold(),
        )
    }

    fn picture(&self, scene: &Scene<Position>) -> Vec<Line> {
        scene
            .record
            .outcome()
            .map_or_else(Vec::new, |outcome| picture(outcome, scene.display))
    }

    fn controls(&self) -> Vec<(Phrase, Phrase)> {
        CONTROLS.into()
    }

    fn keys(&self) -> &'static [(Phrase, Phrase)] {
        &KEYS
    }

    fn asks_first(&self) -> bool {
        self.asks_first
    }
}

messages! {
    how_to_play() => "Click a cell, or use the arrows and Enter.", "Cliquez sur une case, ou visez avec les flèches et Entrée.";
    enter_plays(cursor: &str) => "Enter plays {cursor}.", "Entrée joue {cursor}.";
}
