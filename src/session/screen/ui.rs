//! The screen's loop: it draws the session, and turns keys and clicks into its events.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::archive_page::{ArchivePage, ArchiveReply};
use super::board_screen::{BoardScreen, Input, Window};
use super::command_line::{COMMAND_KEY, CommandLine};
use super::form_view::{FormReply, FormView};
use super::help::{HelpPage, HelpReply};
use super::key_bar::{self, Entry};
use super::overlay::Overlay;
use super::pager::Pager;
use crate::error::Failure;
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, Localize, messages, sentence};
use crate::session::backend::Backend;
use crate::session::command::{Command, REVIEW};
use crate::session::event::Event;
use crate::session::job::JobProgress;
use crate::session::output::Item;
use crate::session::state::Session;
use crate::storage::typed_path;
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::{Button, Key, Screen, ScreenEvent};
use crate::terminal::style::{DisplayOptions, Line};

/// How often the screen looks for the computer's move, or draws a frame of an animation.
const POLL: Duration = Duration::from_millis(20);

/// A session on the full screen.
pub(in crate::session) struct ScreenUi<'a, B: Backend> {
    session: &'a mut Session<B>,
    screen: Screen,
    board: Box<dyn BoardScreen<B>>,
    command_line: CommandLine,
    overlay: Option<Overlay<B::Own>>,
    /// What a click presses on the key bar, as it was last drawn.
    bar: Targets<Key>,
    /// Whether the button that is held went down off the board, so that its rise is no click there.
    is_press_taken: bool,
    /// Whether the program was started for a dialogue or a page, so that closing that leaves it.
    has_no_game: bool,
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
            command_line: CommandLine::default(),
            overlay: None,
            bar: Targets::default(),
            is_press_taken: false,
            has_no_game: false,
            animation: None,
        }
    }

    /// With a `first` command, it opens at the dialogue or the page of that.
    pub(in crate::session) fn run(mut self, first: Option<Command<B::Own>>) -> Result<(), Failure> {
        if let Some(command) = first.or(self.board.asks_first().then_some(Command::New))
            && !self.session.game.is_online()
            && let Some(event) = self.give(command)
        {
            self.handle(event)?;
        }
        self.has_no_game = first.is_some() && self.overlay.is_some();
        while !self.session.has_left {
            // The friend does not wait for a page to be closed.
            let has_news: bool = self.session.game.listen();
            if has_news {
                self.handle(Event::News)?;
            }
            self.draw();
            let wait: Option<Duration> = if has_news {
                Some(Duration::ZERO)
            } else {
                self.next_frame()
            };
            let input: ScreenEvent = self.screen.next_event(wait);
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

    /// How soon to look again if nothing is pressed; never, if nothing can change.
    fn next_frame(&self) -> Option<Duration> {
        let is_lively: bool =
            self.animation.is_some() || (self.session.is_busy() && !self.is_held());
        is_lively
            .then_some(POLL)
            .into_iter()
            .chain(self.board.next_frame(&self.session.game))
            .chain(self.session.game.time_to_act().filter(|_| !self.is_held()))
            .min()
    }

    /// Whether the board is hidden or still moving, so that the game must wait.
    fn is_held(&self) -> bool {
        self.overlay.is_some()
            || self.animation.is_some()
            || self.board.holds_game(&self.session.game)
    }

    fn handle(&mut self, event: Event<B::Own>) -> Result<(), Failure> {
        self.session.handle(event)?;
        self.follow_output();
        Ok(())
    }

    fn follow_output(&mut self) {
        let game: &B = &self.session.game;
        for item in self.session.out.take_items() {
            match item {
                Item::Page(lines) => self.overlay = Some(Overlay::Page(Pager::new(lines))),
                Item::Archive(contents) => {
                    let page: ArchivePage = ArchivePage::new(
                        B::title(),
                        contents,
                        B::ARCHIVE,
                        self.session.display.lang,
                    );
                    self.overlay = Some(Overlay::Archive(page));
                }
                Item::Draft(text) => self.command_line.open_with(&text),
                Item::Help => {
                    self.overlay = Some(Overlay::Help(HelpPage::new(
                        self.board.controls(game),
                        B::commands(),
                    )))
                }
                Item::Moved if !self.board.animation(game).is_zero() => {
                    self.animation = Some(Instant::now())
                }
                _ => {}
            }
        }
        self.command_line.is_open |= self.session.dialogue.question().is_some();
    }

    /// The game's part of the screen: all but the key bar.
    fn window(&self) -> Window {
        let (rows, cols): (usize, usize) = self.screen.size();
        Window {
            rows: rows.saturating_sub(self.board.key_bar(&self.session.game).height(rows)),
            cols,
            display: self.screen.display(),
            has_symbols: self.screen.has_symbols(),
        }
    }

    fn draw(&mut self) {
        let (window, (rows, cols)): (Window, (usize, usize)) = (self.window(), self.screen.size());
        let game: &B = &self.session.game;
        self.animation
            .take_if(|began| began.elapsed() >= self.board.animation(game));
        let elapsed: Option<Duration> = self.animation.map(|began| began.elapsed());
        let notes: Vec<String> = self
            .session
            .out
            .notes
            .iter()
            .cloned()
            .chain(self.thought())
            .collect();
        let mut canvas: Canvas = Canvas::new(rows, cols);
        let board: Vec<Line> = self.board.paint(game, &notes, window, elapsed);
        for (y, line) in board
            .iter()
            .take(window.rows)
            .enumerate()
            .filter(|_| !self.has_no_game)
        {
            canvas.write(y, 0, line);
        }
        let keys: Vec<Entry> = match &mut self.overlay {
            Some(overlay) => {
                overlay.draw(&mut canvas, window);
                overlay.keys(window.display.lang)
            }
            None => self
                .board
                .key_bar(game)
                .entries(B::commands(), window.display.lang),
        };
        let mut foot: Rect = canvas.area().take_bottom(rows - window.rows);
        let mut caret: Option<(usize, usize)> = None;
        if self.command_line.is_open {
            self.bar.clear();
            caret = Some(self.command_line.draw(
                &mut canvas,
                foot.take_bottom(1),
                self.session.dialogue.question(),
                || self.session.dialogue.suggestions::<B>(),
            ));
        } else {
            self.bar = key_bar::draw(&mut canvas, foot, keys);
        }
        self.screen.draw(canvas.into_lines(), caret);
    }

    /// How far the job that is awaited has got.
    fn thought(&self) -> Option<String> {
        let lang: Lang = self.screen.display().lang;
        Some(match self.session.progress()? {
            JobProgress::Thought(thought) | JobProgress::UntilStopped(thought) => {
                thinking_about(lang, &thought)
            }
            JobProgress::Share(share) => thinking_about(lang, &percent(lang, share, 0)),
        })
    }

    /// What a key or a click asks of the session, if anything.
    fn interpret(&mut self, mut input: ScreenEvent) -> Option<Event<B::Own>> {
        let is_covered: bool = self.command_line.is_open || self.overlay.is_some();
        match input {
            ScreenEvent::Leave => return Some(Event::Leave),
            ScreenEvent::Tick | ScreenEvent::Drag { .. } | ScreenEvent::Release { .. }
                if is_covered =>
            {
                return None;
            }
            ScreenEvent::Drag { .. } if self.is_press_taken => return None,
            ScreenEvent::Release { .. } if std::mem::take(&mut self.is_press_taken) => return None,
            ScreenEvent::Click { button, y, x } => {
                let is_on_bar: bool = y >= self.window().rows;
                self.is_press_taken = is_covered || is_on_bar;
                if is_on_bar && !self.command_line.is_open {
                    input =
                        ScreenEvent::Key(*self.bar.at(y, x).filter(|_| button == Button::Left)?);
                }
            }
            _ => {}
        }
        if self.command_line.is_open {
            self.type_in(input)
        } else if self.overlay.is_some() {
            self.use_overlay(input)
        } else {
            // A move is not taken from one who has yet to see the board.
            let is_deliberate: bool =
                matches!(input, ScreenEvent::Key(_) | ScreenEvent::Click { .. });
            let is_blind: bool = self.animation.is_some() || self.session.is_busy();
            self.animation.take_if(|_| is_deliberate);
            self.use_board(input)
                .filter(|event| !(is_blind && matches!(event, Event::Move(_))))
        }
    }

    fn type_in(&mut self, input: ScreenEvent) -> Option<Event<B::Own>> {
        let (session, lang): (&Session<B>, Lang) = (self.session, self.screen.display().lang);
        let completions = |line: &str| match B::commands().parse(line) {
            _ if session.dialogue.question().is_some() => typed_path::completions(line),
            Some((Command::Load | Command::Save(_), name))
                if line.contains(' ') && line.ends_with(name) =>
            {
                let command: &str = &line[..line.len() - name.len()];
                typed_path::completions(name)
                    .iter()
                    .map(|path| format!("{command}{path}"))
                    .collect()
            }
            _ => [B::commands().words(lang), session.game.typed_moves()].concat(),
        };
        match input {
            ScreenEvent::Key(key) => self.command_line.press(key, completions),
            ScreenEvent::Click { y, x, .. } => Some(self.command_line.click(y, x)),
            _ => None,
        }
        .map(Event::Line)
    }

    fn use_overlay(&mut self, input: ScreenEvent) -> Option<Event<B::Own>> {
        let lang: Lang = self.screen.display().lang;
        let mut overlay: Overlay<B::Own> = self.overlay.take()?;
        match &mut overlay {
            Overlay::Page(pager) => match input {
                ScreenEvent::Key(key) if pager.scroll(key) => {}
                _ if self.has_no_game => return Some(Event::Leave),
                // The text that follows would else be taken for the keys of commands.
                ScreenEvent::Key(Key::Char(key)) if Self::starts_a_line(key) => {
                    return self.use_board(input);
                }
                _ => return None,
            },
            Overlay::Help(help) => match help.react(input) {
                HelpReply::Stay => {}
                HelpReply::Close => return None,
                HelpReply::Choose(command) => return self.give(command),
            },
            Overlay::Archive(page) => match self.use_archive(page, input) {
                Ok(ControlFlow::Break(event)) => return event,
                Ok(ControlFlow::Continue(())) => {}
                Err(failure) => page.trouble = Some(sentence(&failure.localize(lang))),
            },
            Overlay::NewGame(view) => match view.react(input) {
                FormReply::Cancel => return self.has_no_game.then_some(Event::Leave),
                FormReply::Accept => match self.session.start_new_game(&view.form.to_words()) {
                    Ok(()) => {
                        self.has_no_game = false;
                        self.follow_output();
                        return None;
                    }
                    Err(failure) => view.refusal = Some(failure.localize(lang)),
                },
                FormReply::Ignored
                    if matches!(input, ScreenEvent::Key(Key::Char('q' | COMMAND_KEY))) =>
                {
                    self.has_no_game = false;
                    return self.use_board(input);
                }
                FormReply::Stay | FormReply::Ignored => {}
            },
        }
        self.overlay = Some(overlay);
        None
    }

    /// It breaks if the list closes, with the event that follows.
    fn use_archive(
        &mut self,
        page: &mut ArchivePage,
        input: ScreenEvent,
    ) -> Result<ControlFlow<Option<Event<B::Own>>>, Failure> {
        let (entry, then) = match page.react(input) {
            ArchiveReply::Stay => return Ok(ControlFlow::Continue(())),
            ArchiveReply::Close => {
                return Ok(ControlFlow::Break(self.has_no_game.then_some(Event::Leave)));
            }
            ArchiveReply::Delete(entry) => {
                self.session.archiver.delete(&entry)?;
                page.drop_selected();
                return Ok(ControlFlow::Continue(()));
            }
            ArchiveReply::Open(entry) => (entry, None),
            ArchiveReply::Review(entry) => (entry, B::commands().parse(REVIEW.word(Lang::En))),
        };
        self.session.open_archived(&entry)?;
        self.has_no_game = false;
        self.follow_output();
        Ok(ControlFlow::Break(
            then.and_then(|(command, _)| self.give(command)),
        ))
    }

    /// Whether a key opens the line at the foot of the screen, for words to be typed there.
    fn starts_a_line(key: char) -> bool {
        let name = B::commands()
            .of_key(key)
            .and_then(|command| B::commands().name_of(command));
        key == COMMAND_KEY
            || (!key.is_alphabetic() && name.is_some_and(|name| name.needs_argument()))
    }

    fn use_board(&mut self, input: ScreenEvent) -> Option<Event<B::Own>> {
        let input: ScreenEvent = match input {
            ScreenEvent::Tick if self.board.next_frame(&self.session.game).is_none() => {
                return None;
            }
            ScreenEvent::Key(Key::Char(letter)) => {
                ScreenEvent::Key(Key::Char(letter.to_ascii_lowercase()))
            }
            other => other,
        };
        match (
            self.board.react(&self.session.game, self.window(), input),
            input,
        ) {
            (Input::Event(event), _) => Some(event),
            (Input::Command(command), _) => self.give(command),
            (Input::Ignored, ScreenEvent::Key(Key::F1)) => self.give(Command::Help),
            (Input::Ignored, ScreenEvent::Key(Key::Char(COMMAND_KEY))) => {
                self.command_line.open_with("");
                None
            }
            (Input::Ignored, ScreenEvent::Key(Key::Char(key))) => {
                self.give(B::commands().of_key(key)?)
            }
            (Input::Ignored | Input::Absorbed, _) => None,
        }
    }

    /// A command, once its argument has been typed or its dialogue filled.
    fn give(&mut self, command: Command<B::Own>) -> Option<Event<B::Own>> {
        if command == Command::New
            && let Some(mut form) = self.session.game.new_game_form()
        {
            form.title = format!("{} - {}", B::title(), form.title);
            self.overlay = Some(Overlay::NewGame(FormView::new(form)));
            return None;
        }
        // `load` asks for its file by itself.
        if let Some(name) = B::commands()
            .name_of(command)
            .filter(|name| name.needs_argument() && command != Command::Load)
        {
            self.command_line
                .open_with(&format!("{} ", name.word(self.screen.display().lang)));
            return None;
        }
        Some(Event::Command(command, String::new()))
    }
}

messages! {
    thinking_about(what: &str) => "Thinking... {what}", "Réflexion... {what}";
}
