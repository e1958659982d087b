//! `--tui`, in a pseudo-terminal.

use crate::support::Terminal;
use crate::{WIN_IN_ONE, home};

/// Clicks so many lines below the first place that shows `text`.
fn click_on(terminal: &mut Terminal, text: &str, below: isize) {
    let (y, x) = terminal.find(text);
    terminal.click(0, y.checked_add_signed(below).unwrap(), x);
}

fn wait_for_turn(terminal: &mut Terminal, side: &str) -> String {
    terminal.wait_for(if side == "South" { "▸ J1" } else { "▸ J2" })
}

#[test]
fn a_whole_game_is_played_by_mouse_from_the_dialogue() {
    use ludotheque::{Game, Record, awale};

    let home = home();
    let mut terminal = home.terminal_of("--tui --choose -s game", 50, 160);
    terminal.click_on("coursework");
    terminal.click_on("Start");
    terminal.wait_for("Awalé, coursework");
    let places: Vec<_> = awale::House::all()
        .map(|house| (house, terminal.find(&format!("{} {house}", house.number()))))
        .collect();
    let mut game = Record::new(awale::Position::default().with_rule(awale::Rule::Coursework));
    while let Some(&house) = game.position().legal_moves().last() {
        let (_, (y, x)) = places.iter().find(|(own, _)| *own == house).unwrap();
        terminal.click(0, *y, *x);
        // A click beside the board skips the sowing.
        terminal.click(0, 0, 0);
        game.play(house);
    }
    terminal.wait_for("New game");
    terminal.click_on("q quit");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.json("-t game --show")["history"],
        serde_json::json!(game.notation())
    );
}

#[test]
fn a_click_sows_a_house_and_its_capture_is_animated() {
    let home = home();
    home.write("p", WIN_IN_ONE);
    let mut terminal = home.terminal("--tui -c p");
    let screen = terminal.wait_for("q quit");
    assert_eq!(screen.matches('●').count(), 48, "{screen}");
    click_on(&mut terminal, "1 a", 2);
    terminal.wait_for("your opponent's");
    click_on(&mut terminal, "6 F", -3);
    terminal.wait_for_glimpse("In hand");
    terminal.wait_for("South  26");
    terminal.wait_for("South wins, 26-20");
    click_on(&mut terminal, "u undo", 0);
    terminal.wait_for("South  21");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn keys_choose_skip_advise_and_save() {
    let home = home();
    let mut terminal = home.terminal("--tui");
    terminal.wait_for("▸1 A◂");
    terminal.send("\x1bOD");
    terminal.wait_for("▸6 F◂");
    terminal.send("\r");
    terminal.wait_for_glimpse("In hand");
    terminal.send("x");
    wait_for_turn(&mut terminal, "North");
    terminal.send("?");
    terminal.wait_for("#3");
    terminal.send("2x");
    wait_for_turn(&mut terminal, "South");
    terminal.send("6");
    terminal.wait_for("house 6 (F) is empty");
    terminal.send("i");
    terminal.wait_for("Sowing");
    terminal.send("xsgame\r");
    terminal.wait_for("Saved");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.read("game"), "F\nb\n");
}

#[test]
fn a_turned_board_is_clicked_where_it_is_drawn() {
    let home = home();
    let mut terminal = home.terminal("--tui --flip -s game");
    let screen = terminal.wait_for("q quit");
    assert!(screen.find("South") < screen.find("North"));
    click_on(&mut terminal, "2 B", 2);
    wait_for_turn(&mut terminal, "North");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.read("game"), "B\n");
}

#[test]
fn the_screen_answers_while_the_computer_thinks() {
    let home = home();
    let mut terminal = home.terminal("--tui -n r4:time=600000,book=off");
    terminal.wait_for("q quit");
    terminal.send("6x");
    terminal.wait_for("Thinking");
    terminal.send("u");
    wait_for_turn(&mut terminal, "South");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_shrinking_window_never_loses_the_game() {
    let home = home();
    let mut terminal = home.terminal("--tui --lang fr");
    terminal.wait_for("q quitter");
    terminal.send("6x");
    terminal.wait_for("0 -4");
    terminal.resize(12, 54);
    terminal.wait_until("numbers alone", |screen| {
        screen.contains("6 F") && !screen.contains('●')
    });
    terminal.resize(5, 12);
    terminal.wait_for("petite");
    terminal.resize(24, 80);
    terminal.wait_for("0 -4");
    terminal.signal("TERM");
    terminal.finish();
    assert_eq!(home.json("--show --resume")["history"][0], "F");
}

#[test]
fn the_cursor_goes_to_a_hint_and_back_for_the_next_lesson() {
    let home = home();
    let mut terminal = home.terminal_of("--tutorial --tui", 40, 120);
    terminal.wait_for("Lesson 1 ");
    terminal.send("6");
    terminal.wait_for("well done");
    terminal.send(":lesson 2\r");
    terminal.wait_until("lesson 2 without its answer", |screen| {
        screen.contains("Lesson 2 ") && screen.contains("Click one")
    });
    terminal.send("?");
    terminal.wait_for("Enter: F [6] captures");
}
