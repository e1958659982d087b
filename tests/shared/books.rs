//! The opening books: who plays from them, and how one is grown.

use std::collections::HashSet;

use crate::PROGRAMS;
use crate::support::Home;

const STARTS: [(&str, &str); 4] = [
    (PROGRAMS[0], ""),
    (PROGRAMS[1], ""),
    (PROGRAMS[2], "--size 15"),
    (PROGRAMS[2], "--size 19"),
];

#[test]
fn r4_opens_from_its_book_unless_told_not_to_or_asked_for_a_repeatable_search() {
    for (program, variant) in STARTS {
        let home = Home::new(program);
        let best = |settings: &str| home.json(&format!("{variant} --best -b r4:{settings}"));
        for settings in ["time=5", "nodes=200,book=on"] {
            let found = best(settings);
            assert_eq!(found["nodes"], 0, "{program} {settings}");
            assert!(found["pv"].as_array().unwrap().len() > 1);
        }
        for settings in [
            "time=5,book=off",
            "nodes=200",
            "depth=2",
            "time=5,heuristic=1",
        ] {
            assert_ne!(best(settings)["nodes"], 0, "{program} {settings}");
        }
        home.run("--best -b r4:book=maybe", "")
            .assert_complains(2, "on or off");
    }
}

#[test]
fn a_variant_without_a_book_is_searched() {
    for (program, variant) in [
        (PROGRAMS[1], "--rule coursework"),
        (PROGRAMS[2], "--size 15 --connect 4"),
    ] {
        assert_ne!(
            Home::new(program).json(&format!("{variant} --best --time 5"))["nodes"],
            0
        );
    }
}

#[test]
fn the_book_varies_among_moves_that_a_symmetry_makes_equal() {
    let home = Home::new(PROGRAMS[2]);
    home.write("game", "7,7\n");
    let reply = |seed| home.json(&format!("--size 15 -t game --best --time 5 --seed {seed}"));
    let replies: Vec<_> = (1..=12).map(reply).collect();
    assert!(replies.iter().all(|found| found["nodes"] == 0));
    let moves: HashSet<_> = replies
        .iter()
        .map(|found| found["move"].to_string())
        .collect();
    assert!(moves.len() >= 3, "{moves:?}");
}

#[test]
fn a_referee_turns_the_book_off() {
    let go = |option: &str| {
        let input = format!("uci\n{option}position startpos\ngo movetime 5\nwait\n");
        Home::new(PROGRAMS[1]).run("--engine", input).stdout
    };
    assert!(go("").contains(" nodes 0 "));
    assert!(!go("setoption name OwnBook value false\n").contains(" nodes 0 "));
}

#[test]
fn a_hint_names_the_moves_of_the_book() {
    let home = Home::new(PROGRAMS[1]);
    home.run("", "?\n").assert_says(", book)");
    assert!(
        !home
            .run("--rule coursework", "?\n")
            .stdout
            .contains("book)")
    );
}

#[test]
fn a_hint_quotes_how_the_book_goes_on() {
    let home = Home::new(PROGRAMS[1]);
    let line: Vec<String> =
        serde_json::from_value(home.json("--best --time 5 --seed 1")["pv"].clone()).unwrap();
    let said = home.run("", "?\n").stdout.replace('\n', " ");
    let sequel = format!("the book goes on {}.", line[1..5].join(" "));
    assert!(said.contains(&sequel), "{said}");
}

#[test]
fn why_plays_out_the_line_of_the_book() {
    let home = Home::new(PROGRAMS[1]);
    let line: Vec<String> =
        serde_json::from_value(home.json("--best --time 5 --seed 1")["pv"].clone()).unwrap();
    let said = home.run("", "why\n\n\n\n\n").stdout;
    let steps = said.split(" plays ").skip(1);
    let shown: Vec<&str> = steps.map(|step| &step[..1]).take(4).collect();
    assert_eq!(shown, line[1..5], "{said}");
}

#[test]
fn a_review_blames_no_move_of_the_book() {
    let home = Home::new(PROGRAMS[1]);
    home.write("game", "F f D b B d F f C\n");
    let review = home.run("-t game --review", "").stdout;
    let spotless = "doubtful moves (?!) 0, mistakes (?) 0, blunders (??) 0";
    assert_eq!(review.matches(spotless).count(), 2, "{review}");
    home.run("", "6\n6\nwhy 4\n").assert_says(", book)");
}

#[test]
fn the_books_of_morpion_answer_the_centre() {
    for (size, centre) in [(15, "7,7"), (19, "9,9")] {
        let home = Home::new(PROGRAMS[2]);
        home.write("game", centre);
        let reply = home.json(&format!("--size {size} -t game --best --time 5"));
        assert_eq!(reply["nodes"], 0, "{size}");
    }
}

#[test]
fn the_same_command_grows_the_same_book() {
    let home = Home::new(PROGRAMS[0]);
    for file in ["a", "b"] {
        assert_eq!(
            home.json(&format!("--grow-book 6 --book-nodes 300 --out {file}"))["positions"],
            6
        );
    }
    let [a, b] = ["a", "b"].map(|file| std::fs::read(home.path(file)).unwrap());
    assert!(a == b && a.starts_with(b"LUDOBOOK"));
    home.run("--grow-book 6", "").assert_complains(2, "--out");
}
