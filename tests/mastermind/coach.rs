//! What hints and reviews say, read back from their sentences and checked by brute force.

use std::collections::BTreeSet;

use ludotheque::mastermind::{Attempt, Code, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::home;
use crate::oracle::{self, random_code, rules};

fn options(rules: Rules, secret: Code) -> String {
    let repeats = if rules.repeats() { "" } else { "--no-repeats" };
    format!(
        "--length {} --digits {} {repeats} --tries 40 --code {secret} --strategy entropy",
        rules.length(),
        rules.digits()
    )
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// Whether a sentence is true of a code.
fn is_true(claim: &str, code: Code) -> bool {
    let named = numbers(claim);
    if claim.to_lowercase().starts_with("place") {
        let digit = usize::from(code.digits()[named[0] - 1]);
        return named[1..].contains(&digit) != claim.contains(" not ");
    }
    let found = code
        .digits()
        .iter()
        .filter(|&&digit| named.contains(&digit.into()))
        .count();
    let counts = [
        " no ", " one ", " two ", " three ", " four ", " five ", " six ",
    ];
    let said = counts.iter().position(|word| claim.contains(word)).unwrap();
    match claim {
        _ if claim.contains("at least") => found >= said,
        _ if claim.contains("at most") => found <= said,
        _ => found == said,
    }
}

/// Each deduction of a text, with its rows from 0. No two sentences have the same rows.
fn deductions(text: &str) -> Vec<(String, Vec<usize>)> {
    let mut found: Vec<(String, Vec<usize>)> = Vec::new();
    for (claims, rows) in text
        .split_inclusive(").")
        .filter_map(|part| part.rsplit_once("(row"))
    {
        let rows: Vec<usize> = match numbers(rows)[..] {
            [first, last] if rows.contains("to") => (first - 1..last).collect(),
            ref each => each.iter().map(|row| row - 1).collect(),
        };
        assert!(found.iter().all(|(_, other)| *other != rows), "{text}");
        // A long sentence is wrapped, and the first follows the board's last line.
        let claims = claims.rsplit('.').next().unwrap().replace('\n', " ");
        found.extend(
            claims
                .split(';')
                .map(|claim| (claim.trim().to_owned(), rows.clone())),
        );
    }
    found
}

fn random_game(
    rules: Rules,
    rows: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> (Code, Vec<Attempt>, String) {
    let secret = random_code(rules, rng);
    let guesses: Vec<_> = (0..rows)
        .map(|_| random_code(rules, rng))
        .filter(|&guess| guess != secret)
        .collect();
    let attempts = guesses
        .iter()
        .map(|&guess| Attempt::new(guess, secret.score(guess)))
        .collect();
    (
        secret,
        attempts,
        guesses.iter().map(|guess| format!("{guess}\n")).collect(),
    )
}

#[test]
fn each_deduction_follows_from_its_rows_and_needs_them_all() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (home, mut kinds) = (home(), BTreeSet::new());
    for rules in [
        rules(4, 6, true),
        rules(4, 10, false),
        rules(3, 10, true),
        rules(5, 4, true),
        rules(2, 9, true),
    ] {
        let codes = oracle::codes(rules);
        let proves = |rows: &[Attempt], claim: &str| {
            let fits = |code: Code| rows.iter().all(|row| row.allows(code));
            codes
                .iter()
                .all(|&code| !fits(code) || is_true(claim, code))
        };
        for rows in [1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 30] {
            let (secret, attempts, typed) = random_game(rules, rows, &mut rng);
            let told = deductions(&home.run(&options(rules, secret), typed + "deduce\n").stdout);
            for (claim, rows) in &told {
                let proof: Vec<_> = rows.iter().map(|&row| attempts[row]).collect();
                assert!(proves(&proof, claim), "{claim} {proof:?}");
                for dropped in 0..proof.len() {
                    let others = [&proof[..dropped], &proof[dropped + 1..]].concat();
                    assert!(!proves(&others, claim), "{claim} {proof:?}");
                }
                let words = [
                    "is no ", "is not", "is a", "at least", "at most", "exactly", "untried",
                ];
                kinds.extend(words.into_iter().filter(|word| claim.contains(word)));
            }
            // Nothing is left out: the deductions allow each place just the digits that it can hold.
            let digits_of = |codes: &[Code], place: usize| {
                codes
                    .iter()
                    .map(|code| code.digits()[place])
                    .collect::<BTreeSet<_>>()
            };
            let mut allowed = codes.clone();
            allowed.retain(|&code| told.iter().all(|(claim, _)| is_true(claim, code)));
            let fitting = oracle::candidates(rules, &attempts);
            for place in 0..rules.length() {
                assert_eq!(
                    digits_of(&allowed, place),
                    digits_of(&fitting, place),
                    "{attempts:?} {told:?}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}

#[test]
fn a_hint_gives_its_deductions_before_its_figures() {
    let output = home().run("--code 3632", "1145\n3366\n?\n");
    let place = |text: &str| output.assert_says(text).stdout.find(text).unwrap();
    assert!(place("There is no 1, 4 or 5 (row 1).") < place("Best guess"));
    home()
        .run("--code 3632 --lang fr", "1145\nd\n")
        .assert_says("Il n'y a ni 1 ni 4 ni 5 (ligne 1).");
    home()
        .run("--code 3632 --lang fr", "1211\nd\n")
        .assert_says("ne porte pas de 1 ; la 2, pas de 2");
    home()
        .run("--bulls-and-cows --code 1045", "0123\n?\n")
        .assert_says(
            "place 1 is not a 0; place 2 not a 1; place 3 not a 2; place 4 not a 3 (row 1).",
        );
    home()
        .run(
            "--bulls-and-cows --code 1045 --lang fr",
            "0123\n5467\n?\nd\n",
        )
        .assert_says("ne porte ni 0 ni 5");
    home()
        .run("--new", "d\n")
        .assert_says("Nothing can be deduced yet");
}

#[test]
fn the_largest_game_has_deductions_too() {
    home()
        .run(
            "--length 8 --digits 10 --code 98769876",
            "00112233\n44556677\nd\n",
        )
        .assert_says("There is no 0, 1, 2 or 3 (row 1).");
}

#[test]
fn a_guess_that_cannot_win_does_what_it_is_said_to_be_for() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let (home, mut kinds) = (home(), BTreeSet::new());
    for game in 0..150 {
        let rules = [rules(4, 6, true), rules(3, 9, true)][game % 2];
        let (secret, attempts, typed) = random_game(rules, 1 + game % 3, &mut rng);
        let said = home.run(&options(rules, secret), typed + "?\n").stdout;
        let Some((_, rest)) = said.split_once("Best guess: ") else {
            continue;
        };
        let guess = rules.parse(&rest[..rules.length()]).unwrap();
        let fitting = oracle::candidates(rules, &attempts);
        let purpose = rest
            .split_once("it is there to ")
            .map(|(_, rest)| rest.split_once('.').unwrap().0);
        assert_eq!(purpose.is_none(), fitting.contains(&guess), "{said}");
        let Some(purpose) = purpose else { continue };
        let (parts, named) = (oracle::split(&fitting, guess), numbers(purpose));
        let settles = |question: &dyn Fn(&Code) -> u8| {
            let is_uniform = |codes: &Vec<Code>| {
                codes
                    .iter()
                    .all(|code| question(code) == question(&codes[0]))
            };
            !is_uniform(&fitting) && parts.values().all(is_uniform)
        };
        let has = |code: &Code, digit: usize| code.digits().contains(&(digit as u8));
        let kind = [
            "tell all", "place", "find out", "try", "sort", "leave", "evenly", "narrow",
        ]
        .into_iter()
        .find(|word| purpose.contains(word))
        .unwrap();
        let sizes = |guess: Code| -> Vec<usize> {
            oracle::split(&fitting, guess)
                .values()
                .map(Vec::len)
                .collect()
        };
        let worst = |guess: Code| sizes(guess).into_iter().max().unwrap();
        let rivals = || fitting.iter().copied();
        let beats_all = |cost: fn(f64) -> f64| {
            let total = |guess: Code| {
                sizes(guess)
                    .into_iter()
                    .map(|size| cost(size as f64))
                    .sum::<f64>()
            };
            rivals().all(|rival| total(guess) < total(rival))
        };
        let is_so = match kind {
            "tell all" => named == [fitting.len()] && parts.len() == fitting.len(),
            "place" => settles(&|code| code.digits()[named[0] - 1]),
            "find out" => named
                .iter()
                .all(|&digit| settles(&|code| has(code, digit).into())),
            "try" => named.iter().all(|&digit| {
                has(&guess, digit) && attempts.iter().all(|row| !has(&row.guess(), digit))
            }),
            "sort" => {
                let rival = rivals().map(|code| sizes(code).len()).max().unwrap();
                named == [fitting.len(), parts.len(), rival] && rival < parts.len()
            }
            "leave" => {
                named == [worst(guess), rivals().map(worst).min().unwrap()] && named[0] < named[1]
            }
            "evenly" => beats_all(|size| size * size) || beats_all(|size| size * size.log2()),
            _ => named == [fitting.len(), worst(guess)],
        };
        assert!(is_so, "{said}");
        kinds.insert(kind);
    }
    assert!(kinds.len() >= 5 && kinds.contains("sort"), "{kinds:?}");
}

#[test]
fn the_computer_says_what_a_guess_that_cannot_win_is_for() {
    let purpose = "1462 cannot be the secret: it is there to tell all 7 codes apart";
    home()
        .run("--break --strategy knuth", "1 0\n0 1\n1 2\n")
        .assert_says(purpose);
    home()
        .run("--break --strategy knuth --code 3632", "")
        .assert_says(purpose);
}

#[test]
fn the_review_of_a_file_comments_on_each_guess() {
    let home = home();
    home.write(
        "game",
        "# secret: 3632\n1122\n1344\n3526\n1462\n1111\n3632\n",
    );
    let review = home.json("-t game --review --strategy knuth");
    let column = |key: &str| {
        review["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row[key].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(column("candidates"), [1296, 256, 44, 7, 1, 1]);
    assert_eq!(column("left"), [256, 44, 7, 1, 1, 1]);
    assert_eq!(
        column("verdict")[3..],
        ["as good", "much weaker", "as good"]
    );
    home.run("-t game --review --strategy knuth", "")
        .assert_says("Guess 1, 1122. The best guess. Unlucky: 256 of 1296 codes left, where")
        .assert_says("3526    ○●●·")
        .assert_says("Guess 4, 1462. The best guess. It could not be the secret, but served to")
        .assert_says("Guess 5, 1111. A wasted try: only 3632 was left. It overlooks a deduction")
        .assert_says("Guess 6, 3632. The only code left.");
    home.run("--review", "")
        .assert_says("No guess has been played");
}

#[test]
fn the_review_does_not_blame_the_computer_for_a_corrected_answer() {
    let output = home().run(
        "--break --strategy knuth",
        "0 0\n0 0\ncorrect 1 2 1\nreview\n",
    );
    output
        .assert_says("in hindsight")
        .assert_says("was corrected");
    assert!(!output.stdout.contains("overlooks"), "{}", output.stdout);
}
