//! Démineur on the full screen: a status line, the board with its cursor, and a message.

use std::time::Duration;

use super::board::Frame;
use super::narration;
use super::tile::Symbols;
use crate::demineur::program::backend::commands::DemineurCommand;
use crate::demineur::program::backend::game::{Demineur, Focus};
use crate::demineur::rules::board::Board;
use crate::demineur::rules::game::{Move, Status};
use crate::demineur::rules::setup::FirstClick;
use crate::demineur::rules::size::{Size, Spot};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, Phrase};
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::cursor::{self, Offset};
use crate::session::screen::key_bar::KeyBar;
use crate::terminal::grid::Grid;
use crate::terminal::screen::event::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme::{self, Color};

/// The line on which the board's frame starts.
const BOARD_TOP: usize = 1;
/// A window of at least this many lines keeps two for messages.
const ROWS_FOR_LONG_MESSAGES: usize = 10;
/// The cells kept in sight around the cursor when the keys move it.
const SCROLL_MARGIN: usize = 2;
/// The rows that one notch of the wheel scrolls.
const WHEEL_ROWS: isize = 3;

const CONTROLS: [(Phrase, Phrase); 3] = [
    (
        Phrase::new("Space/click", "Espace/clic"),
        Phrase::new("open", "ouvrir"),
    ),
    (
        Phrase::new("f/right click", "f/clic droit"),
        Phrase::new("mark", "marquer"),
    ),
    (
        Phrase::new("arrows/hjkl", "flèches/hjkl"),
        Phrase::new("move", "bouger"),
    ),
];

/// The full screen's own state.
pub(crate) struct DemineurScreen {
    /// As last drawn, which is what a click refers to.
    frame: Frame,
    cursor: Spot,
    /// The game's focus when the cursor last followed it.
    focus: Focus,
    size: Size,
}

impl BoardScreen<Demineur> for DemineurScreen {
    fn paint(
        &mut self,
        game: &Demineur,
        notes: &[String],
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        let message_lines: usize = if window.rows < ROWS_FOR_LONG_MESSAGES {
            1
        } else {
            2
        };
        let height: usize = window.rows.saturating_sub(BOARD_TOP + message_lines);
        self.frame = Frame::fitting(self.size, height, window.cols)
            .from(self.frame.origin)
            .showing(self.cursor, 0);
        if std::mem::replace(&mut self.focus, game.focus) != game.focus
            && game.focus.spot != self.cursor
        {
            self.point_at(game.focus.spot);
        }
        let symbols: Symbols = Symbols::new(window.has_symbols, game.saved.emoji);
        let mut lines: Vec<Line> = vec![self.status_line(game, window)];
        if game.is_paused && !game.is_watched() {
            lines.resize(BOARD_TOP + self.frame.grid.height(), Line::default());
        } else {
            // Once the game is over, the cursor would only hide the bomb that went off.
            let is_on: bool = game.game().status() == Status::Playing || !self.frame.is_whole();
            lines.extend(self.frame.draw(
                window.display,
                symbols,
                is_on.then_some(self.cursor),
                |spot| game.tile(spot),
            ));
        }
        let (message, style): (String, Style) =
            self.message(game, notes, symbols, window.display.lang);
        lines.extend(style::wrap_in(&message, window.cols.max(1), style));
        lines
    }

    fn react(&mut self, game: &Demineur, _: Window, event: ScreenEvent) -> Input<DemineurCommand> {
        let key: Key = match event {
            ScreenEvent::Key(key) => key,
            ScreenEvent::Click { button, y, x } if !game.is_paused => {
                return self.click(game, button, y, x);
            }
            _ => return Input::Absorbed,
        };
        match key {
            Key::Char('q' | 'n') => Input::Ignored,
            Key::Char('p' | ' ') | Key::Enter if game.is_paused => Input::Event(Event::Dismiss),
            _ if game.is_paused && !game.is_watched() => Input::Absorbed,
            Key::Char(' ') | Key::Enter => play(Move::Open(self.cursor)),
            Key::Char('f') => play(Move::Mark(self.cursor)),
            Key::Char('?' | 'u' | 'r' | 'b') if game.is_watched() => Input::Absorbed,
            Key::Char('?') => Input::Event(Event::Command(
                Command::Own(DemineurCommand::Hint),
                self.cursor.to_string(),
            )),
            Key::WheelUp => self.scroll((-WHEEL_ROWS, 0)),
            Key::WheelDown => self.scroll((WHEEL_ROWS, 0)),
            _ => self.walk(game, key),
        }
    }

    fn key_bar(&self, game: &Demineur) -> KeyBar<DemineurCommand> {
        use Command::{New, Own, Quit, Redo, Undo};
        use DemineurCommand::{Hint, Odds, Pause, Solution};
        let (controls, commands): (&[(Phrase, Phrase)], Vec<Command<DemineurCommand>>) =
            match (game.game().status(), game.is_watched()) {
                (Status::Playing, false) => (
                    &CONTROLS,
                    vec![Quit, Own(Hint), Own(Odds), Undo, Redo, Own(Pause), New],
                ),
                (Status::Playing, true) => (&[], vec![Quit, New, Own(Pause), Own(Odds)]),
                (_, false) => (&[], vec![Quit, New, Undo, Own(Solution)]),
                (_, true) => (&[], vec![Quit, New, Own(Solution)]),
            };
        KeyBar {
            controls,
            commands,
            lines: 2,
        }
    }

    fn next_frame(&self, _: &Demineur) -> Option<Duration> {
        Some(Duration::from_millis(100))
    }

    fn holds_game(&self, game: &Demineur) -> bool {
        game.is_paused
    }
}

fn play(click: Move) -> Input<DemineurCommand> {
    Input::Event(Event::Move(click.to_string()))
}

impl DemineurScreen {
    pub(crate) fn new(game: &Demineur) -> DemineurScreen {
        let size: Size = game.game().board().size();
        DemineurScreen {
            frame: Frame::fitting(size, 0, 0),
            cursor: game.focus.spot,
            focus: game.focus,
            size,
        }
    }

    fn click(
        &mut self,
        game: &Demineur,
        button: Button,
        y: usize,
        x: usize,
    ) -> Input<DemineurCommand> {
        let Some(y) = y.checked_sub(BOARD_TOP).filter(|_| !game.is_watched()) else {
            return Input::Absorbed;
        };
        let Some(spot) = self.frame.spot_at(y, x) else {
            return self.click_frame(y, x);
        };
        self.cursor = spot;
        match button {
            Button::Middle if !game.game().board()[spot].is_exposed() => Input::Absorbed,
            Button::Left | Button::Middle => play(Move::Open(spot)),
            Button::Right => play(Move::Mark(spot)),
        }
    }

    /// A click on a side of the frame scrolls half a page that way.
    fn click_frame(&mut self, y: usize, x: usize) -> Input<DemineurCommand> {
        let grid: Grid = self.frame.grid;
        let toward = |place: usize, length: usize, cells: usize| {
            (isize::from(place + 1 == length) - isize::from(place == 0))
                * cells.div_ceil(2) as isize
        };
        if y >= grid.height() || x >= grid.width() {
            return Input::Absorbed;
        }
        self.scroll((
            toward(y, grid.height(), grid.rows),
            toward(x, grid.width(), grid.cols),
        ))
    }

    fn walk(&mut self, game: &Demineur, key: Key) -> Input<DemineurCommand> {
        let Some(offset) = cursor::offset_of(key, (self.frame.grid.rows, self.frame.grid.cols))
        else {
            return Input::Ignored;
        };
        self.point_at(self.shifted(self.cursor, offset));
        // The odds under the cursor take the place of an old message.
        if game.odds.is_some() && !game.is_paused {
            Input::Event(Event::Dismiss)
        } else {
            Input::Absorbed
        }
    }

    /// Moves the frame, and the cursor only if it would be left behind.
    fn scroll(&mut self, offset: Offset) -> Input<DemineurCommand> {
        self.frame = self.frame.from(self.shifted(self.frame.origin, offset));
        let (first, last): (Spot, Spot) = (self.frame.origin, self.frame.last());
        self.cursor = Spot::new(
            self.cursor.row.clamp(first.row, last.row),
            self.cursor.col.clamp(first.col, last.col),
        );
        Input::Absorbed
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

    /// As much as fits of the title, the bombs left, the time and the cursor's cell.
    fn status_line(&self, game: &Demineur, window: Window) -> Line {
        let (lang, board): (Lang, &Board) = (window.display.lang, game.game().board());
        let time: String = narration::clock_face(game.saved.stopwatch.elapsed());
        let mut parts: Vec<String> = vec![
            narration::counter(lang, game.game()),
            narration::time_spent(lang, &time),
            narration::cursor_at(lang, self.cursor),
        ];
        parts.extend(
            (board.setup().first_click() == FirstClick::NoGuess).then(|| narration::no_guess(lang)),
        );
        let titled: Line =
            Line::styled("Démineur   ", Style::BOLD).with(parts.join("   "), Style::PLAIN);
        let shorter: [Line; 2] =
            [parts.len(), 2].map(|count| Line::from(parts[..count].join("   ")));
        let fitting: Option<Line> = [titled]
            .into_iter()
            .chain(shorter)
            .find(|line| line.width() <= window.cols);
        fitting.unwrap_or_else(|| format!("* {}  {time}", board.bombs_unmarked()).into())
    }

    fn message(
        &self,
        game: &Demineur,
        notes: &[String],
        symbols: Symbols,
        lang: Lang,
    ) -> (String, Style) {
        let notes: String = notes.join(" ");
        if game.is_paused {
            (narration::paused(lang), Style::BOLD)
        } else if let Some(verdict) = &game.verdict {
            let color: Color = if game.game().status() == Status::Won {
                theme::GOOD
            } else {
                theme::BAD
            };
            (format!("{verdict} {notes}"), Style::colored(color).bold())
        } else if let Some(odds) = game.odds.as_ref().filter(|_| notes.is_empty()) {
            let key: String =
                narration::odds_key(lang, symbols, self.frame.grid.inner_lines, odds.is_exact());
            let here: Option<String> = odds
                .chance(self.cursor)
                .map(|chance| narration::risk_here(lang, &percent(lang, chance, 1)));
            (format!("{key} {}", here.unwrap_or_default()), Style::PLAIN)
        } else if game.shows_legend && notes.is_empty() {
            (narration::legend(lang, symbols.bomb), Style::PLAIN)
        } else {
            (notes, Style::PLAIN)
        }
    }
}
