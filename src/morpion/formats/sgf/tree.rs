//! Reading the nodes of an SGF game into a record: its tags, variations and notes.

use super::properties::{
    MARKS, OF_THE_START, OTHER_MARK, OTHER_TAG, TAGS, is_pass, read_cell, rule_name, side_of,
};
use super::syntax::{self, Property, Token, Tokens};
use super::times::{self, TIME_LEFT};
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::position::Position;
use crate::record::time_control::read_seconds;
use crate::record::tree::{Annotation, MoveId};
use crate::record::{MAX_PLIES, Record};
use crate::storage::move_list::too_many_plies;
use crate::storage::text::Text;
use crate::storage::variations::{self, MAX_NESTING, append};

/// Reads a game whose syntax and main line are sound. The record stands at the end of that line.
pub(super) fn read(start: Position, text: &Text) -> Result<Record<Position>, Failure> {
    let mut reader: Reader = Reader {
        text,
        tokens: Tokens::of(text),
        record: Record::new(start),
        forks: Vec::new(),
        end_of_main_line: None,
        pending: Vec::new(),
        preface: None,
        has_move: false,
        nodes: 0,
        plies: 0,
    };
    reader.read_tree()?;
    let mut record: Record<Position> = reader.record;
    record.go_to_move(record.tree().end_of_main_line());
    times::read_control(&mut record.tags);
    Ok(record)
}

struct Reader<'a> {
    text: &'a Text,
    tokens: Tokens<'a>,
    record: Record<Position>,
    /// For each open parenthesis, the move that it follows.
    forks: Vec<MoveId>,
    /// Known once the first parenthesis has closed.
    end_of_main_line: Option<MoveId>,
    /// The properties of the node being read, but its move, which may come after them.
    pending: Vec<Property<'a>>,
    /// Until a variation's first move, the properties of the nodes before it.
    preface: Option<Vec<Property<'a>>>,
    /// Whether the node being read has had its move.
    has_move: bool,
    nodes: usize,
    plies: usize,
}

impl<'a> Reader<'a> {
    fn read_tree(&mut self) -> Result<(), Failure> {
        loop {
            let source: &str = self.tokens.rest;
            let is_closed: bool = match self.tokens.next() {
                None | Some(Token::Stray(_)) => return Ok(()),
                Some(Token::Property(property)) => !self.take(property, source)?,
                Some(Token::Close) => true,
                Some(Token::Node) => {
                    self.nodes += 1;
                    self.end_node();
                    false
                }
                Some(Token::Open) => {
                    self.open()?;
                    false
                }
            };
            if is_closed && self.close() == 0 {
                return Ok(());
            }
        }
    }

    fn open(&mut self) -> Result<(), Failure> {
        self.end_node();
        if self.forks.len() > MAX_NESTING {
            return Err(variations::too_deep(self.text, self.tokens.line));
        } else if !self.forks.is_empty() {
            self.preface.get_or_insert_default();
        }
        self.forks.push(self.record.current());
        Ok(())
    }

    /// Gives the number of parentheses that are still open.
    fn close(&mut self) -> usize {
        self.end_node();
        // A variation without a move is a remark on the move before.
        self.pending = self.preface.take().unwrap_or_default();
        self.end_node();
        self.end_of_main_line.get_or_insert(self.record.current());
        if let Some(fork) = self.forks.pop() {
            self.record.go_to_move(fork);
        }
        self.forks.len()
    }

    /// Takes the property that starts `source`. False if it cannot be played: the rest of its
    /// variation has then become a comment.
    fn take(&mut self, property: Property<'a>, source: &str) -> Result<bool, Failure> {
        let name: String = property.name();
        let is_the_start: bool = self.plies == 0 && self.end_of_main_line.is_none();
        match side_of(&name) {
            Some(side) if is_pass(property.value, self.record.start().variant()) => {
                let position: &Position = self.record.position();
                if let Some(pass) = position.forced_pass().filter(|_| side == position.turn()) {
                    self.play(pass)?;
                }
            }
            Some(side) => match self.legal_move(side, property.value) {
                Some(cell) => self.play(cell)?,
                None => return self.keep_as_comment(property.line, source).map(|()| false),
            },
            None if is_the_start && OF_THE_START.contains(&name.as_str()) => {}
            None if ["AB", "AW", "AE"].contains(&name.as_str()) => {
                return self.keep_as_comment(property.line, source).map(|()| false);
            }
            // The main line has given it.
            None if name == "RE" && self.end_of_main_line.is_none() => {}
            None => self.pending.push(property),
        }
        Ok(true)
    }

    /// A variation replaces a move, so none can follow the end of the main line.
    fn legal_move(&self, side: Side, value: &str) -> Option<Cell> {
        let position: &Position = self.record.position();
        let cell: Cell = position
            .check_move(read_cell(value, position.variant())?)
            .ok()?;
        (side == position.turn() && self.end_of_main_line != Some(self.record.current()))
            .then_some(cell)
    }

    fn play(&mut self, cell: Cell) -> Result<(), Failure> {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            let why = |lang| too_many_plies(lang, MAX_PLIES);
            return Err(self.text.refuse_line(self.tokens.line, why));
        } else if self.has_move || self.nodes <= 1 {
            // The root speaks of the game, even if it has a move.
            self.end_node();
        }
        self.record.append(cell);
        self.has_move = true;
        if let (Some(preface), Some(annotation)) =
            (self.preface.take(), self.record.annotation_mut())
        {
            preface
                .into_iter()
                .for_each(|property| annotate(annotation, property));
            annotation.preface = std::mem::take(&mut annotation.comment);
        }
        Ok(())
    }

    /// Gives the properties of a node to the move that they speak of, or to the game.
    fn end_node(&mut self) {
        self.has_move = false;
        let own_time: &str = TIME_LEFT[(!self.record.position().turn()).index()];
        for property in std::mem::take(&mut self.pending) {
            match (&mut self.preface, self.record.annotation_mut()) {
                (Some(preface), _) => preface.push(property),
                (None, Some(annotation)) => match read_seconds(property.value) {
                    Some(left) if property.name() == own_time && annotation.clock.is_none() => {
                        annotation.clock = Some(left)
                    }
                    _ => annotate(annotation, property),
                },
                (None, None) => describe_game(&mut self.record, property),
            }
        }
    }

    /// Reads to the end of a variation, and makes a comment of it from the start of `source`.
    fn keep_as_comment(&mut self, line: usize, source: &str) -> Result<(), Failure> {
        let mut depth: usize = 0;
        while let Some(token) = self.tokens.next() {
            match token {
                Token::Open if self.forks.len() + depth > MAX_NESTING => {
                    return Err(variations::too_deep(self.text, self.tokens.line));
                }
                Token::Open => depth += 1,
                Token::Close if depth == 0 => break,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        self.end_node();
        let read: &str = &source[..source.len() - self.tokens.rest.len()];
        let kept: &str = read.strip_suffix(')').unwrap_or(read);
        variations::keep_as_comment(&mut self.record, self.text, line, kept);
        Ok(())
    }
}

fn annotate(annotation: &mut Annotation, property: Property) {
    let name: String = property.name();
    let is_mark = |&&(_, own, value): &&(&str, &str, &str)| own == name && value == property.value;
    let is_sign = |letter: char| letter.is_ascii_digit() || "$!?".contains(letter);
    match (name.as_str(), MARKS.iter().find(is_mark)) {
        (_, Some((sign, ..))) => append(&mut annotation.marks, sign),
        ("C", _) => append(&mut annotation.comment, &property.text()),
        (OTHER_MARK, _)
            if property.value.starts_with(['$', '!', '?'])
                && property.value.chars().all(is_sign) =>
        {
            append(&mut annotation.marks, property.value);
        }
        _ => {
            // Misread letters may have left a bracket or a backslash bare.
            let value: String = syntax::escape_again(property.value);
            annotation.properties.push((name, value));
        }
    }
}

fn describe_game(record: &mut Record<Position>, property: Property) {
    let (name, value): (String, String) = (property.name(), property.text());
    let tag = TAGS
        .iter()
        .find(|&&(own, _)| own == name)
        .map(|&(_, tag)| tag);
    match (name.as_str(), value.split_once(':')) {
        ("C", _) => append(&mut record.comment, &value),
        ("RU", _) if value == rule_name(record.start().variant().rule()) => {}
        (OTHER_TAG, Some((name, value))) if !name.contains(['"', '\n']) => {
            record.tags.push(name, value)
        }
        _ => record.tags.push(tag.unwrap_or(&name), &value),
    }
}
