//! The full screen, in a real pseudo-terminal.

use vt100::Color;

use crate::support::Terminal;
use crate::{AFTER_THE_CLICK, grid, home};

pub const LEFT: u8 = 0;
pub const MIDDLE: u8 = 1;
pub const RIGHT: u8 = 2;

/// The coursework's picture of a board, from rows in which `0` is blank and `H` hidden.
fn picture(rows: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .fold("│".to_owned(), |line, cell| format!("{line} {cell} │"))
    };
    let rows: Vec<String> = rows
        .replace('0', " ")
        .replace('H', ".")
        .split('/')
        .map(row)
        .collect();
    let inside = rows.join("\n├───┼───┼───┼───┼───┼───┼───┤\n");
    format!("┌───┬───┬───┬───┬───┬───┬───┐\n{inside}\n└───┴───┴───┴───┴───┴───┴───┘")
}

/// The board alone, cut out of the screen.
fn board_of(screen: &str) -> Option<String> {
    let mut lines = screen.lines().skip_while(|line| !line.contains('┌'));
    let column = |letter: char| lines.clone().next()?.chars().position(|own| own == letter);
    let (left, right) = (column('┌')?, column('┐')?);
    let mut board: Vec<String> = Vec::new();
    while !board.last().is_some_and(|last| last.starts_with('└')) {
        board.push(lines.next()?.chars().take(right + 1).skip(left).collect());
    }
    Some(board.join("\n"))
}

/// Waits for the coursework's picture of these rows.
pub fn wait_for_board(terminal: &mut Terminal, rows: &str) {
    terminal.wait_until(rows, |screen| board_of(screen) == Some(picture(rows)));
}

/// The line and the column of a cell of the coursework's grid.
pub fn place(terminal: &mut Terminal, row: usize, col: usize) -> (usize, usize) {
    let (y, x) = terminal.find("┌───┬");
    (y + 1 + 2 * row, x + 2 + 4 * col)
}

pub fn click(terminal: &mut Terminal, button: u8, row: usize, col: usize) {
    let (y, x) = place(terminal, row, col);
    terminal.click(button, y, x);
}

/// Waits for a sentence of the panel, wherever its lines break.
pub fn wait_for_words(terminal: &mut Terminal, words: &str) {
    terminal.wait_until(words, |screen| {
        let panel = screen
            .lines()
            .filter_map(|line| line.trim_end().strip_suffix('│')?.rsplit('│').next());
        panel
            .flat_map(str::split_whitespace)
            .collect::<Vec<_>>()
            .join(" ")
            .contains(words)
    });
}

#[test]
fn the_worked_example_is_clicked_with_the_mouse() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    wait_for_board(&mut terminal, &["HHHHHHH"; 7].join("/"));
    click(&mut terminal, LEFT, 1, 0);
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    for (row, col) in [(0, 6), (0, 2), (2, 2)] {
        click(&mut terminal, LEFT, row, col);
    }
    wait_for_board(
        &mut terminal,
        "0111000/01?1000/0222000/01?1000/0111000/0001110/0001?10",
    );
    wait_for_words(&mut terminal, "3BV solved 4/4");
    wait_for_words(
        &mut terminal,
        "Left clicks 4 Right clicks 0 Chords 0 Efficiency 100%",
    );
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn marks_protect_count_and_open_around_a_number() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("Bombs: 3");
    click(&mut terminal, LEFT, 1, 0);
    click(&mut terminal, RIGHT, 1, 2);
    click(&mut terminal, LEFT, 1, 2);
    terminal.wait_for("is marked");
    click(&mut terminal, LEFT, 1, 1);
    (4..7).for_each(|col| click(&mut terminal, RIGHT, 0, col));
    wait_for_board(
        &mut terminal,
        "011H???/01?HHHH/022HHHH/01HHHHH/0111HHH/0001HHH/0001HHH",
    );
    terminal.wait_for("Bombs: -1");
}

#[test]
fn the_keys_play_a_whole_game_without_a_mouse() {
    let home = home().env("TERM", Some("vt100"));
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("q quit");
    terminal.send("kh\x1bOB ll\r");
    wait_for_words(
        &mut terminal,
        "You lost on the bomb at 1 2. A safe move existed",
    );
    terminal.send("u\x1b");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    terminal.send("fk jj llll ");
    wait_for_words(&mut terminal, "With help or undo");
    terminal.send("n\r");
    wait_for_board(&mut terminal, &["HHHHHHH"; 7].join("/"));
}

#[test]
fn the_clock_ticks_unaided_and_a_pause_hides_the_board() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("Time: 0:00");
    click(&mut terminal, LEFT, 1, 0);
    terminal.wait_until("three seconds", |screen| {
        screen.contains("Time: 0:")
            && (0..3).all(|second| !screen.contains(&format!("0:0{second}")))
    });
    let (y, x) = place(&mut terminal, 1, 2);
    terminal.send("p");
    terminal.wait_until("the pause", |screen| {
        screen.contains("Paused") && !screen.contains('┼')
    });
    terminal.click(LEFT, y, x);
    terminal.send("p");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
}

#[test]
fn hints_and_odds_need_no_colour() {
    let home = home().env("NO_COLOR", Some("1"));
    home.write("pair", "...\n...\n.*.\n");
    let mut terminal = home.terminal("--load pair");
    terminal.wait_for("? hint");
    terminal.send("o");
    terminal.wait_for("│11%│11%│11%│");
    terminal.send(" ");
    terminal.wait_for("│ ✓ │ ! │ ✓ │");
    terminal.send("o?");
    terminal.wait_for("│(1)│(1)│ 1 │");
    terminal.wait_for("│ . │ . │ . │");
    terminal.send("?");
    terminal.wait_for("│ . │ . │ ✓ │");
    let (y, x) = place(&mut terminal, 2, 2);
    assert_eq!(
        terminal
            .emulator()
            .cell(y as u16, x as u16)
            .unwrap()
            .fgcolor(),
        Color::Default
    );
    terminal.send(" ");
    terminal.wait_for("│ . │ . │ 1 │");
}

#[test]
fn expert_fits_the_window_and_larger_boards_scroll() {
    let home = home();
    let mut terminal = home.terminal("--level expert --lang fr");
    let row = format!("│{}│", " .".repeat(30));
    terminal.wait_until("16 rows", |screen| {
        screen.matches(&row).count() == 16 && screen.contains("q quitter")
    });
    let (y, x) = terminal.find("┘");
    terminal.click(RIGHT, y - 1, x - 1);
    terminal.wait_for(" . ?│");

    let mut terminal = home.terminal("--rows 100 --cols 100");
    terminal.wait_for("▶");
    terminal.send(&"\x1b[6~\x1bOF".repeat(7));
    terminal.wait_until("the far corner", |screen| {
        screen.contains("99 │") && screen.contains('▲') && !screen.contains('▼')
    });
    // 16 rows and 37 columns are shown. The wheel goes up 3 rows, and the left arrow 19 columns.
    terminal.send("\x1b[<64;5;5M");
    terminal.click_on("◀");
    let (y, x) = terminal.find("┌");
    terminal.click(RIGHT, y + 1, x + 2);
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.json("--resume --show")["history"][0], "f 81 44");
}

#[test]
fn a_tiny_window_loses_nothing() {
    let home = home().env("LINES", Some("24")).env("COLUMNS", Some("80"));
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("q quit");
    click(&mut terminal, LEFT, 1, 0);
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    terminal.resize(5, 12);
    terminal.wait_for("│   1 . . .▶");
    terminal.resize(2, 2);
    terminal.send("jk");
    terminal.resize(24, 80);
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    terminal.wait_for("q quit");
}

#[test]
fn no_click_of_a_burst_is_lost_in_either_encoding() {
    for term in ["xterm-256color", "screen"] {
        let home = home().env("TERM", Some(term));
        let mut terminal = home.terminal("--load board");
        let (y, x) = place(&mut terminal, 0, 0);
        let clicks = (0..7).map(|col| {
            let (y, x) = (y + 1, x + 1 + 4 * col);
            let old = format!("{}{}", char::from(32 + x as u8), char::from(34 + y as u8));
            format!("\x1b[<2;{x};{y}M\x1b[<2;{x};{y}m\x1b[M\"{old}\x1b[M#{old}")
        });
        terminal.send(&(clicks.collect::<String>() + "q"));
        assert_eq!(terminal.finish(), 0);
        assert!(grid(&home.json("--resume --show")).starts_with("FFFFFFF/FFFFFFF/HHHHHHH"));
    }
}

#[test]
fn the_old_mouse_encoding_never_opens_a_wrong_cell() {
    let home = home().env("TERM", Some("screen"));
    let mut terminal = home.terminal_of("--rows 5 --cols 140", 24, 300);
    // Past its reach, a terminal sends the last column that it can name, or zero.
    let (y, x) = terminal.find("┌");
    let line = 33 + y as u8 + 2;
    for (button, column) in [
        (b' ', 255),
        (b'#', 255),
        (b' ', 0),
        (b'#', 0),
        (b'"', 33 + x as u8 + 2 + 2 * 100),
    ] {
        terminal.send_bytes(&[0x1b, b'[', b'M', button, column, line]);
    }
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["f 1 100"])
    );
}

#[test]
fn autoplay_is_watched_and_leaves_no_save() {
    let home = home();
    let mut terminal = home.terminal("--load board --autoplay");
    terminal.wait_for("The solver won");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert!(!home.path(".local").exists());
}
