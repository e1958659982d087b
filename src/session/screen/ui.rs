//! The screen's loop: it draws the session, and turns keys and clicks into its events.

use std::time::{Duration, Instant};

use super::board_screen::{BoardScreen, Input, Window};
use super::key_bar::{COMMAND_LINE, KeyBarLayout};
use super::pager::Pager;
use crate::error::Failure;
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};
use crate::session::backend::Backend;
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::job::JobProgress;
use crate::session::output::Item;
use crate::session::state::Session;
use crate::terminal::screen::Screen;
use crate::terminal::screen::event::{Button, Key, ScreenEvent};
use crate::terminal::style::{DisplayOptions, Line};

/// How often the screen looks for the computer's move, or draws a frame of an animation.
const POLL: Duration = Duration::from_millis(20);

/// A session on the full screen.
pub(in crate::session) struct ScreenUi<'a, B: Backend> {
    session: &'a mut Session<B>,
    screen: Screen,
    board: Box<dyn BoardScreen<B>>,
    /// What is being typed at the foot: a command, or the answer to a question.
    typed: Option<String>,
    /// A text that hides the board.
    pager: Option<Pager>,
    /// When the last move's animation began, while it lasts.
    animation: Option<Instant>,
}

impl<'a, B: Backend> ScreenUi<'a, B> {
    pub(in crate::session) fn new(
        session: &'a mut Session<B>,
        screen: Screen,
        board: Box<dyn BoardScreen<B>>,
    ) -> ScreenUi<'a, B> {
        session.display = DisplayOptions {
            ascii: !screen.has_symbols(),
            ..screen.display()
        };
        ScreenUi {
            session,
            screen,
            board,
            typed: None,
            pager: None,
            animation: None,
        }
    }

    pub(in crate::session) fn run(mut self) -> Result<(), Failure> {
        while !self.session.has_left {
            self.draw();
            let is_lively: bool =
                self.animation.is_some() || (self.session.is_busy() && !self.is_held());
            let input: ScreenEvent =
                self.screen
                    .next_event(if is_lively { POLL } else { Duration::MAX });
            if let Some(event) = self.interpret(input) {
                self.handle(event)?;
            }
            if !self.session.has_left
                && !self.is_held()
                && let Some(event) = self.session.wait(Duration::ZERO)
            {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    /// Whether the board is hidden or still moving, so that the game must wait.
    fn is_held(&self) -> bool {
        self.pager.is_some()
            || self.animation.is_some()
            || self.board.holds_game(&self.session.game)
    }

    fn handle(&mut self, event: Event<B::Own>) -> Result<(), Failure> {
        self.session.handle(event)?;
        for item in self.session.out.take_items() {
            match item {
                Item::Page(lines) => self.pager = Some(Pager::new(lines)),
                Item::Moved if !self.board.animation(&self.session.game).is_zero() => {
                    self.animation = Some(Instant::now());
                }
                _ => {}
            }
        }
        if self.session.dialogue.question().is_some() {
            self.typed.get_or_insert_default();
        }
        Ok(())
    }

    /// The game's part of the window, and the key bar below it.
    fn layout(&self) -> (Window, KeyBarLayout<B::Own>) {
        let (size, display): ((usize, usize), DisplayOptions) =
            (self.screen.size(), self.screen.display());
        let bar: KeyBarLayout<B::Own> =
            self.board
                .key_bar(&self.session.game)
                .lay_out(B::commands(), display.lang, size);
        let window: Window = Window {
            rows: size.0.saturating_sub(bar.height),
            cols: size.1,
            display,
            has_symbols: self.screen.has_symbols(),
        };
        (window, bar)
    }

    fn draw(&mut self) {
        let (window, bar): (Window, KeyBarLayout<B::Own>) = self.layout();
        if let Some(pager) = &mut self.pager {
            let rows: usize = self.screen.size().0.saturating_sub(1);
            return self.screen.draw(&pager.draw(rows, window.display.lang));
        }
        let game: &B = &self.session.game;
        self.animation
            .take_if(|began| began.elapsed() >= self.board.animation(game));
        let elapsed: Option<Duration> = self.animation.map(|began| began.elapsed());
        let mut lines: Vec<Line> = self
            .board
            .paint(game, &self.session.out.notes, window, elapsed);
        lines.resize(window.rows, Line::default());
        lines.extend(
            self.footer()
                .map_or_else(|| bar.draw(), |text| vec![Line::from(text)]),
        );
        self.screen.draw(&lines);
    }

    /// What takes the place of the key bar: the line being typed, or a job's progress.
    fn footer(&self) -> Option<String> {
        if let Some(typed) = &self.typed {
            let question: Option<String> = self.session.dialogue.question();
            return Some(format!(
                "{} {typed}_",
                question.unwrap_or(COMMAND_LINE.to_string())
            ));
        }
        let lang: Lang = self.screen.display().lang;
        Some(match self.session.progress()? {
            JobProgress::Thought(thought) => thinking_about(lang, &thought),
            JobProgress::Share(share) => thinking_about(lang, &percent(lang, share, 0)),
        })
    }

    /// What a key or a click asks of the session, if anything.
    fn interpret(&mut self, input: ScreenEvent) -> Option<Event<B::Own>> {
        match input {
            ScreenEvent::Tick => None,
            ScreenEvent::Leave => Some(Event::Leave),
            _ if self.pager.is_some() => {
                let rows: usize = self.screen.size().0.saturating_sub(1);
                self.pager.take_if(
                    |pager| !matches!(input, ScreenEvent::Key(key) if pager.scroll(key, rows)),
                );
                None
            }
            ScreenEvent::Key(key) if self.typed.is_some() => self.edit(key),
            _ if self.typed.is_some() => None,
            _ => {
                // A move is not taken from one who has yet to see the board.
                let is_blind: bool = self.animation.take().is_some() || self.session.is_busy();
                self.point(input)
                    .filter(|event| !(is_blind && matches!(event, Event::Move(_))))
            }
        }
    }

    fn edit(&mut self, key: Key) -> Option<Event<B::Own>> {
        let typed: &mut String = self.typed.as_mut()?;
        match key {
            Key::Char(letter) => typed.push(letter),
            Key::Backspace => drop(typed.pop()),
            Key::Tab if self.session.dialogue.question().is_none() => {
                let mut words: Vec<String> = B::commands().words(self.screen.display().lang);
                words.retain(|word| word.starts_with(typed.as_str()));
                if let [word] = &words[..] {
                    typed.clone_from(word);
                }
            }
            Key::Enter => return Some(Event::Line(self.typed.take()?.trim().to_owned())),
            Key::Escape => return self.typed.take().map(|_| Event::Line(String::new())),
            _ => {}
        }
        None
    }

    /// A key or a click on the board or the bar.
    fn point(&mut self, input: ScreenEvent) -> Option<Event<B::Own>> {
        let (window, bar): (Window, KeyBarLayout<B::Own>) = self.layout();
        let bare = |command: Command<B::Own>| Event::Command(command, String::new());
        let input: ScreenEvent = match input {
            ScreenEvent::Click { button, y, x } if y >= window.rows => {
                return bar
                    .command_at(y - window.rows, x)
                    .filter(|_| button == Button::Left)
                    .map(bare);
            }
            ScreenEvent::Key(Key::Char(letter)) => {
                ScreenEvent::Key(Key::Char(letter.to_ascii_lowercase()))
            }
            other => other,
        };
        match (self.board.react(&self.session.game, window, input), input) {
            (Input::Event(event), _) => Some(event),
            (Input::Ignored, ScreenEvent::Key(Key::Char(COMMAND_LINE))) => {
                self.typed = Some(String::new());
                None
            }
            (Input::Ignored, ScreenEvent::Key(Key::Char(key))) => {
                B::commands().of_key(key).map(bare)
            }
            (Input::Ignored | Input::Absorbed, _) => None,
        }
    }
}

messages! {
    thinking_about(what: &str) => "Thinking... {what}", "Réflexion... {what}";
}
