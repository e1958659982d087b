use crate::SAMPLES;
use crate::support::Home;

fn score(result: &serde_json::Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap())
}

/// The move lines of a match's log.
fn games(home: &Home, name: &str) -> Vec<String> {
    home.read(name)
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::to_owned)
        .collect()
}

/// The referee checks every move, and an illegal one would be a forfeit.
#[test]
fn ten_thousand_fast_games_end_without_a_fault() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("openings", sample.file(1));
        let result =
            home.json("--match 10000 -b r2:heuristic=1 -n r1 --openings openings --seed 1");
        let [wins, draws, losses] = score(&result);
        assert_eq!(wins + draws + losses, 10_000);
        assert_eq!(result["forfeits"].as_array().unwrap().len(), 0);
        assert!(wins > losses);
    }
}

#[test]
fn every_kind_of_player_finishes_its_games() {
    for sample in &SAMPLES {
        for (one, other) in [
            ("easy", "medium"),
            ("hard", "r1"),
            ("r4:nodes=500,threads=2", "minimax:depth=2"),
            ("r3:greed=50,depth=2", "r4:time=1"),
        ] {
            let result = sample
                .home()
                .json(&format!("--match 2 -b {one} -n {other} --seed 2"));
            assert_eq!(score(&result).iter().sum::<u64>(), 2);
            assert_eq!(result["forfeits"].as_array().unwrap().len(), 0);
        }
    }
}

#[test]
fn a_seed_gives_the_same_match_on_any_number_of_cores() {
    for sample in &SAMPLES {
        let home = sample.home();
        for jobs in [1, 3] {
            home.json(&format!(
                "--match 6 -b r4:nodes=300 -n r1 --seed 9 --jobs {jobs} -s log{jobs}"
            ));
        }
        assert_eq!(home.read("log1"), home.read("log3"));
    }
}

#[test]
fn each_opening_is_played_from_both_sides() {
    for sample in &SAMPLES {
        let home = sample.home();
        let [wins, _, losses] = score(&home.json("--match 12 -b r2 -n r2 --seed 4 -s log"));
        let games = games(&home, "log");
        assert_eq!(wins, losses);
        assert!(games.chunks(2).all(|pair| pair[0] == pair[1]));
        assert!(games.iter().any(|game| *game != games[0]));
    }
}

#[test]
fn a_bad_opening_is_refused_with_its_line() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write(
            "openings",
            format!("# two\n{}\n{} z99\n", sample.written[0], sample.written[0]),
        );
        home.run("--match 2 -b r1 -n r1 --openings openings", "")
            .assert_complains(1, "openings, line 3");
    }
}

#[test]
fn a_program_plays_the_same_through_its_own_protocol() {
    for sample in &SAMPLES {
        let home = sample.home();
        let variant = if sample.program.ends_with("morpion") {
            "--size 15"
        } else {
            ""
        };
        home.json(&format!(
            "{variant} --match 4 -b r2 -n r1 --seed 6 -s inside"
        ));
        home.json(&format!(
            "{variant} --match 4 -b \"engine:'{}' --engine -b r2\" -n r1 --seed 6 -s outside",
            sample.program
        ));
        assert_eq!(games(&home, "inside"), games(&home, "outside"));
    }
}

#[test]
fn an_engine_that_fails_forfeits_with_the_reason_and_leaves_no_process() {
    let faults = [
        ("exit 3", "crashed"),
        ("echo bestmove a1-a8", "illegal move \"a1-a8\""),
        ("sleep 600", "did not answer in time"),
        ("cat /dev/zero", "1 MiB"),
    ];
    for (on_go, reason) in faults {
        let home = SAMPLES[0].home();
        // The engine and its child hold a pipe open, which ends only when all of them have gone.
        assert!(
            home.other("mkfifo")
                .arg("alive")
                .status()
                .unwrap()
                .success()
        );
        let (sender, ended) = std::sync::mpsc::channel();
        let pipe = home.path("alive");
        let holder = std::fs::File::options()
            .read(true)
            .write(true)
            .open(&pipe)
            .unwrap();
        let reader = std::fs::File::open(&pipe).unwrap();
        std::thread::spawn(move || sender.send(std::io::read_to_string(reader).unwrap()));
        let script = format!(
            "exec 9>alive; echo started >&9; sleep 600 >/dev/null &\nwhile read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        home.write("engine.sh", script);
        let time = if on_go.starts_with("sleep") {
            1
        } else {
            60_000
        };
        let output = home.run(
            &format!("--match 2 --jobs 2 --time {time} -b r1 -n 'engine:sh engine.sh' --json"),
            "",
        );
        output.assert_complains(0, reason);
        assert_eq!(
            score(&serde_json::from_str(&output.stdout).unwrap()),
            [2, 0, 0]
        );
        drop(holder);
        let heard = ended
            .recv_timeout(crate::support::PATIENCE)
            .expect("a process is left");
        assert!(heard.starts_with("started"), "{reason}");
    }
    SAMPLES[0]
        .home()
        .run("-n engine:./absent", "")
        .assert_complains(1, "cannot start the engine ./absent");
}

#[test]
fn a_title_above_the_openings_is_read_past() {
    for sample in &SAMPLES {
        let (home, opening) = (sample.home(), sample.written.join(" "));
        home.write("openings", format!("Our openings, 2026\n{opening}\n"));
        home.run("--match 1 -b r1 -n r1 --openings openings -s log", "")
            .assert_complains(0, "taken for a title");
        assert!(home.read("log").contains(&opening));
    }
}

#[test]
fn a_sequential_test_ends_a_clear_match_early_and_leaves_a_short_one_undecided() {
    let home = SAMPLES[1].home();
    for (players, accepted) in [("-b r3 -n r1", 50.0), ("-b r1 -n r3", 0.0)] {
        let tally = home.json(&format!("--match 100000 --sprt 0,50 --seed 1 {players}"));
        assert_eq!(tally["sprt"]["accepted"], accepted);
        assert!(tally["games"].as_u64().unwrap() < 1000, "{tally}");
    }
    let short = home.json("--match 5 --sprt 0,50 --seed 1 -b r2 -n r2");
    assert!(short["sprt"]["accepted"].is_null());
    let pairs: Vec<u64> = serde_json::from_value(short["pairs"].clone()).unwrap();
    assert_eq!(pairs.iter().sum::<u64>(), 2);
    home.run("--match 2 --sprt 10,0 -b r1 -n r1", "")
        .assert_complains(2, "the smaller first");
    home.run("--match 2 --sprt 1000,2000 -b r1 -n r1", "")
        .assert_complains(2, "from -1000 to 1000");
}

#[test]
fn a_sequential_test_says_what_it_has_ruled_out_or_why_it_cannot_tell() {
    let home = SAMPLES[1].home();
    for (options, verdict) in [
        ("999 -b r3 -n r1", "passed: the Elo difference is above 0"),
        ("999 -b r1 -n r3", "failed: the Elo difference is below 50"),
        ("18 -b r3 -n r1", "undecided: it needs 20 games at least"),
        ("20 -b r1 -n r1", "undecided: it needs more games"),
    ] {
        home.run(
            &format!("--sprt 0,50 --seed 1 --jobs 1 --match {options}"),
            "",
        )
        .assert_says(verdict);
    }
}

#[test]
fn a_match_warns_of_games_that_only_repeat_an_earlier_one() {
    let home = SAMPLES[1].home();
    home.write("openings", "A a\nF f\n");
    let repeatable = "--openings openings -b minimax:depth=2 -n minimax:depth=1";
    // Two openings from either side make four games.
    home.run(&format!("--match 10 {repeatable}"), "")
        .assert_complains(0, "move for move: 6 of 10");
    assert_eq!(home.json(&format!("--match 4 {repeatable}"))["repeats"], 0);
    let random = home.json("--match 10 --seed 1 --openings openings -b r1 -n r1");
    assert!(random["repeats"] == 0 && random["interrupted"] == false);
}
