//! Every lesson of the five tutorials, played.

use crate::PROGRAMS;
use crate::support::Home;

/// For each lesson, a legal move that misses its aim, then the moves that meet it. Where the
/// opponent has a choice, the moves that answer each of its replies are all given.
type Script = &'static [(&'static str, &'static str)];

const GOUNKI: Script = &[
    ("f3-e4", "d2-c2"),
    ("d3-d4", "f3-g4"),
    ("d2-e2", "c2-d3"),
    ("d3-d4", "d3*e4-e5-e6"),
    ("d4-c5", "d4-e5"),
    ("b3-d5", "b3-b5"),
    ("d3-d4", "d3+c3-b4"),
    ("d3-c4", "d3*e4-f5-f6"),
    ("b7-b8", "f6#"),
    ("e1-d1", "c1-d2"),
    ("e5-e7", "e5-d6;d6#"),
    ("g5-g6", "c3-c5;c5-b6;b6#"),
    ("d4-d6", "d4-b4"),
    ("d3-d4", "d3-d5;d5-c5;d5-e5"),
    ("e5-e6", "e4-e5;e5-e7;e7#"),
];

const AWALE: Script = &[
    ("A", "C"),
    ("A", "F"),
    ("E", "D"),
    ("C", "E"),
    ("F", "E"),
    ("F", "D"),
    ("F", "D;E;F"),
    ("F", "E"),
    ("F", "E"),
    ("E", "B"),
];

const MORPION: Script = &[
    ("1 2", "0 2"),
    ("0 2", "1 2"),
    ("1 2", "2 0;1 0;0 2"),
    ("4 6", "4 4"),
    ("5 5", "4 6;4 7;4 2"),
    ("0 0", "5 5"),
    ("4 6", "4 5;5 5;1 5;6 5"),
    ("4 5", "4 4;4 5;5 4;4 6;4 1;6 4;1 4"),
    ("3 4", "2 4;3 4;3 3;5 5;6 6;1 1"),
];

const MASTERMIND: Script = &[
    ("1 1", "2 0"),
    ("1 1", "1 2"),
    ("1 2", "1 1"),
    ("1456", "6644"),
    ("1234", "2531"),
    ("1234", "1122"),
    ("1123", "3455"),
    ("3552", "3526"),
];

const DEMINEUR: Script = &[
    ("f 2 3", "f 2 2"),
    ("f 2 3", "2 3;3 2;3 3"),
    ("2 3", "1 2"),
    ("2 1", "2 2"),
    ("f 3 0", "f 2 2"),
    ("2 1", "2 0;2 2;2 4"),
    ("2 1", "2 0;2 3"),
    ("2 1", "3 0;3 1;3 2;3 3"),
    ("2 1", "4 0"),
];

const TUTORIALS: [(&str, &str, Script); 5] = [
    (PROGRAMS[0], "", GOUNKI),
    (PROGRAMS[1], "", AWALE),
    (PROGRAMS[2], "", MORPION),
    (PROGRAMS[3], "", MASTERMIND),
    (PROGRAMS[4], "--plain", DEMINEUR),
];

#[test]
fn every_lesson_refuses_a_miss_and_accepts_a_solution() {
    for (program, at_prompt, script) in TUTORIALS {
        let home = Home::new(program);
        let run = |lang: &str, input: String| {
            home.run(&format!("--tutorial {at_prompt} --lang {lang}"), input)
        };
        for (number, (miss, hit)) in (1..).zip(script) {
            let missed = run("en", format!("lesson {number}\n{miss}\n"));
            missed.assert_says(&format!("Lesson {number} of {}:", script.len()));
            assert!(
                !missed.stdout.contains("well done") && missed.stderr.lines().count() == 1,
                "{program} {number}: {}",
                missed.stderr
            );
            let solved = run(
                "fr",
                format!("leçon {number}\n{}\n", hit.replace(';', "\n")),
            );
            let (lesson, _) = solved
                .stdout
                .split_once("bravo")
                .unwrap_or_else(|| panic!("{program} {number}: {}", solved.stderr));
            assert!(!lesson.contains(&format!("Leçon {} ", number + 1)));
            assert_eq!(
                solved.stdout.contains("dernière leçon"),
                number == script.len()
            );
        }
    }
}

#[test]
fn the_solution_that_a_lesson_shows_is_accepted() {
    for (program, _, script) in &TUTORIALS[..4] {
        let home = Home::new(program);
        for number in 1..=script.len() {
            let hinted = home
                .run("--tutorial", format!("lesson {number}\n?\n"))
                .stdout;
            let advice = hinted.rsplit_once("Try ").expect("a hint").1;
            let mv = advice.split(['.', ':', '(', '[']).next().unwrap();
            let played = home.run("--tutorial", format!("lesson {number}\n{mv}\n"));
            assert_eq!(played.stderr, "", "{program} {number}: {mv}");
        }
    }
}

#[test]
fn a_pupil_can_skip_and_leave_with_every_lesson_on_one_screen() {
    for (program, at_prompt, script) in TUTORIALS {
        for (lang, lesson) in [("en", "Lesson"), ("fr", "Leçon")] {
            let home = Home::new(program);
            let mut terminal = home.terminal(&format!("--tutorial {at_prompt} --lang {lang}"));
            for number in 1..=script.len() {
                let heading = format!("{lesson} {number} ");
                terminal.wait_for(&heading);
                assert!(
                    terminal.wait_for_prompt().contains(&heading),
                    "{program}: {heading}"
                );
                terminal.enter(if number < script.len() { "n" } else { "q" });
            }
            assert_eq!(terminal.finish(), 0);
        }
    }
}

#[test]
fn a_lesson_on_the_screen_keeps_its_task_in_sight_until_it_is_done() {
    let first_lessons = [
        ("Move the square", ":f3-e4\r", ":d2-d3\r"),
        ("Sow a seed", "1", "3"),
        ("Complete your line", ":1 2\r", ":0 2\r"),
        ("Answer 1536", "11\r", "20\r"),
        ("Mark the bomb", "ff", "jjllf"),
    ];
    for (program, (task, miss, hit)) in PROGRAMS.into_iter().zip(first_lessons) {
        let home = Home::new(program);
        let mut terminal = home.terminal("--tutorial --tui");
        let before = terminal.wait_for(task);
        terminal.send(miss);
        terminal.wait_until("a refusal", |screen| {
            screen != before && screen.contains(task)
        });
        terminal.send(hit);
        terminal.wait_for("done!");
        terminal.send("\r");
        terminal.wait_for("Lesson 2 ");
        terminal.send("q");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn a_lesson_that_does_not_exist_is_refused() {
    let output = Home::new(PROGRAMS[1]).run("--tutorial", "lesson 11\nlesson\n");
    assert!(output.stderr.contains("from 1 to 10"), "{}", output.stderr);
    output.assert_says("10. Starving");
}
