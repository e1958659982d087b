//! Replays in three formats, built here from their specifications.

use serde_json::{Value, json};

use crate::{COURSEWORK, home};

/// A flag, a 1.5 click, a wasted right click, a left release off the board, a middle chord and a
/// loss, on the coursework's board. Each event is seconds, a code, a row and a column.
const GAME: &str = "0 lc 1 0/0.5 lr 1 0/1 rc 1 2/1.2 mv 0 1/1.3 lc 0 1/1.4 lr 0 1/1.5 rr 0 1/2 rc 0 0/2.1 rr 0 0/\
    3 lc 6 6/3.1 lr 7 7/4 mc 1 1/4.1 mr 1 1/70 lc 3 2/70.25 lr 3 2/71 mv 0 0";
const CODES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];
/// The coursework's bombs are cells 9, 23 and 46.
const BITMAP: [u8; 7] = [0, 0x40, 0x01, 0, 0, 0x02, 0];

fn figures_of_the_game() -> Value {
    json!({
        "rows": 7, "cols": 7, "bombs": 3, "won": false, "seconds": 69.75, "bbbv": 4, "bbbv_solved": 3,
        "left": 3, "right": 2, "double": 2, "effective": 4,
    })
}

/// Milliseconds, code, and pixels across and down.
fn events(script: &str) -> impl Iterator<Item = (i64, &str, [u16; 2])> {
    script.split('/').map(|event| {
        let words: Vec<&str> = event.split(' ').collect();
        let pixel = |word: &str| 16 * word.parse::<u16>().unwrap() + 5;
        let millis = (1000.0 * words[0].parse::<f64>().unwrap()).round();
        (millis as i64, words[1], [pixel(words[3]), pixel(words[2])])
    })
}

fn code(name: &str) -> u8 {
    1 + CODES.iter().position(|&own| own == name).unwrap() as u8
}

pub fn rawvf(header: &str, script: &str) -> String {
    let lines = events(script).map(|(millis, code, [x, y])| {
        format!(
            "{:.3} {code} ({x} {y})\nnumber0 1 1\n",
            millis as f64 / 1000.0
        )
    });
    let board = COURSEWORK.replace('.', "0");
    format!(
        "RawVF_Version: Rev6\nwidth: 7\nHeight: 7\nMines: 3\n{header}Board:\n{board}Events:\n{}",
        String::from_iter(lines)
    )
}

fn old_evf(version: u8) -> Vec<u8> {
    let mut file = vec![version; 1];
    file.extend(vec![0; if version == 3 { 2 } else { 1 }]);
    file.extend([7, 7, 0, 3, 16, 0, 0, 0, 4, 1, 0x10, 0x76]);
    file.extend(b"x\0".repeat(if version >= 2 { 8 } else { 7 }));
    file.extend(BITMAP);
    for (millis, name, pixel) in events(GAME) {
        file.push(code(name));
        file.extend(&millis.to_be_bytes()[5..]);
        file.extend(pixel.map(u16::to_be_bytes).concat());
    }
    file.push(255);
    file
}

fn evf_4() -> Vec<u8> {
    let mut file = [
        &[4, 0x08, 0, 7, 7, 0, 3, 16, 0, 0, 0, 4, 0, 1, 0x10, 0x76][..],
        b"XX",
        &[1; 16],
        &b"x\0".repeat(6),
        &[0, 2, 9, 9],
        &BITMAP,
        b"\0\x01m\0",
    ]
    .concat();
    let (mut now, mut here) = (0, [0_u16; 2]);
    for (millis, name, pixel) in events(GAME) {
        for pause in [(millis - now) / 2, millis - now - (millis - now) / 2] {
            file.push(255);
            file.extend((pause as u16).to_be_bytes());
        }
        file.extend([code(name), 0]);
        file.extend(
            [0, 1]
                .map(|axis| pixel[axis].wrapping_sub(here[axis]).to_be_bytes())
                .concat(),
        );
        (now, here) = (millis, pixel);
    }
    file.extend([83, 0, 0, 0, 1, 9]);
    file
}

fn avf() -> Vec<u8> {
    let mut file = [
        &b"4junk"[..],
        &[6, 6, 6, 0, 3, 2, 3, 4, 3, 7, 5, 127, 9],
        b"[3|W7H7M3|B4T1.00]noise",
    ]
    .concat();
    for (millis, name, [x, y]) in events(GAME) {
        let kind = [1, 3, 21, 9, 145, 33, 65][usize::from(code(name)) - 1];
        file.extend([
            kind,
            0,
            (millis / 1000 + 1) as u8,
            x as u8,
            (millis % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    file.extend([0; 8]);
    file
}

fn binary_files() -> [(&'static str, Vec<u8>); 5] {
    [
        ("0.evf", old_evf(0)),
        ("2.evf", old_evf(2)),
        ("3.evf", old_evf(3)),
        ("4.evf", evf_4()),
        ("a.avf", avf()),
    ]
}

#[test]
fn every_format_gives_the_same_figures_and_board() {
    let home = home();
    for (name, bytes) in binary_files()
        .into_iter()
        .chain([("a.rawvf", rawvf("", GAME).into_bytes())])
    {
        home.write(name, &bytes);
        home.write("unnamed", &bytes);
        assert_eq!(
            home.json(&format!("--replay {name}")),
            figures_of_the_game(),
            "{name}"
        );
        assert_eq!(
            home.json("--replay unnamed"),
            figures_of_the_game(),
            "{name}"
        );
        home.json(&format!("--load {name} --show --save layout"));
        assert_eq!(home.read("layout"), COURSEWORK);
    }
    home.run("--replay a.avf", "")
        .assert_says("lost after 69.75 s, on the bomb at 3 2");
    home.run("--replay a.avf --review", "")
        .assert_says("proved bomb")
        .assert_says("66.2 s before click 4");
}

#[test]
fn what_is_written_reads_back() {
    let home = home();
    home.write("a.avf", avf());
    for name in ["b.evf", "b.rawvf"] {
        home.json(&format!("--replay a.avf --record {name}"));
        assert_eq!(
            home.json(&format!("--replay {name}")),
            figures_of_the_game(),
            "{name}"
        );
    }
    assert!(
        home.read("b.rawvf")
            .contains("Events:\n0.000 lc 1 2 (8 24)\n0.000 lr 1 2 (8 24)\n0.500 rc 3 2 (40 24)\n")
    );
    let written = std::fs::read(home.path("b.evf")).unwrap();
    assert_eq!(
        written[..16],
        [4, 0, 0x80, 7, 7, 0, 3, 16, 0, 0, 0, 4, 0, 1, 0x10, 0x76]
    );
}

#[test]
fn the_rules_of_a_replay_are_obeyed() {
    let home = home();
    let start = "0 lc 1 0/0 lr 1 0/1 rc 1 2/1 rr 1 2";
    let again = "2 rc 1 2/2 rr 1 2/3 rc 1 2/3 rr 1 2/4 mr 0 1";
    for (header, script, expected) in [
        ("", format!("{start}/2 lc 0 1/2 lr 0 1"), [2, 1, 0, 1]),
        (
            "SuperClick: On\n",
            format!("{start}/2 lc 0 1/2 lr 0 1"),
            [1, 1, 1, 2],
        ),
        ("", format!("{start}/2 sc 0 1/2 lr 0 1"), [1, 1, 1, 2]),
        // A third right click flags again, unless a question mark came between.
        ("", format!("{start}/{again}"), [1, 3, 1, 2]),
        ("Marks: On\n", format!("{start}/{again}"), [1, 3, 1, 1]),
        // Lifting the last early flag resets the counts.
        (
            "",
            format!("-3 rc 6 6/-3 rr 6 6/-2 rc 6 6/-2 rr 6 6/-1 rc 5 6/-1 rr 5 6/{start}"),
            [1, 2, 0, 1],
        ),
    ] {
        home.write("a.rawvf", rawvf(header, &script));
        let figures = home.json("--replay a.rawvf");
        assert_eq!(
            json!(["left", "right", "double", "bbbv_solved"].map(|key| &figures[key])),
            json!(expected),
            "{header}{script}"
        );
    }
}

#[test]
fn a_replay_cut_anywhere_is_refused() {
    let home = home();
    for (name, bytes) in binary_files().into_iter().skip(2) {
        for length in (1..bytes.len()).rev().step_by(7) {
            home.write(name, &bytes[..length]);
            home.run(&format!("--replay {name}"), "")
                .assert_complains(1, "cut short");
        }
    }
}

#[test]
fn a_damaged_or_oversized_replay_is_refused_with_its_cause() {
    let home = home();
    let changed = |mut bytes: Vec<u8>, offset: usize, value: u8| {
        bytes[offset] = value;
        bytes
    };
    let text = |from: &str, to: &str| rawvf("", GAME).replacen(from, to, 1).into_bytes();
    let endless = [
        &old_evf(3)[..38],
        &[1, 0, 0, 0, 0, 0, 0, 0].repeat(1_000_001),
    ]
    .concat();
    for (name, bytes, cause) in [
        ("a.evf", Vec::new(), "found nothing"),
        ("a.evf", changed(evf_4(), 0, 9), "version from 0 to 4"),
        ("a.evf", changed(evf_4(), 1, 0x88), "do not win"),
        ("a.evf", changed(evf_4(), 3, 0), "from 1 to 1000"),
        ("a.evf", changed(evf_4(), 6, 4), "counts 4 bombs"),
        ("a.evf", changed(evf_4(), 7, 0), "5 pixels"),
        (
            "a.evf",
            changed(old_evf(3), 38, 100),
            "found 100 at byte 38",
        ),
        ("a.evf", endless, "1000000 events"),
        ("a.avf", changed(avf(), 5, 9), "level"),
        ("a.avf", changed(avf(), 10, 0), "on the board"),
        (
            "a.rawvf",
            text("Height: 7", "Height: 99999999"),
            "from 1 to 1000",
        ),
        ("a.rawvf", text("Mines: 3\n", ""), "no line \"Mines:\""),
        ("a.rawvf", text("00*0000", "00*000"), "line 7"),
        ("a.rawvf", text("(5 21)", "(5"), "expected an event"),
        ("a.rawvf", text("70.000", "1e30"), "too long"),
        (
            "a.rawvf",
            rawvf("", "0 mv 0 0").into_bytes(),
            "opens a cell",
        ),
        ("a.mvf", b"other".to_vec(), "it reads .evf, .avf and .rawvf"),
    ] {
        home.write(name, bytes);
        home.run(&format!("--replay {name}"), "")
            .assert_complains(1, cause);
    }
    home.run("--load a.rawvf", "")
        .assert_complains(1, "opens a cell");
}

#[test]
fn a_recording_survives_resume_and_drops_what_was_undone() {
    let home = home();
    home.run("--load board", "1 0\n4 1\nf 1 2\n3 2\nu\n");
    home.run("--resume --record game.rawvf", "0 1\n0 6\n2 2\n")
        .assert_says("saved to game.rawvf");
    let figures = home.json("--replay game.rawvf");
    assert_eq!(
        json!(["won", "left", "right", "double"].map(|key| &figures[key])),
        json!([true, 4, 1, 1])
    );
}

#[test]
fn a_recording_that_cannot_be_written_is_refused_before_the_game() {
    let home = home();
    home.run("--record game.avf", "")
        .assert_complains(1, ".evf or .rawvf");
    home.run("--rows 256 --record game.evf", "")
        .assert_complains(1, "255 rows");
    home.run("--record missing/game.evf", "")
        .assert_complains(1, "cannot write");
    home.write("a.evf", evf_4());
    home.run("--replay a.evf --record a.evf", "")
        .assert_complains(2, "would replace");
}

#[test]
fn load_opens_a_layout_a_list_of_moves_or_a_replay() {
    let home = home();
    home.write("a.avf", avf());
    home.run(
        "--level expert",
        "15 29\nload board\n1 0\ns moves\nload a.avf\nload missing\n",
    )
    .assert_says("on the bomb at 3 2")
    .assert_complains(0, "no such file");
    home.run("", "load moves\n0 6\n0 2\n2 2\n")
        .assert_says("You won");
}

#[test]
fn a_text_replay_is_refused_where_its_header_proves_it_short() {
    let home = home();
    let start = "0 lc 1 0/0 lr 1 0/2 lc 0 2/2 lr 0 2";
    for header in ["Time: 9.5\n", "Status: won\n", "Status: Lost\n"] {
        home.write("cut.rawvf", rawvf(header, start));
        home.run("--replay cut.rawvf", "")
            .assert_complains(1, "cut short in its events");
    }
    home.write("left.rawvf", rawvf("Time: 3.00\n", start));
    home.run("--replay left.rawvf", "")
        .assert_says("unfinished");

    home.run("--load board --record own.rawvf", "1 0\n0 2\n3 2\n");
    let own = home.read("own.rawvf");
    home.write("cut.rawvf", &own[..=own.trim_end().rfind('\n').unwrap()]);
    home.run("--replay cut.rawvf", "")
        .assert_complains(1, "cut short in its events");
}

#[test]
fn a_replay_that_a_printing_command_replaces_is_kept() {
    let home = home();
    home.write("moves", "1 0\n");
    home.write("best.evf", "precious");
    home.run("--load board -t moves --show --record best.evf", "")
        .assert_complains(0, "held before is kept");
    assert_eq!(
        home.read(".local/state/ludotheque/replaced/best.evf"),
        "precious"
    );
}

#[test]
fn load_takes_the_first_of_several_games() {
    let home = home();
    home.run("--load board", "1 0\ns one\n");
    home.run("--level expert --seed 1", "15 29\ns two\n");
    home.write("both", home.read("one") + &home.read("two"));
    home.run("", "load both\ns again\n");
    assert_eq!(home.read("again"), home.read("one"));
}
