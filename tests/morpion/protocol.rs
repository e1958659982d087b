//! The Gomocup protocol, from both ends.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Output;
use crate::{PROGRAM, home, mutations};

/// The engine's answers to some requests, which are parted by `|`.
fn answers(requests: &str) -> Vec<String> {
    let output = home().run("--engine -b r4:nodes=500", requests.replace('|', "\r\n"));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    output.stdout.lines().map(str::to_owned).collect()
}

/// The first word of each answer, a move being "move".
fn kinds(requests: &str) -> String {
    let kind = |answer: &String| match answer.split(' ').next().unwrap() {
        word if word.starts_with(|first: char| first.is_ascii_digit()) => "move".to_owned(),
        word => word.to_owned(),
    };
    answers(requests)
        .iter()
        .map(kind)
        .collect::<Vec<_>>()
        .join(" ")
}

const OUR_FOUR: &str = "BOARD|0,7,1|1,7,1|2,7,1|3,7,1|9,0,2|9,1,2|9,2,2|9,3,2|DONE";

#[test]
fn cells_are_column_first_and_one_is_the_engines_own_stone() {
    assert_eq!(
        answers(&format!("start 20||info rule 0|{OUR_FOUR}|END|ABOUT")),
        ["OK", "4,7"]
    );
    let after_turn = answers(
        "START 15|PLAY 9,9|BOARD|0,7,2|1,7,2|2,7,2|3,7,2|done|TAKEBACK 4,7|TAKEBACK 3,7|TURN 4 , 7",
    );
    assert_eq!(after_turn, ["OK", "9,9", "4,7", "OK", "OK", "3,7"]);
}

#[test]
fn the_exact_rule_is_obeyed_and_others_are_declined_at_the_next_move() {
    let six = OUR_FOUR.replace("DONE", "5,7,1|DONE");
    assert_eq!(
        answers(&format!("INFO rule 1|START 15|{six}|INFO rule 0|{six}")),
        ["OK", "9,4", "4,7"]
    );
    for rule in [3, 5, 8, 9] {
        let requests = format!("START 15|INFO rule {rule}|TURN 7,7|INFO rule 0|TURN 7,7");
        assert_eq!(kinds(&requests), "OK ERROR move");
    }
}

#[test]
fn a_bad_request_gets_one_error_and_changes_nothing() {
    for (requests, expected) in [
        (
            "BEGIN|RESTART|BOARD|1,1,1|DONE|START 27|START x|RECTSTART 20,15",
            "ERROR ERROR ERROR ERROR ERROR ERROR",
        ),
        (
            "START 9|TURN 9,0|TURN 1|TURN 1,1|TURN 1,1|START 2|TAKEBACK 1,1",
            "OK ERROR ERROR move ERROR ERROR OK",
        ),
        (
            "START 9|PLAY 1,1|BOARD|2,2,3|2,2|x|DONE|TAKEBACK 2,2|TAKEBACK 1,1",
            "OK move ERROR ERROR OK",
        ),
        (
            "START 9|PLAY 1,1|RESTART|TAKEBACK 1,1|BOARD|DONE",
            "OK move OK ERROR move",
        ),
        (
            "HELLO|SWAP2BOARD|1,1|DONE|INFO folder /x|INFO rule|YXSTOP",
            "UNKNOWN ERROR",
        ),
        ("START 3|BOARD|0,0,2|0,1,2|0,2,2|DONE", "OK ERROR"),
    ] {
        assert_eq!(kinds(requests), expected, "{requests}");
    }
}

#[test]
fn no_mutated_request_stops_the_engine() {
    let mut requests = mutations(
        "START 7\nINFO time_left 90\nBOARD\n1,1,1\n2,2,2\nDONE\nTURN 0,6\nTAKEBACK 0,6\n",
        300,
    )
    .concat();
    requests.extend(b"\nDONE\nABOUT\n");
    let output = home().run("--engine -b r4:nodes=50", requests);
    assert!(
        output
            .stdout
            .lines()
            .last()
            .unwrap()
            .starts_with("name=\"Ludotheque\"")
    );
    assert!(output.status == 0 && output.stdout.is_ascii() && !output.stdout.contains('\x1b'));
}

/// What the engine says when `request` reaches it during a search without end, and then `END`.
fn answers_in_mid_search(request: &str) -> Vec<String> {
    let home = home();
    let mut command = home.command("--engine");
    let mut engine = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    input
        .write_all(b"INFO timeout_turn 9000000000\nSTART 19\nTURN 9,9\n")
        .unwrap();
    assert_eq!(lines.next().unwrap(), "OK");
    std::thread::sleep(std::time::Duration::from_secs(2));
    input
        .write_all(format!("{request}\nEND\n").as_bytes())
        .unwrap();
    let answers = lines.collect();
    assert!(engine.wait().unwrap().success());
    answers
}

#[test]
fn a_long_search_is_cut_short_on_request() {
    for request in ["YXSTOP", "INFO timeout_turn 0"] {
        assert!(matches!(&answers_in_mid_search(request)[..], [cell] if cell.contains(',')));
    }
    assert!(answers_in_mid_search("INFO folder /x").is_empty());
}

#[test]
fn yixin_board_is_understood() {
    let board = OUR_FOUR.replace("BOARD", "yxboard");
    let requests = format!("yxshowinfo|start 15 15|{board}|yxshowforbid|yxhashclear|yxnbest 1");
    assert_eq!(answers(&requests), ["OK", "FORBID .", "4,7"]);
    assert_eq!(kinds("start 15 14|yxboard|done"), "ERROR ERROR");
}

#[test]
fn an_engine_is_restarted_between_games_or_else_launched_again() {
    // It plays along the top row, and only RESTART takes it back to the corner.
    for (on_restart, launches) in [
        ("x=0; echo OK", 1),
        ("echo UNKNOWN", 3),
        (":", 3),
        ("exit", 3),
    ] {
        let home = home();
        home.write(
            "engine.sh",
            format!(
                r#"x=0; echo launched >> launches
                while read -r line; do case $line in
                    START*) echo OK;;
                    RESTART) {on_restart};;
                    DONE|TURN*) echo $x,0; x=$((x + 1));;
                esac; done"#
            ),
        );
        home.write("openings", "8,8 8,6");
        let tally = home.json("--size 9 --connect 2 --match 3 --jobs 1 --openings openings -b 'engine:sh engine.sh' -n r1 --seed 1");
        assert_eq!(tally["forfeits"], serde_json::json!([]), "{on_restart}");
        assert_eq!(
            home.read("launches").lines().count(),
            launches,
            "{on_restart}"
        );
    }
}

#[test]
fn under_a_pbrain_name_the_program_is_an_engine() {
    let home = home();
    let link = home.path("pbrain-test");
    std::os::unix::fs::symlink(PROGRAM, &link).unwrap();
    let requests = format!("START 20|{OUR_FOUR}|END").replace('|', "\n");
    assert_eq!(
        Output::of(home.other(link.to_str().unwrap()), requests).stdout,
        "OK\n4,7\n"
    );
}

#[test]
fn a_match_is_played_against_an_outside_engine() {
    let engine = format!("engine:'{PROGRAM}' --engine -b r4:nodes=300");
    let tally = home().json(&format!(
        "--size 15 --rule exact --match 2 --jobs 1 --seed 1 -b \"{engine}\" -n r1"
    ));
    assert_eq!(tally["wins"], 2);
}

#[test]
fn an_outside_engine_hears_single_moves_and_the_whole_board_after_an_undo() {
    let home = home();
    home.write(
        "engine.sh",
        r#"x=0
        while read -r line; do
            echo "$line" >> heard
            case $line in
                *START*) echo "MESSAGE hello"; echo OK;;
                DONE|TURN*) x=$((x + 1)); printf 'DEBUG thinking\r\n%s,0\r\n' $x;;
            esac
        done"#,
    );
    home.run(
        "--size 9 -n 'engine:sh engine.sh' -s game",
        "4 5\n6 7\nr\n8 7\nq\n",
    );
    assert_eq!(home.read("game"), "# size: 9\n4,5\n0,1\n8,7\n0,3\n");
    let heard = home.read("heard");
    let requests: Vec<&str> = heard
        .lines()
        .filter(|line| !line.starts_with("INFO"))
        .collect();
    let expected = "START 9|BOARD|5,4,2|DONE|TURN 7,6|RESTART|BOARD|5,4,2|1,0,1|7,8,2|DONE";
    assert!(requests.join("|").starts_with(expected), "{heard}");
}

#[test]
fn an_outside_engine_that_plays_a_taken_cell_forfeits() {
    let home = home();
    home.write(
        "engine.sh",
        "while read -r line; do case $line in START*) echo OK;; DONE) echo 1,1;; esac; done",
    );
    home.run("-n 'engine:sh engine.sh' -d", "1 1\n")
        .assert_says("illegal move \"1,1\"");
}

#[test]
fn a_winning_length_that_the_protocol_cannot_name_gets_a_warning() {
    let engine = format!("engine:'{PROGRAM}' --engine -b r1");
    home()
        .run(
            &format!("--size 9 --connect 4 --match 1 -b r2 -n \"{engine}\""),
            "",
        )
        .assert_complains(0, "cannot tell an outside engine that 4 in a row");
}
