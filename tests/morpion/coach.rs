//! The coach on morpion's boards.

use ludotheque::Record;
use ludotheque::morpion::{Position, Variant};

use crate::home;

/// Two engines at Gomocup 2023, on 20x20. X's 7,8 at ply 63 loses by force, where 4,7 held.
const ENGINES: &str = "2,16 3,15 4,17 5,16 5,14 6,13 2,14 3,14 2,15 2,17 4,13 3,12 2,13 2,12 3,13 1,13 \
    4,12 5,11 4,16 1,15 7,15 4,10 3,11 1,14 6,14 5,13 1,12 7,13 6,12 8,15 8,13 9,16 7,14 8,14 7,17 8,17 \
    8,18 7,18 10,15 5,10 6,16 6,17 4,15 4,14 5,18 4,19 1,16 3,16 9,12 10,11 7,12 5,12 5,9 9,14 10,13 3,10 \
    2,10 8,11 7,11 4,8 6,10 8,12 7,8 4,9 4,7 3,17 3,18 5,8 6,7 3,8 1,9 0,8 7,9 7,10 9,19 5,15 0,0 2,7 1,0 1,6";

/// On 15x15. O's k7 loses by force, then X's i11 throws the win away.
const CASUAL: &str = "h8 g9 i9 g7 h10 k7 j10 h7 i10 g10 i11 g8 g11 g6";

/// What stands beside the board, with its lines joined.
fn prose(text: &str) -> String {
    let panel = text
        .lines()
        .filter_map(|line| line.rsplit(['│', '|']).next());
    panel
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_move_that_lost_is_found_and_the_chart_never_swings_back() {
    let home = home();
    home.write("game", ENGINES);
    let review = home.json("--size 20 -t game --review");
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(review["turning_point"], 63);
    assert_eq!(
        (moves[62]["mark"].as_str(), moves[62]["best"].as_str()),
        (Some("??"), Some("4,7"))
    );
    for (ply, entry) in moves.iter().enumerate().skip(62) {
        assert_eq!(entry["after"], (ply % 2) as f64, "ply {}", ply + 1);
    }

    // Both lines of every move can be played, and the chances agree with the loss.
    let mut game = Record::new(Position::new(Variant::new(20).unwrap()));
    for entry in moves {
        let play = |mut game: Record<Position>, key: &str| {
            for mv in entry[key].as_array().unwrap() {
                game.play_text(mv.as_str().unwrap()).unwrap();
            }
        };
        play(game.clone(), "line");
        game.play_text(entry["move"].as_str().unwrap()).unwrap();
        play(game.clone(), "refutation");
        let [before, after, loss] =
            ["before", "after", "loss"].map(|key| entry[key].as_f64().unwrap());
        assert!(after <= before && (before - after - loss).abs() < 0.002);
        assert_eq!(entry["line"][0], entry["best"]);
    }
}

#[test]
fn the_tutor_says_what_the_answer_threatens() {
    let home = home();
    home.write("game", "7,7 7,8 8,8 6,8 9,7 6,7");
    let text = prose(&home.run("--size 15 -t game --tutor", "?\n0 14\n").stdout);
    assert!(!text.contains("possible winning line"), "{text}");
    let answer = text
        .split("O answers ")
        .nth(1)
        .unwrap_or_else(|| panic!("{text}"));
    assert!(answer.contains("which makes an open three"), "{text}");
}

#[test]
fn a_review_by_time_judges_every_ply() {
    let home = home();
    home.write("game", "0,0 0,1 1,1");
    let review = home.json("-t game --review --time 100");
    let moves = review["moves"].as_array().unwrap();
    let played: Vec<_> = moves
        .iter()
        .map(|entry| entry["move"].as_str().unwrap())
        .collect();
    assert_eq!(played, ["0,0", "0,1", "1,1"]);
}

#[test]
fn the_blame_goes_back_to_the_last_move_that_had_a_way_out() {
    let home = home();
    home.write("game", CASUAL);
    let review = home.json("--size 15 -t game --review");
    let [k7, h7] = [5, 7].map(|ply| &review["moves"][ply]);
    assert_eq!(
        (k7["mark"].as_str(), k7["after"].as_f64()),
        (Some("??"), Some(0.0))
    );
    assert!(
        k7["reason"].as_str().unwrap().contains("stays in the game"),
        "{k7}"
    );
    assert_eq!(
        (h7["mark"].as_str(), h7["before"].as_f64()),
        (Some(""), Some(0.0))
    );
}

#[test]
fn the_hint_sees_a_loss_that_takes_a_long_search_as_the_review_does() {
    let home = home();
    home.write("game", CASUAL.split(" h7").next().unwrap());
    let text = prose(&home.run("--size 15 -t game", "?\n").stdout);
    let first = text.split("#1 ").nth(1).unwrap().split(')').next().unwrap();
    assert!(first.contains("(loses in "), "{text}");
}

#[test]
fn retry_says_whose_the_mistakes_are() {
    let home = home();
    // On 3x3, a side cell loses against the centre, and X then wins by the shortest way.
    home.write("game", "1,1 0,1 0,0 2,2 2,0 1,0 0,2");
    home.run("-t game", "retry 1\n")
        .assert_says("Only O made mistakes; retry 2 offers them.");
}

/// The answers to what is typed at the end of a game on 15x15.
fn answers(rule: &str, game: &str, typed: &str) -> String {
    let home = home();
    home.write("game", game);
    let options = format!("--size 15 --rule {rule} -t game");
    prose(&home.run(&options, typed).stdout)
}

fn exact_hint(game: &str) -> String {
    answers("exact", game, "?\n")
}

#[test]
fn a_hint_promises_no_defence_that_it_has_not_tested() {
    // X wins by force against any move, but no hint has the time to prove it.
    let text = exact_hint("7,4 7,2 7,5 0,14 7,6 14,0 7,9");
    let first = text.split("#2 ").next().unwrap();
    assert!(
        first.contains("any move may lose") || first.contains("every move loses"),
        "{text}"
    );
    assert!(!first.contains("ready to meet"), "{text}");
}

#[test]
fn why_promises_no_defence_either() {
    for question in ["why\n", "why 9,4\n"] {
        let text = answers("exact", "7,4 7,2 7,5 0,14 7,6 14,0 7,9", question);
        assert!(text.contains("any move may lose"), "{text}");
        assert!(!text.contains("stays in the game"), "{text}");
    }
}

#[test]
fn a_defence_with_poor_chances_is_not_promised_to_hold() {
    // In each, the hinted move loses by force to the reply that the coach itself expects.
    for (rule, game) in [
        ("exact", "7,7 4,4 8,7 6,8 7,8"),
        ("freestyle", "7,7 4,4 8,7"),
    ] {
        for question in ["?\n", "why\n"] {
            let text = answers(rule, game, question);
            assert!(text.contains("any move may lose"), "{text}");
            assert!(!text.contains("ready to meet"), "{text}");
        }
    }
}

#[test]
fn a_move_that_was_refuted_and_taken_back_is_not_hinted_as_a_hope() {
    let typed = "?\n5,4\n?\nu\n?\n?\n";
    let text = answers("exact", "7,4 7,2 7,5 0,14 7,6 14,0 7,9", typed);
    let hints: Vec<&str> = text.split("#1 ").skip(1).collect();
    assert_eq!(hints.len(), 4, "{text}");
    assert!(hints[0].starts_with("5,4 ("), "{text}");
    assert!(hints[1].contains("(wins in"), "{text}");
    for hint in &hints[2..] {
        assert!(
            !hint.starts_with("5,4 (") || hint.starts_with("5,4 (loses"),
            "{text}"
        );
    }
}

#[test]
fn a_lost_position_tells_on_the_two_moves_before_it() {
    let typed = "?\n3,4\n8,6\n?\nu\n?\nu\n?\n";
    let text = answers("freestyle", "7,7 4,4 8,7", typed);
    let hints: Vec<&str> = text.split("#1 ").skip(1).collect();
    assert_eq!(hints.len(), 4, "{text}");
    assert!(hints[0].starts_with("3,4 ("), "{text}");
    assert!(hints[1].contains("every move loses"), "{text}");
    assert!(hints[2].starts_with("8,6 (wins in"), "{text}");
    assert!(
        !hints[3].starts_with("3,4 (") || hints[3].starts_with("3,4 (loses"),
        "{text}"
    );
}

#[test]
fn a_four_is_not_said_to_be_completed_on_the_cell_that_blocks_it() {
    let text = exact_hint("7,3 6,4 7,4 8,5 7,5 7,2 7,8 6,7 8,8 9,9 7,7 6,6 6,8 5,8");
    assert!(text.contains("must block at 10,8"), "{text}");
    assert!(!text.contains("with 10,8"), "{text}");
}

#[test]
fn a_slower_win_is_not_called_a_missed_one() {
    let home = home();
    home.write("game", CASUAL.split(" i11").next().unwrap());
    let text = prose(
        &home
            .run(
                "--size 15 -t game --tutor",
                "why g8
back
g8
",
            )
            .stdout,
    );
    assert!(text.contains("7,6 (wins in"), "{text}");
    assert!(
        !text.contains("misses") && !text.contains("Careful"),
        "{text}"
    );
    home.write("game", CASUAL);
    home.run(
        "--size 15 -t game",
        "retry 1
g8
",
    )
    .assert_says("Right: 7,6");
}

#[test]
fn a_saved_note_names_a_cell_as_the_file_does() {
    let home = home();
    home.write("game", "b2 b3 a3");
    home.run("--notation letters -t game --review -s out.pgn", "");
    let saved = prose(&home.read("out.pgn"));
    assert!(saved.contains("0,1?? { (Coach: a blunder, "), "{saved}");
    assert!(saved.contains("0,1 [b3] allows"), "{saved}");
}

#[test]
fn a_resignation_in_a_drawn_game_is_blamed_on_no_move() {
    let home = home();
    home.run("", "1 1\n0 0\nresign\nreview\n")
        .assert_says("No move of X's explains the loss");
}

#[test]
fn the_tutor_does_not_blame_a_threat_that_wins_by_force() {
    let home = home();
    home.write("game", "7,7 6,8 8,7 5,7");
    let said = prose(&home.run("--size 15 -t game --tutor -d", "9,7\n").stdout);
    assert!(
        said.contains("X plays 9,7") && !said.contains("Careful"),
        "{said}"
    );
}

#[test]
fn a_block_that_loses_later_is_not_said_to_miss_the_threat() {
    let home = home();
    // O's three runs from 5,8 to 7,10, and 8,11 closes one end.
    home.write(
        "game",
        "7,7 9,9 6,8 5,9 6,6 6,9 7,6 9,6 4,4 5,5 10,10 9,7 9,8 7,9 8,9 8,8 6,10 7,10 7,11 5,8",
    );
    let text = prose(&home.run("--size 15 -t game", "?\n").stdout);
    let entry = text
        .split('#')
        .find(|entry| entry.contains(" 8,11 ("))
        .unwrap();
    assert!(!entry.contains("does not stop"), "{text}");
}
