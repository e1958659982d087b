use ludotheque::demineur::{Board, Spot};
use serde_json::json;

use crate::{grid, home};

#[test]
fn sizes_follow_the_options() {
    let home = home();
    for (options, rows, cols, bombs) in [
        ("", 7, 7, 7),
        ("--level beginner", 9, 9, 10),
        ("--level intermediate", 16, 16, 40),
        ("--level débutant", 9, 9, 10),
        ("--level Intermediaire", 16, 16, 40),
        ("--level expert", 16, 30, 99),
        ("--level expert --bombs 170", 16, 30, 170),
        ("--rows 10 --cols 14", 10, 14, 20),
        ("--rows 1 --cols 1", 1, 1, 0),
    ] {
        let shown = home.json(&format!("{options} --show"));
        assert_eq!(
            (grid(&shown), &shown["bombs"]),
            (vec!["H".repeat(cols); rows].join("/"), &json!(bombs))
        );
    }
    assert!(!home.path(".local").exists());
}

#[test]
fn bad_usage_is_refused() {
    for (options, cause) in [
        (
            "--rows 4 --cols 4 --bombs 17",
            "--bombs takes a number from 0 to 15",
        ),
        ("--rows 0", "from 1 to 1000"),
        ("--cols 1001", "from 1 to 1000"),
        ("--level hard", "beginner, intermediate, expert"),
        ("--load board --rows 3", "cannot be used with"),
        ("--load board --no-guess", "cannot be used with"),
        ("--no-guess --first-click any", "cannot be used with"),
        ("--solve 1 --generate 1", "cannot be used with"),
        ("--solve 0", "--solve takes a number"),
        ("--solve 1 --effort 3", "1, 2"),
        ("--autoplay --effort deep", "1, 2"),
        (
            "--rows 1000 --cols 1000 --generate 100000",
            "--generate takes a number",
        ),
        ("--json", "--json needs"),
        (
            "--rows 2 --cols 2 --bombs 2 --no-guess",
            "no board that needs no guess",
        ),
        (
            "--rows 2 --cols 2 --bombs 2 --no-guess --generate 3",
            "no board that needs no guess",
        ),
    ] {
        home().run(options, "").assert_complains(2, cause);
    }
}

#[test]
fn odds_ignore_flags_and_are_null_where_open() {
    let home = home();
    home.write("a.mine", "4X1x2\r\nF1hH");
    assert_eq!(
        home.json("--odds a.mine"),
        json!({ "exact": true, "odds": [[0.5, null, 0.5, 1.0]] })
    );
    home.run("--odds a.mine", "")
        .assert_says("│50%│ 1 │50%│ ! │")
        .assert_says("50.0000%  0 0, 0 2");
}

#[test]
fn the_solver_wins_as_often_as_the_record_on_any_number_of_cores() {
    // The best published rate is 91.7 %; this is three standard errors below.
    let home = home();
    let wins = |jobs| {
        home.json(&format!(
            "--level beginner --solve 4000 --seed 1 --jobs {jobs}"
        ))["wins"]
            .as_u64()
            .unwrap()
    };
    assert!((3615..3760).contains(&wins(1)));
    assert_eq!(wins(1), wins(3));
    assert_eq!(
        home.json("--level expert --no-guess --solve 50")["wins"],
        50
    );
}

#[test]
fn more_effort_changes_the_guesses_and_not_with_the_number_of_cores() {
    let home = home();
    let wins = |jobs| {
        let options = format!("--level beginner --solve 200 --effort 2 --seed 1 --jobs {jobs}");
        home.json(&options)["wins"].as_u64().unwrap()
    };
    // Three standard errors below the published rate.
    assert!(wins(1) >= 172);
    assert_eq!(wins(1), wins(3));
    let play = |seed, effort| {
        let options = format!("--rows 9 --cols 9 --bombs 22 --autoplay --seed {seed} {effort}");
        home.run(&options, "").stdout
    };
    assert_eq!(play(1, ""), play(1, "--effort 1"));
    assert!((1..40).any(|seed| play(seed, "--effort 1") != play(seed, "--effort 2")));
}

#[test]
fn generated_boards_keep_their_promise() {
    let home = home();
    let options = "--level expert --bombs 170 --no-guess --seed 3 --generate";
    let boards = home.json(&format!("{options} 5"))["boards"].take();
    assert_eq!(boards.as_array().unwrap().len(), 5);
    assert_ne!(boards[0], boards[1]);
    for entry in boards.as_array().unwrap() {
        let board: Board = grid(entry).parse().unwrap();
        let [row, col] = [0, 1].map(|axis| entry["start"][axis].as_u64().unwrap() as usize);
        assert_eq!(
            (
                board.bombs(),
                board[Spot::new(row, col)].number(),
                json!(board.bbbv())
            ),
            (170, 0, entry["bbbv"].clone())
        );
    }
    let printed: Board = home
        .run(&format!("{options} 1"), "")
        .stdout
        .parse()
        .unwrap();
    assert_eq!(printed, grid(&boards[0]).parse().unwrap());
}

#[test]
fn autoplay_never_guesses_on_a_no_guess_board() {
    let output = home().run("--level intermediate --no-guess --autoplay --seed 1", "");
    assert!(
        !output
            .assert_says("The solver won")
            .stdout
            .contains("guesses")
    );
}

#[test]
fn help_and_rules_fit_the_page_in_both_languages_and_in_ascii() {
    for (lang, word) in [("en", "bomb"), ("fr", "bombe")] {
        for command in ["--help", "--rules", "--level expert --show", "--scores"] {
            let output = home().run(&format!("{command} --lang {lang} --ascii --emoji"), "");
            assert!(
                output.stdout.is_ascii() && output.stdout.lines().all(|line| line.len() <= 80),
                "{}",
                output.stdout
            );
            assert!(command == "--scores" || output.stdout.to_lowercase().contains(word));
        }
    }
}
