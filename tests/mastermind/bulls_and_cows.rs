//! Ten digits, Bulls and Cows, and black and white pegs.

use ludotheque::mastermind::{CodeError, Solver, Strategy};

use crate::home;
use crate::oracle::rules;

#[test]
fn ten_digits_are_0_to_9() {
    let rules = rules(4, 10, true);
    let code = rules.parse("0090").unwrap();
    assert_eq!(
        (code.digits(), code.to_string().as_str()),
        (&[0, 0, 9, 0][..], "0090")
    );
    assert!(code < rules.parse("0100").unwrap());
    assert_eq!(rules.parse("12x4"), Err(CodeError::NotADigit('x')));
    home()
        .run("--digits 10 --code 0090", "v\n0000\n0090\n")
        .assert_says("4 digits from 0 to 9")
        .assert_says("10000 codes still fit")
        .assert_says("3 white, 0 red")
        .assert_says("in 2 tries");
}

#[test]
fn the_strategies_have_the_totals_of_an_independent_program() {
    let total = |rules, strategy| {
        Solver::new(rules, strategy)
            .unwrap()
            .evaluate()
            .unwrap()
            .total()
    };
    assert_eq!(total(rules(2, 10, true), Strategy::Optimal), 517);
    for (strategy, expected) in [
        (Strategy::Simple, 28024),
        (Strategy::Knuth, 27139),
        (Strategy::Entropy, 26424),
        (Strategy::Expected, 26551),
        (Strategy::Parts, 26751),
    ] {
        assert_eq!(
            total(rules(4, 10, false), strategy),
            expected,
            "{strategy:?}"
        );
    }
}

#[test]
fn bulls_and_cows_has_its_own_words() {
    home()
        .run("--bulls-and-cows --code 4271", "1123\n1234\nrules\n4271\n")
        .assert_complains(0, "1 comes twice")
        .assert_says("Bulls and Cows: find the secret code, 4 different digits from 0 to 9.")
        .assert_says("1 bull, 2 cows")
        .assert_says("every digit is a bull")
        .assert_says("4 bulls, 0 cows");
    home()
        .run("--bulls-and-cows --code 4271 --lang fr", "1234\n")
        .assert_says("1 taureau, 2 vaches");
    home()
        .run(
            "--bulls-and-cows --break --strategy simple",
            "1A2B\nc\ncorrect 1 0b1c\nc\n4a\n",
        )
        .assert_says("How many bulls, how many cows?")
        .assert_says(" 1. 0123  1 bull, 2 cows\n")
        .assert_says(" 1. 0123  0 bulls, 1 cow\n")
        .assert_says("found 1456 in 2 tries");
}

#[test]
fn black_pegs_are_the_well_placed_ones() {
    let home = home();
    home.run("--pegs black-white --code 3632", "3526\n")
        .assert_says("3 5 2 6    ● ○ ○ · │ 1 black, 2 white");
    home.run("", "").assert_says("1 black, 2 white");
    home.run("--pegs white-red", "")
        .assert_says("1 white, 2 red");
}

#[test]
fn every_file_of_such_a_game_reads_back() {
    for variant in ["--bulls-and-cows", "--pegs black-white --digits 10"] {
        for looks in ["--lang en", "--lang fr --ascii"] {
            let home = home();
            let played = home.run(
                &format!("{variant} --code 4071 {looks}"),
                "0123\n1074\nc\ns moves\n",
            );
            let shown = home.json("--resume --show");
            assert_eq!(
                (&shown["digits"], &shown["guesses"][1]["near"]),
                (&10.into(), &2.into())
            );
            assert_eq!(home.json("-t moves --show"), shown);
            home.write(
                "drawn",
                home.run(&format!("--resume --show {looks}"), "").stdout,
            );
            let listed: Vec<_> = played
                .stdout
                .lines()
                .filter(|line| line.starts_with(" 1. ") || line.starts_with(" 2. "))
                .collect();
            home.write("listed", listed.join("\n"));
            for file in ["drawn", "listed"] {
                assert_eq!(
                    home.json(&format!("-t {file} --show")),
                    shown,
                    "{variant} {looks} {file}"
                );
            }
        }
    }
    let home = home();
    home.write("notes", "0123 0A2B\n1074 2A2B\n");
    let shown = home.json("-t notes --show");
    assert_eq!(
        (
            &shown["pegs"],
            &shown["repeats"],
            &shown["guesses"][1]["exact"]
        ),
        (&"bulls-cows".into(), &false.into(), &2.into())
    );
}
