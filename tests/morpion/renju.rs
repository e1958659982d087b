//! Renju as it is played: by people, by our players, in files and with other engines.

use ludotheque::{Agent, Computer, Game, Outcome, Side};
use serde_json::json;

use crate::renju_rules::{ONLY_FORBIDDEN_POINTS, cases, game};
use crate::{PROGRAM, home};

/// X is to play, and 7,7 would make a double three.
const DOUBLE_THREE: &str = "7,5 0,0 7,6 0,3 5,7 0,6 6,7 0,9";

/// O is to play. Of its three in the lower right, 8,8 makes a four whose fifth point is 7,7.
const TRAP: &str = "7,5 9,9 7,6 10,10 5,7 11,11 6,7 0,0 12,12";

/// O is to play, and 8,8 makes a four whose fifth point, 7,7, would give X an overline.
const OVERLINE_TRAP: &str = "7,4 9,9 7,5 10,10 7,6 11,11 7,8 7,3 7,9 0,0 12,12";

fn lines(moves: &str) -> String {
    moves.replace(' ', "\n") + "\n"
}

#[test]
fn the_board_is_fifteen_by_default_and_the_line_is_five() {
    let home = home();
    let shown = home.json("--rule renju --show");
    assert_eq!(
        json!([shown["size"], shown["rule"], shown["forbidden"]]),
        json!([15, "renju", []])
    );
    assert_eq!(home.json("--show")["forbidden"], json!([]));
    for options in ["--connect 6", "--size 4", "--connect 4 --bench"] {
        home.run(&format!("--rule renju {options}"), "")
            .assert_complains(2, "renju is five in a row");
    }
    home.run("--rule renju --rules", "")
        .assert_says("7,2 would make a double three");
    home.run("", "new rule=renju\nq\n")
        .assert_says("15x15, renju");
}

#[test]
fn a_persons_forbidden_move_is_marked_and_refused_with_its_reason() {
    for (kind, reason) in [
        ("overline", "an overline"),
        ("double-four", "a double four"),
        ("double-three", "a double three"),
    ] {
        let (home, case) = (
            home(),
            cases().into_iter().find(|case| case.kind == kind).unwrap(),
        );
        let point = case.forbidden[0];
        home.write("game", lines(&case.moves));
        assert_eq!(
            home.json("--rule renju -t game --show")["forbidden"],
            json!([point.to_string()])
        );
        home.run("--rule renju -t game -s after", format!("{point}\nq\n"))
            .assert_complains(0, &format!("{point} is forbidden to X: it makes {reason}"));
        assert!(home.read("after").ends_with(&lines(&case.moves)));

        let drawing = home
            .run("--rule renju -t game --show", "")
            .assert_says("! forbidden to X")
            .stdout
            .clone();
        let row = drawing
            .lines()
            .find(|line| line.starts_with(&format!("{:>2} ", point.row())))
            .unwrap();
        assert_eq!(row.chars().nth(5 + 2 * point.col()), Some('!'), "{drawing}");
        home.write("drawing", drawing);
        assert_eq!(
            home.json("-c drawing --show")["forbidden"],
            json!([point.to_string()])
        );
    }
}

#[test]
fn the_screen_marks_a_forbidden_point_and_refuses_a_click_on_it() {
    for (rows, cols) in [(24, 80), (50, 160)] {
        let home = home();
        home.write("game", lines(DOUBLE_THREE));
        let mut terminal =
            home.terminal_of("--tui --notation letters --rule renju -t game", rows, cols);
        terminal.wait_for("Cells marked");
        let (y, x) = terminal.place_of("8", "h", &["a", "b", "c"]);
        assert_eq!(
            terminal
                .emulator()
                .cell(y as u16, x as u16)
                .unwrap()
                .contents(),
            "!"
        );
        terminal.assert_readable(16);
        terminal.click(0, y, x);
        terminal.wait_for("h8 is forbidden to X");
    }
}

#[test]
fn every_format_keeps_the_rule_and_a_forced_pass() {
    let home = home();
    home.write("game", lines(DOUBLE_THREE));
    home.write("start", ONLY_FORBIDDEN_POINTS);
    for name in ["saved", "saved.sgf", "saved.pgn", "saved.psq"] {
        home.run(
            &format!("--rule renju -c start -s {name}"),
            "0,2\n0,2\n5,3\n5,3\n",
        )
        .assert_says("so passes");
        let shown = home.json(&format!("-t {name} --show"));
        assert_eq!(
            shown["history"],
            json!(["0,2", "0,2", "5,3", "5,3"]),
            "{name}"
        );
        assert_eq!(shown["result"], "draw");
        assert_eq!(
            home.read(name).contains(";B[];W[ca];B[];W[df]"),
            name.ends_with("sgf")
        );

        home.run(
            &format!("--rule renju -t game -s {name}"),
            "14,14\n14,0\nq\n",
        );
        for source in [&format!("-t {name}"), "--resume"] {
            assert_eq!(
                home.json(&format!("{source} --show"))["forbidden"],
                json!(["7,7"]),
                "{name}"
            );
        }
    }
    assert!(home.read("saved.sgf").contains("RU[Renju]"));
    assert!(home.read("saved.psq").contains("0,Renju"));
}

#[test]
fn a_forbidden_move_in_a_record_loses() {
    let moves = format!("{DOUBLE_THREE} 7,7 1,1");
    let psq = "6,8 1,1 7,8 4,1 8,6 7,1 8,7 10,1 8,8 2,2";
    for file in [
        format!("# rule: renju\n{}", lines(&moves)),
        format!("[Rule \"renju\"]\n\n{moves} *\n"),
        format!("Piskvorky 15x15, 11:11, 0\n{}-1\n2,Renju\n", lines(psq)),
        "(;GM[4]RU[4]RE[B+];B[fh];W[aa];B[gh];W[da];B[hf];W[ga];B[hg];W[ja];B[hh];W[bb])"
            .to_owned(),
    ] {
        let home = home();
        home.write("file", &file);
        home.run("-t file --show", "").assert_complains(
            0,
            "loses the game: 7,7 is forbidden to X: it makes a double three",
        );
        home.run("-t file -s again.sgf", "").assert_says("O wins");
        for name in ["file", "again.sgf"] {
            let shown = home.json(&format!("-t {name} --show"));
            assert_eq!(
                json!([shown["result"], shown["reason"]]),
                json!(["p2", "forfeit"]),
                "{file}"
            );
            assert_eq!(
                shown["history"],
                json!(DOUBLE_THREE.split(' ').collect::<Vec<_>>())
            );
        }
    }
}

const PLAYERS: [&str; 8] = [
    "r1",
    "r2",
    "r3:depth=2",
    "easy",
    "medium",
    "hard",
    "r4:nodes=300",
    "r4:nodes=300,heuristic=1",
];

#[test]
fn no_player_chooses_a_forbidden_point() {
    let tempting = cases().into_iter().step_by(3).map(|case| case.moves);
    for moves in tempting.chain([format!("{TRAP} 8,8"), format!("{OVERLINE_TRAP} 8,8")]) {
        let record = game(&moves);
        for player in PLAYERS {
            let cell = Computer::new(player, 1).unwrap().choose(&record).unwrap();
            assert_eq!(record.position().foul(cell), None, "{player}: {moves}");
        }
    }
    let home = home();
    home.write("start", ONLY_FORBIDDEN_POINTS);
    for player in PLAYERS {
        home.run(
            &format!("--rule renju -c start -b {player} -n {player}"),
            "",
        )
        .assert_says("Draw");
    }
}

#[test]
fn a_four_that_black_may_not_block_is_a_win() {
    for moves in [TRAP, OVERLINE_TRAP] {
        for player in ["r3:depth=3", "r4:depth=1"] {
            let mut record = game(moves);
            let mut engine = Computer::new(player, 1).unwrap();
            let analysis = engine.analyse(&record).unwrap();
            assert_eq!(
                (analysis.best_move().to_string(), analysis.mate()),
                ("8,8".to_owned(), Some(3)),
                "{player}"
            );
            while let Some(cell) = engine.choose(&record) {
                record.play(cell);
            }
            assert_eq!(record.outcome(), Some(Outcome::Win(Side::Second)));
        }
    }
}

#[test]
fn a_four_three_with_a_false_three_is_no_win() {
    // 7,7 makes a four along its row and a three down its column, which O's stone on 9,7 lets
    // become a straight four at 4,7 only. Three more stones make that a double four.
    let four_three = "7,4 7,3 7,5 9,7 7,6 0,0 5,7 0,3 6,7 0,6";
    let more = "4,3 4,2 4,4 0,9 4,5 0,12";
    let mate = |moves: &str| {
        Computer::new("r4:depth=1", 1)
            .unwrap()
            .analyse(&game(moves))
            .unwrap()
            .mate()
    };
    assert_eq!(mate(&format!("{four_three} 7,7")), Some(-4));
    assert_ne!(mate(&format!("{four_three} {more} 7,7")), Some(-4));
}

/// The requests that set a position, in which 1 is the side to move.
fn board(command: &str, moves: &str) -> String {
    let record = game(moves);
    let stone = |cell: &ludotheque::morpion::Cell| {
        let is_own = record.position().stone(*cell) == Some(record.position().turn());
        format!(
            "{},{},{}\n",
            cell.col(),
            cell.row(),
            if is_own { 1 } else { 2 }
        )
    };
    format!(
        "{command}\n{}DONE\n",
        record.moves().iter().map(stone).collect::<String>()
    )
}

#[test]
fn as_an_engine_it_lists_the_forbidden_points_and_knows_its_colour() {
    let (mut requests, mut expected) = ("START 15\nINFO rule 4\n".to_owned(), "OK\n".to_owned());
    for case in cases() {
        requests += &(board("yxboard", &case.moves) + "yxshowforbid\n");
        let points = case
            .forbidden
            .iter()
            .map(|cell| format!("{:02}{:02}", cell.col(), cell.row()));
        expected += &format!("FORBID {}.\n", points.collect::<String>());
    }
    // White has no forbidden point, sets the trap, and so leaves Black one.
    requests += &format!("INFO rule 2\n{}yxshowforbid\n", board("yxboard", TRAP));
    requests += &(board("BOARD", TRAP) + "yxshowforbid\nINFO rule 0\nyxshowforbid\n");
    requests += "START 4\nINFO rule 4\nBEGIN\n";
    expected += "FORBID .\n8,8\nFORBID 0707.\nFORBID .\nOK\nERROR renju is five in a row";
    let answers = home().run("--engine -b r4:nodes=500", requests).stdout;
    assert!(answers.starts_with(&expected), "{answers}");
}

#[test]
fn an_outside_engine_is_told_the_rule_and_loses_by_a_forbidden_move() {
    let home = home();
    home.write("game", lines(DOUBLE_THREE));
    home.write(
        "engine.sh",
        "while read -r line; do echo $line >> heard; case $line in START*) echo OK;; DONE) echo 7,7;; esac; done",
    );
    home.run("--rule renju -t game -b 'engine:sh engine.sh'", "")
        .assert_says("double three. O wins.");
    assert!(home.read("heard").contains("INFO rule 4"));

    home.write("start", ONLY_FORBIDDEN_POINTS);
    let engine = format!("\"engine:'{PROGRAM}' --engine -b r1\"");
    let tally = home.json(&format!(
        "--rule renju -c start --match 2 -b {engine} -n r1"
    ));
    assert_eq!(json!([tally["draws"], tally["forfeits"]]), json!([2, []]));
}

#[test]
fn renjus_network_is_learnt_and_played_from_its_file() {
    let home = home();
    home.json("--learn 2 --rule renju --seed 1 --out weights");
    home.write("game", lines(TRAP));
    home.run(
        "--rule renju -t game -b r1 -n learnt:file=weights,nodes=100",
        "",
    )
    .assert_says("O wins");
}

#[test]
fn the_rules_mark_each_point_that_their_caption_calls_forbidden() {
    let rules = home().run("--rule renju --rules --ascii", "").stdout;
    for (row, foul) in [
        (0, "an overline"),
        (4, "a double four"),
        (7, "a double three"),
    ] {
        let caption = rules
            .lines()
            .find(|line| line.contains(&format!("would make {foul}")))
            .unwrap();
        assert!(caption.contains(&format!("{row},")), "{caption}");
        let drawn = rules
            .lines()
            .rfind(|line| {
                line.trim_start().starts_with(&format!("{row} "))
                    || line.trim_start().starts_with(&format!("{row}|"))
            })
            .unwrap();
        let board = drawn.rsplit_once('|').map_or(drawn, |(board, _)| board);
        assert!(board.contains('!'), "{drawn}");
    }
}
