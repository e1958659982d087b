//! Files as people and other programs write them, and our own read back.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::support::Home;

fn home() -> Home {
    Home::new(env!("CARGO_BIN_EXE_gounki"))
}

#[test]
fn ordinary_move_files_are_read() {
    let files = [
        ("\"b2-b3\",\"g7-g6\"\n", ""),
        ("1) b2-b3 2) g7-g6\n", ""),
        ("b2-b3 # a good start, not a1-a2\ng7-g6?!\n", ""),
        ("b2b3 G7G6\n", ""),
        (
            "Club night, round 2\n\nb2-b3\ng7-g6\n",
            "line 1: \"Club night, round 2\" is taken for a title",
        ),
        ("white,black\nb2-b3,g7-g6\n", "line 1"),
    ];
    for (file, note) in files {
        let home = home();
        home.write("f", file);
        assert_eq!(
            home.json("-t f --show")["history"],
            serde_json::json!(["b2-b3", "g7-g6"]),
            "{file}"
        );
        let output = home.run("-t f --show", "");
        assert_eq!(
            output.assert_complains(0, note).stderr.is_empty(),
            note.is_empty()
        );
    }
    home().run("", "b2 b3\n").assert_says("White plays b2-b3");
}

#[test]
fn a_mistyped_first_move_is_no_title() {
    for first in ["b2-b", "z9-b3", "bb2-b3", "2b-3b"] {
        let home = home();
        home.write("f", format!("{first}\nb2-b3\n"));
        home.run("-t f --show", "").assert_complains(1, "line 1");
    }
}

#[test]
fn another_programs_format_is_named() {
    let home = home();
    home.write("f", "<?xml version=\"1.0\"?>\n<database/>\n");
    home.run("-t f --show", "")
        .assert_complains(1, "does not read the .xml format; it reads lists of moves");
}

#[test]
fn each_game_of_a_match_can_be_loaded() {
    let home = home();
    home.run("--match 3 -b r1 -n r2 --turn 2 --seed 1 -s log", "");
    let log = home.read("log");
    let games: Vec<Vec<&str>> = log
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' ').collect())
        .collect();
    home.run("-t log --show", "")
        .assert_complains(0, "it holds 3 games");
    for (option, game) in ["", "--game 2", "--game 3"].into_iter().zip(&games) {
        assert_eq!(
            home.json(&format!("-t log {option} --show"))["history"],
            serde_json::json!(game)
        );
    }
    home.run("-t log --game 4 --show", "")
        .assert_complains(1, "no game 4");
    home.run("-t log --turn 1 --show", "")
        .assert_complains(1, "--turn contradicts");
}

#[test]
fn whatever_is_saved_or_drawn_comes_back_as_the_same_game() {
    let mut rng = SmallRng::seed_from_u64(13);
    for _ in 0..12 {
        let home = home();
        let turn = ["", "--turn 2"][rng.random_range(0..2)];
        home.run(
            &format!("{turn} -b r1 -n r1 --seed {} -s whole", rng.random::<u32>()),
            "",
        );
        let whole = home.read("whole");
        let plies = rng.random_range(1..whole.lines().count());
        let typed: String = whole
            .lines()
            .take(plies)
            .map(|mv| format!("{mv}\n"))
            .collect();
        let played = home.run(turn, typed + "s moves\np board\nc\n");
        assert_eq!(
            played.stdout.contains("moves alone: load it with --turn 2"),
            !turn.is_empty()
        );
        let game = home.json("--resume --show");

        let listed: Vec<&str> = played
            .stdout
            .lines()
            .filter(|line| {
                line.trim_start()
                    .split_once(". ")
                    .is_some_and(|(number, _)| number.parse::<u32>().is_ok())
            })
            .collect();
        home.write("listed", listed.join("\n"));
        for file in ["moves", "listed"] {
            assert_eq!(home.json(&format!("{turn} -t {file} --show")), game);
        }
        let look = ["", "--ascii", "--flip --lang fr", "--ascii --lang fr"][rng.random_range(0..4)];
        home.write(
            "drawn",
            home.run(&format!("--resume --show {look}"), "").stdout,
        );
        for options in [
            "-c drawn".to_owned(),
            format!("-c board --turn {}", game["turn"]),
        ] {
            let back = home.json(&format!("{options} --show"));
            assert_eq!(
                (&back["position"], &back["turn"]),
                (&game["position"], &game["turn"])
            );
        }
    }
}
