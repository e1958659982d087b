//! The words of a game file. A list of moves and an `.ogn` have one grammar, so that neither
//! depends on its name.

use super::position;

/// One word, sign or comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[Round "1"]`. The value still has its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A position at the start of a line.
    Position(&'a str),
    /// `12.`, `12...` or `12)`.
    MoveNumber(usize),
    /// The letter of a house.
    Letter(&'a str),
    /// Bare digits: a house, or the number of a spreadsheet's row.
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

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub(super) token: Token<'a>,
    pub(super) line: usize,
    /// In bytes, from the start of the source.
    pub(super) offset: usize,
    pub(super) starts_line: bool,
    /// How many variations hold it. A parenthesis is inside its own.
    pub(super) depth: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    offset: usize,
    line: usize,
    starts_line: bool,
    depth: usize,
    /// The letters still to come of a word such as `FfBe`.
    letters_left: usize,
}

impl<'a> Lexer<'a> {
    /// `line` is the number of the source's first line.
    pub(super) fn new(source: &'a str, line: usize) -> Lexer<'a> {
        Lexer {
            source,
            offset: 0,
            line,
            starts_line: true,
            depth: 0,
            letters_left: 0,
        }
    }

    /// The lexemes that no variation holds.
    pub(super) fn main_line(self) -> impl Iterator<Item = Lexeme<'a>> {
        self.filter(|lexeme| lexeme.depth == 0)
    }

    /// The source from a lexeme to the end of the one last read.
    pub(super) fn source_from(&self, lexeme: Lexeme) -> &'a str {
        &self.source[lexeme.offset..self.offset]
    }

    /// The token that starts `rest`, and its length. `None` stands for text that says nothing.
    fn scan(&mut self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        if self.letters_left > 0 {
            self.letters_left -= 1;
            return (Some(Token::Letter(&rest[..1])), 1);
        }
        let whole =
            |token: fn(&'a str) -> Token<'a>, length: usize| (Some(token(&rest[..length])), length);
        match rest.as_bytes() {
            [b' ' | b'\n' | b',' | b';' | b'"', ..] => (None, 1),
            [b'#', ..] if self.depth == 0 || self.starts_line => {
                (None, rest.find('\n').unwrap_or(rest.len()))
            }
            // The fence of a block that was copied from Markdown.
            [b'`', b'`', b'`', ..] => (None, word_length(rest)),
            [b'{', ..] => match rest.find('}') {
                Some(end) => (Some(Token::Comment(rest[1..end].trim())), end + 1),
                None => (Some(Token::EndlessComment), rest.len()),
            },
            [b'(', ..] => (Some(Token::Open), 1),
            [b')', ..] if self.depth > 0 => (Some(Token::Close), 1),
            // The history adds each house's number to its letter.
            [b'[', b'1'..=b'6', b']', ..] => (None, 3),
            [b'[', ..] if self.depth == 0 => match tag(rest) {
                Some((tag, length)) => (Some(tag), length),
                None => whole(Token::Stray, rest.find('\n').unwrap_or(rest.len())),
            },
            [b'!' | b'?', ..] => whole(Token::Mark, span(rest, |byte| b"!?".contains(&byte))),
            [b'$', b'0'..=b'9', ..] => whole(Token::Mark, 1 + digits(&rest[1..])),
            // The seeds captured follow from the rules, and need not be believed.
            [b'+', b'0'..=b'9', ..] => (None, 1 + digits(&rest[1..])),
            [b'.', b'.', ..] => (None, span(rest, |byte| byte == b'.')),
            _ => {
                if self.starts_line
                    && self.depth == 0
                    && let Some(length) = position::length_at_start(rest)
                {
                    whole(Token::Position, length)
                } else if let Some(length) = result_length(rest) {
                    whole(Token::Result, length)
                } else if let Some((number, length)) = self.move_number(rest) {
                    (Some(Token::MoveNumber(number)), length)
                } else {
                    self.scan_word(&rest[..word_length(rest)])
                }
            }
        }
    }

    fn scan_word(&mut self, word: &'a str) -> (Option<Token<'a>>, usize) {
        let token: Token = match word.as_bytes() {
            bytes if bytes.iter().all(is_house_letter) => {
                self.letters_left = word.len() - 1;
                return (Some(Token::Letter(&word[..1])), 1);
            }
            bytes if bytes.iter().all(u8::is_ascii_digit) => Token::Numeral(word),
            // PlayStrategy names the first and last houses as squares: North's row is the second,
            // and its columns run from South's left.
            [column, row @ (b'1' | b'2'), last, b'1' | b'2']
                if is_house_letter(column) && is_house_letter(last) =>
            {
                let column: usize = usize::from(column.to_ascii_lowercase() - b'a');
                Token::Letter(&["ABCDEF", "fedcba"][usize::from(row - b'1')][column..=column])
            }
            _ => Token::Stray(word),
        };
        (Some(token), word.len())
    }

    /// The number that starts `rest`, and its length. `1.5` could be many things, and is none.
    fn move_number(&self, rest: &str) -> Option<(usize, usize)> {
        let (number, after): (&str, &str) = rest.split_at(digits(rest));
        let sign: usize = match after.as_bytes() {
            [b')', ..] if self.depth == 0 => 1,
            [b'.', b'0'..=b'9', ..] => return None,
            [b'.', ..] => span(after, |byte| byte == b'.'),
            _ => return None,
        };
        Some((number.parse().ok()?, number.len() + sign))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        while self.offset < self.source.len() {
            let (offset, line, starts_line): (usize, usize, bool) =
                (self.offset, self.line, self.starts_line);
            let rest: &str = &self.source[offset..];
            let (token, length): (Option<Token>, usize) = self.scan(rest);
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

pub(super) fn is_house_letter(byte: &u8) -> bool {
    matches!(byte, b'A'..=b'F' | b'a'..=b'f')
}

/// The length of the run of bytes that starts a text.
fn span(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

fn digits(text: &str) -> usize {
    span(text, |byte| byte.is_ascii_digit())
}

fn parts_words(byte: u8) -> bool {
    b" \n,;\"{()[!?$+".contains(&byte)
}

/// A sign that starts no token starts a stray word.
fn word_length(rest: &str) -> usize {
    1 + rest
        .bytes()
        .skip(1)
        .take_while(|&byte| !parts_words(byte))
        .count()
}

/// The tag that starts `rest`, and its length.
fn tag(rest: &str) -> Option<(Token<'_>, usize)> {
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
            return Some((Token::Tag { name, value }, rest.len() - after.len()));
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
            let north: &str = dash.strip_prefix('-')?.trim_start_matches(' ');
            &north[past_points(north)?..]
        }
    };
    let ends_here: bool = after.bytes().next().is_none_or(parts_words);
    ends_here.then_some(rest.len() - after.len())
}
