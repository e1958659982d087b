//! The program through pipes: options, files and the commands of the prompt.

use ludotheque::Side;
use ludotheque::gounki::Position;

use crate::support::Home;
use crate::tables::board;

pub fn home() -> Home {
    Home::new(env!("CARGO_BIN_EXE_gounki"))
}

/// A position in the form of the coursework: one code a line.
pub fn board_file(position: Position) -> String {
    let codes = position.to_string();
    (0..64)
        .map(|cell| format!("{}\n", &codes[2 * cell..][..2]))
        .collect()
}

const OPENING: &str = "a2-b3\ng7-g6\nb2-b3\nh7-g6\nb3+b4-c5\ng6*f5-f4\n";

#[test]
fn files_are_written_as_the_coursework_defines_them() {
    let home = home();
    home.run(
        "-s all.txt",
        format!("p start.txt\n{}s\nnamed.txt\nq\n", OPENING.to_uppercase()),
    );
    let (dark, light) = ("x1\nx2\n".repeat(4), "x2\nx1\n".repeat(4));
    let army = |letter| (dark.clone() + &light).replace('x', letter);
    assert_eq!(
        home.read("start.txt"),
        army("B") + &"V0\n".repeat(32) + &army("N")
    );
    assert_eq!(home.read("named.txt"), OPENING);
    assert_eq!(home.read("all.txt"), OPENING);
}

#[test]
fn a_saved_position_comes_back_with_its_turn() {
    let home = home();
    home.run("-d", "a1-a2\np half.txt\n")
        .assert_says("--turn 2");
    home.write("moves.txt", "a1-a2");
    let (played, loaded) = (
        home.json("-t moves.txt --show"),
        home.json("-c half.txt --turn 2 --show"),
    );
    for key in ["position", "turn", "moves"] {
        assert_eq!(played[key], loaded[key]);
    }
    assert_eq!(home.json("-c half.txt --show")["turn"], 1);
}

#[test]
fn a_board_file_may_be_untidy() {
    let home = home();
    let clean = board_file(Position::start());
    for untidy in [
        clean.replace('\n', "\r\n").to_lowercase(),
        format!("\u{feff}#2A\n\n{}", clean.trim_end()),
        clean.replace('\n', ", "),
        clean.replace('\n', ""),
    ] {
        home.write("board.txt", untidy);
        assert_eq!(
            home.json("-c board.txt --show")["position"],
            Position::start().to_string()
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let home = home();
    let clean = board_file(Position::start());
    for (option, content, cause) in [
        (
            "-t",
            "a1-a2\na8-a7".to_owned(),
            "line 2: cannot play \"a8-a7\": the round on a8 moves diagonally: b7",
        ),
        ("-t", "a1#\n".to_owned(), "too far from the edge"),
        (
            "-c",
            clean.replacen("V0", "N0", 1),
            "line 17: found \"N0\" where the code of a3",
        ),
        ("-c", clean.clone() + "B1\n", "line 65"),
        ("-c", clean[3..].to_owned(), "stops after 63"),
        ("-c", clean.replacen("V0", "B1", 1), "White has 17 pieces"),
    ] {
        home.write("bad.txt", content);
        home.run(&format!("{option} bad.txt"), "")
            .assert_complains(1, cause);
    }
}

#[test]
fn the_last_capture_of_the_original_program_is_read_and_written_in_full() {
    let home = home();
    home.write("board.txt", board_file(board("d4:B1 d5:N7", Side::First)));
    home.write("moves.txt", "d4#\n");
    home.run("-c board.txt -t moves.txt -s again.txt", "")
        .assert_says("White wins by capturing every piece");
    assert_eq!(home.read("again.txt"), "d4-d5\n");
}

#[test]
fn the_end_offers_to_save_unless_told_not_to() {
    let home = home();
    home.write("board.txt", board_file(board("g8:B2 a7:N1", Side::First)));
    home.run("-c board.txt", "g8#\ny\nwon.txt\n")
        .assert_says("White wins by leaving the board");
    assert_eq!(home.read("won.txt"), "g8#\n");
    assert!(
        !home
            .run("-d -c board.txt", "g8#\n")
            .stdout
            .contains("(y/n)")
    );
}

#[test]
fn undo_and_redo_cover_the_computers_reply() {
    let home = home();
    home.run(
        "-n r3 -a -g 1 --seed 3 -d",
        "a2-b3\ns before.txt\nr\ns undone.txt\nb\ns redone.txt\n",
    );
    assert_eq!(home.read("before.txt").lines().count(), 2);
    assert_eq!(home.read("undone.txt"), "");
    assert_eq!(home.read("redone.txt"), home.read("before.txt"));
}

#[test]
fn computers_play_a_game_that_loads_again() {
    let home = home();
    for players in [
        "-b r1 -n r2",
        "-h 1 -n r3 -p 2 -b r3 -a -g 50",
        "-b easy -n r4:nodes=2000",
    ] {
        let output = home.run(&format!("{players} --seed 1 -s game.txt"), "");
        let winner = home.json("-t game.txt --show")["result"].clone();
        output.assert_says(if winner == "p1" {
            "White wins"
        } else {
            "Black wins"
        });
    }
}

#[test]
fn a_game_resumes_from_its_own_board() {
    let home = home();
    home.write("board.txt", board_file(board("d4:B7 e8:N9", Side::First)));
    home.run("-c board.txt --turn 2 -d", "e8-e7\n");
    let resumed = home.json("--resume --show");
    assert_eq!(
        resumed["position"],
        board("d4:B7 e7:N9", Side::First).to_string()
    );
    assert_eq!(resumed["history"][0], "e8-e7");
}

#[test]
fn the_engine_protocol_takes_boards_and_moves() {
    let position = board("a5:B1 c2:N1", Side::Second);
    let script = format!("uci\nposition fen {position} N moves c2-c1 a5-a6\ngo depth 3\n");
    home()
        .run("--engine", script)
        .assert_says("uciok")
        .assert_says("bestmove c1#");
}

#[test]
fn every_page_fits_the_screen_in_both_languages() {
    let home = home();
    home.write("moves.txt", OPENING);
    for look in [
        "--lang en",
        "--lang fr",
        "--lang en --ascii",
        "--lang fr --ascii",
    ] {
        for command in ["--rules", "--help", "-t moves.txt --show"] {
            let page = home.run(&format!("{command} {look}"), "").stdout;
            assert!(page.lines().all(|line| line.chars().count() < 80), "{page}");
            assert_eq!(
                page.is_ascii(),
                look.contains("ascii") || command == "--help" && look.ends_with("en")
            );
        }
    }
}

#[test]
fn training_is_repeatable_and_its_weights_are_checked() {
    let home = home();
    for (file, options) in [
        ("a", "--model 32"),
        ("b", "--model 32"),
        ("c", "--model tables"),
    ] {
        assert_eq!(
            home.json(&format!("--learn 30 -p 1 --seed 7 --out {file} {options}"))["games"],
            30
        );
        assert!(home.json(&format!("--best -b learnt:file={file},nodes=500"))["move"].is_string());
    }
    let weights = std::fs::read(home.path("a")).unwrap();
    assert_eq!(weights, std::fs::read(home.path("b")).unwrap());
    let changed = |place: usize| {
        let mut bytes = weights.clone();
        bytes[place] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (changed(0), "not a file of weights"),
        (
            std::fs::read(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/awale/engine/network.bin"
            ))
            .unwrap(),
            "another game",
        ),
        (changed(5000), "damaged"),
        (weights[..9].to_vec(), "damaged"),
    ] {
        home.write("bad", bytes);
        home.run("--best -b learnt:file=bad", "")
            .assert_complains(1, cause);
    }
    home.run("--learn 5", "").assert_complains(2, "--out");
}
