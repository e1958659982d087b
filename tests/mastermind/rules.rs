//! Scoring and notation.

use ludotheque::mastermind::{Code, CodeError, PegsError, Rules, RulesError};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::oracle::{self, rules};

#[rustfmt::skip]
const REPLIES: [(usize, usize); 14] = [
    (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 1), (2, 2),
    (3, 0), (4, 0),
];

fn secrets_per_reply(guesses: &[Code]) -> [usize; 14] {
    let mut counts = [0; 14];
    for secret in oracle::codes(Rules::default()) {
        for &guess in guesses {
            let pegs = secret.score(guess);
            counts[REPLIES.binary_search(&(pegs.exact(), pegs.near())).unwrap()] += 1;
        }
    }
    counts
}

#[test]
fn repeated_digits_earn_one_peg_each() {
    let rules = Rules::default();
    for (secret, guess, expected) in [
        ("1234", "1122", (1, 1)),
        ("1122", "2211", (0, 4)),
        ("1123", "1111", (2, 0)),
        ("1223", "2122", (1, 2)),
        ("1213", "3111", (1, 2)),
        ("3632", "1344", (0, 1)),
    ] {
        let pegs = rules
            .parse(secret)
            .unwrap()
            .score(rules.parse(guess).unwrap());
        assert_eq!((pegs.exact(), pegs.near()), expected, "{secret} {guess}");
    }
}

#[test]
fn each_kind_of_first_guess_splits_the_secrets_as_published() {
    for (guess, expected) in [
        ("1111", [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1]),
        (
            "1112",
            [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1],
        ),
        (
            "1122",
            [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1],
        ),
        (
            "1123",
            [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1],
        ),
        (
            "1234",
            [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1],
        ),
    ] {
        let guess = Rules::default().parse(guess).unwrap();
        assert_eq!(secrets_per_reply(&[guess]), expected, "{guess}");
    }
}

#[test]
fn all_pairs_score_as_published() {
    let expected = [
        121590, 313440, 288120, 82080, 4770, 234000, 293760, 114480, 5760, 136080, 51840, 6480,
        25920, 1296,
    ];
    assert_eq!(
        secrets_per_reply(&oracle::codes(Rules::default())),
        expected
    );
}

#[test]
fn scoring_holds_at_every_size() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20_000 {
        let rules = rules(rng.random_range(2..=8), rng.random_range(2..=10), true);
        let (secret, guess) = (
            oracle::random_code(rules, &mut rng),
            oracle::random_code(rules, &mut rng),
        );
        let pegs = secret.score(guess);
        assert_eq!((pegs.exact(), pegs.near()), oracle::score(secret, guess));
        assert_eq!(guess.score(secret), pegs);
    }
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let rules = Rules::default();
    assert_eq!(rules.parse(" 1 2\t3,4 "), rules.parse("1234"));
    assert_eq!(
        rules.parse("123"),
        Err(CodeError::Length {
            found: 3,
            expected: 4
        })
    );
    assert_eq!(
        rules.parse("123412341234"),
        Err(CodeError::Length {
            found: 12,
            expected: 4
        })
    );
    for found in ['0', '7', 'x', '-', '٣'] {
        let refusal = Err(CodeError::Digit { found, highest: 6 });
        assert_eq!(rules.parse(&format!("12{found}4")), refusal);
    }
    assert_eq!(
        rules.without_repeats().unwrap().parse("1323"),
        Err(CodeError::Repeat(3))
    );
}

#[test]
fn the_answers_read_are_those_that_can_occur() {
    let rules = Rules::default();
    for (exact, near) in (0..10).flat_map(|exact| (0..10).map(move |near| (exact, near))) {
        let read = rules.parse_pegs(&format!("{exact} {near}")).ok();
        let expected = REPLIES.contains(&(exact, near)).then_some((exact, near));
        assert_eq!(read.map(|pegs| (pegs.exact(), pegs.near())), expected);
    }
    assert_eq!(rules.parse_pegs("3 1"), Err(PegsError::LoneNear));
    assert_eq!(
        rules.parse_pegs("2"),
        Err(PegsError::Unreadable("2".to_owned()))
    );
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(Rules::new(9, 6), Err(RulesError::Length(9)));
    assert_eq!(Rules::new(4, 262), Err(RulesError::Digits(262)));
    assert_eq!(Rules::default().with_tries(0), Err(RulesError::Tries(0)));
    let refusal = Err(RulesError::TooFewDigits {
        length: 5,
        digits: 4,
    });
    assert_eq!(rules(5, 4, true).without_repeats(), refusal);
}

#[test]
fn any_text_is_read_back_or_refused_in_printable_words() {
    let symbols: Vec<char> = "1122334455660789  ,,-x\u{1b}\0é\u{a0}💣".chars().collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let rules = Rules::default();
    for _ in 0..20_000 {
        let text: String = (0..rng.random_range(0..12))
            .map(|_| symbols.choose(&mut rng).unwrap())
            .collect();
        let digits: String = text.matches(char::is_numeric).collect();
        match rules.parse(&text) {
            Ok(code) => assert_eq!(code.to_string(), digits),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
        match rules.parse_pegs(&text) {
            Ok(pegs) => assert_eq!(format!("{}{}", pegs.exact(), pegs.near()), digits),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
