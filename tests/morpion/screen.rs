//! `--tui`, in a real pseudo-terminal.

use crate::home;
use crate::support::Terminal;

fn click(terminal: &mut Terminal, row: &str, column: &str, columns: &[&str]) {
    let (y, x) = terminal.place_of(row, column, columns);
    terminal.click(0, y, x);
}

#[test]
fn a_game_is_clicked_from_the_dialogue_to_the_button_for_the_next() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    terminal.click_on("Start");
    terminal.wait_for("to play");
    for (row, col) in [
        ("0", "0"),
        ("1", "0"),
        ("0", "1"),
        ("1", "1"),
        ("2", "2"),
        ("1", "2"),
    ] {
        click(&mut terminal, row, col, &["0", "1", "2"]);
        terminal.wait_for(&format!("plays {row},{col}."));
    }
    terminal.wait_for("O wins");
    terminal.wait_for("\\^^^^/");
    for label in ["New game", "19x19", "Start"] {
        terminal.click_on(label);
    }
    terminal.wait_for("18  ·");
    click(&mut terminal, "18", "17", &["1", "3", "5"]);
    terminal.wait_for("X plays 18,17");
    click(&mut terminal, "18", "17", &["1", "3", "5"]);
    terminal.wait_for("18,17 is taken by X");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["18,17"])
    );
}

#[test]
fn five_in_a_row_is_won_by_mouse_in_letters_with_numbered_stones() {
    for (rows, cols) in [(24, 80), (50, 160)] {
        let home = home();
        let mut terminal = home.terminal_of("--tui --notation letters", rows, cols);
        terminal.click_on("15x15");
        terminal.click_on("Start");
        terminal.click_on("# numbers");
        terminal.send("?");
        terminal.wait_for("%");
        for cell in ["h8", "a1", "i9", "a15", "j10", "o1", "k11", "o15", "l12"] {
            click(&mut terminal, &cell[1..], &cell[..1], &["a", "b", "c"]);
            terminal.wait_for(&format!("plays {cell}."));
        }
        let screen = terminal.wait_for("X wins");
        assert!(!screen.contains("7,7"), "{screen}");
        let (y, x) = terminal.place_of("1", "o", &["a", "b", "c"]);
        assert_eq!(
            terminal
                .emulator()
                .cell(y as u16, x as u16)
                .unwrap()
                .contents(),
            "6"
        );
        terminal.assert_readable(16);
    }
}

#[test]
fn keys_choose_an_opponent_play_hint_and_undo() {
    let home = home();
    let mut terminal = home.terminal("--tui --seed 1");
    terminal.wait_for("Opponent");
    terminal.send("lljjjjl\r");
    terminal.wait_for("5 in a row");
    terminal.send("\x1bOAhh ");
    terminal.wait_for("O (level2) plays");
    terminal.wait_for("X plays 8,7.");
    terminal.send("?");
    terminal.wait_for("(?)");
    terminal.send("u");
    terminal.wait_for("Taken back: 8,7");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_line_longer_than_the_board_is_refused_in_the_dialogue() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    terminal.wait_for("Opponent");
    terminal.send("j4\r");
    terminal.wait_for("from 2 to 3 stones, not 4");
    terminal.send("h\r");
    terminal.wait_for("3 in a row");
}

#[test]
fn twenty_rows_fit_and_more_scroll_and_a_tiny_window_is_told_so() {
    let home = home();
    let screen = home.terminal("--tui --size 20").wait_for("q quit");
    assert_eq!(screen.matches('·').count(), 400, "{screen}");

    let mut terminal = home.terminal("--tui --size 26");
    terminal.wait_for("▼");
    terminal.send(&"j".repeat(20));
    terminal.wait_for("25  ·");
    click(&mut terminal, "25", "0", &["0", "2", "4"]);
    terminal.wait_for("X plays 25,0.");
    terminal.resize(5, 12);
    terminal.wait_for("too");
    terminal.resize(24, 80);
    terminal.wait_for("to play");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_dialogue_gives_way_to_the_command_line() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    terminal.wait_for("Opponent");
    terminal.send(":player 2 r3\r:1 1\r");
    terminal.wait_for("O (r3) plays");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}
