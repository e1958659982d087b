//! Slow and obvious versions of what the library does fast.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use ludotheque::mastermind::{Attempt, Code, Rules};
use rand::{Rng, RngExt};

pub fn rules(length: usize, digits: usize, repeats: bool) -> Rules {
    let rules = Rules::new(length, digits).unwrap();
    if repeats {
        rules
    } else {
        rules.without_repeats().unwrap()
    }
}

fn digits(rules: Rules) -> RangeInclusive<usize> {
    match rules.digits() {
        10 => 0..=9,
        highest => 1..=highest,
    }
}

/// Every code, from the lowest up.
pub fn codes(rules: Rules) -> Vec<Code> {
    let mut texts = vec![String::new()];
    for _ in 0..rules.length() {
        let longer = |text| digits(rules).map(move |digit| format!("{text}{digit}"));
        texts = texts.into_iter().flat_map(longer).collect();
    }
    texts
        .iter()
        .filter_map(|text| rules.parse(text).ok())
        .collect()
}

/// The coursework's method: strike out the well placed digits, then pair up the others.
pub fn score(secret: Code, guess: Code) -> (usize, usize) {
    let pairs = secret.digits().iter().zip(guess.digits());
    let (mut hidden, tried): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
    let exact = secret.digits().len() - tried.len();
    let mut near = 0;
    for digit in tried {
        if let Some(place) = hidden.iter().position(|&other| other == digit) {
            hidden.remove(place);
            near += 1;
        }
    }
    (exact, near)
}

pub fn candidates(rules: Rules, attempts: &[Attempt]) -> Vec<Code> {
    let mut codes = codes(rules);
    for row in attempts {
        codes.retain(|&code| score(code, row.guess()) == (row.pegs().exact(), row.pegs().near()));
    }
    codes
}

pub fn split(secrets: &[Code], guess: Code) -> BTreeMap<(usize, usize), Vec<Code>> {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &secret in secrets {
        parts.entry(score(secret, guess)).or_default().push(secret);
    }
    parts
}

/// The fewest guesses that find each of `secrets`, added up, by trying every guess everywhere.
pub fn least_total(
    secrets: &[Code],
    guesses: &[Code],
    known: &mut HashMap<Vec<Code>, usize>,
) -> usize {
    if secrets.len() == 1 {
        return 1;
    }
    if let Some(&total) = known.get(secrets) {
        return total;
    }
    let mut least = usize::MAX;
    for &guess in guesses {
        let parts = split(secrets, guess);
        if parts.len() > 1 {
            let losing = parts.values().filter(|part| part[0] != guess);
            let rest: usize = losing.map(|part| least_total(part, guesses, known)).sum();
            least = least.min(secrets.len() + rest);
        }
    }
    known.insert(secrets.to_vec(), least);
    least
}

pub fn random_code(rules: Rules, rng: &mut impl Rng) -> Code {
    loop {
        let digits = (0..rules.length()).map(|_| rng.random_range(digits(rules)).to_string());
        if let Ok(code) = rules.parse(&digits.collect::<String>()) {
            return code;
        }
    }
}
