//! `--tui`, in a real pseudo-terminal.

use crate::home;
use crate::support::Terminal;

/// Clicks where some text stands.
fn click_on(terminal: &mut Terminal, text: &str) {
    let screen = terminal.wait_for(text);
    let (y, line) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains(text))
        .unwrap();
    terminal.click(0, y, line[..line.find(text).unwrap()].chars().count());
}

#[test]
fn a_game_is_clicked_from_the_menu_to_the_button_for_the_next() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    click_on(&mut terminal, "3x3");
    terminal.wait_for("X to play");
    for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)] {
        terminal.click(0, 3 + 4 * row, 8 + 10 * col);
        terminal.wait_for(&format!("plays {row},{col}."));
    }
    let end = terminal.wait_until("the buttons", |screen| {
        screen.contains("O wins") && screen.contains("19x19")
    });
    assert_eq!(end.matches("*│ O │*").count(), 3, "{end}");
    assert!(end.contains("\\^^^^/"), "{end}");

    click_on(&mut terminal, "19x19");
    terminal.wait_for("5 in a row");
    terminal.click(0, 3 + 18, 5 + 2 * 17);
    terminal.wait_for("Last move: X 18,17");
    terminal.click(0, 3 + 18, 5 + 2 * 17);
    terminal.wait_for("18,17 is taken by X");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["18,17"])
    );
}

#[test]
fn keys_choose_an_opponent_play_hint_and_undo() {
    let home = home();
    let mut terminal = home.terminal("--tui --seed 1");
    terminal.wait_for("O is played by a person");
    terminal.send("o");
    terminal.wait_for("the computer: easy");
    terminal.send("j\r");
    terminal.wait_for("5 in a row");
    terminal.send("\x1bOAhh ");
    terminal.wait_for("O (easy) plays");
    terminal.wait_for("X plays 8,7.");
    terminal.send("?");
    terminal.wait_for(">?<");
    terminal.send("u");
    terminal.wait_until("an empty board", |screen| !screen.contains("Last move"));
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_tall_board_scrolls_and_a_tiny_window_is_told_so() {
    let home = home();
    let mut terminal = home.terminal("--tui --size 26");
    terminal.wait_for("X to play");
    terminal.send(&"j".repeat(20));
    terminal.wait_for("25 │");
    terminal.click(0, 21, 5);
    terminal.wait_for("X plays 25,0.");
    terminal.resize(5, 12);
    terminal.wait_for("too");
    terminal.resize(24, 80);
    terminal.wait_for("O to play");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_menu_has_the_command_line_and_gives_way_to_a_move() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    terminal.wait_for("choose a board");
    terminal.send(":player 2 r3\r");
    terminal.wait_for("the computer: r3");
    terminal.send(":1 1\r");
    terminal.wait_for("O (r3) plays");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}
