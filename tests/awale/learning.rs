//! Q-learning, and the network's teacher.

use std::fs;

use crate::home;
use crate::support::Home;

fn share(home: &Home, players: &str, games: u32) -> f64 {
    let tally = home.json(&format!("--match {games} --seed 1 --jobs 1 {players}"));
    (tally["wins"].as_f64().unwrap() + tally["draws"].as_f64().unwrap() / 2.0) / f64::from(games)
}

#[test]
fn training_learns_and_two_runs_equal_one() {
    let home = home();
    let report = home.json("--train 400 --seed 3 --out whole --curve curve.csv");
    let point = |index: usize| report["curve"][index]["against_r3"].as_f64().unwrap();
    assert!(point(1) > point(0) + 0.05, "{report}");
    let csv = home.read("curve.csv");
    assert!(
        csv.starts_with("games,against_r1,against_r3\n0,") && csv.contains("\n400,"),
        "{csv}"
    );

    home.run("--train 100 --seed 3 --out parts", "")
        .assert_says("Learning curve");
    assert_eq!(
        home.json("--train 300 --seed 3 --from parts --out parts")["total_games"],
        400
    );
    assert!(fs::read(home.path("parts")).unwrap() == fs::read(home.path("whole")).unwrap());
    assert!(share(&home, "-b q:file=whole -n r1", 20) > 0.8);
}

#[test]
fn the_table_stops_at_its_cap() {
    let report = home().json("--train 500 --learner table --memory 1 --seed 1 --out table");
    let positions = report["positions"].as_u64().unwrap();
    assert!((5000..(1 << 20) / 40).contains(&positions), "{positions}");
}

#[test]
fn ctrl_c_keeps_what_was_learnt() {
    let home = home();
    let mut terminal = home.terminal("--train 1000000000 --out agent");
    terminal.wait_for("%");
    terminal.send("\x03");
    terminal.wait_for("Saved");
    assert_eq!(terminal.finish(), 0);
    assert!(home.json("--best -b q:file=agent")["move"].is_string());
}

#[test]
fn the_first_version_of_the_file_plays_and_a_damaged_one_is_refused() {
    let (home, sample) = (home(), include_bytes!("agent-v1.bin"));
    home.write("sound", sample);
    assert!(home.json("--best -b q:file=sound")["move"].is_string());
    home.write("cut", &sample[..sample.len() - 1]);
    home.run("-n q:file=cut", "")
        .assert_complains(1, "cut: this file is damaged");
    home.write("text", "FfBe");
    home.run("--train 1 --from text --out new", "")
        .assert_complains(1, "not an Awalé agent");
    assert!(!home.path("new").exists());
}

#[test]
fn bad_training_options_are_refused_before_any_work() {
    for (args, status, cause) in [
        ("--train 10", 2, "--out"),
        ("--train 10 --out a --rate 1.5", 2, "--rate"),
        ("--train 10 --out a --discount NaN", 2, "--discount"),
        ("--exploration 0.2", 2, "--train"),
        ("--out a", 2, "--train"),
        ("--learn 1 --out a --model tables", 2, "width"),
        ("-n q:depth=2", 2, "file=FILE"),
        ("--train 1000000000 --out no/such/folder", 1, "cannot write"),
    ] {
        home().run(args, "").assert_complains(status, cause);
    }
}

#[test]
fn the_built_in_agent_beats_a_search_four_plies_deep() {
    assert!(share(&home(), "-b q -n r3:depth=4,heuristic=1", 100) > 0.85);
}

#[test]
fn a_network_taught_for_a_moment_beats_counting_the_stores() {
    let home = home();
    home.json("--learn 1500 --model 32 -p 1 --seed 1 --out net");
    assert!(
        share(
            &home,
            "-b learnt:file=net,depth=2 -n r4:depth=2,heuristic=1",
            60
        ) > 0.65
    );
}
