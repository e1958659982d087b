//! Oware Game Notation: tags in brackets, then numbered moves.

use std::fmt::Write as _;

use super::replay::{letters_of, replay, stated_start};
use crate::awale::rules::Rule;
use crate::awale::rules::position::Position;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Phrase, messages, printable};
use crate::record::Record;
use crate::storage::move_list::Loaded;
use crate::storage::text::{self, Commas, Text};
use crate::terminal::style;

const WIDEST_LINE: usize = 79;

const A_TAG: Phrase = Phrase::new(
    "a tag such as [Round \"1\"]",
    "une balise telle que [Round \"1\"]",
);
const A_VARIANT: Phrase = Phrase::new(
    "the variant \"Oware Abapa\" or \"Awale coursework\"",
    "la variante « Oware Abapa » ou « Awale coursework »",
);
const THE_END: Phrase = Phrase::new(
    "the end of the file, which holds one game",
    "la fin du fichier, qui ne contient qu'une partie",
);

messages! {
    never_closed(bracket: char) =>
        "this \"{bracket}\" is never closed", "ce « {bracket} » n'est jamais refermé";
}

fn variant(rule: Rule) -> &'static str {
    match rule {
        Rule::Abapa => "Oware Abapa",
        Rule::Coursework => "Awale coursework",
    }
}

/// The game as Aualé would write it.
pub(crate) fn write(record: &Record<Position>, players: [&str; 2]) -> String {
    let (start, end): (&Position, &Position) = (record.start(), record.position());
    let result: Option<String> = end
        .ending()
        .map(|_| format!("{}-{}", end.score(Side::First), end.score(Side::Second)));
    let mut ogn: String = format!("[Variant \"{}\"]\n", variant(start.rule()));
    for tag in ["Event", "Site", "Date", "Round"] {
        let _ = writeln!(ogn, "[{tag} \"?\"]");
    }
    for (tag, player) in ["South", "North"].into_iter().zip(players) {
        let _ = writeln!(ogn, "[{tag} \"{}\"]", player_tag(player));
    }
    let _ = writeln!(ogn, "[Result \"{}\"]", result.as_deref().unwrap_or("*"));
    if !start.is_start() {
        let _ = writeln!(ogn, "[FEN \"{start}\"]");
    }
    ogn.push('\n');

    let mut tokens: Vec<String> = Vec::new();
    for (ply, (step, house)) in record.line().windows(2).zip(record.moves()).enumerate() {
        if ply % 2 == 0 {
            tokens.push(format!("{}.", ply / 2 + 1));
        }
        tokens.push(
            match step[1].score(house.owner()) - step[0].store(house.owner()) {
                0 => house.to_string(),
                gain => format!("{house}+{gain}"),
            },
        );
    }
    tokens.extend(result);
    for line in style::wrap(&tokens.join(" "), WIDEST_LINE) {
        let _ = writeln!(ogn, "{line}");
    }
    ogn
}

/// A computer goes by its name on the command line. A person's name is unknown.
fn player_tag(player: &str) -> String {
    match player {
        "h" | "H" => "?".to_owned(),
        _ => printable(player).replace('\\', "\\\\").replace('"', "\\\""),
    }
}

/// Reads a game. It begins at `start`, unless its tags say otherwise.
pub(crate) fn read(text: &Text, mut start: Position) -> Result<Loaded<Position>, Failure> {
    let mut lines = text.lines();
    let mut first_moves: Option<(usize, &str)> = None;
    for (number, mut line) in lines.by_ref() {
        while line.starts_with('[') {
            let (name, value, rest): (&str, &str, &str) =
                split_tag(line).ok_or_else(|| text.unexpected(number, line, A_TAG))?;
            start = obey_tag(text, number, name, value.trim(), start)?;
            line = rest.trim_start_matches([' ', ';', ',']);
        }
        if !line.is_empty() {
            first_moves = Some((number, line));
            break;
        }
    }
    let main_line: String = without_asides(text, first_moves.into_iter().chain(lines))?;
    let mut words = (first_moves.map_or(1, |(number, _)| number)..)
        .zip(main_line.lines())
        .flat_map(|(number, line)| {
            text::words_of(line, Commas::Separate).map(move |word| (number, word))
        });
    let moves = words.by_ref().take_while(|(_, word)| !is_result(word));
    let moves = moves.map(|(number, word)| (number, without_remarks(word)));
    let loaded: Loaded<Position> = replay(text, start, moves)?;
    match words.next() {
        Some((number, word)) => Err(text.unexpected(number, word, THE_END)),
        None => Ok(loaded),
    }
}

/// The name and raw value of the tag that starts a line, and the rest of the line.
fn split_tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, quoted): (&str, &str) = line.strip_prefix('[')?.split_once('"')?;
    let mut escaped: bool = false;
    let end: usize = quoted.find(|letter: char| {
        let closes: bool = letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        closes
    })?;
    let rest: &str = quoted[end + 1..].trim_start().strip_prefix(']')?;
    Some((name.trim(), &quoted[..end], rest))
}

/// The start of the game, once a tag has had its say.
fn obey_tag(
    text: &Text,
    line: usize,
    name: &str,
    value: &str,
    start: Position,
) -> Result<Position, Failure> {
    if name.eq_ignore_ascii_case("FEN") {
        return stated_start(text, line, value, start);
    }
    if !name.eq_ignore_ascii_case("Variant") || value == "?" {
        return Ok(start);
    }
    let is_named = |rule: &Rule| value.eq_ignore_ascii_case(variant(*rule));
    match Rule::ALL.into_iter().find(is_named) {
        Some(rule) => Ok(start.with_rule(rule)),
        None => Err(text.unexpected(line, value, A_VARIANT)),
    }
}

/// The lines with their `{ comments }` and `( variations )` blanked out, as far apart as they were.
fn without_asides<'a>(
    text: &Text,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<String, Failure> {
    let mut open: Vec<(usize, char)> = Vec::new();
    let mut kept: String = String::new();
    let mut previous: Option<usize> = None;
    for (number, line) in lines {
        kept.extend(std::iter::repeat_n(
            '\n',
            number - previous.replace(number).unwrap_or(number),
        ));
        let blank = |letter: char| {
            match (open.last(), letter) {
                (Some((_, '{')), '}') | (Some((_, '(')), ')') => drop(open.pop()),
                (Some((_, '{')), _) => {}
                (_, '{' | '(') => open.push((number, letter)),
                (Some(_), _) => {}
                (None, _) => return letter,
            }
            ' '
        };
        kept.extend(line.chars().map(blank));
    }
    match open.first() {
        Some(&(line, bracket)) => {
            Err(text.refuse_line(line, move |lang| never_closed(lang, bracket)))
        }
        None => Ok(kept),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_result(word: &str) -> bool {
    let scores: Option<(&str, &str)> = word.split_once('-');
    word == "*" || scores.is_some_and(|(south, north)| is_number(south) && is_number(north))
}

/// `F+2!` is `F`: the seeds follow from the rules, and need not be believed.
fn without_remarks(word: &str) -> &str {
    let bare: &str = word.trim_end_matches(['!', '?']);
    match bare.split_once('+') {
        Some((letter, seeds)) if is_number(seeds) && letters_of(letter).is_some() => letter,
        _ if letters_of(bare).is_some() => bare,
        _ => word,
    }
}
