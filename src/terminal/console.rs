//! Standard output and standard error, which may be a terminal, a file or a closed pipe.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};

use super::style::{Attributes, DisplayOptions, Line, Style};
use super::theme;
use super::viewport::Viewport;
use crate::error::Failure;
use crate::i18n::{Lang, printable, to_ascii};

/// Where a program's words go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Console {
    /// The name of the program, which signs its errors.
    pub(crate) program: &'static str,
    pub(crate) display: DisplayOptions,
}

impl Console {
    pub(crate) fn lang(&self) -> Lang {
        self.display.lang
    }

    /// Prints the lines of a view, in one write.
    pub(crate) fn print(&self, lines: &[Line]) -> Result<(), Failure> {
        let mut text: String = String::new();
        for line in lines {
            text.push_str(&self.render(line));
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        write_out(&text)
    }

    /// Prints a message. On a terminal it is broken between words; for a script it stays whole.
    pub(crate) fn say(&self, text: &str) -> Result<(), Failure> {
        self.say_in(text, Style::PLAIN)
    }

    pub(crate) fn say_in(&self, text: &str, style: Style) -> Result<(), Failure> {
        self.print(&Viewport::of_stdout(self.display).paragraph(text, style))
    }

    /// Prints the one object of `--json`.
    pub(crate) fn json(&self, object: &serde_json::Value) -> Result<(), Failure> {
        write_out(&format!("{object}\n"))
    }

    /// Writes an error or a note to standard error.
    pub(crate) fn warn(&self, text: &str) {
        let rows: Vec<String> = text
            .lines()
            .map(|row| self.spell(&printable(row)).into_owned())
            .collect();
        // If even this cannot be written, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}: {}", self.program, rows.join("\n"));
    }

    /// Writes why something typed at the prompt was not done, to standard error.
    pub(crate) fn refuse(&self, text: &str) {
        let viewport: Viewport = Viewport::of(io::stderr(), self.display);
        let style: Style = viewport
            .columns
            .map_or(Style::PLAIN, |_| Style::colored(theme::WARNING));
        for row in viewport.paragraph(text, style) {
            let _ = writeln!(io::stderr(), "{}", self.render(&row));
        }
    }

    /// The text as `--ascii` allows it.
    pub(crate) fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.display.ascii {
            to_ascii(text)
        } else {
            Cow::Borrowed(text)
        }
    }

    fn render(&self, line: &Line) -> String {
        let mut text: String = String::new();
        for span in &line.spans {
            let ink: anstyle::Style = if self.display.color {
                ansi(span.style.attributes(self.display, None))
            } else {
                anstyle::Style::new()
            };
            let _ = write!(text, "{ink}{}{ink:#}", self.spell(&printable(&span.text)));
        }
        text
    }
}

/// Writes to standard output as is, and flushes.
pub(crate) fn write_out(text: &str) -> Result<(), Failure> {
    let mut stdout: io::StdoutLock = io::stdout().lock();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .map_err(Failure::of_output)
}

/// Whether a person sits at both ends, with a terminal that can move its cursor.
pub(crate) fn is_capable_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn ansi(attributes: Attributes) -> anstyle::Style {
    use anstyle::{Ansi256Color, Effects};
    // A terminal with eight colours knows only the short codes.
    let color = |index: u8| {
        let indexed: Ansi256Color = Ansi256Color(index);
        indexed
            .into_ansi()
            .map_or(anstyle::Color::Ansi256(indexed), anstyle::Color::Ansi)
    };
    let effects: Effects = Effects::new()
        .set(Effects::BOLD, attributes.bold)
        .set(Effects::DIMMED, attributes.dim)
        .set(Effects::INVERT, attributes.reverse);
    anstyle::Style::new()
        .fg_color(attributes.ink.map(color))
        .bg_color(attributes.ground.map(color))
        .effects(effects)
}

/// Whether to colour standard output, by the usual variables and else by what it is.
pub(crate) fn wants_color() -> bool {
    let asked: Option<bool> = anstyle_query::clicolor();
    let is_able: bool =
        anstyle_query::term_supports_color() || asked == Some(true) || anstyle_query::is_ci();
    !anstyle_query::no_color()
        && (anstyle_query::clicolor_force()
            || (asked != Some(false) && io::stdout().is_terminal() && is_able))
}
