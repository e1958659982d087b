//! The game on the full screen, with the mouse and the keys.

use std::time::{Duration, Instant};

use super::autoplay::{Autoplay, Step};
use super::session::Session;
use crate::demineur::rules::game::{Move, MoveError};
use crate::demineur::rules::{Size, Spot};
use crate::demineur::view::page::{Layout, Page};
use crate::demineur::view::{Frame, Symbols, narration};
use crate::i18n::{Lang, Localize, sentence};
use crate::record::history::{nothing_to_redo, nothing_to_undo};
use crate::terminal::screen::{Button, Event, Key, Screen};

/// The cells kept in sight around the cursor when the keys move it.
const SCROLL_MARGIN: usize = 2;
/// The rows that one notch of the wheel scrolls.
const WHEEL_ROWS: isize = 3;
const TICK: Duration = Duration::from_millis(100);
/// How long the solver lingers on a guess, so that it can be read.
const GUESS_PAUSE: Duration = Duration::from_millis(900);
/// On a board of more cells than this, the solver makes several moves a tick.
const CELLS_PER_STEP: usize = 500;

/// Plays until the person leaves, and returns how the last game ended if it did.
pub(crate) fn play_on_screen(
    mut screen: Screen,
    session: &mut Session,
    autoplay: Option<Autoplay>,
) -> Option<String> {
    let (height, width): (usize, usize) = screen.size();
    let mut table: Table = Table {
        lang: screen.display().lang,
        frame: Layout::of_window(height, width).frame(session.game().board().size()),
        cursor: session
            .game()
            .moves()
            .last()
            .map_or(Spot::default(), |click| click.spot()),
        note: session.waiting_game(),
        paused: false,
        solver: autoplay.map(|autoplay| (autoplay, Instant::now() + GUESS_PAUSE)),
        session,
    };
    loop {
        table.draw(&screen);
        match screen.next_event(TICK) {
            Event::Leave | Event::Key(Key::Char('q' | 'Q')) => {
                return table.session.verdict().map(str::to_owned);
            }
            Event::Key(key) => table.press(key),
            Event::Click { button, y, x } => table.click(button, y, x),
            Event::Tick => table.let_solver_play(),
        }
    }
}

/// What the screen adds to a session.
struct Table<'a> {
    session: &'a mut Session,
    lang: Lang,
    /// As last drawn, which is what a click refers to.
    frame: Frame,
    cursor: Spot,
    /// The answer to the last action.
    note: Option<String>,
    paused: bool,
    /// Under `--autoplay`, the solver and the time of its next move.
    solver: Option<(Autoplay, Instant)>,
}

impl Table<'_> {
    fn size(&self) -> Size {
        self.session.game().board().size()
    }

    fn draw(&mut self, screen: &Screen) {
        for warning in self.session.take_warnings() {
            self.note = Some(sentence(&warning));
        }
        let (height, width): (usize, usize) = screen.size();
        let layout: Layout = Layout::of_window(height, width);
        self.frame = layout
            .frame(self.size())
            .from(self.frame.origin)
            .showing(self.cursor, 0);
        let page: Page = Page {
            display: screen.display(),
            symbols: Symbols::new(screen.has_symbols(), self.session.wants_emoji()),
            layout,
            frame: self.frame,
            cursor: self.cursor,
            note: self.note.as_deref(),
            paused: self.paused,
            watching: self.solver.is_some(),
        };
        screen.draw(&page.lines(self.session));
    }

    fn press(&mut self, key: Key) {
        let key: Key = match key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let (rows, cols): (isize, isize) =
            (self.frame.grid.rows as isize, self.frame.grid.cols as isize);
        match key {
            Key::Char('p') => self.pause(!self.paused),
            Key::Char('n') => self.start_again(),
            Key::Char(' ') | Key::Enter if self.paused => self.pause(false),
            _ if self.paused && self.solver.is_none() => {}
            Key::Up | Key::Char('k') => self.walk(-1, 0),
            Key::Down | Key::Char('j') => self.walk(1, 0),
            Key::Left | Key::Char('h') => self.walk(0, -1),
            Key::Right | Key::Char('l') => self.walk(0, 1),
            Key::PageUp => self.walk(-rows, 0),
            Key::PageDown => self.walk(rows, 0),
            Key::Home => self.walk(0, -cols),
            Key::End => self.walk(0, cols),
            Key::WheelUp => self.scroll(-WHEEL_ROWS, 0),
            Key::WheelDown => self.scroll(WHEEL_ROWS, 0),
            Key::Char('o') => self.toggle_odds(),
            _ if self.solver.is_some() => {}
            Key::Char(' ') | Key::Enter => self.play(Move::Open(self.cursor)),
            Key::Char('f') => self.play(Move::Mark(self.cursor)),
            Key::Char('u' | 'r') => self.travel(Session::undo, nothing_to_undo),
            Key::Char('b') => self.travel(Session::redo, nothing_to_redo),
            Key::Char('?') => self.hint(),
            _ => {}
        }
    }

    fn click(&mut self, button: Button, y: usize, x: usize) {
        let Some(y) = y
            .checked_sub(Layout::BOARD_TOP)
            .filter(|_| !self.paused && self.solver.is_none())
        else {
            return;
        };
        let Some(spot) = self.frame.spot_at(y, x) else {
            return self.click_frame(y, x);
        };
        self.cursor = spot;
        match button {
            Button::Left => self.play(Move::Open(spot)),
            Button::Middle if self.session.game().board()[spot].is_exposed() => {
                self.play(Move::Open(spot))
            }
            Button::Middle => {}
            Button::Right => self.play(Move::Mark(spot)),
        }
    }

    /// A click on a side of the frame scrolls half a page that way.
    fn click_frame(&mut self, y: usize, x: usize) {
        let (height, width): (usize, usize) = (self.frame.grid.height(), self.frame.grid.width());
        let toward = |place: usize, length: usize, cells: usize| {
            (isize::from(place + 1 == length) - isize::from(place == 0))
                * cells.div_ceil(2) as isize
        };
        if y < height && x < width {
            self.scroll(
                toward(y, height, self.frame.grid.rows),
                toward(x, width, self.frame.grid.cols),
            );
        }
    }

    fn play(&mut self, click: Move) {
        self.note = match self.session.play(click) {
            Ok(()) | Err(MoveError::Over | MoveError::AlreadyOpen(_)) => None,
            Err(error) => Some(sentence(&error.localize(self.lang))),
        };
    }

    fn travel(&mut self, go: fn(&mut Session) -> Option<Move>, impossible: fn(Lang) -> String) {
        self.note = None;
        match go(self.session) {
            Some(click) => self.point_at(click.spot()),
            None => self.note = Some(impossible(self.lang)),
        }
    }

    fn hint(&mut self) {
        if let Some((spot, advice)) = self.session.hint(self.cursor) {
            self.point_at(spot);
            self.note = Some(advice);
        }
    }

    fn toggle_odds(&mut self) {
        let postponed: bool =
            self.session.toggle_odds() && self.session.game().is_first_click_safe();
        self.note = postponed.then(|| narration::odds_after_first_click(self.lang));
    }

    fn pause(&mut self, paused: bool) {
        self.paused = paused && self.session.verdict().is_none();
        self.session.pause(self.paused);
    }

    fn start_again(&mut self) {
        self.session.start_again();
        self.paused = false;
        self.note = self.session.waiting_game();
        if let Some((autoplay, _)) = &mut self.solver {
            *autoplay = Autoplay::of(self.session.game());
        }
    }

    fn walk(&mut self, down: isize, right: isize) {
        // The odds under the cursor take the place of an old message.
        if self.session.odds().is_some() {
            self.note = None;
        }
        self.point_at(self.shifted(self.cursor, down, right));
    }

    /// Moves the frame, and the cursor only if it would be left behind.
    fn scroll(&mut self, down: isize, right: isize) {
        self.frame = self
            .frame
            .from(self.shifted(self.frame.origin, down, right));
        let (first, last): (Spot, Spot) = (self.frame.origin, self.frame.last());
        self.cursor = Spot::new(
            self.cursor.row.clamp(first.row, last.row),
            self.cursor.col.clamp(first.col, last.col),
        );
    }

    fn point_at(&mut self, spot: Spot) {
        self.cursor = spot;
        self.frame = self.frame.showing(spot, SCROLL_MARGIN);
    }

    fn shifted(&self, spot: Spot, down: isize, right: isize) -> Spot {
        let row: usize = spot
            .row
            .saturating_add_signed(down)
            .min(self.size().rows() - 1);
        Spot::new(
            row,
            spot.col
                .saturating_add_signed(right)
                .min(self.size().cols() - 1),
        )
    }

    fn let_solver_play(&mut self) {
        let started: Instant = Instant::now();
        for _ in 0..self.size().cells().div_ceil(CELLS_PER_STEP) {
            let Some((autoplay, due)) = self
                .solver
                .as_mut()
                .filter(|(_, due)| !self.paused && *due <= started)
            else {
                return;
            };
            let step: Result<Option<Step>, MoveError> = autoplay.step(self.session);
            if !matches!(step, Ok(Some(Step::Safe(_)))) {
                *due = Instant::now() + GUESS_PAUSE;
            }
            match step {
                Ok(Some(step)) => {
                    self.point_at(step.spot());
                    self.note = self
                        .session
                        .verdict()
                        .is_none()
                        .then(|| step.words(self.lang));
                }
                Ok(None) => {}
                Err(error) => self.note = Some(sentence(&error.localize(self.lang))),
            }
            if started.elapsed() > TICK {
                return;
            }
        }
    }
}
