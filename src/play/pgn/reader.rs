//! Reading the tags and the moves of one game, with all their notes.

use super::clock_command;
use super::dialect::Dialect;
use super::escapes::{unescape_comment, unescape_value};
use super::tokens::{Lexeme, Lexer, Token};
use crate::error::{Failure, Message};
use crate::game::Outcome;
use crate::i18n::{Localize, Phrase, excerpt, messages};
use crate::record::tags::{RESULT, Tags, UNFINISHED};
use crate::record::tree::MoveId;
use crate::record::{MAX_PLIES, Record};
use crate::storage::move_list::{self, Loaded, too_many_plies};
use crate::storage::text::Text;
use crate::storage::variations::{self, MAX_NESTING, append};

const A_TAG: Phrase = Phrase::new(
    "a tag such as [Round \"1\"]",
    "une balise telle que [Round \"1\"]",
);

/// What only the whole of a text can tell of how its author writes moves.
pub(crate) trait Conventions<G: Dialect> {
    /// Whether this bare number counts moves.
    fn is_counter(&self, _numeral: Lexeme) -> bool {
        false
    }

    /// Whether these digits are a move.
    fn is_move(&self, _digits: &str) -> bool {
        false
    }

    /// Why a legal move may not be what its author meant by `name`.
    fn doubt(&self, _name: &str, _mv: G::Move) -> Option<Message> {
        None
    }
}

/// Those of a game whose moves can be read in one way only.
pub(super) struct Unambiguous;

impl<G: Dialect> Conventions<G> for Unambiguous {}

/// Reads a game that begins at `start`.
pub(crate) fn read<G: Dialect>(
    start: G,
    text: &Text,
    conventions: &dyn Conventions<G>,
) -> Result<Loaded<G>, Failure> {
    Reader {
        text,
        lexer: Lexer::of(text, G::scan),
        conventions,
        record: Record::new(start),
        plies: 0,
        ignored: 0,
        is_doubt_noted: false,
    }
    .read_main_line()
}

struct Reader<'a, G: Dialect> {
    text: &'a Text,
    lexer: Lexer<'a>,
    conventions: &'a dyn Conventions<G>,
    record: Record<G>,
    /// The moves read, those of variations included.
    plies: usize,
    /// The moves that follow the end of the game.
    ignored: usize,
    /// One ply left out puts all the rest out of turn, so the first alone is worth a note.
    is_doubt_noted: bool,
}

impl<'a, G: Dialect> Reader<'a, G> {
    fn read_main_line(mut self) -> Result<Loaded<G>, Failure> {
        let (mut has_begun, mut last_line): (bool, usize) = (false, 1);
        let mut closing_result: Option<&str> = None;
        while let Some(lexeme) = self.lexer.next() {
            last_line = lexeme.line;
            has_begun |= !lexeme.token.is_preamble();
            match lexeme.token {
                Token::Comment(comment) => self.read_comment(comment),
                Token::Tag { name, value } if !has_begun => {
                    self.record.tags.push(name, &unescape_value(value));
                }
                _ if !has_begun => {}
                Token::MoveNumber(_) => {}
                Token::Numeral(_) if self.conventions.is_counter(lexeme) => {}
                Token::Numeral(name) if self.conventions.is_move(name) => {
                    self.play(lexeme, name)?
                }
                Token::Move(name) => self.play(lexeme, name)?,
                Token::Mark(mark) => self.mark(mark),
                Token::Open if self.is_past_the_end() => self.keep_as_comment(lexeme, lexeme)?,
                Token::Open => self.read_variation(lexeme)?,
                Token::Result(UNFINISHED) => {}
                // With nothing before it, `6-6` is more likely two moves.
                Token::Result(result) if self.plies > 0 || !self.record.tags.is_empty() => {
                    closing_result.get_or_insert(result);
                }
                Token::EndlessComment => return Err(self.never_closed(lexeme, '{')),
                _ => {
                    let found: &str = self.lexer.source_from(lexeme);
                    let expected: Phrase = if found.starts_with('[') {
                        A_TAG
                    } else {
                        G::A_MOVE
                    };
                    return Err(self.text.unexpected(lexeme.line, found, expected));
                }
            }
        }
        if let Some(result) = closing_result.filter(|_| self.record.tags.known(RESULT).is_none()) {
            self.record.tags.set(RESULT, result);
        }
        self.apply_result(last_line);
        Ok(Loaded {
            record: self.record,
            ignored: self.ignored,
        })
    }

    /// Plays a move of the main line.
    fn play(&mut self, lexeme: Lexeme, name: &str) -> Result<(), Failure> {
        self.count_ply(lexeme)?;
        if self.record.result().is_some() {
            // People play on after a win. The game cannot, but a later save still has their moves.
            self.ignored += 1;
            self.comment(name);
            return Ok(());
        }
        let Some(mv) = move_list::read_move(&mut self.record, self.text, lexeme.line, name)? else {
            self.comment(name);
            return Ok(());
        };
        if !self.is_doubt_noted
            && let Some(doubt) = self.conventions.doubt(name, mv)
        {
            self.is_doubt_noted = true;
            self.text
                .note_line(lexeme.line, move |lang| doubt.localize(lang));
        }
        self.record.append(mv);
        Ok(())
    }

    /// Reads the moves that could replace the last one, up to their closing parenthesis.
    fn read_variation(&mut self, open: Lexeme<'a>) -> Result<(), Failure> {
        let Some((preface, first, mv)) = self.read_first_move(open)? else {
            return Ok(());
        };
        let replaced: MoveId = self.record.current();
        self.count_ply(first)?;
        self.record.undo();
        self.record.append(mv);
        if let Some(annotation) = self.record.annotation_mut() {
            annotation.preface = preface;
        }
        loop {
            let lexeme: Lexeme = self.next_within(open)?;
            match lexeme.token {
                Token::Close => break,
                Token::MoveNumber(_) | Token::Result(_) => {}
                Token::Comment(comment) => self.read_comment(comment),
                Token::Mark(mark) => self.mark(mark),
                Token::Open => self.read_variation(lexeme)?,
                token => {
                    let Some(mv) = self.legal_move(self.record.position(), token) else {
                        self.keep_as_comment(lexeme, open)?;
                        break;
                    };
                    self.count_ply(lexeme)?;
                    self.record.append(mv);
                }
            }
        }
        self.record.go_to_move(replaced);
        Ok(())
    }

    /// The first move of a variation, with the comment before it. Parentheses that hold no such
    /// move are a remark, and are read to their end.
    fn read_first_move(
        &mut self,
        open: Lexeme<'a>,
    ) -> Result<Option<(String, Lexeme<'a>, G::Move)>, Failure> {
        let mut preface: String = String::new();
        loop {
            let lexeme: Lexeme = self.next_within(open)?;
            match lexeme.token {
                Token::MoveNumber(_) => {}
                Token::Comment(comment) => append(&mut preface, &unescape_comment(comment)),
                Token::Close => {
                    self.comment(&preface);
                    return Ok(None);
                }
                token => {
                    let before: Option<&G> = self.record.last_move().map(|(own, _)| own);
                    return match before.and_then(|before| self.legal_move(before, token)) {
                        Some(mv) => Ok(Some((preface, lexeme, mv))),
                        None => self.keep_as_comment(open, open).map(|()| None),
                    };
                }
            }
        }
    }

    /// In a variation a doubtful move is none, as it may be a word: `(a slip)`.
    fn legal_move(&self, position: &G, token: Token) -> Option<G::Move> {
        let (Token::Move(name) | Token::Numeral(name)) = token else {
            return None;
        };
        let mv: G::Move = position.read_move(name).ok()?;
        self.conventions.doubt(name, mv).is_none().then_some(mv)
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
        let kept: String = kept.replace(['{', '}'], "");
        variations::keep_as_comment(&mut self.record, self.text, from.line, &kept);
        Ok(())
    }

    fn next_within(&mut self, open: Lexeme) -> Result<Lexeme<'a>, Failure> {
        match self.lexer.next() {
            None => Err(self.never_closed(open, '(')),
            Some(lexeme) if lexeme.depth > MAX_NESTING => {
                Err(variations::too_deep(self.text, lexeme.line))
            }
            Some(lexeme) if lexeme.token == Token::EndlessComment => {
                Err(self.never_closed(lexeme, '{'))
            }
            Some(lexeme) => Ok(lexeme),
        }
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

    /// The first comment on a move may start with the time left.
    fn read_comment(&mut self, mut escaped: &str) {
        if let Some(annotation) = self.record.annotation_mut()
            && annotation.clock.is_none()
            && annotation.comment.is_empty()
            && let Some((left, rest)) = clock_command::read(escaped)
        {
            (annotation.clock, escaped) = (Some(left), rest);
        }
        self.comment(&unescape_comment(escaped));
    }

    /// Whether the last move read was left out, as it followed the end of the game or forfeited it.
    fn is_past_the_end(&self) -> bool {
        self.ignored > 0 || self.record.declared_result().is_some()
    }

    fn comment(&mut self, comment: &str) {
        append(self.record.comment_mut(), comment);
    }

    fn mark(&mut self, mark: &str) {
        let is_of_a_move: bool = !self.is_past_the_end();
        match self.record.annotation_mut().filter(|_| is_of_a_move) {
            Some(annotation) => append(&mut annotation.marks, mark),
            None => self.comment(mark),
        }
    }

    /// Ends a game that the rules have not, if its tags say how.
    fn apply_result(&mut self, line: usize) {
        let tags: &Tags = &self.record.tags;
        let Some(stated) = tags.known(RESULT).map(excerpt) else {
            return;
        };
        let outcome: Option<Outcome> = self.record.result().map(|result| result.outcome);
        match (outcome, tags.declared_result()) {
            (None, Some(result)) => self.record.declare(result),
            (None, None) => self
                .text
                .note_line(line, move |lang| game_goes_on(lang, &stated)),
            (outcome, _) if outcome != tags.stated_outcome() => self
                .text
                .note_line(line, move |lang| other_result(lang, &stated)),
            (Some(_), _) => {}
        }
    }
}

messages! {
    never_closed(bracket: char) =>
        "this \"{bracket}\" is never closed", "ce « {bracket} » n'est jamais refermé";
    game_goes_on(result: &str) =>
        "the moves stop short of the result \"{result}\", so the game can go on",
        "les coups s'arrêtent avant le résultat « {result} » : la partie peut donc continuer";
    other_result(result: &str) =>
        "the result \"{result}\" is not that of the moves, and is ignored",
        "le résultat « {result} » n'est pas celui des coups : il est ignoré";
}
