use crate::{AFTER_THE_CLICK, COURSEWORK, grid, home};

const MBF: &[u8] = &[7, 7, 0, 3, 2, 1, 2, 3, 4, 6];

#[test]
fn every_form_of_a_layout_loads_as_the_same_board() {
    let utf16: Vec<u8> = format!("\u{feff}{COURSEWORK}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let forms: [(&str, Vec<u8>); 11] = [
        (
            "a.txt",
            format!(
                "\u{feff}# a note\r\n\r\n {}",
                COURSEWORK.trim().replace('\n', "\t\r\n")
            )
            .into(),
        ),
        ("a.txt", utf16),
        ("a.txt", COURSEWORK.replace("...", "…").into()),
        (
            "a.txt",
            COURSEWORK.replace('.', ". ").replace('*', "* ").into(),
        ),
        (
            "a.txt",
            "0111000/01*1000/0222000/01*1000/0111000/0001110/0001*10".into(),
        ),
        ("a.MBF", MBF.into()),
        ("a.mbf", vec![7, 7, 0, 3, 4, 6, 2, 1, 2, 3]),
        ("a", MBF.into()),
        ("a.txt", "7x7:0,1,u0040010000020\n".into()),
        ("a.txt", "7N3:0,1,M948F8D9093B10".into()),
        ("a.txt", "7x7n3aX0Y1:0040010000020".into()),
    ];
    let home = home();
    home.write("moves", "1 0\n");
    for (name, content) in forms {
        home.write(name, &content);
        assert_eq!(
            grid(&home.json(&format!("--load {name} -t moves --show --save copy"))),
            AFTER_THE_CLICK,
            "{content:?}"
        );
        assert_eq!(home.read("copy"), COURSEWORK);
    }
}

#[test]
fn a_game_id_may_be_typed_and_opens_its_start() {
    assert_eq!(
        grid(&home().json("--load 7x7:0,1,m948f8d9093b10 --show")),
        AFTER_THE_CLICK
    );
}

#[test]
fn mbf_is_written_column_first_and_high_byte_first() {
    let home = home();
    home.json("--load board --save a.mbf --show");
    assert_eq!(std::fs::read(home.path("a.mbf")).unwrap(), MBF);
    home.json("--rows 20 --cols 40 --bombs 300 --first-click any --seed 1 --save b.mbf --show");
    home.json("--rows 20 --cols 40 --bombs 300 --first-click any --seed 1 --save b.txt --show");
    home.json("--load b.mbf --save c.txt --show");
    assert_eq!(
        std::fs::read(home.path("b.mbf")).unwrap()[..4],
        [40, 20, 1, 44]
    );
    assert_eq!(home.read("b.txt"), home.read("c.txt"));
    home.run("--cols 256 --save wide.mbf", "")
        .assert_complains(1, "at most 255");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let long_row = ".".repeat(1001);
    let cases: [(&str, &str, &[u8], &str); 24] = [
        ("--load", "a", b"", "a: found nothing"),
        (
            "--load",
            "a",
            b"..*\n..\n",
            "line 2: found a row of length 2, expected 3",
        ),
        ("--load", "a", b"..\n.\x1b\n", "line 2: found \"\\u{1b}\""),
        (
            "--load",
            "a",
            b"*2\n..\n",
            "line 1: found 2 in column 1, expected 1",
        ),
        ("--load", "a", b"**\n", "too many bombs"),
        ("--load", "a", long_row.as_bytes(), "from 1 to 1000"),
        ("--load", "a", b"2x1x1\nHH\n", "--odds reads it"),
        ("--load", "a.mbf", &MBF[..9], "length of 9, expected 10"),
        ("--load", "a.mbf", &[0, 7, 0, 0], "from 1 to 1000"),
        (
            "--load",
            "a.mbf",
            &[7, 3, 0, 1, 2, 3],
            "row 3, column 2 is off the board",
        ),
        ("--load", "a.mbf", &[7, 7, 0, 2, 2, 1, 2, 1], "given twice"),
        ("--load", "a", b"30x16n99#12345", "random seed"),
        ("--load", "a", b"9x9:r10,u,0123", "random seed"),
        ("--load", "a", b"7x7:u004001", "length 6, expected 13"),
        ("--load", "a", b"7x7:2,1,u0040010000020", "holds a bomb"),
        ("--load", "a", b"7x7:u0040010000021", "past the last cell"),
        ("--odds", "a", b"HH\n", "such as 30x16x99"),
        ("--odds", "a", b"2x2x1\nHH\n", "height of 2, but found 1"),
        ("--odds", "a", b"2x1x1\nH9\n", "line 2: found \"9\""),
        ("--odds", "a", b"3x1x1\nH2H\n", "impossible position"),
        (
            "--load board -t",
            "a",
            b"1 0\n7 0\n",
            "line 2: cannot play \"7 0\": 7 0 is off the board",
        ),
        (
            "--load board -t",
            "a",
            b"1\n0\n",
            "line 1: found \"1\", expected \"ROW COL\"",
        ),
        ("--load board -t", "a", b"1 2\n0 0\n", "the game is over"),
        (
            "--load board -t",
            "a",
            &b"f 0 0\n".repeat(100_001),
            "limit is 100000 moves",
        ),
    ];
    let home = home();
    for (option, name, content, cause) in cases {
        home.write(name, content);
        assert_eq!(
            home.run(&format!("{option} {name}"), "")
                .assert_complains(1, cause)
                .stdout,
            ""
        );
    }
    home.run("--load /dev/zero", "")
        .assert_complains(1, "16 MiB");
    home.run("--load nothing --lang fr", "")
        .assert_complains(1, "introuvable");
}

#[test]
fn a_move_file_is_read_as_people_write_it() {
    let home = home();
    home.write(
        "moves",
        "# game\r\n1. 1,0; 2. F 1 2\r\n\r\n 1 2 \r\n1\u{a0}0",
    );
    let shown = home.json("--load board -t moves --show");
    assert_eq!(shown["history"], serde_json::json!(["1 0", "f 1 2"]));
    assert_eq!(shown["status"], "playing");
}

#[test]
fn a_loaded_layout_is_not_moved_by_a_first_click() {
    let home = home();
    home.write("moves", "f 3 2\nf 0 0\n1 2\n");
    let shown = home.json("--load board --first-click open -t moves --show");
    assert_eq!(shown["status"], "lost");
    assert_eq!(
        grid(&shown),
        "FHHHHHH/HH*HHHH/HHHHHHH/HHFHHHH/HHHHHHH/HHHHHHH/HHHH*HH"
    );
}

#[test]
fn a_layout_is_saved_once_it_is_laid() {
    let home = home();
    home.run("--save out", "q\n")
        .assert_says("No layout was saved");
    assert!(!home.path("out").exists());
    home.run("--save out --level expert", "3 3\n");
    assert_eq!(home.read("out").matches('*').count(), 99);
    home.write("moves", "3 3");
    assert_eq!(
        grid(&home.json("--load out -t moves --show")),
        grid(&home.json("--resume --show"))
    );
    // The boards could not be dealt, so this error shows that the file is checked first.
    home.run(
        "--generate 1 --rows 2 --cols 2 --bombs 2 --no-guess --save missing/out",
        "",
    )
    .assert_complains(1, "cannot write");
    home.run("--save missing/out", "0 0\n")
        .assert_complains(1, "cannot write");
    home.run("--load board --save /dev/full", "1 0\n")
        .assert_complains(1, "no space left");
    assert_eq!(grid(&home.json("--resume --show")), AFTER_THE_CLICK);
}

#[test]
fn every_version_of_the_save_still_loads() {
    for save in [
        include_str!("version-1.save"),
        include_str!("version-2.save"),
    ] {
        let home = home();
        home.write(&format!("{}/1.save", home.saves_folder()), save);
        home.run("--resume", "b\n")
            .assert_says("Time: 1:05")
            .assert_says("resumed: 7x7, 3 bombs, after 2 moves");
        assert_eq!(
            home.json("--resume --show")["history"],
            serde_json::json!(["1 0", "f 1 2", "0 2"])
        );
    }
}

#[test]
fn a_save_that_breaks_the_rules_is_set_aside() {
    for (sound, damaged) in [
        ("bombs 3", "bombs 4"),
        ("move 1 0", "move 1 2"),
        ("rows 7", "rows 6"),
        ("start 1 0", "start 9 9"),
    ] {
        let home = home();
        home.write(
            &format!("{}/1.save", home.saves_folder()),
            include_str!("version-1.save").replace(sound, damaged),
        );
        home.run("--resume", "").assert_complains(1, "damaged");
        assert_eq!(home.saves("damaged").len(), 1);
    }
}
