//! Playing at the prompt.

use crate::home;

#[test]
fn a_game_is_played_to_its_end_and_another_size_is_offered() {
    let home = home();
    let mut terminal = home.terminal("");
    let first = terminal.wait_for_prompt();
    for text in ["X to play", "Type a row, then a column", "-n easy"] {
        assert!(first.contains(text), "{first}");
    }
    for cell in ["0 0", "1,0", "b2", "2 0", "2 2"] {
        terminal.enter(cell);
    }
    let end = terminal.wait_for("X wins with the line 0,0 1,1 2,2.");
    for text in ["0 │*X*│   │   │", "1 │ O │*X*│   │", "\\^^^^/"] {
        assert!(end.contains(text), "{end}");
    }
    terminal.enter("n");
    terminal.wait_for("3 for 3x3, 19 for 19x19");
    terminal.enter("19");
    terminal.wait_for("19x19, 5 in a row");
    terminal.enter("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_large_board_fits_80x24_with_its_prompt_last_move_and_hints() {
    for lang in ["en", "fr"] {
        let home = home();
        let mut terminal = home.terminal(&format!("--size 19 --lang {lang}"));
        for (typed, shown) in [("0 18", "[X]│"), ("?", "(?)")] {
            let first = terminal.wait_for_prompt();
            assert!(first.starts_with("     0   2   4"), "{first}");
            terminal.enter(typed);
            let screen = terminal.wait_for_prompt();
            let lines: Vec<&str> = screen.lines().collect();
            assert!(
                lines[0].starts_with("     0   2   4") && lines[21].starts_with("18 │"),
                "{screen}"
            );
            assert!(lines[23].starts_with("O>"), "{screen}");
            assert!(
                lines[3..22].iter().any(|line| line
                    .chars()
                    .take(44)
                    .collect::<String>()
                    .contains(shown))
            );
        }
    }
}

#[test]
fn boards_of_20_and_21_keep_their_labels_in_sight_at_80x24() {
    for size in [20, 21] {
        let home = home();
        let mut terminal = home.terminal(&format!("--size {size}"));
        let screen = terminal.wait_for_prompt();
        assert!(screen.starts_with("     0   2   4"), "{screen}");
        assert!(screen.contains(&format!("{} │", size - 1)), "{screen}");
    }
}

#[test]
fn a_taken_cell_is_refused_and_costs_no_turn() {
    let home = home();
    home.run("-s game", "1 1\n1 1\n3 0\n0 0\nq\n")
        .assert_complains(0, "1,1 is taken by X")
        .assert_complains(0, "rows and columns run from 0 to 2");
    assert_eq!(home.read("game"), "1,1\n0,0\n");
}

#[test]
fn a_five_ends_the_game_though_the_computer_holds_a_four() {
    let home = home();
    home.write("start", "0,0 5,0 0,1 5,1 0,2 5,2 0,3 5,3");
    home.run("--size 19 -t start -n r3 -s game", "0 4\n")
        .assert_says("X wins");
    assert!(home.read("game").ends_with("5,3\n0,4\n"));
}

#[test]
fn each_ending_has_its_picture_even_in_ascii() {
    for (moves, picture, words) in [
        ("0,0 1,0 0,1 1,1 0,2", "##    ##\n", "X gagne"),
        ("0,0 1,0 0,1 1,1 2,2 1,2", "######", "O gagne"),
        (
            "0,0 1,1 0,1 0,2 2,0 1,0 1,2 2,1 2,2",
            "\\X/  |  \\O/",
            "Partie nulle",
        ),
    ] {
        let output = home().run("--ascii --lang fr -d", moves.replace(' ', "\n"));
        assert!(
            output
                .assert_says(picture)
                .assert_says(words)
                .stdout
                .is_ascii()
        );
    }
}

#[test]
fn the_tutor_holds_back_a_move_that_ignores_a_threat() {
    let home = home();
    home.write("small", "0,0 1,1 0,1");
    home.run("-t small --tutor -s game", "2 2\nt\n?\nq\n")
        .assert_says("X answers 0,2, which makes 3")
        .assert_says("blocks the line that X would complete");
    assert_eq!(home.read("game"), "0,0\n1,1\n0,1\n");
}

#[test]
fn a_variant_that_does_not_exist_is_bad_usage() {
    let home = home();
    home.run("--size 27", "")
        .assert_complains(2, "from 3 to 26");
    home.run("--connect 4", "")
        .assert_complains(2, "from 2 to 3 stones, not 4");
    home.run("--rule caro", "")
        .assert_complains(2, "freestyle, exact, renju");
    home.run("--rules --size 15 --rule exact", "")
        .assert_says("exactly 5 in a row");
}

#[test]
fn six_in_a_row_is_told_where_it_does_not_win() {
    let home = home();
    home.write("game", "7,3 0,0 7,4 0,14 7,5 14,0 7,7 14,14 7,8 0,7");
    let play = |rule| home.run(&format!("--size 15 --rule {rule} -t game"), "7 6\n");
    play("exact").assert_says("makes 6 in a row");
    assert!(!play("freestyle").stdout.contains("makes 6"));
}

#[test]
fn letters_name_every_cell_that_people_read() {
    let output = home().run(
        "--size 15 --notation letters",
        "h8\ni9\nh8\nl h8\nwhy h8\nc\n?\n",
    );
    assert_eq!(
        output.stderr.matches("h8 is taken by X").count(),
        3,
        "{}",
        output.stderr
    );
    let text = output.stdout + &output.stderr;
    let is_a_pair = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    assert!(!text.as_bytes().windows(3).any(is_a_pair), "{text}");
}
