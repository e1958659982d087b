//! Where a game starts, between what its file states and what the options ask.

use super::position;
use crate::awale::messages::{SIDES, side_name};
use crate::awale::program::options::RULE;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::cli::args::Args;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Localize, messages};
use crate::play::options::{POSITION, TURN};
use crate::play::view;
use crate::storage::header::{self, Field};
use crate::storage::text::Text;

const RULE_KEY: &str = "rule";
pub(super) const START_KEY: &str = "start";
const TURN_KEY: &str = "turn";
pub(super) const HEADER_KEYS: [&str; 3] = [RULE_KEY, START_KEY, TURN_KEY];

/// The fields above a list of moves that is played from `start`. A position holds the turn.
pub(super) fn header_of(start: &Position) -> Vec<(&'static str, String)> {
    let rule =
        (start.rule() != Rule::default()).then(|| (RULE_KEY, start.rule().name().to_owned()));
    let position = (!start.is_start()).then(|| (START_KEY, start.to_string()));
    rule.into_iter().chain(position).collect()
}

/// Notes that a file overrules `--turn`, if it does.
pub(super) fn note_turn(text: &Text, asked: Option<Side>, stated: Side) {
    if asked == Some(!stated) {
        text.note(move |lang| turn_overruled(lang, side_name(lang, stated), (!stated).number()));
    }
}

/// The start of a game, while its file is still having its say.
pub(super) struct Start<'a> {
    text: &'a Text,
    args: &'a Args,
    asked_turn: Option<Side>,
    position: Position,
    /// Whether a position or a header has said who moves.
    is_turn_stated: bool,
}

impl<'a> Start<'a> {
    /// The start that the options ask for, as the file's header amends it.
    pub(super) fn new(
        asked: Position,
        text: &'a Text,
        args: &'a Args,
    ) -> Result<Start<'a>, Failure> {
        let mut start: Start = Start {
            text,
            args,
            asked_turn: args.choice(&TURN, &Side::BOTH)?,
            position: asked,
            is_turn_stated: args.has(&POSITION) || !(asked.is_start() || asked.passed().is_start()),
        };
        start.apply_header()?;
        Ok(start)
    }

    fn apply_header(&mut self) -> Result<(), Failure> {
        if let Some((field, rule)) = header::stated(self.text, RULE_KEY, Rule::named) {
            if self.args.has(&RULE) && rule != self.position.rule() {
                return Err(field.contradicted_by(RULE.flag()));
            }
            self.position = self.position.with_rule(rule);
        }
        if let Some((field, position)) =
            header::stated(self.text, START_KEY, |own| position::read(own, None).ok())
        {
            self.apply_field(field, position.with_rule(self.position.rule()))?;
        }
        if let Some((field, turn)) = header::stated(self.text, TURN_KEY, side_named) {
            self.apply_field(field, self.opened_by(turn))?;
        }
        Ok(())
    }

    fn apply_field(&mut self, field: Field, stated: Position) -> Result<(), Failure> {
        if self.asked_turn == Some(!stated.turn()) {
            return Err(field.contradicted_by(TURN.flag()));
        } else if self.args.has(&POSITION) && stated != self.position {
            return Err(field.contradicted_by(POSITION.flag()));
        }
        (self.position, self.is_turn_stated) = (stated, true);
        Ok(())
    }

    /// Applies the rule of a `Variant` tag.
    pub(super) fn apply_rule(&mut self, rule: Rule) -> Result<(), Failure> {
        let asked: Rule = self.position.rule();
        if self.args.has(&RULE) && asked != rule {
            let why = move |lang| other_rule(lang, rule.name(), asked.name());
            return Err(self.text.refuse(why));
        }
        self.position = self.position.with_rule(rule);
        Ok(())
    }

    /// Applies a `FEN` tag, or the position before a list of moves. It may replace the usual start,
    /// but not another that was given.
    pub(super) fn apply_position(&mut self, line: usize, fields: &str) -> Result<(), Failure> {
        let (text, given): (&Text, Position) = (self.text, self.position);
        let stated: Position = position::read(fields, None)
            .map_err(|error| text.refuse_line(line, move |lang| error.localize(lang)))?
            .with_rule(given.rule());
        let agrees: bool =
            given == stated || (!self.is_turn_stated && given.turn() == stated.turn());
        if !agrees && !given.is_start() {
            return Err(text.refuse_line(line, move |lang| other_start(lang, &stated)));
        } else if !agrees && self.args.has(&POSITION) {
            text.note_line(line, move |lang| other_start(lang, &stated));
        }
        note_turn(text, self.asked_turn, stated.turn());
        (self.position, self.is_turn_stated) = (stated, true);
        Ok(())
    }

    /// The start. `opener` is the side that the moves or the format imply, if they imply one.
    pub(super) fn settle(self, opener: Option<Side>) -> Position {
        match opener.filter(|_| !self.is_turn_stated) {
            Some(opener) => {
                note_turn(self.text, self.asked_turn, opener);
                self.opened_by(opener)
            }
            None => self.position,
        }
    }

    fn opened_by(&self, side: Side) -> Position {
        if side == self.position.turn() {
            self.position
        } else {
            self.position.passed()
        }
    }
}

/// A side by its number, its initial or its name.
fn side_named(name: &str) -> Option<Side> {
    let has_initial = |side: &Side| SIDES[side.index()].en[..1].eq_ignore_ascii_case(name);
    view::side_named::<Position>(name).or_else(|| Side::BOTH.into_iter().find(has_initial))
}

messages! {
    other_rule(found: &str, asked: &str) =>
        "this game was played under the rule {found}, not {asked}",
        "cette partie suit la règle {found}, et non {asked}";
    other_start(stated: &Position) =>
        "this game starts from {stated}, not from the position given",
        "cette partie commence en {stated}, et non dans la position donnée";
    turn_overruled(side: &str, asked: usize) =>
        "it gives the move to {side}, so --turn {asked} is ignored",
        "il donne le trait à {side} : --turn {asked} est donc ignoré";
}
