//! The coach, in Awalé's words, and a review saved as an annotated game.

use crate::{history, home};

/// From a masters' game (Antigua, 2002). North played `e`, and the 16 seeds of `F` then took 10.
const BEFORE_THE_BLOW: &str = "0-1-0-0-0-16-0-0-0-3-3-0-5-20-N";
const THE_END: &str = "e A d B e C f F f";

fn prose(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_house_that_will_capture_is_named_with_its_seeds() {
    let home = home();
    home.write("p", BEFORE_THE_BLOW);
    home.write("g", THE_END);
    let mistake = home.json("-c p -t g --review")["moves"][0].clone();
    assert_eq!(
        (mistake["mark"].as_str(), mistake["best"].as_str()),
        (Some("??"), Some("d"))
    );
    let warns = |text: &str| {
        let blow = text.split("capture 10 seeds from ").nth(1);
        blow.is_some_and(|blow| blow.contains("with F (a house of 16)"))
    };
    assert!(warns(mistake["reason"].as_str().unwrap()), "{mistake}");
    for input in ["?\n", "5\n", "why 5\n"] {
        let text = prose(&home.run("-c p --tutor", input).stdout);
        assert!(warns(&text), "{text}");
    }
}

#[test]
fn a_review_annotates_a_game_and_keeps_what_people_wrote() {
    let home = home();
    home.write("p", BEFORE_THE_BLOW);
    home.write("g", THE_END.split_at(3).0);
    home.run(
        "-c p -t g",
        "prev\ncomment Too hasty (I think).\ntag Event Final\ns mine.ogn\n",
    );
    home.run("-t mine.ogn --review -s once.ogn", "");
    let annotated = prose(&home.read("once.ogn"));
    for part in [
        "e+2??",
        "Too hasty (I think). (Coach: a blunder, ",
        "a house of 16",
        "(1. d ",
    ] {
        assert!(annotated.contains(part), "no {part:?} in {annotated}");
    }
    assert_eq!(history(&home, "-t once.ogn"), "eA");
    assert_eq!(home.json("-t once.ogn --show")["tags"]["Event"], "Final");

    home.run("-t once.ogn", "review\ns twice.ogn\n");
    assert_eq!(home.read("twice.ogn"), home.read("once.ogn"));
    home.run("-t mine.ogn --review -s nowhere/out.ogn", "")
        .assert_complains(1, "nowhere");
}

#[test]
fn a_threat_is_what_the_opponent_would_do_with_the_move() {
    let home = home();
    home.write("p", "1-2-0-4-0-0-0-0-0-0-2-2-19-18-S");
    home.run("-c p", "threat\n")
        .assert_says("North threatens f [6], which captures 5 seeds");
    home.write("p", "4-1-0-0-2-0-0-0-0-0-0-0-21-20-S");
    home.run("-c p", "threat\n")
        .assert_says("would have no move");
}

#[test]
fn threat_names_the_capture_that_the_hint_parries() {
    let home = home();
    home.write("g", "A a C e");
    let text = prose(&home.run("-t g", "threat\n?\n").stdout);
    for part in [
        "North threatens d [4], which captures 2 seeds",
        "stops North from capturing 2 seeds from house C with d",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    home.run("", "threat\n")
        .assert_says("North has no immediate threat");
}

#[test]
fn a_review_reads_plainly_and_numbers_its_chart_as_its_list() {
    let home = home();
    home.write("g", "A a C e B b E e F e A f D f C e E a F b A f B a");
    let text = prose(&home.run("-t g --review", "").stdout);
    // The labels stand at plies 1, 7, 13 and 19.
    assert!(text.contains(" 1 4 7 10 South:"), "{text}");
    for entry in home.json("-t g --review")["moves"].as_array().unwrap() {
        let reason = entry["reason"].as_str().unwrap();
        assert!(!reason.contains("only is"), "{reason}");
        assert!(
            !(reason.contains("only captures 3 seeds;") && reason.ends_with("captures 3 seeds.")),
            "{reason}"
        );
        if let Some((before, _)) = reason.split_once(", and then") {
            let way = before.rsplit("leads to ").next().unwrap();
            assert!(way.split(' ').count() <= 3, "{reason}");
        }
    }
}
