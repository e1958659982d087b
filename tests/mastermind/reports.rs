//! The commands that print and exit.

use serde_json::json;

use crate::home;

#[test]
fn show_gives_the_status_and_every_guess() {
    let home = home();
    home.write("game", "2122\n1223\n");
    let won = home.json("--code 1223 -t game --show");
    assert_eq!(won["status"], "won");
    let rows = json!([{ "guess": "2122", "exact": 1, "near": 2 }, { "guess": "1223", "exact": 4, "near": 0 }]);
    assert_eq!(won["guesses"], rows);
    assert_eq!(home.json("--code 1223 -t game --show --lang fr"), won);

    let playing = home.json("--code 6666 -t game --show");
    assert_eq!(
        (&playing["status"], &playing["secret"]),
        (&json!("playing"), &json!(null))
    );
    assert_eq!(
        home.json("--code 6666 -t game --tries 2 --show")["status"],
        "lost"
    );
    assert!(!home.path(".local").exists());
}

#[test]
fn evaluate_gives_totals_and_a_chart() {
    let knuth = home().json("--evaluate --strategy knuth --jobs 1");
    assert_eq!(
        (&knuth["total"], &knuth["worst"]),
        (&json!(5801), &json!(5))
    );
    assert_eq!(knuth["histogram"], json!([1, 6, 62, 533, 694]));
    assert!(knuth["seconds"].is_number());
    assert_eq!(home().json("--evaluate")["total"], 5625);
    home()
        .run("--evaluate --strategy parts --tries 5 --ascii", "")
        .assert_says("      4       635 #####")
        .assert_says("Total 5668, mean 4.373, worst 6")
        .assert_says("the last allowed: 7");
}

#[test]
fn simple_finds_every_secret_of_a_game_too_large_to_list() {
    let histogram =
        home().json("--evaluate --strategy simple --length 7 --digits 7")["histogram"].take();
    let counts = histogram
        .as_array()
        .unwrap()
        .iter()
        .map(|count| count.as_u64().unwrap());
    assert_eq!(counts.sum::<u64>(), 7_u64.pow(7));
    // The second guess follows from the number of 1s in the secret, from 0 to 6.
    assert_eq!((&histogram[0], &histogram[1]), (&json!(1), &json!(7)));
}

#[test]
fn bench_rates_every_strategy() {
    let bench = home().json("--bench");
    let guesses: Vec<_> = (0..6)
        .map(|row| bench["workloads"][row]["guesses"].clone())
        .collect();
    assert_eq!(guesses, [7471, 5801, 5722, 5696, 5668, 5625]);
}

#[test]
fn bad_usage_names_its_cause() {
    for (args, cause) in [
        ("--length 9", "from 2 to 8"),
        ("--digits 1", "from 2 to 10"),
        ("--tries 0", "from 1 to 1000"),
        ("--length 7 --no-repeats", "needs at least 7 digits"),
        ("--code 12345", "a code has 4 digits, not 5"),
        ("--code 1123 --no-repeats", "1 comes twice"),
        ("--strategy best", "knuth"),
        (
            "--length 5 --digits 8 --strategy optimal --evaluate",
            "use --strategy entropy",
        ),
        ("--length 8 --digits 9 --evaluate", "too many to evaluate"),
        ("--json", "needs --show"),
        ("--resume --new", "cannot be used with"),
    ] {
        home().run(args, "").assert_complains(2, cause);
    }
}

#[test]
fn help_and_rules_fit_the_page_in_both_languages() {
    for args in [
        "--help",
        "--rules",
        "--help --lang fr",
        "--rules --lang fr --length 8 --digits 9 --no-repeats",
    ] {
        let output = home().run(args, "");
        assert_eq!(output.status, 0);
        assert!(output.stdout.lines().count() > 15);
        assert!(
            output.stdout.lines().all(|line| line.chars().count() <= 80),
            "{args}"
        );
    }
}
