//! Move files and automatic saves.

use serde_json::json;

use crate::home;

const VERSION_1: &str = include_str!("version-1.save");

#[test]
fn an_unfinished_game_resumes_by_itself_until_it_ends() {
    let home = home();
    home.run("--code 12345 --length 5 --tries 4", "11223\n44556\nr\nq\n");
    home.run("", "b\n12345\n")
        .assert_says("Try 2 of 4")
        .assert_says("in 3 tries");
    assert!(home.saves("save").is_empty());
    home.run("", "").assert_says("Try 1 of 12");
    home.run("--resume", "")
        .assert_complains(1, "no unfinished game");
}

#[test]
fn a_new_game_leaves_the_old_one_waiting() {
    let home = home();
    home.run("--code 3632", "1122\n");
    home.write("empty", "");
    for args in [
        "--new",
        "--code 1234",
        "--seed 1",
        "-t empty",
        "--break",
        "--length 4",
        "--digits 6",
        "--tries 12",
        "--no-repeats",
    ] {
        home.run(args, "")
            .assert_says("Try 1 of 12")
            .assert_says("An unfinished game waits");
    }
    home.run("--strategy knuth", "?\n")
        .assert_says("Try 2 of 12")
        .assert_says("1344");
}

#[test]
fn a_game_of_answers_resumes_even_in_a_contradiction() {
    let home = home();
    home.run("--break --strategy simple", "0 0\n0 1\n");
    home.run("--resume", "r\n4 0\n")
        .assert_says("no code gives answer 2")
        .assert_says("found 2222");
}

#[test]
fn the_first_version_of_the_save_still_loads() {
    let home = home();
    let name = format!("{}/1.save", home.saves_folder());
    home.write(&name, VERSION_1);
    assert_eq!(
        home.json("--show")["guesses"][1],
        json!({ "guess": "1344", "exact": 0, "near": 1 })
    );
    assert_eq!(home.read(&name), VERSION_1);
    home.run("", "b\n?\n3632\n")
        .assert_says("44 codes still fit.\nYour turn! Try 3 of 10.")
        .assert_says("1462 (strategy knuth)")
        .assert_says("in 4 tries");
}

#[test]
fn a_save_that_no_game_could_give_is_set_aside() {
    for (sound, damaged) in [
        ("1122 1 0", "1122 2 0"),
        ("secret 3632", "secret 3637"),
        ("tries 10", "tries 2"),
        ("end\n", ""),
    ] {
        let home = home();
        home.write(
            &format!("{}/1.save", home.saves_folder()),
            VERSION_1.replace(sound, damaged),
        );
        home.run("", "1111\n")
            .assert_complains(0, "damaged")
            .assert_says("Try 1 of 12");
        assert_eq!(home.saves("damaged").len(), 1);
    }
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let home = home();
    home.write(".local", "a file where the folder should be");
    let output = home.run("--code 3632", "1122\n1344\ns .local/game\n3632\n");
    output
        .assert_says("in 3 tries")
        .assert_complains(0, "cannot write it");
    assert_eq!(
        output
            .stderr
            .matches("cannot be saved automatically")
            .count(),
        1
    );
}

#[test]
fn the_second_version_of_the_save_knows_that_the_secret_was_seen() {
    let home = home();
    home.write(
        &format!("{}/1.save", home.saves_folder()),
        include_str!("version-2.save"),
    );
    home.run("", "3632\n").assert_says("counts as no win");
}

#[test]
fn saved_guesses_stand_under_their_rules_and_secret() {
    let home = home();
    home.run(
        "--length 8 --digits 9 --code 98765432",
        "1 1 2 2 3 3 4 4\n55667788\ns\ngame.txt\n",
    );
    assert_eq!(
        home.read("game.txt"),
        "# length: 8\n# digits: 9\n# tries: 12\n# repeats: true\n# secret: 98765432\n11223344\n55667788\n"
    );
    home.run("-t game.txt", "98765432\n")
        .assert_says("in 3 tries");
}

#[test]
fn saved_answers_replay() {
    let home = home();
    home.run("--break --strategy knuth", "10\n01\ns answers\n");
    assert!(
        home.read("answers")
            .ends_with("# guesses: 1122 1344\n1 0\n0 1\n")
    );
    home.run("-t answers", "")
        .assert_says("Try 3 of 12: the computer plays 3526");
    home.write("answers", "1 0\n0 1\n");
    home.run("--break --strategy knuth -t answers", "")
        .assert_says("Try 3 of 12: the computer plays 3526");
}

#[test]
fn a_bad_file_is_refused_whole() {
    let home = home();
    for (content, cause) in [
        (
            "1122\n\n1732\n",
            "game, line 3: cannot play \"1732\": \"7\" is not a digit",
        ),
        (
            "1122 113\n",
            "line 1: cannot play \"113\": a code has 4 digits, not 3",
        ),
        (
            "3632\n1122\n",
            "line 2: found \"1122\", but the game is over",
        ),
    ] {
        home.write("game", content);
        assert_eq!(
            home.run("--code 3632 -t game", "")
                .assert_complains(1, cause)
                .stdout,
            ""
        );
    }
    home.run("-t missing", "").assert_complains(1, "missing");
    assert!(home.saves("save").is_empty());
}
