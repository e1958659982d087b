//! Reading one game, be it a bare list of moves or an `.ogn` with all its notes.

use super::habits::{Counters, Habits};
use super::start::Start;
use super::tags::{self, FEN, RESULT, UNFINISHED, UNKNOWN, VARIANT};
use super::tokens::{Lexeme, Lexer, Token};
use crate::awale::messages::side_name;
use crate::awale::rules::Rule;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::cli::args::Args;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Localize, Phrase, excerpt, messages};
use crate::record::tree::MAX_NESTING;
use crate::record::{Bookmark, MAX_PLIES, Record};
use crate::storage::move_list::{Loaded, refused_move, too_many_plies};
use crate::storage::text::Text;

const A_MOVE: Phrase = Phrase::new(
    "a move: a letter from A to F, or a number from 1 to 6",
    "un coup : une lettre de A à F, ou un nombre de 1 à 6",
);
const A_TAG: Phrase = Phrase::new(
    "a tag such as [Round \"1\"]",
    "une balise telle que [Round \"1\"]",
);
const A_VARIANT: Phrase = Phrase::new(
    "the variant \"Oware Abapa\" or \"Awale coursework\"",
    "la variante « Oware Abapa » ou « Awale coursework »",
);

/// The tokens of a text.
pub(super) fn lexer_of(text: &Text) -> Lexer<'_> {
    let first_line: usize = text.all_lines().next().map_or(1, |(number, _)| number);
    Lexer::new(text.body(), first_line)
}

/// Reads a game. It begins at `asked`, unless it says otherwise.
pub(super) fn read(text: &Text, asked: Position, args: &Args) -> Result<Loaded<Position>, Failure> {
    let lexer: Lexer = lexer_of(text);
    let habits: Habits = Habits::of(&lexer);
    if habits.counters == Counters::FirstColumn {
        text.note(numbered_rows);
    }
    let mut start: Start = Start::new(asked, text, args)?;
    let tags: Vec<(String, String)> = read_preamble(text, lexer.clone(), &mut start)?;
    // Without a `FEN` tag, an `.ogn` is South's to open.
    let is_ogn: bool = !tags.is_empty() || text.has_extension("ogn");
    let opener: Option<Side> = habits.opener.or(is_ogn.then_some(Side::First));
    let mut record: Record<Position> = Record::new(start.settle(opener));
    record.tags = tags;
    Reader {
        text,
        lexer,
        habits,
        record,
        plies: 0,
        ignored: 0,
        is_case_noted: false,
    }
    .read_main_line()
}

/// Obeys what stands before the first move, and gives the tags.
fn read_preamble(
    text: &Text,
    lexer: Lexer,
    start: &mut Start,
) -> Result<Vec<(String, String)>, Failure> {
    let mut tags: Vec<(String, String)> = Vec::new();
    for Lexeme { token, line, .. } in lexer.take_while(|own| is_preamble(own.token)) {
        match token {
            Token::Position(fields) => start.obey_position(line, fields)?,
            Token::Tag { name, value } => {
                if name.eq_ignore_ascii_case(FEN) {
                    start.obey_position(line, value)?;
                } else if name.eq_ignore_ascii_case(VARIANT) && value != UNKNOWN {
                    let rule: Option<Rule> = tags::rule_of(value);
                    start
                        .obey_rule(rule.ok_or_else(|| text.unexpected(line, value, A_VARIANT))?)?;
                }
                tags.push((name.to_owned(), tags::unescape(value)));
            }
            _ => {}
        }
    }
    Ok(tags)
}

/// Whether a token may stand before the moves. `moves` is the word after a position.
pub(super) fn is_preamble(token: Token) -> bool {
    match token {
        Token::Tag { .. } | Token::Position(_) | Token::Comment(_) => true,
        Token::Stray(word) => word.eq_ignore_ascii_case("moves"),
        _ => false,
    }
}

struct Reader<'a> {
    text: &'a Text,
    lexer: Lexer<'a>,
    habits: Habits,
    record: Record<Position>,
    /// The moves read, those of variations included.
    plies: usize,
    /// The moves that follow the end of the game.
    ignored: usize,
    /// One ply left out puts all the rest out of turn, so the first alone is worth a note.
    is_case_noted: bool,
}

impl<'a> Reader<'a> {
    fn read_main_line(mut self) -> Result<Loaded<Position>, Failure> {
        let (mut has_begun, mut last_line): (bool, usize) = (false, 1);
        while let Some(lexeme) = self.lexer.next() {
            last_line = lexeme.line;
            has_begun |= !is_preamble(lexeme.token);
            match lexeme.token {
                Token::Comment(comment) => self.comment(comment),
                _ if !has_begun => {}
                Token::MoveNumber(_) => {}
                Token::Numeral(_) if self.habits.is_counter(lexeme) => {}
                Token::Letter(house) => self.play(lexeme, house)?,
                Token::Numeral(house @ ("1" | "2" | "3" | "4" | "5" | "6")) => {
                    self.play(lexeme, house)?;
                }
                Token::Mark(mark) => self.mark(mark),
                Token::Open if self.ignored > 0 => self.keep_as_comment(lexeme, lexeme)?,
                Token::Open => self.read_variation(lexeme)?,
                Token::Result(UNFINISHED) => {}
                // With nothing before it, `6-6` is more likely two moves.
                Token::Result(result) if self.plies > 0 || !self.record.tags.is_empty() => {
                    if tags::known(&self.record.tags, RESULT).is_none() {
                        tags::set(&mut self.record.tags, RESULT, result);
                    }
                }
                Token::EndlessComment => return Err(self.never_closed(lexeme, '{')),
                _ => {
                    let found: &str = self.lexer.source_from(lexeme);
                    let expected: Phrase = if found.starts_with('[') {
                        A_TAG
                    } else {
                        A_MOVE
                    };
                    return Err(self.text.unexpected(lexeme.line, found, expected));
                }
            }
        }
        self.obey_result(last_line);
        Ok(Loaded {
            record: self.record,
            ignored: self.ignored,
        })
    }

    /// Plays a move of the main line. Turns alternate, whatever the case of its letter.
    fn play(&mut self, lexeme: Lexeme, name: &str) -> Result<(), Failure> {
        self.count_ply(lexeme)?;
        let position: Position = *self.record.position();
        if position.ending().is_some() {
            // People play on after 25 seeds. The game cannot, but a later save still has their moves.
            self.ignored += 1;
            self.comment(name);
            return Ok(());
        }
        let house: House = position.read_move(name).map_err(|error| {
            let found: String = name.to_owned();
            self.text.refuse_line(lexeme.line, move |lang| {
                refused_move(lang, &found, &error.localize(lang))
            })
        })?;
        if !self.is_case_noted && self.habits.is_out_of_turn(name, position.turn()) {
            self.is_case_noted = true;
            let found: String = name.to_owned();
            self.text.note_line(lexeme.line, move |lang| {
                out_of_turn(lang, &found, side_name(lang, house.owner()), house)
            });
        }
        self.record.add(house);
        Ok(())
    }

    /// Reads the moves that could replace the last one, up to their closing parenthesis.
    fn read_variation(&mut self, open: Lexeme<'a>) -> Result<(), Failure> {
        if open.depth > MAX_NESTING {
            return self.keep_as_comment(open, open);
        }
        let Some((preface, first, house)) = self.read_first_move(open)? else {
            return Ok(());
        };
        let fork: Bookmark = self.record.bookmark();
        self.count_ply(first)?;
        self.record.undo();
        self.record.add(house);
        if let Some(annotation) = self.record.annotation_mut() {
            annotation.preface = preface;
        }
        loop {
            let lexeme: Lexeme = self.next_within(open)?;
            match lexeme.token {
                Token::Close => break,
                Token::MoveNumber(_) | Token::Result(_) => {}
                Token::Comment(comment) => self.comment(comment),
                Token::Mark(mark) => self.mark(mark),
                Token::Open => self.read_variation(lexeme)?,
                token => {
                    let Some(house) = self.legal_move(self.record.position(), token) else {
                        self.keep_as_comment(lexeme, open)?;
                        break;
                    };
                    self.count_ply(lexeme)?;
                    self.record.add(house);
                }
            }
        }
        self.record.return_to(fork);
        Ok(())
    }

    /// The first move of a variation, with the comment before it. Parentheses that hold no such
    /// move are a remark, and are read to their end.
    fn read_first_move(
        &mut self,
        open: Lexeme<'a>,
    ) -> Result<Option<(String, Lexeme<'a>, House)>, Failure> {
        let mut preface: String = String::new();
        loop {
            let lexeme: Lexeme = self.next_within(open)?;
            match lexeme.token {
                Token::MoveNumber(_) => {}
                Token::Comment(comment) => append(&mut preface, comment),
                Token::Close => {
                    self.comment(&preface);
                    return Ok(None);
                }
                token => {
                    let before: Option<&Position> = self.record.last_move().map(|(own, _)| own);
                    return match before.and_then(|before| self.legal_move(before, token)) {
                        Some(house) => Ok(Some((preface, lexeme, house))),
                        None => self.keep_as_comment(open, open).map(|()| None),
                    };
                }
            }
        }
    }

    /// In a variation the case must be right, as it may be a word: `(a slip)`.
    fn legal_move(&self, position: &Position, token: Token) -> Option<House> {
        let (Token::Letter(name) | Token::Numeral(name)) = token else {
            return None;
        };
        let is_in_turn: bool = !self.habits.is_out_of_turn(name, position.turn());
        position.read_move(name).ok().filter(|_| is_in_turn)
    }

    /// Makes a comment of a variation that cannot be played, from the lexeme `from` to its end.
    fn keep_as_comment(&mut self, from: Lexeme, open: Lexeme) -> Result<(), Failure> {
        let is_its_end = |own: Lexeme| own.token == Token::Close && own.depth == open.depth;
        while !is_its_end(self.next_within(open)?) {}
        let source: &str = self.lexer.source_from(from);
        let kept: &str = match from.token {
            Token::Open => source,
            _ => &source[..source.len() - 1],
        };
        let found: String = excerpt(kept);
        self.text
            .note_line(from.line, move |lang| kept_as_comment(lang, &found));
        self.comment(&kept.trim().replace(['{', '}'], ""));
        Ok(())
    }

    fn next_within(&mut self, open: Lexeme) -> Result<Lexeme<'a>, Failure> {
        self.lexer
            .next()
            .ok_or_else(|| self.never_closed(open, '('))
    }

    fn never_closed(&self, opening: Lexeme, bracket: char) -> Failure {
        self.text
            .refuse_line(opening.line, move |lang| never_closed(lang, bracket))
    }

    fn count_ply(&mut self, lexeme: Lexeme) -> Result<(), Failure> {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            let why = |lang| too_many_plies(lang, MAX_PLIES);
            return Err(self.text.refuse_line(lexeme.line, why));
        }
        Ok(())
    }

    fn comment(&mut self, comment: &str) {
        match self.record.annotation_mut() {
            Some(annotation) => append(&mut annotation.comment, comment),
            None => append(&mut self.record.comment, comment),
        }
    }

    fn mark(&mut self, mark: &str) {
        match self.record.annotation_mut().filter(|_| self.ignored == 0) {
            Some(annotation) => append(&mut annotation.marks, mark),
            None => self.comment(mark),
        }
    }

    /// Ends a game that the rules have not, if its tags say how.
    fn obey_result(&mut self, line: usize) {
        let (outcome, tags) = (self.record.outcome(), &self.record.tags);
        let Some(stated) = tags::known(tags, RESULT).map(excerpt) else {
            return;
        };
        match (outcome, tags::declared_result(tags)) {
            (None, Some(result)) => self.record.declare(result),
            (None, None) => self
                .text
                .note_line(line, move |lang| game_goes_on(lang, &stated)),
            (Some(_), _) if outcome != tags::stated_outcome(tags) => self
                .text
                .note_line(line, move |lang| other_result(lang, &stated)),
            (Some(_), _) => {}
        }
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}

messages! {
    never_closed(bracket: char) =>
        "this \"{bracket}\" is never closed", "ce « {bracket} » n'est jamais refermé";
    out_of_turn(found: &str, mover: &str, house: House) =>
        "\"{found}\" comes on {mover}'s turn, and is read as {house}: is a move missing?",
        "« {found} » arrive au tour de {mover}, et se lit donc {house} : manque-t-il un coup ?";
    numbered_rows() =>
        "the first number of each line is taken to count the rows, and not for a house",
        "le premier nombre de chaque ligne est pris pour son numéro, et non pour une case";
    kept_as_comment(found: &str) =>
        "\"{found}\" cannot be played as a variation, and is kept as a comment",
        "« {found} » n'est pas une variante jouable, et devient un commentaire";
    game_goes_on(result: &str) =>
        "the moves stop short of the result \"{result}\", so the game can go on",
        "les coups s'arrêtent avant le résultat « {result} » : la partie peut donc continuer";
    other_result(result: &str) =>
        "the result \"{result}\" is not that of the moves, and is ignored",
        "le résultat « {result} » n'est pas celui des coups : il est ignoré";
}
