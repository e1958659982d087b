//! Games on a clock. No test here depends on how fast the machine is: a clock is either far too
//! long to run out, or is waited for.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;

use crate::support::Home;
use crate::{PROGRAMS, SAMPLES};

/// Each side's seconds in the game that some options describe.
fn times(home: &Home, game: &str) -> [f64; 2] {
    serde_json::from_value(home.json(&format!("{game} --show"))["clocks"].clone()).unwrap()
}

/// An engine for either protocol that gets ready, notes what it hears, and never moves.
const STALLER: &str = r#"while read -r line; do
    echo "$line" >>heard
    case $line in uci) echo uciok;; isready) echo readyok;; *START*) echo OK;; esac
done"#;

#[test]
fn each_move_adds_its_increment_and_saves_and_records_keep_the_times() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("--clock 60+1000 -s game.pgn", sample.input(3));
        let text = home.read("game.pgn");
        assert!(text.contains("[TimeControl \"3600+1000\"]"), "{text}");
        assert_eq!(text.matches("[%clk 1:").count(), 3, "{text}");
        for game in ["--resume", "-t game.pgn"] {
            let [first, second] = times(&home, game);
            assert!((5500.0..=5600.0).contains(&first), "{game}: {first}");
            assert!((4500.0..=4600.0).contains(&second), "{game}: {second}");
        }
        assert_eq!(home.json("--show")["clocks"], json!(null));
    }
}

#[test]
fn an_adjourned_record_goes_on_with_its_times_unless_another_clock_is_asked_for() {
    let home = SAMPLES[0].home();
    let record =
        "[TimeControl \"7200+0\"]\n1. b2-b3 {[%clk 1:30:00] sound} g7-g6 {[%clk 0:50:00.5]}";
    home.write("game.pgn", record);
    assert_eq!(times(&home, "-t game.pgn"), [5400.0, 3000.5]);
    home.run("-t game.pgn -d", "prev\n")
        .assert_says("White 1:30:00  Black 2:00:00");
    home.run("-t game.pgn -d", "b3-b4\n")
        .assert_says("White 1:29:");
    home.run("-t game.pgn --clock 600+0 -d", "b3-b4\n")
        .assert_says("White 9:59:");
}

#[test]
fn a_resignation_leaves_the_clocks_as_they_stood() {
    let home = SAMPLES[0].home();
    home.write(
        "game.pgn",
        "[TimeControl \"7200+0\"]\n1. b2-b3 {[%clk 1:30:00]} g7-g6 {[%clk 0:50:00]}",
    );
    let said = home.run("-t game.pgn -d", "resign\n").stdout;
    let (_, ending) = said.rsplit_once("White 1:").unwrap();
    assert!(
        ending.starts_with("29:") && ending.contains("resigns"),
        "{said}"
    );
}

#[test]
fn sgf_holds_the_times_in_its_own_properties() {
    let home = SAMPLES[2].home();
    home.write(
        "in.sgf",
        "(;GM[4]SZ[15]TM[300]OT[3 fischer];B[hh]BL[291.5];W[ig]WL[280]BL[7])",
    );
    assert_eq!(times(&home, "-t in.sgf"), [291.5, 280.0]);
    home.run("-t in.sgf", "s out.pgn\ns out.sgf\n");
    let (pgn, sgf) = (home.read("out.pgn"), home.read("out.sgf"));
    assert!(
        pgn.contains("[TimeControl \"300+3\"]") && pgn.contains("[%clk 0:04:51.5]"),
        "{pgn}"
    );
    assert!(
        sgf.contains("TM[300]OT[3 fischer]") && sgf.contains("BL[291.5];W[ig]WL[280]BL[7]"),
        "{sgf}"
    );
}

#[test]
fn a_comment_that_looks_like_a_time_stays_a_comment() {
    let home = SAMPLES[0].home();
    home.run(
        "-s game.pgn",
        "b2-b3\ncomment [%clk 0:00:01] &#91;\ng7-g6\n",
    );
    home.run("-t game.pgn -d", "prev\n")
        .assert_says("[%clk 0:00:01] &#91;");
}

#[test]
fn the_flag_falls_while_nothing_is_typed() {
    for sample in &SAMPLES {
        for screen in ["", "--tui -t opening"] {
            let home = sample.home();
            home.write("opening", sample.file(1));
            let mut terminal = home.terminal(&format!("--clock 0.002+0 -s game.pgn {screen}"));
            terminal.wait_for("has run out of");
            terminal.send(if screen.is_empty() { "" } else { "q" });
            assert_eq!(terminal.finish(), 0);
            if !screen.is_empty() {
                assert_eq!(home.json("-t game.pgn --show")["reason"], "time");
            }
        }
    }
}

#[test]
fn a_loss_on_time_is_the_result_and_undo_plays_on_without_the_clock() {
    let home = SAMPLES[0].home();
    home.write(
        "game.pgn",
        "[TimeControl \"600+0\"]\n1. b2-b3 {[%clk 0:09:00]} g7-g6 {[%clk 0:00:00.1]}",
    );
    let mut terminal = home.terminal("-t game.pgn");
    terminal.wait_for("Black 0:00.1] White>");
    terminal.enter("b3-b4");
    terminal.wait_for("Black has run out of time. White wins.");
    terminal.enter("s lost.pgn");
    terminal.wait_for("Saved to");
    let lost = home.json("-t lost.pgn --show");
    assert_eq!(
        (&lost["result"], &lost["reason"], &lost["clocks"][1]),
        (&json!("p1"), &json!("time"), &json!(0.0))
    );
    terminal.enter("u");
    terminal.wait_for("\nBlack>");
    terminal.enter("g6-g5");
    terminal.wait_for("Black plays g6-g5");
}

#[test]
fn the_times_run_in_the_prompt_around_what_is_being_typed() {
    let home = SAMPLES[0].home();
    let mut terminal = home.terminal("--clock 60+0");
    terminal.wait_for("Black 1:00:00] White>");
    terminal.send("b2b4\x7f3\x1b[D\x1b[D-");
    let clock = |screen: &str| {
        screen
            .split_once("[White ")
            .map(|(_, rest)| rest[..5].to_owned())
    };
    let before = clock(&terminal.wait_for("White> b2-b3"));
    terminal.wait_until("the next second", |screen| {
        clock(screen) != before && screen.contains("> b2-b3")
    });
    terminal.send("\rresi\t\r");
    terminal.wait_for("Black resigns");
}

#[test]
fn the_screen_shows_both_times_and_only_that_of_the_mover_runs() {
    for sample in &SAMPLES {
        let home = sample.home();
        let mut terminal = sample.on_screen(&home, "--clock 50+0", (24, 80));
        let screen = terminal.wait_for(" 49:5");
        assert!(screen.contains(" 50:00 "), "{screen}");
    }
}

#[test]
fn a_new_game_takes_any_time_or_none() {
    let home = SAMPLES[1].home();
    for (settings, tag) in [
        ("clock=70+2", json!("4200+2")),
        ("15+10", json!("900+10")),
        ("side=1", json!("5400+0")),
        ("clock=off", json!(null)),
    ] {
        home.run("--clock 90+0", format!("new {settings}\nF\n"));
        assert_eq!(
            home.json("--resume --show")["tags"]["TimeControl"],
            tag,
            "{settings}"
        );
    }
}

#[test]
fn an_outside_engine_is_told_the_clocks_and_loses_when_its_own_runs_out() {
    let told = [
        "go wtime 300 btime 300 winc 20 binc 20",
        "INFO timeout_match 300\nINFO time_increment 20",
    ];
    for (program, told) in [PROGRAMS[1], PROGRAMS[2]].into_iter().zip(told) {
        let home = Home::new(program);
        home.write("engine.sh", STALLER);
        home.write(
            "opening",
            if program == PROGRAMS[1] {
                "F e"
            } else {
                "0,0 1,1"
            },
        );
        let tally = home.json(
            "--match 1 --clock 0.005+0.02 --openings opening -b 'engine:sh engine.sh' -n r1 -s log",
        );
        assert_eq!(
            tally["forfeits"],
            json!([{ "game": 1, "player": 1, "reason": "its time ran out" }])
        );
        assert_eq!(home.json("-t log --show")["reason"], "time");
        assert!(home.read("heard").contains(told), "{}", home.read("heard"));
    }
}

#[test]
fn a_search_that_would_never_end_keeps_to_its_share_of_the_clock() {
    for player in [
        "r3:depth=60",
        "minimax:depth=60",
        "r4:depth=60",
        "r4:time=86400000",
    ] {
        // A share is a twenty-fifth, so a move that ignored it would be the only way to lose on time.
        let output = SAMPLES[0]
            .home()
            .run(&format!("-b {player} --clock 0.1+0 -d"), "");
        output.assert_says(") plays ");
    }
}

#[test]
fn a_bad_clock_is_refused_with_an_example() {
    for clock in ["0+5", "fast", "5+", "5+3+2", "-1", "9999"] {
        SAMPLES[0]
            .home()
            .run(&format!("--clock={clock}"), "")
            .assert_complains(2, "5+3");
    }
}

#[test]
fn no_flag_falls_after_a_deletion() {
    let home = SAMPLES[0].home();
    home.write("game.pgn", "[TimeControl \"7200+0\"]\n1. b2-b3 {[%clk 1:30:00]} g7-g6 {[%clk 0:00:03]} 2. b3-b4 {[%clk 1:29:00]}");
    let mut child = home
        .command("-t game.pgn")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"delete\n").unwrap();
    std::thread::sleep(Duration::from_millis(3500));
    input.write_all(b"prev\n").unwrap();
    drop(input);
    let said = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        said.contains("eleted") && !said.contains("out of time"),
        "{said}"
    );
}
