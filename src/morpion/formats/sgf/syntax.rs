//! The brackets and properties of SGF, whatever the game. Nothing here recurses, so depth is free.

use crate::error::Failure;
use crate::i18n::{Phrase, messages};
use crate::storage::text::Text;

const A_PROPERTY: Phrase = Phrase::new("a property such as B[hh]", "une propriété comme B[hh]");

/// One value of a property. `AB[hh][ii]` gives two.
#[derive(Clone, Copy, Debug)]
pub(super) struct Property<'a> {
    pub(super) line: usize,
    name: &'a str,
    /// As the file has it, with its backslashes.
    pub(super) value: &'a str,
}

impl Property<'_> {
    /// Its name in capitals. Old files spell `AB` as `AddBlack`.
    pub(super) fn name(&self) -> String {
        if self.name.contains(char::is_uppercase) {
            self.name.matches(char::is_uppercase).collect()
        } else {
            self.name.to_uppercase()
        }
    }

    /// Its value as text.
    pub(super) fn text(&self) -> String {
        unescape(self.value)
    }
}

/// A backslash makes the next letter plain, and takes a line break away.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut letters) = (String::with_capacity(value.len()), value.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(letters.next().filter(|&next| next != '\n')),
            _ => text.push(letter),
        }
    }
    text
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A value as it should have been escaped. A colon keeps its backslash, as it may part two values.
pub(super) fn escape_again(value: &str) -> String {
    let parts: Vec<String> = value
        .split("\\\\")
        .map(|part| {
            let pieces: Vec<String> = part
                .split("\\:")
                .map(|piece| escape(&unescape(piece)))
                .collect();
            pieces.join("\\:")
        })
        .collect();
    parts.join("\\\\")
}

pub(super) enum Token<'a> {
    Open,
    Close,
    /// The `;` that starts a node. Some programs never write it.
    Node,
    Property(Property<'a>),
    /// Text that is no SGF, or a value that never ends.
    Stray(&'a str),
}

/// The tokens of a text.
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
    is_legacy: bool,
    /// The property that a further value would belong to.
    name: &'a str,
}

impl<'a> Tokens<'a> {
    /// Those from the first tree on.
    pub(super) fn of(text: &'a Text) -> Tokens<'a> {
        let mut tokens: Tokens = Tokens {
            rest: text.body(),
            line: text.first_line(),
            is_legacy: text.is_legacy(),
            name: "",
        };
        tokens.advance(first_tree(text.body()).unwrap_or(0));
        tokens
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest): (&str, &str) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn advance_while(&mut self, holds: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(holds).len())
    }

    fn property(&mut self) -> Token<'a> {
        let start: &str = self.rest;
        match self.advance_while(|sign| sign.is_ascii_alphabetic()) {
            "" => {}
            name => self.name = name,
        }
        self.advance_while(char::is_whitespace);
        let (line, name): (usize, &str) = (self.line, self.name);
        let Some(length) = self
            .rest
            .strip_prefix('[')
            .filter(|_| !name.is_empty())
            .and_then(|value| value_length(value, self.is_legacy))
        else {
            self.rest = "";
            return Token::Stray(start.lines().next().unwrap_or_default());
        };
        let value: &str = self.advance(length + "[]".len())[1..=length].trim();
        Token::Property(Property { line, name, value })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.advance_while(char::is_whitespace);
        let sign: Token = match self.rest.chars().next()? {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => return Some(self.property()),
        };
        self.advance(1);
        Some(sign)
    }
}

/// Where the first `(;` stands.
pub(super) fn first_tree(body: &str) -> Option<usize> {
    let mut opens = body.match_indices('(').map(|(place, _)| place);
    opens.find(|&place| body[place + 1..].trim_start().starts_with(';'))
}

/// The length of a value, up to its `]`.
///
/// In Big5 and GBK a letter's second byte may be `\` or `]`, which not every writer escapes.
/// After such a letter, only what follows tells whether the value has ended.
fn value_length(value: &str, is_legacy: bool) -> Option<usize> {
    let mut ends = value.match_indices(']').map(|(place, _)| place);
    ends.find(|&place| {
        let before: &str = value[..place].trim_end_matches('\\');
        if is_legacy && before.ends_with(|last: char| !last.is_ascii()) {
            let after: &str = value[place + 1..].trim_start_matches([';', '(', ')', ' ', '\n']);
            after.is_empty()
                || after
                    .trim_start_matches(|sign: char| sign.is_ascii_uppercase())
                    .starts_with('[')
        } else {
            (place - before.len()).is_multiple_of(2)
        }
    })
}

/// The games of a collection. The last runs to the end of the file, whatever stands there.
pub(super) fn trees(text: &Text) -> impl Iterator<Item = Text> {
    let mut tokens: Tokens = Tokens::of(text);
    std::iter::from_fn(move || {
        let (start, line): (&str, usize) = (tokens.rest, tokens.line);
        let mut depth: usize = 0;
        for token in tokens.by_ref() {
            match token {
                Token::Open => depth += 1,
                Token::Close if depth <= 1 => break,
                Token::Close => depth -= 1,
                Token::Node | Token::Property(_) | Token::Stray(_) => {}
            }
        }
        tokens.advance(first_tree(tokens.rest).unwrap_or(tokens.rest.len()));
        (!start.is_empty()).then(|| text.part(line, &start[..start.len() - tokens.rest.len()]))
    })
}

/// Gives `visit` the properties of the main line, and checks the syntax of the whole tree.
pub(super) fn walk_main_line<'a>(
    text: &'a Text,
    mut visit: impl FnMut(Property<'a>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut tokens: Tokens = Tokens::of(text);
    let (mut depth, mut is_main): (usize, bool) = (0, true);
    while let Some(token) = tokens.next() {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return Ok(()),
            // The main line takes the first branch of every fork, so it is the first to end.
            Token::Close => (depth, is_main) = (depth - 1, false),
            Token::Property(property) if is_main => visit(property)?,
            Token::Node | Token::Property(_) => {}
            Token::Stray(found) => return Err(text.unexpected(tokens.line, found, A_PROPERTY)),
        }
    }
    Err(text.refuse_line(tokens.line, cut_short))
}

messages! {
    cut_short() =>
        "the file ends before the \")\" that closes the game", "le fichier s'arrête avant la « ) » qui ferme la partie";
}
