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
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Property(Property<'a>),
    /// Text that is no SGF, or a value that never ends.
    Stray(&'a str),
}

/// The tokens of a text. The `;` between nodes is dropped, as some programs never write it.
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// The property that a further value would belong to.
    name: &'a str,
}

impl<'a> Tokens<'a> {
    /// Those from the first tree on.
    pub(super) fn of(text: &'a Text) -> Tokens<'a> {
        let mut tokens: Tokens = Tokens {
            rest: text.body(),
            line: text.all_lines().next().map_or(1, |(number, _)| number),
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
            .and_then(value_length)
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
        self.advance_while(|sign| sign.is_whitespace() || sign == ';');
        let bracket: Token = match self.rest.chars().next()? {
            '(' => Token::Open,
            ')' => Token::Close,
            _ => return Some(self.property()),
        };
        self.advance(1);
        Some(bracket)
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
fn value_length(value: &str) -> Option<usize> {
    let mut ends = value.match_indices(']').map(|(place, _)| place);
    ends.find(|&place| {
        let before: &str = value[..place].trim_end_matches('\\');
        if before.ends_with(|last: char| !last.is_ascii()) {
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
                Token::Property(_) | Token::Stray(_) => {}
            }
        }
        tokens.advance(first_tree(tokens.rest).unwrap_or(tokens.rest.len()));
        (!start.is_empty()).then(|| text.part(line, &start[..start.len() - tokens.rest.len()]))
    })
}

/// Gives `visit` the properties of the main line, and tells where the first variation starts.
pub(super) fn walk_main_line<'a>(
    text: &'a Text,
    mut visit: impl FnMut(Property<'a>) -> Result<(), Failure>,
) -> Result<Option<usize>, Failure> {
    let mut tokens: Tokens = Tokens::of(text);
    let (mut depth, mut is_main, mut variation): (usize, bool, Option<usize>) = (0, true, None);
    while let Some(token) = tokens.next() {
        match token {
            Token::Open => {
                depth += 1;
                variation = variation.or((!is_main).then_some(tokens.line));
            }
            Token::Close if depth <= 1 => return Ok(variation),
            // The main line takes the first branch of every fork, so it is the first to end.
            Token::Close => (depth, is_main) = (depth - 1, false),
            Token::Property(property) if is_main => visit(property)?,
            Token::Property(_) => {}
            Token::Stray(found) => return Err(text.unexpected(tokens.line, found, A_PROPERTY)),
        }
    }
    Err(text.refuse_line(tokens.line, cut_short))
}

messages! {
    cut_short() =>
        "the file ends before the \")\" that closes the game", "le fichier s'arrête avant la « ) » qui ferme la partie";
}
