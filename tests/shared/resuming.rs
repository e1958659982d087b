use crate::{ALL_FIVE, SAMPLES, resumable};

#[test]
fn a_game_resumes_with_its_players_and_its_undone_moves() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("--resume", "")
            .assert_complains(1, "no unfinished game");
        home.run("-n r3 -p 2 -d", sample.input(1) + "s first\nr\n")
            .assert_says("--resume");
        home.run("--resume", "b\ns second\n");
        assert_eq!(home.read("second"), home.read("first"));
        home.run("--resume", format!("r\n{}", sample.input(1)))
            .assert_says("(r3)");
        assert_eq!(resumable(&home).len(), 2);
        assert_eq!(home.saves("save").len(), 1);
    }
}

#[test]
fn the_last_ten_games_are_kept_and_a_new_one_says_so() {
    let (sample, home) = (&SAMPLES[0], SAMPLES[0].home());
    assert!(
        !home
            .run("", sample.input(1))
            .stdout
            .contains("unfinished game waits")
    );
    for _ in 0..10 {
        home.run("", sample.input(2))
            .assert_says("unfinished game waits");
    }
    home.run("", sample.input(3));
    home.run("", "");
    assert_eq!(home.saves("save").len(), 10);
    assert_eq!(resumable(&home), sample.written);
}

#[test]
fn commands_that_print_and_exit_touch_nothing() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("moves", sample.file(2));
        for command in [
            "--show",
            "--perft 2",
            "--best -b r2",
            "--match 2 -b r1 -n r1",
        ] {
            home.json(&format!("-t moves {command}"));
        }
        assert!(!home.path(".local").exists());
    }
}

#[test]
fn saves_of_every_version_open_whole() {
    let saves = [
        include_str!("samples/gounki-1.save"),
        include_str!("samples/awale-1.save"),
        include_str!("samples/morpion-1.save"),
        include_str!("samples/gounki-2.save"),
        include_str!("samples/awale-2.save"),
        include_str!("samples/morpion-2.save"),
    ];
    for (sample, save) in SAMPLES.iter().cycle().zip(saves) {
        let home = sample.home();
        home.write(&format!("{}/old.save", home.saves_folder()), save);
        assert_eq!(resumable(&home), sample.written[..2]);
        home.run("--resume -n h", "b\n");
        assert_eq!(resumable(&home), sample.written);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_is_taken() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        home.run(sample.at_prompt, sample.input(1));
        home.run(sample.at_prompt, sample.input(3));
        let newest = home.saves("save").pop().unwrap();
        let whole = std::fs::read(&newest).unwrap();
        std::fs::write(&newest, &whole[..whole.len() - 12]).unwrap();
        home.run("--resume --show", "")
            .assert_complains(0, "damaged");
        assert!(home.saves("damaged").is_empty());
        home.run(&sample.resume(), "")
            .assert_complains(0, "damaged");
        assert_eq!(resumable(&home), sample.written[..1]);
        assert_eq!(
            std::fs::read(&home.saves("damaged")[0]).unwrap(),
            whole[..whole.len() - 12]
        );
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_as_it_is() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let name = format!("{}/future.save", home.saves_folder());
        let future = format!(
            "ludotheque {} save 3\nsomething new\n",
            sample.program.rsplit('/').next().unwrap()
        );
        home.write(&name, &future);
        home.run(&sample.resume(), "")
            .assert_complains(1, "newer version");
        for _ in 0..11 {
            home.run(sample.at_prompt, sample.input(1));
        }
        assert_eq!(home.read(&name), future);
    }
}

#[test]
fn two_copies_keep_their_own_games() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let mut first = home.terminal(sample.at_prompt);
        first.enter(sample.typed[0]);
        first.wait_for_prompt();
        home.run(&sample.resume(), "").assert_complains(1, "in use");
        home.run(sample.at_prompt, sample.input(3));
        first.enter(sample.typed[1]);
        first.wait_for_prompt();
        first.send("\x04");
        first.finish();
        assert_eq!(home.saves("save").len(), 2);
        assert_eq!(resumable(&home), sample.written[..2]);
    }
}
