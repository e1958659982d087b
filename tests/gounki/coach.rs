//! The coach: hints, the tutor, `why`, `threat`, `lines`, reviews and `retry`.

use serde_json::Value;

use crate::program::home;
use crate::support::{Home, Output};

/// White drifts, then ignores a threat at ply 21.
const A: &str = "c2-d3 d8-c8 d2-d3 h8-g8 e2-f3 a8-b7 f2-f3 a7-b7 d1-e2 c8-d7 e1-e2 g8-h7 b1-c2 h7-g6 \
                 c1-c2 b7-b6 b2-c2 e8-f7 g1-g2 f7-d5 h2-g2 d5-f3 e2-f3 d7-f5 f3-f4 b6-b4 f4-f5 b4*c3-d2-d1";

/// Black's last move walks into a forced loss.
const B: &str = "b1-c2 a7-b7 c1-c2 c7-d7 f1-e2 e8-d7 e1-e2 f8-f7 h1-g2 h8-g8 g1-g2 g8+g7-f6 c2-e4 f7-f6 e2-c4 b7-b6";

/// White throws a triple away at plies 7 and 9, and is lost by force from ply 21.
const C: &str = "c2-d3 d8-d7 d2-d3 c7-b7 e2-d3 h8-g8 d3-f5 b8-c8 f5-d7 c8-d7 b1-c2 a8-b7 c1-c2 g8*f7-g7 \
                 c2-c3 e7-d7 c3-c4 g7+f7-e7 c4-c5 f7-e6 c5-c6 b7-c6 b2-b3 e6-e5 b3-b4 e5-c3 b4-b5 c3#";

/// A home whose file `game` holds the first plies of a game.
fn after(game: &str, plies: usize) -> Home {
    let home = home();
    home.write(
        "game",
        game.split(' ').take(plies).collect::<Vec<_>>().join("\n"),
    );
    home
}

/// What was printed, with its lines joined.
fn prose(output: Output) -> String {
    output
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text}");
}

fn review(home: &Home) -> Vec<Value> {
    home.json("-t game --review")["moves"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn the_review_of_a_lost_game_says_where_it_went_wrong() {
    let text = prose(after(A, 28).run("-t game --review", ""));
    assert_has(&text, "The turning point: 21. White h2-g2 ??");
    assert_has(&text, "It allows d5-f3, which captures the double on f3");
}

#[test]
fn the_tutor_warns_one_who_is_far_behind() {
    let text = prose(after(A, 20).run("-t game --tutor", "h2-g2\n"));
    assert_has(
        &text,
        "Black answers d5-f3, which captures the double on f3",
    );
    let chances = text
        .split("your chances from ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert!(chances.parse::<u32>().unwrap() < 20);
}

#[test]
fn the_hint_and_any_review_give_one_answer_that_names_the_threat() {
    let [whole, short] = [28, 21].map(|plies| review(&after(A, plies)).swap_remove(20));
    assert_eq!(whole["best"], short["best"]);
    assert_has(whole["reason"].as_str().unwrap(), "d5-f3");
    let best = whole["best"].as_str().unwrap();
    let text = prose(after(A, 20).run("-t game --tutor", format!("?\nthreat\n{best}\n")));
    assert_has(&text, &format!("#1 {best} "));
    assert_eq!(text.matches("Black threatens d5-f3").count(), 2);
    assert!(!text.contains("Careful"));
}

#[test]
fn walking_into_a_forced_loss_from_behind_is_a_blunder() {
    let last = review(&after(B, 16)).swap_remove(15);
    assert!(last["before"].as_f64().unwrap() < 0.3);
    assert_eq!(
        (last["mark"].as_str(), last["after"].as_f64()),
        (Some("??"), Some(0.0))
    );
}

#[test]
fn a_winning_sacrifice_is_shown_to_the_exit() {
    let home = after(B, 16);
    let text = prose(home.run("-t game", "?\n"));
    assert_has(&text, "(wins in 5): gives up a triple to f6-d4");
    let line = text
        .split("gets through (")
        .nth(1)
        .unwrap()
        .split(')')
        .next()
        .unwrap();
    home.write("won", format!("{B} {line}"));
    assert_eq!(home.json("-t won --show")["result"], "p1");
}

#[test]
fn the_tutor_names_a_capture_for_what_it_is() {
    let text = prose(after(B, 16).run("-t game --tutor", "e4-e5\n"));
    assert_has(
        &text,
        "Black answers f6-e5, which captures the triple on e5",
    );
}

#[test]
fn why_plays_a_line_out_and_leaves_the_game_alone() {
    let home = after(B, 16);
    let text = prose(home.run("-t game -s out", "why e4-e5\n\nback\nc4-d4\n"));
    assert_has(&text, "Black plays f6-e5, which captures");
    assert_has(&text, "Move 19: White to play");
    assert_eq!(text.matches("<e4-e5>").count(), 2);
    assert_eq!(home.read("out"), format!("{B} c4-d4 ").replace(' ', "\n"));
    assert_has(&home.run("-t game", "why a1-a8\n").stderr, "a1");
}

#[test]
fn lines_deepen_until_a_line_is_typed() {
    let home = home();
    let mut terminal = home.terminal("-d");
    terminal.enter("lines");
    terminal.wait_for("stops the search");
    terminal.wait_for("#3");
    terminal.send("a2-b3\r");
    let screen = terminal.wait_for("White plays a2-b3");
    assert!(!screen.contains("stops the search"));
    assert_has(&prose(home.run("", "lines\n")), "#3");
}

#[test]
fn retry_offers_a_mistake_until_it_is_mended() {
    let home = after(B, 16);
    let moves = review(&home);
    // Black plays the even plies.
    let mistakes: Vec<usize> = (1..16)
        .step_by(2)
        .filter(|&index| {
            moves[index]["mark"]
                .as_str()
                .is_some_and(|mark| mark.starts_with('?'))
        })
        .collect();
    let (count, first) = (mistakes.len(), mistakes[0]);
    let [played, best] = ["move", "best"].map(|key| moves[first][key].as_str().unwrap());
    let text = prose(home.run(
        "-t game -s out",
        format!("retry 2\n{played}\n{best}\n{}", "retry\n".repeat(count - 1)),
    ));
    assert!(mistakes.contains(&15), "b7-b6 loses by force");
    for part in [
        &format!("Mistake 1 of {count}: Black played {}. {played}", first + 1),
        "Try another move",
        &format!("Right: {best}"),
        &format!("Mistake 2 of {count}"),
        &format!("You tried 1 of {count}, and mended 1"),
    ] {
        assert_has(&text, part);
    }
    assert_eq!(home.read("out"), format!("{B} ").replace(' ', "\n"));
}

#[test]
fn marks_follow_the_harm_and_each_is_offered_again() {
    let home = after(C, 28);
    let review = home.json("-t game --review");
    assert_eq!(review["turning_point"], 7);
    let white: Vec<&Value> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .step_by(2)
        .collect();
    assert_eq!(white[3]["mark"], "?");
    for entry in &white {
        let is_grave = entry["mark"] == "?" || entry["mark"] == "??";
        assert!(
            !is_grave || entry["loss"].as_f64().unwrap() > 0.06,
            "{entry}"
        );
    }
    let marked = white.iter().filter(|entry| entry["mark"] != "").count();
    let first = white.iter().position(|entry| entry["mark"] != "").unwrap();
    let (ply, played) = (2 * first + 1, white[first]["move"].as_str().unwrap());
    let text = prose(home.run("-t game", "retry 1\n"));
    assert_has(
        &text,
        &format!("Mistake 1 of {marked}: White played {ply}. {played}"),
    );
    assert_has(
        &prose(after(C, 6).run("-t game --tutor", "d3-f5\n")),
        "Careful",
    );
}

#[test]
fn a_bad_move_is_not_praised_nor_its_rival_credited_with_old_guards() {
    let text = prose(after(C, 6).run("-t game", "why d3-f5\n"));
    assert!(!text.contains("also guards c3"), "{text}");
    assert_has(&text, "captures the triple");
}

#[test]
fn a_hint_says_how_it_meets_a_threat_to_win() {
    let text = prose(after(C, 20).run("-t game", "?\n"));
    assert_has(&text, "Black threatens e6-c4");
    assert_has(&text, "to meet e6-c4 with");
}

#[test]
fn why_agrees_with_the_hint_and_blames_no_move_for_what_the_best_allows_too() {
    let hint = prose(after(A, 20).run("-t game", "?\n"));
    let best = hint.split("#1 ").nth(1).unwrap().split(' ').next().unwrap();
    let text = prose(after(A, 20).run("-t game", format!("?\nwhy {best}\nback\nwhy c2-d2\n")));
    let second = text.split("#2 ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(
        text.contains(&format!("The next best, {second} "))
            || text.contains(&format!("{second} is about equal")),
        "{text}"
    );
    assert_has(&text, &format!("against {best}"));
    assert!(!text.contains("allows d5-f3"), "{text}");
}

/// White attacks too soon, and loses the triple that held the middle.
const D: &str = "c1-d1 e8-d7 d1-e2 d8-c8 d2-d3 a7-b7 e2-g4 b8-c8 d3-d4 c7-d7 d4-d5 f8-e8 g4-f4 h8-g8 f4-f5 d7-f5";

#[test]
fn a_hint_says_when_nothing_holds() {
    let text = prose(after(D, 16).run("-t game", "?\n"));
    assert_has(&text, "Black threatens f5-e4");
    assert_has(&text, "every move loses here");
}

#[test]
fn a_hint_does_not_call_a_mere_attack_unstoppable() {
    let text = prose(after(D, 12).run("-t game", "?\n"));
    assert_has(&text, "a8-b7, which attacks the square on d5");
    assert!(!text.contains("no move rules out"), "{text}");
}
