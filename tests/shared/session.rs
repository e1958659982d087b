//! One session runs all five games, so each of them answers alike.

use crate::support::Home;
use crate::{ALL_FIVE, PROGRAMS, resumable};

#[test]
fn undo_and_redo_work_by_letter_and_word_and_survive_a_resume() {
    for sample in &ALL_FIVE {
        for undo in ["u", "undo", "annuler"] {
            let home = sample.home();
            home.run(
                sample.at_prompt,
                format!("{}{undo}\n{undo}\n", sample.input(3)),
            );
            assert_eq!(resumable(&home), sample.written[..1], "{undo}");
            home.run(&sample.resume(), "redo\n");
            assert_eq!(resumable(&home), sample.written[..2]);
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused_and_costs_nothing() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let output = home.run(
            sample.at_prompt,
            format!("undo\nredo\nxyzzy\n\n{}", sample.input(1)),
        );
        let said = output.stdout + &output.stderr;
        assert!(
            said.contains("no move to take back") && said.contains("no move to replay"),
            "{said}"
        );
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn the_moves_that_are_saved_load_again() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        home.run(sample.at_prompt, sample.input(3) + "save moves\n")
            .assert_says("Saved to moves.");
        home.run(&format!("{} -t moves", sample.at_prompt), "undo\n");
        assert_eq!(resumable(&home), sample.written[..2]);
    }
}

#[test]
fn the_solved_board_of_demineur_is_shown_only_after_the_game() {
    let home = Home::new(PROGRAMS[4]);
    home.write("board", "*..*\n*...\n");
    let shows_all = |input: &str| {
        let output = home.run("--plain --ascii --load board", input).stdout;
        output.lines().any(|line| {
            line.chars()
                .filter(|letter| "*0123".contains(*letter))
                .collect::<String>()
                .ends_with("*21*")
        })
    };
    assert!(!shows_all("0 1\nsolution\n"));
    assert!(!shows_all("0 0\n"));
    assert!(shows_all("0 0\nsolution\n"));
}
