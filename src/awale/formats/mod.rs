//! Move files and position files.

pub(crate) mod ogn;
pub(crate) mod protocol;
pub(crate) mod replay;

use std::path::Path;

use serde_json::json;

use self::replay::{replay, stated_start};
use super::program::options::RULE;
use super::rules::position::Position;
use super::rules::{Ending, Rule, notation};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Localize, Phrase, messages};
use crate::play::formats::{self, Formats};
use crate::record::Record;
use crate::storage::move_list::Loaded;
use crate::storage::text::{self, Commas, Text};

const THE_END: Phrase = Phrase::new(
    "the end of the file, after the position",
    "la fin du fichier, après la position",
);

messages! {
    holds_moves() =>
        "found moves after the position: load a game with -t, not -c",
        "des coups suivent la position : une partie se charge avec -t, et non -c";
    other_rule(found: &str, asked: &str) =>
        "this game was played under the rule {found}, not {asked}",
        "cette partie suit la règle {found}, et non {asked}";
}

impl Formats for Position {
    const VARIANT_OPTIONS: &'static [Opt] = &[RULE];

    const FORMAT_NAMES: Phrase = Phrase::new(
        "lists of moves, positions and .ogn",
        "les listes de coups, les positions et le format .ogn",
    );

    fn header(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn set_up(
        args: &Args,
        file: Option<&Text>,
        _moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Position, Failure> {
        let rule: Rule = args.choice(&RULE, &Rule::ALL)?.unwrap_or_default();
        let start: Position = match (file, turn) {
            (Some(text), _) => read_position(text, turn)?,
            (None, Some(Side::Second)) => Position::default().passed(),
            (None, _) => Position::default(),
        };
        Ok(start.with_rule(rule))
    }

    fn read_record(start: Position, text: &Text, args: &Args) -> Result<Loaded<Position>, Failure> {
        let loaded: Loaded<Position> = read_game(text, start)?;
        let (asked, found): (Rule, Rule) = (start.rule(), loaded.record.start().rule());
        if args.has(&RULE) && asked != found {
            return Err(text.refuse(move |lang| other_rule(lang, found.name(), asked.name())));
        }
        Ok(loaded)
    }

    fn write_record(record: &Record<Position>, path: &Path, players: [&str; 2]) -> String {
        if text::has_extension(path, "ogn") {
            ogn::write(record, players)
        } else {
            formats::move_list(record)
        }
    }

    fn position_file(&self) -> String {
        format!("{self}\n")
    }

    fn describe(&self, object: &mut serde_json::Value) {
        object["position"] = json!(self.to_string());
        object["scores"] = json!(Side::BOTH.map(|side| self.score(side)));
        object["rule"] = json!(self.rule().name());
        object["ending"] = json!(self.ending().map(|ending| match ending {
            Ending::Majority => "majority",
            Ending::Repetition => "repetition",
            Ending::Starvation => "starvation",
        }));
    }

    fn to_saved(&self) -> String {
        format!("{} {self}", self.rule().name())
    }

    fn from_saved(text: &str) -> Option<Position> {
        let (name, position): (&str, &str) = text.split_once(' ')?;
        let rule: Rule = Rule::ALL.into_iter().find(|rule| rule.name() == name)?;
        Some(position.parse::<Position>().ok()?.with_rule(rule))
    }
}

/// Reads an `.ogn` file, a list of moves, or a position followed by `moves` and such a list.
fn read_game(text: &Text, mut start: Position) -> Result<Loaded<Position>, Failure> {
    let is_tagged: bool = text
        .lines()
        .next()
        .is_some_and(|(_, line)| line.starts_with('['));
    if is_tagged || text.has_extension("ogn") {
        return ogn::read(text, start);
    }
    let mut words = text.words(Commas::Separate).peekable();
    if let Some((line, position)) = words.next_if(|(_, word)| word.matches('-').count() > 1) {
        start = stated_start(text, line, position, start)?;
        words.next_if(|(_, word)| word.eq_ignore_ascii_case("moves"));
    }
    replay(text, start, words)
}

/// Reads a position. `turn` says who moves if the file does not.
fn read_position(text: &Text, turn: Option<Side>) -> Result<Position, Failure> {
    let mut lines = text.lines();
    let (line, position): (usize, &str) = lines.next().unwrap_or((1, ""));
    if position
        .split(' ')
        .any(|word| word.eq_ignore_ascii_case("moves"))
    {
        return Err(text.refuse_line(line, holds_moves));
    }
    let position: Position =
        notation::read_position(position.trim_end_matches([';', ',']), turn)
            .map_err(|error| text.refuse_line(line, move |lang| error.localize(lang)))?;
    match lines.next() {
        Some((line, more)) => Err(text.unexpected(line, more, THE_END)),
        None => Ok(position),
    }
}
