//! The screen in each theme and window, and the dialogue for a new game.

use crate::home;
use crate::screen::{LEFT, wait_for_words};

#[test]
fn every_state_can_be_read_in_both_themes() {
    for (theme, paper) in [("dark", 16), ("light", 231)] {
        for (rows, cols) in [(24, 80), (50, 160)] {
            let home = home();
            home.write("moves", "8 15\nf 0 0\n");
            let options = format!("--level expert --no-guess --seed 3 -t moves --theme {theme}");
            let mut terminal = home.terminal_of(&options, rows, cols);
            for (keys, shown) in [
                ("", "q quit"),
                ("o", "Odds"),
                ("??", "is safe"),
                (":resign\r", "gave up"),
                ("e", "Click 1"),
            ] {
                terminal.send(keys);
                terminal.wait_for(shown);
                terminal.assert_readable(paper);
            }
        }
    }
}

#[test]
fn cells_grow_with_the_window_and_are_clicked_anywhere() {
    let home = home();
    let mut terminal = home.terminal_of("--load board --flags", 50, 160);
    let (y, x) = terminal.find("┌───────┬");
    assert!(y > 5 && x > 20, "the board is centred");
    terminal.click(2, y + 5, x + 23);
    terminal.click(LEFT, y + 7, x + 1);
    // The middle line of a large 1, and of a large flag.
    terminal.wait_for("1 │       │  ▀█   │  ██▀  │   .   │");
}

#[test]
fn the_first_screen_leads_to_boards_that_need_no_guess() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    wait_for_words(&mut terminal, "For boards that need no guess, press n");
    terminal.send("n");
    for label in ["Intermediate", "No guess"] {
        terminal.click_on(label);
    }
    terminal.send("\r");
    wait_for_words(&mut terminal, "16x16, 40 bombs, no guess");
    home.run("", "new expert no-guess\n8 8\ns moves\n")
        .assert_says("type new no-guess");
    assert!(
        home.read("moves")
            .starts_with("# rows: 16\n# cols: 30\n# bombs: 99\n# first-click: no-guess")
    );
    home.run("", "new rows=2 cols=2 bombs=4\n")
        .assert_complains(0, "too many bombs");
}

#[test]
fn paint_changes_no_character_at_the_prompt() {
    let home = home();
    let run = |color: &str| {
        home.run(
            &format!("--load board --theme dark --color {color}"),
            "1 0\no\n?\n?\nresign\n",
        )
        .stdout
    };
    let (plain, painted) = (run("never"), run("always"));
    let board = |text: &str| -> Vec<String> {
        text.lines()
            .filter(|line| line.contains(['│', '─']))
            .map(str::to_owned)
            .collect()
    };
    let bare: String = format!("m{painted}")
        .split('\x1b')
        .filter_map(|piece| Some(piece.split_once('m')?.1))
        .collect();
    assert!(painted.contains("48;5;"));
    assert_eq!(board(&bare), board(&plain));
}

#[test]
fn a_long_hint_leaves_the_face_and_the_rulers_in_sight() {
    let home = home();
    let mut terminal = home.terminal_of("--level expert --seed 5 --no-guess --lang fr", 24, 66);
    terminal.wait_for("q quitter");
    terminal.send(":15 5\r");
    terminal.wait_for("Case : 15 5");
    let mut longest = 0;
    for _ in 0..60 {
        terminal.send("??");
        terminal.wait_for("La case");
        terminal.settle();
        let screen = terminal.screen();
        let lines: Vec<&str> = screen.lines().collect();
        assert!(
            lines[0].contains(":-)") && lines[2].contains('┌'),
            "{screen}"
        );
        assert!(
            lines[20..23]
                .iter()
                .any(|line| line.trim_end().ends_with('.')),
            "{screen}"
        );
        longest = longest.max(
            23 - lines
                .iter()
                .position(|line| line.contains("La case"))
                .unwrap(),
        );
        if longest > 3 {
            return;
        }
        terminal.send(" ");
        terminal.wait_for("(ligne, col)");
    }
    panic!("no hint was longer than the foot");
}

#[test]
fn the_odds_of_a_large_board_are_not_a_field_of_figures() {
    let home = home();
    home.write("moves", "8 15\n");
    for (rows, cols) in [(24, 80), (50, 160)] {
        let mut terminal =
            home.terminal_of("--level expert --no-guess --seed 3 -t moves", rows, cols);
        terminal.send("o");
        let screen = terminal.wait_for("23.3%");
        assert!(screen.matches('%').count() < 60, "{screen}");
        let runs_together = |line: &str| {
            line.contains('│') && (0..10).any(|tenths| line.contains(&format!(".{tenths}.")))
        };
        assert!(!screen.lines().any(runs_together), "{screen}");
    }
}

#[test]
fn reverse_video_keeps_the_ink_of_the_terminal() {
    let home = home();
    let mut terminal = home.terminal("--load board --theme plain");
    terminal.wait_for("q quit");
    terminal.send(":1 0\r??");
    for sign in ["(1)", "!", "✓"] {
        let (y, x) = terminal.find(sign);
        let cell = terminal.emulator().cell(y as u16, x as u16).unwrap();
        assert!(
            cell.inverse() && cell.fgcolor() == vt100::Color::Default,
            "{sign}"
        );
    }
}
