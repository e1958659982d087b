//! The files of the archive: their versions, and what crashes and damage do to them.

use std::fs::{self, File};

use serde_json::json;

use super::{VERSION_1, files, folder, games, pick, play, with_sample};
use crate::{PROGRAMS, SAMPLES};

#[test]
fn version_1_opens_in_every_game() {
    let results = [
        ("result", "p2", 2),
        ("result", "p2", 2),
        ("result", "p1", 5),
        ("status", "won", 2),
        ("status", "lost", 2),
    ];
    for (place, (key, result, moves)) in results.into_iter().enumerate() {
        let home = with_sample(place);
        assert_eq!(
            pick(&games(&home)[0], &format!("{key} moves")),
            json!([result, moves])
        );
        assert_eq!(home.json("--open 1 --show")[key], result);
        let time = if key == "result" { "--time 1" } else { "" };
        let review = home.json(&format!("--open 1 --review {time}"));
        let reviewed = review["moves"].as_array().or(review["guesses"].as_array());
        assert_eq!(reviewed.unwrap().len(), moves);
    }
}

#[test]
fn a_torn_or_newer_game_is_left_as_it_is_and_the_others_stay() {
    let (home, sample, folder) = (with_sample(1), VERSION_1[1], folder(PROGRAMS[1]));
    let newer = sample.replace("archive save 1", "archive save 2");
    for (text, cause) in [
        (&sample[..sample.len() - 9], "is damaged"),
        ("", "is damaged"),
        (&newer, "newer version"),
    ] {
        home.write(&format!("{folder}/2.game"), text);
        let output = home.run("--stats --json", "");
        output.assert_complains(0, cause).assert_says("\"games\":1");
        assert_eq!(home.read(&format!("{folder}/2.game")), text);
    }
    // Only opening a game finds a wrong move in it.
    fs::remove_file(home.path(&format!("{folder}/2.game"))).unwrap();
    home.write(
        &format!("{folder}/1.game"),
        sample.replace("move d", "move z"),
    );
    home.run("--open 1 --show", "")
        .assert_complains(1, "1.game is damaged");
    home.run("--forget 1", "").assert_says("Deleted");
}

#[test]
fn a_list_reads_the_index_and_does_without_one_that_is_damaged() {
    let (home, index) = (with_sample(1), format!("{}/index", folder(PROGRAMS[1])));
    play(&home, "", &["6", "resign"]);
    let (listed, whole) = (games(&home), home.read(&index));
    assert_eq!(listed.len(), 2);
    for damaged in [
        &whole[..whole.len() - 20],
        &whole.replace("moves 2", "moves 7"),
        "",
    ] {
        home.write(&index, damaged);
        assert_eq!(games(&home), listed);
    }
    // Files that are blanked behind the index's back are still listed, so they were not read.
    for path in files(&home, PROGRAMS[1]) {
        let old = fs::metadata(&path).unwrap();
        fs::write(&path, " ".repeat(old.len() as usize)).unwrap();
        File::open(&path)
            .unwrap()
            .set_modified(old.modified().unwrap())
            .unwrap();
    }
    assert_eq!(games(&home), listed);
}

#[test]
fn two_copies_that_are_killed_keep_every_game() {
    let home = SAMPLES[1].home();
    let mut copies = [(); 2].map(|()| home.terminal_of("", 60, 100));
    for _ in 0..4 {
        for line in ["new", "6", "resign"] {
            copies.iter_mut().for_each(|copy| copy.enter(line));
        }
        games(&home);
    }
    for copy in &mut copies {
        copy.wait_for_prompt();
        copy.signal("KILL");
    }
    assert_eq!(games(&home).len(), 8);
}

#[test]
fn a_kill_between_the_archive_and_the_deletion_of_the_save_gives_no_second_entry() {
    let home = SAMPLES[1].home();
    play(&home, "", &["6"]);
    let save = home.saves("save").remove(0);
    let text = fs::read(&save).unwrap();
    play(&home, "--resume", &["resign"]);
    fs::write(save, text).unwrap();
    play(&home, "--resume", &["resign"]);
    assert_eq!(games(&home).len(), 1);
}
