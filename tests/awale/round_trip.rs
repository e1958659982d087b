//! A saved game is the same game, and what the program prints can be read back.

use ludotheque::awale::{Position, Rule};
use ludotheque::{Game, Record};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::Home;
use crate::{history, home};

const GAMES: u64 = 24;

/// Plays up to `plies` random moves, and gives them as they are typed.
fn play_on(game: &mut Record<Position>, plies: usize, chance: &mut Xoshiro256PlusPlus) -> String {
    let mut typed = String::new();
    for _ in 0..plies {
        let moves = game.position().legal_moves();
        let Some(&house) = moves.choose(chance) else {
            break;
        };
        game.play(house);
        typed += &format!("{}\n", house.number());
    }
    typed
}

/// A game under random options, those options, and its moves as they are typed.
fn random_game(home: &Home, seed: u64) -> (Record<Position>, String, String) {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rules = [(Rule::Abapa, "abapa"), (Rule::Coursework, "coursework")];
    let (rule, name) = *rules.choose(&mut chance).unwrap();
    let (start, option): (Position, &str) = match seed % 3 {
        0 => (Position::default(), ""),
        1 => ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N".parse().unwrap(), "--turn 2"),
        _ => {
            let mut opening = Record::new(Position::default());
            play_on(&mut opening, chance.random_range(1..20), &mut chance);
            home.write("p", opening.position().to_string());
            (*opening.position(), "-c p")
        }
    };
    let mut game = Record::new(start.with_rule(rule));
    let plies = *[1, 2, 7, 40, 1000].choose(&mut chance).unwrap();
    let typed = play_on(&mut game, plies, &mut chance);
    (game, format!("--rule {name} {option}"), typed)
}

#[test]
fn a_game_saved_in_any_format_comes_back_with_no_option() {
    for seed in 0..GAMES {
        let home = home();
        let (game, options, mut typed) = random_game(&home, seed);
        let resigns = game.outcome().is_none() && seed % 2 == 0;
        if resigns {
            typed += "resign\n";
        }
        home.run(&options, typed + "s g.txt\ns g.ogn\n");
        for name in ["g.txt", "g.ogn"] {
            // The content alone must tell the format.
            home.write("saved", home.read(name));
            let loaded: Value = home.json("--show -t saved");
            assert_eq!(loaded["history"], json!(game.notation()), "{seed} {name}");
            assert_eq!(loaded["position"], game.position().to_string());
            assert!(options.contains(loaded["rule"].as_str().unwrap()));
            let is_over = resigns || game.outcome().is_some();
            assert_eq!(loaded["result"].is_string(), is_over, "{seed} {name}");
            if resigns {
                assert_eq!(
                    loaded["result"],
                    ["p2", "p1"][game.position().turn() as usize]
                );
            }
            assert_eq!(home.run("--show -t saved", "").stderr, "", "{seed} {name}");
        }
    }
}

#[test]
fn the_history_and_the_drawing_can_be_read_back() {
    for seed in 0..GAMES {
        let home = home();
        let (game, options, typed) = random_game(&home, seed);
        let printed = home.run(&options, typed + "c\ns g\n").stdout;
        let is_history = |line: &&str| {
            line.trim_start().starts_with(char::is_numeric)
                && line.contains(". ")
                && line.ends_with([']', ' '])
        };
        home.write(
            "c",
            printed
                .lines()
                .filter(is_history)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        assert_eq!(
            history(&home, &format!("{options} -t c")),
            game.notation().concat()
        );

        let look = ["", "--ascii", "--flip", "--lang fr"][seed as usize % 4];
        home.write(
            "drawing",
            home.run(&format!("--show -t g {look}"), "").stdout,
        );
        assert_eq!(
            home.json("--show -c drawing")["position"],
            game.position().to_string(),
            "{seed}"
        );
    }
}

#[test]
fn each_game_of_a_match_comes_back_whatever_its_file_is_called() {
    let home = home();
    home.run(
        "--match 2 --rule coursework --turn 2 -b r1 -n r1 --seed 1 -s m.ogn",
        "",
    );
    let file = home.read("m.ogn");
    for (number, moves) in (1..).zip(file.lines().filter(|line| !line.starts_with('#'))) {
        let args = format!("-t m.ogn --game {number}");
        assert_eq!(history(&home, &args), moves.replace(' ', ""));
        assert_eq!(home.json(&format!("--show {args}"))["rule"], "coursework");
    }
}
