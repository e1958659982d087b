//! `--bench`: the same work on every machine, and how fast it goes.

use std::time::{Duration, Instant};

use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, Phrase};
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
use crate::terminal::style::{Line, Style};

/// One part of a workload, timed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    /// How much was done: nodes, games or guesses.
    pub(crate) count: u64,
    pub(crate) seconds: f64,
}

impl Measure {
    pub(crate) fn per_second(self) -> f64 {
        self.count as f64 / self.seconds
    }
}

/// A table of measures, filled in as the work is done.
pub(crate) struct Bench {
    lines: Vec<Line>,
    progress: ProgressLine,
    lang: Lang,
}

impl Bench {
    /// `unit` is what is counted, and `parts` how many times [`Bench::time`] will be called.
    pub(crate) fn new(console: &Console, unit: Phrase, parts: usize) -> Bench {
        let lang: Lang = console.lang();
        let [seconds, rate]: [&str; 2] =
            lang.pick(["seconds", "per second"], ["secondes", "par seconde"]);
        Bench {
            lines: vec![Line::styled(
                row(console.program, unit.get(lang), seconds, rate),
                Style::BOLD,
            )],
            progress: ProgressLine::bar(console, parts as u64),
            lang,
        }
    }

    /// Times `work`, which says how much it did.
    pub(crate) fn time(
        &mut self,
        name: &str,
        work: impl FnOnce() -> Result<u64, Failure>,
    ) -> Result<Measure, Failure> {
        let started: Instant = Instant::now();
        let count: u64 = work()?;
        let seconds: f64 = started
            .elapsed()
            .max(Duration::from_micros(1))
            .as_secs_f64();
        let measure: Measure = Measure { count, seconds };
        let [seconds, rate]: [String; 2] = [
            decimal(self.lang, seconds, 3),
            decimal(self.lang, measure.per_second(), 0),
        ];
        self.lines
            .push(Line::from(row(name, &count.to_string(), &seconds, &rate)));
        self.progress.advance(1);
        Ok(measure)
    }

    pub(crate) fn into_lines(self) -> Vec<Line> {
        self.lines
    }
}

fn row(name: &str, count: &str, seconds: &str, rate: &str) -> String {
    format!("{name:<34}{count:>14}{seconds:>10}{rate:>14}")
}
