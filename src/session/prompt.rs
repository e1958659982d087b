//! The prompt's loop: it prints what the session says, and brings it lines.

use std::time::Duration;

use super::backend::Backend;
use super::event::Event;
use super::job::JobProgress;
use super::output::Item;
use super::state::Session;
use crate::error::Failure;
use crate::terminal::console::Console;
use crate::terminal::progress::Progress;
use crate::terminal::prompt::Prompt;
use crate::terminal::signals::SignalGuard;
use crate::terminal::viewport::Viewport;

/// How often a wait for the computer looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(10);

/// A session at the prompt. Lines are read only when one is awaited, so that a script's lines
/// always meet the same positions.
pub(super) struct PromptUi<'a, B: Backend> {
    session: &'a mut Session<B>,
    console: &'a Console,
    prompt: Prompt,
    /// Held from one computer's move to the next, so that no Ctrl-C falls between them.
    interrupt: Option<SignalGuard>,
}

impl<'a, B: Backend> PromptUi<'a, B> {
    pub(super) fn new(session: &'a mut Session<B>, console: &'a Console) -> PromptUi<'a, B> {
        PromptUi {
            session,
            console,
            prompt: Prompt::new(console),
            interrupt: None,
        }
    }

    pub(super) fn run(mut self) -> Result<(), Failure> {
        loop {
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
                Item::Message(text, style) => console.say_in(&text, style)?,
                Item::Refusal(why) => console.refuse(&why),
                Item::Warning(trouble) => console.warn(&trouble),
                Item::Page(lines) => self.prompt.page(&lines)?,
                Item::Board => {
                    let notes: &[String] = &self.session.out.notes;
                    console.print(
                        &self
                            .session
                            .game
                            .draw(Viewport::of_stdout(console.display), notes),
                    )?;
                }
                Item::Moved => {}
            }
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Event<B::Own>, Failure> {
        self.interrupt = None;
        let mut completions: Vec<String> = B::commands().words(self.console.lang());
        completions.extend(self.session.game.typed_moves());
        let line: Option<String> = match self.session.dialogue.question() {
            Some(question) => self.prompt.ask(&question, completions)?,
            None => self.prompt.read(&self.session.game.prompt(), completions)?,
        };
        Ok(line.map_or(Event::Leave, Event::Line))
    }

    /// Waits for the session's next event, while one line shows how far it has got.
    fn wait_for_computer(&mut self) -> Event<B::Own> {
        let interrupt: &SignalGuard = self.interrupt.get_or_insert_with(SignalGuard::of_interrupt);
        let (mut status, mut bar): (Option<Progress>, Option<Progress>) = (None, None);
        loop {
            if interrupt.take() {
                return Event::Interrupt;
            } else if let Some(event) = self.session.wait(POLL) {
                return event;
            }
            match self.session.progress() {
                Some(JobProgress::Thought(thought)) => {
                    let line: &Progress =
                        status.get_or_insert_with(|| Progress::status(self.console));
                    if !thought.is_empty() {
                        line.describe(&thought);
                    }
                }
                Some(JobProgress::Share(share)) => {
                    status = None;
                    bar.get_or_insert_with(|| Progress::of_shares(self.console))
                        .reach(share);
                }
                None => {}
            }
        }
    }
}
