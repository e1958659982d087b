//! The prompt: rustyline for a person at a terminal, plain lines for everyone else.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::task::Poll;
use std::time::Duration;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::console::{self, Console};
use super::input::{LineError, MAX_LINE, PlainLines};
use super::signals;
use super::style::Line;
use super::timed_editor::TimedEditor;
use super::typed_ahead;
use super::wait;
use crate::error::{Failure, Message};
use crate::i18n::{Localize, messages};

/// Ctrl-D.
const END_OF_INPUT: &str = "\x04";

/// Reads what a person types, or what a script pipes in.
pub(crate) struct Prompt {
    console: Console,
    editor: Option<Editor<Completions, MemHistory>>,
    timed_editor: TimedEditor,
    plain: PlainLines,
    /// A paste arrives as several lines at once.
    waiting: VecDeque<String>,
    ended: bool,
}

impl Prompt {
    pub(crate) fn new(console: &Console) -> Prompt {
        signals::watch();
        let editor = || {
            let config: Config = Config::builder()
                .auto_add_history(true)
                .completion_type(CompletionType::List)
                .build();
            let history: MemHistory = MemHistory::with_config(&config);
            Editor::with_history(config, history).ok()
        };
        Prompt {
            console: *console,
            editor: console::is_capable_terminal().then(editor).flatten(),
            timed_editor: TimedEditor::default(),
            plain: PlainLines::default(),
            waiting: VecDeque::new(),
            ended: false,
        }
    }

    /// Whether a person types the input, rather than a script.
    fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The next line, trimmed. Tab completes it to one of `completions`.
    ///
    /// `None` is the end of the input, Ctrl-D or Ctrl-C: leave, and ask nothing more.
    pub(crate) fn read(
        &mut self,
        label: &str,
        completions: Vec<String>,
    ) -> Result<Option<String>, Failure> {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completions(completions)));
        }
        self.set_aside();
        while self.waiting.is_empty() && !self.ended {
            let read: Result<Poll<Option<String>>, LineError> = self.read_raw(label);
            self.keep(read)?;
        }
        Ok(self.waiting.pop_front())
    }

    /// The same, but pending if no line is entered within `time`. What was typed stays on show, and
    /// the next call goes on with it, under a label that may have changed.
    pub(crate) fn read_within(
        &mut self,
        label: &str,
        completions: &[String],
        time: Duration,
    ) -> Result<Poll<Option<String>>, Failure> {
        if self.waiting.is_empty() && !self.ended {
            let label: &str = &self.console.spell(label);
            let read: Result<Poll<Option<String>>, LineError> = match self.editor {
                Some(_) => Ok(self.timed_editor.read(label, completions, time)),
                None => self.read_plain(label, Some(time)),
            };
            self.keep(read)?;
        }
        Ok(match self.waiting.pop_front() {
            None if !self.ended => Poll::Pending,
            line => Poll::Ready(line),
        })
    }

    /// Takes a line that is being typed off the terminal, before anything else is printed.
    pub(crate) fn set_aside(&mut self) {
        self.timed_editor.set_aside();
    }

    /// Queues the lines that were read.
    fn keep(&mut self, read: Result<Poll<Option<String>>, LineError>) -> Result<(), Failure> {
        match read {
            Ok(Poll::Pending) => {}
            Ok(Poll::Ready(Some(text))) => self.waiting.extend(
                text.trim()
                    .split(['\n', '\r'])
                    .map(|line| line.trim().to_owned()),
            ),
            Ok(Poll::Ready(None)) => self.ended = true,
            Err(error @ LineError::TooLong) => {
                self.console.refuse(&error.localize(self.console.lang()))
            }
            // A terminal that fails has been closed, which is one way to leave.
            Err(LineError::Io(_)) if self.editor.is_some() => self.ended = true,
            Err(error) => return Err(Failure::Trouble(Message::of(error))),
        }
        Ok(())
    }

    /// Asks a question, which a script sees too, and reads the answer.
    pub(crate) fn ask(
        &mut self,
        question: &str,
        completions: Vec<String>,
    ) -> Result<Option<String>, Failure> {
        if self.ended && self.waiting.is_empty() {
            return Ok(None);
        }
        self.read(&self.label_of(question)?, completions)
    }

    /// The label under which to read an answer. A script sees no label, so it gets the question now.
    pub(crate) fn label_of(&self, question: &str) -> Result<String, Failure> {
        if !self.is_interactive() {
            self.console.say(question)?;
        }
        Ok(format!("{question} "))
    }

    /// The height of the window, on a terminal that has one.
    pub(crate) fn rows(&mut self) -> Option<usize> {
        self.editor
            .as_mut()?
            .dimensions()
            .map(|(_, rows)| rows.into())
    }

    /// Waits for Enter, or the `q` that ends a page. False if something else is typed, which the next read then gives.
    pub(crate) fn pause(&mut self, label: &str) -> Result<bool, Failure> {
        match self.read(label, Vec::new())? {
            Some(line) if line.is_empty() || line == "q" => return Ok(true),
            Some(line) => self.waiting.push_front(line),
            None => {}
        }
        Ok(false)
    }

    /// Prints a long text. On a terminal it waits after each windowful, so that none scrolls away.
    /// A command that is typed there ends the text, and the next read gives it.
    pub(crate) fn page(&mut self, lines: &[Line]) -> Result<(), Failure> {
        let height: usize = self
            .rows()
            .filter(|&rows| rows > 8)
            .map_or(usize::MAX, |rows| rows - 1);
        let mut rest: &[Line] = lines;
        while rest.len() > height {
            // A blank line is where a diagram is not cut in two.
            let end: usize = rest[..=height]
                .iter()
                .rposition(|line| line.width() == 0)
                .filter(|&end| end > height / 3)
                .unwrap_or(height);
            self.console.print(&rest[..end])?;
            rest = &rest[end + usize::from(rest[end].width() == 0)..];
            match self.read(&more(self.console.lang()), Vec::new())? {
                Some(line) if line.is_empty() => continue,
                Some(line) if !line.eq_ignore_ascii_case("q") => self.waiting.push_front(line),
                _ => {}
            }
            return Ok(());
        }
        self.console.print(rest)
    }

    fn read_plain(
        &mut self,
        label: &str,
        time: Option<Duration>,
    ) -> Result<Poll<Option<String>>, LineError> {
        let is_new: bool = time.is_none() || !self.plain.is_awaited();
        if is_new && io::stdin().is_terminal() && io::stdout().is_terminal() {
            // A terminal that cannot be written to is about to fail the read as well.
            let _ = console::write_out(label);
        }
        self.plain.read(time)
    }

    fn read_raw(&mut self, label: &str) -> Result<Poll<Option<String>>, LineError> {
        let label: &str = &self.console.spell(label);
        match self.editor {
            Some(_) => self.edit_line(label).map(Poll::Ready),
            None => self.read_plain(label, None),
        }
    }

    fn edit_line(&mut self, label: &str) -> Result<Option<String>, LineError> {
        let Some(editor) = &mut self.editor else {
            return Ok(None);
        };
        let early: String = typed_ahead::next_line();
        let start: String = early.replace(char::is_control, "");
        if early.ends_with(['\n', '\r']) {
            let _ = console::write_out(&format!("{label}{start}\n"));
            return Ok(Some(start));
        } else if early == END_OF_INPUT || (early.is_empty() && wait::take_early_end()) {
            return Ok(None);
        }
        loop {
            match editor.readline_with_initial(label, (&start, "")) {
                Ok(line) if line.len() > MAX_LINE => return Err(LineError::TooLong),
                Ok(line) => return Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.console.refuse(&not_text(self.console.lang()));
                }
                Err(error) => return Err(LineError::Io(io::Error::other(error))),
            }
        }
    }
}

/// The whole lines that Tab may complete to.
struct Completions(Vec<String>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed: String = line[..cursor].trim_start().to_lowercase();
        Ok((
            0,
            self.0
                .iter()
                .filter(|whole| whole.to_lowercase().starts_with(&typed))
                .cloned()
                .collect(),
        ))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

messages! {
    more() => "-- Enter for more, q to stop -- ", "-- Entrée pour la suite, q pour arrêter -- ";
    not_text() => "That was not UTF-8 text; please type it again.", "Ce n'était pas du texte UTF-8 ; recommencez.";
}
