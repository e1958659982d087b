//! Layouts and positions as other people write them, and as the program draws them.

use serde_json::json;

use crate::support::Home;
use crate::{COURSEWORK, grid, home};

/// The layout that `--load` finds in the file `in`, and the notes.
fn load(home: &Home, options: &str) -> (String, String) {
    let output = home.run(&format!("--load in --save out --show {options}"), "");
    assert_eq!(output.status, 0, "{}\n{}", home.read("in"), output.stderr);
    (home.read("out").trim().replace('\n', "/"), output.stderr)
}

#[test]
fn a_layout_is_read_as_its_author_meant_it() {
    let home = home();
    for (file, layout, note) in [
        (
            "....\n#...\n....\n",
            "..../*.../....",
            "\"#\" is taken for a bomb",
        ),
        ("#.\n#.\n", "*./*.", "\"#\" is taken for a bomb"),
        ("# . .\n. . #\n", "*../..*", "\"#\" is taken for a bomb"),
        (
            "###\n*..\n#.*.\n...\n",
            "*../...",
            "line 3: this is taken for a comment",
        ),
        ("2 2\n**\n..\n", "**/..", "\"2 2\" is taken for the size"),
        ("2 2\n* *\n2 2\n", "../**/..", "\"2 2\" is taken for a row"),
        ("2 3\n*..\n...\n", "*../...", ""),
        ("3x2\n*..\n...\n", "*../...", ""),
        ("2 3 1 / *.. / ...", "*../...", ""),
        ("1 1 1\n1 * 1\n1 1 1\n", ".../.*./...", ""),
        ("*00\n000\n", "*../...", ""),
        ("1 0 0\n0 0 0\n", "*../...", "\"1\" is taken for a bomb"),
        ("x..\n..X\n", "*../..*", "\"X\" is taken for a bomb"),
        ("\"*\",\".\"\n,,\n\".\",\".\"\n", "*./..", ""),
        (
            "  1*\n  11\n    \n",
            "...*/..../....",
            "blanks are taken for cells",
        ),
        (
            "* 1   1 *\n1 1   1 1\n",
            "*...*/.....",
            "blanks are taken for cells",
        ),
        (
            "*1\n11\n\n11\n1*\n",
            "*./../../../.*",
            "blanks are taken for cells",
        ),
        (",1,*\n,1,1\n", "..*/...", "blanks are taken for cells"),
        ("  *1.\n  11.\n", "*../...", ""),
        (
            "*.\n..\n\n..\n.*\n",
            "*./../../.*",
            "line 3: the board goes on",
        ),
        (
            "My board 2\n======\n*.\n..\n",
            "*./..",
            "line 1: \"My board 2\" is taken for a title",
        ),
        ("col1,col2\n*,.\n.,.\n", "*./..", "is taken for a title"),
    ] {
        home.write("in", file);
        let (found, notes) = load(&home, "");
        assert_eq!(found, layout, "{file}");
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{file}: {notes}"
        );
    }
}

#[test]
fn a_doubtful_layout_is_refused() {
    let home = home();
    for (file, cause) in [
        ("*...\n#...\n....\n", "line 2: found \"#\""),
        ("x*.\n...\n", "line 1: found \"x\""),
        ("..o.\n*...\n", "line 1: found \"o\""),
        (
            "3 3\n*..\n...\n",
            "expected the size of the board under it: 2 3",
        ),
        ("*10\n000\n", "line 2: found 0 in column 0, expected 1"),
        (
            "*rmv\u{1}\u{2}",
            "does not read the .rmv format; it reads layouts",
        ),
    ] {
        home.write("in", file);
        home.run("--load in --show", "").assert_complains(1, cause);
    }
    home.write("a.mvf", b"\x11\x4d\x01\x02");
    for option in ["--load", "--odds", "-t"] {
        home.run(&format!("{option} a.mvf"), "")
            .assert_complains(1, "does not read the .mvf format");
    }
}

#[test]
fn a_file_of_several_boards_gives_the_first_or_the_one_asked_for() {
    let home = home();
    let options = "--generate 2 --rows 4 --cols 5 --seed 1";
    let generated = home.json(options)["boards"].take();
    let generated = [grid(&generated[0]), grid(&generated[1])];
    let small = ["*./..".to_owned(), "..*".to_owned()];
    for (file, boards) in [
        (home.run(options, "").stdout, &generated),
        (
            home.run(&format!("{options} --lang fr"), "").stdout,
            &generated,
        ),
        ("2 2\n*.\n..\n1 3\n..*\n0 0\n".to_owned(), &small),
        ("2x2:u8\n3x1:u2\n".to_owned(), &small),
    ] {
        home.write("in", &file);
        let (first, notes) = load(&home, "");
        assert!(
            first == boards[0] && notes.contains("it holds 2"),
            "{file}{notes}"
        );
        assert_eq!(load(&home, "--game 2"), (boards[1].clone(), String::new()));
        home.run("--load in --game 3", "")
            .assert_complains(1, "there is no game 3");
        home.run("--load in --save in --show", "")
            .assert_complains(0, "left as it is");
        assert_eq!(home.read("in"), file);
    }
}

#[test]
fn a_drawing_gives_its_layout_once_the_game_is_over() {
    let home = home();
    for moves in ["1 0\n0 6\n0 2\n2 2\n", "1 0\nf 0 6\nf 3 2\n1 2\n"] {
        home.write("moves", moves);
        for look in ["", "--ascii --lang fr", "--emoji --color always"] {
            home.write(
                "in",
                home.run(&format!("--load board -t moves --show {look}"), "")
                    .stdout,
            );
            assert_eq!(load(&home, "").0, COURSEWORK.trim().replace('\n', "/"));
        }
    }
    home.write("in", home.run("--load board --show", "").stdout);
    home.run("--load in", "")
        .assert_complains(1, "--odds reads it");
    home.write("in", home.run("--rows 100 --cols 200", "").stdout);
    home.run("--odds in", "")
        .assert_complains(1, "only part of a board");
}

#[test]
fn a_position_is_read_with_mines_a_title_and_a_footer() {
    let home = home();
    let third = 1.0 / 3.0;
    for (file, note) in [
        ("3x3x1\n1Mh\nhhh\nhhh\nGame created by X\n", "line 5"),
        ("Hard one\n3x3x1\n1mH\nHHH\nHHH\n", "taken for a title"),
        ("3x3x1\n1HH\nHHH\nHHH\n2x1x1\nHH\n", "it holds 2"),
    ] {
        home.write("in", file);
        let drawn = home.run("--odds in", "");
        home.write("drawn", &drawn.assert_complains(0, note).stdout);
        for name in ["in", "drawn"] {
            let odds = home.json(&format!("--odds {name}"))["odds"].take();
            for (row, col) in [(0, 1), (1, 0), (1, 1)] {
                assert!((odds[row][col].as_f64().unwrap() - third).abs() < 1e-9);
            }
            assert_eq!(odds[2], json!([0.0, 0.0, 0.0]));
        }
    }
    assert_eq!(home.json("--odds in --game 2")["odds"], json!([[0.5, 0.5]]));
    home.write("in", "2x1x1\nHH\nHH\n");
    home.run("--odds in", "")
        .assert_complains(1, "height of 1, but found 2");
}
