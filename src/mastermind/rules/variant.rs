//! The size of a game, and which codes and answers it allows.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::code::{Code, MAX_DIGIT, MAX_LENGTH, Pegs};
use crate::random::Rng;

pub(crate) const LENGTHS: RangeInclusive<usize> = 2..=MAX_LENGTH;
pub(crate) const DIGITS: RangeInclusive<usize> = 2..=ALL_DIGITS;
/// Only a game of so many digits has the 0.
pub(crate) const ALL_DIGITS: usize = MAX_DIGIT as usize + 1;
pub(crate) const TRIES: RangeInclusive<usize> = 1..=1000;

/// The size of a game. The default is the coursework's: 4 digits from 1 to 6, and 12 tries.
///
/// ```
/// use ludotheque::mastermind::Rules;
///
/// assert_eq!(Rules::default().code_count(), 1296);
/// assert_eq!(Rules::new(4, 6)?.without_repeats()?.code_count(), 360);
/// # Ok::<(), ludotheque::mastermind::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    length: usize,
    digits: u8,
    tries: usize,
    repeats: bool,
    scoring: Scoring,
}

/// What the two parts of an answer are called. The well placed digits always come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// The coursework's pegs.
    #[default]
    WhiteRed,
    /// Those of the board game, and of the papers.
    BlackWhite,
    BullsAndCows,
}

impl Scoring {
    pub(crate) const ALL: [Scoring; 3] = [
        Scoring::WhiteRed,
        Scoring::BlackWhite,
        Scoring::BullsAndCows,
    ];

    /// Its name in files and on the command line.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Scoring::WhiteRed => "white-red",
            Scoring::BlackWhite => "black-white",
            Scoring::BullsAndCows => "bulls-cows",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Scoring> {
        Scoring::ALL
            .into_iter()
            .find(|own| own.name().eq_ignore_ascii_case(name))
    }
}

/// Why no game has these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is not from 2 to 8.
    Length(usize),
    /// The number of digits is not from 2 to 10.
    Digits(usize),
    /// The number of tries is not from 1 to 1000.
    Tries(usize),
    /// There are too few digits to fill a code without repeating one.
    TooFewDigits {
        /// The length of a code.
        length: usize,
        /// The number of digits.
        digits: usize,
    },
}

/// Why something is not a code under the rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// It holds something other than the digits in play.
    Digit {
        /// The first such character.
        found: char,
        /// The highest digit in play.
        highest: usize,
    },
    /// All ten digits are in play, and it holds this, which is none.
    NotADigit(char),
    /// It is too short or too long.
    Length {
        /// The number of digits that it has.
        found: usize,
        /// The length of a code.
        expected: usize,
    },
    /// This digit comes twice, and repeats are banned.
    Repeat(u8),
}

/// Why something is not an answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PegsError {
    /// This text is not two numbers.
    Unreadable(String),
    /// There are more pegs than places.
    TooMany {
        /// The number of pegs.
        found: usize,
        /// The length of a code.
        length: usize,
    },
    /// All digits but one are well placed, so that the last has no other place to go.
    LoneNear,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}

impl Rules {
    pub(crate) const CLASSIC: Rules = Rules {
        length: 4,
        digits: 6,
        tries: 12,
        repeats: true,
        scoring: Scoring::WhiteRed,
    };
    /// The size of Super Mastermind.
    pub(crate) const SUPER: Rules = Rules {
        length: 5,
        digits: 8,
        ..Rules::CLASSIC
    };
    /// Bulls and Cows: four different digits out of ten.
    pub(crate) const BULLS_AND_COWS: Rules = Rules {
        digits: ALL_DIGITS as u8,
        repeats: false,
        scoring: Scoring::BullsAndCows,
        ..Rules::CLASSIC
    };

    /// Codes of `length` digits from 1 to `digits`, with repeats and 12 tries. Ten digits are 0 to 9.
    pub fn new(length: usize, digits: usize) -> Result<Rules, RulesError> {
        if !LENGTHS.contains(&length) {
            return Err(RulesError::Length(length));
        }
        if !DIGITS.contains(&digits) {
            return Err(RulesError::Digits(digits));
        }
        Ok(Rules {
            length,
            digits: digits as u8,
            ..Rules::default()
        })
    }

    /// The same rules with another number of tries.
    pub fn with_tries(self, tries: usize) -> Result<Rules, RulesError> {
        if !TRIES.contains(&tries) {
            return Err(RulesError::Tries(tries));
        }
        Ok(Rules { tries, ..self })
    }

    /// The same rules, where neither the secret nor a guess may hold a digit twice.
    pub fn without_repeats(self) -> Result<Rules, RulesError> {
        let (length, digits): (usize, usize) = (self.length, self.digits());
        if digits < length {
            return Err(RulesError::TooFewDigits { length, digits });
        }
        Ok(Rules {
            repeats: false,
            ..self
        })
    }

    /// The number of digits in a code.
    pub fn length(self) -> usize {
        self.length
    }

    /// The number of digits in play: from 1 up to this one or, if there are ten, from 0 to 9.
    pub fn digits(self) -> usize {
        usize::from(self.digits)
    }

    /// The number of guesses allowed.
    pub fn tries(self) -> usize {
        self.tries
    }

    /// Whether a code may hold a digit twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The number of possible secrets.
    pub fn code_count(self) -> usize {
        let taken = |place: usize| if self.repeats { 0 } else { place };
        (0..self.length)
            .map(|place| self.digits() - taken(place))
            .product()
    }

    /// Reads a code: `1234`, `1 2 3 4` or `1,2,3,4`.
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        let digits: Vec<u8> = self.parse_digits(text)?;
        if digits.len() != self.length {
            return Err(CodeError::Length {
                found: digits.len(),
                expected: self.length,
            });
        }
        let code: Code = Code::new(digits);
        match code.tally().repeated() {
            Some(digit) if !self.repeats => Err(CodeError::Repeat(digit)),
            _ => Ok(code),
        }
    }

    /// Reads an answer, well placed digits first: `1 2`, `1,2`, `12` or `1A2B`.
    pub fn parse_pegs(self, text: &str) -> Result<Pegs, PegsError> {
        let Some((exact, near)) = two_counts(text) else {
            return Err(PegsError::Unreadable(text.to_owned()));
        };
        let (found, length): (usize, usize) = ((exact + near) as usize, self.length);
        if found > length {
            return Err(PegsError::TooMany { found, length });
        }
        if found == length && near == 1 {
            return Err(PegsError::LoneNear);
        }
        Ok(Pegs {
            exact: exact as u8,
            near: near as u8,
        })
    }

    /// All the rules at once.
    pub(crate) fn of(
        length: usize,
        digits: usize,
        tries: usize,
        repeats: bool,
    ) -> Result<Rules, RulesError> {
        let rules: Rules = Rules::new(length, digits)?.with_tries(tries)?;
        if repeats {
            Ok(rules)
        } else {
            rules.without_repeats()
        }
    }

    /// Refuses a code that was made under other rules and breaks these.
    pub(crate) fn check(self, code: Code) -> Result<Code, CodeError> {
        self.parse(&code.to_string())
    }

    pub(crate) fn scoring(self) -> Scoring {
        self.scoring
    }

    pub(crate) fn with_scoring(self, scoring: Scoring) -> Rules {
        Rules { scoring, ..self }
    }

    pub(crate) fn each_digit(self) -> RangeInclusive<u8> {
        if self.digits() == ALL_DIGITS {
            0..=MAX_DIGIT
        } else {
            1..=self.digits
        }
    }

    /// Every code, from the lowest up.
    pub(crate) fn codes(self) -> Vec<Code> {
        self.rows_of(self.length)
    }

    /// Every row of `length` digits that a code may hold, from the lowest up.
    pub(crate) fn rows_of(self, length: usize) -> Vec<Code> {
        let mut rows: Vec<Code> = vec![Code::new([])];
        for place in 0..length {
            let mut longer: Vec<Code> = Vec::with_capacity(rows.len() * self.digits());
            for row in rows {
                let allowed = self.each_digit().filter(|&digit| self.may_add(row, digit));
                longer.extend(allowed.map(|digit| row.with_digit(place, digit)));
            }
            rows = longer;
        }
        rows
    }

    /// A code drawn uniformly.
    pub(crate) fn random_code(self, rng: &mut Rng) -> Code {
        let mut code: Code = Code::new([]);
        while code.digits().len() < self.length {
            let digit: u8 = rng.random_range(self.each_digit());
            if self.may_add(code, digit) {
                code = code.with_digit(code.digits().len(), digit);
            }
        }
        code
    }

    pub(crate) fn may_add(self, row: Code, digit: u8) -> bool {
        self.repeats || !row.digits().contains(&digit)
    }

    pub(crate) fn parse_digits(self, text: &str) -> Result<Vec<u8>, CodeError> {
        significant(text)
            .map(|symbol| self.parse_digit(symbol))
            .collect()
    }

    pub(crate) fn parse_digit(self, found: char) -> Result<u8, CodeError> {
        let digit: Option<u8> = found.to_digit(10).map(|digit| digit as u8);
        let highest: usize = self.digits();
        digit
            .filter(|digit| self.each_digit().contains(digit))
            .ok_or(match highest {
                ALL_DIGITS => CodeError::NotADigit(found),
                _ => CodeError::Digit { found, highest },
            })
    }
}

/// The characters of a text, less those that only keep digits apart.
fn significant(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&symbol| !symbol.is_whitespace() && symbol != ',')
}

/// The numbers of an answer. Players of Bulls and Cows put a letter after each, and say `4A` for a win.
fn two_counts(text: &str) -> Option<(u32, u32)> {
    let symbols: Vec<char> = significant(text)
        .map(|symbol| symbol.to_ascii_uppercase())
        .collect();
    let (exact, near): (char, char) = match symbols[..] {
        [exact, 'A'] => (exact, '0'),
        [exact, near]
        | [exact, 'A', near, 'B']
        | [exact, 'B', near, 'C']
        | [exact, 'T', near, 'V'] => (exact, near),
        _ => return None,
    };
    exact.to_digit(10).zip(near.to_digit(10))
}
