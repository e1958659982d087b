//! The study board: stepping, variations and notes, and the files that keep them.

use serde_json::{Value, json};

use crate::support::Home;
use crate::{PROGRAMS, SAMPLES, Sample, resumable};

/// For each game, another second move and a reply to it, as files write them.
const OTHER_LINES: [[&str; 2]; 3] = [["a7-a6", "g2-h3"], ["a", "C"], ["0,0", "2,2"]];

/// The formats that hold a whole game, for each game.
const FORMATS: [&[&str]; 3] = [&["pgn"], &["pgn", "ogn"], &["pgn", "sgf"]];

/// Text that each format could take for its own syntax.
const AWKWARD: &str = r#"a } b { (c) [Event "é"] é] (;B[aa]) \] &#125; — “d”… \"#;

/// Each game, with its other line as input.
fn games() -> impl Iterator<Item = (Sample, [&'static str; 2], String)> {
    let lines = SAMPLES.into_iter().zip(OTHER_LINES);
    lines.map(|(sample, line)| {
        // In Awalé a letter may be a command.
        let input = line.map(|mv| match mv {
            "a" => "1",
            "C" => "3",
            other => other,
        });
        (sample, line, input.join("\n") + "\n")
    })
}

fn history(home: &Home, file: &str) -> Value {
    home.json(&format!("--show -t {file}"))["history"].take()
}

/// What follows the tags, on one line, without the star of an unfinished game.
fn moves_of(home: &Home, file: &str) -> String {
    let text = home.read(file);
    let (_, moves) = text.split_once("\n\n").unwrap();
    let words = moves.split_whitespace().filter(|&word| word != "*");
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_in_the_middle_starts_a_variation_that_can_be_promoted_and_deleted() {
    for (sample, [x, y], other) in games() {
        let (home, [a, b, c]) = (sample.home(), sample.written);
        let commands = "s tried.pgn\npromote\ns promoted.pgn\nbelow\ndelete\ns deleted.pgn\nundo\ns back.pgn\n";
        home.run("", sample.input(3) + "prev\nprev\n" + &other + commands);
        assert_eq!(
            moves_of(&home, "tried.pgn"),
            format!("1. {a} {b} (1... {x} 2. {y}) 2. {c}")
        );
        assert_eq!(history(&home, "tried.pgn"), json!(sample.written));
        assert_eq!(
            moves_of(&home, "promoted.pgn"),
            format!("1. {a} {x} (1... {b} 2. {c}) 2. {y}")
        );
        assert_eq!(moves_of(&home, "deleted.pgn"), format!("1. {a} {x} 2. {y}"));
        assert_eq!(home.read("back.pgn"), home.read("promoted.pgn"));
    }
}

#[test]
fn every_way_of_stepping_leads_where_it_says() {
    for (sample, [x, y], _) in games() {
        let (home, [a, b, c]) = (sample.home(), sample.written);
        home.write("g.pgn", format!("1. {a} {b} (1... {x} 2. {y}) 2. {c}"));
        for (steps, line) in [
            ("start\nnext 2", &[a, b][..]),
            ("prev 2\nvariation\nend", &[a, x, y]),
            ("prev 2\nvariation 1\nend\nend", &[a, b, c]),
            ("précédent\nbelow", &[a, x]),
            ("goto #4\nabove", &[a, b]),
            ("prev 99\nprev\nvariation\ngoto #9\nnext 0", &[]),
        ] {
            home.run("-t g.pgn", format!("tag Round 1\n{steps}\n"));
            assert_eq!(resumable(&home), line, "{steps}");
        }
    }
}

#[test]
fn undo_still_takes_a_move_back_and_goto_keeps_the_game() {
    for (sample, [x, y], other) in games() {
        let (home, [a, b, c]) = (sample.home(), sample.written);
        home.run("-s undone.pgn", sample.input(3) + "u\nu\n" + &other);
        assert_eq!(moves_of(&home, "undone.pgn"), format!("1. {a} {x} 2. {y}"));

        home.run(
            "-s list",
            sample.input(3) + "goto 2\n" + &other + "s whole.pgn\n",
        )
        .assert_says("leaves out");
        assert_eq!(history(&home, "list"), json!([a, x, y]));
        assert_eq!(
            moves_of(&home, "whole.pgn"),
            format!("1. {a} {b} (1... {x} 2. {y}) 2. {c}")
        );

        home.write("noted.pgn", format!("1. {a} {b} 2. {c} {{ best }}"));
        home.run("-t noted.pgn -s noted.pgn", format!("u\nu\n{other}"));
        assert_eq!(
            moves_of(&home, "noted.pgn"),
            format!("1. {a} {x} (1... {b} 2. {c} {{ best }}) 2. {y}")
        );
    }
}

#[test]
fn the_computer_waits_while_one_steps_and_answers_a_new_move() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("g", sample.file(2));
        home.run(
            "-t g -n r1 -s out.pgn",
            "prev\nprev\nnext\nstart\n".to_owned() + &sample.input(1),
        )
        .assert_says("The computer waits");
        assert_eq!(
            moves_of(&home, "out.pgn"),
            format!("1. {}", sample.written[..2].join(" "))
        );

        home.run(
            "-t g -n r1 -s out",
            format!("prev\nnext\n{}\n", sample.typed[2]),
        );
        assert_eq!(home.read("out").lines().count(), 4);
    }
    let home = SAMPLES[2].home();
    home.run("-n r1", "1 1\nstart\n0 0\n");
    let line = resumable(&home);
    assert_eq!((line.len(), &*line[0]), (2, "0,0"));
}

#[test]
fn notes_survive_every_format_that_holds_them_and_a_resume() {
    for ((sample, [x, _], other), formats) in games().zip(FORMATS) {
        let home = sample.home();
        let notes = format!(
            "comment {AWKWARD}\nsign ?!\ntag Event {AWKWARD}\ntag MyOwn a:b\nstart\ncomment first\ngoto #4\n"
        );
        home.run(
            "",
            sample.input(3) + "prev 2\n" + &other + &notes + "s first.pgn\n",
        );
        assert_eq!(resumable(&home), [sample.written[0], x]);
        home.run("--resume", "s resumed.pgn\n");
        assert_eq!(home.read("resumed.pgn"), home.read("first.pgn"));
        for format in formats {
            home.run(&format!("-t first.pgn -s g.{format}"), "");
            let output = home.run("", format!("load g.{format}\ns again.pgn\ntag\ntree\n"));
            assert_eq!(home.read("again.pgn"), home.read("first.pgn"), "{format}");
            let shown = output
                .stdout
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            for note in [
                format!("?! {{{AWKWARD}}})"),
                format!("Event: {AWKWARD}"),
                "MyOwn: a:b".into(),
            ] {
                assert!(shown.contains(&note), "{format}: {note}\n{shown}");
            }
        }
        home.run("-t first.pgn", "prev\ns list\n")
            .assert_says("leaves out");
        assert_eq!(home.read("list"), sample.file(3));
    }
}

#[test]
fn a_comment_of_several_lines_starts_no_other_game() {
    for sample in &SAMPLES {
        let (home, [a, b, _]) = (sample.home(), sample.written);
        let comment = "{ see\n# game 2: 1-0\n[Event \"x\"]\n(;B[aa])\n1. z }";
        home.write("g.pgn", format!("[Event \"e\"]\n\n1. {a} {comment} {b}\n"));
        let output = home.run("-t g.pgn -s out.pgn", "");
        assert!(output.stderr.is_empty(), "{}", output.stderr);
        assert!(home.read("out.pgn").contains(comment));
        assert_eq!(history(&home, "out.pgn"), json!([a, b]));
    }
}

#[test]
fn a_finished_game_stays_open_and_is_saved_only_once_it_is_annotated() {
    let home = SAMPLES[2].home();
    let game = "(;GM[4]SZ[3]PB[Ada]PW[Max];B[aa];W[ba];B[bb];W[ca]C[loses];B[cc])";
    home.write("g.sgf", game);
    home.run("-t g.sgf -s g.sgf", "prev\nend\nprev\n")
        .assert_says("X: Ada   O: Max")
        .assert_says("loses");
    assert_eq!(home.read("g.sgf"), game);
    home.write("open", "1,1 0,0");
    home.run("-t open", "prev\nnext\n");
    assert!(home.saves("save").is_empty());

    home.run("-t g.sgf -d", "comment wins\n");
    home.run("--resume", "tree\n").assert_says("{wins}");
}

#[test]
fn a_result_goes_with_its_line() {
    for (sample, _, other) in games() {
        let home = sample.home();
        let commands = "s kept.pgn\npromote\ns open.pgn\nbelow\npromote\ns back.pgn\n";
        home.run("", sample.input(3) + "resign\nprev 2\n" + &other + commands);
        let results = ["kept", "open", "back"]
            .map(|name| home.json(&format!("--show -t {name}.pgn"))["result"].take());
        assert_eq!(results, [json!("p1"), Value::Null, json!("p1")]);
    }
}

#[test]
fn a_pgn_holds_its_start_and_may_hold_several_games() {
    for (program, options, input) in [
        (PROGRAMS[0], "--turn 2", "g7-g6\n"),
        (PROGRAMS[1], "--turn 2 --rule coursework", "2\n"),
        (
            PROGRAMS[2],
            "--size 9 --connect 4 --rule exact --turn 2",
            "8 7\n",
        ),
    ] {
        let home = Home::new(program);
        home.run("-s usual.pgn", "");
        home.run(&format!("{options} -s g.pgn"), input);
        let expected = home.json("--resume --show");
        home.write("both.pgn", home.read("usual.pgn") + &home.read("g.pgn"));
        let shown = home.json("--show -t both.pgn --game 2");
        for key in ["position", "turn", "history", "rule", "connect"] {
            assert_eq!(shown[key], expected[key], "{key}");
        }
        home.run("", "load both.pgn --game 2\ns again.pgn\n");
        assert_eq!(home.read("again.pgn"), home.read("g.pgn"));
    }
}

#[test]
fn load_takes_a_position_too_and_a_failure_leaves_the_game() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.write("bad", "{ never closed");
        home.run(
            "",
            sample.input(2) + "p board\nload bad\nload missing\ns kept\nnew\nload board\np again\n",
        )
        .assert_complains(0, "missing: cannot read it");
        assert_eq!(home.read("kept"), sample.file(2));
        assert_eq!(home.read("again"), home.read("board"));
    }
}

#[test]
fn nesting_is_read_up_to_its_limit_and_refused_beyond() {
    for (sample, [x, _], _) in games() {
        let (home, [a, b, c]) = (sample.home(), sample.written);
        let nested = |depth: usize| {
            format!(
                "1. {a} {b} {}{} 2. {c}",
                format!("(1... {x} ").repeat(depth),
                ")".repeat(depth)
            )
        };
        home.write("g.pgn", nested(1000));
        assert_eq!(history(&home, "g.pgn"), json!(sample.written));
        for depth in [1001, 30_000] {
            home.write("g.pgn", nested(depth));
            home.run("--show -t g.pgn", "")
                .assert_complains(1, "the limit is 1000");
        }
    }
    let home = SAMPLES[2].home();
    home.write(
        "g.sgf",
        format!("(;GM[4]{}{})", "(;".repeat(30_000), ")".repeat(30_000)),
    );
    home.run("--show -t g.sgf", "")
        .assert_complains(1, "the limit is 1000");
}

#[test]
fn a_library_of_thirty_thousand_moves_is_kept_whole() {
    let cell = |index: usize| {
        String::from_iter([index % 15, index / 15].map(|own| char::from(b'a' + own as u8)))
    };
    let mut library = "(;GM[4]SZ[15]".to_owned();
    for first in 0..150 {
        library += &format!("(;B[{}]", cell(first));
        library.extend(
            (0..201)
                .filter(|&own| own != first)
                .map(|own| format!("(;W[{}])", cell(own))),
        );
        library += ")";
    }
    let home = SAMPLES[2].home();
    home.write("a.sgf", library.clone() + ")");
    home.run("-t a.sgf -s b.pgn", "");
    home.run("-t b.pgn -s c.sgf", "");
    let moves = |file: &str| file[file.find("(;B").unwrap()..].replace('\n', "");
    assert!(moves(&home.read("c.sgf")) == moves(&library) + ")");
}

#[test]
fn a_tag_that_repeats_the_result_keeps_the_resignation() {
    let home = SAMPLES[0].home();
    home.run("-s game.pgn", "b2-b3\nresign\ntag Result 1-0\n");
    assert!(
        home.read("game.pgn")
            .contains("[Termination \"resignation\"]")
    );
}
