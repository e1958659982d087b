//! The Swap2 opening: between people, against our players, in matches, and over the protocol.

use std::collections::HashSet;

use serde_json::json;

use crate::{PROGRAM, home};

const GAME: &str = "--size 15 --opening swap2";

/// Three stones after which X is far ahead, and three after which O is.
const GOOD_FOR_X: &str = "7 7\n0 0\n7 8\n";
const GOOD_FOR_O: &str = "0 0\n7 7\n14 0\n";

fn answers(requests: &str) -> Vec<String> {
    let output = home().run(
        "--engine -b r4:nodes=6000 --seed 1",
        format!("START 15|{requests}").replace('|', "\n"),
    );
    output.stdout.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn two_people_are_told_whose_turn_it_is_at_each_step() {
    let output = home().run(
        &format!("{GAME} -d"),
        format!("swap\n{GOOD_FOR_X}add\nstay\n1 1\n2 2\nadd\nswap\nswap\n"),
    );
    for told in [
        "player 1. Place an X (3 to go)",
        "player 2. Choose",
        "player 2. Place an O (2 to go)",
        "player 1. Choose",
        "Player 1 takes X.",
    ] {
        assert!(
            output.stdout.replace('\n', " ").contains(told) || output.stderr.contains(told),
            "{told}\n{}",
            output.stdout
        );
    }
    assert_eq!(output.stderr.lines().count(), 4, "{}", output.stderr);
}

#[test]
fn every_player_takes_the_better_side_of_a_lopsided_opening() {
    for player in ["r4:nodes=5000", "easy", "r3"] {
        for (stones, tag) in [(GOOD_FOR_X, "Black"), (GOOD_FOR_O, "White")] {
            let home = home();
            home.run(&format!("{GAME} -n {player} -s game.pgn"), stones);
            let game = home.json("-t game.pgn --show");
            assert_eq!(game["tags"][tag], player, "{stones}");
            assert_eq!(
                game["history"].as_array().unwrap().len(),
                if tag == "Black" { 3 } else { 4 }
            );
        }
    }
}

#[test]
fn the_opening_survives_a_resume_and_a_choice_can_be_taken_back() {
    let home = home();
    home.run(&format!("{GAME} -b r4:nodes=3000 --seed 1 -d"), "add\n");
    home.run("--resume", "").assert_says("Place an O (2 to go)");
    let output = home.run("--resume -s game.pgn", "u\nstay\nu\nswap\n");
    output
        .assert_says("You take O.")
        .assert_says("You take X.")
        .assert_says("O (r4) plays");
    assert_eq!(
        home.json("-t game.pgn --show")["tags"]["White"],
        "r4:nodes=3000"
    );
}

#[test]
fn the_choices_are_buttons_on_the_screen() {
    let home = home();
    let mut terminal = home.terminal(&format!("{GAME} --tui -b r4:nodes=3000"));
    terminal.wait_until("the buttons", |screen| {
        screen.matches(" stay ").count() > 0 && screen.contains("Choose")
    });
    let screen = terminal.screen();
    let (y, row) = screen
        .lines()
        .enumerate()
        .filter(|(_, row)| row.contains("swap") && row.contains("add"))
        .last()
        .unwrap();
    terminal.click(0, y, row[..row.find("swap").unwrap()].chars().count());
    terminal.wait_for("You take X.");
}

#[test]
fn swap2_needs_an_empty_board_for_five_in_a_row() {
    let home = home();
    home.write("game", "7,7\n");
    for options in ["", "--size 15 --connect 3", "--size 15 -t game"] {
        home.run(&format!("--opening swap2 {options}"), "")
            .assert_complains(2, "empty board");
    }
    home.run("", "new 15 swap2\n").assert_says("Place an X");
}

#[test]
fn a_match_varies_its_openings_and_works_through_the_protocol() {
    let home = home();
    let engine = format!("engine:'{PROGRAM}' --engine -b r4:nodes=300 --seed 1");
    let tally = home.json(&format!(
        "{GAME} --match 6 --jobs 1 --seed 1 -b \"{engine}\" -n r4:nodes=300 -s log"
    ));
    assert_eq!(
        (&tally["games"], &tally["forfeits"]),
        (&json!(6), &json!([]))
    );
    let opening = |game| {
        home.json(&format!("-t log --game {game} --show"))["history"]
            .as_array()
            .unwrap()[..3]
            .to_vec()
    };
    assert_eq!((1..=6).map(opening).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn a_match_counts_a_game_for_the_player_whichever_side_it_took() {
    let tally = home().json(&format!("{GAME} --match 6 --seed 1 -b r4:nodes=500 -n r1"));
    assert_eq!(tally["wins"], 6);
}

#[test]
fn as_an_engine_it_learns_its_role_from_the_number_of_stones() {
    let cells = |answer: &str| {
        answer
            .split(' ')
            .filter(|word| word.contains(','))
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!(cells(&answers("SWAP2BOARD|DONE")[0]), 3);
    assert_eq!(answers("SWAP2BOARD|7,7|0,0|8,7|DONE"), ["SWAP"]);
    assert_eq!(
        answers("SWAP2BOARD|7,7,1|0,0,2|8,7,1|14,0,2|8,8,1|DONE"),
        ["SWAP"]
    );
    for stones in ["0,0|7,7|14,0", "0,0|7,7|14,0|8,7|0,14"] {
        assert_eq!(cells(&answers(&format!("SWAP2BOARD|{stones}|DONE"))[0]), 1);
    }
    for stones in [
        "1,1",
        "1,1|1,1|2,2",
        "1,1|2,2|15,0",
        "1,1|2,2|3,3|4,4",
        "0,0|1,1|2,2|3,3|4,4|5,5",
    ] {
        let answers = answers(&format!("SWAP2BOARD|{stones}|DONE|ABOUT"));
        assert!(
            answers[0].starts_with("ERROR") && answers[1].starts_with("name"),
            "{stones}: {answers:?}"
        );
    }
}

#[test]
fn as_a_referee_it_follows_each_answer_and_a_bad_one_loses() {
    for (answer, outcome) in [
        ("SWAP", "takes X: you play O"),
        ("3,4", "plays 4,3"),
        ("3,4 5,6", "places O on 4,3, X on 6,5"),
        ("7,7", "forfeits"),
        ("1,1 1,1", "forfeits"),
        ("1,1 2,2 3,3", "forfeits"),
        ("UNKNOWN", "forfeits"),
    ] {
        let home = home();
        let script = format!(
            "while read -r line; do echo $line >>heard; case $line in *START*) echo OK;; DONE) echo {answer};; esac; done"
        );
        home.write("engine.sh", script);
        let output = home.run(&format!("{GAME} -n 'engine:sh engine.sh' -d"), GOOD_FOR_X);
        let said = output
            .stdout
            .lines()
            .map(|line| line.get(line.rfind("  ").unwrap_or(0)..).unwrap().trim());
        assert!(
            said.collect::<Vec<_>>().join(" ").contains(outcome),
            "{answer}\n{}",
            output.stdout
        );
        assert!(
            home.read("heard")
                .contains("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n")
        );
    }
}

#[test]
fn a_file_saved_before_the_choice_says_what_it_lacks_and_the_clocks_go_by_player() {
    let output = home().run(
        &format!("{GAME} --clock 60+0"),
        format!("{GOOD_FOR_X}s early.sgf\nswap\ns late.sgf\n"),
    );
    assert_eq!(output.stdout.matches("still to be chosen").count(), 1);
    output.assert_says("Player 2 1:00:00");
}
