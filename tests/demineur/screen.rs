//! The full screen, in a real pseudo-terminal.

use vt100::Color;

use crate::support::Terminal;
use crate::{AFTER_THE_CLICK, grid, home};

pub const LEFT: u8 = 0;
const RIGHT: u8 = 2;

/// The coursework's picture of a board, from rows in which `0` is blank and `H` hidden.
pub fn picture(rows: &str) -> String {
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

pub fn click(terminal: &mut Terminal, button: u8, row: usize, col: usize) {
    terminal.click(button, 2 + 2 * row, 2 + 4 * col);
}

#[test]
fn the_worked_example_is_clicked_with_the_mouse() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    terminal.wait_for(&picture(&["HHHHHHH"; 7].join("/")));
    click(&mut terminal, LEFT, 1, 0);
    terminal.wait_for(&picture(AFTER_THE_CLICK));
    let ink = |y, x| terminal.emulator().cell(y, x).unwrap().fgcolor();
    assert_eq!((ink(2, 6), ink(6, 6)), (Color::Idx(4), Color::Idx(2)));
    for (row, col) in [(0, 6), (0, 2), (2, 2)] {
        click(&mut terminal, LEFT, row, col);
    }
    terminal.wait_for(&picture(
        "0111000/01?1000/0222000/01?1000/0111000/0001110/0001?10",
    ));
    terminal.wait_for("3BV 4");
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
    // The lines between cells belong to no cell.
    terminal.click(LEFT, 8, 12);
    terminal.click(LEFT, 7, 10);
    click(&mut terminal, LEFT, 1, 1);
    (4..7).for_each(|col| click(&mut terminal, RIGHT, 0, col));
    terminal.wait_for(&picture(
        "011H???/01?HHHH/022HHHH/01HHHHH/0111HHH/0001HHH/0001HHH",
    ));
    terminal.wait_for("Bombs: -1");
}

#[test]
fn the_keys_play_a_whole_game_without_a_mouse() {
    let home = home().env("TERM", Some("vt100"));
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("q quit");
    terminal.send("kh\x1bOB ll\r");
    terminal.wait_for("You lost on the bomb at 1 2. A safe move existed");
    terminal.send("u\x1b");
    terminal.wait_for(&picture(AFTER_THE_CLICK));
    terminal.send("fk jj llll ");
    terminal.wait_for("With help or undo");
    terminal.send("n");
    terminal.wait_for(&picture(&["HHHHHHH"; 7].join("/")));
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
    terminal.send("p");
    terminal.wait_until("the pause", |screen| {
        screen.contains("Paused") && !screen.contains('│')
    });
    click(&mut terminal, LEFT, 1, 2);
    terminal.send("p");
    terminal.wait_for(&picture(AFTER_THE_CLICK));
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
    terminal.wait_for("│ 1 │(1)│(1)│\n├───┼───┼───┤\n│ ✓ │ . │ . │");
    assert_eq!(
        terminal.emulator().cell(6, 2).unwrap().fgcolor(),
        Color::Default
    );
    terminal.send(" ");
    terminal.wait_for("│ 1 │ . │ . │");
}

#[test]
fn expert_fits_the_window_and_larger_boards_scroll() {
    let home = home();
    let mut terminal = home.terminal("--level expert --lang fr");
    let row = format!("│{}│", " .".repeat(30));
    terminal.wait_until("16 rows", |screen| {
        screen.matches(&row).count() == 16 && screen.contains("n nouvelle partie")
    });
    terminal.click(RIGHT, 17, 60);
    terminal.wait_for("Case : 15 29");

    let mut terminal = home.terminal("--rows 100 --cols 100");
    terminal.wait_for("▶");
    terminal.send(&"\x1b[6~\x1bOF".repeat(7));
    terminal.wait_until("the far corner", |screen| {
        screen.contains("Cell: 99 99") && screen.contains('▲') && !screen.contains('▼')
    });
    // 17 rows and 39 columns are shown. The wheel goes up 3 rows, and the left edge 20 columns.
    terminal.send("\x1b[<64;5;5M");
    terminal.click(LEFT, 5, 0);
    terminal.click(RIGHT, 2, 2);
    terminal.wait_for("Cell: 80 41");
}

#[test]
fn a_tiny_window_loses_nothing() {
    let home = home().env("LINES", Some("24")).env("COLUMNS", Some("80"));
    let mut terminal = home.terminal("--load board");
    terminal.wait_for("q quit");
    click(&mut terminal, LEFT, 1, 0);
    terminal.wait_for(&picture(AFTER_THE_CLICK));
    terminal.resize(5, 12);
    terminal.wait_for("│   1 . . .▶");
    terminal.resize(2, 2);
    terminal.send("jk");
    terminal.resize(24, 80);
    terminal.wait_for(&picture(AFTER_THE_CLICK));
    terminal.wait_for("q quit");
}

#[test]
fn no_click_of_a_burst_is_lost_in_either_encoding() {
    for term in ["xterm-256color", "screen"] {
        let home = home().env("TERM", Some(term));
        let mut terminal = home.terminal("--load board");
        terminal.wait_for("q quit");
        let clicks = (0..7_u8).map(|col| {
            format!(
                "\x1b[<2;{0};3M\x1b[<2;{0};3m\x1b[M\"{1}%\x1b[M#{1}%",
                3 + 4 * col,
                char::from(35 + 4 * col)
            )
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
    let screen = terminal.wait_for("q quit");
    assert!(screen.contains('▶') && screen.lines().all(|line| line.chars().count() <= 222));
    // Past its reach, a terminal sends the last column that it can name, or zero.
    terminal.send_bytes(b"\x1b[M \xff$\x1b[M \0$\x1b[M\"\xfd$q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.json("--resume --show")["history"],
        serde_json::json!(["f 1 109"])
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
