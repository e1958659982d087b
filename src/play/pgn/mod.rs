//! Portable Game Notation, with each game's own moves: tags, then moves with `{comments}` and
//! `(variations)`. Awalé's `.ogn` is the same format.

mod clock_command;
pub(crate) mod dialect;
mod escapes;
pub(crate) mod reader;
pub(crate) mod tokens;
pub(crate) mod writer;

use self::dialect::{Dialect, VARIANT};
use self::reader::Unambiguous;
use self::tokens::{Lexeme, Lexer, Token};
use crate::error::Failure;
use crate::i18n::{excerpt, messages};
use crate::storage::move_list::Loaded;
use crate::storage::text::Text;

/// Whether a text has what no list of moves has. A list may put its moves in parentheses, so
/// there a variation needs its number, or a file that is named `.pgn`.
pub(crate) fn is_pgn<G: Dialect>(text: &Text) -> bool {
    let (is_named_so, mut follows_open): (bool, bool) = (text.has_extension("pgn"), false);
    Lexer::of(text, G::scan).any(|Lexeme { token, depth, .. }| {
        let is_in_front: bool = std::mem::replace(&mut follows_open, token == Token::Open);
        match token {
            Token::Tag { .. } | Token::Comment(_) => true,
            Token::MoveNumber(_) => is_in_front,
            Token::Move(_) => is_named_so && depth == 0,
            _ => false,
        }
    })
}

/// The games of a file. Each ends with its result, or where the tags of the next begin.
pub(crate) fn games<G: Dialect>(text: &Text) -> impl Iterator<Item = Text> + use<G> {
    let could_be_data = |line: &str| {
        let mut tokens = Lexer::new(line, 1, G::scan).map(|lexeme| lexeme.token);
        line.starts_with(['[', '{'])
            || tokens.any(|token| matches!(token, Token::Move(_) | Token::Tag { .. }))
    };
    let text: Text = text.without_title(could_be_data);
    let mut next: Option<(usize, usize)> = Some((0, text.first_line()));
    std::iter::from_fn(move || {
        let (offset, line): (usize, usize) = next?;
        let rest: &str = &text.body()[offset..];
        let second: Option<Lexeme> = second_game(Lexer::new(rest, line, G::scan));
        next = second.map(|second| (offset + second.offset, second.line));
        Some(text.part(
            line,
            &rest[..second.map_or(rest.len(), |second| second.offset)],
        ))
    })
}

/// The lexeme that starts a second game, if there is one.
fn second_game(lexer: Lexer<'_>) -> Option<Lexeme<'_>> {
    let (mut boundary, mut has_moves, mut has_result) = (TagBoundary::default(), false, false);
    lexer.main_line().find(|lexeme| match lexeme.token {
        Token::Tag { name, .. } => boundary.is_at(name) || has_moves || has_result,
        Token::MoveNumber(_) | Token::Move(_) => {
            std::mem::replace(&mut has_moves, true) && has_result
        }
        Token::Result(_) => {
            has_result = true;
            false
        }
        _ => false,
    })
}

/// Finds the end of a game without a move, which shows only in its first tag coming again.
#[derive(Default)]
pub(crate) struct TagBoundary<'a> {
    first: Option<&'a str>,
}

impl<'a> TagBoundary<'a> {
    /// Whether the next tag, of this name, belongs to another game.
    pub(crate) fn is_at(&mut self, name: &'a str) -> bool {
        let comes_again: bool = self.first == Some(name) && [VARIANT, "Event"].contains(&name);
        self.first.get_or_insert(name);
        comes_again
    }
}

/// What a game says of its start, as the `# key: value` lines of a list of moves would say it.
pub(crate) fn header<G: Dialect>(text: &Text) -> Text {
    let comments = text.all_lines().map(|(_, line)| line);
    let mut lines: Vec<String> = comments
        .take_while(|line| line.is_empty() || line.starts_with('#'))
        .map(str::to_owned)
        .collect();
    for lexeme in Lexer::of(text, G::scan).take_while(|lexeme| lexeme.token.is_preamble()) {
        if let Token::Tag { name, value } = lexeme.token
            && let Some((_, key)) = G::START_TAGS
                .iter()
                .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
        {
            // Each stays on its own line, for the errors to name.
            lines.resize(
                lines.len().max(lexeme.line - text.first_line()),
                String::new(),
            );
            lines.push(format!("# {key}: {value}"));
        }
    }
    text.part(text.first_line(), &lines.join("\n"))
}

/// Reads one game from `start`, which has obeyed its [`header`].
pub(crate) fn read<G: Dialect>(start: G, text: &Text) -> Result<Loaded<G>, Failure> {
    let own: &str = start.variant_name();
    let loaded: Loaded<G> = reader::read(start, text, &Unambiguous)?;
    if let Some(stated) = loaded.record.tags.known(VARIANT).map(excerpt)
        && !stated.eq_ignore_ascii_case(own)
    {
        text.note(move |lang| other_variant(lang, &stated, own));
    }
    Ok(loaded)
}

messages! {
    other_variant(stated: &str, own: &str) =>
        "the variant \"{stated}\" is read as {own}", "la variante « {stated} » est lue comme {own}";
}
