//! Every option, with every command, is obeyed, noted or refused.
//!
//! The options are those of `--help`. One is obeyed if it changes what the command prints or
//! writes. The few that change only how the work is done are listed with their reason.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::PROGRAMS;
use crate::support::Home;

/// A program's commands, each as its shortest run, and the files that its options name.
struct Program {
    path: &'static str,
    /// The first is a game, which is given `input`.
    commands: &'static [&'static str],
    input: &'static str,
    files: &'static [(&'static str, &'static str)],
    /// Values that differ from those of [`VALUES`].
    values: &'static [&'static str],
}

const TWO_PLAYER_COMMANDS: [&str; 10] = [
    "-n r3 -p 2",
    "--show",
    "--stats",
    "--best -b r3 -p 2",
    "--perft 3",
    "--review -t game --time 1",
    "--match 2 -b r3 -n r2 -p 2 -s log",
    "--engine -b r3 -p 2",
    "--bench",
    "--grow-book 2 --book-nodes 200 --out book",
];

/// A request for a move, in either protocol.
const REQUESTS: &str = "go\nSTART 7\nBEGIN\n";

/// Each option that takes a value, with one that is not its default.
const VALUES: &[&str] = &[
    "--theme light",
    "--pegs black-white",
    "--notation letters",
    "--game 2",
    "--open 1",
    "--forget 1",
    "--grade 1",
    "--count 1",
    "-b r1",
    "-n r1",
    "-c position",
    "--turn 2",
    "-t moves",
    "-s out",
    "-p 3",
    "-h 1",
    "-g 50",
    "--time 2",
    "--threads 2",
    "--hash 2",
    "--perft 1",
    "--match 2",
    "--openings moves",
    "--jobs 1",
    "--sprt 0,10",
    "--seed 2",
    "--lang fr",
    "--color always",
    "--print man",
    "--learn 2",
    "--grow-book 1",
    "--book-nodes 2000",
    "--out out",
    "--model 64",
    "--pace 1",
    "--clock 60+0",
    "--opening swap2",
    "--host 0",
    "--join 127.0.0.1:1/no-code",
    "--name Ada",
    "--build-endgames 2",
    "--train 5",
    "--from agent",
    "--learner table",
    "--rate 0.5",
    "--discount 0.5",
    "--exploration 0.9",
    "--memory 1",
    "--curve curve",
    "--length 3",
    "--digits 5",
    "--tries 9",
    "--code 6543",
    "--strategy entropy",
    "--level intermediate",
    "--first-click any",
    "--save out",
    "--solve 1",
    "--effort 2",
    "--generate 1",
];

/// Options that are obeyed, and yet may leave the output as it is.
const UNSEEN: [(&[&str], &str); 5] = [
    (
        &[
            "--jobs",
            "--threads",
            "--hash",
            "--memory",
            "--pace",
            "--speed",
        ],
        "they share out work, memory or time",
    ),
    (
        &["--lang", "--color", "--theme", "--ascii", "--notation"],
        "the output may have no word, style or symbol",
    ),
    (&["--seed"], "these players may draw nothing at random"),
    (
        &["--time", "-p", "-h", "--no-endgames", "--effort"],
        "a search may find the same move with them",
    ),
    (&["--new"], "it declines a saved game, and there is none"),
];

/// The same for one command only.
const UNSEEN_WITH: [(&str, &[&str], &str); 6] = [
    (
        "--match",
        &["--clock"],
        "these players are done long before their share of it",
    ),
    ("--show", &["--flags"], "this board has no mark"),
    (
        "--review",
        &["--flip", "--rule"],
        "this game has no turning point to draw, and no move on which the rules differ",
    ),
    (
        "--engine",
        &["-a", "--rule", "--connect"],
        "one move need not differ",
    ),
    ("--demo", &["-a"], "it is for r3, and these players are not"),
    (
        "--perft",
        &["--rule"],
        "the rules part later than three plies",
    ),
];

/// An option may matter only in some games: `-n` with `--best`, when the second side is to move.
const CIRCUMSTANCES: [&str; 5] = [
    "",
    "--json",
    "-t moves",
    "-c position",
    "-c position --json",
];

#[derive(PartialEq)]
enum Answer {
    Refused,
    Noted,
    Output(Vec<String>),
}

impl Program {
    fn run(&self, args: &str, flag: &str) -> Answer {
        let home = Home::new(self.path);
        self.files
            .iter()
            .for_each(|(name, text)| home.write(name, text));
        let seed = if args.contains("--seed") {
            ""
        } else {
            "--seed 1"
        };
        let mut command = home.command(&format!("{args} {seed}"));
        let output = std::fs::File::create(home.path("stdout")).unwrap();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(output)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let input = if args.starts_with("--engine") {
            REQUESTS
        } else {
            self.input
        };
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        let mut said = String::new();
        errors.read_line(&mut said).unwrap();
        if said.contains(&format!(": {flag} has no effect")) {
            // The note comes before the work, which need not be waited for.
            child.kill().unwrap();
            child.wait().unwrap();
            return Answer::Noted;
        }
        errors.read_to_string(&mut said).unwrap();
        match child.wait().unwrap().code() {
            Some(0) => {}
            Some(1 | 2) if !said.is_empty() => return Answer::Refused,
            status => panic!("{args}: {status:?} {said}"),
        }
        let written = ["stdout", "out", "out.rawvf", "curve", "learnt", "log"]
            .map(|name| std::fs::read(home.path(name)).unwrap_or_default());
        let saves = home
            .saves("save")
            .into_iter()
            .map(|path| std::fs::read_to_string(path).unwrap());
        let text = String::from_utf8_lossy(&written.concat()).into_owned()
            + &said
            + &saves.collect::<String>();
        Answer::Output(text.lines().map(without_timings).collect())
    }

    fn check(&self, shared: &[&str]) {
        let help = Home::new(self.path).run("--help", "").stdout;
        let flags: Vec<&str> = help
            .lines()
            .filter(|line| line.starts_with("  -"))
            .map(|line| line.split([' ', ',']).nth(2).unwrap())
            .collect();
        assert!(flags.len() > 20);
        let mut ignored = Vec::new();
        for command in shared.iter().chain(self.commands) {
            let plain = CIRCUMSTANCES.map(|more| {
                std::cell::LazyCell::new(move || self.run(&format!("{command} {more}"), ""))
            });
            assert!(
                matches!(*plain[0], Answer::Output(_)),
                "{command} does not run"
            );
            for &flag in flags
                .iter()
                .filter(|&&flag| !command.split(' ').any(|word| word == flag))
            {
                if UNSEEN.iter().any(|(flags, _)| flags.contains(&flag)) && *command == "--bench" {
                    // Too slow to run for so little: only a crash would tell.
                    continue;
                }
                let mut values = self.values.iter().chain(VALUES);
                let option = values
                    .find(|value| value.split(' ').next() == Some(flag))
                    .unwrap_or(&flag);
                let changes_something = |(more, plain): (&&str, &Answer)| {
                    matches!(plain, Answer::Output(_))
                        && !more.contains(flag)
                        && self.run(&format!("{command} {more} {option}"), flag) != *plain
                };
                let is_unseen = UNSEEN.iter().any(|(flags, _)| flags.contains(&flag))
                    || UNSEEN_WITH.iter().any(|(start, flags, _)| {
                        command.starts_with(start) && flags.contains(&flag)
                    });
                let is_heeded = self.run(&format!("{command} {option}"), flag) != *plain[0];
                let mut others = CIRCUMSTANCES
                    .iter()
                    .zip(&plain)
                    .skip(1)
                    .map(|(more, plain)| (more, &**plain));
                if !is_heeded && !is_unseen && !others.any(changes_something) {
                    ignored.push(format!("{command} {option}"));
                }
            }
        }
        assert!(ignored.is_empty(), "ignored in silence: {ignored:#?}");
    }
}

/// A line without the figures that depend on the machine, so that only an option can change it.
fn without_timings(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_timing = |place: usize| {
        let unit = words
            .get(place + 1)
            .map_or("", |word| word.trim_end_matches([',', '.', ')', ';']));
        let name = place.checked_sub(1).map_or("", |before| words[before]);
        ["s", "ms", "µs"].contains(&unit)
            || unit.ends_with("/s")
            || ["time", "nps", "milliseconds", "elapsed"].contains(&name)
    };
    let kept = (0..words.len()).filter(|&place| !is_timing(place));
    kept.map(|place| words[place]).collect::<Vec<_>>().join(" ")
}

#[test]
fn gounki() {
    const POSITION: &str = "B1B2B1B2B1B2B1B2B2B1B2B1B2B1B2B1V0V0V0V0V0V0V0B1V0V0V0V0V0V0V0V0\
                            V0V0V0V0V0V0V0V0V0V0V0V0V0V0V0V0N1N2N1N2N1N2N1N2N2N1N2N1N2N1V0V0";
    Program {
        path: PROGRAMS[0],
        commands: &["--tutorial", "--learn 1 --out learnt"],
        input: "b2-b3\nq\n",
        files: &[
            ("position", POSITION),
            ("moves", "b1-c2\n"),
            ("game", "b2-b3\ng7-g6\n"),
        ],
        values: &[],
    }
    .check(&TWO_PLAYER_COMMANDS);
}

#[test]
fn awale() {
    Program {
        path: PROGRAMS[1],
        commands: &[
            "--tutorial",
            "--demo -b r2 -n r2",
            "--train 20 --out learnt",
            "--learn 1 --out learnt",
            "--build-endgames 2",
        ],
        input: "6\nq\n",
        files: &[
            ("position", "1-1-2-5-4-7-1-2-1-4-4-4-6-6-S"),
            ("moves", "C\n"),
            ("game", "F\ne\n"),
        ],
        values: &["--rule coursework"],
    }
    .check(&TWO_PLAYER_COMMANDS);
}

#[test]
fn morpion() {
    Program {
        path: PROGRAMS[2],
        commands: &["--tutorial", "--learn 1 --out learnt"],
        input: "1 1\nq\n",
        files: &[
            ("position", "...\n...\nXO.\n"),
            ("moves", "0,0\n"),
            ("game", "1,1\n0,2\n"),
        ],
        values: &["--size 5", "--connect 4", "--rule exact"],
    }
    .check(&TWO_PLAYER_COMMANDS);
}

#[test]
fn mastermind() {
    Program {
        path: PROGRAMS[3],
        commands: &[
            "",
            "--break",
            "--tutorial",
            "--show",
            "--review -t moves",
            "--evaluate --strategy simple",
            "--bench",
        ],
        input: "1123\n?\n1123\nq\n",
        files: &[("moves", "1234\n")],
        values: &[],
    }
    .check(&[]);
}

#[test]
fn demineur() {
    Program {
        path: PROGRAMS[4],
        commands: &[
            "--plain",
            "--show",
            "--scores",
            "--archive",
            "--autoplay --plain",
            "--odds odds", "--explain odds", "--review -t moves", "--solve 3",
            "--generate 1",
            "--bench",
        ],
        input: "2 2\nq\n",
        files: &[
            ("board", "*....\n.....\n...*.\n*...*\n"),
            // A loss, so that there is a bomb to draw.
            ("moves", "1 1\n0 1\n"),
            (
                ".local/state/ludotheque/demineur-scores.txt",
                include_str!("../demineur/version-1.scores"),
            ),
            ("odds", "3x3x1\n1HH\nHHH\nHHH\n"),
("replay", "RawVF_Version: Rev6\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0.000 lc (40 8)\n0.100 lr (40 8)\n"),
        ],
        values: &[
            "--rows 6",
            "--cols 6",
            "--bombs 20",
            "--load board",
            "--odds odds", "--explain odds", "--replay replay", "--record out.rawvf", "--speed 2", ], }
    .check(&[]);
}
