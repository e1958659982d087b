//! What the program writes or prints comes back as the same game.

use ludotheque::demineur::{FirstClick, Game, Move, Position, Setup, Size, Spot, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::{AFTER_THE_CLICK, grid, home};

/// Options, and the game that the library plays under them.
fn random_game(rng: &mut Xoshiro256PlusPlus) -> (String, Game) {
    let size = Size::new(rng.random_range(6..12), rng.random_range(6..26)).unwrap();
    let (bombs, seed) = (rng.random_range(1..8), rng.random::<u64>());
    let (rule, option) = [
        (FirstClick::Safe, "--ascii"),
        (FirstClick::Open, "--first-click open --lang fr"),
        (FirstClick::Any, "--first-click any"),
        (FirstClick::NoGuess, "--no-guess --emoji"),
    ][rng.random_range(0..4)];
    let mut game = Game::new(
        Setup::new(size, bombs).unwrap().with_first_click(rule),
        seed,
    );
    for turn in 0..rng.random_range(1..12) {
        let spot = Spot::new(
            rng.random_range(0..size.rows()),
            rng.random_range(0..size.cols()),
        );
        let marks = turn > 0 && rng.random_bool(0.3);
        let _ = game.play(if marks {
            Move::Mark(spot)
        } else {
            Move::Open(spot)
        });
    }
    let (rows, cols) = (size.rows(), size.cols());
    (
        format!("--rows {rows} --cols {cols} --bombs {bombs} --seed {seed} {option}"),
        game,
    )
}

#[test]
fn a_random_game_comes_back_from_every_format() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(13);
    for _ in 0..25 {
        let (home, (options, game)) = (home(), random_game(&mut rng));
        let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        let typed = format!("{}\ns moves\np seen\nc\n", moves.join("\n"));
        let printed = home
            .run(&format!("{options} --save layout.mbf"), typed)
            .stdout;

        let shown = home.json("-t moves --show --save layout");
        assert_eq!(shown["history"], json!(moves), "{options}");
        assert_eq!(home.read("layout"), game.board().to_string(), "{options}");
        let listed = printed.lines().filter(|line| line.get(3..5) == Some(". "));
        home.write("listed", listed.collect::<Vec<_>>().join("\n"));
        for files in ["--load layout -t listed", "--load layout.mbf -t moves"] {
            assert_eq!(home.json(&format!("{files} --show")), shown, "{options}");
        }

        home.write(
            "drawn",
            home.run(&format!("{options} -t moves --show"), "").stdout,
        );
        for name in ["seen", "drawn"] {
            let (read, seen) = (
                home.read(name).parse::<Position>().unwrap(),
                game.board().position(),
            );
            assert_eq!(
                (read.size(), read.bombs()),
                (seen.size(), seen.bombs()),
                "{options}"
            );
            assert!(
                seen.size()
                    .spots()
                    .all(|spot| read.number(spot) == seen.number(spot))
            );
        }
        if game.status() == Status::Playing {
            assert_eq!(home.json("--resume --show"), shown, "{options}");
        } else {
            home.json("--load drawn --show --save copy");
            assert_eq!(home.read("copy"), game.board().to_string(), "{options}");
        }
    }
}

#[test]
fn moves_keep_a_loaded_board_its_open_start_and_one_not_yet_laid() {
    let home = home();
    home.run("--load 7x7:0,1,u0040010000020", "f 1 2\ns moves\n");
    assert_eq!(
        grid(&home.json("-t moves --show")).replace('F', "H"),
        AFTER_THE_CLICK
    );
    home.run("--level expert --save first", "f 0 0\ns early\n8 8\n");
    home.run("-t early --save second", "8 8\n");
    assert_eq!(home.read("first"), home.read("second"));
    home.write("both", home.read("moves") + &home.read("early"));
    home.run("-t both --show", "")
        .assert_complains(0, "it holds 2");
    assert_eq!(home.json("-t both --game 2 --show")["bombs"], 99);
}

#[test]
fn an_option_may_repeat_the_header_but_not_contradict_it() {
    let home = home();
    home.run("--level expert --seed 4", "8 8\ns moves\n");
    for option in [
        "--bombs 99",
        "--level expert",
        "--seed 4",
        "--first-click safe",
        "--rows 16",
    ] {
        assert_eq!(
            home.json(&format!("-t moves --show {option}")),
            home.json("--resume --show")
        );
    }
    for option in [
        "--rows 9",
        "--level beginner",
        "--seed 5",
        "--no-guess",
        "--first-click any",
        "--load board",
    ] {
        let flag = option.split(' ').next().unwrap();
        home.run(&format!("-t moves --show {option}"), "")
            .assert_complains(1, &format!("which {flag} contradicts"));
    }
}

#[test]
fn a_bare_list_may_have_a_title_and_is_told_that_it_has_no_board() {
    let home = home();
    home.write("moves", "row,col\n\"1\",\"0\" # a good start\n");
    assert_eq!(
        grid(&home.json("--load board -t moves --show")),
        AFTER_THE_CLICK
    );
    home.run("-t moves --show", "")
        .assert_complains(0, "on a random board");
    home.write("moves", "flag 1 2\n1 0\n");
    home.run("--load board -t moves", "")
        .assert_complains(1, "line 1");
}
