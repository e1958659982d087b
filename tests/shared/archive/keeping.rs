//! Which games go into the archive, and what is noted of them.

use serde_json::json;

use super::{games, pick, play, with_sample};
use crate::support::Home;
use crate::{ALL_FIVE, PROGRAMS, SAMPLES};

#[test]
fn a_game_finished_at_a_terminal_is_archived_and_a_piped_one_is_not() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        home.run(sample.at_prompt, sample.input(2) + "resign\n");
        assert_eq!(pick(&home.json("--stats"), "games wins"), json!([0, 0]));
        assert!(!home.path(".local/share").exists());
        home.run("--open 1 --show", "")
            .assert_complains(1, "no game in the archive");

        let lines = [sample.typed[0], sample.typed[1], "resign"];
        assert!(play(&home, sample.at_prompt, &lines).contains("--open 1 shows it"));
        let (listed, shown) = (games(&home), home.json("--open 1 --show"));
        let (key, result) = match shown["status"].is_null() {
            true => ("result", "p2"),
            false => ("status", "lost"),
        };
        assert_eq!(listed.len(), 1);
        assert_eq!(
            pick(&listed[0], &format!("{key} moves reason")),
            json!([result, 2, "resignation"])
        );
        assert_eq!(shown[key], result);
        let moves = shown["history"].as_array().or(shown["guesses"].as_array());
        assert_eq!(moves.unwrap().len(), 2);
        home.run("--open 2 --show", "")
            .assert_complains(1, "holds 1 game");
        home.run("--open 1 --resume", "")
            .assert_complains(2, "cannot be used with");
    }
}

#[test]
fn an_end_that_is_taken_back_leaves_one_entry_whose_first_result_counts() {
    let home = SAMPLES[2].home();
    // X gives up, thinks better of it, and completes the top row on another day.
    play(
        &home,
        "--size 3",
        &["0 0", "1 0", "resign", "u", "0 1", "1 1"],
    );
    play(&home, "--resume", &["0 2", "u", "b"]);
    let listed = games(&home);
    assert_eq!(listed.len(), 1);
    assert_eq!(
        pick(&listed[0], "result moves help"),
        json!(["p1", 5, ["undo"]])
    );
    assert_eq!(
        pick(&listed[0]["first"], "result moves help"),
        json!(["p2", 2, []])
    );
    assert_eq!(home.json("--open 1 --show")["result"], "p1");

    let home = Home::new(PROGRAMS[4]);
    home.write("board", "*..\n...\n..*\n");
    play(&home, "--plain --load board", &["0 2", "0 0", "u", "2 0"]);
    assert_eq!(
        pick(&home.json("--stats"), "games wins losses"),
        json!([1, 0, 1])
    );
    home.run("--archive", "").assert_says(", then won");
}

#[test]
fn a_finished_game_that_is_only_studied_is_not_archived_again() {
    for (place, args) in ["", "", "", "", "--plain"].into_iter().enumerate() {
        let home = with_sample(place);
        let before = games(&home);
        play(
            &home,
            &format!("--open 1 {args}"),
            &["u", "b", "archive 1", "u", "b"],
        );
        assert_eq!(games(&home), before);
    }
    let home = SAMPLES[2].home();
    home.write("won", "0,0 1,0 0,1 1,1 0,2");
    play(&home, "-t won", &["u", "b", "load won", "prev", "next"]);
    assert!(games(&home).is_empty());
}

#[test]
fn an_entry_tells_the_opponent_the_side_and_the_help_even_from_before_a_resume() {
    let home = SAMPLES[2].home();
    home.write("opening", "1,1 0,0");
    home.write("position", "X..\n...\n..O\n");
    let cases: [(&str, &[&str], &[&str]); 9] = [
        ("", &["1 1", "prev", "end"], &[]),
        ("", &["?", "1 1"], &["hint"]),
        ("--tutor", &["1 1"], &["tutor"]),
        ("", &["1 1", "threat"], &["analysis"]),
        ("", &["1 1", "u", "1 1"], &["undo"]),
        ("", &["1 1", "player 2 r2"], &["opponent"]),
        ("-t opening", &["v", "v"], &["analysis", "loaded"]),
        ("-c position", &["1 1"], &["start"]),
        ("", &["1 1", "?", "new", "1 1"], &[]),
    ];
    for (args, lines, help) in cases {
        play(&home, &format!("--size 3 -n r1 {args}"), lines);
        play(&home, "--resume", &["resign"]);
        assert_eq!(games(&home)[0]["help"], json!(help), "{args} {lines:?}");
    }
    play(
        &home,
        "--size 5 --connect 3 --rule exact -b facile",
        &["resign"],
    );
    assert_eq!(
        pick(&games(&home)[0], "opponent side variant verdict result"),
        json!(["easy", 2, "5x5/3 exact", "lost", "p1"])
    );
}

#[test]
fn forget_asks_at_the_prompt_and_deletes_one_game() {
    let home = SAMPLES[1].home();
    play(
        &home,
        "",
        &["resign", "new", "6", "resign", "new", "6", "5", "resign"],
    );
    let lengths = || Vec::from_iter(games(&home).iter().map(|game| game["moves"].clone()));
    assert_eq!(lengths(), [2, 1, 0]);
    let screen = play(&home, "", &["forget 1", "n", "forget x", "oublier 2", "y"]);
    assert!(screen.contains("expected the number of a game"));
    assert_eq!(lengths(), [2, 0]);
    home.run("--forget 3", "")
        .assert_complains(1, "holds 2 games");
    home.run("--forget 1", "").assert_says("Deleted");
    assert_eq!(lengths(), [0]);
}

#[test]
fn an_archive_that_cannot_be_written_is_reported() {
    let home = SAMPLES[1].home();
    home.write(".local/share", "a file");
    let screen = play(&home, "", &["6", "resign"]);
    assert!(screen.contains("cannot be archived") && !screen.contains("--open 1"));
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["F"])
    );
}

#[test]
fn the_board_that_follows_a_game_of_the_archive_is_a_new_one() {
    let home = Home::new(PROGRAMS[4]);
    let args = "--plain --level expert";
    play(&home, args, &["0 0", "resign"]);
    for file in ["one", "two"] {
        play(&home, args, &["open 1", "new", "0 0", &format!("s {file}")]);
    }
    assert_ne!(home.read("one"), home.read("two"));
}

#[test]
fn a_secret_that_could_be_known_is_help_and_a_refused_check_is_none() {
    let home = Home::new(PROGRAMS[3]);
    home.write("file", "# secret: 1234\n");
    let cases: [(&str, &[&str], &[&str]); 3] = [
        ("--seed 1", &["new", "resign"], &["start"]),
        ("--new", &["load file", "1234"], &["loaded"]),
        ("--new", &["review", "check xyz", "resign"], &[]),
    ];
    for (args, lines, help) in cases {
        play(&home, args, lines);
        assert_eq!(games(&home)[0]["help"], json!(help), "{args} {lines:?}");
    }
}
