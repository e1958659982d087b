//! The computer players, the endgame table and the engine protocol.

use std::fs;

use serde_json::json;

use crate::{CYCLE, WIN_IN_ONE, home};

const TABLE: &str = "cache/ludotheque/awale-endgames.bin";

/// The lines that the engine answers, its reports left out.
fn answers(requests: &str) -> Vec<String> {
    let output = home().run("--engine -b r4:nodes=2000", requests);
    assert_eq!(output.status, 0, "{}", output.stderr);
    let lines = output
        .stdout
        .lines()
        .filter(|line| !line.starts_with("info depth"));
    lines.map(String::from).collect()
}

#[test]
fn the_program_counts_moves_as_other_programs_do() {
    let home = home();
    for row in crate::rules::rows(include_str!("perft.tsv")).filter(|row| row[0].contains("cycle"))
    {
        home.write("g", row[1]);
        assert_eq!(
            home.json(&format!("-t g --perft {}", row[3]))["nodes"].to_string(),
            row[4]
        );
    }
}

#[test]
fn every_player_feeds_a_starving_opponent() {
    let home = home();
    home.write("p", "4-1-0-13-5-8-0-0-0-0-0-0-17-0-S");
    for player in [
        "r1",
        "r2",
        "r3",
        "minimax",
        "r4:nodes=5000",
        "easy",
        "medium",
        "hard",
        "q",
    ] {
        let best = home.json(&format!("--best -c p -b {player}"));
        assert!(
            ["D", "E", "F"].contains(&best["move"].as_str().unwrap()),
            "{player}"
        );
    }
}

#[test]
fn every_player_that_thinks_takes_a_win_in_one() {
    let home = home();
    home.write("p", WIN_IN_ONE);
    for player in ["r2", "r3", "minimax", "r4", "easy", "medium", "hard", "q"] {
        assert_eq!(
            home.json(&format!("--best -c p -b {player}"))["move"],
            "F",
            "{player}"
        );
    }
}

#[test]
fn players_steer_clear_of_a_repetition_that_loses() {
    let home = home();
    home.write("g", &CYCLE[..CYCLE.len() - 1]);
    for player in ["r2", "q"] {
        assert_ne!(
            home.json(&format!("--best -t g -b {player}"))["move"],
            "C",
            "{player}"
        );
    }
}

#[test]
fn the_engine_beats_a_search_five_plies_deep() {
    let tally =
        home().json("--match 10 --seed 1 --jobs 1 -b r4:nodes=2000 -n r3:depth=5,heuristic=1");
    assert_eq!(tally["wins"], 10);
}

#[test]
fn a_built_table_is_used_by_itself_and_a_damaged_one_is_done_without() {
    let home = home();
    let cache = home.path("cache");
    let home = home.env("XDG_CACHE_HOME", cache.to_str());
    home.write("p", "2-1-1-0-0-0-0-0-1-0-0-1-21-21-S");
    let score =
        |args: &str| home.json(&format!("--best -c p -b r4:depth=1 {args}"))["score"].clone();
    let unaided = score("");
    // Six seeds or fewer lie in twelve houses in C(18, 12) ways.
    assert_eq!(home.json("--build-endgames 6")["positions"], json!(18_564));
    assert_ne!(score(""), unaided);
    assert_eq!(score("--no-endgames"), unaided);

    let mut table = fs::read(home.path(TABLE)).unwrap();
    table[1000] ^= 1;
    home.write(TABLE, table);
    home.run("--best -c p -b r4:depth=1", "")
        .assert_complains(0, "damaged");
    assert_eq!(score(""), unaided);
    home.run("--build-endgames 25", "")
        .assert_complains(2, "from 1 to 24");
}

#[test]
fn the_handshake_accepts_options_that_were_never_announced() {
    let lines = answers(
        "uci\ndebug on\nsetoption name EngineTurn value south\nucinewgame\nstop\nisready\nquit\n",
    );
    assert!(lines[0].starts_with("id name ") && lines[1].starts_with("id author "));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
    assert!(!lines.contains(&String::new()));
}

#[test]
fn each_go_gets_one_best_move() {
    for go in [
        "go depth 3",
        "go movetime 20 depth 254",
        "go wtime 300 btime 300 winc 0 binc 0 depth 4",
        "go ponder\nstop",
        "go infinite\nstop\nstop",
    ] {
        let lines = answers(&format!("position fen {WIN_IN_ONE}\n{go}\n"));
        assert_eq!(lines, ["bestmove F"], "{go}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(
        answers(&format!("position startpos moves {CYCLE}\ngo depth 2\n")),
        ["bestmove 0000"]
    );
}

#[test]
fn south_may_not_move_twice() {
    let lines = answers("position startpos moves FF\ngo depth 2\n");
    assert!(lines[0].contains("North is to move"), "{lines:?}");
    assert_eq!(lines[1..], ["bestmove 0000"]);
}

#[test]
fn the_program_plays_a_match_against_itself_over_the_protocol() {
    let engine = format!("engine:{} --engine -b r2", env!("CARGO_BIN_EXE_awale"));
    let tally = home().json(&format!("--match 2 --jobs 1 --seed 1 -b '{engine}' -n r1"));
    assert_eq!(
        (&tally["wins"], &tally["forfeits"]),
        (&json!(2), &json!([]))
    );
}

#[test]
fn a_proved_result_has_a_score_in_cp_too() {
    let output = home().run(
        "--engine",
        format!("position fen {WIN_IN_ONE}\ngo depth 3\n"),
    );
    let (_, score) = output.stdout.split_once("score mate 1 cp ").unwrap();
    assert!(score.split(' ').next().unwrap().parse::<i32>().unwrap() > 48 * 100);
}

#[test]
fn ponderhit_starts_the_search_that_go_described() {
    let output = home().run(
        "--engine",
        "position startpos\ngo ponder depth 6\nponderhit\n",
    );
    let lines: Vec<&str> = output.stdout.lines().collect();
    assert!(
        lines[lines.len() - 2].starts_with("info depth 6 "),
        "{lines:?}"
    );
    assert_eq!(output.stdout.matches("bestmove").count(), 1);
    for late in ["stop\nponderhit", "position startpos\nponderhit"] {
        assert_eq!(answers(&format!("go ponder\n{late}\n")).len(), 1, "{late}");
    }
}

#[test]
fn an_outside_engine_cannot_be_told_the_coursework_rule() {
    let (home, program) = (home(), env!("CARGO_BIN_EXE_awale"));
    let engine = format!("-b 'engine:{program} --engine -b r1 --rule coursework'");
    for command in ["--match 1 -n r1", "--best", "-n h"] {
        home.run(&format!("--rule coursework {engine} {command}"), "")
            .assert_complains(0, "cannot name the rule coursework");
    }
    assert_eq!(home.run(&format!("{engine} --best"), "").stderr, "");
}
