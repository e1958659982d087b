//! The classic mouse, in a real pseudo-terminal.

use serde_json::json;

use crate::screen::{LEFT, MIDDLE, RIGHT, click, place, wait_for_board, wait_for_words};
use crate::support::Terminal;
use crate::{AFTER_THE_CLICK, home};

const DRAG: u8 = 32;

fn report(terminal: &mut Terminal, code: u8, (y, x): (usize, usize), last: char) {
    terminal.send(&format!("\x1b[<{code};{};{}{last}", x + 1, y + 1));
}

fn press(terminal: &mut Terminal, code: u8, row: usize, col: usize) {
    let place = place(terminal, row, col);
    report(terminal, code, place, 'M');
}

fn release(terminal: &mut Terminal, button: u8, row: usize, col: usize) {
    let place = place(terminal, row, col);
    report(terminal, button, place, 'm');
}

fn ground(terminal: &mut Terminal, row: usize, col: usize) -> vt100::Color {
    let (y, x) = place(terminal, row, col);
    terminal
        .emulator()
        .cell(y as u16, x as u16)
        .unwrap()
        .bgcolor()
}

#[test]
fn a_cell_sinks_on_the_press_and_opens_where_the_button_rises() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    press(&mut terminal, LEFT, 1, 2);
    terminal.wait_for(":-o");
    wait_for_board(&mut terminal, &["HHHHHHH"; 7].join("/"));
    press(&mut terminal, DRAG, 1, 0);
    report(&mut terminal, DRAG, (0, 0), 'M');
    terminal.wait_for(":-)");
    press(&mut terminal, DRAG, 1, 0);
    release(&mut terminal, LEFT, 1, 0);
    wait_for_board(&mut terminal, AFTER_THE_CLICK);

    press(&mut terminal, LEFT, 3, 2);
    terminal.wait_for(":-o");
    terminal.send("\x1b[<32;1;1M\x1b[<0;1;1m");
    wait_for_words(&mut terminal, "on no cell");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
}

#[test]
fn the_middle_button_sinks_the_cells_around() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    click(&mut terminal, LEFT, 1, 0);
    press(&mut terminal, MIDDLE, 3, 4);
    terminal.wait_for("Cell: 3 4");
    // Once the clock has moved on, the picture that followed the press is whole.
    let clock = |screen: &str| {
        screen
            .lines()
            .find(|line| line.contains("Time:"))
            .map(str::to_owned)
    };
    let pressed = clock(&terminal.wait_for(":-o"));
    terminal.wait_until("the next second", |screen| clock(screen) != pressed);
    assert_eq!(ground(&mut terminal, 2, 3), ground(&mut terminal, 2, 5));
    assert_ne!(ground(&mut terminal, 2, 3), ground(&mut terminal, 2, 2));
}

#[test]
fn a_game_is_won_with_every_kind_of_chord_and_recorded() {
    let home = home();
    let mut terminal = home.terminal("--load board --record game.evf");
    click(&mut terminal, LEFT, 1, 0);
    // The 1.5 click.
    press(&mut terminal, RIGHT, 1, 2);
    press(&mut terminal, DRAG + RIGHT, 0, 1);
    click(&mut terminal, LEFT, 0, 1);
    release(&mut terminal, RIGHT, 0, 1);
    wait_for_board(
        &mut terminal,
        "011HHHH/01?HHHH/02HHHHH/01HHHHH/0111HHH/0001HHH/0001HHH",
    );
    // A number without its marks, by the middle button: wasted.
    click(&mut terminal, MIDDLE, 4, 1);
    // A left click on a satisfied number.
    click(&mut terminal, LEFT, 1, 1);
    // Both buttons, as an old tmux reports them.
    press(&mut terminal, LEFT, 0, 2);
    release(&mut terminal, RIGHT, 0, 2);
    click(&mut terminal, LEFT, 0, 6);
    terminal.wait_for("B-)");
    wait_for_words(&mut terminal, "Left clicks 2 Right clicks 1 Chords 4");

    terminal.click_on("B-)");
    wait_for_board(&mut terminal, &["HHHHHHH"; 7].join("/"));
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    let figures = home.json("--replay game.evf");
    assert_eq!(
        json!(["won", "left", "right", "double"].map(|key| &figures[key])),
        json!([true, 2, 1, 4])
    );
}

#[test]
fn a_line_goes_to_the_nearer_cell_if_there_is_one() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    let (y, x) = place(&mut terminal, 1, 0);
    terminal.click(LEFT, y + 1, x + 8);
    terminal.click(LEFT, y, x + 6);
    terminal.click(LEFT, y, x - 2);
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    // A hand that slips onto a line stays with its cell.
    press(&mut terminal, LEFT, 0, 2);
    report(&mut terminal, LEFT, (y - 1, x + 8), 'm');
    wait_for_board(&mut terminal, &AFTER_THE_CLICK.replacen("01H", "011", 1));
}

#[test]
fn the_tutor_lets_a_click_stand_the_second_time() {
    let home = home();
    let mut terminal = home.terminal("--load board --tutor");
    click(&mut terminal, LEFT, 1, 0);
    click(&mut terminal, LEFT, 6, 4);
    wait_for_words(&mut terminal, "6 4 is a bomb. Play it again");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    click(&mut terminal, LEFT, 6, 4);
    terminal.wait_for("You lost");
}

#[test]
fn a_loss_is_reviewed_and_played_on_by_mouse() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    for (row, col) in [(1, 0), (0, 2), (3, 2)] {
        click(&mut terminal, LEFT, row, col);
    }
    terminal.click_on("e review");
    wait_for_words(&mut terminal, "Click 3 of 3, 3 2: proved bomb.");
    terminal.click_on("2 [0 2]");
    wait_for_words(&mut terminal, "Click 2 of 3, 0 2: safe.");
    terminal.click_on("y play on");
    terminal.wait_for("? hint");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
}

#[test]
fn a_replay_is_watched_to_its_end_and_wound_back() {
    let home = home();
    home.write(
        "slow.rawvf",
        crate::replays::rawvf("", "0 lc 1 0/0 lr 1 0/100 lc 1 2/100 lr 1 2"),
    );
    let mut terminal = home.terminal("--replay slow.rawvf --speed 0.5");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    terminal.send("+");
    terminal.wait_for("▶ x1 ");
    terminal.send(":speed 1000\r");
    wait_for_words(&mut terminal, "This game was lost after 100.00 s");
    terminal.click_on("━");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert!(!home.path(".local").exists());
}

#[test]
fn a_line_looks_like_no_tile_and_a_click_on_it_is_not_counted() {
    let home = home();
    let mut terminal = home.terminal("--load board");
    click(&mut terminal, LEFT, 1, 0);
    let (y, x) = place(&mut terminal, 2, 4);
    terminal.click(LEFT, y, x + 2);
    terminal.click(RIGHT, y + 1, x);
    wait_for_words(&mut terminal, "between two cells");
    for tile in [ground(&mut terminal, 2, 4), ground(&mut terminal, 2, 0)] {
        for (y, x) in [(y, x + 2), (y + 1, x)] {
            assert_ne!(
                terminal
                    .emulator()
                    .cell(y as u16, x as u16)
                    .unwrap()
                    .bgcolor(),
                tile
            );
        }
    }
    terminal.send(":resign\r");
    wait_for_words(&mut terminal, "Left clicks 1 Right clicks 0");
}

#[test]
fn every_character_of_a_larger_board_takes_a_click() {
    let home = home();
    let mut terminal = home.terminal("--level beginner");
    let (y, x) = terminal.find("┌");
    // Cells are two lines by five columns. A mark is set and lifted at each place of one.
    for place in 0..10 {
        terminal.click(RIGHT, y + 3 + place / 5, x + 6 + place % 5);
    }
    terminal.click(RIGHT, y + 3, x + 11);
    terminal.wait_for("Cell: 1 2 (row, col)");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    let marks = [vec!["f 1 1"; 10], vec!["f 1 2"]].concat();
    assert_eq!(home.json("--resume --show")["history"], json!(marks));
}
