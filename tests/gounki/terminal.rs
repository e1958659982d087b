//! The program in a real pseudo-terminal of 80x24.

use ludotheque::Side;

use crate::program::{board_file, home};
use crate::tables::board;

/// What the screen shows in a cell, marks included, with White at the bottom.
fn cell(screen: &str, name: &str) -> String {
    let (file, rank) = name.split_at(1);
    let row = screen
        .lines()
        .rfind(|line| line.starts_with(&format!("{rank} │")))
        .unwrap();
    let column = usize::from(file.as_bytes()[0] - b'a');
    row.split('│').nth(column + 1).unwrap().to_owned()
}

#[test]
fn the_first_screen_holds_the_board_the_legend_and_what_to_type() {
    for (lang, words) in [
        ("en", ["White to play", "diagonally", "a2-b3"]),
        ("fr", ["à Blanc", "diagonale", "a2-b3"]),
    ] {
        let home = home();
        let mut terminal = home.terminal(&format!("-b h -n r3 -a -g 90 -d --lang {lang}"));
        let screen = terminal.wait_for_prompt();
        assert!(words.iter().all(|word| screen.contains(word)), "{screen}");
        assert_eq!(
            [cell(&screen, "a1"), cell(&screen, "a8")],
            ["  □  ", "  ●  "]
        );
        terminal.enter("q");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn a_game_is_played_with_marks_completion_and_refusals() {
    let home = home();
    home.write(
        "board.txt",
        board_file(board("d4:B7 e5:N5 h8:N2", Side::First)),
    );
    let mut terminal = home.terminal("-c board.txt -d");

    terminal.enter("l d4");
    let screen = terminal.wait_for("Legal moves");
    let marks = ["d4", "d5", "e5", "c6"].map(|name| cell(&screen, name));
    assert_eq!(marks, ["(□○ )", ">   <", "x■■■x", "+   +"]);

    terminal.enter("d4+d5-e5");
    terminal.wait_for("in one line");
    terminal.wait_for_prompt();
    terminal.send("d4+d5-e\t");
    terminal.wait_for("> d4+d5-e6");
    terminal.send("\r");
    terminal.wait_for("Black to play");
    let screen = terminal.wait_for("Black>");
    assert_eq!(
        ["d4", "d5", "e6"].map(|name| cell(&screen, name)),
        ["[   ]", "[ □ ]", "[ ○ ]"]
    );

    for mv in ["e5-e2", "e6-d7", "e2#"] {
        terminal.enter(mv);
    }
    terminal.wait_for("Black wins by leaving the board");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_hint_is_marked_and_the_tutor_holds_back_a_blunder() {
    let home = home();
    home.write(
        "board.txt",
        board_file(board("d1:B1 a3:B3 d2:N3 h8:N2", Side::First)),
    );
    let mut terminal = home.terminal("-c board.txt -n easy --tutor -d");
    terminal.enter("?");
    let screen = terminal.wait_for("#1 d1-d2");
    assert_eq!(
        [cell(&screen, "d1"), cell(&screen, "d2")],
        ["( □ )", "x■■ x"]
    );
    terminal.enter("d1-c1");
    terminal.wait_for("Black answers d2#");
}

#[test]
fn the_board_turns_and_the_legend_hides() {
    let home = home();
    let mut terminal = home.terminal("-d");
    terminal.enter("flip");
    terminal.wait_for("h     g     f");
    terminal.enter("a");
    terminal.wait_until("no legend", |screen| {
        screen.contains("1 │  ○") && !screen.contains("diagonally")
    });
}
