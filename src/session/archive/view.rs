//! What a game supplies, so that its archive can be listed and summed up.

use serde_json::Value;

use crate::i18n::Lang;
use crate::storage::archive::summary::Summary;
use crate::terminal::style::{DisplayOptions, Line};

/// A game's words for its summaries. An empty word leaves its place empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ArchiveView {
    /// The key of the result in the JSON of `--show`.
    pub(crate) result_key: &'static str,
    pub(crate) variant: fn(&str, Lang) -> String,
    pub(crate) opponent: fn(&str, Lang) -> String,
    /// The result of a game that has no verdict for the person.
    pub(crate) neutral_result: fn(&Summary, Lang) -> String,
    /// What else tells one game of a list from the next.
    pub(crate) remark: fn(&Summary, Lang) -> String,
    /// Whether its games can be rated.
    pub(crate) has_ladder: bool,
    /// Adds the game's own statistics, given the endings from the oldest.
    pub(crate) statistics: fn(&[&Summary], DisplayOptions, &mut Report),
}

impl ArchiveView {
    /// The words as they are stored, and no statistics but those of every game.
    pub(crate) const PLAIN: ArchiveView = ArchiveView {
        result_key: "status",
        variant: |variant, _| variant.to_owned(),
        opponent: |opponent, _| opponent.to_owned(),
        neutral_result: |summary, _| summary.result.clone(),
        remark: |_, _| String::new(),
        has_ladder: false,
        statistics: |_, _, _| {},
    };
}

/// Statistics, for a script and for a person.
#[derive(Debug)]
pub(crate) struct Report {
    pub(crate) json: Value,
    pub(crate) lines: Vec<Line>,
    /// What could not be read.
    pub(crate) warnings: Vec<String>,
}

impl Report {
    /// Adds a table or a paragraph, after a blank line.
    pub(crate) fn add(&mut self, lines: Vec<Line>) {
        self.lines.push(Line::default());
        self.lines.extend(lines);
    }
}
