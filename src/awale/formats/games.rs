//! Where each game of a file starts, and what is only a title.

use std::cell::OnceCell;

use super::habits::Habits;

use super::start::HEADER_KEYS;
use super::tokens::{is_house_letter, lexer_of, scan};
use crate::awale::program::options::RULE;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::cli::args::Args;
use crate::cli::options::GAME;
use crate::game::{Game, Side};
use crate::i18n::messages;
use crate::play::options::POSITION;
use crate::play::pgn::TagBoundary;
use crate::play::pgn::tokens::{Lexeme, Lexer, Token};
use crate::record::{MAX_PLIES, Record};
use crate::storage::header;
use crate::storage::text::{self, Commas, Text};

/// The lines that are tried, to tell a game a line from one game on several.
const SAMPLED_LINES: usize = 12;

/// So many plies from the middle of a game are hardly ever legal from its start.
const CONVINCING_PLIES: usize = 30;

/// A longer field of a header is someone's comment.
const LONGEST_FIELD: usize = 100;

/// The games of a text, one after another.
pub(super) struct Games {
    text: Text,
    /// The header above the first game, which holds for the others too.
    header: OnceCell<String>,
    is_one_a_line: bool,
    /// The offset and the line of the next game.
    next: Option<(usize, usize)>,
}

impl Games {
    pub(super) fn of(text: Text, args: &Args) -> Games {
        let next: Option<(usize, usize)> = text.all_lines().next().map(|(line, _)| (0, line));
        Games {
            header: OnceCell::new(),
            is_one_a_line: is_one_a_line(&text, args),
            next,
            text,
        }
    }
}

impl Iterator for Games {
    type Item = Text;

    fn next(&mut self) -> Option<Text> {
        let (offset, line): (usize, usize) = self.next?;
        let rest: &str = &self.text.body()[offset..];
        let second: Option<Lexeme> = second_game(Lexer::new(rest, line, scan), self.is_one_a_line);
        self.next = second.map(|second| (offset + second.offset, second.line));
        let game: &str = &rest[..second.map_or(rest.len(), |second| second.offset)];
        let header: &str = if offset == 0 {
            ""
        } else {
            self.header.get_or_init(|| shared_header(&self.text))
        };
        Some(
            self.text
                .part(line - header.lines().count(), &[header, game].concat()),
        )
    }
}

fn shared_header(text: &Text) -> String {
    let fields: Vec<(&str, String)> = HEADER_KEYS
        .into_iter()
        .filter_map(|key| Some((key, header::field(text, key)?.value.to_owned())))
        .filter(|(_, value)| value.len() <= LONGEST_FIELD)
        .collect();
    header::write(&fields)
}

/// The lexeme that starts a second game, if there is one.
fn second_game(lexer: Lexer<'_>, is_one_a_line: bool) -> Option<Lexeme<'_>> {
    let [mut has_moves, mut has_result, mut has_position]: [bool; 3] = [false; 3];
    let (mut boundary, mut last_number): (TagBoundary, usize) = (TagBoundary::default(), 0);
    lexer.main_line().find(|lexeme| match lexeme.token {
        Token::Tag { name, .. } => boundary.is_at(name) || has_moves || has_result,
        Token::Position(_) => std::mem::replace(&mut has_position, true) || has_moves,
        Token::MoveNumber(number) => {
            let starts_again: bool = number == 1 && std::mem::replace(&mut last_number, 1) > 1;
            last_number = number;
            has_result || (lexeme.starts_line && has_moves && (starts_again || is_one_a_line))
        }
        Token::Move(_) | Token::Numeral(_) => {
            let had_moves: bool = std::mem::replace(&mut has_moves, true);
            had_moves && (has_result || (is_one_a_line && lexeme.starts_line))
        }
        Token::Result(_) => {
            has_result = has_moves;
            false
        }
        _ => false,
    })
}

/// Whether bare lines of moves are a game each. They are if each can be played from the start,
/// and either they make no single game or `--game` asks for a later one.
fn is_one_a_line(text: &Text, args: &Args) -> bool {
    let Some(lines) = first_lines(text).filter(|lines| lines.len() > 1 && lines[0].len() > 2)
    else {
        return false;
    };
    let [rule, start, _] = HEADER_KEYS.map(|key| header::field(text, key));
    if args.has(&POSITION) || start.is_some() {
        return false;
    }
    let rule: Rule = rule
        .and_then(|field| Rule::named(field.value))
        .or_else(|| args.choice(&RULE, &Rule::ALL).ok()?)
        .unwrap_or_default();
    let stands_alone = |line: &&Vec<&str>| line.len() > 1 && replay(line, rule).is_some();
    let games: Vec<&Vec<&str>> = lines.iter().take_while(stands_alone).collect();
    let evidence: usize = games.iter().skip(1).map(|game| game.len()).sum();
    if games.len() < lines.len() && evidence < CONVINCING_PLIES {
        return false;
    }
    let whole: Vec<&str> = lines.concat();
    let wants_a_later_one: bool = matches!(args.number(&GAME, 1..=usize::MAX), Ok(Some(2..)));
    let is_one_game: bool = !wants_a_later_one && replay(&whole, rule) == Some(whole.len());
    if is_one_game {
        text.note(read_as_one);
    }
    !is_one_game
}

/// The moves of each of the first lines. `None` if tags, numbers or the like tell the games apart.
fn first_lines(text: &Text) -> Option<Vec<Vec<&str>>> {
    let mut lines: Vec<Vec<&str>> = Vec::new();
    let mut last_line: usize = 0;
    for lexeme in lexer_of(text).main_line().take(MAX_PLIES) {
        match lexeme.token {
            Token::Move(house) | Token::Numeral(house) => {
                if std::mem::replace(&mut last_line, lexeme.line) != lexeme.line {
                    if lines.len() == SAMPLED_LINES {
                        break;
                    }
                    lines.push(Vec::new());
                }
                lines.last_mut()?.push(house);
            }
            Token::MoveNumber(2..) if lexeme.starts_line => return None,
            Token::Comment(_) => {}
            token if token.is_preamble() => return None,
            _ => {}
        }
    }
    Some(lines)
}

/// How many of these moves are played before the game ends. `None` if one is illegal or out of turn.
fn replay(moves: &[&str], rule: Rule) -> Option<usize> {
    let habits: Habits = Habits::of(&Lexer::new(&moves.join(" "), 1, scan));
    let usual: Position = Position::default().with_rule(rule);
    let mut record: Record<Position> = Record::new(match habits.opener {
        Some(Side::Second) => usual.passed(),
        _ => usual,
    });
    for house in moves {
        if record.outcome().is_some() {
            break;
        } else if habits.is_out_of_turn(house, record.position().turn()) {
            return None;
        }
        record.play_text(house).ok()?;
    }
    Some(record.moves().len())
}

/// Whether a line is, or may be meant for, a part of a game. A title has more words than moves.
pub(super) fn could_be_data(line: &str) -> bool {
    let is_prose = |word: &str| {
        let letters = word.chars().filter(|letter| letter.is_alphabetic());
        let foreign: usize = letters
            .clone()
            .filter(|&letter| !u8::try_from(letter).is_ok_and(|own| is_house_letter(&own)))
            .count();
        foreign > 1 && 3 * foreign > letters.count()
    };
    let bare: &str = line.split(['{', '(']).next().unwrap_or(line);
    let words = || text::words_of(bare, Commas::Separate);
    let prose: usize = words().filter(|word| is_prose(word)).count();
    let mut moves: usize = 0;
    for lexeme in Lexer::new(bare, 1, scan) {
        match lexeme.token {
            Token::Tag { .. } => return true,
            Token::Position(fields) if fields.len() > "2000-01-01".len() => return true,
            Token::Move(_) | Token::Numeral("1" | "2" | "3" | "4" | "5" | "6") => moves += 1,
            _ => {}
        }
    }
    let starts_with_a_move: bool = moves > 0 && words().next().is_some_and(|word| !is_prose(word));
    line.starts_with('[') || prose == 0 || moves + usize::from(starts_with_a_move) > prose
}

messages! {
    read_as_one() =>
        "its lines are read as one game, though each could be a game of its own; --game 2 takes the second alone",
        "ses lignes sont lues comme une seule partie, bien que chacune puisse en être une ; --game 2 prend la deuxième seule";
}
