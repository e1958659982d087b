//! Position files, move files, `.psq` records and saves.

use serde_json::json;

use crate::{home, mutations};

const PSQ: &str = "Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n20,1,15\r\n10,11\r\none.zip\r\ntwo.zip\r\n-1\r\n1,Fastgame\r\n";

#[test]
fn a_position_file_brings_its_size_and_turn() {
    let home = home();
    for file in [
        "X...\n.O..\n..X.\n....\n",
        "# note\r\n x . . . \r\n.o..\r\n\r\n..x.\r\n….",
        "X.../.O../..X./....",
    ] {
        home.write("position", file);
        let shown = home.json("-c position --show");
        assert_eq!(shown["position"], "X.../.O../..X./....");
        assert_eq!((&shown["turn"], &shown["connect"]), (&json!(2), &json!(4)));
    }
    home.run("-c position -d", "0 1\np copy\n");
    assert_eq!(home.read("copy"), "XO..\n.O..\n..X.\n....\n");
    home.run("--turn 2 -d", "p empty\n");
    assert_eq!(home.read("empty"), "# turn: 2\n...\n...\n...\n");
}

#[test]
fn a_bad_position_file_is_refused_with_its_line() {
    let home = home();
    for (file, cause) in [
        ("X.\n...\n...\n", "line 1: expected a row of 3 cells"),
        ("X..\n\n.Z.\n...\n", "line 3: expected a row of 3 cells"),
        ("X..\n...\n", "expected 3 rows, found 2"),
        ("", "expected 3 rows, found 0"),
        ("XX.\n...\n...\n", "impossible position: 2 X and 0 O"),
        ("XXX\nOOO\n...\n", "played after X had won"),
    ] {
        home.write("position", file);
        home.run("-c position --show", "")
            .assert_complains(1, cause);
    }
}

#[test]
fn a_move_file_may_be_spelt_in_many_ways() {
    let home = home();
    for file in [
        "1,1\n0,2\n",
        "1 1\n0 2",
        "1. 1,1 2. 0,2",
        "1, 1; 0 , 2",
        "B2,c3",
        "b2 0,2",
    ] {
        home.write("moves", file);
        assert_eq!(
            home.json("-t moves --show")["history"],
            json!(["1,1", "0,2"]),
            "{file}"
        );
    }
    for (file, cause) in [
        ("1,1\n1,1\n", "line 2"),
        ("1 1 0 2", "line 1"),
        ("9,9", "off the board"),
    ] {
        home.write("moves", file);
        home.run("-t moves --show", "").assert_complains(1, cause);
    }
}

#[test]
fn a_psq_file_is_column_first_from_one_and_brings_its_size() {
    let home = home();
    home.write("game.psq", PSQ);
    home.write("game.txt", PSQ.to_uppercase());
    for name in ["game.psq", "game.txt"] {
        let shown = home.json(&format!("-t {name} --show"));
        assert_eq!(
            (&shown["history"], &shown["size"]),
            (&json!(["9,9", "0,19", "10,9"]), &json!(20))
        );
    }
    home.run("-t game.psq -s copy.psq", "q\n");
    assert_eq!(
        home.read("copy.psq"),
        "Piskvorky 20x20, 11:11, 0\n10,10,0\n20,1,15\n10,11,0\none.zip\ntwo.zip\n-1\n1,Fastgame\n"
    );
    assert_eq!(home.json("-t game.psq --connect 6 --show")["connect"], 6);
    home.run("-t game.psq --size 19 --show", "")
        .assert_complains(1, "the game is on 20x20");
}

#[test]
fn a_psq_file_keeps_the_stones_that_its_game_started_from() {
    let home = home();
    home.write("position", "X..\n.O.\n..X\n");
    home.run("-c position -s game.psq", "0 1\nq\n");
    assert_eq!(home.json("-t game.psq --show")["position"], "XO./.O./..X");
}

#[test]
fn a_psq_file_that_runs_on_loads_up_to_the_end_with_a_note() {
    let home = home();
    home.write(
        "game.psq",
        "Piskvorky 3x3, 0:0, 0\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n",
    );
    home.run("-t game.psq --show", "")
        .assert_complains(0, "runs on")
        .assert_says("X wins");
}

#[test]
fn a_damaged_psq_file_is_not_half_loaded() {
    let home = home();
    for (sound, damaged, cause) in [
        ("Piskvorky", "Chess", "line 1"),
        ("20x20", "20x15", "expected a square"),
        ("20,1,15", "21,1,15", "line 3"),
        ("20,1,15", "10,10,15", "line 3"),
        ("10,10,0", "1O,10,0", "line 2"),
        ("10,11", "10,", "line 4"),
    ] {
        home.write("game.psq", PSQ.replace(sound, damaged));
        home.run("-t game.psq --show", "")
            .assert_complains(1, cause);
    }
}

#[test]
fn a_save_of_the_first_version_is_resumed() {
    let home = home();
    home.write(
        &format!("{}/1.save", home.saves_folder()),
        include_str!("version-1.save"),
    );
    let shown = home.json("--resume --show");
    assert_eq!(shown["position"], "...../...../..X../...O./.....");
    assert_eq!(
        (&shown["connect"], &shown["rule"]),
        (&json!(4), &json!("exact"))
    );
}

#[test]
fn no_mutated_file_breaks_the_program() {
    let home = home();
    for (option, name, sample) in [
        ("-t", "game.psq", PSQ),
        ("-t", "moves", "1,1\n0 2\n2. a1, b1\n"),
        (
            "-t",
            "moves",
            "# size: 4\n# connect: 3\n# start: X.../..../..../....\nb2c2",
        ),
        (
            "-t",
            "game.sgf",
            "(;GM[4]SZ[9]AB[aa:ab]AW[cc];W[dd]C[\\]](;B[ee])(;B[ff]))",
        ),
        (
            "-c",
            "drawing",
            "0 | X |   |   |  3x3, 3 in a row\n1 |   |[O]|   |\n2 |   |   |   |",
        ),
        ("-c", "position", "X..\n.O.\n..X\n"),
    ] {
        for file in mutations(sample, 60) {
            home.write(name, &file);
            let output = home.run(&format!("{option} {name} --show"), "");
            assert!(
                output.status == 0 || (output.status == 1 && output.stderr.contains(name)),
                "{file:?}"
            );
            assert!(!output.stderr.contains('\x1b'));
        }
    }
}
