//! The words of a game file. All but the moves are the same in every game.

use crate::storage::text::Text;

/// One word, sign or comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// `[Round "1"]`. The value still has its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A position at the start of a line.
    Position(&'a str),
    /// `12.`, `12...` or `12)`.
    MoveNumber(usize),
    /// What looks like a move, legal or not.
    Move(&'a str),
    /// Bare digits: a house of Awalé, or the number of a spreadsheet's row.
    Numeral(&'a str),
    /// `?!` or `$14`.
    Mark(&'a str),
    /// What stands between braces.
    Comment(&'a str),
    /// A brace that nothing closes.
    EndlessComment,
    Open,
    Close,
    /// `25-23`, `1/2-1/2` or `*`.
    Result(&'a str),
    /// Anything else.
    Stray(&'a str),
}

impl Token<'_> {
    /// Whether it may stand before the moves. `moves` is the word after a position.
    pub(crate) fn is_preamble(self) -> bool {
        match self {
            Token::Tag { .. } | Token::Position(_) | Token::Comment(_) => true,
            Token::Stray(word) => word.eq_ignore_ascii_case("moves"),
            _ => false,
        }
    }
}

/// What starts a text, with its length in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scan<'a> {
    Token(Token<'a>, usize),
    /// Text that says nothing.
    Blank(usize),
    /// Moves of one letter each, as in `FfBe`.
    Letters(usize),
}

impl<'a> Scan<'a> {
    /// The token that is made of the first `length` bytes of `rest`.
    pub(crate) fn whole(token: fn(&'a str) -> Token<'a>, rest: &'a str, length: usize) -> Scan<'a> {
        Scan::Token(token(&rest[..length]), length)
    }
}

/// Finds a game's own words. It is told whether the text starts a line, outside any variation.
pub(crate) type Scanner = fn(&str, bool) -> Option<Scan<'_>>;

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme<'a> {
    pub(crate) token: Token<'a>,
    pub(crate) line: usize,
    /// In bytes, from the start of the source.
    pub(crate) offset: usize,
    pub(crate) starts_line: bool,
    /// How many variations hold it. A parenthesis is inside its own.
    pub(crate) depth: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Lexer<'a> {
    source: &'a str,
    scan_own: Scanner,
    offset: usize,
    line: usize,
    starts_line: bool,
    depth: usize,
    /// The letters still to come of a word such as `FfBe`.
    letters_left: usize,
}

impl<'a> Lexer<'a> {
    /// `line` is the number of the source's first line.
    pub(crate) fn new(source: &'a str, line: usize, scan_own: Scanner) -> Lexer<'a> {
        Lexer {
            source,
            scan_own,
            offset: 0,
            line,
            starts_line: true,
            depth: 0,
            letters_left: 0,
        }
    }

    pub(crate) fn of(text: &'a Text, scan_own: Scanner) -> Lexer<'a> {
        Lexer::new(text.body(), text.first_line(), scan_own)
    }

    /// The lexemes that no variation holds.
    pub(crate) fn main_line(self) -> impl Iterator<Item = Lexeme<'a>> {
        self.filter(|lexeme| lexeme.depth == 0)
    }

    /// The source from a lexeme to the end of the one last read.
    pub(crate) fn source_from(&self, lexeme: Lexeme) -> &'a str {
        &self.source[lexeme.offset..self.offset]
    }

    fn look(&self, rest: &'a str) -> Scan<'a> {
        let end_of_line = || rest.find('\n').unwrap_or(rest.len());
        match rest.as_bytes() {
            _ if self.letters_left > 0 => Scan::Letters(self.letters_left),
            [b' ' | b'\n' | b',' | b';' | b'"', ..] => Scan::Blank(1),
            [b'#', ..] if self.depth == 0 || self.starts_line => Scan::Blank(end_of_line()),
            // The fence of a block that was copied from Markdown.
            [b'`', b'`', b'`', ..] => Scan::Blank(word_length(rest)),
            [b'{', ..] => match rest.find('}') {
                Some(end) => Scan::Token(Token::Comment(rest[1..end].trim()), end + 1),
                None => Scan::Token(Token::EndlessComment, rest.len()),
            },
            [b'(', ..] => Scan::Token(Token::Open, 1),
            [b')', ..] if self.depth > 0 => Scan::Token(Token::Close, 1),
            [b'[', ..] if self.depth == 0 => (self.scan_own)(rest, false)
                .or_else(|| tag(rest))
                .unwrap_or_else(|| Scan::whole(Token::Stray, rest, end_of_line())),
            [b'!' | b'?', ..] => {
                Scan::whole(Token::Mark, rest, span(rest, |byte| b"!?".contains(&byte)))
            }
            [b'$', b'0'..=b'9', ..] => Scan::whole(Token::Mark, rest, 1 + digits(&rest[1..])),
            [b'.', b'.', ..] => Scan::Blank(span(rest, |byte| byte == b'.')),
            _ => (self.scan_own)(rest, self.starts_line && self.depth == 0)
                .or_else(|| Some(Scan::whole(Token::Result, rest, result_length(rest)?)))
                .or_else(|| self.move_number(rest))
                .unwrap_or_else(|| match word_length(rest) {
                    length if length == digits(rest) => Scan::whole(Token::Numeral, rest, length),
                    length => Scan::whole(Token::Stray, rest, length),
                }),
        }
    }

    /// The number that starts `rest`. `1.5` could be many things, and is none.
    fn move_number(&self, rest: &str) -> Option<Scan<'a>> {
        let (number, after): (&str, &str) = rest.split_at(digits(rest));
        let sign: usize = match after.as_bytes() {
            [b')', ..] if self.depth == 0 => 1,
            [b'.', b'0'..=b'9', ..] => (self.scan_own)(&after[1..], false).map(|_| 1)?,
            [b'.', ..] => span(after, |byte| byte == b'.'),
            _ => return None,
        };
        Some(Scan::Token(
            Token::MoveNumber(number.parse().ok()?),
            number.len() + sign,
        ))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        while self.offset < self.source.len() {
            let (offset, line, starts_line): (usize, usize, bool) =
                (self.offset, self.line, self.starts_line);
            let rest: &str = &self.source[offset..];
            let (token, length): (Option<Token>, usize) = match self.look(rest) {
                Scan::Token(token, length) => (Some(token), length),
                Scan::Blank(length) => (None, length),
                Scan::Letters(count) => {
                    self.letters_left = count - 1;
                    (Some(Token::Move(&rest[..1])), 1)
                }
            };
            self.offset += length;
            self.line += rest
                .bytes()
                .take(length)
                .filter(|&own| own == b'\n')
                .count();
            self.starts_line = token.is_none() && (starts_line || self.line > line);
            let Some(token) = token else { continue };
            let depth: usize = self.depth + usize::from(token == Token::Open);
            self.depth = depth - usize::from(token == Token::Close);
            return Some(Lexeme {
                token,
                line,
                offset,
                starts_line,
                depth,
            });
        }
        None
    }
}

/// The length of the run of bytes that starts a text.
pub(crate) fn span(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

pub(crate) fn digits(text: &str) -> usize {
    span(text, |byte| byte.is_ascii_digit())
}

fn parts_words(byte: u8) -> bool {
    b" \n,;\"{()[!?$+".contains(&byte)
}

/// A sign that starts no token starts a stray word.
pub(crate) fn word_length(rest: &str) -> usize {
    1 + rest
        .bytes()
        .skip(1)
        .take_while(|&byte| !parts_words(byte))
        .count()
}

/// The tag that starts `rest`.
fn tag(rest: &str) -> Option<Scan<'_>> {
    let opening: usize = rest.find(['"', '\n'])?;
    let quoted: &str = rest[opening..].strip_prefix('"')?;
    let mut is_escaped: bool = false;
    for (index, byte) in quoted.bytes().take_while(|&own| own != b'\n').enumerate() {
        if byte == b'"'
            && !is_escaped
            && let Some(after) = quoted[index + 1..]
                .trim_start_matches(' ')
                .strip_prefix(']')
        {
            let (name, value): (&str, &str) = (rest[1..opening].trim(), quoted[..index].trim());
            return Some(Scan::Token(
                Token::Tag { name, value },
                rest.len() - after.len(),
            ));
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The length of the result that starts `rest`, if one does.
fn result_length(rest: &str) -> Option<usize> {
    let past_points = |text: &'_ str| -> Option<usize> {
        let half: Option<&str> = ["1/2", "½"].into_iter().find(|own| text.starts_with(own));
        Some(half.map_or_else(|| digits(text), str::len)).filter(|&length| length > 0)
    };
    let after: &str = match rest.strip_prefix('*') {
        Some(after) => after,
        None => {
            let dash: &str = rest[past_points(rest)?..].trim_start_matches(' ');
            let second: &str = dash.strip_prefix('-')?.trim_start_matches(' ');
            &second[past_points(second)?..]
        }
    };
    let ends_here: bool = after.bytes().next().is_none_or(parts_words);
    ends_here.then_some(rest.len() - after.len())
}
