//! The full screen, in a real pseudo-terminal.

use crate::home;
use crate::support::Terminal;

/// The screen's rows, each as one letter a column.
fn rows(terminal: &Terminal) -> Vec<String> {
    terminal.emulator().rows(0, u16::MAX).collect()
}

/// The row of the screen where the board has its row `label`, such as `▸2`.
fn row_of(terminal: &mut Terminal, label: &str) -> usize {
    terminal.find(label).0
}

/// The digits and signs of one row of the board, without the panel.
fn shown(screen: &str, label: &str) -> String {
    let after_label = |row: &str| {
        let board = row
            .trim_start_matches([' ', '█'])
            .strip_prefix(label)?
            .strip_prefix([' ', '['])?;
        Some(
            board
                .split('│')
                .next()?
                .matches(|sign: char| sign.is_ascii_digit() || "○●·".contains(sign))
                .collect(),
        )
    };
    screen.lines().find_map(after_label).unwrap_or_default()
}

#[track_caller]
fn wait_for_row(terminal: &mut Terminal, label: &str, expected: &str) {
    terminal.wait_until(&format!("{label} {expected}"), |screen| {
        shown(screen, label) == expected
    });
}

/// Where a digit stands in the tray, which is the last row of digits above the buttons.
fn tray_peg(terminal: &mut Terminal, digit: char) -> (usize, usize) {
    let (buttons, _) = terminal.find("Erase");
    terminal.wait_for("q quit");
    let rows = rows(terminal);
    let board = |y: usize| rows[y].split('│').next().unwrap().to_owned();
    let y = (0..buttons).rfind(|&y| board(y).contains(digit)).unwrap();
    (y, board(y).chars().position(|own| own == digit).unwrap())
}

fn click_guess(terminal: &mut Terminal, digits: &str) {
    for digit in digits.chars() {
        let (y, x) = tray_peg(terminal, digit);
        terminal.click(0, y, x);
    }
    let (y, x) = terminal.find("Hold ");
    terminal.click(0, y, x + 10);
}

/// Clicks the number of white pegs, then that of red ones, then a button.
fn click_answer(terminal: &mut Terminal, counts: [char; 2], button: &str) {
    let (bottom, x) = terminal.find(&format!("  {button}  "));
    for (name, count) in ["○ white", "● red"].into_iter().zip(counts) {
        let rows = rows(terminal);
        let y = (0..bottom)
            .rfind(|&y| rows[y].split('│').next().unwrap().contains(name))
            .unwrap();
        terminal.click(0, y, rows[y].chars().position(|own| own == count).unwrap());
    }
    terminal.click(0, bottom, x);
}

#[test]
fn a_code_is_found_by_mouse_alone() {
    for (rows, cols, theme, paper) in [(24, 80, "dark", 16), (50, 160, "light", 231)] {
        let home = home();
        let mut terminal =
            home.terminal_of(&format!("--tui --theme {theme} --code 3632"), rows, cols);
        click_guess(&mut terminal, "3526");
        terminal.wait_for("Try 2 of 12");
        terminal.click_on("? hint");
        terminal.click_on("Take the hint");
        terminal.wait_until("a full row", |screen| {
            shown(screen, "▸2").matches(char::is_numeric).count() == 4
        });
        terminal.assert_readable(paper);
        (0..4).for_each(|_| terminal.click_on("Erase"));
        click_guess(&mut terminal, "3632");
        terminal.wait_for("You win!");
        terminal.assert_readable(paper);
        terminal.click_on("Review");
        terminal.click_on("Guess 2, 3632.");
        terminal.click_on("Play again");
        terminal.click_on("Start");
        terminal.wait_for("Try 1 of 12");
        terminal.wait_for("g give up");
        terminal.click_on("q quit");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn the_computer_is_answered_and_corrected_by_mouse_alone() {
    // The code is 3333, and the first answer is wrong.
    let home = home();
    let mut terminal = home.terminal("--tui --theme dark --break --strategy simple --digits 3");
    wait_for_row(&mut terminal, "▸1", "1111");
    click_answer(&mut terminal, ['3', '0'], "Answer");
    wait_for_row(&mut terminal, "▸2", "1112");
    click_answer(&mut terminal, ['0', '0'], "Answer");
    terminal.wait_for("Contradiction");
    terminal.assert_readable(16);
    let y = row_of(&mut terminal, "!1");
    terminal.click(0, y, 10);
    click_answer(&mut terminal, ['0', '0'], "Correct");
    wait_for_row(&mut terminal, "▸3", "3333");
    click_answer(&mut terminal, ['4', '0'], "Answer");
    terminal.wait_for("found 3333 in 3");
}

#[test]
fn answers_are_typed_and_corrected_by_keys_alone() {
    let home = home();
    let mut terminal = home.terminal("--tui --bulls-and-cows --break --strategy simple");
    wait_for_row(&mut terminal, "▸1", "0123");
    terminal.send("\r");
    terminal.wait_for("Choose the counts first");
    terminal.send("31\r");
    terminal.wait_for("If all the other digits");
    terminal.send("\x7f1A2B\r");
    wait_for_row(&mut terminal, "▸2", "0214");
    terminal.send("\x1bOA00\r");
    wait_for_row(&mut terminal, "▸2", "4567");
    terminal.send("4\r");
    terminal.wait_for("found 4567 in 2");
}

#[test]
fn a_held_peg_stays_and_an_undone_guess_comes_back() {
    let home = home();
    let mut terminal = home.terminal("--tui --theme dark --code 3632");
    terminal.wait_for("Try 1");
    terminal.send("16 9\r");
    terminal.wait_for("Fill every place");
    terminal.send("22\r");
    wait_for_row(&mut terminal, "▸2", "·6··");
    for text in ["▸2[ · ]", "= held", "5 more rows"] {
        terminal.wait_for(text);
    }
    terminal.send("344\r");
    wait_for_row(&mut terminal, "2", "3644○○··");
    terminal.send("u");
    wait_for_row(&mut terminal, "▸2", "3644");
    terminal.send("\x7f\x7f32\r");
    terminal.wait_for("You win!");
}

#[test]
fn a_peg_is_dragged_to_its_place_and_moves_where_there_are_no_repeats() {
    let home = home();
    let mut terminal = home.terminal("--tui --theme dark --no-repeats");
    let (y, x) = tray_peg(&mut terminal, '5');
    let row = row_of(&mut terminal, "▸1");
    let holes = rows(&terminal)[row]
        .chars()
        .enumerate()
        .filter(|&(_, sign)| sign == '·')
        .map(|(x, _)| x)
        .collect::<Vec<_>>();
    terminal.send(&format!(
        "\x1b[<0;{};{}M\x1b[<0;{};{}m",
        x + 1,
        y + 1,
        holes[2] + 1,
        row + 1
    ));
    wait_for_row(&mut terminal, "▸1", "··5·");
    terminal.send("5");
    wait_for_row(&mut terminal, "▸1", "···5");
    terminal.wait_for("No digit comes twice");
    terminal.click(2, row, holes[3]);
    terminal.send("123\r");
    wait_for_row(&mut terminal, "▸2", "···5");
}

#[test]
fn notes_leave_the_hint_in_sight_and_are_saved() {
    let home = home();
    let mut terminal = home.terminal_of("--tui --theme dark --code 3632", 50, 160);
    terminal.wait_for("Try 1");
    terminal.send("1145\r?");
    terminal.wait_for("There is no 1, 4 or 5");
    let (y, x) = tray_peg(&mut terminal, '4');
    terminal.click(2, y, x);
    terminal.send("x1p3\t\x1bOB\x1bOB\x1bOCp");
    let screen = terminal.wait_until("two pins in the notes", |screen| {
        screen.matches('✓').count() == 3
    });
    assert!(screen.contains("There is no 1, 4 or 5"), "{screen}");
    terminal.assert_readable(16);
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    home.run("", "cross 4\ncross 7\npin 1 @5\n")
        .assert_says("Your notes: no 1, 3 is in, no 4, 2 in place 2.")
        .assert_says("Your notes: no 1, 3 is in, 2 in place 2.")
        .assert_complains(0, "Not noted");
}

#[test]
fn giving_up_takes_a_second_press_and_the_tutor_a_second_play() {
    let home = home();
    let mut terminal = home.terminal("--tui --tutor --code 3632");
    terminal.wait_for("Try 1");
    terminal.send("1122\r1111\r");
    terminal.wait_for("Play it again");
    terminal.send("\rg");
    assert!(terminal.wait_for("Give up?").contains("Try 3 of 12"));
    terminal.send("g");
    terminal.wait_for("The secret was 3632");
}

#[test]
fn the_dialogue_starts_another_kind_of_game() {
    let home = home();
    let mut terminal = home.terminal("--tui --choose --new");
    terminal.wait_for("Who guesses");
    terminal.send("\x1bOC\x1bOC\x1bOB\x1bOC");
    terminal.click_on("Start");
    terminal.wait_for("Bulls and Cows ─");
    wait_for_row(&mut terminal, "▸1", "0123");
    home.run(
        "--code 3632",
        "new super pegs=black-white\n12345\nnew length=8 repeats=no digits=5\n",
    )
    .assert_says("5 digits from 1 to 8")
    .assert_says(" black, ")
    .assert_complains(0, "needs at least 8 digits");
}

#[test]
fn every_size_fits_80x24_and_a_long_game_scrolls() {
    for size in [
        "--length 2 --digits 2",
        "--length 8 --digits 10 --lang fr",
        "--bulls-and-cows --ascii",
        "--length 8 --digits 2 --break --strategy simple",
    ] {
        let home = home();
        let screen = home.terminal(&format!("--tui {size}")).wait_for("q quit");
        assert!(
            screen.contains(" 1 of 12")
                || screen.contains(" 1 sur")
                || screen.contains("computer's turn"),
            "{screen}"
        );
        assert!(!screen.contains(".."), "{screen}");
    }
    let home = home();
    home.write(
        "long",
        format!(
            "# tries: 1000\n# secret: 3632\n1234\n{}",
            "5555\n".repeat(40)
        ),
    );
    let mut terminal = home.terminal("--tui --theme dark -t long");
    assert!(!terminal.wait_for("▸42").contains("○ ●"));
    terminal.send(&"\x1b[5~".repeat(5));
    wait_for_row(&mut terminal, "1", "1234○●··");
    for (rows, cols, text) in [
        (8, 30, "too small"),
        (20, 50, "Try 42"),
        (8, 30, "too small"),
        (70, 200, "Notes"),
    ] {
        terminal.resize(rows, cols);
        terminal.wait_for(text);
    }
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn advice_on_the_screen_names_no_command_without_its_colon() {
    let home = home();
    let mut terminal = home.terminal_of("--tui --break --strategy simple --digits 3", 40, 140);
    wait_for_row(&mut terminal, "▸1", "1111");
    terminal.send("30\r");
    wait_for_row(&mut terminal, "▸2", "1112");
    terminal.send("00\r");
    terminal.wait_for("Contradiction");
    for (line, advice) in [
        ("check 3333", "Click the row"),
        ("correct x", ":correct 2 1 0"),
        ("what", "Press m"),
        ("1 0", "Click the wrong row"),
    ] {
        terminal.send(&format!(":{line}\r"));
        terminal.settle();
        let screen = terminal.wait_for(advice);
        assert!(!screen.contains("Type "), "{screen}");
    }
}

#[test]
fn a_double_click_on_the_last_move_leaves_the_end_in_sight() {
    for (options, keys, button, end) in [
        ("--code 3632", "3632", "  Play  ", "You win!"),
        (
            "--break --strategy simple",
            "40",
            "  Answer  ",
            "found 1111",
        ),
    ] {
        let home = home();
        let mut terminal = home.terminal(&format!("--tui --theme dark {options}"));
        terminal.wait_for("Try 1");
        terminal.send(keys);
        let (y, x) = terminal.find(button);
        (0..2).for_each(|_| terminal.click(0, y, x + 3));
        terminal.wait_for(end);
        assert_ne!(terminal.find("Play again").0, y);
        terminal.click_on("Play again");
        terminal.click_on("Cancel");
        terminal.wait_until("the end again", |screen| {
            screen.contains(end) && !screen.contains("Who guesses")
        });
    }
}

#[test]
fn resume_comes_back_where_the_game_was_left() {
    let home = home();
    home.run("--code 3632", "1122\n");
    for (options, sign, quit) in [
        ("--tui", "q quit", "q"),
        ("--resume", "q quit", "q"),
        ("", "Type a guess", "q\r"),
        ("--resume", "Type a guess", "q\r"),
        ("--tui", "q quit", "q"),
    ] {
        let mut terminal = home.terminal(options);
        terminal.wait_for(sign);
        terminal.wait_for("Try 2 of 12");
        if quit != "q" {
            terminal.wait_for_prompt();
        }
        terminal.send(quit);
        assert_eq!(terminal.finish(), 0);
    }
    home.run("--resume", "3632\n").assert_says("in 2 tries");
}

#[test]
fn at_80x24_a_hint_leaves_the_notes_or_says_where_they_are() {
    let home = home();
    let mut terminal = home.terminal("--tui --theme dark --code 3632");
    terminal.wait_for("Try 1");
    terminal.send("1122\r?");
    assert!(terminal.wait_for("Take the hint").contains("─ Notes"));

    let mut terminal = home.terminal("--tui --theme dark --length 7 --digits 4 --code 1234123");
    terminal.wait_for("Try 1");
    terminal.send("1111222\r3344411\r?");
    let screen = terminal.wait_for("Tab shows the notes");
    assert!(
        screen.contains("Best guess") && !screen.contains("The code"),
        "{screen}"
    );
    terminal.send("\t");
    terminal.wait_for("─ Notes");
}

#[test]
fn large_answers_differ_by_shape_and_each_theme_has_its_board() {
    for (theme, paper, board) in [("dark", 16, 232), ("light", 231, 230)] {
        for pegs in ["white-red", "black-white", "bulls-cows"] {
            let home = home();
            let mut terminal = home.terminal_of(
                &format!("--tui --theme {theme} --pegs {pegs} --code 3632"),
                50,
                160,
            );
            terminal.wait_for("Try 1");
            terminal.send("3251\r");
            terminal.wait_for("Try 2");
            let (y, x) = terminal.find(if pegs == "white-red" {
                "1 white,"
            } else {
                "1 b"
            });
            let look = |x: usize| -> Vec<String> {
                let cells =
                    (x..x + 4).map(|x| terminal.emulator().cell(y as u16 - 1, x as u16).unwrap());
                cells.map(|cell| cell.contents().to_owned()).collect()
            };
            assert_ne!(look(x), look(x + 5), "{}", terminal.screen());
            assert!(terminal.grounds().contains(&board));
            terminal.assert_readable(paper);
        }
    }
}
