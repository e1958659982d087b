//! A program that has been started: its options, and where its words go.

use std::num::NonZero;

use serde_json::json;

use super::args::Args;
use super::options::{JOBS, JSON};
use crate::error::Failure;
use crate::terminal::console::Console;
use crate::terminal::style::Line;
use crate::threads::MAX_THREADS;

/// What every command is given.
#[derive(Debug)]
pub(crate) struct Invocation {
    pub(crate) args: Args,
    pub(crate) console: Console,
    /// That of `--seed`, or a fresh one.
    pub(crate) seed: u64,
}

impl Invocation {
    /// The cores that `--jobs` allows.
    pub(crate) fn jobs(&self) -> Result<usize, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(self
            .args
            .number(&JOBS, 1..=MAX_THREADS)?
            .unwrap_or_else(cores))
    }

    /// Prints a text, which `--json` gives as a list of lines.
    pub(crate) fn print_text(&self, lines: &[Line]) -> Result<(), Failure> {
        let text: Vec<String> = lines.iter().map(Line::to_string).collect();
        self.report(&json!({ "text": text }), lines)
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.args.has(&JSON)
    }

    /// Prints the result of a command, as `--json` asks or else for a person.
    pub(crate) fn report(&self, json: &serde_json::Value, lines: &[Line]) -> Result<(), Failure> {
        if self.wants_json() {
            self.console.json(json)
        } else {
            self.console.print(lines)
        }
    }
}
