//! The prompt's loop: it prints what the session says, and brings it lines.

use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use super::backend::{Backend, Turn};
use super::command::Command;
use super::event::Event;
use super::job::JobProgress;
use super::output::{Interface, Item};
use super::state::Session;
use crate::error::Failure;
use crate::i18n::{Localize, messages};
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
use crate::terminal::prompt::Prompt;
use crate::terminal::signals::{BeforeDying, SignalGuard};
use crate::terminal::style::{Line, Style};
use crate::terminal::viewport::Viewport;
use crate::terminal::wait;

/// How often a wait for the computer looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(10);

/// How often a wait for a line looks at the clocks.
const CLOCK_TICK: Duration = Duration::from_millis(50);

/// A session at the prompt. Lines are read only when one is awaited, so that a script's lines
/// always meet the same positions.
pub(super) struct PromptUi<'a, B: Backend> {
    session: &'a mut Session<B>,
    console: &'a Console,
    prompt: Prompt,
    /// Held from one computer's move to the next, so that no Ctrl-C falls between them.
    interrupt: Option<SignalGuard>,
    /// The lines from the top of the last board to the cursor; `None` until one is drawn.
    since_board: Option<usize>,
    /// Whether the last board drawn is that of a line which Enter was stepping through.
    is_board_outdated: bool,
    /// What was printed since the last line was read.
    recent: Recent,
    /// A script's line, or its end, that waits for news.
    early_line: Option<Option<String>>,
    /// The question that is being asked, which a script is not to see again after each piece of news.
    asked: Option<String>,
}

#[derive(Default)]
struct Recent {
    has_page: bool,
    messages: Vec<String>,
}

impl<'a, B: Backend> PromptUi<'a, B> {
    pub(super) fn new(session: &'a mut Session<B>, console: &'a Console) -> PromptUi<'a, B> {
        PromptUi {
            session,
            console,
            prompt: Prompt::new(console),
            interrupt: None,
            since_board: None,
            is_board_outdated: false,
            recent: Recent::default(),
            early_line: None,
            asked: None,
        }
    }

    /// `before_dying` is kept ready to write the file of `-s`, as a signal may come at any wait.
    pub(super) fn run(mut self, before_dying: &BeforeDying) -> Result<(), Failure> {
        loop {
            if let Some(file) = self.session.output_file() {
                let console: Console = *self.console;
                before_dying.set(move || {
                    if let Err(failure) = file.write(console.lang()) {
                        console.warn(&failure.localize(console.lang()));
                    }
                });
            } else {
                before_dying.clear();
            }
            self.print_output()?;
            let event: Event<B::Own> = if self.session.has_left {
                return Ok(());
            } else if self.session.is_busy() {
                self.wait_for_computer()
            } else {
                self.read_line()?
            };
            self.session.handle(event)?;
        }
    }

    pub(super) fn print_output(&mut self) -> Result<(), Failure> {
        let console: &Console = self.console;
        for item in self.session.out.take_items() {
            match item {
                Item::Message(text, style) => {
                    console.say_in(&text, style)?;
                    self.count_message(text);
                }
                Item::Refusal(why) => {
                    console.refuse(&why);
                    self.count_message(why);
                }
                Item::Warning(trouble) => {
                    console.warn(&trouble);
                    self.count_message(trouble);
                }
                // A wait between two pages would keep the friend waiting.
                Item::Page(lines) if self.session.game.is_online() => console.print(&lines)?,
                Item::Page(lines) => {
                    self.prompt.page(&lines)?;
                    self.count_lines(lines.len());
                    self.recent.has_page = true;
                }
                Item::Board => self.draw_board(&self.session.out.notes.clone())?,
                Item::Help | Item::Archive(_) | Item::Draft(_) | Item::Moved => {}
            }
        }
        Ok(())
    }

    fn draw_board(&mut self, notes: &[String]) -> Result<(), Failure> {
        let lines: Vec<Line> = self
            .session
            .game
            .draw(Viewport::of_stdout(self.console.display), notes);
        let margin: usize = lines.iter().take_while(|line| line.width() == 0).count();
        (self.since_board, self.recent) = (Some(lines.len() - margin), Recent::default());
        self.is_board_outdated = false;
        self.console.print(&lines)
    }

    fn count_lines(&mut self, lines: usize) {
        self.since_board = self.since_board.map(|before| before + lines);
    }

    fn count_message(&mut self, text: String) {
        self.count_lines(
            Viewport::of_stdout(self.console.display)
                .paragraph(&text, Style::PLAIN)
                .len(),
        );
        self.recent.messages.push(text);
    }

    /// Draws the board again if text has pushed it out of the window. A page is first left to be read.
    fn bring_board_back(&mut self) -> Result<(), Failure> {
        let Recent { has_page, messages } = std::mem::take(&mut self.recent);
        let is_hidden: bool = self
            .prompt
            .rows()
            .zip(self.since_board)
            .is_some_and(|(rows, used)| used >= rows);
        let has_text: bool = has_page || !messages.is_empty();
        if !(is_hidden || self.is_board_outdated)
            || !has_text
            || self.session.game.turn() != Turn::Person
        {
            return Ok(());
        } else if !has_page {
            return self.draw_board(&messages);
        }
        if self.prompt.pause(&back_to_the_board(self.console.lang()))? {
            self.draw_board(&[])?;
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Event<B::Own>, Failure> {
        self.interrupt = None;
        let mut completions: Vec<String> = B::commands().words(self.console.lang());
        completions.extend(self.session.game.typed_moves());
        let on_enter: Option<B::Own> = self.session.game.on_enter();
        let question: Option<String> = self
            .session
            .dialogue
            .question()
            .filter(|_| on_enter.is_none());
        if question.is_none() {
            self.bring_board_back()?;
        }
        let line: Option<String> = match question {
            _ if self.session.game.time_to_act().is_some() || self.session.game.is_online() => {
                match self.read_unless_overtaken(question, &completions)? {
                    ControlFlow::Continue(line) => line,
                    ControlFlow::Break(event) => return Ok(event),
                }
            }
            Some(question) => self.prompt.ask(&question, completions)?,
            None => self.prompt.read(&self.session.game.prompt(), completions)?,
        };
        self.count_lines(1);
        self.recent = Recent::default();
        Ok(match (line, on_enter) {
            (None, _) => Event::Leave,
            (Some(line), Some(own)) if line.is_empty() => Event::Command(Command::Own(own), line),
            (Some(line), _) => {
                self.is_board_outdated = on_enter.is_some();
                Event::Line(line)
            }
        })
    }

    /// Reads a line while clocks run or news may come, unless something happens in the session first.
    fn read_unless_overtaken(
        &mut self,
        question: Option<String>,
        completions: &[String],
    ) -> Result<ControlFlow<Event<B::Own>, Option<String>>, Failure> {
        let is_script: bool = self.session.out.interface == Interface::Piped;
        let label: String = match &question {
            Some(question) if is_script && self.asked.as_ref() == Some(question) => String::new(),
            Some(question) => self.prompt.label_of(question)?,
            None => self.session.game.prompt(),
        };
        self.asked = question;
        let mut time: Duration = Duration::ZERO;
        loop {
            if self.early_line.is_some() {
                wait::wait_for_wake_up(time);
            } else if let Poll::Ready(line) =
                self.prompt
                    .read_within(&self.beside_clocks(&label), completions, time)?
            {
                self.early_line = Some(line);
            }
            let game: &B = &self.session.game;
            let may_wait: bool = is_script && self.asked.is_none();
            if let Some(line) = self
                .early_line
                .take_if(|line| !(may_wait && game.keeps_waiting(line.as_deref())))
            {
                self.asked = None;
                return Ok(ControlFlow::Continue(line));
            }
            let is_ticking: bool =
                game.time_to_act().is_some() || (!is_script && game.running_clocks().is_some());
            time = if is_ticking {
                CLOCK_TICK
            } else {
                Duration::MAX
            };
            if let Some(event) = self
                .session
                .wait(Duration::ZERO)
                .or_else(|| self.session.game.listen().then_some(Event::News))
            {
                self.prompt.set_aside();
                return Ok(ControlFlow::Break(event));
            }
        }
    }

    fn beside_clocks(&self, text: &str) -> String {
        match self.session.game.running_clocks() {
            Some(clocks) => format!("[{clocks}] {text}"),
            None => text.to_owned(),
        }
    }

    /// Waits for the session's next event, while one line shows how far it has got.
    fn wait_for_computer(&mut self) -> Event<B::Own> {
        self.interrupt.get_or_insert_with(SignalGuard::of_interrupt);
        let (mut status, mut bar): (Option<ProgressLine>, Option<ProgressLine>) = (None, None);
        loop {
            if self.interrupt.as_ref().is_some_and(SignalGuard::take) {
                return Event::Interrupt;
            } else if let Some(event) = self.session.wait(POLL) {
                return event;
            }
            match self.session.progress() {
                Some(JobProgress::Thought(thought)) => {
                    let line: &ProgressLine =
                        status.get_or_insert_with(|| ProgressLine::status(self.console));
                    let text: String = self.beside_clocks(&thought);
                    if !text.is_empty() {
                        line.describe(&text);
                    }
                }
                Some(JobProgress::Share(share)) => {
                    status = None;
                    bar.get_or_insert_with(|| ProgressLine::of_shares(self.console))
                        .reach(share);
                }
                Some(JobProgress::UntilStopped(rows)) => {
                    status = None;
                    let block: &ProgressLine =
                        bar.get_or_insert_with(|| ProgressLine::block(self.console));
                    block.describe(&rows);
                    if block.meets_a_typed_line() {
                        return Event::Interrupt;
                    }
                }
                None => {}
            }
        }
    }
}

messages! {
    back_to_the_board() => "-- Enter for the board -- ", "-- Entrée pour revoir le plateau -- ";
}
