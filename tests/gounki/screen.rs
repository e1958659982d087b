//! `--tui`, in a real pseudo-terminal.

use crate::support::{Home, Terminal};

/// White's triples stand on c4 and e4, in front of Black's on f6.
const MIDDLE_GAME: &str = "b1-c2 a7-b7 c1-c2 c7-d7 f1-e2 e8-d7 e1-e2 f8-f7 h1-g2 h8-g8 g1-g2 g8+g7-f6 c2-e4 f7-f6 e2-c4 b7-b6";

fn home() -> Home {
    let home = Home::new(env!("CARGO_BIN_EXE_gounki"));
    home.write("middle", MIDDLE_GAME);
    home
}

fn place(terminal: &Terminal, cell: &str) -> (usize, usize) {
    let files = if terminal
        .screen()
        .split_whitespace()
        .collect::<String>()
        .contains("hgfe")
    {
        ["h", "g"]
    } else {
        ["a", "b"]
    };
    terminal.place_of(&cell[1..], &cell[..1], &files)
}

fn click(terminal: &mut Terminal, cells: &str) {
    for cell in cells.split(' ') {
        let (y, x) = place(terminal, cell);
        terminal.click(0, y, x);
    }
}

fn last_move(home: &Home, mut terminal: Terminal) -> String {
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    home.read("game").lines().last().unwrap().to_owned()
}

#[test]
fn a_game_is_played_to_its_end_by_mouse_in_a_small_and_a_large_window() {
    for (rows, cols, options) in [
        (24, 80, ""),
        (50, 160, "--flip"),
        (40, 120, "--theme plain"),
    ] {
        let home = home();
        let mut terminal = home.terminal_of(&format!("--tui -s game {options}"), rows, cols);
        terminal.wait_for("q quit");
        // White's square walks up the b file, and Black does nothing about it.
        let moves = [
            "b2-b3", "h7-g6", "b3-b4", "g6-h5", "b4-b5", "h5-g4", "b5-b6", "g4-h3", "b6-b7",
            "g7-g6", "b7-b8", "g6-g5",
        ];
        for mv in moves {
            click(&mut terminal, &mv.replace('-', " "));
            terminal.wait_for(&format!("plays {mv}"));
        }
        click(&mut terminal, "b8");
        terminal.click_on("x Exit");
        terminal.wait_for("White wins");
        assert_eq!(last_move(&home, terminal), "b8#");
    }
}

#[test]
fn a_deployment_is_built_drop_by_drop_and_taken_back() {
    let home = home();
    let mut terminal = home.terminal("--tui -t middle -s game");
    terminal.wait_for("q quit");
    click(&mut terminal, "c4");
    terminal.click_on("d Deploy");
    click(&mut terminal, "d5");
    terminal.wait_for("In hand: ○ □");
    terminal.assert_readable(16);
    terminal.click_on("Take back");
    terminal.wait_for("first piece");
    // Only one deployment reaches a7, so a click there makes all of it but the last drop.
    terminal.click_on("Take back");
    click(&mut terminal, "a7");
    terminal.wait_for("In hand: □");
    terminal.send("\x7f\x7f");
    terminal.wait_for("first piece");
    click(&mut terminal, "b4");
    terminal.wait_for("In hand: ○ ○");
    click(&mut terminal, "h5 c5 d6");
    terminal.wait_for("White plays");
    assert_eq!(last_move(&home, terminal), "c4+b4-c5-d6");
}

#[test]
fn a_half_made_deployment_goes_when_the_game_ends() {
    let home = home();
    let mut terminal = home.terminal("--tui -t middle");
    terminal.wait_for("q quit");
    click(&mut terminal, "c4");
    terminal.click_on("d Deploy");
    click(&mut terminal, "d5");
    terminal.wait_for("Take back");
    terminal.send(":resign\r");
    terminal.wait_until("no button", |screen| !screen.contains("Take back"));
}

#[test]
fn an_enemy_stack_shows_what_it_threatens() {
    let home = home();
    let mut terminal = home.terminal_of("--tui -t middle", 24, 120);
    terminal.wait_for("q quit");
    click(&mut terminal, "e4 e5");
    terminal.wait_for("White plays");
    click(&mut terminal, "e5");
    terminal.wait_for("threatens");
    let screen = terminal.wait_for("x■●●x");
    assert!(
        screen.contains("(□○○)") && screen.contains("f6."),
        "{screen}"
    );
}

#[test]
fn a_stack_is_moved_by_keys_alone_or_dragged() {
    let home = home();
    let mut terminal = home.terminal("--tui -s game");
    terminal.wait_for("q quit");
    // The cursor starts on d2.
    terminal.send("h\rkl\r");
    terminal.wait_for("plays c2-d3");
    let [(y, x), (to_y, to_x)] = ["g7", "g6"]
        .map(|cell| place(&terminal, cell))
        .map(|(y, x)| (y + 1, x + 1));
    terminal.send(&format!(
        "\x1b[<0;{x};{y}M\x1b[<32;{to_x};{to_y}M\x1b[<0;{to_x};{to_y}m"
    ));
    assert_eq!(last_move(&home, terminal), "g7-g6");
}

#[test]
fn the_dialogue_gives_black_to_the_person_and_turns_the_board() {
    let home = home();
    let mut terminal = home.terminal("--tui --choose");
    for label in ["medium", "Black", "Start"] {
        terminal.click_on(label);
    }
    terminal.wait_for("White (medium) plays");
    assert!(place(&terminal, "a1").0 < place(&terminal, "a8").0);
}
