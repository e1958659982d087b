//! Move files, `.ogn` and position files.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{CYCLE, WIN_IN_ONE, history, home};

fn load(name: &str, content: impl AsRef<[u8]>) -> Value {
    let home = home();
    home.write(name, content);
    home.json(&format!("--show -t {name}"))
}

fn refuse(option: &str, name: &str, content: &str, cause: &str) {
    let home = home();
    home.write(name, content);
    home.run(&format!("--show {option} {name}"), "")
        .assert_complains(1, cause);
}

#[test]
fn every_spelling_of_a_game_gives_the_same_moves() {
    let utf16: Vec<u8> = "\u{feff}1. F f\r\n2. B e\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (name, content) in [
        ("g", &b"F\nf\nB\ne\n"[..]),
        ("g", b"FfBe"),
        ("g", b"# a game\nffbe\n"),
        ("g", b"6 6, 2; 5"),
        ("g", b"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfBe"),
        ("g", b"[Event \"a \\\"b\\\" ]\"]\n1. F f 2. B e *"),
        ("g.ogn", b"FfBe"),
        ("g.ogn", b"{ hi } 1. F f 2. B e"),
        ("g.OGN", b"1. F (1. A (1. B {)}) a) f! {bad\nidea} 2.B?! e"),
        ("g.ogn", &utf16),
        ("g", b"{ hi } 1. F (1. A) f 2. B e"),
        ("g", b"1,F,f\n2,B,e\n"),
        ("g", b"1 F f 2 B e"),
        ("g", b"1,6,6\n2,2,5\n"),
        (
            "g",
            b"Move;South;North\n\"1\";\"F\";\"f\"\n\"2\";\"B\";\"e\"\n",
        ),
        ("g", b"A friendly game\n\n1) F f # good\n2) B e"),
        ("g", b"1. F [6]  2. f [6]  3. B [2]  4. e [5]"),
        ("g", b"F f+2 B?! e *"),
        ("g", b"4,4,4,4,4,4,4,4,4,4,4,4,0,0,S moves FfBe"),
        ("g.ogn", b"1. F ? f $1 2. B e 1/2-1/2"),
        ("g.ogn", b"1. F f 2. B e 25 - 23"),
        ("g.ogn", b"1. F { his\n#1 move } f 2. B e"),
        ("g.ogn", b"1. F (a good move, see #3) f 2. B (2. F) e"),
        ("g", b"[Variant \"Oware\"]\n\n1. f1c2 a2d1 2. b1f2 b2d1"),
    ] {
        assert_eq!(
            load(name, content)["history"],
            json!(["F", "f", "B", "e"]),
            "{content:?}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    refuse(
        "-t",
        "g",
        "F\nf\nF\nf\nG",
        "line 3: cannot play \"F\": house 6 (F) is empty",
    );
    refuse("-t", "g", "F\n12\n", "line 2: found \"12\"");
    refuse(
        "-t",
        "g",
        &format!("{CYCLE}\nA\nxyz"),
        "line 3: found \"xyz\"",
    );
    refuse(
        "-t",
        "g.ogn",
        "1. F\n{ oops f",
        "line 2: this \"{\" is never closed",
    );
    refuse("-t", "g.ogn", "[Variant \"Kalah\"]", "found \"Kalah\"");
    refuse("-t", "g.ogn", "[Event \"?]", "expected a tag");
    refuse(
        "-t",
        "g.ogn",
        "1. F\n(1. A f",
        "line 2: this \"(\" is never",
    );
    refuse("-t", "g", "FfBx\nF f", "line 1: found \"FfBx\"");
    refuse("-t", "g", "F oops\nB e", "line 1: found \"oops\"");
    refuse("-t", "g", "6-6\n2-5", "line 1: found \"6-6\"");
    refuse("-t", "g", "F f\nF f", "line 2: cannot play");
    refuse("-c", "g.ogn", "[Event \"?\"]\n1. F", "load it with -t");
    refuse(
        "--rule coursework -t",
        "g.ogn",
        "[Variant \"Oware Abapa\"]",
        "under the rule abapa",
    );
    refuse(
        "-c",
        "p",
        "\n9-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "line 2: impossible position: it holds 53",
    );
    refuse("-c", "p", "", "expected 15 fields");
}

#[test]
fn a_record_that_runs_on_loads_up_to_the_end_and_says_so() {
    let home = home();
    home.write("g", format!("{CYCLE}aB"));
    let output = home.run("--show -t g", "");
    output
        .assert_complains(0, "ply 147")
        .assert_says("North wins, 25-23")
        .assert_says("repetition");
    let game = home.json("--show -t g");
    assert_eq!(
        (&game["scores"], &game["result"]),
        (&json!([23, 25]), &json!("p2"))
    );
}

#[test]
fn ogn_is_written_with_its_start_gains_and_result() {
    let home = home();
    home.write("p", WIN_IN_ONE);
    home.run("-c p -n r3:depth=2 -s g.ogn", "6\n");
    assert_eq!(home.read("g.ogn"), include_str!("sample.ogn"));
    assert_eq!(
        load("g.ogn", include_str!("sample.ogn"))["scores"],
        json!([26, 20])
    );
}

#[test]
fn ogn_credits_the_row_to_the_move_that_repeats_and_keeps_lines_short() {
    let home = home();
    home.write("g", CYCLE);
    home.run("-t g -s g.ogn", "");
    let ogn = home.read("g.ogn");
    assert!(ogn.replace('\n', " ").ends_with("74. C+3 23-25 "), "{ogn}");
    assert!(ogn.lines().all(|line| line.len() <= 79));
    let (tagged, listed) = (load("g.ogn", ogn), load("g", CYCLE));
    for key in ["history", "position", "scores", "result", "ending"] {
        assert_eq!(tagged[key], listed[key]);
    }
}

#[test]
fn the_coursework_rule_outlasts_an_ogn_file_and_a_resumed_game() {
    let home = home();
    home.run("--rule coursework -s g.ogn", "1\n1\n2\n3\n1\n")
        .assert_says("rule: coursework");
    for args in ["--show -t g.ogn", "--show --resume"] {
        assert_eq!(home.json(args)["scores"], json!([2, 0]));
    }
}

#[test]
fn a_position_without_its_last_field_takes_the_turn_from_the_option() {
    let home = home();
    home.write("p", "\u{feff} 4\u{2013}4-4-4-4-0-5-5-5-5-4-4-0-0\r\n");
    assert_eq!(
        home.json("--show -c p --turn 2")["position"],
        "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"
    );
}

#[test]
fn a_letter_out_of_turn_is_named_and_a_small_first_letter_is_norths() {
    let home = home();
    home.write("g", "F\nB\ne\n");
    home.run("--show -t g", "")
        .assert_complains(0, "line 2: \"B\" comes on North's turn");
    assert_eq!(history(&home, "-t g"), "FbE");
    for (file, moves) in [
        ("a B c", "aBc"),
        ("a b c", "AbC"),
        ("A B C", "AbC"),
        ("1 1\n2 2", "AaBb"),
    ] {
        home.write("g", file);
        assert_eq!(history(&home, "-t g"), moves);
        assert_eq!(home.run("--show -t g", "").stderr, "");
    }
}

#[test]
fn a_file_that_says_who_moves_overrules_the_option_with_a_note() {
    let home = home();
    home.write("g.ogn", "[Event \"?\"]\n1. F");
    home.write("g", "F f");
    home.write("p", WIN_IN_ONE);
    for file in ["-t g.ogn", "-t g", "-c p"] {
        let args = format!("--show --turn 2 {file}");
        home.run(&args, "")
            .assert_complains(0, "--turn 2 is ignored");
        assert_eq!(home.json(&args), home.json(&format!("--show {file}")));
    }
    home.write("g", "6 6");
    assert_eq!(history(&home, "--turn 2 -t g"), "fF");
}

#[test]
fn a_header_is_obeyed_and_an_option_may_not_contradict_it() {
    let home = home();
    home.run("--rule coursework --turn 2 -s g", "1\n");
    assert_eq!(
        home.read("g"),
        "# rule: coursework\n# start: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\na\n"
    );
    assert_eq!(history(&home, "--rule coursework --turn 2 -t g"), "a");
    home.write("p", WIN_IN_ONE);
    for (option, flag) in [
        ("--rule abapa", "--rule"),
        ("--turn 1", "--turn"),
        ("-c p", "-c"),
    ] {
        home.run(&format!("--show -t g {option}"), "")
            .assert_complains(1, &format!("{flag} contradicts"));
    }
    home.write("g", "# turn: North\n6 6");
    assert_eq!(history(&home, "-t g"), "fF");
}

#[test]
fn a_position_may_be_parted_in_any_way() {
    let home = home();
    for file in [
        "1,0,0,0,0,2,1,2,0,0,0,1,21,20,S",
        "1 0 0 0 0 2  1 2 0 0 0 1  21 20 s # South wins",
        "A;B;C;D;E;F;a;b;c;d;e;f;South;North;turn\n1;0;0;0;0;2;1;2;0;0;0;1;21;20;\"S\"",
        "1S,3,2S,1S/1S,4,2S 21 20 S 40",
    ] {
        home.write("p", file);
        assert_eq!(home.json("--show -c p")["position"], WIN_IN_ONE, "{file}");
    }
}

#[test]
fn a_file_of_several_games_gives_the_first_or_the_one_asked_for() {
    let home = home();
    for file in [
        "FfBe\nFfCb\nAaBb\nBaCb\nFfCb\nFfCb\n",
        "1. F f 2. B e\n1. F f 2. C b\n",
        "F f B e * F f C b *",
        "[Event \"1\"]\n\n1. F f 2. B e\n\n[Event \"2\"]\n\n1. F f 2. C b\n",
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfBe\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfCb",
        "# game 1: a against b, 1-0\nF f B e\n# game 2: b against a, 0-1\nF f C b\n",
    ] {
        home.write("g.ogn", file);
        home.run("--show -t g.ogn", "")
            .assert_complains(0, "--game N");
        assert_eq!(history(&home, "-t g.ogn"), "FfBe", "{file}");
        assert_eq!(history(&home, "-t g.ogn --game 2"), "FfCb", "{file}");
    }
}

#[test]
fn one_game_on_several_lines_stays_one() {
    let home = home();
    home.write("g", "FfBe\nAaCc");
    home.run("--show -t g", "")
        .assert_complains(0, "read as one game");
    assert_eq!(history(&home, "-t g"), "FfBeAaCc");
    assert_eq!(history(&home, "-t g --game 2"), "AaCc");
    for width in [1, 2, 3, 4, 10, 80] {
        let lines: Vec<&[u8]> = CYCLE.as_bytes().chunks(width).collect();
        home.write("g", lines.join(&b'\n'));
        assert_eq!(history(&home, "-t g"), CYCLE, "{width}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_ogn_file_loads_or_is_refused(edits in prop::collection::vec((0..200usize, any::<u8>()), 1..5)) {
        let mut file = include_bytes!("sample.ogn").to_vec();
        for (place, byte) in edits {
            file.insert(file.len().saturating_sub(place), byte);
        }
        let home = home();
        home.write("g.ogn", file);
        let output = home.run("--show -t g.ogn", "");
        prop_assert!(output.status == 0 || (output.status == 1 && output.stderr.contains("g.ogn")));
        prop_assert!(!output.stderr.contains('\x1b'));
    }
}
