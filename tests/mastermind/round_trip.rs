//! What the program writes or prints comes back as the same game.

use ludotheque::mastermind::{Code, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::home;

fn random_code(rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Code {
    loop {
        let digits = (0..rules.length()).map(|_| rng.random_range(1..=rules.digits()).to_string());
        if let Ok(code) = rules.parse(&digits.collect::<String>()) {
            return code;
        }
    }
}

/// Rules, and the options that ask for them and for some way of showing them.
fn random_rules(rng: &mut Xoshiro256PlusPlus) -> (Rules, String) {
    let (length, digits, tries) = (
        rng.random_range(2..=5),
        rng.random_range(5..=9),
        rng.random_range(1..20),
    );
    let rules = Rules::new(length, digits)
        .unwrap()
        .with_tries(tries)
        .unwrap();
    let look = ["", "--ascii", "--lang fr"][rng.random_range(0..3)];
    let options = format!("--length {length} --digits {digits} --tries {tries} {look}");
    if rng.random() {
        (rules, options)
    } else {
        (rules.without_repeats().unwrap(), options + " --no-repeats")
    }
}

/// The lines of `c`.
fn listed(printed: &str) -> String {
    let rows = printed.lines().filter(|line| line.get(2..4) == Some(". "));
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn random_guesses_come_back_from_every_format() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(13);
    for _ in 0..30 {
        let (home, (rules, options)) = (home(), random_rules(&mut rng));
        let secret = random_code(rules, &mut rng);
        let (mut typed, mut rows) = (String::new(), Vec::<Value>::new());
        for _ in 0..rng.random_range(1..=rules.tries()) {
            let guess = if rng.random_bool(0.05) {
                secret
            } else {
                random_code(rules, &mut rng)
            };
            let pegs = secret.score(guess);
            typed += &format!("{guess}\n");
            rows.push(
                json!({ "guess": guess.to_string(), "exact": pegs.exact(), "near": pegs.near() }),
            );
            if guess == secret {
                break;
            }
        }
        let printed = home.run(
            &format!("{options} --code {secret}"),
            typed + "s moves\nc\n",
        );
        let shown = home.json("-t moves --show");
        assert_eq!(shown["guesses"], json!(rows), "{options}");
        assert_eq!(
            shown,
            home.json(&format!("{options} --code {secret} -t moves --show"))
        );

        home.write("listed", listed(&printed.stdout));
        assert_eq!(
            home.json("-t listed --show")["guesses"],
            json!(rows),
            "{options}"
        );
        home.write(
            "drawn",
            home.run(&format!("{options} -t moves --show"), "").stdout,
        );
        let drawn = home.json("-t drawn --show");
        for key in ["guesses", "status", "secret", "length", "digits"] {
            assert_eq!(drawn[key], shown[key], "{}", home.read("drawn"));
        }
    }
}

#[test]
fn random_answers_come_back_with_the_guesses_that_they_answered() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    for _ in 0..12 {
        let (home, (rules, options)) = (home(), random_rules(&mut rng));
        let strategy = ["simple", "knuth", "parts"][rng.random_range(0..3)];
        let options = format!("{options} --break --strategy {strategy}");
        let secret = random_code(rules, &mut rng);
        let alone = home.run(&format!("{options} --code {secret}"), "").stdout;
        home.write("alone", alone);
        let rows = home.json("-t alone --show")["guesses"].take();
        let answer = |row: &Value| format!("{} {}\n", row["exact"], row["near"]);
        let typed: String = rows.as_array().unwrap().iter().map(answer).collect();
        home.run(&options, typed + "s answers\n");
        let shown = home.json("-t answers --show");
        assert_eq!(
            (&shown["guesses"], &shown["tries"]),
            (&rows, &json!(rules.tries())),
            "{options}"
        );
    }
}

#[test]
fn an_option_may_repeat_the_header_but_not_contradict_it() {
    let home = home();
    home.run(
        "--length 7 --digits 8 --no-repeats --seed 3",
        "1234567\ns moves\n",
    );
    for option in ["--seed 3", "--length 7 --no-repeats", "--tries 12"] {
        assert_eq!(
            home.json(&format!("-t moves --show {option}")),
            home.json("--resume --show")
        );
    }
    for option in [
        "--length 4",
        "--digits 9",
        "--tries 3",
        "--seed 4",
        "--code 7654321",
        "--break",
    ] {
        let flag = option.split(' ').next().unwrap();
        home.run(&format!("-t moves --show {option}"), "")
            .assert_complains(1, &format!("which {flag} contradicts"));
    }
}

#[test]
fn pegs_without_a_secret_get_one_that_fits_and_must_fit_a_given_one() {
    let home = home();
    let rows = " 1. 1122  1 white, 0 red\n 2. 1344  0 white, 1 red\n";
    for file in [rows, "guess,white,red\n1122,1,0\n1344,0,1\n"] {
        home.write("rows", file);
        home.run("-t rows", "")
            .assert_complains(0, "among the 44 codes");
        home.run("-t rows --code 3632", "3632\n")
            .assert_says("in 3 tries");
        home.run("-t rows --break --strategy knuth", "")
            .assert_says("the computer plays 3526");
        home.run("-t rows --code 6666", "")
            .assert_complains(1, "does not give it these pegs");
    }
    home.write(
        "rows",
        format!("My games\n{rows} 1. 6543  4 white, 0 red\n"),
    );
    home.run("-t rows --show", "")
        .assert_complains(0, "it holds 2")
        .assert_complains(0, "title");
    assert_eq!(home.json("-t rows --game 2 --show")["secret"], "6543");
    home.write("rows", "<?xml version=\"1.0\"?>\n");
    home.run("-t rows", "")
        .assert_complains(1, "does not read the .xml format");
}
