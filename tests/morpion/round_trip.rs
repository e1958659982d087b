//! Whatever is saved or printed comes back, with no option, as the same game.

use ludotheque::morpion::{Position, Rule, Variant};
use ludotheque::{Game, Record, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::home;

/// Plays up to `plies` random moves, and stops short of the end unless it `may_end`.
fn play_on(
    record: &mut Record<Position>,
    plies: usize,
    may_end: bool,
    chance: &mut Xoshiro256PlusPlus,
) {
    for _ in 0..plies {
        if let Some(&cell) = record.position().legal_moves().choose(chance) {
            record.play(cell);
        }
    }
    if !may_end && record.outcome().is_some() {
        record.undo();
    }
}

fn assert_holds(shown: &Value, expected: &Value, what: &str) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&shown[key], value, "{key} of {what}");
    }
}

#[test]
fn a_random_game_under_random_options_comes_back_from_every_format() {
    for seed in 0..60 {
        let (home, chance) = (home(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let size = *[3, 3, 4, 5, 7, 8, 11, 15, 19, 20, 21, 26]
            .choose(chance)
            .unwrap();
        let connect = [size.min(5), chance.random_range(2..=size)][chance.random_range(0..2)];
        let (rule, rule_name) = *[(Rule::Freestyle, "freestyle"), (Rule::Exact, "exact")]
            .choose(chance)
            .unwrap();
        let variant = Variant::new(size)
            .unwrap()
            .with_connect(connect)
            .unwrap()
            .with_rule(rule);
        let opener = *[Side::First, Side::Second].choose(chance).unwrap();
        let empty = ".".repeat(size);
        let mut opening = Record::new(
            Position::from_rows(variant, &vec![empty.as_str(); size], Some(opener)).unwrap(),
        );
        play_on(
            &mut opening,
            *[0, 0, 1, 4, 7].choose(chance).unwrap(),
            false,
            chance,
        );
        let mut game = Record::new(opening.position().clone());
        play_on(
            &mut game,
            chance.random_range(1..=size * size).min(150),
            true,
            chance,
        );

        let number = |side: Side| if side == Side::First { 1 } else { 2 };
        let mut options = format!(
            "--size {size} --connect {connect} --rule {rule_name} --turn {}",
            number(game.start().turn())
        );
        if !opening.moves().is_empty() {
            home.write("start", game.start().to_string());
            options += " -c start";
        }
        home.write("bare", game.notation().join("\n"));
        for name in ["list", "game.psq"] {
            home.run(&format!("{options} -t bare -s {name}"), "p position\nq\n");
        }

        let position = json!({
            "position": game.position().to_string(), "turn": number(game.position().turn()),
            "size": size, "connect": connect,
        });
        let whole = json!({ "history": game.notation(), "rule": rule_name });
        for name in ["list", "game.psq"] {
            let shown = home.json(&format!("-t {name} --show"));
            assert_holds(&shown, &position, &home.read(name));
            assert_holds(&shown, &whole, &home.read(name));
            assert_eq!(shown["result"].is_null(), game.outcome().is_none());
            assert_eq!(shown, home.json(&format!("{options} -t {name} --show")));
        }
        if game.outcome().is_none() {
            let shown = home.json("-c position --show");
            assert_holds(&shown, &position, &home.read("position"));
            assert_eq!(shown["rule"], rule_name);

            let printed = home.run("-t list -d", "c\nq\n").stdout;
            let list = printed.rfind("1. ").and_then(|_| {
                let lines: Vec<&str> = printed
                    .lines()
                    .skip_while(|line| !line.trim().starts_with("1. "))
                    .collect();
                (!lines.is_empty()).then(|| lines.join("\n"))
            });
            home.write("printed", list.unwrap());
            assert_holds(
                &home.json(&format!("{options} -t printed --show")),
                &whole,
                &printed,
            );
        }
        for look in [
            "",
            "--ascii",
            "--lang fr -b r1 -n easy",
            "--lang fr --ascii",
        ] {
            let drawing = home.run(&format!("-t list --show {look}"), "").stdout;
            home.write("drawing", &drawing);
            let shown = home.json("-c drawing --show");
            assert_holds(&shown, &position, &drawing);
            assert!(connect == size || shown["rule"] == rule_name, "{drawing}");
        }
    }
}

#[test]
fn a_list_says_what_its_moves_cannot_and_no_option_may_contradict_it() {
    let home = home();
    home.run(
        "--size 19 --rule exact --connect 4 --turn 2 -s game",
        "1,1\n0,0\nq\n",
    );
    assert_eq!(
        home.read("game"),
        "# size: 19\n# connect: 4\n# rule: exact\n# turn: 2\n1,1\n0,0\n"
    );
    home.write("small", "...\n.X.\n...\n");
    for option in [
        "--size 15",
        "--connect 5",
        "--rule freestyle",
        "--turn 1",
        "-c small",
    ] {
        let flag = option.split(' ').next().unwrap();
        home.run(&format!("-t game --show {option}"), "")
            .assert_complains(1, &format!("{flag} contradicts"));
    }
    home.write("game", "# start: X../.../...\n1,1\n");
    home.run("-t game -c small --show", "")
        .assert_complains(1, "-c contradicts");
    home.write("game", "# start: 25/12/2026\n# size: big\n1,1\n");
    home.run("-t game --show", "")
        .assert_complains(0, "line 2: \"big\" is not understood");
}

#[test]
fn a_resignation_comes_back_from_both_formats() {
    let home = home();
    home.write("list", "# result: p2 resignation\n1,1\n");
    home.run("-t list -s game.psq", "q\n");
    home.run("-t game.psq --show", "").assert_says("X resigns");
}

#[test]
fn the_games_of_a_match_come_back_whatever_the_name_of_its_file() {
    let home = home();
    for name in ["log", "log.psq"] {
        home.json(&format!(
            "--size 9 --rule exact --match 2 -b r2 -n r1 --seed 1 -s {name}"
        ));
        home.run(&format!("-t {name} --show"), "")
            .assert_complains(0, "holds 2 games");
        let log = home.read(name);
        for (number, moves) in (1..).zip(log.lines().filter(|line| !line.starts_with('#'))) {
            let shown = home.json(&format!("-t {name} --game {number} --show"));
            let expected = json!({ "history": moves.split(' ').collect::<Vec<_>>(), "size": 9, "rule": "exact" });
            assert_holds(&shown, &expected, &log);
        }
    }
}
