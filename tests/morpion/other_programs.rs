//! Files as other programs, spreadsheets and people write them.

use serde_json::{Value, json};

use crate::home;

/// `--show --json` of a file, with the notes made on it.
fn load(file: impl AsRef<[u8]>, options: &str) -> (Value, String) {
    let home = home();
    home.write("file", file);
    let output = home.run(&format!("-t file --show --json {options}"), "");
    assert_eq!(output.status, 0, "{}", output.stderr);
    (serde_json::from_str(&output.stdout).unwrap(), output.stderr)
}

fn assert_refused(file: &str, options: &str, cause: &str) {
    let home = home();
    home.write("file", file);
    home.run(&format!("-t file --show {options}"), "")
        .assert_complains(1, cause);
}

/// X makes six at ply 11, and O five at ply 12.
fn overline(footer: &str) -> String {
    let moves = "1,1 1,3 2,1 2,3 3,1 3,3 5,1 4,3 6,1 9,9 4,1 5,3".replace(' ', "\n");
    format!("Piskvorky 15x15, 11:11, 0\n{moves}\n-1\n{footer}\n")
}

#[test]
fn the_league_of_a_psq_file_names_its_rule() {
    for (footer, options, winner, plies, note) in [
        ("1,Standard", "", "p2", 12, ""),
        (
            "2,standard1",
            "--rule freestyle",
            "p2",
            12,
            "otherwise than --rule",
        ),
        ("", "--rule exact", "p2", 12, ""),
        ("1,Freestyle15", "", "p1", 11, "runs on"),
        (
            "1,Caro",
            "",
            "p1",
            11,
            "line 15: the rule \"Caro\" is not played",
        ),
    ] {
        let (shown, notes) = load(overline(footer), options);
        assert_eq!(shown["result"], winner, "{footer}");
        assert_eq!(shown["history"].as_array().unwrap().len(), plies);
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{notes}"
        );
    }
}

#[test]
fn the_header_of_a_psq_file_names_the_opener_and_the_programs() {
    let (shown, _) = load("Piskvorky 4x4, 0:0, 1\n2,1,0\n-1\n", "--connect 3");
    assert_eq!(shown["position"], ".O../..../..../....");
    assert_eq!((&shown["turn"], &shown["connect"]), (&json!(1), &json!(3)));
    let home = home();
    home.run("--turn 2 -b r1 -s game.psq", "1 1\nq\n");
    assert!(
        home.read("game.psq")
            .starts_with("Piskvorky 3x3, 11:0, 1\n2,2,0\n")
    );
}

#[test]
fn a_list_is_read_from_spreadsheets_and_clubs() {
    for file in [
        "7,7,\n6,8,\n5,9,\n",
        "7,7, 6,8, 5,9",
        "\"7,7\",\"6,8\",\"5,9\"",
        "\"7\",\"7\"\n6;8\n,\n(5, 9)",
        "1) 7,7 # good\n2) 6,8?! 3) 5,9??",
        "1. 7,7, 2. 6,8, 3. 5,9",
        "1,h8,i9\n2,j10",
        "h8i9j10",
        "H8_I9_J10",
    ] {
        let (shown, notes) = load(file, "--size 15");
        assert_eq!(
            (&shown["history"], notes.as_str()),
            (&json!(["7,7", "6,8", "5,9"]), ""),
            "{file}"
        );
    }
    for file in [
        "Final of 12 March 2024\n1,1",
        "row,col\n1,1",
        "x,y\n1,1",
        "1,1 *",
    ] {
        let (shown, notes) = load(file, "");
        assert_eq!(shown["history"], json!(["1,1"]));
        assert!(notes.contains("line 1"), "{notes}");
    }
    for slip in ["1,l", "O,O", "1,one", "NaN,1", "b", "1,1,0", "play 0,0"] {
        assert_refused(&format!("{slip}\n2,2\n"), "", "line 1");
    }
    assert_eq!(load("My game\n# rule: exact\n1,1", "").0["rule"], "exact");
    assert_refused("h8i9j10", "", "give --size");
}

#[test]
fn a_position_may_have_a_title_and_quoted_cells() {
    let home = home();
    home.write(
        "position",
        "Puzzle 1\n\"X\",\".\",\".\"\n.O. # centre\n...\n",
    );
    home.run("-c position --show", "")
        .assert_complains(0, "title")
        .assert_says("X to play");
}

#[test]
fn a_file_of_several_games_gives_the_first_or_the_one_asked_for() {
    for (file, options) in [
        (
            "Round 1\nPiskvorky 15x15, 0:0, 0\n8,8,0\n-1\nPiskvorky 15x15, 0:0, 0\n8,8,0\n2,1,0\n3,1,0\n4,1,0\n",
            "",
        ),
        ("(;GM[4]C[(;];B[hh])\n(;GM[4];B[hh];W[ba];B[ca];W[da])", ""),
        ("h8i9j10\nh8b15c15d15\n", "--size 15"),
    ] {
        let (first, notes) = load(file, options);
        assert!(
            first["history"][0] == "7,7" && notes.contains("holds 2 games"),
            "{notes}"
        );
        let (second, _) = load(file, &format!("{options} --game 2"));
        assert_eq!(second["history"], json!(["7,7", "0,1", "0,2", "0,3"]));
        assert_refused(file, &format!("{options} --game 3"), "no game 3");
    }
    assert_refused("0,0 0,1 1,1\n2,2 1,1 2,0\n", "", "line 2");
}

#[test]
fn the_main_line_of_an_sgf_file_is_read() {
    for file in [
        &b"(;GM[4]SZ[15];B[hh];W[ii])"[..],
        b"(;GM[4]SZ[15]B[hh]W[ii])",
        b"(\n;GM[1]SZ[15:15]\n;B [hh];;W[ii];B[])\n",
        b"(;C[\xd5\x5c];B[hh]C[\xd5\x5d more];W[ii])",
    ] {
        assert_eq!(load(file, "").0["history"], json!(["7,7", "8,8"]));
    }
    let (shown, notes) = load(
        "(;FF[4]GM[4]SZ[15]RU[Renju]\n;B[hh];W[ig]C[see [1\\]](;B[jf];W[gg])(;B[ii]))",
        "",
    );
    assert_eq!(shown["history"], json!(["7,7", "6,8", "5,9", "6,6"]));
    assert_eq!((&shown["rule"], notes.as_str()), (&json!("renju"), ""));

    let (shown, _) = load("(;GM[4]SZ[4]RU[1]RE[W+R]AB[aa:ba]AW[dd];W[ab])", "");
    assert_eq!(shown["position"], "XX../O.../..../...O");
    assert_eq!(
        (&shown["rule"], &shown["result"]),
        (&json!("exact"), &json!("p2"))
    );
}

#[test]
fn an_sgf_file_that_is_no_game_of_ours_is_refused_with_the_cause() {
    for (file, cause) in [
        ("(;GM[1]SZ[19];B[dd])", "another game"),
        ("(;GM[4]SZ[15:10])", "square"),
        (
            "(;GM[4];B[hh]\n;B[ii])",
            "line 2: a side passes or moves twice",
        ),
        ("(;GM[4];B[hh];W[hh])", "taken"),
        ("(;GM[4];B[zz])", "a cell of the board"),
        ("(;GM[4];B[hh];AB[aa])", "added or removed"),
        ("(;GM[4];B[hh]", "ends before"),
        ("(;GM[4];B[hh", "a property"),
    ] {
        assert_refused(file, "", cause);
    }
    assert_refused(&"(;".repeat(500_000), "", "ends before");
    assert_refused("<?xml version=\"1.0\"?>\n<database>", "", ".sgf");
}

/// The file that `-s` makes of an SGF file, without its line breaks.
fn saved_again(file: impl AsRef<[u8]>) -> String {
    let home = home();
    home.write("a.sgf", file);
    home.run("-t a.sgf -s b.sgf", "");
    home.read("b.sgf").replace('\n', "")
}

#[test]
fn an_sgf_file_is_written_back_with_all_that_it_held() {
    let file = r"(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[1]CONNECT[4]AB[aa][ba]AW[cc]PL[W]PB[Ada]XY[1][2]TE[five]RE[B+1]C[Root]
;W[hh]BM[2]LB[aa:A][bb:\:\]]ZZ[]C[see [1\] \\](;B[ig]TE[1];W[gg])(;C[or];B[ii]DO[](;W[dd])(;W[ee])))";
    assert_eq!(saved_again(file), file.replace('\n', ""));
}

#[test]
fn sgf_text_is_decoded_by_its_charset_and_a_bad_variation_costs_no_move() {
    let saved = saved_again(b"(;GM[4]CA[gb2312]PB[\xba\xda];B[hh](;W[ii])(;W[aa];B[hh]C[taken]))");
    assert!(
        saved.ends_with(r"PB[黑];B[hh](;W[ii])(;W[aa]C[B[hh\]C[taken\]]))"),
        "{saved}"
    );
    assert!(saved_again(b"(;GM[4]CA[UTF-8]PB[Andr\xe9];B[hh])").contains("PB[André]"));
}

#[test]
fn a_pgn_says_that_it_drops_labels() {
    let home = home();
    home.write("a.sgf", "(;GM[4];B[hh]LB[aa:A])");
    home.run("-t a.sgf", "s b.pgn\n")
        .assert_says("leaves out the labels");
}

#[test]
fn openings_are_offsets_strings_or_cells() {
    let home = home();
    let options = "--size 20 --match 1 -b r1 -n r1 --openings openings -s log";
    for (line, cells) in [
        ("-7,-8, -6,-9, -3,-9", "2,3 1,4 1,7 "),
        ("0,0,1,0,1,3", "10,10 10,11 13,11 "),
        ("0,0, 1,0, 1,3", "10,10 10,11 13,11 "),
        ("0,0 1,0 1,3", "0,0 1,0 1,3 "),
        ("d18e19h19", "2,3 1,4 1,7 "),
    ] {
        home.write("openings", line);
        home.json(options);
        assert!(home.read("log").contains(&format!("\n{cells}")), "{line}");
    }
    for (line, cause) in [
        ("0,0, 1", "odd count"),
        ("0,0, 10,0", "off the board"),
        ("0,0, 0,0", "taken"),
    ] {
        home.write("openings", format!("\n{line}"));
        home.run(options, "")
            .assert_complains(1, "line 2")
            .assert_complains(1, cause);
    }
}
