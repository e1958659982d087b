//! Move files, `.ogn` and position files.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{CYCLE, WIN_IN_ONE, home};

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
    refuse("-t", "g.ogn", "1. F 25-0\n[Event \"?\"]", "holds one game");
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
    assert_eq!(load("g.ogn", ogn), load("g", CYCLE));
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
