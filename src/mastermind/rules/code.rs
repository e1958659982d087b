//! Codes, and the pegs that one earns against another.

use std::fmt;

/// The longest code.
pub(crate) const MAX_LENGTH: usize = 8;
/// The highest digit.
pub(crate) const MAX_DIGIT: u8 = 9;

/// What fills the slots that no digit takes. With all its bits set, it is easy to find and to mask.
pub(crate) const NO_DIGIT: u8 = u8::MAX;

/// Something for each digit, indexed by the digit itself.
pub(crate) type ByDigit<T> = [T; MAX_DIGIT as usize + 1];

/// A row of digits: a secret or a guess. Codes of one length are ordered as numbers.
///
/// [`Rules::parse`](crate::mastermind::Rules::parse) makes one from text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// The digits, then [`NO_DIGIT`].
    slots: [u8; MAX_LENGTH],
}

impl Code {
    /// The caller vouches for at most [`MAX_LENGTH`] digits, none above [`MAX_DIGIT`].
    pub(crate) fn new(digits: impl IntoIterator<Item = u8>) -> Code {
        let mut slots: [u8; MAX_LENGTH] = [NO_DIGIT; MAX_LENGTH];
        for (slot, digit) in slots.iter_mut().zip(digits) {
            *slot = digit;
        }
        Code { slots }
    }

    /// The digits, from left to right.
    pub fn digits(&self) -> &[u8] {
        let padding: u32 = u64::from_le_bytes(self.slots).leading_ones() / u8::BITS;
        &self.slots[..MAX_LENGTH - padding as usize]
    }

    /// The pegs that `guess` earns when this code is the secret. Swapping the two changes nothing.
    ///
    /// ```
    /// use ludotheque::mastermind::Rules;
    ///
    /// let rules = Rules::default();
    /// let pegs = rules.parse("1223")?.score(rules.parse("2122")?);
    /// assert_eq!((pegs.exact(), pegs.near()), (1, 2));
    /// # Ok::<(), ludotheque::mastermind::CodeError>(())
    /// ```
    pub fn score(self, guess: Code) -> Pegs {
        let exact: u8 = self.matches(guess);
        let near: u8 = self.tally().shared(guess.tally()) - exact;
        Pegs { exact, near }
    }

    /// The number of places where both codes have the same digit.
    pub(crate) fn matches(self, other: Code) -> u8 {
        let places = self.slots.into_iter().zip(other.slots);
        places.map(|(a, b)| u8::from(a == b && a != NO_DIGIT)).sum()
    }

    pub(crate) fn tally(self) -> Tally {
        let mut counts: ByDigit<u8> = ByDigit::default();
        for &digit in self.digits() {
            counts[usize::from(digit)] += 1;
        }
        Tally(counts)
    }

    /// This code followed by another.
    pub(crate) fn join(self, tail: Code) -> Code {
        let shift: u32 = self.digits().len() as u32 * u8::BITS;
        let tail: u64 = !(!u64::from_le_bytes(tail.slots)).unbounded_shl(shift);
        Code {
            slots: (u64::from_le_bytes(self.slots) & tail).to_le_bytes(),
        }
    }

    /// The first `length` digits, and the rest.
    pub(crate) fn split(self, length: usize) -> (Code, Code) {
        let (head, tail): (&[u8], &[u8]) = self.digits().split_at(length);
        (
            Code::new(head.iter().copied()),
            Code::new(tail.iter().copied()),
        )
    }

    pub(crate) fn with_digit(mut self, place: usize, digit: u8) -> Code {
        self.slots[place] = digit;
        self
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits().iter().map(|digit| char::from(b'0' + digit));
        formatter.pad(&digits.collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// How many times a code holds each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tally(ByDigit<u8>);

impl Tally {
    pub(crate) fn of(self, digit: u8) -> u8 {
        self.0[usize::from(digit)]
    }

    /// The digits that two codes have in common, wherever they stand.
    pub(crate) fn shared(self, other: Tally) -> u8 {
        self.0.into_iter().zip(other.0).map(|(a, b)| a.min(b)).sum()
    }

    pub(crate) fn plus(self, other: Tally) -> Tally {
        Tally(std::array::from_fn(|digit| self.0[digit] + other.0[digit]))
    }

    /// The places that any of these digits take.
    pub(crate) fn among(self, digits: DigitSet) -> u8 {
        digits.iter().map(|digit| self.of(digit)).sum()
    }

    /// The lowest digit that comes more than once.
    pub(crate) fn repeated(self) -> Option<u8> {
        (0..=MAX_DIGIT).find(|&digit| self.of(digit) > 1)
    }
}

/// The answer to a guess. As in the coursework, white is well placed and red is misplaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pegs {
    pub(crate) exact: u8,
    pub(crate) near: u8,
}

impl Pegs {
    /// The white pegs: digits in their right place.
    pub fn exact(self) -> usize {
        usize::from(self.exact)
    }

    /// The red pegs: digits of the secret that stand in a wrong place.
    pub fn near(self) -> usize {
        usize::from(self.near)
    }
}

/// A guess with its pegs: one row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attempt {
    pub(crate) guess: Code,
    pub(crate) pegs: Pegs,
}

impl Attempt {
    /// A guess and the answer that it got.
    pub fn new(guess: Code, pegs: Pegs) -> Attempt {
        Attempt { guess, pegs }
    }

    pub(crate) fn against(secret: Code, guess: Code) -> Attempt {
        Attempt::new(guess, secret.score(guess))
    }

    /// The code that was tried.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// The answer that it got.
    pub fn pegs(self) -> Pegs {
        self.pegs
    }

    /// Whether `secret` would have earned these pegs.
    pub fn allows(self, secret: Code) -> bool {
        secret.score(self.guess) == self.pegs
    }

    pub(crate) fn wins(self) -> bool {
        self.pegs.exact() == self.guess.digits().len()
    }
}

/// A set of digits, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub(crate) const EMPTY: DigitSet = DigitSet(0);

    /// The digits that at least one of the codes holds.
    pub(crate) fn of(codes: impl IntoIterator<Item = Code>) -> DigitSet {
        let bits = |code: Code| code.digits().iter().fold(0, |set, digit| set | 1 << digit);
        DigitSet(codes.into_iter().fold(0, |set, code| set | bits(code)))
    }

    pub(crate) fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From the lowest up.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (0..=MAX_DIGIT).filter(move |&digit| self.contains(digit))
    }

    pub(crate) fn union(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 | other.0)
    }

    pub(crate) fn without(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & !other.0)
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> DigitSet {
        DigitSet(digits.into_iter().fold(0, |set, digit| set | 1 << digit))
    }
}
