//! No file and no game is lost to an ordinary slip.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::support::{Home, Output};
use crate::{ALL_FIVE, PROGRAMS, SAMPLES, resumable};

#[test]
fn an_empty_record_never_replaces_a_file() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        home.write("old", "precious");
        home.run(
            sample.at_prompt,
            format!("s old\n{}undo\ns old\n", sample.input(1)),
        );
        assert_eq!(home.read("old"), "precious");
    }
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("old", "precious");
        home.run("-s old", "q\n")
            .assert_complains(0, "old is left as it is");
        assert_eq!(home.read("old"), "precious");
    }
}

#[test]
fn enter_alone_never_ends_a_finished_game() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("", sample.input(2) + "resign\n\n\ny\nout\n");
        assert!(home.read("out").ends_with(&sample.file(2)));
    }
}

#[test]
fn a_finished_game_that_one_key_leaves_is_kept() {
    for (sample, args) in [(&SAMPLES[1], "--tui"), (&SAMPLES[2], "--tui")] {
        let home = sample.home();
        home.write("moves", sample.file(2));
        let mut terminal = home.terminal(&format!("{args} -t moves"));
        terminal.wait_for("q quit");
        terminal.send(":resign\rq");
        assert_eq!(terminal.finish(), 0);
        let kept = home.json("--open 1 --show");
        assert_eq!(
            (
                kept["history"].as_array().unwrap().len(),
                kept["result"].as_str()
            ),
            (2, Some("p2"))
        );
    }
}

#[test]
fn a_game_that_took_effort_outlives_throwaways_and_none_goes_in_silence() {
    let home = Home::new(PROGRAMS[4]);
    home.run("--plain --level expert --seed 1", "8 8\n");
    for game in 0..12 {
        let output = home.run(
            &format!("--plain --rows 7 --cols 7 --bombs 20 --seed {game}"),
            "3 3\n",
        );
        assert_eq!(output.stderr.contains("is deleted"), game >= 9, "{game}");
    }
    let saves = home.saves("save");
    assert_eq!(saves.len(), 10);
    assert!(
        std::fs::read_to_string(&saves[0])
            .unwrap()
            .contains("bombs 99")
    );
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    let jobs = [
        (PROGRAMS[0], "--match 10000000 -b r4 -n r4 -s"),
        (PROGRAMS[0], "--learn 1000000000 --out"),
        (PROGRAMS[1], "--train 1000000000 --out"),
        (PROGRAMS[2], "--learn 1000000000 --out"),
    ];
    for (program, args) in jobs {
        let home = Home::new(program);
        home.write("locked", "precious");
        std::fs::set_permissions(home.path("locked"), PermissionsExt::from_mode(0o444)).unwrap();
        // Root may write any file of its own, but nobody can replace one of the system's.
        let is_locked = std::fs::File::options()
            .append(true)
            .open(home.path("locked"))
            .is_err();
        let file = if is_locked { "locked" } else { "/proc/version" };
        let mut terminal = home.terminal(&format!("{args} {file}"));
        assert_eq!(terminal.finish(), 1);
        assert!(terminal.screen().contains("cannot write it"));
    }
}

#[test]
fn a_signal_at_any_prompt_writes_the_file_of_s() {
    for sample in &SAMPLES {
        for (term, way_out) in [("dumb", "\x03"), ("xterm", "TERM"), ("xterm", "HUP")] {
            let home = sample.home().env("TERM", Some(term));
            let mut terminal = home.terminal("-s out");
            terminal.wait_until("the prompt", |screen| screen.trim_end().ends_with('>'));
            terminal.send(&sample.input(1));
            terminal.wait_for(" plays ");
            terminal.wait_until("the next prompt", |screen| screen.trim_end().ends_with('>'));
            if way_out.len() == 1 {
                terminal.send(way_out)
            } else {
                terminal.signal(way_out)
            }
            terminal.finish();
            assert_eq!(home.read("out"), sample.file(1), "{way_out:?}");
        }
    }
}

#[test]
fn a_limit_on_the_size_of_files_gives_the_usual_message() {
    let home = Home::new(PROGRAMS[1]);
    let mut command = home.other("sh");
    command.args([
        "-c",
        &format!("ulimit -f 0; exec '{}' --build-endgames 3", PROGRAMS[1]),
    ]);
    Output::of(command, "").assert_complains(1, "cannot write it");
}

#[test]
fn a_resignation_is_part_of_the_game() {
    for sample in &SAMPLES {
        let home = sample.home();
        let output = home.run(
            "",
            sample.input(1) + "resign\nplayer 2 h\n" + sample.typed[1] + "\ns out\n",
        );
        if sample.program == PROGRAMS[0] {
            output.assert_says("cannot say how the game ended");
            assert_eq!(home.read("out"), sample.file(1));
        } else {
            assert_eq!(home.json("-t out --show")["result"], "p1");
        }
    }
}

#[test]
fn a_match_stopped_before_any_result_gives_no_figure_and_spares_its_file() {
    let home = SAMPLES[0].home();
    home.write("old", "precious");
    home.write("engine.sh", "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) echo >/dev/tty asked; sleep 600;; esac; done");
    let mut terminal =
        home.terminal("--match 2 --time 600000 -b 'engine:sh engine.sh' -n r1 -s old");
    terminal.wait_for_glimpse("asked");
    terminal.send("\x03");
    terminal.finish();
    let screen = terminal.screen();
    assert!(
        screen.contains("before its first result") && !screen.contains("Elo"),
        "{screen}"
    );
    assert_eq!(home.read("old"), "precious");
}

#[test]
fn a_game_that_is_being_played_is_said_to_be_in_use() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let mut game = home
            .command(sample.at_prompt)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(game.stdin.as_mut().unwrap(), "{}s out", sample.input(1)).unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("Saved to out")));
        home.run(&sample.resume(), "").assert_complains(1, "in use");
        game.kill().unwrap();
        game.wait().unwrap();
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn one_game_never_replaces_the_file_of_several_that_it_came_from() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("--match 2 -b r1 -n r1 -s log", "");
        let log = home.read("log");
        home.run("-t log --game 2 -s ./log", "")
            .assert_complains(1, "several games");
        assert_eq!(home.read("log"), log);
    }
}

#[test]
fn a_result_is_not_given_to_the_start_of_its_game() {
    let (sample, home) = (&SAMPLES[1], SAMPLES[1].home());
    home.run("", sample.input(3) + "resign\ngoto 2\ns out\n");
    assert_eq!(home.read("out"), sample.file(1));
}

#[test]
fn comments_and_names_keep_their_punctuation() {
    let home = SAMPLES[1].home();
    let (tag, comment) = (
        "[Event \"The “Open” – final\"]",
        "{ “good”… or not — c’est 1–0 }",
    );
    home.write("a.ogn", format!("{tag}\n\n1. F {comment} e\n"));
    home.run("-t a.ogn -s b.ogn", "");
    assert!(home.read("b.ogn").contains(tag) && home.read("b.ogn").contains(comment));
}

#[test]
fn a_file_whose_game_has_not_changed_is_left_alone() {
    for sample in &SAMPLES {
        let (home, file) = (sample.home(), format!("# my notes\n{}", sample.file(2)));
        home.write("f", &file);
        home.run("-t f -s f", "r\nb\nq\n");
        assert_eq!(home.read("f"), file);
    }
}

#[test]
fn what_a_save_replaces_is_kept() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        home.write("f", "precious");
        home.run(sample.at_prompt, sample.input(1) + "s f\n")
            .assert_says("held before is kept");
        assert_eq!(home.read(".local/state/ludotheque/replaced/f"), "precious");
    }
}

#[test]
fn what_a_training_replaces_is_kept_unless_it_is_an_earlier_training() {
    for (program, job) in [
        (PROGRAMS[0], "--grow-book 1 --book-nodes 100"),
        (PROGRAMS[1], "--train 1"),
        (PROGRAMS[2], "--learn 1"),
    ] {
        let home = Home::new(program);
        home.write("f", "precious");
        home.run(&format!("{job} --out f"), "")
            .assert_complains(0, "held before is kept");
        assert_eq!(home.run(&format!("{job} --out f"), "").stderr, "");
        assert_eq!(home.read(".local/state/ludotheque/replaced/f"), "precious");
    }
}

#[test]
fn a_second_replacement_spares_the_copy_of_the_first() {
    let home = SAMPLES[1].home();
    for content in ["first", "second", "second"] {
        home.write("f", content);
        home.run("", "6\ns f\n");
    }
    let copies = std::fs::read_dir(home.path(".local/state/ludotheque/replaced")).unwrap();
    let mut kept: Vec<_> = copies
        .map(|copy| std::fs::read_to_string(copy.unwrap().path()).unwrap())
        .collect();
    kept.sort();
    assert_eq!(kept, ["first", "second"]);
}

#[test]
fn moves_sent_to_an_output_that_is_a_file_are_whole() {
    let (home, game) = (SAMPLES[1].home(), "-b r1 -n r1 --seed 1");
    home.run(&format!("{game} -s moves"), "");
    let status = home
        .command(&format!("{game} -s /dev/stdout"))
        .stdin(Stdio::null())
        .stdout(std::fs::File::create(home.path("out")).unwrap())
        .status();
    assert!(status.unwrap().success());
    assert!(home.read("out").contains(&home.read("moves")));
    assert!(!home.read("out").contains("held before"));
}

#[test]
fn a_save_that_failed_is_made_once_it_can_be() {
    let home = SAMPLES[1].home();
    home.write(".local/state", "a file");
    let mut terminal = home.terminal("");
    terminal.enter("6");
    terminal.wait_for("cannot be saved");
    std::fs::remove_file(home.path(".local/state")).unwrap();
    terminal.send("\x04");
    terminal.finish();
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["F"])
    );
}

#[test]
fn a_signal_writes_no_move_that_was_taken_back() {
    let home = SAMPLES[1].home();
    home.write("f", "F\ne\n");
    let mut terminal = home.terminal("-t f -s f");
    terminal.enter("2");
    terminal.enter("undo");
    terminal.wait_for_prompt();
    terminal.signal("TERM");
    terminal.finish();
    assert_eq!(home.read("f"), "F\ne\n");
}

#[test]
fn no_training_starts_from_a_finished_game() {
    let home = SAMPLES[0].home();
    home.run("-b r1 -n r1 --seed 1 -s over", "");
    home.write("weights", "precious");
    home.run("--learn 2 -t over --out weights", "")
        .assert_complains(2, "this game is over");
    assert_eq!(home.read("weights"), "precious");
}

#[test]
fn a_burst_of_hang_ups_still_writes_the_file_of_s_and_leaves_no_draft() {
    for args in ["-s out", "--tui -s out"].repeat(5) {
        let home = SAMPLES[1].home();
        let mut terminal = home.terminal(args);
        terminal.wait_for("Capture 25 seeds");
        terminal.send("6\r");
        terminal.wait_for("South plays");
        terminal.hang_up_until_it_ends();
        assert_eq!(home.read("out").lines().next(), Some("F"), "{args}");
        let mut names = std::fs::read_dir(home.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        assert!(!names.any(|name| name.to_string_lossy().starts_with(".ludotheque-")));
    }
}
