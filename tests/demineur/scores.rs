//! The best times.

use ludotheque::demineur::{Board, Spot};

use crate::home;
use crate::support::{Home, Output};

const SCORES: &str = ".local/state/ludotheque/demineur-scores.txt";
const VERSION_1: &str = include_str!("version-1.scores");
const VERSION_2: &str = include_str!("version-2.scores");

/// Starts a game at 3 3, types `help`, and then wins it by reading its layout.
fn win(home: &Home, options: &str, help: &str) -> Output {
    let board: Board = loop {
        let start = home.run(&format!("{options} --save layout"), format!("3 3\n{help}"));
        if !start.stdout.contains("You won") {
            break home.read("layout").parse().unwrap();
        }
    };
    let click = |spot: Spot| format!("{spot}\n");
    let safe = board.size().spots().filter(|&spot| !board[spot].is_bomb());
    home.run("--resume", safe.map(click).collect::<String>())
}

#[test]
fn only_a_random_board_won_without_help_has_its_time_kept() {
    let home = home();
    home.write(SCORES, VERSION_1);
    for help in ["?\n", "o\no\n", "u\nb\n"] {
        win(&home, "--bombs 12", help).assert_says("With help or undo");
    }
    for known in ["--load board", "--bombs 12 --seed 1"] {
        win(&home, known, "").assert_says("On a seeded or loaded board");
    }
    home.run("--bombs 0", "3 3\n")
        .assert_says("one click clears");
    home.run("--rows 7 --cols 7 --bombs 3 --seed 17", "3 3\n")
        .assert_says("does not count");
    home.run("--load board --autoplay", "")
        .assert_says("The solver won");
    assert_eq!(home.read(SCORES), VERSION_1);

    win(&home, "--level expert", "").assert_says("3BV/s. A new best time!");
    win(&home, "--level expert --no-guess", "").assert_says("A new best time!");
    let scores = home.json("--scores")["scores"].take();
    assert_eq!(
        (&scores[0]["seconds"], &scores[2]["seconds"]),
        (&90.0.into(), &49.25.into())
    );
    assert_eq!(home.json("--scores --level expert")["scores"][0], scores[1]);
    home.run("--scores", "")
        .assert_says("2.    49.25 s   3BV 127    2.58 3BV/s\n16x30, 99 bombs, no guess\n  1.");
}

#[test]
fn an_old_time_of_one_click_stays_in_the_file_unranked() {
    let home = home();
    home.write(SCORES, VERSION_1.replace("end", "time 16 30 99 1 1\nend"));
    home.run("--scores", "")
        .assert_says("1.    49.25 s")
        .assert_says("not ranked");
    win(&home, "--level expert", "").assert_says("A new best time!");
    assert!(home.read(SCORES).contains("time 16 30 99 1 1\n"));
}

#[test]
fn the_second_version_has_a_table_for_no_guess_games() {
    let home = home();
    home.write(SCORES, VERSION_2);
    let scores = home.json("--scores")["scores"].take();
    assert_eq!(
        (&scores[0]["no_guess"], &scores[1]["no_guess"]),
        (&false.into(), &true.into())
    );
}

#[test]
fn a_damaged_or_newer_table_of_times_is_never_overwritten() {
    let home = home();
    let newer = VERSION_2.replace("save 2", "save 3");
    home.write(SCORES, &newer);
    win(&home, "--level expert", "").assert_complains(0, "newer version");
    assert_eq!(home.read(SCORES), newer);
    home.write(SCORES, "nonsense");
    home.run("--scores", "").assert_complains(1, "damaged");
    win(&home, "--level expert", "").assert_complains(0, "set aside");
    assert_eq!(home.read(&SCORES.replace(".txt", ".damaged")), "nonsense");
}
