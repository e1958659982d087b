//! The program in a real pseudo-terminal of 80x24.

use std::collections::HashSet;

use crate::home;

#[test]
fn a_game_is_played_to_its_end_and_another_is_offered() {
    let home = home();
    let mut terminal = home.terminal("--code 3632");
    let first = terminal.wait_for_prompt();
    assert!(
        first.contains("such as 1234") && first.contains("--break"),
        "{first}"
    );
    terminal.enter("3 5 2 6");
    assert!(
        terminal
            .wait_for("Try 2 of 12")
            .contains("3 5 2 6    ○ ● ● · │ 1 white, 2 red")
    );
    terminal.enter("3632");
    terminal.wait_for("You found the code in 2 tries");
    terminal.enter("y");
    terminal.wait_for("Try 1 of 12");
    terminal.enter("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_first_screen_fits_at_every_length() {
    let home = home();
    home.run("--new", "1234\n");
    for lang in ["en", "fr"] {
        for size in [
            "--length 2",
            "--length 5 --digits 9",
            "--length 8 --digits 9 --no-repeats",
            "--break",
        ] {
            let mut terminal = home.terminal(&format!("--lang {lang} {size}"));
            let screen = terminal.wait_for_prompt();
            assert!(
                screen.starts_with("Mastermind") && screen.contains("--resume"),
                "{screen}"
            );
            assert!(
                (0..24).all(|row| !terminal.emulator().row_wrapped(row)),
                "{screen}"
            );
        }
    }
}

#[test]
fn each_digit_has_a_look_of_its_own_unless_colour_is_off() {
    for (no_color, looks) in [(None, 8), (Some("1"), 1)] {
        let home = home().env("NO_COLOR", no_color);
        let mut terminal = home.terminal("--length 8 --digits 9 --code 99999999");
        terminal.enter("12345678");
        let screen = terminal.wait_for("Try 2 of");
        let row = screen
            .lines()
            .position(|line| line.starts_with(" 1 │ 1 2"))
            .unwrap();
        let cells =
            (0..8).map(|place| terminal.emulator().cell(row as u16, 5 + 2 * place).unwrap());
        let seen: HashSet<_> = cells
            .map(|cell| format!("{:?} {}", cell.fgcolor(), cell.inverse()))
            .collect();
        assert_eq!(seen.len(), looks);
    }
}

#[test]
fn tab_completes_a_command() {
    let home = home();
    let mut terminal = home.terminal("");
    terminal.wait_for_prompt();
    terminal.send("hin\t\r");
    terminal.wait_for("Best guess: 1123");
    terminal.wait_for_prompt();
    terminal.send("\x04");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn no_way_out_loses_the_game() {
    for signal in ["KILL", "HUP", "TERM"] {
        let home = home();
        let mut terminal = home.terminal("--code 3632");
        terminal.enter("1122");
        terminal.wait_for("Try 2 of 12");
        terminal.wait_for_prompt();
        terminal.signal(signal);
        if signal == "KILL" {
            drop(terminal);
        } else {
            terminal.finish();
        }
        home.run("", "3632\n").assert_says("in 2 tries");
    }
}

#[test]
fn a_second_copy_starts_its_own_game() {
    let home = home();
    let mut terminal = home.terminal("--code 3632");
    terminal.enter("1122");
    terminal.wait_for("Try 2 of 12");
    home.run("", "").assert_says("Try 1 of 12");
}

#[test]
fn a_long_search_shows_progress_and_ctrl_c_makes_it_move_now() {
    let home = home();
    let mut terminal = home.terminal("--break --digits 8 --strategy optimal");
    terminal.wait_for("%");
    terminal.send("\x03");
    terminal.wait_for("the computer plays 1234");
    terminal.enter("4 0");
    terminal.wait_for("found 1234 in 1 try");
    terminal.enter("n");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_dumb_terminal_and_a_tiny_window_still_play() {
    for (term, rows, cols) in [
        (Some("dumb"), 24, 80),
        (None, 24, 80),
        (Some("xterm"), 5, 12),
    ] {
        let home = home().env("TERM", term).env("LANG", Some("C"));
        let mut terminal = home.terminal_of("--code 3632", rows, cols);
        terminal.wait_for(">");
        terminal.send("1122\rq\r");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.json("--show")["guesses"][0]["guess"], "1122");
    }
}

#[test]
fn a_long_hint_stays_in_sight_with_the_rows() {
    let home = home();
    let mut terminal = home.terminal("--code 3632 --strategy knuth");
    for line in ["1122", "1344", "3526", "?"] {
        terminal.enter(line);
    }
    let screen = terminal.wait_until("the hint under the rows", |screen| {
        screen
            .split_once("└")
            .is_some_and(|(_, under)| under.contains("Best guess") && under.contains("Try 4"))
    });
    assert!(
        screen.contains(" 1 │ 1 1 2 2")
            && screen.contains("There is no 1; ")
            && screen.contains("(rows 1 to 3)"),
        "{screen}"
    );
}

#[test]
fn a_hint_is_printed_once() {
    let home = home();
    let mut terminal = home.terminal("--code 3632");
    terminal.enter("1122");
    terminal.enter("?");
    terminal.wait_for("Best guess");
    let screen = terminal.wait_for_prompt();
    assert_eq!(screen.matches("Best guess").count(), 1, "{screen}");
    assert!(screen.contains(" 1 │ 1 1 2 2"), "{screen}");
}
