//! The ladder, the rating, and the file that keeps one's progress.

use serde_json::json;

use crate::support::Home;
use crate::{LAUNCHER, PROGRAMS, SAMPLES};

/// A lesson; a loss, a fresh start and a win against `level2`; a puzzle that was missed.
const VERSION_1: &str = include_str!("samples/awale-1.progress");
const PROGRESS: &str = ".local/share/ludotheque/awale/progress";

/// Types the lines at a terminal, then leaves. Gives the last screen, as one line.
fn play(home: &Home, args: &str, lines: &[&str]) -> String {
    let mut terminal = home.terminal_of(args, 90, 100);
    lines.iter().for_each(|line| terminal.enter(line));
    terminal.wait_for_prompt();
    terminal.send("\x04");
    assert_eq!(terminal.finish(), 0);
    terminal.screen().replace('\n', " ")
}

#[test]
fn each_rung_has_a_name_and_the_higher_ones_beat_the_lower() {
    for (sample, board) in SAMPLES.iter().zip(["", "", "--size 15"]) {
        let home = sample.home();
        for (higher, lower) in [
            ("level1", "r1"),
            ("level7", "level1"),
            ("niveau14", "level7"),
        ] {
            let tally = home.json(&format!(
                "{board} --match 6 --seed 1 -b {higher} -n {lower}"
            ));
            assert!(tally["wins"].as_u64().unwrap() >= 4, "{higher}: {tally}");
        }
        for name in ["level0", "level21"] {
            home.run(&format!("-n {name}"), "")
                .assert_complains(2, "from level1 to level20");
        }
    }
}

#[test]
fn the_top_of_a_short_ladder_never_loses_at_noughts_and_crosses() {
    let tally = Home::new(PROGRAMS[2]).json("--match 40 --seed 1 -b level20 -n level1");
    assert_eq!(tally["losses"], 0);
    assert_ne!(tally["wins"], 0);
}

/// By Glickman's formulas, a first game against an equal moves the rating by 175.
#[test]
fn a_game_against_auto_is_rated_once_and_the_next_rung_follows() {
    for sample in &SAMPLES {
        let home = sample.home();
        let screen = play(
            &home,
            "-n auto",
            &[sample.typed[0], "resign", "u", "resign"],
        );
        assert!(
            screen.contains("375? (-175), and auto picks level1"),
            "{screen}"
        );
        let stats = home.json("--stats");
        assert_eq!(
            (&stats["rating"], &stats["ratings"][0]["games"]),
            (&json!(375), &json!(1))
        );
        assert!(play(&home, "-n auto", &[]).contains("level1 (400)"));
    }
}

#[test]
fn no_game_is_rated_that_is_helped_piped_unrated_or_off_the_ladder() {
    let home = SAMPLES[1].home();
    home.run("-n auto", "6\nresign\n");
    assert!(play(&home, "-n auto", &["?", "6", "resign"]).contains("not rated"));
    let undone = play(&home, "-n level3", &["6", "u", "6", "u", "6", "resign"]);
    assert_eq!(undone.matches("no longer rated").count(), 1, "{undone}");
    play(&home, "-n auto --unrated", &["6", "resign"]);
    play(&home, "-n easy", &["6", "resign"]);
    let stats = home.json("--stats");
    assert_eq!(
        (&stats["games"], &stats["ratings"]),
        (&json!(4), &json!([]))
    );
}

#[test]
fn the_screen_says_that_why_ends_the_rating_and_enter_offers_another_game() {
    let home = SAMPLES[1].home();
    let mut terminal = home.terminal("-n auto --tui");
    terminal.wait_for("Rated game");
    terminal.send("w");
    terminal.wait_for("With help");
    terminal.send(":resign\r");
    terminal.wait_for("You lose");
    terminal.send("\r");
    terminal.wait_for("Cancel");
}

#[test]
fn a_command_that_is_refused_is_no_help() {
    let home = SAMPLES[1].home();
    let screen = play(
        &home,
        "-n auto",
        &["6", "why zzz", "retry 3", "delete foo", "resign"],
    );
    assert!(screen.contains("Your rating is now"), "{screen}");
}

#[test]
fn each_variant_has_its_rating_and_starts_afresh_alone() {
    let home = SAMPLES[1].home();
    home.write(PROGRESS, VERSION_1);
    play(&home, "-n auto --rule coursework", &["6", "resign"]);
    let ratings = || {
        let rows = home.json("--stats")["ratings"].as_array().unwrap().clone();
        json!(
            rows.iter()
                .map(|row| [&row["variant"], &row["rating"]])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(ratings(), json!([["coursework", 375], ["abapa", 725]]));
    assert_eq!(home.run("--reset-rating", "").status, 0);
    assert_eq!(ratings(), json!([["coursework", 375]]));
    assert!(
        play(&home, "--rule coursework", &["rating reset", "n", "rating"])
            .contains("375? after 1 rated game")
    );
    assert!(
        play(&home, "--rule coursework", &["rating reset", "y"])
            .contains("550? after 0 rated games")
    );
    assert_eq!(ratings(), json!([]));
}

#[test]
fn version_1_keeps_lessons_ratings_and_puzzles() {
    let home = SAMPLES[1].home();
    home.write(PROGRESS, VERSION_1);
    let stats = home.json("--stats");
    assert_eq!(stats["rating"], 725);
    assert_eq!(
        stats["puzzles"],
        json!({ "tried": 1, "solved": 0, "rating": 375 })
    );
    assert!(play(&home, "--tutorial", &[]).contains("Lesson 2 of"));
    home.run("--tutorial", "").assert_says("Lesson 1 of");
}

#[test]
fn a_torn_line_spoils_no_other_and_two_copies_both_count() {
    let home = SAMPLES[1].home();
    let torn = &VERSION_1[..VERSION_1.len() - 8];
    home.write(PROGRESS, torn);
    let mut copies = [(); 2].map(|()| home.terminal("-n level1"));
    for line in ["6", "resign"] {
        copies.iter_mut().for_each(|copy| copy.enter(line));
    }
    for copy in &mut copies {
        copy.wait_for("Your rating is now");
        copy.signal("KILL");
    }
    assert!(home.read(PROGRESS).starts_with(torn));
    let stats = home.run("--stats", "");
    stats
        .assert_complains(0, "left out: 1")
        .assert_says("after 3 rated games");
}

#[test]
fn the_menu_suggests_lessons_then_the_puzzle_in_a_loss() {
    let home = Home::new(LAUNCHER);
    let mut menu = home.terminal("");
    menu.click_on("New to Gounki?");
    menu.wait_for("Lesson 1 of");
    menu.send("q");
    menu.wait_for("s settings");
    menu.send("q");
    menu.finish();
    play(&home, "gounki -n auto", &["b2-b3", "resign"]);
    let mut menu = home.terminal("");
    menu.wait_for("rated 375?");
    menu.click_on("your own blunders");
    menu.wait_for("Puzzle 1");
}
