use crate::{SAMPLES, resumable};

#[test]
fn a_refused_move_costs_no_turn() {
    for sample in &SAMPLES {
        let home = sample.home();
        let junk = [
            b"nonsense\n99\n\xff\xfe\n\x1b[2J\n\n".as_slice(),
            "x".repeat((1 << 20) + 1).as_bytes(),
            b"\n",
            sample.input(2).as_bytes(),
        ]
        .concat();
        let output = home.run("-s out", junk);
        output.assert_complains(0, "1 MiB");
        assert!(
            !output.stderr.contains('\x1b') && output.stderr.lines().count() == 5,
            "{}",
            output.stderr
        );
        assert_eq!(home.read("out"), sample.file(2));
    }
}

#[test]
fn commands_work_by_letter_and_by_word_in_either_language() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run(
            "-d",
            sample.input(3)
                + "  R \nannuler\ns one\nREDO\nsauvegarder\ntwo\nrejouer\nSave three\nq\ns never\n",
        );
        assert_eq!(
            ["one", "two", "three"].map(|name| home.read(name)),
            [1, 2, 3].map(|plies| sample.file(plies))
        );
        assert!(!home.path("never").exists());
    }
}

#[test]
fn against_the_computer_undo_takes_back_both_moves_and_redo_replays_them() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run(
            "-n r1 -d",
            sample.input(1) + "s before\nr\ns undone\nb\ns after\n",
        );
        assert_eq!(home.read("before").lines().count(), 2);
        assert_eq!(home.read("undone"), "");
        assert_eq!(home.read("after"), home.read("before"));

        home.run("-b r1 -s opened", "r\n")
            .assert_complains(0, "no move to take back");
        assert_eq!(home.read("opened").lines().count(), 1);
    }
}

#[test]
fn leaving_offers_to_save_but_the_end_of_input_does_not() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("", sample.input(2) + "q\ny\nout\n")
            .assert_says("Save the moves?");
        assert_eq!(home.read("out"), sample.file(2));
        assert!(
            !home
                .run("", sample.input(2))
                .stdout
                .contains("Save the moves?")
        );
    }
}

#[test]
fn the_end_offers_to_save_unless_told_not_to() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("-b r1 -n r2 --seed 5", "y\nasked\n")
            .assert_says("Save the moves?");
        for quiet in ["-d", "-s told"] {
            assert!(
                !home
                    .run(&format!("-b r1 -n r2 --seed 5 {quiet}"), "y\nunasked\n")
                    .stdout
                    .contains("(y/n)")
            );
        }
        assert_eq!(home.read("asked"), home.read("told"));
        assert!(
            home.json("-t told --show")["result"].is_string()
                && home.json("-t told --best")["move"].is_null()
        );
        assert!(home.saves("save").is_empty());
    }
}

#[test]
fn a_saved_position_comes_back_with_its_turn() {
    for sample in &SAMPLES {
        let home = sample.home();
        let said = home.run("-s moves", sample.input(3) + "p board\n").stdout;
        let turn = if said.contains("--turn 2") {
            "--turn 2"
        } else {
            ""
        };
        let (played, loaded) = (
            home.json("-t moves --show"),
            home.json(&format!("-c board {turn} --show")),
        );
        for key in ["position", "turn", "moves"] {
            assert_eq!(played[key], loaded[key]);
        }
    }
}

#[test]
fn a_person_can_resign_change_a_player_and_go_to_a_move() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("-d", sample.input(1) + "resign\n")
            .assert_says("resigns");
        assert!(home.saves("save").is_empty());

        home.run("-s out", sample.input(1) + "player 2 r9\nplayer 2 r2\n")
            .assert_complains(0, "unknown player");
        assert_eq!(home.read("out").lines().count(), 2);

        home.run("-d", sample.input(3) + "goto 9\ngoto 2\n")
            .assert_complains(0, "from 1 to 4");
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn the_tutor_holds_back_a_losing_move_until_it_is_kept() {
    // Against the centre, only a corner holds the draw.
    let home = SAMPLES[2].home();
    home.run("--tutor -s out", "1 1\n0 1\nt\n")
        .assert_says("Careful")
        .assert_says("from 50 % to 0 %");
    assert_eq!(home.read("out"), "1,1\n");
    home.run("--tutor -s out", "1 1\n0 1\n?\n0 1\nk\n")
        .assert_says("#3");
    assert_eq!(home.read("out"), "1,1\n0,1\n");
    assert!(
        !home
            .run("--tutor -d", "1 1\n0 0\n")
            .stdout
            .contains("Careful")
    );
}

#[test]
fn the_review_marks_the_one_move_that_lost() {
    let home = SAMPLES[2].home();
    home.write("game", "1,1 0,1 0,0 2,2 2,0 0,2 1,0");
    let review = home.json("-t game --review");
    let marks: Vec<&str> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["mark"].as_str().unwrap())
        .collect();
    assert_eq!(marks, ["", "??", "", "", "", "", ""]);
    assert_eq!(review["moves"][1]["loss"], 0.5);
    assert!(["0,0", "0,2", "2,0", "2,2"].contains(&review["moves"][1]["best"].as_str().unwrap()));
    home.run("-t game", "review\ngoto 2\ns out\n")
        .assert_says("The turning point: 2.");
    assert_eq!(home.read("out"), "1,1\n");
}

#[test]
fn on_a_terminal_tab_completes_and_a_file_is_not_replaced_unasked() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("old", "precious");
        let mut terminal = home.terminal("-d");
        terminal.enter(sample.typed[0]);
        terminal.wait_for_prompt();
        terminal.send("sav\t");
        terminal.wait_for("> save");
        terminal.enter(" old");
        terminal.wait_for("Replace it?");
        terminal.enter("n");
        terminal.enter("q");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.read("old"), "precious");
    }
}
