//! Writing a whole game as SGF.

use std::collections::HashMap;

use super::properties::{
    self, COLOURS, CONNECT, MARKS, OF_THE_START, OTHER_MARK, OTHER_TAG, TAGS, rule_name, rule_of,
    write_cell,
};
use super::syntax::escape;
use super::times::{self, TIME_LEFT};
use crate::game::{self, Game, Side};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::pgn::writer::tags_of;
use crate::record::Record;
use crate::record::tags::{RESULT, TERMINATION, Tags, UNKNOWN};
use crate::record::time_control::write_seconds;
use crate::record::tree::{MoveId, MoveTree, Step};

/// Names and escaped values.
type Properties = Vec<(String, String)>;

/// A line is broken before the node that would start beyond this column.
const WIDEST_LINE: usize = 72;

/// The file of a record that stands at the end of its main line.
pub(crate) fn write(record: &Record<Position>, players: [&str; 2]) -> String {
    let tree: &MoveTree<Cell> = record.tree();
    let mut file: String = format!("({}\n", node(root(record, players)));
    let mut line_start: usize = file.len();
    // The moves still to write, the next one last; `None` closes a variation.
    let mut pending: Vec<Option<MoveId>> = Vec::new();
    // The positions that lead to the move last written.
    let mut line: Vec<Position> = vec![record.start().clone()];
    push_children(&mut pending, tree, MoveId::START);
    while let Some(next) = pending.pop() {
        let Some((id, step)) = next.and_then(|id| Some((id, tree.step(id)?))) else {
            file.push(')');
            continue;
        };
        let opens: bool = tree.children(tree.parent(id)).len() > 1;
        if (opens && file.len() > line_start) || file.len() - line_start > WIDEST_LINE {
            file.push('\n');
            line_start = file.len();
        }
        file.extend(opens.then_some('('));
        line.truncate(tree.ply(id));
        file += &nodes_of(step, game::current(&line));
        line.push(game::successor(&line, step.mv));
        push_children(&mut pending, tree, id);
    }
    file + ")\n"
}

/// At a fork every line has its parentheses, the main one too.
fn push_children(pending: &mut Vec<Option<MoveId>>, tree: &MoveTree<Cell>, id: MoveId) {
    match tree.children(id) {
        &[only] => pending.push(Some(only)),
        several => pending.extend(several.iter().rev().flat_map(|&own| [None, Some(own)])),
    }
}

/// A node, in which each property comes once, with all its values.
fn node(properties: Properties) -> String {
    let mut merged: Vec<(String, String)> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for (name, value) in properties {
        let place: usize = *places.entry(name).or_insert_with_key(|name| {
            merged.push((name.clone(), String::new()));
            merged.len() - 1
        });
        merged[place].1.extend(["[", &value, "]"]);
    }
    merged
        .iter()
        .fold(";".to_owned(), |node, (name, values)| node + name + values)
}

fn property(name: &str, text: &str) -> (String, String) {
    (name.to_owned(), escape(text))
}

fn comment(text: &str) -> Option<(String, String)> {
    (!text.is_empty()).then(|| property("C", text))
}

/// A move's node, after that of its preface.
fn nodes_of(Step { mv, annotation }: &Step<Cell>, before: &Position) -> String {
    let cell: String = match before.forced_pass() {
        Some(_) => String::new(),
        None => write_cell(*mv),
    };
    let mut own: Properties = vec![property(COLOURS[before.turn().index()], &cell)];
    // SGF allows a move one sign.
    for (rank, mark) in annotation.marks.split_whitespace().enumerate() {
        own.push(
            match MARKS.iter().find(|&&(sign, ..)| sign == mark && rank == 0) {
                Some((_, name, value)) => property(name, value),
                None => property(OTHER_MARK, mark),
            },
        );
    }
    own.extend(
        annotation
            .clock
            .map(|left| property(TIME_LEFT[before.turn().index()], &write_seconds(left))),
    );
    own.extend(annotation.properties.iter().cloned());
    own.extend(comment(&annotation.comment));
    comment(&annotation.preface).map_or_else(String::new, |preface| node(vec![preface]))
        + &node(own)
}

fn root(record: &Record<Position>, players: [&str; 2]) -> Properties {
    let (start, mut tags): (&Position, Tags) = (record.start(), tags_of(record, players));
    let variant: Variant = start.variant();
    // The file's own name for the rule stays, unless it would load as another.
    let rule: &str = tags
        .known("RU")
        .filter(|name| rule_of(name).unwrap_or_default() == variant.rule())
        .unwrap_or(rule_name(variant.rule()));
    let size: String = variant.size().to_string();
    let mut root: Properties = [
        ("FF", "4"),
        ("GM", "4"),
        ("CA", "UTF-8"),
        ("SZ", &size),
        ("RU", rule),
    ]
    .map(|(name, text)| property(name, text))
    .into();
    if !variant.has_usual_connect() {
        root.push(property(CONNECT, &variant.connect().to_string()));
    }
    for (side, name) in Side::BOTH.into_iter().zip(["AB", "AW"]) {
        root.extend(
            start
                .stones(side)
                .iter()
                .map(|cell| property(name, &write_cell(cell))),
        );
    }
    if start.stone_count() > 0 || start.turn() != Side::First {
        root.push(property("PL", COLOURS[start.turn().index()]));
    }
    times::write_control(&mut tags);
    let result: Option<String> = properties::write_result(&tags);
    if tags.declared_result().is_some() {
        tags.remove(TERMINATION);
    }
    [RESULT, "RE", "RU"]
        .iter()
        .for_each(|name| tags.remove(name));
    root.extend(tags.iter().filter_map(|(name, value)| of_tag(name, value)));
    root.extend(result.map(|result| property("RE", &result)));
    root.extend(comment(&record.comment));
    root
}

/// The property for a tag, unless the tag is one that PGN only has as a blank.
fn of_tag(name: &str, value: &str) -> Option<(String, String)> {
    let is_taken: bool = OF_THE_START.contains(&name) || ["B", "W", "C", OTHER_TAG].contains(&name);
    let is_a_property: bool = !name.is_empty() && name.bytes().all(|own| own.is_ascii_uppercase());
    match TAGS.iter().find(|(_, tag)| tag.eq_ignore_ascii_case(name)) {
        Some((own, _)) => (value != UNKNOWN).then(|| property(own, value)),
        None if is_a_property && !is_taken => Some(property(name, value)),
        None => Some(property(OTHER_TAG, &format!("{name}:{value}"))),
    }
}
