//! Games at the prompt.

use ludotheque::awale::Position;
use ludotheque::{Game, Record};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, seq::IndexedRandom};

use crate::{CYCLE, WIN_IN_ONE, home};

#[test]
fn a_whole_game_is_played_in_a_terminal() {
    let home = home();
    let mut terminal = home.terminal("-d");
    let welcome = terminal.wait_for_prompt();
    assert!(
        welcome.contains("abapa") && welcome.contains("1 to 6"),
        "{welcome}"
    );
    let game = crate::rules::rows(include_str!("games.tsv"))
        .min_by_key(|row| row[0].len())
        .unwrap();
    for letter in game[0].to_lowercase().bytes() {
        terminal.enter(&(letter - b'a' + 1).to_string());
    }
    terminal.wait_for(if game[3] == "south" {
        "South wins"
    } else {
        "North wins"
    });
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_board_shows_where_the_seeds_went_and_what_they_captured() {
    let home = home();
    home.write("p", "5-0-6-3-5-0-4-1-2-1-7-6-4-4-S");
    let output = home.run("-c p --ascii", "a\n5\n");
    assert!(output.stdout.is_ascii());
    output.assert_says(
        "   North (J2)        store: 4   < to move
      6 f     5 e     4 d     3 c     2 b     1 a
   +-------+-------+-------+-------+-------+-------+
   |       |       |  x2   |  x3   |  x2   |  +1   |
.- |   6   |   7   |   0   |   0   |   0   |   5   | <.
v  +-------+-------+-------+-------+-------+-------+  ^
'> |   5   |   0   |   6   |   3   |   0   |   1   | -'
   |       |       |       |       |  -5   |  +1   |
   +-------+-------+-------+-------+-------+-------+
      1 A     2 B     3 C     4 D     5 E     6 F
   South (J1)        store: 11
",
    );
    output.assert_says("captures 7 seeds from d, c and b");
}

#[test]
fn each_score_stays_with_its_owner_when_the_board_is_turned() {
    let home = home();
    home.write("p", "4-2-2-2-1-0-0-0-0-0-0-0-15-22-S");
    for (args, top, bottom) in [("", "North", "South"), ("--flip", "South", "North")] {
        let board = home.run(&format!("--show -c p {args}"), "").stdout;
        let line = |name| {
            board
                .lines()
                .enumerate()
                .find(|(_, line)| line.contains(name))
                .unwrap()
        };
        assert!(line(top).0 < line(bottom).0);
        assert!(
            line("South").1.contains("store: 15 + 11 from the row = 26"),
            "{board}"
        );
        assert!(line("North").1.ends_with("store: 22"));
    }
}

#[test]
fn undoing_the_last_ply_of_a_cycle_lets_the_game_go_on() {
    let mut game = Record::new(Position::default());
    for letter in CYCLE.chars() {
        game.play_text(&letter.to_string()).unwrap();
    }
    assert!(game.outcome().is_some());
    game.undo();
    game.play_text("F").unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn undo_restores_two_laps_and_a_capture() {
    let (home, position) = (home(), "1-1-0-1-0-23-0-2-0-1-6-1-7-5-S\n");
    home.write("p", position);
    home.run("-c p", "6\nr\np back\n")
        .assert_says("captures 3 seeds");
    assert_eq!(home.read("back"), position);
}

/// A game of 1,100 plies without a capture, found by random play that backs out of dead ends.
fn long_game() -> Record<Position> {
    let (mut game, mut chance) = (
        Record::new(Position::default()),
        Xoshiro256PlusPlus::seed_from_u64(1),
    );
    while game.moves().len() < 1100 {
        let (before, house) = (
            *game.position(),
            *game.position().legal_moves().choose(&mut chance).unwrap(),
        );
        game.play(house);
        if game.outcome().is_some() || !game.position().can_return_to(&before) {
            game.undo();
            if [true, false, false, false].choose(&mut chance) == Some(&true) {
                game.undo();
            }
        }
    }
    game
}

#[test]
fn a_game_of_1100_plies_loads_undoes_saves_and_is_searched() {
    let (home, moves) = (home(), long_game().notation());
    home.write("g", moves.concat());
    home.run("-t g -s shorter", "r\n");
    assert_eq!(
        home.read("shorter").lines().collect::<Vec<_>>(),
        moves[..1099]
    );
    assert!(home.json("--best -t g -b r4:nodes=2000")["move"].is_string());
}

#[test]
fn a_hint_names_a_true_reason_and_is_marked_on_the_board() {
    let home = home();
    home.write("p", WIN_IN_ONE);
    home.run("-c p", "?\n")
        .assert_says("[6 F]")
        .assert_says("brings the store to 26 seeds and wins");
    home.run("-c p --lang fr", "?\n6\n")
        .assert_says("porte le grenier à 26")
        .assert_says("Sud gagne, 26-20");
}

#[test]
fn the_rules_fit_the_page_under_both_variants_and_languages() {
    for (args, words) in [
        ("--lang en", "captures 7 seeds from d, c and b"),
        ("--lang fr", "un grand chelem"),
        ("--rule coursework", "captures 7 seeds from F, E and D"),
    ] {
        let rules = home().run(&format!("--rules {args}"), "").stdout;
        assert!(rules.replace('\n', " ").contains(words), "{rules}");
        assert!(rules.lines().all(|line| line.chars().count() < 80));
    }
}

#[test]
fn the_demonstration_tells_a_game_to_its_end() {
    let home = home();
    let mut terminal = home.terminal("--demo --pace 1 --seed 1");
    terminal.wait_for(" wins, ");
    assert_eq!(terminal.finish(), 0);
    let output = home.run("--demo --seed 1", "");
    output
        .assert_says("Move 2: North plays")
        .assert_says("seeds from");
    assert!(home.saves("save").is_empty());
    home.run("--demo -b h", "")
        .assert_complains(2, "a computer is needed");
}

#[test]
fn souths_capital_sows_on_a_terminal_and_is_a_command_in_a_script() {
    let home = home();
    let mut terminal = home.terminal("-d");
    terminal.enter("B");
    terminal.wait_for("South plays B");
    terminal.enter("b");
    terminal.wait_for("To sow house b, type 2.");
    let output = home.run("", "B\n");
    output.assert_says("To sow house B, type 2.");
    assert!(!output.stdout.contains("South plays"));
}

#[test]
fn a_hint_offers_what_one_types() {
    let home = home();
    home.write("p", WIN_IN_ONE);
    home.run("-c p", "?\n").assert_says("#1 6 [F]");
}
